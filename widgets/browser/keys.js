// A keyboard path for every drag. Nudges are sent as steps, so that those made while a message is in flight add up.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const TURNS = { q: -1, e: 1, "[": -1, "]": 1 };
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

// On a layout with no Latin letters, a key goes by its place.
function keyName({ key, code }) {
  if (key.length > 1) return key;
  const foreign = key.charCodeAt(0) > 0x24f;
  return (foreign && /^Key[A-Z]$/.test(code) ? code[3] : key).toLowerCase();
}

export function listenForKeys(board, shortcuts) {
  const { panel } = board;
  panel.root.addEventListener("keydown", (event) => {
    const command = event.ctrlKey || event.metaKey;
    // A tick box or a menu has no use for Ctrl+Z, and is often what was touched last.
    if (event.target.matches(command ? "input:not([type=checkbox]), textarea" : "input, select, textarea") || event.altKey) return;
    const key = keyName(event);
    const element = event.target.closest("[data-handle]");
    const handle = element?.dataset.handle ?? "";
    const name = command ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
    const onBoard = board.overlay.contains(event.target) && !command;
    const drags = element && JSON.parse(element.dataset.grip).drags;
    // Shift makes a step a fifth of its size.
    const nudge = (...by) => panel.send({ kind: "nudge", handle, by: by.map((part) => (event.shiftKey ? part / 5 : part)) });

    if (key === "Escape") board.pointer.cancel();
    if (shortcuts.includes(name)) panel.send({ kind: "key", key: name, handle });
    else if (!onBoard) return;
    else if (key in ZOOMS) board.zoom.by(ZOOMS[key]);
    else if (key in ARROWS && drags) nudge(...ARROWS[key], 0);
    else if (key in ARROWS) board.zoom.pan(-40 * ARROWS[key][0], 40 * ARROWS[key][1]);
    else if (key in TURNS && drags) nudge(0, 0, TURNS[key]);
    else if ((key === "Enter" || key === " ") && element) panel.send({ kind: "tap", handle, shift: event.shiftKey });
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
