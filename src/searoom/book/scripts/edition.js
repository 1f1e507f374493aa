// Makes the text follow the reader's editions (book/overlay.py), or else those that the page came with.
// An element's game is that of the nearest `data-game`. Text of no game, such as the scenario rules, follows all.
const CHOICES = "edition-in-use/";
// Sites may share an origin, and so a storage. Each keeps its choice under its own folder's name.
const { dataset } = document.body;
if (dataset.publication === "site") dataset.ownSpace = `searoom-site ${new URL(dataset.top || "./", location).pathname} `;
const KEY = (dataset.ownSpace ?? "searoom/") + CHOICES;
const banner = document.querySelector(".sr-editions");
const { words, published } = JSON.parse(document.getElementById("sr-editions").textContent);
/** What a refusing browser would not store. */
const unsaved = new Map();
/** For each game whose edition was put aside on this page, its name and what was stored. */
const putAside = new Map();
let editions = new Map();

const fill = (template, blanks) => template.replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
const nameOf = (edition) => edition.name || words.unnamed;
const wordsOf = (element) => element.textContent.replace(/\s+/g, " ").trim();

function make(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

/** A choice that was stored for the whole origin goes to the first site that is opened. */
function migrateChoices() {
  const done = "searoom-site choices moved";
  const old = Object.keys(words.games).filter((game) => `searoom/${CHOICES}${game}` in localStorage);
  if (!dataset.ownSpace || !old.length || done in localStorage) return;
  for (const game of old) {
    localStorage[KEY + game] ??= localStorage[`searoom/${CHOICES}${game}`];
    localStorage.removeItem(`searoom/${CHOICES}${game}`);
  }
  localStorage[done] = "yes";
}

try {
  migrateChoices();
} catch {
  // Storage is refused or full. The next visit tries again.
}

function stored(game) {
  if (unsaved.has(game)) return unsaved.get(game);
  try {
    return localStorage.getItem(KEY + game);
  } catch {
    return null;
  }
}

/** Its overlay, null for the book's own rules, or undefined if it cannot be read. */
function choiceIn(text) {
  try {
    const { format, id, overlay } = JSON.parse(text);
    if (format === 1 && id === null) return null;
    if (format === 1 && overlay.values && overlay.changed.includes && overlay.switches && overlay.rulings) return overlay;
  } catch {}
}

function inUse(game) {
  const choice = choiceIn(stored(game));
  return choice === undefined ? (published[game] ?? null) : choice;
}

/** By the policy of storage/store.py: only over what was seen, and what cannot be read goes to the bin first. */
function store(game, text, over) {
  if (stored(game) !== over) return refresh();
  try {
    if (over !== null && choiceIn(over) === undefined) {
      const deleted = { format: 1, when: Date.now() / 1000, name: words.unreadable, text: over };
      localStorage.setItem(`searoom/bin/${CHOICES}${game}/${Date.now()}`, JSON.stringify(deleted));
    }
    if (text === null) localStorage.removeItem(KEY + game);
    else localStorage.setItem(KEY + game, text);
    unsaved.delete(game);
  } catch {
    unsaved.set(game, text);
  }
  // The panels hear of it as they would from another tab, and so do we.
  dispatchEvent(new StorageEvent("storage", { key: KEY + game, newValue: text }));
}

function editionsOf(element) {
  const game = element.closest("[data-game]")?.dataset.game;
  return [...editions.values()].filter((edition) => edition.game === game || !Object.hasOwn(words.games, game));
}

/** Each ruling on a clause, as its edition and its text. */
function rulingsOn(clause) {
  const language = document.documentElement.lang.split("-")[0];
  return [...editions.values()]
    .filter(({ rulings }) => Object.hasOwn(rulings, clause))
    .map((edition) => {
      const texts = edition.rulings[clause];
      return { name: nameOf(edition), text: String(texts[language] ?? texts.en ?? Object.values(texts)[0]) };
    });
}

/** The book's own wording is then one tap away (terms.js). */
function amend(element, own) {
  element.classList.toggle("amended", Boolean(own));
  if (own && !element.closest("a, summary")) {
    element.dataset.meaning = fill(words.book, { words: own });
    element.tabIndex = 0;
  } else {
    delete element.dataset.meaning;
    element.removeAttribute("tabindex");
  }
}

function followNumbers(root) {
  for (const number of root.querySelectorAll("data[value]")) {
    const [edition] = editionsOf(number);
    const figure = edition?.values[number.value]?.replace(".", words.decimal);
    const own = (number.dataset.own ??= number.textContent);
    const shown = figure && number.dataset.unit ? fill(words.units[edition.units], { figure }) : figure;
    number.textContent = shown ?? own;
    amend(number, edition?.changed.includes(number.value) && !number.closest("[data-other]") && own);
  }
}

function followSwitches(root) {
  const spans = [...root.querySelectorAll("span[data-when]")];
  for (const span of spans) {
    if (!span.hasAttribute("data-own") && span.hidden) span.dataset.other = "";
    else if (!span.hasAttribute("data-other")) span.dataset.own ??= wordsOf(span);
  }
  for (const span of spans) {
    const [key, value] = span.dataset.when.split("=");
    const chosen = editionsOf(span)[0]?.switches[key];
    const isOther = span.hasAttribute("data-other");
    span.hidden = chosen === undefined ? isOther : chosen !== value;
    amend(span, isOther && !span.hidden && span.previousElementSibling?.dataset.own);
  }
}

function badge(name, meaning = words.badge) {
  const made = make("abbr", "sr-badge sr-edition-badge", name);
  return Object.assign(made, { title: fill(meaning, { name }), tabIndex: 0 });
}

function followRulings() {
  for (const added of document.querySelectorAll(".sr-ruled, .sr-added")) added.remove();
  for (const clause of document.querySelectorAll(".clause")) {
    const rulings = rulingsOn(clause.id);
    clause.classList.toggle("sr-overruled", rulings.length > 0);
    if (!rulings.length) {
      // The book's badge does not vouch for what an edition has changed.
      if (!clause.querySelector(".amended:not([hidden] *)")) continue;
      const name = nameOf(editionsOf(clause)[0]);
      clause.querySelector(".sr-badge").after(make("span", "sr-added", " ", badge(name, words.amended)));
      continue;
    }
    const own = make("details", "", make("summary", "", words.own), ...[...clause.children].map((part) => part.cloneNode(true)));
    own.querySelector(".sr-number").remove();
    const number = () => clause.querySelector(".sr-number").cloneNode(true);
    const texts = rulings.map(({ name, text }) => make("p", "", number(), " ", make("span", "sr-theirs", text), " ", badge(name)));
    clause.append(make("div", "sr-ruled", ...texts, make("p", "sr-aside", words.unfollowed), own));
  }
  // A summary cannot be reworded for a ruling, so it is followed by those that bear on it.
  for (const summary of document.querySelectorAll(".sr-rule, .sr-step > div, .sr-text > :is(p, ol, ul), .sr-glossary dd")) {
    const cited = summary.matches(".sr-rule")
      ? [...summary.closest(".sr-chapter").querySelectorAll(".clause > p > .sr-number")]
      : [...summary.querySelectorAll(".sr-mention")];
    if (summary.parentElement.matches(".sr-rule")) continue;
    const notes = [...new Map(cited.map((link) => [link.textContent, link]))].flatMap(([clause, link]) =>
      rulingsOn(clause).map(({ name, text }) => {
        const to = Object.assign(make("a", "", clause), { href: link.href });
        return make("p", "sr-ruled sr-instead", make("em", "", words.instead), " ", to, " ", make("span", "sr-theirs", text), " ", badge(name));
      }),
    );
    if (summary.matches("p, ol, ul")) summary.after(...notes);
    else summary.append(...notes);
  }
}

/** A still picture was drawn before the reader chose. A live figure speaks for itself. */
function notePictures() {
  for (const picture of document.querySelectorAll(".sr-step figure, .sr-still")) {
    if (editionsOf(picture).length) picture.append(make("p", "sr-added sr-aside", words.picture));
  }
}

function line(game, sentence, label, text) {
  const button = Object.assign(make("button", "sr-screen-only", label), { type: "button" });
  const seen = stored(game);
  button.onclick = () => {
    if (editions.has(game)) putAside.set(game, { name: nameOf(editions.get(game)), text: seen });
    store(game, text, seen);
    banner.querySelector(`[data-of="${game}"] button`)?.focus();
  };
  const made = make("p", "", make("span", "", sentence, unsaved.has(game) ? ` ${words.unsaved}` : ""), button);
  made.dataset.of = game;
  return made;
}

function showBanner() {
  const here = document.body.dataset.game;
  const lines = Object.entries(words.games).flatMap(([key, game]) => {
    if (Object.hasOwn(words.games, here) && here !== key) return [];
    if (editions.has(key)) {
      const ours = JSON.stringify({ format: 1, id: null, text: "", overlay: null });
      return line(key, fill(words.theirs, { game, name: nameOf(editions.get(key)) }), words.leave, ours);
    }
    const other = putAside.get(key) ?? (published[key] && { name: nameOf(published[key]), text: null });
    return other ? line(key, fill(words.ours, { game }), fill(words.resume, other), other.text) : [];
  });
  banner.replaceChildren(...lines);
  banner.hidden = !lines.length;
}

function follow(root) {
  followSwitches(root);
  followNumbers(root);
}

function refresh() {
  const games = Object.keys(words.games);
  editions = new Map(games.flatMap((game) => (inUse(game) ? [[game, { ...inUse(game), game }]] : [])));
  follow(document.querySelector("main"));
  followRulings();
  notePictures();
  showBanner();
  dispatchEvent(new Event("searoom-edition"));
}

addEventListener("storage", ({ key }) => (key === null || key.startsWith(KEY)) && refresh());
addEventListener("searoom-kept", ({ detail: { key, text } }) => {
  const game = key.split(CHOICES)[1];
  if (!game) return;
  unsaved.delete(game);
  if (stored(game) !== text) unsaved.set(game, text);
  refresh();
});
addEventListener("pageshow", (event) => event.persisted && refresh());
window.searoomEdition = { follow, rulingsOn };
refresh();
