// A form that gives a mark. It sends either ticks or a number, and the server adds the ticks up.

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

// A stale mark comes back as the form afresh, with what was typed.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const isForm = detail.xhr.status === 409 && detail.xhr.getResponseHeader("HX-Retarget");
  if (isForm) Object.assign(detail, { shouldSwap: true, isError: false });
});

// The second half of a double click must not answer a refusal that has only just appeared.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("form:has(.refused) button")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !["comment", "marks"].includes(target.name)) return;
  (target.closest(".group") ?? target.form.querySelector("summary")).focus();
});
