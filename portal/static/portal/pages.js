// Small conveniences that every page shares.

import * as drafts from "./drafts.js";
import "./going_back.js";

const trouble = document.getElementById("trouble");
const MAX_UPLOAD = 10 * 1024 * 1024;
// A download, or a load that is stopped, leaves the page where it is.
const SENDING_MS = 8000;

function setSending(form, isSending, button) {
  form.ariaBusy = isSending;
  if (button) button.disabled = isSending;
}

// On the window, so that htmx and the page's own scripts have had their say.
addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (form.ariaBusy === "true") return void event.preventDefault();
  setSending(form, true);
  // Not yet, or its name and value would be left out of the form.
  setTimeout(() => setSending(form, true, submitter));
  const release = () => setSending(form, false, submitter);
  setTimeout(release, SENDING_MS);
  addEventListener("pageshow", release, { once: true });
});

document.getElementById("sign-out")?.addEventListener("submit", drafts.forget);

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  const { confirm: question, copy } = button?.dataset ?? {};
  if (question && !confirm(question)) event.preventDefault();
  if (copy) {
    // A browser offers the clipboard only over https.
    if (!navigator.clipboard) return void prompt("Copy this link:", copy);
    await navigator.clipboard.writeText(copy);
    button.textContent = "Copied";
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.ticks) {
    const boxes = target.form.querySelectorAll(`[name="${target.dataset.ticks}"]`);
    for (const box of boxes) box.checked = target.checked;
  } else if (target.files) {
    const isLarge = target.files[0]?.size > MAX_UPLOAD;
    target.setCustomValidity(isLarge ? "That file is over the limit of 10 MB." : "");
    target.reportValidity();
  }
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful, requestConfig } }) => {
  if (successful) {
    // A background poll must not wipe a refusal that has yet to be read.
    if (requestConfig.verb === "post") trouble.textContent = "";
  } else if (xhr.status) {
    const isReason = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
    trouble.textContent = isReason ? xhr.responseText : "The server refused that. Try reloading.";
    const href = xhr.getResponseHeader("Sign-In-At");
    const link = { href, target: "_blank", textContent: "Sign in" };
    if (href) trouble.append(" ", Object.assign(document.createElement("a"), link));
  }
});

document.addEventListener("htmx:sendError", () => {
  trouble.textContent = "Cannot reach the server, so that was not saved.";
});
