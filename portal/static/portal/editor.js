// The server redraws the fields for each button. This tells the panels beside them to follow.

const editor = document.getElementById("editor");
let isLeaving = false;

function revised() {
  editor.toggleAttribute("data-unsaved", true);
  editor.dispatchEvent(new Event("revised"));
}

// The button for points is hidden while the question has options.
function nextButton() {
  return editor.querySelector("#add-point:not([hidden] *)") ?? editor.querySelector("[name=do]");
}

editor.addEventListener("input", revised);
editor.addEventListener("submit", () => { isLeaving = true; });

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-discards]")) isLeaving = true;
  const button = target.closest('button[type="button"][name="do"]');
  if (!button) return;
  const values = { do: button.value, picture: "" };
  await htmx.ajax("post", editor.action, { source: editor, target: "#fields", values });
  if (button.closest(".kinds")) {
    // Its panel is about to be redrawn.
    button.disabled = true;
  } else if (button.isConnected) {
    // A suggestion. It stays until the advice is redrawn, and must not be taken twice.
    button.disabled = true;
    button.textContent = "Added";
  } else {
    (editor.querySelector("[autofocus]") ?? nextButton()).focus();
  }
  revised();
});

addEventListener("beforeunload", (event) => {
  if (editor.hasAttribute("data-unsaved") && !isLeaving) event.preventDefault();
});
