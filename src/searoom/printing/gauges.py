"""Measuring sticks and fans, and pictures of ships, for any game's kit."""

from collections.abc import Mapping
from math import floor

from reportlab.lib.units import cm, inch, mm

from searoom.core.game import Game, O, S
from searoom.core.geometry import towards
from searoom.core.measures import shown, shown_unit
from searoom.core.scene import Label
from searoom.printing.cutouts import Piece, card
from searoom.printing.pen import PALE, Pen, rectangle

_STICK = 19 * mm


def true_size(length: float, unit: str) -> float:
    """A length of the table, in points."""
    return length * (inch if unit == "in" else cm)


def stick(length: float, unit: str, title: str, marks: Mapping[float, str], shaded: float = 0) -> Piece:
    """A ruler, shaded from 0 to `shaded`. Lengths are in the game's `unit`, and its ticks in the reader's."""
    scale, end = true_size(1, unit), true_size(length, unit)

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, 0, shaded * scale, _STICK), PALE, None)
        for half in range(1, floor(2 * shown(length, unit) + 1e-6) + 1):
            x = true_size(half / 2, shown_unit(unit))
            pen.line((x, _STICK), (x, _STICK - (4 if half % 2 else 8)))
            if half % 2 == 0 and x < end - 5:
                pen.write(x, _STICK - 17, str(half // 2), 8, align="center")
        pen.write(5, 21, title, 11, "bold", room=min(marks, default=length) * scale - 10)
        before = 0.0
        for at, words in sorted(marks.items()):
            pen.line((at * scale, 0), (at * scale, _STICK - 20), width=1.6)
            pen.write(at * scale - 5, 6, words, 9, "italic", "right", room=(at - before) * scale - 10)
            before = at

    return card(end, _STICK, paint)


def ray(pen: Pen, heading: float, start: float, end: float, width: float = 0.5, dash: float = 0) -> None:
    """A line pointing away from the origin."""
    pen.line(towards((0, 0), heading, start), towards((0, 0), heading, end), width=width, dash=dash)


def ship_picture(pen: Pen, game: Game[S, O], state: S, ship: str, unit: float) -> None:
    """A ship as the board draws it, in greys and without its lettering."""
    pen.paint((s for s in game.ship_shapes(state, ship) if not isinstance(s, Label)), unit, 0.6, grey=True)
