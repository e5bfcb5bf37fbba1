// The server renders the conversation. This sends what is typed, and asks for what is new.

const [log, typing, problem, composer] = [
  "log", "typing", "problem", "composer",
].map((id) => document.getElementById(id));
const box = composer.elements.text;

const BUSY_POLL_MS = 150;
const IDLE_POLL_MS = 3000;
const TIMEOUT_MS = 20000;
const OFFLINE = "Cannot reach the server. Nothing you typed is lost.";

let position = { said: 0, heard: 0 };
let sending = false;
// The last message that the server did not confirm. Sent again, it keeps its id and counts once.
let unconfirmed = null;
let wake = () => {};

class Refused extends Error {}

async function request(url, options = {}) {
  const response = await fetch(url, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refused(reply.error ?? `The server refused that (${response.status}). Try reloading.`);
}

function report(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function reportFailure(error) {
  report(error instanceof Refused ? error.message : OFFLINE);
}

async function fetchNews() {
  const response = await request(`${log.dataset.url}?${new URLSearchParams(position)}`);
  const { html, said, heard, busy } = await response.json();
  const grew = html || (busy && typing.hidden);
  position = { said, heard };
  log.insertAdjacentHTML("beforeend", html);
  typing.hidden = !busy;
  if (grew) (busy ? typing : log.lastElementChild).scrollIntoView({ block: "start" });
  if (problem.textContent === OFFLINE) report(unconfirmed ? "That was not sent. Try again." : "");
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

async function send(act, text) {
  if (sending) return false;
  sending = true;
  if (unconfirmed?.text !== text) unconfirmed = { id: crypto.randomUUID(), act, text };
  const csrfmiddlewaretoken = composer.elements.csrfmiddlewaretoken.value;
  try {
    const body = new URLSearchParams({ ...unconfirmed, csrfmiddlewaretoken });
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

composer.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = box.value;
  const limit = Number(composer.dataset.maxLength);
  const length = [...text].length;
  if (!text.trim()) {
    report("Type something first.");
  } else if (length > limit) {
    const [have, allowed] = [length, limit].map((count) => count.toLocaleString("en"));
    report(`That is ${have} characters, and the limit is ${allowed}. Shorten it and send it again.`);
  } else if (await send("said", text)) {
    // Keep whatever was typed while it was on its way.
    if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
    draftChanged();
  }
});

box.addEventListener("input", draftChanged);
box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    composer.requestSubmit();
  }
});

log.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  // On a phone, focus would raise the keyboard over the reply.
  if (button && await send("pressed", button.value) && matchMedia("(hover: hover)").matches) {
    box.focus();
  }
});

box.value = sessionStorage.getItem("draft") ?? "";
draftChanged();
watch();
