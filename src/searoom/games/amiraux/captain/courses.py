"""The moves that a captain thinks of: set courses, broadsides laid on a mark, and attacks."""

from collections.abc import Iterator
from functools import cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from searoom.core.geometry import Pose, direction, swing
from searoom.games.amiraux.captain.lookout import Lookout
from searoom.games.amiraux.captain.worth import boarding_worth
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.powers import ANCHOR_SWING
from searoom.games.amiraux.reach import boardable, boarding_run
from searoom.games.amiraux.sailing import MOST_TURN, Plan, sail
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.state import Ship
from searoom.games.amiraux.waters import Waters

_ANCHOR_PRICE = 1.0


class Course(NamedTuple):
    """A distance, a turn at the start or the end, and whether the anchor is used first."""

    distance: float
    start: float
    end: float
    anchor: bool

    def order(self, ship: Ship) -> Move:
        if self.anchor:
            return Move(ship.id, self.distance, self.start, 0, self.end, play=(ship.id,), anchor="before")
        return Move(ship.id, self.distance, self.start, 0, self.end)

    def in_open_water(self, pose: Pose) -> Pose:
        return pose.turned(ANCHOR_SWING * self.anchor + self.start).ahead(self.distance).turned(self.end)


def guesses(lookout: Lookout, ship: Ship, *, aimed: bool) -> Iterator[tuple[float, Course]]:
    """Courses with what each would be worth if it met nothing."""
    kind, (x, y, heading) = lookout.kind, ship.place
    for anchor in (False, True) if ship.power == "anchor" else (False,):
        s, c = direction(heading + ANCHOR_SWING * anchor)
        price = _ANCHOR_PRICE * anchor
        for course, aside, ahead, es, ec in _set_courses(kind, anchor):
            there = x + aside * c + ahead * s, y - aside * s + ahead * c
            yield lookout.worth(*there, s * ec + c * es, c * ec - s * es) - price, course
        # The turn at the end can lay a broadside exactly on a ship that has finished moving.
        for mx, my in lookout.marks if aimed else ():
            aside, ahead = (mx - x) * c - (my - y) * s, (mx - x) * s + (my - y) * c
            far = min(max(round(ahead, 1), kind.least_move), kind.speed)
            end = round(degrees(atan2(far - ahead, abs(aside)))) * (1 if aside > 0 else -1)
            if abs(end) <= MOST_TURN and abs(aside) <= lookout.state.rules.long_range:
                facing = direction(heading + ANCHOR_SWING * anchor + end)
                yield lookout.worth(x + s * far, y + c * far, *facing) - price, Course(far, 0, end, anchor)


def attacks(waters: Waters) -> Iterator[Plan]:
    """Each boarding that promises well, and a run at the nearest enemy ahead."""
    state, ship, kind = waters.state, waters.ship, waters.kind
    for target in boardable(waters):
        if boarding_worth(state, ship, target) > 0 and (plan := boarding_run(waters, target)):
            yield plan
    x, y, heading = ship.place
    runs = []
    for other in state.afloat():
        dx, dy = other.place.x - x, other.place.y - y
        if (away := hypot(dx, dy)) < kind.speed + kind.length / 2 + 1 and state.hostile(ship, other):
            angle = round(swing(heading, degrees(atan2(dx, dy))))
            if abs(angle) <= MOST_TURN + 10:
                runs.append((away, max(-MOST_TURN, min(MOST_TURN, angle))))
    if runs:
        yield sail(waters, Move(ship.id, kind.speed, min(runs)[1]))


@cache
def _set_courses(kind: ShipClass, anchor: bool) -> list[tuple[Course, float, float, float, float]]:
    """Each with where it ends and how it then heads, in the frame of the ship as she sets off."""
    slow, fast, hard = kind.least_move, kind.speed, MOST_TURN
    moves = [(far, angle, 0.0) for far in (slow, (slow + fast) / 2, fast) for angle in (-hard, 0.0, hard)]
    moves += [(far, way * hard / 2, 0) for far in (slow, fast) for way in (-1, 1)]
    moves += [(far, 0, way * hard) for far in (slow, fast) for way in (-1, 1)]
    ends = [Course(*move, False).in_open_water(Pose(0, 0, 0)) for move in moves]
    return [
        (Course(*move, anchor), *end.at, *direction(end.heading))
        for move, end in zip(moves, ends, strict=True)
    ]
