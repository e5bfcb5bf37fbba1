// Marking by keyboard. The keys act only on the group that has the focus.

const desk = document.getElementById("desk");
const groups = () => [...desk.querySelectorAll(".group")];

function move(from, by) {
  const all = groups();
  const next = all[all.indexOf(from) + by] ?? (by > 0 ? document.getElementById("onward") : from);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function press(group, key) {
  const { other: mark, comment } = group.elements;
  if (key === "j" || key === "k") {
    move(group, key === "j" ? 1 : -1);
  } else if (key === "c") {
    comment.focus();
  } else if (key === "+" || key === "-") {
    const wanted = Number(mark.value) + (key === "+" ? 0.5 : -0.5);
    mark.value = Math.min(Math.max(wanted, 0), mark.max);
  } else if (key === "enter" || (/^\d$/.test(key) && Number(key) <= mark.max)) {
    if (key !== "enter") mark.value = key;
    group.requestSubmit();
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

// Moving on at once lets the next key be pressed before the server has replied.
desk.addEventListener("submit", ({ target }) => {
  if (target.querySelector("[name=answer]:checked")) move(target, 1);
}, true);

desk.addEventListener("htmx:afterSettle", ({ target }) => {
  const group = target.closest(".group");
  if (!group) return void groups()[0]?.focus({ preventScroll: true });
  const given = Number(group.querySelector("[data-marks]").dataset.marks);
  group.elements.other.value = given;
  for (const button of group.querySelectorAll(".scale button")) {
    button.classList.toggle("current", Number(button.value) === given);
  }
});
