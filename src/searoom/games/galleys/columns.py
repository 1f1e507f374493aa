"""Which ships make a column (G6.10, G6.11)."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from searoom.core.events import Fault
from searoom.core.geometry import TOLERANCE, swing
from searoom.games.galleys.bases import bow, ships_near, stern
from searoom.games.galleys.faults import (
    ColumnDisordered,
    ColumnEnemy,
    ColumnGap,
    ColumnHeading,
    ColumnStationary,
    ColumnTwice,
)
from searoom.games.galleys.state import Ship, State

COLUMN_GAP = 3
COLUMN_ANGLE = 15


def column_gap(state: State, ahead: Ship, behind: Ship) -> float:
    """From the middle of one ship's rear to the middle of the next one's front."""
    return dist(stern(state.rules, ahead.place), bow(state.rules, behind.place))


def column_faults(state: State, ids: Sequence[str]) -> list[Fault]:
    """Every reason why these ships, front ship first, are not a column."""
    ships = [state.ship(id) for id in ids]
    front, faults = ships[0], list[Fault]()
    for i, ship in enumerate(ships):
        if ship.id in ids[:i]:
            return [ColumnTwice(ship.id)]
        if ship.fleet != front.fleet:
            faults.append(ColumnEnemy(ship.id, front.id))
        if ship.disordered:
            faults.append(ColumnDisordered(ship.id))
        if state.stationary(ship.id):
            faults.append(ColumnStationary(ship.id))
        if (angle := abs(swing(front.place.heading, ship.place.heading))) > COLUMN_ANGLE + TOLERANCE:
            faults.append(ColumnHeading(ship.id, front.id, angle, COLUMN_ANGLE))
    for ahead, ship in pairwise(ships):
        if (gap := column_gap(state, ahead, ship)) > COLUMN_GAP + TOLERANCE:
            faults.append(ColumnGap(ship.id, ahead.id, gap, COLUMN_GAP))
    return faults


def followers(state: State, front: Ship) -> tuple[str, ...]:
    """The longest column that could follow it now, of ships that have not yet acted."""
    rules, column, last = state.rules, [front.id], front
    while True:
        behind = [
            ship
            for ship in ships_near(state, stern(rules, last.place), COLUMN_GAP + rules.base_depth / 2)
            if ship.id not in column
            and ship.id not in state.activated
            and column_gap(state, last, ship) <= COLUMN_GAP + TOLERANCE
            and not column_faults(state, [*column, ship.id])
        ]
        if not behind:
            return tuple(column[1:])
        last = behind[0]
        column.append(last.id)
