// The queue to the kernel. One message is in flight at a time, and those that wait are merged where a later
// one supersedes an earlier, so a slow link drops previews and builds no backlog. A message is never given
// up while the kernel lives: it is sent again under the same id, which the panel answers from memory.

const INPUTS = ["act", "drop", "tap", "nudge", "key"];
const UNSEEN = ["look", "stored", "awake"]; // Nobody is waiting for these.
// In milliseconds without an answer.
const STATUS_AFTER = 600;
const WAITING_AFTER = { unheard: 3000, heard: 15000 };
const RESEND_AFTER = { least: 4000, most: 30000 };
const RECONNECT_AFTER = 20000;

export const isInput = (message) => INPUTS.includes(message?.kind);

export class MessageQueue {
  #sender = Math.random().toString(36).slice(2);
  #count = 0;
  #waiting = [];
  #inFlight = null;
  #watch;
  #lost = false;

  // `report` is told "working", "waiting", "lost" or "", and whether something that the reader did is at stake.
  constructor(model, root, signal, report) {
    Object.assign(this, { model, root, report, kernel: model.widget_manager?.kernel });
    const connection = (_, status) => status === "connected" && this.#inFlight && this.#transmit();
    const health = (_, status) => ["restarting", "autorestarting", "dead"].includes(status) && this.#lose();
    this.kernel?.connectionStatusChanged.connect(connection);
    this.kernel?.statusChanged.connect(health);
    addEventListener("searoom-stopped", () => this.#lose(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(this.#watch);
      this.kernel?.connectionStatusChanged.disconnect(connection);
      this.kernel?.statusChanged.disconnect(health);
    });
  }

  send(message, buffers = []) {
    const last = this.#waiting.at(-1);
    const merged = last && merge(last.message, message);
    if (merged) this.#waiting.pop();
    this.#waiting.push({ message: merged || message, buffers, since: merged ? last.since : performance.now() });
    if (this.#lost) this.#lose();
    else this.#next();
  }

  holds(...kinds) {
    return this.#waiting.some(({ message }) => kinds.includes(message.kind));
  }

  get hasPendingInput() {
    return this.#unanswered().some(({ message }) => isInput(message));
  }

  // A widget may be shown in two places, and each hears the other's answers.
  isOurs(answer) {
    return answer.sender === this.#sender;
  }

  // The message that `answer` replies to, unless it has been answered already.
  asked(answer) {
    return this.isOurs(answer) && this.#inFlight?.message.id === answer.id ? this.#inFlight.message : null;
  }

  release() {
    this.#inFlight = null;
    this.#next();
    this.#reportStatus();
  }

  #unanswered() {
    return this.#inFlight ? [this.#inFlight, ...this.#waiting] : this.#waiting;
  }

  #next() {
    if (!this.#inFlight) clearInterval(this.#watch);
    if (!this.#inFlight && this.#waiting.length) {
      const next = this.#waiting.shift();
      const message = { ...next.message, sender: this.#sender, id: ++this.#count };
      this.#inFlight = { ...next, message, left: performance.now(), timeout: RESEND_AFTER.least };
      this.#watch = setInterval(() => (this.#reportStatus(), this.#retry()), 200);
      this.#transmit();
    }
    this.root.toggleAttribute("data-waiting", this.#inFlight !== null);
  }

  #transmit() {
    this.#inFlight.sent = performance.now();
    this.model.send(this.#inFlight.message, undefined, this.#inFlight.buffers);
  }

  #retry() {
    const [inFlight, now] = [this.#inFlight, performance.now()];
    // A large message may only be slow, and sending it again would make it slower.
    const slack = inFlight.buffers.length || inFlight.message.stored ? 6 : 1;
    if (now - inFlight.sent < inFlight.timeout * slack) return;
    inFlight.timeout = Math.min(inFlight.timeout * 2, RESEND_AFTER.most);
    const status = this.kernel?.connectionStatus ?? "connected";
    // A socket that a phone has carried to another network stays open and silent.
    const silent = now - inFlight.left > RECONNECT_AFTER * slack && status === "connected";
    if (this.kernel && (silent || status === "disconnected")) this.kernel.reconnect().catch(() => {});
    else if (status === "connected") return this.#transmit();
    inFlight.sent = now;
  }

  #reportStatus() {
    const oldest = this.#unanswered().find(({ message }) => !UNSEEN.includes(message.kind));
    const waited = oldest ? performance.now() - oldest.since : 0;
    const cut = this.kernel && this.kernel.connectionStatus !== "connected";
    const timeout = this.kernel?.status === "busy" ? WAITING_AFTER.heard : WAITING_AFTER.unheard;
    this.report(waited < STATUS_AFTER ? "" : cut || waited > timeout ? "waiting" : "working", this.hasPendingInput);
  }

  #lose() {
    const undone = this.hasPendingInput;
    [this.#lost, this.#inFlight, this.#waiting] = [true, null, []];
    this.#next();
    this.report("lost", undone);
  }
}

function merge(earlier, later) {
  if (earlier.kind === "preview" && ["preview", "drop", "cancel"].includes(later.kind)) return later;
  if (earlier.kind !== later.kind) return null;
  if (["look", "tick", "awake"].includes(later.kind)) return later;
  if (later.kind === "act" && later.live && earlier.control === later.control) return later;
  if (later.kind === "nudge" && earlier.handle === later.handle) {
    return { ...later, by: later.by.map((part, i) => part + earlier.by[i]) };
  }
  return null;
}
