// Which entries of the index answer a query, best first. It knows nothing of the page.
const SMALL_WORDS = new Set(
  `a an the of to in on at is are be was do does did i my me we our you your it its she her they can could may
   what when if and or for with by from as that this there get gets happen happens allowed rule rules work works s t have has
   le la les l un une de du des d en et est je on peut que qui au aux mon ma sur dans`.split(/\s+/),
);
// These tell “how many dice” from “dice”, but say next to nothing alone.
const ASKING_WORDS = new Set(["how", "much", "many", "who", "which", "not", "one"]);
const FIELD_WEIGHTS = { title: 3, words: 2.6, text: 1, chapter: 0.8, rest: 0.7 };
const KIND_WEIGHTS = { clause: 1, chapter: 0.75, term: 0.6 };
const MOST_RESULTS = 12;

const fold = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
const split = (text) => fold(text).match(/[a-z0-9]+/g) ?? [];
const telling = (text) => split(text).filter((word) => !SMALL_WORDS.has(word));
// Crude, but the same for a query and the text: ram, rams, rammed and ramming all meet.
const stem = (word) =>
  word
    .replace(/(?<=...)(?<!s)s$/, "")
    .replace(/(?<=...)(ing|ed|e)$/, "")
    .replace(/(?<=..)([a-z])\1$/, "$1");
const stems = (text) => telling(text).map(stem);

/** The fewest letters to add, drop, change or swap to make one word the other. */
function edits(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], (rows[i] = [i])];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
  }
  return rows[a.length][b.length];
}

class Finder {
  /** Every word as it is spelt, with its stem. */
  #spellings = new Map();
  /** For each stem, how many entries hold it. */
  #spread = new Map();
  #synonyms = new Map();
  #records;
  /** The words that name a game, each with its key. */
  #games;

  constructor({ entries, synonyms, games }) {
    this.#games = games;
    this.#records = entries.map((entry) => this.#record(entry));
    for (const [word, others] of Object.entries(synonyms)) {
      this.#spellings.set(fold(word), stem(fold(word)));
      this.#synonyms.set(stem(fold(word)), others.flatMap(stems));
    }
  }

  /** `game` is the one whose page the reader is on. Gives the entries, and a test for words worth marking. */
  find(query, game) {
    const number = query.match(/^\s*([a-z])\s*(\d+(?:[.,]\d+)?)[.,]?\s*$/i);
    const lettered = ({ entry }) => entry.number?.startsWith(number[1].toUpperCase());
    if (number && this.#records.some(lettered)) return { entries: this.#numbered(number[1] + number[2]), marks: () => false };
    const all = telling(query).length ? telling(query) : split(query);
    const rest = all.filter((word) => !Object.hasOwn(this.#games, word));
    const named = rest.length ? this.#games[all.find((word) => !rest.includes(word))] : undefined;
    const words = (rest.length ? rest : all).slice(0, 12);
    const meanings = words.map((word, i) => this.#meanings(word, i === words.length - 1));
    const ranked = this.#records
      .filter(({ entry }) => !named || entry.game === named)
      .map((record) => [record.entry, this.#score(record, meanings) * (record.entry.game === game ? 1.6 : 1)])
      .filter(([, score]) => score > 0)
      .sort((a, b) => b[1] - a[1]);
    const entries = ranked.filter(([, score]) => score > ranked[0][1] / 8).map(([entry]) => entry);
    const clause = entries.slice(0, 3).findIndex((entry) => entry.kind === "clause");
    if (clause > 0 && entries[0].kind === "term") entries.unshift(...entries.splice(clause, 1));
    const marks = (word) => stems(word).some((root) => meanings.some((meaning) => meaning.has(root)));
    return { entries: entries.slice(0, MOST_RESULTS), marks };
  }

  #numbered(typed) {
    const number = typed.toUpperCase().replace(",", ".");
    const entries = this.#records.map(({ entry }) => entry);
    const within = entries.filter((entry) => entry.number?.startsWith(`${number}.`));
    return [...entries.filter((entry) => entry.number === number), ...within];
  }

  #record(entry) {
    const text = entry.html.replace(/<[^>]*>|&\w+;/g, " ");
    const fields = { ...entry, text, words: (entry.words ?? []).join(" ") };
    const weights = new Map();
    for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
      const words = telling(fields[field] ?? "");
      for (const word of words) this.#spellings.set(word, stem(word));
      for (const root of new Set(words.map(stem))) {
        // Its weightiest field counts in full, and each of the others a little.
        weights.set(root, weights.has(root) ? weights.get(root) + weight / 4 : weight);
      }
    }
    for (const root of weights.keys()) this.#spread.set(root, (this.#spread.get(root) ?? 0) + 1);
    const phrases = [entry.title, ...(entry.words ?? [])].map(stems).filter((phrase) => phrase.length);
    return { entry, weights, phrases, text: stems(text) };
  }

  /** The stems that a typed word may stand for, each with how sure that is. */
  #meanings(word, unfinished) {
    const meanings = new Map();
    const add = (root, sureness) => meanings.set(root, Math.max(sureness, meanings.get(root) ?? 0));
    const known = this.#spread.has(stem(word)) || this.#synonyms.has(stem(word));
    const allowed = known || word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
    if (known) add(stem(word), 1);
    for (const [spelling, root] of this.#spellings) {
      if (unfinished && word.length > 1 && spelling.startsWith(word)) add(root, known ? 0.3 : 0.9);
      if (allowed && Math.abs(spelling.length - word.length) <= allowed) {
        const made = Math.min(edits(word, spelling), edits(stem(word), root) + 0.5);
        if (made <= allowed) add(root, (1.15 - 0.3 * made) * (word[0] === spelling[0] ? 1 : 0.6));
      }
    }
    for (const [root, sureness] of [...meanings]) {
      for (const other of this.#synonyms.get(root) ?? []) add(other, sureness * 0.8);
    }
    return meanings;
  }

  #rarity(root) {
    if (ASKING_WORDS.has(root)) return 0.7;
    return Math.log(1 + this.#records.length / (2 + (this.#spread.get(root) ?? 0)));
  }

  #score({ entry, weights, phrases, text }, meanings) {
    const worth = (meaning, root) => (meaning.get(root) ?? 0) * this.#rarity(root);
    const best = (meaning) => Math.max(0, ...[...meaning.keys()].map((r) => worth(meaning, r) * (weights.get(r) ?? 0)));
    const each = meanings.map(best);
    const share = each.filter(Boolean).length / each.length;
    if (!share) return 0;
    // A whole title or piece of table talk within the query says more than its words do apart.
    const said = phrases.map((phrase) => {
      const worths = phrase.map((root) => Math.max(...meanings.map((meaning) => worth(meaning, root))));
      return worths.every(Boolean) ? sum(worths) * 3 * Math.min(1, phrase.length / meanings.length) ** 1.5 : 0;
    });
    const pairs = meanings.slice(1).filter((next, i) => text.some((r, j) => meanings[i].has(r) && next.has(text[j + 1])));
    return (sum(each) + Math.max(0, ...said) + 2 * pairs.length) * share * KIND_WEIGHTS[entry.kind];
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

window.SearoomFinder = Finder;
