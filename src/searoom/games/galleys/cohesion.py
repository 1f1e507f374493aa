"""Hits, and the cohesion test that turns them into losses (G5)."""

from typing import NamedTuple

from searoom.core.dice import PIPS, Dice, Tally
from searoom.core.language import template, tr
from searoom.core.later import Later, Words
from searoom.games.galleys.dice_tests import Cohesion
from searoom.games.galleys.events import CohesionTested
from searoom.games.galleys.state import Ship
from searoom.games.galleys.sums import Sum, Term

HITS = Tally((0, 0, 0, 0, 1, 2), per=2)
"""A 6 is a hit and a 5 is half of one (G5.1)."""
ALWAYS_FAILS = 6


class Condition(NamedTuple):
    """All that a cohesion test asks of a ship."""

    vbu: int
    disordered: bool = False
    leader: bool = False

    @classmethod
    def of(cls, ship: Ship) -> "Condition":
        return cls(ship.vbu, ship.disordered, ship.flagship)

    def after(self, loss: int) -> "Condition":
        """Pass or fail, a test leaves it disordered."""
        return Condition(max(0, self.vbu - loss), True, self.leader)


def critical_number(ship: Condition, hits: int) -> Sum:
    """G5.2."""
    return Sum.of(
        Term("vbu", ship.vbu, "G5.2"),
        Term("hits", -hits, "G5.2"),
        Term("disordered", -ship.disordered, "G5.2"),
        Term("leader_aboard", int(ship.leader), "G5.2"),
    ).at_least_one("G5.2")


def cohesion(ship: Condition, hits: int, die: int) -> Cohesion:
    """The test that follows one hit or more (G5.3, G5.4)."""
    critical = critical_number(ship, hits)
    over = die - critical.total
    if over <= 0 and die != ALWAYS_FAILS:
        return Cohesion(critical, die, True, int(ship.disordered))
    return Cohesion(critical, die, False, max(1, over))


def take_test(
    id: str, name: Words, ship: Condition, hits: int, dice: Dice, *, failure_sinks: bool = False
) -> CohesionTested:
    roll = dice.roll(1, PIPS, Later(tr, template("the cohesion test of {ship}"), ship=name))
    test = cohesion(ship, hits, roll.total)
    rule, outright = "G5.4" if test.passed else "G5.3", failure_sinks and not test.passed
    return CohesionTested(rule, id, hits, test, ship.vbu, ship.after(test.loss).vbu, (roll,), outright)
