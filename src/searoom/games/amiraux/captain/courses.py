"""The moves that a captain thinks of: set courses, broadsides laid on a mark, and runs at an enemy."""

from functools import cache
from math import atan2, degrees, hypot
from typing import NamedTuple

from searoom.core.geometry import Pose, direction
from searoom.games.amiraux.captain.lookout import Lookout
from searoom.games.amiraux.captain.worth import PRICES
from searoom.games.amiraux.moves import HEAVY_RAM, LIGHT_RAM, MOST_TURN
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.powers import ANCHOR_SWING
from searoom.games.amiraux.state import Ship

_RAM = 1.5  # A ram is sure, spoils the target's aim, and leaves the bow guns a shot.
_AIMED = 2  # The marks on which to try to lay a broadside.


class Course(NamedTuple):
    """A distance, a turn at the start or the end, and whether the anchor is used first."""

    distance: float
    start: float
    end: float
    anchor: bool = False
    rams: bool = False

    def order(self, ship: Ship) -> Move:
        if self.anchor:
            return Move(ship.id, self.distance, self.start, 0, self.end, play=(ship.id,), anchor="before")
        return Move(ship.id, self.distance, self.start, 0, self.end)

    def in_open_water(self, pose: Pose) -> Pose:
        x, y, heading = pose
        heading += ANCHOR_SWING * self.anchor + self.start
        s, c = direction(heading)
        return Pose(x + s * self.distance, y + c * self.distance, heading + self.end)


def guesses(lookout: Lookout) -> list[tuple[float, Course]]:
    """Courses with what each would be worth if it met nothing, or only the ship that it means to ram."""
    ship, kind, worth, found = lookout.ship, lookout.kind, lookout.worth, []
    x, y, heading = ship.place
    for anchor in (False, True) if ship.power == "anchor" else (False,):
        s, c = direction(heading + ANCHOR_SWING * anchor)
        price = PRICES["anchor"] * anchor
        found += [
            (
                worth(x + aside * c + ahead * s, y - aside * s + ahead * c, s * ec + c * es, c * ec - s * es)
                - price,
                course,
            )
            for course, aside, ahead, es, ec in _set_courses(kind.least_move, kind.speed, anchor)
        ]
        for course in _aimed(lookout, s, c, anchor) if lookout.sharp else ():
            end = course.in_open_water(ship.place)
            found.append((worth(end.x, end.y, *direction(end.heading)) - price, course))
    return found


def _aimed(lookout: Lookout, s: float, c: float, anchor: bool) -> list[Course]:
    """Courses that lay a broadside exactly on a ship that has moved, and the straight way to its mark."""
    (x, y, _), slow, fast, courses = lookout.ship.place, lookout.kind.least_move, lookout.kind.speed, []
    for mx, my in lookout.marks[:_AIMED]:
        aside, ahead = (mx - x) * c - (my - y) * s, (mx - x) * s + (my - y) * c
        way, away = 1 if aside > 0 else -1, hypot(aside, ahead)
        far = min(max(round(ahead, 1), slow), fast)
        end = round(degrees(atan2(far - ahead, abs(aside))))
        if abs(end) <= MOST_TURN and abs(aside) <= lookout.long:
            courses.append(Course(far, 0, end * way, anchor))
        # Turning first towards it closes the range, and turning away brings up a mark that is ahead.
        for start in (MOST_TURN, -MOST_TURN):
            ts, tc = direction(start)
            if slow <= (far := round(aside * ts + ahead * tc, 1)) <= fast and away <= lookout.long:
                courses.append(Course(far, start, 0, anchor))
    if lookout.passage.pressing:
        mx, my = lookout.passage.route.mark
        aside, ahead = (mx - x) * c - (my - y) * s, (mx - x) * s + (my - y) * c
        if abs(start := round(degrees(atan2(aside, ahead)))) <= MOST_TURN:
            courses.append(Course(min(max(round(hypot(aside, ahead), 1), slow), fast), start, 0, anchor))
    return courses


def runs(lookout: Lookout) -> list[tuple[float, Course]]:
    """A run at each enemy that lies ahead, with what it would be worth if it struck it squarely."""
    state, ship, kind, found = lookout.state, lookout.ship, lookout.kind, []
    x, y, heading = ship.place
    for away, other in lookout.near:
        if away > kind.speed + kind.length / 2 + 1.5:
            break
        if other.fleet != ship.fleet and state.hostile(ship, other):
            off = round((degrees(atan2(other.place.x - x, other.place.y - y)) - heading + 180) % 360 - 180)
            if abs(off) <= MOST_TURN + 10:
                start, run = max(-MOST_TURN, min(MOST_TURN, off)), max(0, away - kind.length / 2 - 1)
                s, c = direction(heading + start)
                blow = ram_worth(lookout, other, HEAVY_RAM if run > kind.least_move else LIGHT_RAM)
                found.append(
                    (
                        lookout.worth(x + s * run, y + c * run, s, c) + blow,
                        Course(kind.speed, start, 0, rams=True),
                    )
                )
    return found


def ram_worth(lookout: Lookout, target: Ship, damage: int) -> float:
    """Any card on a ship that sinks might be the keg."""
    stakes = lookout.stakes
    if damage < target.structure:
        return damage * stakes.point(target) * _RAM
    return target.structure * stakes.rivals[target.fleet] + stakes.sinking(target) - bool(target.power)


@cache
def _set_courses(slow: float, fast: float, anchor: bool) -> list[tuple[Course, float, float, float, float]]:
    """Each with where it ends and how it then heads, in the frame of the ship as it sets off."""
    hard = MOST_TURN
    moves = [(far, angle, 0.0) for far in (slow, fast) for angle in (-hard, 0.0, hard)]
    moves += [((slow + fast) / 2, way * hard / 2, 0) for way in (-1, 1)]
    moves += [(far, 0, way * hard) for far in (slow, fast) for way in (-1, 1)]
    ends = [Course(*move).in_open_water(Pose(0, 0, 0)) for move in moves]
    return [
        (Course(*move, anchor), *end.at, *direction(end.heading))
        for move, end in zip(moves, ends, strict=True)
    ]
