"""Leaders and discipline: the roll between the two sides, rallying, and further moves (G2.1, G3)."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import dist
from typing import NamedTuple

from searoom.core.contact import within
from searoom.core.dice import PIPS, Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.core.scenario.parts import LOST
from searoom.games.galleys.bases import base
from searoom.games.galleys.lists import COMMANDS
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sums import Sum, Term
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


def leader_lost(state: State, fleet: int) -> bool:
    flagship = state.flagship(fleet)
    return flagship is not None and flagship.status in LOST


def leader_bonus(state: State, fleet: int) -> int:
    """G3.5."""
    return 0 if leader_lost(state, fleet) else state.fleets[fleet].leader


def command_radius(state: State, fleet: int) -> int:
    return COMMANDS[state.fleets[fleet].structure].radius


def in_command(state: State, ship: Ship) -> bool:
    """Measured between the nearest points of the bases (G1.7). A position may leave the flagship out."""
    flagship = state.flagship(ship.fleet)
    if flagship is None or not flagship.in_play:
        return flagship is None or flagship.status == "afloat"
    rules, radius = state.rules, command_radius(state, ship.fleet)
    if dist(flagship.place.at, ship.place.at) <= radius:
        return True
    return within(base(rules, flagship.place), base(rules, ship.place), radius)


def discipline(state: State, ids: Sequence[str], move: int = 0) -> Discipline:
    """The test of a ship or a column: to rally, or else for its second or later `move` (G3.2, G3.4)."""
    ships = [state.ship(id) for id in ids]
    terms = (
        Term("flagship", int(any(ship.flagship for ship in ships)), "G3.2"),
        Term("out_of_command", -(not any(in_command(state, ship) for ship in ships)), "G3.2"),
        Term("later_move", -max(0, move - 2), "G3.4"),
    )
    return Discipline(max(state.grade(ship) for ship in ships), Sum(tuple(t for t in terms if t.value)))


def rally(state: State, id: str, dice: Dice) -> Result[State]:
    """G3.3."""
    test, roll = (
        discipline(state, [id]),
        dice.roll(1, PIPS, Later(tr, template("the test to rally {ship}"), ship=Later(ship_name, state, id))),
    )
    passed = test.passes(roll.total)
    event = Event("G3.3", "rally", {"ship": id, "test": test, "passed": passed}, (roll,))
    return Result(state.with_ships(replace(state.ship(id), disordered=False)) if passed else state, (event,))


def push_on(state: State, ids: Sequence[str], move: int, dice: Dice) -> tuple[bool, Event]:
    """The test before a further move, and whether it was passed (G3.4)."""
    test, roll = (
        discipline(state, ids, move),
        dice.roll(
            1, PIPS, Later(tr, template("the further move of {ship}"), ship=Later(ship_name, state, ids[0]))
        ),
    )
    passed = test.passes(roll.total)
    facts = {"ship": ids[0], "test": test, "passed": passed, "move": move}
    return passed, Event("G3.4", "further_move", facts, (roll,))


_ROLLS = {
    "defender": template("the roll by {fleet} to see who defends"),
    "initiative": template("the roll by {fleet} for the initiative"),
}


def roll_off(state: State, dice: Dice, rule: str, kind: str) -> tuple[int, list[Event]]:
    """2d6 plus the leader's bonus for each fleet, again on a tie. The last event is of the given kind."""
    bonuses = [leader_bonus(state, fleet) for fleet in range(len(state.fleets))]
    events: list[Event] = []
    while True:
        rolls = tuple(dice.roll(2, PIPS, Later(tr, _ROLLS[kind], fleet=fleet.name)) for fleet in state.fleets)
        totals = [roll.total + bonus for roll, bonus in zip(rolls, bonuses, strict=True)]
        winner = totals.index(max(totals))
        facts = {"fleet": winner, "bonuses": tuple(bonuses), "totals": tuple(totals), "turn": state.turn}
        if totals.count(max(totals)) == 1:
            return winner, [*events, Event(rule, kind, facts, rolls)]
        events.append(Event(rule, "tie", facts, rolls))
