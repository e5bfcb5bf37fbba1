// The server renders the conversation. This sends what is typed, and asks for what is new.

import * as drafts from "./drafts.js";
import { shrunk } from "./photos.js";

const [log, typing, problem, context, composer, menu, attach, earlier, scroller] = [
  "log", "typing", "problem", "context", "composer", "menu", "attach", "earlier", "scroller",
].map((id) => document.getElementById(id));
const { text: box, file: picker } = composer.elements;
// The server puts these into the reader's language.
const words = problem.dataset;
const { owner } = log.dataset;

const BUSY_POLL_MS = 150;
const IDLE_POLL_MS = 3000;
const TIMEOUT_MS = 20000;
const UPLOAD_TIMEOUT_MS = 120000;
const HAS_KEYBOARD = matchMedia("(hover: hover)");
const OFFLINE = words.offline;

let position = { said: 0, heard: 0 };
// Where the messages that are shown begin, if there are any before them.
let beginning = null;
let sending = false;
// The last message that the server did not confirm. Sent again, it keeps its id and counts once.
let unconfirmed = null;
// The earlier message that the next one edits or replies to.
let subject = null;
let wake = () => {};
let hasEnded = false;

// Its message is for the person.
class Failure extends Error {}
// The browser is no longer signed in as the person whom this page is for.
class Ended extends Error {}

async function request(url, options = {}, timeout = TIMEOUT_MS) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeout);
  let response, body;
  try {
    response = await fetch(url, { ...options, signal: controller.signal });
    body = await response.text();
  } catch {
    throw new Failure(OFFLINE);
  }
  const isJson = response.headers.get("Content-Type") === "application/json";
  const reply = isJson ? JSON.parse(body) : {};
  if (response.ok) return reply;
  if (response.status === 403 && isJson) throw new Ended(reply.notice);
  throw new Failure(reply.error ?? words.refused);
}

// A browser offers `crypto.randomUUID` only over https.
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function report(text) {
  if (hasEnded) return;
  problem.textContent = text;
  problem.hidden = !text;
}

function reportFailure(error) {
  if (error instanceof Ended) end(error.message);
  else report(error instanceof Failure ? error.message : words.broken);
}

// Leaves nothing on the screen for the next person. The draft waits for its owner.
function end(notice) {
  if (hasEnded) return;
  report(`${notice || words.ended} `);
  problem.append(Object.assign(document.createElement("a"), { href: "", textContent: words.again }));
  hasEnded = true;
  log.replaceChildren();
  document.querySelector("header p").replaceChildren();
  setSubject(null);
  box.value = "";
  composer.hidden = menu.hidden = earlier.hidden = typing.hidden = true;
}

// Returns the last entry that is new. One that rewrites an earlier message takes its place.
function show(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  let added = null;
  for (const entry of [...template.content.children]) {
    const earlier = log.querySelector(`[data-id="${CSS.escape(entry.dataset.id)}"]`);
    if (earlier?.isEqualNode(entry)) continue;
    if (earlier) earlier.replaceWith(entry);
    else log.append(entry);
    if (entry === log.lastElementChild) added = entry;
  }
  return added;
}

function noteBeginning(next) {
  beginning = next;
  earlier.hidden = !next;
}

// Puts older messages on top, and keeps in its place what the person is reading.
async function fetchEarlier() {
  const asked = beginning;
  const older = await request(`${log.dataset.url}?${new URLSearchParams({ ...asked, earlier: 1 })}`);
  if (hasEnded || older.owner !== owner) throw new Ended();
  if (asked !== beginning) return;
  const template = document.createElement("template");
  template.innerHTML = older.html;
  // Of a message that was rewritten, the latest wording goes in the first one's place.
  const entries = new Map([...template.content.children].map((entry) => [entry.dataset.id, entry]));
  for (const shown of log.children) {
    if (entries.has(shown.dataset.id)) entries.set(shown.dataset.id, shown);
  }
  const below = scroller.scrollHeight - scroller.scrollTop;
  log.prepend(...entries.values());
  noteBeginning(older.earlier);
  if (earlier.hidden) scroller.focus();
  scroller.scrollTop = scroller.scrollHeight - below;
}

async function fetchLatest() {
  const latest = await request(`${log.dataset.url}?${new URLSearchParams(position)}`);
  if (hasEnded || latest.owner !== owner) throw new Ended();
  const { html, said, heard, busy } = latest;
  const began = busy && typing.hidden;
  position = { said, heard };
  if (latest.earlier) noteBeginning(latest.earlier);
  const added = show(html);
  typing.hidden = !busy;
  if (added || began) (busy ? typing : added).scrollIntoView({ block: "start" });
  added?.querySelector("img")?.addEventListener("load", () => added.scrollIntoView());
  if (problem.textContent === OFFLINE) report(unconfirmed ? words.unsent : "");
  return busy;
}

async function watch() {
  while (!hasEnded) {
    const woken = new Promise((resolve) => { wake = resolve; });
    const busy = await fetchLatest().catch(reportFailure);
    const pause = new Promise((resolve) => setTimeout(resolve, busy ? BUSY_POLL_MS : IDLE_POLL_MS));
    await Promise.race([woken, pause]);
  }
}

async function send(act, text, refersTo = "", files = []) {
  if (sending) return false;
  sending = true;
  const key = JSON.stringify([act, text, refersTo, files.map(({ name, size }) => [name, size])]);
  try {
    if (unconfirmed?.key !== key) unconfirmed = { id: newId(), key };
    const body = new FormData();
    for (const { name, value } of composer.querySelectorAll("[type=hidden]")) body.set(name, value);
    const fields = { id: unconfirmed.id, act, text, refers_to: refersTo };
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    for (const file of files) body.append("file", file);
    await request(composer.action, { method: "POST", body }, files.length ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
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
  if (hasEnded) return;
  drafts.keep(owner, box.value);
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
earlier.addEventListener("click", () => fetchEarlier().catch(reportFailure));
menu.addEventListener("click", () => send("pressed", menu.value));
attach.addEventListener("click", () => picker.click());

// Whatever has been typed goes with the files, as their caption.
picker.addEventListener("change", async () => {
  const [text, files] = [box.value, []];
  const repliedTo = subject?.act === "said" ? subject.id : "";
  // One at a time, since a phone has little memory for open photos.
  for (const file of picker.files) files.push(await shrunk(file));
  if (files.reduce((sum, { size }) => sum + size, 0) > Number(composer.dataset.maxBytes)) {
    report(words.large);
  } else if (files.length && await send("said", text, repliedTo, files)) {
    setSubject(null);
    if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
  }
  picker.value = "";
  draftChanged();
});

// Back can show a page from memory, without asking the server whose it is.
addEventListener("pagehide", () => end());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
document.addEventListener("visibilitychange", () => wake());
addEventListener("error", reportFailure);
addEventListener("unhandledrejection", reportFailure);

box.value = drafts.restore(owner);
draftChanged();
watch();
