"""Where a ship may go: the region that it can reach, and the order that takes it nearest to a point."""

from math import ceil, cos, dist, radians
from typing import NamedTuple

from searoom.core.geometry import TOLERANCE, Outline, Point, Pose, bearing, direction, swing
from searoom.games.amiraux.approach import GRAPPLE_REACH, MOST_ANGLE
from searoom.games.amiraux.moves import MOST_TURN, Plan, sail, trapped, waters_of
from searoom.games.amiraux.orders import Move, When, turning
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Waters


class Reach(NamedTuple):
    """Where a ship's centre can end in open water, with its turn at the start or in the middle.

    With the turn at the end it stays on `line`. `astern` is where a trapped ship may back to.
    """

    start: Outline
    middle: Outline
    line: tuple[Point, Point]
    astern: tuple[Point, Point] | None


def open_water(pose: Pose, distance: float, when: When, angle: float) -> Pose:
    """Where a move with one turn ends if it meets nothing."""
    before = {"start": 0, "middle": distance / 2, "end": distance}[when]
    return pose.ahead(before).turned(angle).ahead(distance - before)


def reach(state: State, ship: Ship) -> Reach:
    kind, pose = state.kind(ship), ship.place
    angles = range(-MOST_TURN, MOST_TURN + 1, 5)

    def fan(when: When) -> Outline:
        far = [open_water(pose, kind.speed, when, angle).at for angle in angles]
        return (*far, *(open_water(pose, kind.least_move, when, angle).at for angle in reversed(angles)))

    astern = (pose.at, pose.ahead(-kind.least_move).at) if trapped(waters_of(state, ship)) else None
    return Reach(
        fan("start"), fan("middle"), (pose.ahead(kind.least_move).at, pose.ahead(kind.speed).at), astern
    )


def order_towards(
    state: State, ship: Ship, point: Point, when: When = "start", *, clamp: bool = True
) -> Move:
    """The move, turning at `when`, that ends nearest to a point: to a tenth of an inch and a whole degree.

    Without `clamp` it goes to the point even if that is too near, too far or too sharp, so that it can be
    refused with its reason. With the turn at the end, it sails level with the point and turns towards it.
    """
    kind, pose = state.kind(ship), ship.place
    aside, ahead = pose.local(point)
    if ahead < 0 and abs(aside) < -ahead and (not clamp or trapped(waters_of(state, ship))):
        return Move(ship.id, max(round(ahead, 1), -kind.least_move) if clamp else round(ahead, 1))
    off = swing(pose.heading, bearing(pose.at, point)) if dist(pose.at, point) else 0
    if when == "end":
        angle, distance = swing(0, bearing((0, 0), (aside, kind.length))), max(ahead, 0)
    else:
        angle = max(-120, min(120, off * 2)) if when == "middle" else off
    angle = round(max(-MOST_TURN, min(MOST_TURN, angle)) if clamp else angle)
    if when != "end":
        chord = angle / 2 if when == "middle" else angle
        distance = max(0, dist(pose.at, point) * cos(radians(off - chord)) / cos(radians(angle - chord)))
    distance = round(distance, 1)
    return turning(
        ship.id, max(kind.least_move, min(kind.speed, distance)) if clamp else distance, when, angle
    )


def boarding_runs(waters: Waters) -> list[Move]:
    """A legal boarding order for each enemy that there is one for."""
    runs = (boarding_run(waters, target) for target in boardable(waters))
    return [plan.order for plan in runs if plan]


def boardable(waters: Waters) -> list[Ship]:
    """The enemies that lie ahead or alongside, on a course near enough to parallel."""
    state, ship, kind = waters.state, waters.ship, waters.kind
    pose, found = ship.place, []
    for target in state.afloat():
        off = (target.place.heading - pose.heading) % 180
        if min(off, 180 - off) <= MOST_ANGLE + 1 and state.hostile(ship, target):
            (aside, ahead), radius = pose.local(target.place.at), state.kind(target).radius + kind.radius
            if abs(aside) < radius + GRAPPLE_REACH and -radius < ahead < kind.speed + radius:
                found.append(target)
    return found


def boarding_run(waters: Waters, target: Ship) -> Plan | None:
    """The legal run that ends most nearly abreast of a target, of those that are half an inch apart."""
    kind, theirs, pose = waters.kind, waters.state.kind(target), waters.ship.place
    s, c = direction(pose.heading - target.place.heading)
    aside, along = target.place.local(pose.at)
    # Runs that must end too far off or too far along are not worth sailing.
    widest = (theirs.beam + kind.length * abs(s) + kind.beam * abs(c)) / 2 + GRAPPLE_REACH + TOLERANCE
    longest, stopped = (kind.length + theirs.length) / 2, kind.speed + 1
    lengths = [min(i / 2, kind.speed) for i in range(ceil(kind.speed * 2) + 1)]
    for distance in sorted(lengths, key=lambda length: abs(along + c * length)):
        if distance < stopped and abs(aside + s * distance) <= widest and abs(along + c * distance) < longest:
            plan = sail(waters, Move(waters.ship.id, distance, board=target.id))
            if not plan.faults:
                return plan
            if plan.contact:
                stopped = plan.sailed
    return None
