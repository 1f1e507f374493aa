// The board: the kernel's canvases, under a thin overlay of handles. It is a still picture while the reader
// is far from it, which spares a phone the memory of a dozen canvases.
import { listenForKeys } from "./keys.js";
import { morph } from "./morph.js";
import { Pointer } from "./pointer.js";
import { Underlay } from "./underlay.js";
import { Zoom } from "./zoom.js";

const MOST_PIXEL_RATIO = 3;
const BOARD = `<div class="board-still"></div>
  <div class="board-sheet"><svg class="board-handles" tabindex="0" role="group" preserveAspectRatio="none"
    ><g></g><path class="board-sketch"/></svg></div>
  <svg class="board-rulers" aria-hidden="true" preserveAspectRatio="none"></svg>
  <div class="board-zoom"><button type="button" data-zoom="0">⤢</button
    ><button type="button" data-zoom="0.667">−</button
    ><button type="button" data-zoom="1.5">+</button></div>`;

const sharedBoards = new Map();

export class Board {
  view = null; // What the canvases show: left, top, scale, width, height.
  sea = "pan";
  #near = false;
  #canvases = null;
  #shared; // Between all views of one widget: they show the same canvases, painted for the widest.

  constructor(panel, shortcuts) {
    this.panel = panel;
    if (!sharedBoards.has(panel.key)) sharedBoards.set(panel.key, { views: new Set(), size: "" });
    this.#shared = sharedBoards.get(panel.key);
    this.#shared.views.add(this);
    panel.signal.addEventListener("abort", () => {
      this.#shared.views.delete(this);
      if (this.#shared.views.size) [...this.#shared.views][0].look({ zoomed: true });
      else sharedBoards.delete(panel.key);
    });
    this.el = Object.assign(document.createElement("div"), { className: "board", innerHTML: BOARD });
    [this.still, this.sheet, this.rulers] = this.el.children;
    this.overlay = this.sheet.firstChild;
    [this.handles, this.sketch] = this.overlay.children;
    const named = [this.overlay, ...this.el.querySelectorAll("[data-zoom]")];
    ["board", "fit", "out", "in"].forEach((name, i) => named[i].setAttribute("aria-label", panel.words[name]));
    this.zoom = new Zoom(this);
    this.pointer = new Pointer(this);
    this.underlay = new Underlay(this);
    listenForKeys(this, shortcuts);

    const nearness = new IntersectionObserver(
      (entries) => {
        this.#near = entries.at(-1).isIntersecting;
        this.look();
      },
      { rootMargin: "600px" },
    );
    const sizes = new ResizeObserver(() => this.look());
    for (const observer of [nearness, sizes]) {
      observer.observe(this.el);
      panel.signal.addEventListener("abort", () => observer.disconnect());
    }
    this.#watchPixelRatio();
  }

  // Tell the kernel what to paint: how large, and which part.
  look({ zoomed = false } = {}) {
    if (this.#live && !this.#canvases) return this.panel.send({ kind: "look", size: null, approach: true });
    const shared = this.#shared;
    const [widest] = [...shared.views].filter((view) => view.#live).sort((a, b) => b.el.clientWidth - a.el.clientWidth);
    for (const view of shared.views) view.el.toggleAttribute("data-follows", Boolean(widest) && view !== widest);
    const size = widest ? [widest.el.clientWidth, widest.el.clientHeight, Math.min(devicePixelRatio, MOST_PIXEL_RATIO)] : null;
    if (!zoomed && String(size ?? "") === shared.size) return;
    if (size && String(size) !== shared.size) widest.#resize(size[0] * size[2], size[1] * size[2]);
    shared.size = String(size ?? "");
    // Always by the same view's queue, so that they arrive in order.
    [...shared.views][0]?.panel.send({ kind: "look", size, zoom: this.zoom.asked() });
  }

  get #live() {
    return this.#near && this.el.clientWidth > 60 && this.el.clientHeight > 60;
  }

  show(answer, request) {
    const slot = this.panel.root.querySelector("[data-board]");
    if (slot && this.el.parentNode !== slot) slot.append(this.el);
    if (answer.canvases) this.#mount(answer.canvases);
    if (answer.aspect) this.el.style.setProperty("--aspect", answer.aspect);
    if (answer.still !== undefined && !this.#shared.size) {
      this.still.innerHTML = answer.still;
      this.el.removeAttribute("data-painted");
      this.#resize(1, 1);
    }
    if (answer.view) {
      const [left, top, scale, width, height] = answer.view;
      this.view = { left, top, scale, width, height };
      Object.assign(this, { sea: answer.sea, tapToMove: answer.tap_to_move });
      this.el.dataset.sea = answer.sea;
      this.el.style.setProperty("--painted-aspect", width / height);
      this.overlay.dataset.view = answer.view;
      for (const svg of [this.overlay, this.rulers]) svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
      morph(this.handles, answer.handles);
      this.rulers.innerHTML = answer.rulers;
      this.zoom.painted(answer.zoomed);
      this.#glide();
      this.el.toggleAttribute("data-painted", true);
    }
    this.underlay.show();
    this.pointer.answered(request, answer.since);
  }

  // From a pointer event to the overlay's own pixels, and from those to the table.
  pixel({ clientX, clientY }) {
    const box = this.overlay.getBoundingClientRect();
    return [((clientX - box.left) / box.width) * this.view.width, ((clientY - box.top) / box.height) * this.view.height];
  }

  point([x, y]) {
    return [this.view.left + x / this.view.scale, this.view.top - y / this.view.scale];
  }

  async #mount(ids) {
    if (this.mounting) return;
    this.mounting = true;
    const manager = this.panel.model.widget_manager;
    const models = await Promise.all(ids.map((id) => manager.get_model(id)));
    const views = await Promise.all(models.map((model) => manager.create_view(model)));
    // ipycanvas would take the focus and keep every key, Tab included.
    for (const view of views) view.el.inert = true;
    this.sheet.prepend(...views.map((view) => view.el));
    this.#canvases = models;
    // On reconnecting, Jupyter gives each canvas back the size that the kernel knows, which wipes it.
    const wiped = (_, width) => {
      if (width !== 1 || !this.#shared.size) return;
      this.#shared.size = "stale";
      setTimeout(() => this.look());
    };
    for (const model of models) model.on?.("change:width", wiped);
    this.#shared.size &&= "stale";
    this.look();
  }

  // The browser sizes the canvases itself, so that a resize can never arrive after the painting and wipe it.
  #resize(width, height) {
    for (const canvas of this.#canvases ?? []) canvas.set({ width: Math.round(width), height: Math.round(height) });
  }

  #watchPixelRatio() {
    const changed = () => (this.look(), this.#watchPixelRatio());
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true, signal: this.panel.signal });
  }

  #glide() {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const ships = this.handles.querySelectorAll("[data-glide]");
    this.skippedGlide = still && ships.length > 0;
    for (const ship of ships) {
      if (ship.gliding === ship.dataset.glide) continue;
      ship.gliding = ship.dataset.glide;
      const { frames, seconds } = JSON.parse(ship.dataset.glide);
      ship.animate(frames, { duration: still ? 0 : seconds * 1000, easing: "ease-in-out", fill: "forwards" });
    }
  }
}
