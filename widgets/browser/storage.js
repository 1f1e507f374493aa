// What the reader keeps lives in the browser. Where the browser refuses, it waits here until there is room.

const SPACE = "searoom/";
const unsaved = new Map();
const neighbours = new EventTarget();
let persisting;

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

export const allSaved = () => unsaved.size === 0;

// Other widgets on this page hear of it, as other tabs do.
export function keep(key, text, source) {
  unsaved.set(key, text);
  // This key goes first, since it may make room for the others.
  if (write(key, text)) writeUnsaved();
  neighbours.dispatchEvent(new CustomEvent("kept", { detail: { key, text, source } }));
  // For the book's text, which follows the edition in use.
  dispatchEvent(new CustomEvent("searoom-kept", { detail: { key, text } }));
}

function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(SPACE + key);
    else localStorage.setItem(SPACE + key, text);
  } catch {
    return false;
  }
  // Asked only once there is something to lose, since some browsers put the question to the reader.
  persisting ??= navigator.storage?.persist?.().catch(() => false);
  return unsaved.delete(key);
}

function writeUnsaved() {
  for (const [key, text] of unsaved) write(key, text);
}

// Another tab may have made room. What it has written is not ours to overwrite.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(SPACE)) unsaved.delete(key.slice(SPACE.length));
  writeUnsaved();
});

export function watchStorage(prefixes, self, signal, changed) {
  const hear = (key, text) => wanted(prefixes, key) && changed(key, text);
  const fromPage = ({ detail }) => detail.source !== self && hear(detail.key, detail.text);
  const fromTab = ({ key, newValue }) => key?.startsWith(SPACE) && hear(key.slice(SPACE.length), newValue);
  neighbours.addEventListener("kept", fromPage, { signal });
  window.addEventListener("storage", fromTab, { signal });
}

const wanted = (prefixes, key) => prefixes.some((prefix) => key.startsWith(prefix));
