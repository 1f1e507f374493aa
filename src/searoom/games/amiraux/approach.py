"""Coming alongside to board (A7.1, A7.2, A7.8, A7.9)."""

from typing import NamedTuple

from searoom.core.contact import gap
from searoom.core.events import Fault
from searoom.core.geometry import TOLERANCE, Point, Pose, swing
from searoom.core.measures import Least
from searoom.games.amiraux.faults import (
    BerthTaken,
    BoardAlly,
    BoardFar,
    BoardShort,
    BoardSteep,
    SideTaken,
    Truce,
)
from searoom.games.amiraux.ships import Side
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Waters

GRAPPLE_REACH = 0.5
MOST_ANGLE = 30
LEAST_SHARED = Least(1)


class Approach(NamedTuple):
    """The measurements of a boarding run, whether or not they allow it."""

    target: str
    run_end: Pose
    gap: float
    angle: float
    """Between the keels, either way round: 0 to 90."""
    side: Side
    """The target's."""
    berth: Pose
    shared: float
    """The length for which the straight sides would lie together; negative if they would miss."""
    seam: tuple[Point, Point]
    faults: tuple[Fault, ...]


def approach(waters: Waters, target: Ship, run_end: Pose) -> Approach:
    state, ship, mine = waters.state, waters.ship, waters.kind
    theirs, keel = state.kind(target), target.place
    apart = gap(state.hull(ship, run_end), state.hull(target))
    off = abs(swing(keel.heading, run_end.heading))
    way = 1 if off <= 90 else -1
    side = side_of(target, run_end.at)
    out = 1 if side == "starboard" else -1
    centre = keel.local(run_end.point(0, mine.length / 2))[1] - way * mine.length / 2
    heading = keel.heading if way > 0 else (keel.heading + 180) % 360
    berth = Pose(*keel.point(out * (mine.beam + theirs.beam) / 2, centre), heading)
    ends = centre - way * mine.length / 2, centre + way * mine.shoulder
    low, high = max(min(ends), -theirs.length / 2), min(max(ends), theirs.shoulder)
    seam = keel.point(out * theirs.beam / 2, low), keel.point(out * theirs.beam / 2, high)
    found = Approach(target.id, run_end, apart, min(off, 180 - off), side, berth, high - low, seam, ())
    return found._replace(faults=tuple(_faults(waters, target, found)))


def side_of(ship: Ship, point: Point) -> Side:
    return "starboard" if ship.place.local(point)[0] >= 0 else "port"


def boarders(state: State, ship: Ship, side: Side) -> list[str]:
    """The ships locked to one side of a ship."""
    return [
        other for other in state.locked_with(ship.id) if side_of(ship, state.ship(other).place.at) == side
    ]


def _faults(waters: Waters, target: Ship, found: Approach) -> list[Fault]:
    state, ship = waters.state, waters.ship
    pair = ship.id, target.id
    if target.fleet == ship.fleet:
        return [BoardAlly(*pair)]
    if not state.hostile(ship, target):
        return [Truce(*pair)]
    faults: list[Fault] = []
    if found.gap > GRAPPLE_REACH + TOLERANCE:
        faults.append(BoardFar(*pair, found.gap, GRAPPLE_REACH))
    if found.angle > MOST_ANGLE + TOLERANCE:
        faults.append(BoardSteep(*pair, found.angle, MOST_ANGLE))
    if faults:
        return faults
    if found.shared < LEAST_SHARED - TOLERANCE:
        return [BoardShort(*pair, max(found.shared, 0), LEAST_SHARED)]
    if others := boarders(state, target, found.side):
        faults.append(SideTaken(*pair, found.side, others[0]))
    if things := waters.in_the_way(found.berth):
        faults.append(BerthTaken(*pair, things[0]))
    return faults
