"""Leaders and discipline: the roll between the two sides, rallying, and further moves (G2.1, G3)."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from searoom.core.contact import within
from searoom.core.dice import PIPS, Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.core.scenario.parts import LOST
from searoom.games.galleys.bases import base
from searoom.games.galleys.dice_tests import Discipline
from searoom.games.galleys.events import DefenderChosen, FurtherMoveTested, InitiativeWon, RallyTested, Tie
from searoom.games.galleys.lists import COMMANDS
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sums import Sum, Term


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
    purpose = Later(tr, template("the test to rally {ship}"), ship=Later(ship_name, state, id))
    test, roll = discipline(state, [id]), dice.roll(1, PIPS, purpose)
    passed = test.passes(roll.total)
    event = RallyTested(id, test, passed, (roll,))
    return Result(state.with_ships(replace(state.ship(id), disordered=False)) if passed else state, (event,))


def push_on(state: State, ids: Sequence[str], move: int, dice: Dice) -> FurtherMoveTested:
    """The test before a further move (G3.4)."""
    purpose = Later(tr, template("the further move of {ship}"), ship=Later(ship_name, state, ids[0]))
    test, roll = discipline(state, ids, move), dice.roll(1, PIPS, purpose)
    return FurtherMoveTested(ids[0], test, test.passes(roll.total), move, (roll,))


_PURPOSES = {
    DefenderChosen: template("the roll by {fleet} to see who defends"),
    InitiativeWon: template("the roll by {fleet} for the initiative"),
}


def roll_off(state: State, dice: Dice, won: type[DefenderChosen | InitiativeWon]) -> tuple[int, list[Event]]:
    """2d6 plus the leader's bonus for each fleet, again on a tie. Gives the winner, and every roll."""
    bonuses = tuple(leader_bonus(state, fleet) for fleet in range(len(state.fleets)))
    events: list[Event] = []
    while True:
        rolls = tuple(dice.roll(2, PIPS, Later(tr, _PURPOSES[won], fleet=f.name)) for f in state.fleets)
        totals = tuple(roll.total + bonus for roll, bonus in zip(rolls, bonuses, strict=True))
        winner = totals.index(max(totals))
        if totals.count(max(totals)) == 1:
            return winner, [*events, won(winner, bonuses, totals, state.turn, rolls)]
        events.append(Tie(winner, bonuses, totals, state.turn, rolls, won.rule))
