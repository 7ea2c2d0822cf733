// What this browser remembers: keys, drafts and preferences.

// Holds what the browser would not store, until the page closes.
const unstored = new Map();

export function recall(name, otherwise = null) {
  try {
    return (
      (unstored.has(name) ? unstored.get(name) : JSON.parse(localStorage.getItem(`tablehand:${name}`))) ?? otherwise
    );
  } catch {
    return otherwise;
  }
}

/** Null forgets. Returns whether it will outlast the page. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`tablehand:${name}`);
    else localStorage.setItem(`tablehand:${name}`, JSON.stringify(value));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}

/** The names that begin with `prefix`, in order. */
export function remembered(prefix) {
  let stored = [];
  try {
    stored = Object.keys(localStorage).map((key) => key.replace("tablehand:", ""));
  } catch {
    // A browser that forbids storage has only `unstored`.
  }
  return [...new Set([...unstored.keys(), ...stored])].filter((name) => name.startsWith(prefix)).sort();
}

/** Everything that was remembered under a name with this table's id in it. */
export function forgetAll(table) {
  for (const name of remembered("")) if (name.includes(table)) remember(name, null);
}

const USUAL = { scheme: "system", size: "usual", hints: true, ownDice: false, readAloud: false };

export const preferences = () => ({ ...USUAL, ...recall("preferences") });

export function prefer(changes) {
  remember("preferences", { ...preferences(), ...changes });
  applyPreferences();
  dispatchEvent(new Event("preferences"));
}

export function applyPreferences() {
  const { scheme, size } = preferences();
  Object.assign(document.documentElement.dataset, { scheme, size });
}
