"""Land, shoals and areas as a few measured points each, to lay out with a tape."""

from collections.abc import Iterator
from itertools import count, product
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from reportlab.platypus import CondPageBreak, Flowable, Table

from searoom.core import planar
from searoom.core.game import AnyGame, State
from searoom.core.geometry import Outline, Point
from searoom.core.language import listed, tr
from searoom.core.measures import length, unit_name
from searoom.core.physical import land_name
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land
from searoom.printing.printouts import printouts_of
from searoom.printing.tape import taped
from searoom.printing.typeset import heading, shortened, words

_MOST_POINTS = 120
"""On one map, unless there are so many outlines that each needs a few."""
_ACROSS = 5


class Shoreline(NamedTuple):
    """Its points stray from the true line by at most `error`."""

    letter: str
    name: str
    note: str
    inside: Point
    points: Outline
    error: float

    @property
    def title(self) -> str:
        return f"{self.name} ({self.letter})"

    @property
    def named_points(self) -> list[tuple[str, Point]]:
        return [(f"{self.letter}{n}", point) for n, point in enumerate(self.points, 1)]


def shorelines(game: AnyGame, state: State) -> list[Shoreline]:
    """Only what lies on the table is measured, so land that an edge cuts in two has two."""
    extras = scenario_parts(state)
    named = [
        (land.name or tr("{name}", name=land_name(state.terrain, i)), _note(game, state, land), land.outline)
        for i, land in enumerate(state.terrain)
    ]
    for area in extras.areas if extras else ():
        named.append((area.name, tr("An area. It blocks nothing."), area.outline))
    parts = [
        (shortened(name, 40), note, part)
        for name, note, outline in named
        for part in _on_the_table(outline, state)
    ]
    total = sum(len(part) for _, _, part in parts)
    return [
        Shoreline(
            letter,
            name,
            note,
            planar.polygon(part).inner_point,
            *_fewer(part, max(8, _MOST_POINTS * len(part) // total), max(state.table) / 500),
        )
        for letter, (name, note, part) in zip(_letters(), parts, strict=False)
    ]


def measured(lines: list[Shoreline], unit: str, width: float) -> list[Flowable]:
    advice = tr(
        "Each point has two lengths ({unit}): from the west edge, then from the south edge. "
        "Mark the points, and join them in order.",
        unit=unit_name(unit),
    )
    parts: list[Flowable] = [words((advice, "italic"), before=3)]
    style = [(f"{side}PADDING", (0, 0), (-1, -1), 1) for side in ("LEFT", "TOP", "BOTTOM")]
    for line in lines:
        cells: list[object] = [
            words((f"{name}  ", "bold"), tr("{x}, {y}", x=taped(x, unit), y=taped(y, unit)), size=9)
            for name, (x, y) in line.named_points
        ]
        rows = [(cells[i : i + _ACROSS] + [""] * _ACROSS)[:_ACROSS] for i in range(0, len(cells), _ACROSS)]
        rough = tr("These points follow it to within {length}.", length=length(line.error, unit, 0))
        parts += [
            CondPageBreak(55),
            heading(line.title, 11, lead=False),
            words((f"{line.note} {rough if line.error else ''}", "italic"), size=9),
            Table(rows, [width / _ACROSS] * _ACROSS, style=style),
        ]
    return parts


def _note(game: AnyGame, state: State, land: Land) -> str:
    extras, own = scenario_parts(state), printouts_of(game)
    if land.kind != "shoal" or extras is None:
        return ""
    if types := [own.type_name(type) if own else type for type in extras.clears(land)]:
        return tr("A shoal. It is land to every type of ship except: {types}.", types=listed(types))
    return tr("A shoal. It is land to every ship.")


def _on_the_table(outline: Outline, state: State) -> list[Outline]:
    if state.table.box.holds(outline):
        return [outline] if planar.polygon(outline) else []
    return (planar.polygon(outline) & planar.rectangle(state.table.box)).outlines()


def _fewer(outline: Outline, most: int, error: float) -> tuple[Outline, float]:
    if len(outline) <= most:
        return outline, 0
    whole = planar.polygon(outline)
    for _ in range(40):
        points = max(
            whole.simplified(error).outlines(), key=len, default=outline[:: ceil(len(outline) / most)]
        )
        if len(points) <= most:
            break
        error *= 1.3
    return points, error


def _letters() -> Iterator[str]:
    plain = [letter for letter in ascii_uppercase if letter not in "IO"]  # Those would read as figures.
    return ("".join(letters) for size in count(1) for letters in product(plain, repeat=size))
