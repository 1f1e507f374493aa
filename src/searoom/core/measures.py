"""Lengths as a tape shows them, in the reader's units. States and files stay in their game's own unit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import ceil, floor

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


class Least(float):
    """The shortest length that a rule allows. Any other number of a rule's is taken to be the longest."""


def on_tape(value: float, unit: str, *limits: float, exact: bool = False) -> str:
    """The bare figure, to the nearest mark; with more digits if that would hide its side of a limit.

    A rule's own number is `exact`. It is rounded only to the side that the rule allows, so that a player who
    measures what is shown is within the rule.
    """
    if exact:
        return number(_limit(value, unit), 3)
    seen, told = shown(value, unit), [_limit(limit, unit) for limit in limits]
    for limit, figure in zip(limits, told, strict=True):
        if abs(value - limit) <= TOLERANCE or min(figure, shown(limit, unit)) <= seen <= max(
            figure, shown(limit, unit)
        ):
            return number(figure, 3)
    for step in (_TAPE_MARKS[shown_unit(unit)], 0.1, 0.01, 0.001):
        rounded = round(seen / step) * step
        if all(_side(rounded, limit) == _side(seen, limit) for limit in told):
            break
    return number(rounded, 3)


def _limit(value: float, unit: str) -> float:
    seen, slack = shown(value, unit), shown(TOLERANCE, unit)
    # Whole eighths or tenths of an inch were typed so, and are no accident of conversion.
    as_given = shown_unit(unit) == unit or (
        shown_unit(unit) == "in" and abs(seen * 40 - round(seen * 40)) < 0.004
    )
    step = (0.005 if abs(seen * 200 - round(seen * 200)) < 0.02 else 0.01) if as_given else 0.1
    step = min(step, 0.01) if seen < 1 else step  # Or two short limits would read alike.
    if seen < step:
        return seen
    steps = ceil((seen - slack) / step) if isinstance(value, Least) else floor((seen + slack) / step)
    return steps * step


def length(value: float, unit: str, *limits: float, exact: bool = False) -> str:
    """Such as 6.25″ or 12 cm. `limits` are the lengths that a rule compares it with."""
    figure = on_tape(value, unit, *limits, exact=exact)
    return tr("{figure}″", figure=figure) if shown_unit(unit) == "in" else tr("{figure} cm", figure=figure)


def unit_name(unit: str) -> str:
    """To follow a bare figure, or to head a column, where "in" cannot be misread."""
    return tr("in") if shown_unit(unit) == "in" else tr("cm")


def _side(value: float, limit: float) -> int:
    return 0 if abs(value - limit) < 1e-6 else 1 if value > limit else -1
