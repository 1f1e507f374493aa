// One widget on the page: shows the kernel's markup, sends back what the reader does, and hosts a board.
import { listenForActions } from "./actions.js";
import { Board } from "./board.js";
import { effects, showClocks } from "./effects.js";
import { Line } from "./line.js";
import { morph } from "./morph.js";
import { recall, watchStorage } from "./storage.js";

export function start({ model, el, signal, stylesheet }) {
  const inApp = document.querySelector(".sr-page") !== null;
  if (!inApp && !document.getElementById("searoom-style")) {
    document.head.append(Object.assign(document.createElement("style"), { id: "searoom-style", textContent: stylesheet }));
  }
  new Panel(model, el, signal, inApp);
}

class Panel {
  #opened = false;
  #accepted = [];
  #ticker;
  #noticeTimer;

  constructor(model, el, signal, inApp) {
    const first = model.get("first");
    Object.assign(this, { model, signal, inApp, remembers: first.remembers });
    el.innerHTML = `<div class="searoom" data-lm-suppress-shortcuts="true"><div></div>
      <div class="notice" role="alert"><span></span><button type="button" aria-label="Close this message">×</button></div></div>`;
    this.root = el.firstChild;
    this.root.dataset.widget = first.name;
    [this.content, this.notice] = this.root.children;
    this.notice.lastChild.onclick = () => this.notify("");
    this.line = new Line(model, this.root);
    this.board = first.shortcuts ? new Board(this, first.shortcuts) : null;
    this.#show(first);

    model.on("msg:custom", (answer, buffers) => this.#receive(answer, [...buffers]));
    listenForActions(this, signal);
    watchStorage(this.remembers, this, signal, (key, text) => this.#opened && this.send({ kind: "stored", key, text }));
    window.addEventListener("hashchange", () => this.#opened && this.send({ kind: "linked", fragment: fragment() }), { signal });
    const clocks = setInterval(() => showClocks(this.root), 500);
    signal.addEventListener("abort", () => clearInterval(clocks));
    if (!first.lazy) this.open();
  }

  open() {
    if (this.#opened) return;
    this.#opened = true;
    // The query is left out, because it may hold the server's token.
    const address = location.origin + location.pathname;
    this.line.send({ kind: "opened", address, fragment: fragment(), stored: recall(this.remembers), now: Date.now() });
  }

  send(message, buffers) {
    this.open();
    this.line.send(message, buffers);
  }

  whenAccepted(callback) {
    this.#accepted.push(callback);
  }

  notify(text, tone = "news") {
    clearTimeout(this.#noticeTimer);
    this.notice.firstChild.textContent = text;
    this.notice.dataset.tone = text ? tone : "";
    if (tone === "news") this.#noticeTimer = setTimeout(() => this.notify("", "none"), 5000);
  }

  #receive(answer, buffers) {
    const question = this.line.asked(answer);
    try {
      if (this.notice.dataset.tone === "refusal" && ["act", "drop", "tap", "nudge"].includes(question?.kind)) this.notify("");
      this.#show(answer, question);
      if (answer.refusal) this.notify(answer.refusal, "refusal");
      if (answer.fault) console.error(answer.fault);
      if (question?.kind === "act" && !this.line.holds("act")) {
        for (const callback of this.#accepted.splice(0)) if (!answer.refusal) callback();
      }
      if (question) for (const effect of answer.effects) effects[effect.kind](effect, this, buffers);
      this.root.toggleAttribute("data-ready", true);
    } finally {
      if (question) this.line.release();
    }
  }

  #show(answer, question) {
    this.drawing = answer.drawing ?? this.drawing;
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
    this.board?.show(answer, question);
    if ("wait" in answer && question) {
      clearTimeout(this.#ticker);
      // A reader who has asked for no motion is not kept waiting for a glide that is not shown.
      const wait = this.board?.skippedGlide ? 0 : answer.wait * 1000;
      if (answer.wait !== null) this.#ticker = setTimeout(() => this.send({ kind: "tick" }), wait);
    }
  }
}

const fragment = () => location.hash.slice(1);
