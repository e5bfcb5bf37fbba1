// Marking by keyboard. The keys act only on the group that has the focus.

const desk = document.getElementById("desk");
const unsaved = document.getElementById("unsaved");
const groups = () => [...desk.querySelectorAll(".group")];
// How long a typed mark waits for a decimal point before it is given.
const PAUSE = 600;

// The mark that is being typed, and the one that has just been given after its pause.
let typing = null;
let typed = null;

function move(from, by) {
  const all = groups();
  const next = all[all.indexOf(from) + by] ?? (by > 0 ? document.getElementById("onward") : from);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function say(group, text) {
  group.querySelector(".outcome").textContent = text;
}

function setBareMark(group, marks) {
  group.elements.marks.value = marks;
  group.elements.marks.dispatchEvent(new Event("input", { bubbles: true }));
}

function give(group, marks) {
  setBareMark(group, marks);
  group.requestSubmit();
}

function stopTyping() {
  clearTimeout(typing?.timer);
  typing = typed = null;
}

function giveTyped() {
  const given = typing;
  stopTyping();
  given.group.requestSubmit();
  typed = given;
}

// A mark that must or may go on, as "2." does or "1" does out of 10, waits for the next key.
function type(group, text) {
  const most = Number(group.elements.marks.max);
  stopTyping();
  if (Number(text) > most) {
    // Its first digit must not be left behind for Enter to give.
    if (text.length > 1) setBareMark(group, "");
    return say(group, `At most ${most}`);
  }
  setBareMark(group, Number(text));
  const isOpen = text.endsWith(".") || (/^[1-9]\d*$/.test(text) && Number(text) * 10 <= most);
  typing = { group, text, isOpen };
  say(group, isOpen ? `${text}… then Enter` : `${text}/${most}`);
  if (text.length === 1 && Number(text) === most) giveTyped();
  else if (!isOpen) typing.timer = setTimeout(giveTyped, PAUSE);
}

// Whether the key goes on with the mark that is being typed.
function typeOn(key) {
  const { group, text, isOpen } = typing ?? typed ?? {};
  if (!group?.isConnected) return false;
  if (".,".includes(key) && !text.includes(".")) {
    // However late it comes, a decimal point belongs to the digit before it.
    group.focus();
    type(group, `${text}.`);
  } else if (typing && /^\d$/.test(key) && (isOpen || /\.[27]5$/.test(text + key))) {
    type(group, text + key);
  } else if (typing && ["backspace", "escape"].includes(key)) {
    stopTyping();
    setBareMark(group, "");
    say(group, "Choose a mark");
  } else {
    return false;
  }
  return true;
}

function press(group, key) {
  const { marks: mark, comment } = group.elements;
  const control = [...group.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (control) {
    control.click();
  } else if (key === "j" || key === "k") {
    move(group, key === "j" ? 1 : -1);
  } else if (key === "c") {
    comment.focus();
  } else if (key === "+" || key === "-") {
    const shown = mark.value || group.querySelector(".total b")?.dataset.total || 0;
    const wanted = Number(shown) + (key === "+" ? 0.5 : -0.5);
    setBareMark(group, Math.min(Math.max(wanted, 0), mark.max));
  } else if (key === "enter") {
    // Not left to the browser, whose complaint would take the focus away from the group.
    if (group.checkValidity()) group.requestSubmit();
    else say(group, "Choose a mark first");
  } else if (/^[\d.,]$/.test(key)) {
    type(group, /\d/.test(key) ? key : "0.");
  } else {
    return false;
  }
  return true;
}

desk.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isInBox = event.target.matches("input:not([type=checkbox])");
  const isPressing = key === "enter" && event.target.matches("button, a");
  if (isInBox || isPressing || key === "shift" || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not mark group after group unread.
  if (event.repeat && !"jk".includes(key)) return;
  if (typeOn(key)) return event.preventDefault();
  // These keys go on with the same group. Any other gives its mark first, and so acts on the next.
  if (typing && !typing.isOpen && !["enter", "c", "+", "-"].includes(key)) giveTyped();
  stopTyping();
  const group = document.activeElement.closest(".group");
  if (group && press(group, key)) event.preventDefault();
});

desk.addEventListener("pointerdown", ({ target }) => {
  if (typing && !typing.isOpen && !typing.group.contains(target)) giveTyped();
  stopTyping();
});

// The mark travels in its field, since htmx forgets which button was pressed once the focus moves.
desk.addEventListener("click", ({ target }) => {
  if (target.matches(".gives")) give(target.form, target.value);
});

// Moving on at once lets the next key be pressed before the server has replied.
desk.addEventListener("submit", ({ target }) => {
  if (target.querySelector("[name=answer]:checked")) move(target, 1);
}, true);

desk.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!target.matches(".group")) return;
  const { comment } = target.elements;
  if (detail.successful) {
    // It is now shown as the comment that stands.
    if (comment.value === detail.requestConfig.parameters.comment) comment.value = "";
  } else {
    const tag = Object.assign(document.createElement("span"), { className: "tag bad" });
    tag.textContent = "Not saved";
    target.querySelector(".outcome").replaceChildren(tag);
  }
});

// The focus has gone on by the time a mark is refused. It is not taken back, since the next key
// is meant for another group. A button leads to the refusal once it has scrolled out of view.
const UNSAVED = ".refused, .outcome .bad";
const firstUnsaved = () => desk.querySelector(`.group:has(${UNSAVED})`);

function offerUnsaved() {
  const box = firstUnsaved()?.querySelector(UNSAVED).getBoundingClientRect();
  unsaved.hidden = !box || (box.top >= 0 && box.top < innerHeight);
}

unsaved.addEventListener("click", () => {
  const group = firstUnsaved();
  group.focus({ preventScroll: true });
  group.querySelector(UNSAVED).scrollIntoView({ block: "center" });
});
document.addEventListener("scroll", offerUnsaved, { passive: true });
for (const name of ["htmx:afterRequest", "htmx:afterSettle"]) {
  document.addEventListener(name, offerUnsaved);
}

desk.addEventListener("htmx:afterSettle", ({ target }) => {
  const group = target.closest(".group");
  if (!group) return void groups()[0]?.focus({ preventScroll: true });
  groups().forEach((each, n, all) => (each.ariaLabel = `Group ${n + 1} of ${all.length}`));
  const given = group.querySelector("[data-marks]")?.dataset.marks;
  if (given === undefined) return;
  group.querySelector(".refused")?.remove();
  for (const button of group.querySelectorAll(".scale button")) {
    button.classList.toggle("current", Number(button.value) === Number(given));
  }
});
