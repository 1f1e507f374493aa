// One tap is one action. The second tap of a pair, or a held or doubled Enter, is stopped here for the whole
// page, whatever has come to lie under it. It passes only on a control that counts every tap, or on another
// control that was in that very place when the first tap fell.

const PAIR = 750; // Milliseconds after a tap in which another is its double.
const REACTION = 350; // And after its answer is drawn, however late: nobody has read that yet.
const REACH = { mouse: 16, finger: 40, board: 0.5 }; // Pixels between the two; on a board, a share of that.
const TAPPABLE = "button, a[href], summary, label, input, select, textarea, .board-handles";
const REPEATABLE = "[data-step], [data-zoom], select, textarea, input:is([type=text], [type=search], [type=range])";

class Doubles {
  #first = null;
  #down = null;
  #doubledUntil = 0;

  constructor() {
    const on = (type, handler) => addEventListener(type, handler, { capture: true });
    on("pointerdown", (event) => {
      this.#down = event;
      this.#judge(this.#secondTap(event));
    });
    on("pointerup", (event) => this.#tapped(event));
    on("keydown", (event) => this.#keyed(event));
    on("mousedown", (event) => this.doubled && event.preventDefault());
    on("click", (event) => this.doubled && halt(event));
    // A reader who has looked elsewhere is starting afresh.
    addEventListener("blur", () => this.#forget());
  }

  // Whether the tap now under way is a double.
  get doubled() {
    return performance.now() < this.#doubledUntil;
  }

  sent() {
    if (this.#fresh()) this.#first.unanswered = true;
  }

  answered() {
    if (!this.#first?.unanswered) return;
    Object.assign(this.#first, { unanswered: false, until: Math.max(this.#first.until, performance.now() + REACTION) });
  }

  #fresh() {
    return this.#first && (this.#first.unanswered || performance.now() < this.#first.until);
  }

  #judge(doubled) {
    this.#doubledUntil = doubled ? performance.now() + PAIR : 0;
  }

  #forget() {
    this.#first = null;
    this.#judge(false);
  }

  #remember(target, more) {
    const thing = thingAt(target);
    const until = performance.now() + PAIR;
    this.#first = thing?.closest(".searoom") ? { thing, meaning: meaningOf(thing), until, ...more() } : null;
  }

  #tapped({ target, clientX: x, clientY: y }) {
    if (this.doubled || !this.#down) return;
    if (Math.hypot(x - this.#down.clientX, y - this.#down.clientY) > REACH.mouse) return this.#forget();
    const place = (thing) => [thing, { box: thing.getBoundingClientRect(), meaning: meaningOf(thing) }];
    this.#remember(target, () => ({ x, y, places: new Map([...document.querySelectorAll(TAPPABLE)].map(place)) }));
  }

  #secondTap({ target, pointerType, clientX: x, clientY: y }) {
    const [first, thing] = [this.#first, thingAt(target)];
    if (!thing || !this.#fresh() || !first.places) return false;
    const onBoard = thing === first.thing && thing.matches(".board-handles");
    const reach = (pointerType === "mouse" ? REACH.mouse : REACH.finger) * (onBoard ? REACH.board : 1);
    if (Math.hypot(x - first.x, y - first.y) > reach) return false;
    if (this.#again(thing)) return !fieldOf(thing).matches(REPEATABLE);
    const was = first.places.get(thing);
    if (!was || was.meaning !== meaningOf(thing)) return true;
    // A phone gives a tap to a control that it only just missed.
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    const moved = Math.hypot(left - was.box.left, top - was.box.top) > 1 || right === left || bottom === top;
    return moved && !(was.box.left <= x && x <= was.box.right && was.box.top <= y && y <= was.box.bottom);
  }

  #again(thing) {
    return thing === this.#first.thing || (meaningOf(thing) && meaningOf(thing) === this.#first.meaning);
  }

  #keyed(event) {
    const { key, target } = event;
    const typing = target.matches?.(key === " " ? "textarea, input:not([type=checkbox], [type=file])" : "textarea");
    if ((key !== "Enter" && key !== " ") || typing) return this.#forget();
    const thing = thingAt(target);
    const second = this.#first && !this.#first.places && (event.repeat || this.#fresh());
    this.#judge(second && !(thing?.matches("[data-step], [data-zoom]") && this.#again(thing)));
    if (this.doubled) halt(event);
    else this.#remember(target, () => ({}));
  }
}

const thingAt = (target) => target.closest?.("label") ?? target.closest?.(TAPPABLE);
const fieldOf = (thing) => thing.control ?? thing;
const meaningOf = (thing) => fieldOf(thing).dataset.control ?? thing.getAttribute("href") ?? "";

function halt(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const doubles = new Doubles();
