"""A paper score sheet: turns to cross off, and a column for each fleet."""

from collections.abc import Sequence
from math import ceil

from reportlab.lib.units import mm

from searoom.core.language import tr
from searoom.files.scenario import Scenario
from searoom.printing.cutouts import Section, card
from searoom.printing.pen import GREY, PALE, Pen
from searoom.printing.reference import Brief
from searoom.printing.rulings import Rulings
from searoom.printing.typeset import set_in, shortened

_WIDTH, _HEIGHT, _EDGE = 255 * mm, 168 * mm, 14
_LABELS, _NOTES = 190, 62

Row = tuple[str, Sequence[str]]
"""What it counts, and what is already known of each fleet."""


def score_sheet(
    turns: int, fleets: Sequence[str], rows: Sequence[Row], notes: Sequence[Brief], edition: Scenario | None
) -> Section:
    inside, lines = _WIDTH - 2 * _EDGE, ceil(turns / 34)
    box = min(28, (inside - 60) / ceil(turns / lines))
    top = _HEIGHT - 2 * _EDGE - lines * box
    table = [(tr("Fleet"), [shortened(name, 40) for name in fleets]), *rows]
    high, wide = (top - _NOTES - _EDGE - 8) / len(table), (inside - _LABELS) / len(fleets)

    def paint(pen: Pen) -> None:
        pen.write(_EDGE, _HEIGHT - _EDGE - box / 2 - 4, tr("Turns"), 12, "bold", room=54)
        for turn in range(turns):
            line, place = divmod(turn, ceil(turns / lines))
            x, y = _EDGE + 60 + place * box, _HEIGHT - _EDGE - (line + 1) * box
            pen.box(x, y, box, box)
            pen.write(x + box / 2, y + box / 2 - 3.5, str(turn + 1), 10, align="center", colour=GREY)
        for i, (label, known) in enumerate(table):
            y = top - (i + 1) * high
            pen.box(_EDGE, y, _LABELS, high, PALE)
            pen.write(_EDGE + 6, y + high / 2 - 4, label, 11, "bold", room=_LABELS - 12)
            for j, text in enumerate([*known, *[""] * len(fleets)][: len(fleets)]):
                x = _EDGE + _LABELS + j * wide
                pen.box(x, y, wide, high)
                pen.write(x + wide / 2, y + high / 2 - 4, text, 12, "bold", "center", room=wide - 8)
        rulings = Rulings(edition)
        set_in(pen, [note.set(rulings, 10) for note in notes], _EDGE, _EDGE - 4, inside, _NOTES + 4)

    advice = tr("Cross off each turn as it ends. Print one sheet for each game.")
    return Section(tr("Score sheet"), advice, [card(_WIDTH, _HEIGHT, paint)])
