// The line to the kernel. One message is in flight at a time, and those that wait are merged where a later
// one supersedes an earlier, so a slow line drops previews and never builds a queue.

const PATIENCE = 20000; // An answer lost to a reconnection must not silence the widget for good.

export class Line {
  #waiting = [];
  #flying = null;
  #timer;

  constructor(model, root) {
    this.model = model;
    this.root = root;
  }

  send(message, buffers = []) {
    const last = this.#waiting.at(-1)?.message;
    const merged = last && merge(last, message);
    if (merged) this.#waiting.pop();
    this.#waiting.push({ message: merged || message, buffers });
    this.#next();
  }

  holds(...kinds) {
    return this.#waiting.some(({ message }) => kinds.includes(message.kind));
  }

  // The message that `answer` replies to, if it was ours: a widget may be shown in two places.
  asked(answer) {
    return this.#flying?.id === answer.id ? this.#flying : null;
  }

  release() {
    clearTimeout(this.#timer);
    this.#flying = null;
    this.#next();
  }

  #next() {
    if (!this.#flying && this.#waiting.length) {
      const { message, buffers } = this.#waiting.shift();
      this.#flying = { ...message, id: Math.random() };
      this.#timer = setTimeout(() => this.release(), PATIENCE);
      this.model.send(this.#flying, undefined, buffers);
    }
    this.root.toggleAttribute("data-waiting", this.#flying !== null);
  }
}

function merge(earlier, later) {
  if (earlier.kind === "preview" && ["preview", "drop", "cancel"].includes(later.kind)) return later;
  if (earlier.kind !== later.kind) return null;
  if (later.kind === "look" || later.kind === "tick") return later;
  if (later.kind === "act" && later.live && earlier.control === later.control) return later;
  if (later.kind === "nudge" && earlier.handle === later.handle) {
    return { ...later, by: later.by.map((part, i) => part + earlier.by[i]) };
  }
  return null;
}
