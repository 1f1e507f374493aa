// What the reader keeps lives in the browser. Where the browser refuses, it waits here until there is room.

const SPACE = "searoom/";
const unsaved = new Map();
const authors = new Map(); // The panel that wrote each of those.
const neighbours = new EventTarget();
let persisting;

// Sites on one origin share the reader's work, but each has its own choice of edition (the book's edition.js).
const ownSpace = () => document.body.dataset.ownSpace ?? SPACE;
const place = (key) => (key.startsWith("edition-in-use/") ? ownSpace() : SPACE) + key;
const keyAt = (name) => [SPACE, ownSpace()].map((space) => name?.slice(space.length)).find((key) => key && place(key) === name);

export function recall(prefixes) {
  let all = [];
  try {
    all = Object.entries(localStorage).filter(([name]) => keyAt(name));
  } catch {
    // Nothing was ever stored; the first attempt to store will say so.
  }
  const entries = new Map([...all.map(([name, text]) => [keyAt(name), text]), ...unsaved]);
  return Object.fromEntries([...entries].filter(([key, text]) => text !== null && wanted(prefixes, key)));
}

export const allSaved = () => unsaved.size === 0;

// One answer's writes, made together or not at all. False if a deletion did not go as the answer says.
export function save(asked, panel) {
  const correct = ({ key }, refused) => panel.send({ kind: "stored", key, text: read(key), refused });
  // A tab that was asleep, or a moment too slow, may not have heard that another has written here.
  const late = asked.filter(({ key, text, over }) => ![over, text, null].includes(read(key)));
  let writes = asked.filter((write) => !late.includes(write));
  let undone = [];
  if (!commit(writes)) {
    // What is listed as deleted must outlast a reload, so it never waits for room.
    undone = writes.filter(({ question }) => question);
    if (undone.length && !confirm(undone[0].question)) undone = writes;
    writes = writes.filter((write) => !undone.includes(write));
    if (!undone.length || !commit(writes)) {
      for (const { key, text } of writes) {
        unsaved.set(key, text);
        authors.set(key, panel);
      }
    }
  }
  writeUnsaved();
  for (const write of late) correct(write, write.text);
  for (const write of undone) correct(write);
  for (const { key, text } of writes) {
    // Other widgets on this page hear of it, as other tabs do, and so does the book's text.
    neighbours.dispatchEvent(new CustomEvent("kept", { detail: { key, text, source: panel } }));
    dispatchEvent(new CustomEvent("searoom-kept", { detail: { key, text } }));
  }
  return undone.length === 0;
}

function read(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(place(key));
  } catch {
    return null;
  }
}

function commit(writes) {
  // Removals go first, since they make room.
  const apply = (all) => {
    for (const { key, text } of all) if (text === null) localStorage.removeItem(place(key));
    const growth = ({ key, text }) => text.length - (localStorage.getItem(place(key))?.length ?? 0);
    const rest = all.filter(({ text }) => text !== null).sort((a, b) => growth(a) - growth(b));
    for (const { key, text } of rest) if (localStorage.getItem(place(key)) !== text) localStorage.setItem(place(key), text);
  };
  let before = [];
  try {
    before = writes.map(({ key }) => ({ key, text: localStorage.getItem(place(key)) }));
    apply(writes);
  } catch {
    apply(before);
    return false;
  }
  // Asked only once there is something to lose, since some browsers put the question to the reader.
  if (writes.length) persisting ??= navigator.storage?.persist?.().catch(() => false);
  for (const { key } of writes) unsaved.delete(key);
  return true;
}

const writeUnsaved = () => commit([...unsaved].map(([key, text]) => ({ key, text })));

// Another tab may have made room. What it has written is not ours to overwrite, so ours goes to the bin.
addEventListener("storage", ({ key: name, newValue: text }) => {
  const key = keyAt(name);
  const refused = unsaved.get(key);
  unsaved.delete(key);
  writeUnsaved();
  if (refused) authors.get(key).send({ kind: "stored", key, text, refused });
});

export function watchStorage(prefixes, self, signal, changed) {
  const hear = (key, text) => wanted(prefixes, key) && changed(key, text);
  const fromPage = ({ detail }) => detail.source !== self && hear(detail.key, detail.text);
  const fromTab = ({ key, newValue }) => keyAt(key) && hear(keyAt(key), newValue);
  neighbours.addEventListener("kept", fromPage, { signal });
  window.addEventListener("storage", fromTab, { signal });
}

const wanted = (prefixes, key) => prefixes.some((prefix) => key.startsWith(prefix));
