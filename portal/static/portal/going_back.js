// On Back, a browser loads the page afresh and puts what was typed into it. The hidden fields that
// say which page that was typed on are put back too. Otherwise old text would be saved over a newer
// version unseen, and a form that was already sent would act again.

const VERSIONS = ["revision", "seen", "version", "edited_from", "shown_in"];
const KEPT = [...VERSIONS, "csrfmiddlewaretoken", "form_author"];

const kept = (form) => [...form.querySelectorAll("[type=hidden]")].filter(({ name }) => KEPT.includes(name));

function nameOf(form) {
  const fields = [...form.elements].map(({ name }) => name);
  return `${form.getAttribute("action")} ${form.getAttribute("id") ?? fields}`;
}

function remember({ target: { form } }) {
  // Only a signed-in person's form has an author. Anyone else's token changes when they sign in.
  if (!form?.elements.form_author || form.getAttribute("autocomplete") === "off") return;
  const values = Object.fromEntries(kept(form).map(({ name, value }) => [name, value]));
  const state = { ...history.state, [nameOf(form)]: values };
  // Safari limits how often this may be called.
  if (JSON.stringify(state) !== JSON.stringify(history.state)) history.replaceState(state, "");
}

function restore(form) {
  const values = history.state[nameOf(form)] ?? {};
  for (const field of kept(form)) field.value = values[field.name] ?? field.value;
}

if (history.state) {
  const [{ type }] = performance.getEntriesByType("navigation");
  if (type === "back_forward") [...document.forms].forEach(restore);
  else history.replaceState(null, "");
}
document.addEventListener("input", remember);
