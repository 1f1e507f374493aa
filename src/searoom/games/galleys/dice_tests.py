"""The two tests that a ship takes on one die: discipline (G3.2) and cohesion (G5.2)."""

from fractions import Fraction
from typing import NamedTuple

from searoom.core.dice import PIPS
from searoom.games.galleys.sums import Sum
from searoom.games.galleys.types import Grade

PASS_MARKS: dict[Grade, int] = {"A": 3, "B": 4, "C": 5}


class Discipline(NamedTuple):
    """A discipline test that is about to be taken."""

    grade: Grade
    modifiers: Sum

    @property
    def needs(self) -> int:
        """The lowest face that passes, which may be more than 6. A 1 always fails (G3.5)."""
        return max(2, PASS_MARKS[self.grade] - self.modifiers.total)

    def passes(self, die: int) -> bool:
        return die >= self.needs

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(map(self.passes, PIPS.worth)), PIPS.sides)


class Cohesion(NamedTuple):
    critical: Sum
    die: int
    passed: bool
    loss: int
