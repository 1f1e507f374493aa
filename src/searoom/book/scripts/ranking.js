// Which entries of the index answer a query, best first. It knows nothing of the page, and no language:
// small words, endings and synonyms all come with the index.
const FIELD_WEIGHTS = { title: 3, words: 2.6, answer: 2.2, questions: 1.6, text: 1.4, abroad: 1.2, chapter: 0.8, rest: 0.7 };
const KIND_WEIGHTS = { clause: 1, chapter: 0.6, term: 0.6, item: 1 };
/** How soon more mentions of a word stop adding to an entry's claim on it. */
const SATURATION = 9;
/** How much a word counts for less in a long entry. */
const DILUTION = 0.3;
const WHOLE_PHRASE = 4.5;
const SAME_WORDING = 0.3;
const ASKING = 0.5;
const GAME_BEING_READ = 4;
const BOOK_OF_EVERY_GAME = 2.5;
const LIKE_A_QUESTION = 2;
const USUAL_STEMS = 45;
const MOST_WORDS = 24;
const MOST_RESULTS = 12;
// A4.1, a4,1, A4 or 4.1, as a word of its own.
const NUMBER = /(^|[^\p{L}\d])(\p{L}\d+(?:[.,]\d+)?|\d+[.,]\d+)(?![\p{L}\d])/gu;

