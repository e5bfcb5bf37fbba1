// A form sends either ticks or a number. The server adds the ticks up, since the key has the rules.

document.addEventListener("change", ({ target }) => {
  if (target.name !== "point") return;
  Object.assign(target.form.elements.marks, { value: "", required: false });
});

document.addEventListener("input", ({ target }) => {
  if (target.name !== "marks") return;
  target.required = true;
  for (const box of target.form.querySelectorAll("[name=point]")) box.checked = false;
  target.form.querySelector(".total")?.replaceChildren();
});
