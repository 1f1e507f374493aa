// Zoom and pan. The picture is stretched at once, and repainted sharp when the kernel answers.
// The plain wheel and a one-finger swipe are left to scroll the page.

export class Zoom {
  #wanted = null; // The view being asked for, while it differs from the one painted.
  #zoomed = false;
  #pinch = null;

  constructor(board) {
    this.board = board;
    const on = (type, handler) => board.el.addEventListener(type, handler, { passive: false });
    on("click", ({ target }) => {
      const factor = target.closest("[data-zoom]")?.dataset.zoom;
      if (factor) this.by(Number(factor));
    });
    on("wheel", (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.by(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 120), this.#within(event));
    });
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) on(type, (event) => this.#touched(event));
  }

  // Zoom about a pixel of the board. A factor of 0 goes back to the picture's own frame.
  by(factor, about) {
    const view = this.#wanted ?? this.board.view;
    if (!view) return;
    if (factor === 0) return this.#ask(null);
    const [x, y] = about ?? [view.width / 2, view.height / 2];
    const scale = view.scale * factor;
    const shrink = 1 / view.scale - 1 / scale;
    this.#ask({ ...view, scale, left: view.left + x * shrink, top: view.top - y * shrink });
  }

  pan(dx, dy) {
    const view = this.#wanted ?? this.board.view;
    if (view) this.#ask({ ...view, left: view.left - dx / view.scale, top: view.top + dy / view.scale });
  }

  asked() {
    const view = this.#zoomed && (this.#wanted ?? this.board.view);
    return view ? [view.left, view.top, view.scale] : null;
  }

  painted(zoomed) {
    if (!this.board.panel.queue.holds("look")) [this.#wanted, this.#zoomed] = [null, zoomed];
    this.#stretch();
  }

  #ask(view) {
    [this.#wanted, this.#zoomed] = [view, view !== null];
    this.#stretch();
    this.board.look({ zoomed: true });
  }

  #stretch() {
    const [wanted, { view, sheet, el }] = [this.#wanted, this.board];
    el.toggleAttribute("data-zoomed", this.#zoomed);
    sheet.style.transform = wanted
      ? `translate(${(view.left - wanted.left) * wanted.scale}px, ${(wanted.top - view.top) * wanted.scale}px) scale(${wanted.scale / view.scale})`
      : "";
  }

  #within({ clientX, clientY }) {
    const box = this.board.el.getBoundingClientRect();
    return [clientX - box.left, clientY - box.top];
  }

  #touched(event) {
    const before = this.#pinch;
    this.#pinch = null;
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [[ax, ay], [bx, by]] = [...event.touches].map((touch) => this.#within(touch));
    const now = (this.#pinch = { x: (ax + bx) / 2, y: (ay + by) / 2, span: Math.hypot(ax - bx, ay - by) || 1 });
    if (!before) return this.board.pointer.cancel();
    this.pan(now.x - before.x, now.y - before.y);
    this.by(now.span / before.span, [now.x, now.y]);
  }
}
