// Brings a page of the live site to life. Each figure takes its still's place at once, as Python would first
// draw it, and whatever is done to it waits until the worker answers.
import { start } from "../browser/panel.js";
import { keepEarlyGestures } from "./early.js";
import { Model } from "./model.js";

const SHOW_PROGRESS_AFTER = 700;

// `settings` come from site/live.py, by way of start.js.
async function enliven({ settings, address, worker, broken, early, startWorker, standStill }) {
  const { words } = settings;
  const state = (name) => (document.body.dataset.engine = name);
  const running = new AbortController();
  const models = new Map();
  const stills = new Map();
  const progress = new LoadingBar(words, early ? 1 : 0);

  function fail(why, cause) {
    if (running.signal.aborted) return;
    console.warn(cause);
    worker.terminate();
    progress.remove();
    dispatchEvent(new Event("searoom-stopped"));
    running.abort();
    for (const [slot, still] of stills) slot.replaceChildren(...still);
    standStill(why);
  }

  function settle() {
    if (document.body.dataset.engine === "live") return;
    state("live");
    progress.remove();
    dispatchEvent(new Event("searoom-settled"));
  }

  broken.then((event) => fail(event.message ? "old" : "unfetched", event.message));
  worker.onmessage = ({ data }) => {
    if (data.answer) {
      models.get(`${data.cell}.${data.part}`).receive(JSON.parse(data.answer), data.attached);
      settle();
    } else if (data.failed) fail(data.failed, data.cause);
    else if (!data.ready) progress.show(data.progress);
    else if (!document.querySelector(".searoom[data-waiting]")) settle();
  };
  addEventListener("searoom-site-kept", () => worker.postMessage({ kept: address(settings.printing) }));

  const answer = await fetch(address(settings.page)).catch(() => null);
  if (!answer?.ok) return fail("unfetched", settings.page);
  const { firsts, ...page } = await answer.json();
  if (running.signal.aborted) return;
  if (!early) startWorker();
  worker.postMessage({ page: JSON.stringify(page) });
  if (document.body.dataset.kept) dispatchEvent(new Event("searoom-site-kept"));

  // Some hosts drop ".html", and a link that is made here must say what kind of site it leads to.
  const here = new URL(`${encodeURIComponent(document.body.dataset.page)}.html`, location.href).href;
  for (const [cell, parts] of Object.entries(firsts)) {
    const slot = document.querySelector(`.sr-slot[data-cell="${cell}"]`);
    // A club's cell may show text or pictures among its widgets, and those stay.
    const places = slot.querySelectorAll(slot.closest("[data-own-page]") ? "[data-of-a-widget]" : ":scope > *");
    if (places.length !== parts.length) continue;
    stills.set(slot, [...slot.childNodes]);
    parts.forEach((first, part) => {
      const el = document.createElement("div");
      places[part].replaceWith(el);
      const model = new Model({ ...first, key: `${cell}.${part}` }, (message, buffers) => {
        const text = JSON.stringify(message.kind === "opened" ? { ...message, address: here } : message);
        worker.postMessage({ cell: Number(cell), part, message: text, buffers });
      });
      models.set(model.first.key, model);
      start({ model, el, signal: running.signal });
      el.addEventListener("click", ({ target }) => target.closest("[data-act]") && el.firstChild.toggleAttribute("data-tapped", true));
      if (first.still_view) keepEarlyGestures(el.firstChild, first.still_view, first.still_handles);
    });
  }
  for (const word of document.querySelectorAll("[data-lights]")) word.tabIndex = 0;
  state("loading");
}

class LoadingBar {
  #el = Object.assign(document.createElement("label"), { className: "sr-loading", innerHTML: "<span></span><progress></progress>" });
  #timer = setTimeout(() => document.body.append(this.#el), SHOW_PROGRESS_AFTER);

  constructor(words, part) {
    this.words = words;
    this.show(part);
  }

  show(part) {
    const [text, bar] = this.#el.children;
    text.textContent = part < 1 ? this.words.fetching : this.words.starting;
    if (part < 1) bar.value = part;
    else bar.removeAttribute("value");
  }

  remove() {
    clearTimeout(this.#timer);
    this.#el.remove();
  }
}

// A page that Back has thawed missed whatever was stored meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.reload());
searoomLive.understood = true;
enliven(searoomLive);