const fold = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
const split = (text) => fold(text).match(/[\p{L}\d]+/gu) ?? [];
const bare = (html) => html.replace(/<[^>]*>|&\w+;/g, " ");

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
  #roots = new Map();
  #records;
  /** The words that name a game, each with its key. */
  #games;

  #small;
  #asking;
  #endings;
  #sayings;

  #words = (text) => split(this.#sayings.reduce((said, [saying, word]) => said.replace(saying, word), fold(text)));
  #telling = (text) => this.#words(text).filter((word) => !this.#small.has(word));
  #stem = (word) => {
    if (!this.#roots.has(word)) this.#roots.set(word, this.#endings.reduce((root, [ending, left]) => root.replace(ending, left), word));
    return this.#roots.get(word);
  };
  #stems = (text) => this.#telling(text).map(this.#stem);
  /** Each two words that follow one another. Small ones count here: "ram my" is not "was rammed". */
  #pairs = (text) => {
    const roots = this.#words(text).map(this.#stem);
    return roots.slice(1).map((root, i) => `${roots[i]} ${root}`);
  };

  constructor({ entries, synonyms, games, grammar }) {
    this.#games = games;
    this.#endings = grammar.endings.map(([ending, left]) => [new RegExp(ending, "u"), left]);
    this.#sayings = (grammar.sayings ?? []).map(([saying, word]) => [new RegExp(saying, "gu"), word]);
    this.#small = new Set(split(grammar.small));
    this.#asking = new Set(split(grammar.asking).map(this.#stem));
    this.#records = entries.map((entry) => this.#record(entry));
    for (const [word, others] of Object.entries(synonyms)) {
      this.#spellings.set(fold(word), this.#stem(fold(word)));
      this.#synonyms.set(this.#stem(fold(word)), others.flatMap(this.#stems));
    }
  }

  /** `game` is the one whose page the reader is on. Gives the entries, and a test for words worth marking. */
  find(query, game) {
    const numbered = [];
    const alone = !this.#telling(query.replace(NUMBER, "$1")).length;
    const words = query.replace(/^\s*(\p{L})\s+(?=[\d.,]+\s*$)/u, "$1").replace(NUMBER, (whole, before, number) => {
      // Among other words, a figure with no letter is more likely a distance than a rule.
      const found = alone || /\p{L}/u.test(number) ? this.#numbered(number, game) : [];
      numbered.push(...found);
      return found.length ? before : whole;
    });
    const onlyAClause = alone && /\p{L}\d+[.,]\d/u.test(query);
    if (onlyAClause || (numbered.length && !this.#telling(words).length)) return { entries: numbered, marks: () => false };
    const { entries, marks } = this.#worded(words, game);
    return { entries: [...new Set([...numbered, ...entries])].slice(0, MOST_RESULTS), marks };
  }

  #worded(query, game) {
    const all = this.#telling(query).length ? this.#telling(query) : split(query);
    const rest = all.filter((word) => !Object.hasOwn(this.#games, word));
    const named = rest.length ? this.#games[all.find((word) => !rest.includes(word))] : undefined;
    const words = (rest.length ? rest : all).slice(0, MOST_WORDS);
    const meanings = words.map((word, i) => this.#meanings(word, i === words.length - 1));
    const wording = this.#pairs(query);
    const ranked = this.#records
      .filter(({ entry }) => !named || entry.game === named || !Object.values(this.#games).includes(entry.game))
      .map((record) => [record.entry, this.#score(record, meanings, wording) * this.#preference(record.entry, game)])
      .filter(([, score]) => score > 0)
      .sort((a, b) => b[1] - a[1]);
    const entries = ranked.filter(([, score]) => score > ranked[0][1] / 8).map(([entry]) => entry);
    const clause = entries.slice(0, 3).findIndex((entry) => entry.kind === "clause");
    if (clause > 0 && entries[0].kind === "term") entries.unshift(...entries.splice(clause, 1));
    const marks = (word) => this.#stems(word).some((root) => meanings.some((meaning) => meaning.has(root)));
    return { entries, marks };
  }

  /** A book that serves every game comes between the one being read and the others. */
  #preference(entry, game) {
    if (entry.game === game) return GAME_BEING_READ;
    const games = Object.values(this.#games);
    return games.includes(game) && !games.includes(entry.game) ? BOOK_OF_EVERY_GAME : 1;
  }

  #numbered(typed, game) {
    const number = typed.toUpperCase().replace(",", ".");
    const entries = this.#records.map(({ entry }) => entry).filter((entry) => entry.number);
    const exact = entries.filter((entry) => entry.number === number || entry.number.slice(1) === number);
    exact.sort((a, b) => (b.game === game) - (a.game === game));
    return [...exact, ...entries.filter((entry) => entry.number.startsWith(`${number}.`))];
  }

  #record(entry) {
    const [text, answer] = [bare(entry.html), bare(entry.answer ?? "")];
    const asked = entry.questions ?? [];
    const fields = { ...entry, text, answer, words: (entry.words ?? []).join(" "), questions: asked.join(" ") };
    const weights = new Map();
    for (const [field, weight] of Object.entries(FIELD_WEIGHTS)) {
      const words = this.#telling(fields[field] ?? "");
      for (const word of words) this.#spellings.set(word, this.#stem(word));
      for (const root of words.map(this.#stem)) weights.set(root, (weights.get(root) ?? 0) + weight);
    }
    const half = SATURATION * (1 - DILUTION + (DILUTION * weights.size) / USUAL_STEMS);
    for (const [root, weight] of weights) weights.set(root, (SATURATION * weight) / (half + weight) + 0.5);
    for (const root of weights.keys()) this.#spread.set(root, (this.#spread.get(root) ?? 0) + 1);
    const phrases = [entry.title, ...(entry.words ?? [])].map(this.#stems).filter((phrase) => phrase.length);
    const questions = asked.map((question) => [...new Set(this.#stems(question))]);
    const pairs = new Set([...asked, answer, text].flatMap(this.#pairs));
    for (const pair of pairs) this.#spread.set(pair, (this.#spread.get(pair) ?? 0) + 1);
    return { entry, weights, phrases, questions, pairs };
  }

  /** The stems that a typed word may stand for, each with how sure that is. */
  #meanings(word, unfinished) {
    const meanings = new Map();
    const add = (root, sureness) => meanings.set(root, Math.max(sureness, meanings.get(root) ?? 0));
    const known = this.#spread.has(this.#stem(word)) || this.#synonyms.has(this.#stem(word));
    const allowed = known || word.length < 4 ? 0 : word.length < 7 ? 1 : 2;
    if (known) add(this.#stem(word), 1);
    for (const [spelling, root] of this.#spellings) {
      if (unfinished && word.length > 1 && spelling.startsWith(word)) add(root, known ? 0.3 : 0.9);
      if (allowed && Math.abs(spelling.length - word.length) <= allowed) {
        const made = Math.min(edits(word, spelling), edits(this.#stem(word), root) + 0.5);
        if (made <= allowed) add(root, (1.15 - 0.3 * made) * (word[0] === spelling[0] ? 1 : 0.6));
      }
    }
    for (const [root, sureness] of [...meanings]) {
      for (const other of this.#synonyms.get(root) ?? []) add(other, sureness * 0.8);
    }
    return meanings;
  }

  #rarity(root) {
    if (this.#asking.has(root)) return ASKING;
    return Math.log(1 + this.#records.length / (2 + (this.#spread.get(root) ?? 0)));
  }

  #score({ entry, weights, phrases, questions, pairs }, meanings, wording) {
    const worth = (meaning, root) => (meaning.get(root) ?? 0) * this.#rarity(root);
    const best = (meaning) => Math.max(0, ...[...meaning.keys()].map((r) => worth(meaning, r) * (weights.get(r) ?? 0)));
    const each = meanings.map(best);
    const share = each.filter(Boolean).length / each.length;
    if (!share) return 0;
    // A whole title or piece of table talk within the query says more than its words do apart.
    const said = phrases.map((phrase) => {
      const worths = phrase.map((root) => Math.max(...meanings.map((meaning) => worth(meaning, root))));
      return worths.every(Boolean) ? sum(worths) * WHOLE_PHRASE * Math.min(1, phrase.length / meanings.length) ** 1.5 : 0;
    });
    // So does being like one of its questions: the more of that question, and the more of the query, the better.
    const alike = questions.map((question) => {
      const shared = sum(question.map((root) => Math.max(...meanings.map((meaning) => worth(meaning, root)))));
      const met = meanings.filter((meaning) => question.some((root) => meaning.has(root))).length;
      const whole = sum(question.map((root) => this.#rarity(root)));
      return shared && LIKE_A_QUESTION * shared * Math.sqrt((shared / whole) * (met / meanings.length));
    });
    const worded = sum(wording.filter((pair) => pairs.has(pair)).map((pair) => this.#rarity(pair)));
    return (sum(each) + Math.max(0, ...said, ...alike) + SAME_WORDING * worded) * share * KIND_WEIGHTS[entry.kind];
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

window.SearoomFinder = Finder;
