// The search box. Its index is fetched once the page is at rest, or sooner if the reader comes to it.
const form = document.querySelector(".sr-search");
const [field, closer, status, list] = form.children;
const game = document.body.dataset.game;
const COLLECTION = "searoom/collection/";
let finder = null;
let loading = null;
let opener = null;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

function load() {
  if (loading) return;
  loading = document.head.appendChild(element("script", { src: "search-index.js", onload: answer }));
  loading.onerror = () => {
    loading = null;
    status.textContent = form.dataset.failed;
  };
}

function answer() {
  if (!window.searoomIndex) return load();
  const query = field.value.trim();
  if (!query) {
    status.textContent = form.dataset.hint;
    return list.replaceChildren();
  }
  finder ??= new SearoomFinder({ ...window.searoomIndex, entries: [...window.searoomIndex.entries.map(inEdition), ...collected()] });
  const { entries, marks } = finder.find(query, game);
  list.replaceChildren(...entries.map((entry) => result(entry, marks)));
  list.scrollTop = 0;
  status.textContent = entries.length ? form.dataset.found : form.dataset.nothing.replace("{query}", () => query);
}

/** What is in the published collections and the reader's own, as storage/collections.py has them. */
function collected() {
  const { collections, roles } = window.searoomIndex;
  const entries = ({ name, items }) =>
    items.map((item) => {
      const [source, start] = roles[item.role];
      const html = element("p", { textContent: item.lead.replace(/^ *[-+] |\*/gm, "") }).innerHTML;
      const href = start.endsWith("#s=") ? start + item.packed : start;
      return { kind: "item", game: item.game, book: name, chapter: name, source, title: String(item.name || source), html, href };
    });
  const found = Object.fromEntries(Object.entries(collections).map(([id, each]) => [id, entries(each)]));
  let stored = [];
  try {
    stored = Object.entries(localStorage).filter(([key]) => key.startsWith(COLLECTION));
  } catch {
    // This browser stores nothing.
  }
  for (const [key, text] of stored) {
    try {
      const [id, { collection }] = [key.slice(COLLECTION.length), JSON.parse(text)];
      if (collection.revision > (collections[id]?.revision ?? -1)) found[id] = entries({ ...collection, name: String(collection.name) });
    } catch {
      // The Collections page says that it is damaged.
    }
  }
  return Object.values(found).flat();
}

/** An entry as the reader's edition has it, so that a search finds the words that will be shown. */
function inEdition(entry) {
  const followed = (html) => {
    if (!/<data|data-when/.test(html ?? "")) return html;
    const words = element("div", { innerHTML: html });
    element("a", {}, words).dataset.game = entry.game;
    searoomEdition.follow(words);
    for (const other of words.querySelectorAll("[hidden]")) other.remove();
    return words.innerHTML;
  };
  const asText = (text) => element("p", { textContent: text }).innerHTML;
  const title = element("p", { innerHTML: followed(entry.title) }).textContent;
  const rulings = entry.kind === "clause" ? searoomEdition.rulingsOn(entry.number) : [];
  if (!rulings.length) return { ...entry, title, html: followed(entry.html), answer: followed(entry.answer) };
  const [answer, source] = ["text", "name"].map((part) => rulings.map((ruling) => ruling[part]).join(" · "));
  // The book's title may say the opposite, so it only helps to find the clause.
  const words = [...entry.words, title];
  return { ...entry, title: "", words, source, answer: asText(answer), html: asText(form.dataset.unfollowed), figure: null };
}

function result(entry, marks) {
  const where = element("small", {}, element("b", {}, `${entry.number ?? ""} ${entry.book}`.trim()), ` · ${entry.source}`);
  const title = element("strong", {}, /[.?!]$/.test(entry.title) ? entry.title : `${entry.title}.`);
  const words = element("div", { innerHTML: entry.html });
  if (entry.title) words.prepend(title, " ");
  const parts = entry.answer ? [element("p", { className: "sr-answer", innerHTML: entry.answer }), words] : [words];
  mark(words, marks);
  const item = element("li", {}, element("a", { className: "sr-found", href: entry.href }, where, ...parts));
  if (entry.figure) item.append(element("a", { className: "sr-found-figure", href: entry.figure }, form.dataset.figure));
  return item;
}

function mark(node, marks) {
  if (node.nodeType !== Node.TEXT_NODE) return [...node.childNodes].forEach((child) => mark(child, marks));
  node.replaceWith(...node.data.split(/(\p{L}+)/u).map((word) => (marks(word) ? element("mark", {}, word) : word)));
}

function open() {
  if (form.matches(".sr-open")) return;
  form.classList.add("sr-open");
  field.focus({ preventScroll: true });
  field.select();
  answer();
}

function openFrom(element) {
  opener = element;
  open();
}

function close() {
  form.classList.remove("sr-open");
  if (form.contains(document.activeElement)) document.activeElement.blur();
  opener = null;
}

function giveUp() {
  const back = opener ?? field;
  close();
  back.focus({ preventScroll: true });
}

function step(by) {
  const stops = [field, ...list.querySelectorAll(".sr-found")];
  const from = document.activeElement.closest("li")?.firstChild ?? field;
  stops.at((stops.indexOf(from) + by) % stops.length).focus();
}

field.addEventListener("click", open);
field.addEventListener("focus", load);
field.addEventListener("input", () => {
  form.classList.add("sr-open");
  answer();
});
closer.addEventListener("click", giveUp);
list.addEventListener("click", (event) => event.target.closest("a") && close());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.querySelector("a")?.click();
});
form.addEventListener("keydown", (event) => {
  const act = { Escape: giveUp, ArrowDown: () => step(1), ArrowUp: () => step(-1) }[event.key];
  if (!act) return;
  event.preventDefault();
  act();
});
addEventListener("focusin", (event) => form.contains(event.target) || close());
addEventListener("click", (event) => {
  const button = event.target.closest?.(".sr-open-search");
  if (button) openFrom(button);
  // The shade around the open box is the masthead's own.
  else if (event.target === form.parentElement) close();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.defaultPrevented || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  openFrom(document.activeElement);
});
addEventListener("searoom-edition", () => {
  finder = null;
  if (form.matches(".sr-open")) answer();
});
addEventListener("searoom-kept", ({ detail }) => `searoom/${detail.key}`.startsWith(COLLECTION) && (finder = null));
addEventListener("storage", ({ key }) => key?.startsWith(COLLECTION) && (finder = null));
addEventListener("load", () => setTimeout(load, 3000));
