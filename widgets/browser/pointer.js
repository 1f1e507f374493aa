// Drags and taps. The ghost follows the pointer here, at once; what the rules make of it comes from the kernel.
import { doubles } from "./doubles.js";

const SLOP = 4; // Pixels that a tap may wander.
const MOST_PATH_POINTS = 2000;

export class Pointer {
  #drag = null;
  #ghost = null;
  #held = null; // The handle that was tapped, and goes wherever the next tap is.

  constructor(board) {
    this.board = board;
    const on = (type, handler) => board.overlay.addEventListener(type, handler, { passive: false });
    on("pointerdown", (event) => this.#down(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#up(event));
    on("pointercancel", () => this.cancel());
    // Only a touch on something draggable is kept from the page, so that a swipe on open sea scrolls.
    on("touchstart", (event) => this.#drag?.drags && event.cancelable && event.preventDefault());
  }

  cancel() {
    if (this.#drag?.moved && this.#drag.drags) this.board.panel.send({ kind: "cancel" });
    this.abandon();
  }

  abandon() {
    this.#drag = this.#held = null;
    this.#tidy();
  }

  // `since` is the render in which the board was last set out anew.
  answered(request, since) {
    if (this.#held?.render < since) this.#held = null;
    // The ghost waits where it was dropped until the kernel has answered, refusal or not.
    if (request?.kind === "drop" && !this.#drag?.moved) this.#tidy();
    else this.#markHeld();
  }

  #down(event) {
    const { board } = this;
    if (!event.isPrimary || event.button > 1 || !board.view) return;
    const from = board.pixel(event);
    const pans = event.button === 1 || event.altKey;
    const element = pans ? null : this.#handleAt(event, from);
    const { render } = board.panel;
    const handle = element && { id: element.dataset.handle, render, ...JSON.parse(element.dataset.grip) };
    const onSea = board.sea !== "pan" && !pans && (board.sea !== "box" || event.pointerType !== "touch");
    this.#drag = { element, handle, render, doubled: doubles.doubled, from, path: [from], drags: handle?.drags || onSea, last: event };
    board.overlay.setPointerCapture(event.pointerId);
    event.preventDefault();
    (element ?? board.overlay).focus({ preventScroll: true, focusVisible: false });
  }

  #move(event) {
    const drag = this.#drag;
    if (!drag || !event.isPrimary) return;
    const to = this.board.pixel(event);
    const slop = event.pointerType === "touch" ? SLOP * 2 : SLOP;
    if (!drag.moved && Math.hypot(to[0] - drag.from[0], to[1] - drag.from[1]) < slop) return;
    drag.moved = true;
    if (drag.drags) this.board.panel.send({ kind: "preview", render: drag.render, ...this.#follow(drag, to, event) });
    else if (event.pointerType !== "touch") this.board.zoom.pan(event.clientX - drag.last.clientX, event.clientY - drag.last.clientY);
    drag.last = event;
  }

  #up(event) {
    const [drag, held, { board }] = [this.#drag, this.#held, this];
    if (!drag || !event.isPrimary) return;
    const to = board.pixel(event);
    const send = (message) => board.panel.send({ render: drag.render, ...message });
    this.#drag = null;
    if (drag.doubled && !drag.moved) return;
    this.#held = null;
    if (drag.moved) {
      if (drag.drags) send({ kind: "drop", ...this.#follow(drag, to, event) });
    } else if (held && !drag.handle) {
      send({ kind: "drop", handle: held.id, to: board.point(to), shift: false });
    } else {
      if (board.tapToMove && drag.handle?.drags && held?.id !== drag.handle.id) this.#held = drag.handle;
      send({ kind: "tap", handle: drag.handle?.id ?? "", to: board.point(to), shift: event.shiftKey });
    }
    this.#markHeld();
  }

  // Move the ghost, and say in table units where the drag now stands.
  #follow(drag, to, { shiftKey: shift }) {
    const { board } = this;
    board.panel.root.setAttribute("aria-busy", "true");
    if (!drag.handle?.drags) return { handle: "", shift, ...this.#sketch(drag, to) };
    const { id, at, pivot, axis } = drag.handle;
    let [dx, dy] = [to[0] - drag.from[0], to[1] - drag.from[1]];
    if (axis) [dx, dy] = axis.map((part) => part * (dx * axis[0] + dy * axis[1]));
    const end = [at[0] + dx, at[1] + dy];
    const angle = ([x, y]) => (Math.atan2(y - pivot[1], x - pivot[0]) * 180) / Math.PI;
    if (!drag.ghost) {
      this.#ghost?.remove();
      drag.ghost = this.#ghost = document.createElementNS(board.overlay.namespaceURI, "g");
      drag.ghost.classList.add("board-ghost");
      drag.ghost.append(...drag.element.cloneNode(true).children);
      board.overlay.append(drag.ghost);
    }
    drag.ghost.setAttribute("transform", pivot ? `rotate(${angle(end) - angle(at)} ${pivot.join(" ")})` : `translate(${dx} ${dy})`);
    return { handle: id, to: board.point(end), shift };
  }

  #sketch(drag, to) {
    const { board } = this;
    const [from, last] = [drag.from, drag.path.at(-1)];
    if (Math.hypot(to[0] - last[0], to[1] - last[1]) > SLOP && drag.path.length < MOST_PATH_POINTS) drag.path.push(to);
    const path = board.sea === "path" ? drag.path : [from, to];
    const drawn = board.sea === "box" ? [from, [to[0], from[1]], to, [from[0], to[1]], from] : path;
    board.sketch.setAttribute("d", `M${drawn.join("L")}`);
    return { to: board.point(to), path: path.map((pixel) => board.point(pixel)) };
  }

  // Every handle reaches as far as a fingertip, so on a crowded board the nearest wins, not the topmost.
  #handleAt({ clientX, clientY }, [x, y]) {
    let [best, least] = [null, Infinity];
    for (const part of document.elementsFromPoint(clientX, clientY)) {
      const element = part.closest("[data-handle]");
      if (!element || !this.board.handles.contains(element)) continue;
      const { at } = JSON.parse(element.dataset.grip);
      const distance = Math.min(Math.hypot(at[0] - x, at[1] - y), part.classList.contains("grip") ? 15 : Infinity);
      if (distance < least) [best, least] = [element, distance];
    }
    return best;
  }

  #markHeld() {
    for (const element of this.board.handles.children) element.classList.toggle("held", !!this.#held && element.dataset.handle === this.#held.id);
  }

  #tidy() {
    this.#ghost?.remove();
    this.board.sketch.removeAttribute("d");
    this.board.panel.root.removeAttribute("aria-busy");
    this.#markHeld();
  }
}
