// Marking by keyboard. The keys act only on the group that has the focus.

const desk = document.getElementById("desk");
const groups = () => [...desk.querySelectorAll(".group")];

function move(from, by) {
  const all = groups();
  const next = all[all.indexOf(from) + by] ?? (by > 0 ? document.getElementById("onward") : from);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function setBareMark(group, marks) {
  group.elements.marks.value = marks;
  group.elements.marks.dispatchEvent(new Event("input", { bubbles: true }));
}

function give(group, marks) {
  setBareMark(group, marks);
  group.requestSubmit();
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
    else group.querySelector(".outcome").textContent = "Choose a mark first";
  } else if (/^\d$/.test(key) && Number(key) <= mark.max) {
    give(group, key);
  } else {
    return false;
  }
  return true;
}

desk.addEventListener("keydown", (event) => {
  const group = event.target.closest(".group");
  const isTyping = event.target.matches("input:not([type=checkbox])");
  const isPressing = event.key === "Enter" && event.target.matches("button");
  if (!group || isTyping || isPressing || event.ctrlKey || event.metaKey || event.altKey) return;
  // A key held down must not mark group after group unread.
  if (event.repeat && !"jk".includes(event.key)) return;
  if (press(group, event.key.toLowerCase())) event.preventDefault();
});

// The mark travels in its field, since htmx forgets which button was pressed once the focus moves.
desk.addEventListener("click", ({ target }) => {
  if (target.matches(".gives")) give(target.form, target.value);
});

// Moving on at once lets the next key be pressed before the server has replied.
desk.addEventListener("submit", ({ target }) => {
  if (target.querySelector("[name=answer]:checked")) move(target, 1);
}, true);

// The focus has gone on by now, so the group itself has to show that its mark was lost.
desk.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.matches(".group") && !detail.successful) {
    const tag = Object.assign(document.createElement("span"), { className: "tag bad" });
    tag.textContent = "Not saved";
    target.querySelector(".outcome").replaceChildren(tag);
  }
});

desk.addEventListener("htmx:afterSettle", ({ target }) => {
  const group = target.closest(".group");
  if (!group) return void groups()[0]?.focus({ preventScroll: true });
  const given = group.querySelector("[data-marks]")?.dataset.marks;
  for (const button of group.querySelectorAll(".scale button")) {
    button.classList.toggle("current", Number(button.value) === Number(given));
  }
});
