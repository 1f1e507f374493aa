// A tap or a drag on a board that is still a picture is done as soon as the board is alive.

/** `view` is the still's: left, top and scale. */
export function keepEarlyGesture(root, [left, top, scale]) {
  const board = root.querySelector(".board");
  const listening = new AbortController();
  let [from, gesture] = [];

  function onTable({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.querySelector(".board-still > svg").getScreenCTM().inverse());
    return [left + x / scale, top - y / scale];
  }

  const on = (type, handler) => board.addEventListener(type, handler, { signal: listening.signal });
  on("pointerdown", (event) => (from = event.isPrimary && !event.button && onTable(event)));
  on("pointercancel", () => (from = null));
  on("pointerup", (event) => {
    if (from) gesture = [from, onTable(event), event.pointerType];
    root.toggleAttribute("data-tapped", true);
  });

  new MutationObserver((_, observer) => {
    if (!board.hasAttribute("data-painted")) return;
    observer.disconnect();
    listening.abort();
    if (gesture) repeat(board.querySelector(".board-handles"), ...gesture);
  }).observe(board, { attributeFilter: ["data-painted"] });
}

function repeat(overlay, from, to, pointerType) {
  const [left, top, scale, width, height] = overlay.dataset.view.split(",").map(Number);
  const box = overlay.getBoundingClientRect();
  // That finger has long been lifted, and cannot be captured.
  overlay.setPointerCapture = () => {};
  for (const [type, [x, y]] of Object.entries({ pointerdown: from, pointermove: to, pointerup: to })) {
    const clientX = box.left + (((x - left) * scale) / width) * box.width;
    const clientY = box.top + (((top - y) * scale) / height) * box.height;
    overlay.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType, isPrimary: true, cancelable: true }));
  }
  delete overlay.setPointerCapture;
}
