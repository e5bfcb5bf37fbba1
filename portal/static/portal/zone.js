// Offers the browser's time zone in a field that has none yet.

const field = document.querySelector("[list=zones]");
field.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
// The list shows only what fits the text, so typing should replace it.
field.addEventListener("focus", () => field.select());
