// The server renders the conversation. This sends what is typed, and asks for what is new.

const [log, typing, problem, context, composer, menu, attach] = [
  "log", "typing", "problem", "context", "composer", "menu", "attach",
].map((id) => document.getElementById(id));
const { text: box, file: picker } = composer.elements;
// The server puts these into the reader's language.
const words = problem.dataset;

const BUSY_POLL_MS = 150;
const IDLE_POLL_MS = 3000;
const TIMEOUT_MS = 20000;
const HAS_KEYBOARD = matchMedia("(hover: hover)");
const OFFLINE = words.offline;

let position = { said: 0, heard: 0 };
let sending = false;
// The last message that the server did not confirm. Sent again, it keeps its id and counts once.
let unconfirmed = null;
// The earlier message that the next one edits or replies to.
let subject = null;
let wake = () => {};

class Refused extends Error {}

async function request(url, options = {}) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refused(reply.error ?? words.refused);
}

function report(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function reportFailure(error) {
  report(error instanceof Refused ? error.message : OFFLINE);
}

// Returns the last entry that is new. One that rewrites an earlier message takes its place.
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  let added = null;
  for (const entry of [...template.content.children]) {
    const earlier = log.querySelector(`[data-id="${CSS.escape(entry.dataset.id)}"]`);
    if (earlier) earlier.replaceWith(entry);
    else log.append(entry);
    if (entry === log.lastElementChild) added = entry;
  }
  return added;
}

async function fetchNews() {
  const response = await request(`${log.dataset.url}?${new URLSearchParams(position)}`);
  const { html, said, heard, busy } = await response.json();
  const began = busy && typing.hidden;
  position = { said, heard };
  const added = show(html);
  typing.hidden = !busy;
  if (added || began) (busy ? typing : added).scrollIntoView({ block: "start" });
  added?.querySelector("img")?.addEventListener("load", () => added.scrollIntoView());
  if (problem.textContent === OFFLINE) report(unconfirmed ? words.unsent : "");
  return busy;
}

async function watch() {
  for (;;) {
    const woken = new Promise((resolve) => { wake = resolve; });
    const busy = await fetchNews().catch(reportFailure);
    const pause = new Promise((resolve) => setTimeout(resolve, busy ? BUSY_POLL_MS : IDLE_POLL_MS));
    await Promise.race([woken, pause]);
  }
}

async function send(act, text, refersTo = "", file = null) {
  if (sending) return false;
  sending = true;
  const key = JSON.stringify([act, text, refersTo, file?.name]);
  if (unconfirmed?.key !== key) unconfirmed = { id: crypto.randomUUID(), key };
  const csrfmiddlewaretoken = composer.elements.csrfmiddlewaretoken.value;
  const fields = { id: unconfirmed.id, act, text, refers_to: refersTo, csrfmiddlewaretoken };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  if (file) body.append("file", file);
  try {
    await request(composer.action, { method: "POST", body });
    unconfirmed = null;
    report("");
    wake();
    return true;
  } catch (error) {
    reportFailure(error);
    return false;
  } finally {
    sending = false;
  }
}

function draftChanged() {
  sessionStorage.setItem("draft", box.value);
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

function setSubject(next, label = "") {
  subject = next;
  context.firstElementChild.textContent = label;
  context.hidden = !next;
}

composer.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  const limit = Number(composer.dataset.maxLength);
  const length = [...text].length;
  if (!text.trim()) {
    report(words.empty);
  } else if (length > limit) {
    const [have, allowed] = [length, limit].map((count) => count.toLocaleString("en"));
    report(words.long.replace("{length}", have).replace("{limit}", allowed));
  } else if (await send(subject?.act ?? "said", text, subject?.id)) {
    setSubject(null);
    // Keep whatever was typed while it was on its way.
    if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    draftChanged();
  }
});

box.addEventListener("input", draftChanged);
box.addEventListener("keydown", (event) => {
  // A phone has no Shift-Enter, so there Enter makes the new line that a list needs.
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing && HAS_KEYBOARD.matches) {
    event.preventDefault();
    composer.requestSubmit();
  }
});

log.addEventListener("click", async ({ target }) => {
  const [button, entry] = [target.closest("button"), target.closest(".entry")];
  const copied = target.closest(".copyable");
  if (copied) {
    box.value = copied.textContent;
  } else if (button?.dataset.act) {
    const { act } = button.dataset;
    const text = (entry.querySelector(".bold") ?? entry.querySelector("p")).textContent;
    setSubject({ act, id: entry.dataset.id }, `${act === "edited" ? "✎" : "↩"} ${text}`);
    if (act === "edited") box.value = text;
  } else {
    if (!button || !await send("pressed", button.value, entry.dataset.id)) return;
    setSubject(null);
    // On a phone, focus would raise the keyboard over the reply.
    if (!HAS_KEYBOARD.matches) return;
  }
  draftChanged();
  box.focus();
});

context.lastElementChild.addEventListener("click", () => setSubject(null));
menu.addEventListener("click", () => send("pressed", menu.value));
attach.addEventListener("click", () => picker.click());

// Whatever has been typed goes with a picture, as its caption.
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (file?.size > Number(composer.dataset.maxBytes)) report(words.large);
  else if (file && await send("said", box.value, "", file)) box.value = "";
  picker.value = "";
  draftChanged();
});

box.value = sessionStorage.getItem("draft") ?? "";
draftChanged();
watch();
