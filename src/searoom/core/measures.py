"""Lengths as a tape shows them, in the reader's units. States and files stay in their game's own unit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from searoom.core.geometry import TOLERANCE
from searoom.core.language import number, tr
from searoom.core.reader import current_reader, reading_as

CENTIMETRES = {"in": 2.54, "cm": 1.0}
_TAPE_MARKS = {"in": 0.25, "cm": 0.1}


@contextmanager
def measuring_in(unit: str | None) -> Iterator[None]:
    """One unit for every game. None is each game's own."""
    with reading_as(replace(current_reader(), units=dict.fromkeys(CENTIMETRES, unit) if unit else {})):
        yield


def shown_unit(unit: str) -> str:
    """The unit in which a game's lengths are shown and typed."""
    return current_reader().units.get(unit, unit)


def shown(value: float, unit: str) -> float:
    return value * CENTIMETRES[unit] / CENTIMETRES[shown_unit(unit)]


def typed(value: float, unit: str) -> float:
    """A length that the reader gave, in the game's own unit."""
    return value * CENTIMETRES[shown_unit(unit)] / CENTIMETRES[unit]


def on_tape(value: float, unit: str, *limits: float, exact: bool = False) -> str:
    """The bare figure, to the nearest mark; with more digits if that would hide its side of a limit.

    A rule's own number is `exact`.
    """
    seen, mark = shown(value, unit), _TAPE_MARKS[shown_unit(unit)]
    # Whole eighths or tenths of an inch were typed so, and are no accident of conversion.
    as_given = shown_unit(unit) == unit or (
        shown_unit(unit) == "in" and abs(seen * 40 - round(seen * 40)) < 0.004
    )
    for step in (0.01, 0.001) if exact and as_given else (mark, 0.1, 0.01, 0.001):
        rounded = round(seen / step) * step
        if all(_side(rounded, shown(limit, unit)) == _side(seen, shown(limit, unit)) for limit in limits):
            break
    return number(rounded, 3)


def length(value: float, unit: str, *limits: float, exact: bool = False) -> str:
    """Such as 6.25″ or 12 cm. `limits` are the lengths that a rule compares it with."""
    figure = on_tape(value, unit, *limits, exact=exact)
    return tr("{figure}″", figure=figure) if shown_unit(unit) == "in" else tr("{figure} cm", figure=figure)


def unit_name(unit: str) -> str:
    """To follow a bare figure, or to head a column, where "in" cannot be misread."""
    return tr("in") if shown_unit(unit) == "in" else tr("cm")


def _side(value: float, limit: float) -> int:
    return 0 if abs(value - limit) <= TOLERANCE else 1 if value > limit else -1
