// Keeps the ticked questions of a quiz while the others are searched.

const kept = document.getElementById("kept");
const found = document.getElementById("found");
const boxes = (within) => [...within.querySelectorAll("[name=question]")];

function count() {
  const ticked = [...boxes(kept), ...boxes(found)].filter((box) => box.checked).length;
  document.getElementById("ticked").textContent = `${ticked} ticked`;
}

found.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  for (const box of boxes(kept)) if (!box.checked) box.closest("li").remove();
  for (const box of boxes(found)) if (box.checked) kept.append(box.closest("li"));
});

found.addEventListener("htmx:afterSwap", () => {
  const have = new Set(boxes(kept).map((box) => box.value));
  for (const box of boxes(found)) if (have.has(box.value)) box.closest("li").remove();
  document.getElementById("all").checked = false;
  // After Back, the browser would tick by position in a list that is no longer this one.
  for (const box of [...boxes(kept), ...boxes(found)]) box.autocomplete = "off";
});

addEventListener("pageshow", () => setTimeout(count));

document.getElementById("picker").addEventListener("change", ({ target }) => {
  if (target.id === "all") for (const box of boxes(found)) box.checked = target.checked;
  count();
});
