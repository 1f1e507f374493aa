"""A reader who presses, types and drags at random, and the widgets that the notebooks show."""

import json
import re
from functools import partial
from html import unescape
from random import Random

from searoom.book.notebooks import RULEBOOK

_CONTROL = re.compile(r"<(button|input|select|textarea|form)([^<>]*? data-act=[^<>]*)>")
_TYPED = [
    "",
    "0",
    "1",
    "3",
    "7,5",
    "12",
    "30°",
    "-4",
    "45",
    "200",
    "1e9",
    "nan",
    "x",
    "<b>&",
    "3 5 6",
    "é😀" * 40,
]
# They start work in the background, which has tests of its own.
_LEFT_ALONE = ("playtest", "balance")
_MOST_PRINT_PACKS = 2
"""Each takes a second, and its button is the main one of its page."""


def cells(page):
    """Each line of a notebook that shows a widget, with a function that makes its panel."""
    notebook = json.loads((RULEBOOK / f"{page}.ipynb").read_text(encoding="utf-8"))
    setup, *lines = ("".join(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code")
    names = {}
    exec(setup, names)

    def panel(line):
        made = eval(line, names)
        return getattr(made, "panel", made)

    return {line: partial(panel, line) for line in lines}


def moves(reader, seed):
    """An endless run of messages, each of which a browser could send to what the reader now shows."""
    chance, printed = Random(seed), 0
    while True:
        panel = reader.panel
        picture = panel.picture(panel.model) if hasattr(panel, "picture") else None
        if picture and picture.handles and chance.random() < 0.5:
            yield from _gestures(picture, chance)
        elif control := _control(reader.html, chance):
            printing = control["control"] in reader.controls("print_pack")
            printed += printing
            if printing and printed > _MOST_PRINT_PACKS:
                control = {"kind": "tick"}
            yield control
        else:
            yield {"kind": "tick"}


def _gestures(picture, chance):
    handle, frame = chance.choice(picture.handles), picture.scene.frame or picture.scene.table.box
    spread = frame.width * chance.choice([0.03, 0.1, 0.3])
    to = [chance.gauss(part, spread) for part in handle.at]
    kind = chance.choice(
        ["drop", "drop", "drop", "nudge", "tap", "sea"] if handle.on_drag else ["tap", "sea"]
    )
    if kind == "drop":
        yield {"kind": "preview", "handle": handle.id, "to": to}
        yield {"kind": "drop", "handle": handle.id, "to": to}
    elif kind == "nudge":
        yield {"kind": "nudge", "handle": handle.id, "by": [chance.randint(-2, 2) for _ in range(3)]}
    elif kind == "tap":
        yield {"kind": "tap", "handle": handle.id, "shift": chance.random() < 0.3}
    elif picture.sea == "pan" or chance.random() < 0.5:
        yield {"kind": "tap", "handle": "", "to": to}
    else:
        path = [[chance.gauss(part, spread) for part in to] for _ in range(chance.randint(1, 6))]
        yield {"kind": "drop", "handle": "", "to": to, "path": [*path, to]}


def _control(html, chance):
    usable = [c for c in _CONTROL.finditer(html) if not re.search(r' disabled|type="file"', c[2])]
    if not usable:
        return None
    control = chance.choices(usable, [10 if "primary" in c[2] else 1 for c in usable])[0]
    given = {key: unescape(text) for key, text in re.findall(r'([\w-]+)="([^"]*)"', control[2])}
    inside = html[control.end() :].partition(f"</{control[1]}>")[0]
    if control[1] == "button":
        value = None
    elif control[1] == "form":
        value = {unescape(name): chance.choice(_TYPED) for name in re.findall(r' name="([^"]*)"', inside)}
        for name, options in re.findall(
            r'<select[^>]* name="([^"]*)"(.*?)</select>', inside, flags=re.DOTALL
        ):
            value[unescape(name)] = chance.choice(_options(options))
    else:
        typed = _options(inside) if control[1] == "select" else _TYPED
        typed = {"checkbox": [False, True], "range": [given.get("min"), given.get("max")]}.get(
            given.get("type"), typed
        )
        value = chance.choice(typed)
    message = {"kind": "act", "control": given["data-control"], "value": value}
    return None if given["data-act"].startswith(_LEFT_ALONE) else message


def _options(markup):
    return [unescape(value) for value in re.findall(r'<option value="([^"]*)"', markup)]
