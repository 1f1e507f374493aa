"""Galleys in line abreast, advancing together. The rules have no such order: each activates alone (G3.1)."""

from searoom.core.dice import Listed, NeedRoll
from searoom.core.geometry import swing
from searoom.games.galleys import judge, moves, referee
from searoom.games.galleys.columns import COLUMN_ANGLE
from searoom.games.galleys.orders import Hold, Move
from searoom.games.galleys.state import Ship, State

_WIDEST_GAP = 4
"""In widths of a base, from centre to centre. A ship or two may be missing from a line."""


def line_of(state: State, id: str) -> list[Ship]:
    """This ship, and then those abreast of it that are in good order and have yet to act."""
    here, rules = state.ship(id).place, state.rules
    abreast = {
        ship.id: here.local(ship.place.at)[0]
        for ship in judge.ready(state)
        if not (ship.disordered or state.stationary(ship.id) or judge.activation_of(state, ship.id))
        and abs(swing(here.heading, ship.place.heading)) <= COLUMN_ANGLE
        and abs(here.local(ship.place.at)[1]) < rules.base_depth
    }
    if id not in abreast:
        return []
    line = [id]
    for other in sorted(abreast.keys() - {id}, key=lambda other: (abs(abreast[other]), other)):
        if any(abs(abreast[other] - abreast[each]) <= _WIDEST_GAP * rules.base_width for each in line):
            line.append(other)
    return [state.ship(each) for each in line]


def advance(state: State, id: str, distance: float) -> list[Move | Hold]:
    """One move each, and no more. A ship that would meet anything, or roll a die, awaits its own order."""
    steps: list[Move | Hold] = []
    for ship in line_of(state, id):
        move = Move(ship.id, distance)
        if judge.faults(state, move) or moves.plan(state, move).stop:
            continue
        try:
            state = referee.apply(state, move, Listed()).state
        except NeedRoll:
            continue
        steps.append(move)
    return [*steps, Hold(steps[-1].ship)] if steps and judge.activation_of(state, steps[-1].ship) else steps
