// One widget on the page: shows the kernel's markup, sends back what the reader does, and hosts a board.
import { listenForActions } from "./actions.js";
import { Board } from "./board.js";
import { doubles } from "./doubles.js";
import { effects, showClocks } from "./effects.js";
import { isInput, MessageQueue } from "./queue.js";
import { morph, morphParts, restate } from "./morph.js";
import { appAddress, keepPicture, listenForRules, showClause } from "./notebook.js";
import { allSaved, recall, save, watchStorage } from "./storage.js";

const AWAKE_EVERY = 120_000; // Binder stops a kernel after ten quiet minutes.
const OVERTIME = 3_600_000; // A game goes on for a while after its clock has run out.

export function start({ model, el, signal, stylesheet, jupyter }) {
  const inApp = document.querySelector(".sr-page") !== null;
  if (!inApp && !document.getElementById("searoom-style")) {
    document.head.append(Object.assign(document.createElement("style"), { id: "searoom-style", textContent: stylesheet }));
  }
  new Panel(model, el, signal, inApp, Boolean(jupyter) && !inApp);
}

class Panel {
  #opened = false;
  #accepted = [];
  #ticker;
  #noticeTimer;
  #lastSent = Date.now();
  #warnedFull = false;

  constructor(model, el, signal, inApp, inNotebook) {
    const first = model.get("first");
    Object.assign(this, { model, signal, inApp, inNotebook, key: first.key, remembers: first.remembers, words: first.words });
    el.innerHTML = `<div class="searoom" data-lm-suppress-shortcuts="true"><div></div>
      <div class="notice" role="alert"><span></span><button type="button">×</button></div>
      <div class="line-sign" aria-live="polite"></div></div>`;
    this.root = el.firstChild;
    this.root.dataset.widget = first.name;
    [this.content, this.notice, this.sign] = this.root.children;
    this.notice.lastChild.setAttribute("aria-label", this.words.close);
    this.notice.lastChild.onclick = () => this.notify("");
    this.queue = new MessageQueue(model, this.root, signal, (state, input) => this.#report(state, input));
    this.board = first.shortcuts ? new Board(this, first.shortcuts) : null;
    this.#show(first);

    model.on("msg:custom", (answer, buffers) => this.#receive(answer, [...buffers]));
    model.on("change:first", () => this.#show(model.get("first")));
    listenForActions(this, signal);
    if (inNotebook) listenForRules(this, signal);
    watchStorage(this.remembers, this, signal, (key, text) => this.#opened && this.send({ kind: "stored", key, text }));
    window.addEventListener("hashchange", () => this.#opened && this.send({ kind: "linked", fragment: fragment() }), { signal });
    const clocks = setInterval(() => this.#everyMoment(), 500);
    signal.addEventListener("abort", () => clearInterval(clocks));
    this.#watchLeaving(signal);
    if (!first.lazy) this.open();
  }

  // A tap that has no answer when the page goes was never stored. The page says so when it is next opened.
  #watchLeaving(signal) {
    const key = `searoom/unanswered/${location.pathname}`;
    const noted = (change) => {
      try {
        const was = sessionStorage.getItem(key);
        change();
        return was;
      } catch {
        // Storage is switched off, which the page has said already.
      }
    };
    const forget = () => noted(() => sessionStorage.removeItem(key));
    if (forget()) this.notify(this.words.left, "warning");
    addEventListener("pagehide", () => this.queue.hasPendingInput && noted(() => sessionStorage.setItem(key, "yes")), { signal });
    // A page that comes back from the browser's cache still has its queue.
    addEventListener("pageshow", ({ persisted }) => persisted && forget(), { signal });
  }

  open() {
    if (this.#opened) return;
    this.#opened = true;
    // The query is left out, because it may hold the server's token.
    const address = this.inNotebook ? appAddress() : location.origin + location.pathname;
    const anchor = this.root.closest(".sr-slot")?.id;
    this.queue.send({ kind: "opened", address, anchor, fragment: fragment(), stored: recall(this.remembers), now: Date.now() });
  }

  send(message, buffers) {
    this.open();
    this.#lastSent = Date.now();
    if (isInput(message)) doubles.sent();
    this.queue.send({ render: this.render, now: Date.now(), ...message }, buffers);
  }

  whenAccepted(callback) {
    this.#accepted.push(callback);
  }

  notify(text, tone = "news") {
    clearTimeout(this.#noticeTimer);
    this.#warnedFull = false;
    this.notice.firstChild.textContent = text;
    this.notice.dataset.tone = text ? tone : "";
    if (tone === "news") this.#noticeTimer = setTimeout(() => this.notify("", "none"), Math.max(5000, 80 * text.length));
  }

  #everyMoment() {
    showClocks(this.root);
    this.#showRoom();
    const running = [...this.root.querySelectorAll("[data-until]")].some((clock) => Date.now() - clock.dataset.until < OVERTIME);
    if (running && !document.hidden && Date.now() - this.#lastSent > AWAKE_EVERY) this.send({ kind: "awake" });
  }

  // The warning that storage is full comes with each store that fails, and goes once all has been stored.
  #showRoom({ stored = false } = {}) {
    if (allSaved()) {
      this.root.removeAttribute("data-unsaved");
      if (this.#warnedFull) this.notify("");
    } else if (stored) {
      this.root.toggleAttribute("data-unsaved", true);
      this.notify(this.words.full, "warning");
      this.#warnedFull = true;
    }
  }

  #report(state, input) {
    if ((this.root.dataset.line ?? "") !== state) this.root.dataset.line = state;
    const words = state === "lost" ? "" : (this.words[state === "waiting" && input ? "waiting_input" : state] ?? "");
    this.sign.dataset.rank = words ? 1 + (state === "waiting") + 2 * (input || "tapped" in this.root.dataset) : 0;
    if (this.sign.textContent !== words) {
      this.sign.textContent = words;
      showOneSign();
    }
    if (state !== "lost" || !input) return;
    doubles.answered();
    this.board?.pointer.abandon();
    this.content.querySelectorAll("[data-act]:is(select, [type=checkbox], [type=range])").forEach(restate);
    this.notify(this.words.lost, "warning");
  }

  #receive(answer, buffers) {
    if (answer.picture) return keepPicture(this.model, answer);
    const request = this.queue.asked(answer);
    if (!request && (this.queue.isOurs(answer) || answer.render < this.render)) return;
    const asked = request ? answer.effects : [];
    const writes = asked.filter((effect) => effect.kind === "store");
    try {
      // Storing comes first, so that nothing is ever shown that a reload would lose.
      const done = !writes.length || save(writes, this);
      if (this.notice.dataset.tone === "refusal" && isInput(request)) this.notify("");
      this.#show(answer, request);
      // A program has changed it, and may have left something to be stored or played.
      if (answer.put && this.#opened) this.send({ kind: "tick" });
      if (answer.refusal) this.notify(answer.refusal, "refusal");
      if (answer.stale && request) this.notify(this.words.stale, "news");
      if (answer.clause && request) showClause(this, answer.clause);
      if (answer.fault) console.error(answer.fault);
      if (request?.kind === "act" && !this.queue.holds("act")) {
        for (const callback of this.#accepted.splice(0)) if (!answer.refusal && !answer.stale) callback();
      }
      for (const effect of asked) if (done || effect.kind !== "tell") effects[effect.kind]?.(effect, this, buffers);
      this.#showRoom({ stored: writes.length > 0 });
      // What was painted for the answer that went astray went with it.
      if (answer.again && this.board?.view) this.board.look({ zoomed: true });
      this.root.toggleAttribute("data-ready", true);
    } finally {
      if (request) this.queue.release();
      if (isInput(request) && !this.queue.hasPendingInput) doubles.answered();
    }
  }

  #show(answer, request) {
    this.render = answer.render ?? this.render;
    if (answer.html !== undefined) {
      const hadFocus = this.content.contains(document.activeElement);
      morph(this.content, answer.html);
      showClocks(this.root);
      // A control that has gone must not drop a keyboard user back to the top of the page.
      if (hadFocus && !this.content.contains(document.activeElement)) {
        this.content.tabIndex = -1;
        this.content.focus({ preventScroll: true });
      }
    }
    if (answer.parts) morphParts(this.content, answer.parts);
    this.board?.show(answer, request);
    if ("wait" in answer && request) {
      clearTimeout(this.#ticker);
      // A reader who has asked for no motion is not kept waiting for a glide that is not shown.
      const wait = this.board?.skippedGlide ? 0 : answer.wait * 1000;
      if (answer.wait !== null) this.#ticker = setTimeout(() => this.send({ kind: "tick" }), wait);
    }
  }
}

// Every panel's sign has the same place on the page, so only the one that matters most is shown.
function showOneSign() {
  const signs = [...document.querySelectorAll(".line-sign")].sort((a, b) => (b.dataset.rank ?? 0) - (a.dataset.rank ?? 0));
  signs.forEach((sign, index) => (sign.style.visibility = index && sign.textContent ? "hidden" : ""));
}

const fragment = () => location.hash.slice(1);
