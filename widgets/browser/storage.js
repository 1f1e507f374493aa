// What the reader keeps lives in the browser. Where the browser refuses, it lasts as long as the page.

const SPACE = "searoom/";
const unsaved = new Map();
let persisting;
const neighbours = new EventTarget();

export function recall(prefixes) {
  let all = [];
  try {
    all = Object.entries(localStorage).filter(([key]) => key.startsWith(SPACE));
  } catch {
    // Nothing was ever stored; the first attempt to store will say so.
  }
  const entries = new Map([...all.map(([key, text]) => [key.slice(SPACE.length), text]), ...unsaved]);
  return Object.fromEntries([...entries].filter(([key, text]) => text !== null && wanted(prefixes, key)));
}

// Returns whether the browser took it. Other widgets on this page hear of it, as other tabs do.
export function keep(key, text, source) {
  unsaved.delete(key);
  try {
    if (text === null) localStorage.removeItem(SPACE + key);
    else localStorage.setItem(SPACE + key, text);
    // Asked only once there is something to lose, since some browsers put the question to the reader.
    persisting ??= navigator.storage?.persist?.().catch(() => false);
  } catch {
    unsaved.set(key, text);
  }
  neighbours.dispatchEvent(new CustomEvent("kept", { detail: { key, text, source } }));
  return !unsaved.has(key);
}

export function watchStorage(prefixes, self, signal, changed) {
  const hear = (key, text) => wanted(prefixes, key) && changed(key, text);
  const fromPage = ({ detail }) => detail.source !== self && hear(detail.key, detail.text);
  const fromTab = ({ key, newValue }) => key?.startsWith(SPACE) && hear(key.slice(SPACE.length), newValue);
  neighbours.addEventListener("kept", fromPage, { signal });
  window.addEventListener("storage", fromTab, { signal });
}

const wanted = (prefixes, key) => prefixes.some((prefix) => key.startsWith(prefix));
