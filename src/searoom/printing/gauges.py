"""Measuring sticks and fans, and pictures of ships, for any game's kit."""

from collections.abc import Mapping
from math import floor

from reportlab.lib.units import mm

from searoom.core.events import number
from searoom.core.game import Game, O, S
from searoom.core.geometry import towards
from searoom.core.scene import Label
from searoom.printing.cutouts import Piece, card
from searoom.printing.pen import PALE, Pen, rectangle

_STICK = 19 * mm


def stick(length: float, unit: float, title: str, marks: Mapping[float, str], shaded: float = 0) -> Piece:
    """A ruler of `length` units, each `unit` points long, shaded from 0 to `shaded`."""
    end = length * unit

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, 0, shaded * unit, _STICK), PALE, None)
        for half in range(1, floor(2 * length) + 1):
            x = half * unit / 2
            pen.line((x, _STICK), (x, _STICK - (4 if half % 2 else 8)))
            if half % 2 == 0 and x < end - 5:
                pen.write(x, _STICK - 17, number(half / 2), 8, align="center")
        pen.write(5, 21, title, 11, "bold", room=min(marks, default=length) * unit - 10)
        before = 0.0
        for at, words in sorted(marks.items()):
            pen.line((at * unit, 0), (at * unit, _STICK - 20), width=1.6)
            pen.write(at * unit - 5, 6, words, 9, "italic", "right", room=(at - before) * unit - 10)
            before = at

    return card(end, _STICK, paint)


def ray(pen: Pen, heading: float, start: float, end: float, width: float = 0.5, dash: float = 0) -> None:
    """A line pointing away from the origin."""
    pen.line(towards((0, 0), heading, start), towards((0, 0), heading, end), width=width, dash=dash)


def ship_picture(pen: Pen, game: Game[S, O], state: S, ship: str, unit: float) -> None:
    """A ship as the board draws it, in greys and without its lettering."""
    pen.paint((s for s in game.ship_shapes(state, ship) if not isinstance(s, Label)), unit, 0.6, grey=True)
