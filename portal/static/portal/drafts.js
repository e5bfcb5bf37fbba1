// An unsent chat message, which outlasts a reload and is given back only to whoever typed it.

const KEY = "draft";

// A browser may refuse storage, and the chat then does without.
function attempt(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

export function keep(owner, text) {
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ owner, text })));
}

export function restore(owner) {
  const kept = attempt(() => JSON.parse(sessionStorage.getItem(KEY)));
  return kept?.owner === owner ? kept.text : "";
}

export function forget() {
  attempt(() => sessionStorage.removeItem(KEY));
}
