"""Dice that play a rule, replay it, or give its exact odds.

A rule asks for dice and never learns which kind it was handed, so play and odds cannot drift apart.
"""

from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from functools import cache, cached_property
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from searoom.core.language import tr
from searoom.core.later import Words
from searoom.core.refusal import Refusal

T = TypeVar("T", bound=Hashable)

MOST_BRANCHES = 100_000


class Tally(NamedTuple):
    """How faces add up: each face's worth, from 1 upward, summed and then divided by `per`, rounding down."""

    worth: tuple[int, ...]
    per: int = 1

    @property
    def sides(self) -> int:
        return len(self.worth)

    def total(self, faces: Iterable[int]) -> int:
        return sum(self.worth[face - 1] for face in faces) // self.per


PIPS = Tally((1, 2, 3, 4, 5, 6))


def lot(among: int) -> Tally:
    """A lot is one die with a face for each entrant."""
    return Tally(tuple(range(1, among + 1)))


class Roll(NamedTuple):
    """Dice as they fell. `str(purpose)` reads after "dice for", as in "the ram by Concordia"."""

    faces: tuple[int, ...]
    tally: Tally
    purpose: Words

    @property
    def total(self) -> int:
        return self.tally.total(self.faces)


class Dice(Protocol):
    def roll(self, count: int, tally: Tally, purpose: Words) -> Roll: ...


class DiceError(Refusal):
    """The listed dice do not fit the rule. The message is for players."""


class NeedRoll(DiceError):
    """The list ran out; this is the roll that the rule wants next."""

    def __init__(self, count: int, tally: Tally, purpose: Words, used: int, listed: int) -> None:
        super().__init__(count, tally, purpose, used, listed)
        self.count, self.tally, self.purpose, self.used, self.listed = count, tally, purpose, used, listed

    def __str__(self) -> str:
        return tr(
            "Too few dice: the rule takes {taken} so far ({count} for {purpose}), and the list has {listed}.",
            taken=self.used + self.count,
            count=self.count,
            purpose=str(self.purpose),
            listed=self.listed,
        )


class Seeded:
    """Random dice that remember every face, for the record of a game."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._seed = seed
        self.faces: list[int] = []

    @cached_property
    def _random(self) -> Callable[[], float]:
        """Seeding costs more than most orders do, and few of them roll."""
        return Random(self._seed).random

    def roll(self, count: int, tally: Tally, purpose: Words) -> Roll:
        # random() alone is promised to give the same numbers in every version of Python.
        faces = tuple([int(self._random() * tally.sides) + 1 for _ in range(count)])
        self.faces += faces
        return Roll(faces, tally, purpose)


class Listed:
    """Dice from a record, or from a real table."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = tuple(faces)
        self.used = 0

    def roll(self, count: int, tally: Tally, purpose: Words) -> Roll:
        faces = self.faces[self.used : self.used + count]
        for face in faces:
            if not 1 <= face <= tally.sides:
                raise DiceError(
                    tr(
                        "A die for {purpose} shows 1 to {sides}, not {face}.",
                        purpose=str(purpose),
                        sides=tally.sides,
                        face=face,
                    )
                )
        if len(faces) < count:
            raise NeedRoll(count, tally, purpose, self.used, len(self.faces))
        self.used += count
        return Roll(faces, tally, purpose)

    def finish(self) -> None:
        """Complain of dice that the rule never asked for."""
        if self.used < len(self.faces):
            raise DiceError(
                tr(
                    "Too many dice: the rule takes {taken}, and the list has {listed}.",
                    taken=self.used,
                    listed=len(self.faces),
                )
            )


class Total(NamedTuple):
    """One possible total of a roll, how many ways give it, and one of those ways."""

    total: int
    ways: int
    faces: tuple[int, ...]


@cache
def totals(count: int, tally: Tally) -> tuple[Total, ...]:
    """Every total of `count` dice, lowest first. The ways add up to `tally.sides ** count`."""
    sums: dict[int, tuple[int, tuple[int, ...]]] = {0: (1, ())}
    for _ in range(count):
        grown: dict[int, tuple[int, tuple[int, ...]]] = {}
        for so_far, (ways, faces) in sums.items():
            for face, worth in enumerate(tally.worth, 1):
                known = grown.get(so_far + worth)
                grown[so_far + worth] = (known[0] + ways, known[1]) if known else (ways, (*faces, face))
        sums = grown
    merged: dict[int, Total] = {}
    for so_far, (ways, faces) in sorted(sums.items()):
        total = so_far // tally.per
        merged[total] = Total(total, ways + (merged[total].ways if total in merged else 0), faces)
    return tuple(merged.values())


def odds(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The exact chance of each result of a rule, which may depend on its rolls' totals but not their faces.

    The cost is exponential in successive rolls: ask about one salvo or strike, cache, and combine.
    """
    weights: dict[tuple[T, int], int] = {}
    branches: list[tuple[tuple[int, ...], int, int]] = [((), 1, 1)]
    for _ in range(MOST_BRANCHES):
        if not branches:
            break
        faces, ways, out_of = branches.pop()
        try:
            key = rule(Listed(faces)), out_of
        except NeedRoll as need:
            if len(faces) > 1000:
                raise DiceError(
                    tr("This step can go on rolling for ever, so it has no table of odds.")
                ) from None
            out_of *= need.tally.sides**need.count
            branches += [(faces + t.faces, ways * t.ways, out_of) for t in totals(need.count, need.tally)]
        else:
            weights[key] = weights.get(key, 0) + ways
    else:
        raise DiceError(
            tr("This step rolls too many times in a row for exact odds: ask about one roll of it.")
        )
    chances: dict[T, Fraction] = {}
    for (result, out_of), ways in weights.items():
        chances[result] = chances.get(result, 0) + Fraction(ways, out_of)
    return chances
