// Taps and drags on a board that is still a picture are done, in order, as soon as the board is alive.

const REACH = 24; // Pixels from a handle at which a finger takes hold of it.
const SLOP = 8;
const LOOK_EVERY = 50;

/** `view` is the still's left, top and scale. `handles` are what can be dragged: each a place and an outline. */
export function keepEarlyGestures(root, [left, top, scale], handles) {
  const board = root.querySelector(".board");
  const listening = new AbortController();
  let gestures = [];
  let down = null;

  const on = (type, handler) => board.addEventListener(type, handler, { signal: listening.signal, passive: false });
  on("pointerdown", (event) => {
    if (!event.isPrimary || event.button || "painted" in board.dataset) return;
    const picture = board.querySelector(".board-still > svg").getScreenCTM();
    const toScreen = DOMMatrix.fromMatrix(picture).scale(scale, -scale).translate(-left, -top);
    const from = onTable(event, toScreen);
    down = { event, toScreen, from, handle: handleAt(handles, from, REACH / toScreen.a) };
    // The still may be replaced under the finger.
    board.setPointerCapture(event.pointerId);
  });
  // As on a living board, only a touch on something draggable is kept from the page, which would scroll.
  on("touchstart", (event) => down?.handle && event.cancelable && event.preventDefault());
  on("pointercancel", () => (down = null));
  on("pointerup", (event) => {
    if (!down || !event.isPrimary) return;
    const { from, handle, toScreen } = down;
    const moved = Math.hypot(event.clientX - down.event.clientX, event.clientY - down.event.clientY) > SLOP;
    down = null;
    if (moved && !handle) return;
    // The picture has not moved, so a second drag of one piece is a second try.
    if (moved) gestures = gestures.filter((earlier) => earlier.handle !== handle);
    gestures.push({ handle, from, to: moved ? onTable(event, toScreen) : from, pointerType: event.pointerType });
    root.toggleAttribute("data-tapped", true);
  });

  new MutationObserver(async (_, observer) => {
    if (!("painted" in board.dataset)) return;
    observer.disconnect();
    await until(() => !down);
    listening.abort();
    const overlay = board.querySelector(".board-handles");
    for (const gesture of gestures) {
      const inView = () => document.elementsFromPoint(...onScreen(overlay, gesture.from)).includes(overlay);
      await until(() => !("waiting" in root.dataset) && inView());
      repeat(overlay, gesture);
    }
  }).observe(board, { attributeFilter: ["data-painted"] });
}

async function until(ready) {
  while (!ready()) await new Promise((later) => setTimeout(later, LOOK_EVERY));
}

function onTable({ clientX, clientY }, toScreen) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
  return [x, y];
}

function onScreen(overlay, [x, y]) {
  const [left, top, scale, width, height] = overlay.dataset.view.split(",").map(Number);
  const box = overlay.getBoundingClientRect();
  return [box.left + (((x - left) * scale) / width) * box.width, box.top + (((top - y) * scale) / height) * box.height];
}

function handleAt(handles, [x, y], reach) {
  const pen = document.createElement("canvas").getContext("2d");
  const distance = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
  const under = (handle) => distance(handle) < reach || pen.isPointInPath(new Path2D(`M${handle.outline.join("L")}`), x, y);
  return handles.filter(under).sort((a, b) => distance(a) - distance(b))[0];
}

function repeat(overlay, { from, to, pointerType }) {
  // That finger has long been lifted, and cannot be captured.
  overlay.setPointerCapture = () => {};
  for (const [type, point] of Object.entries({ pointerdown: from, pointermove: to, pointerup: to })) {
    const [clientX, clientY] = onScreen(overlay, point);
    overlay.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType, isPrimary: true, cancelable: true }));
  }
  delete overlay.setPointerCapture;
}
