"""What can be seen through a template (A6.3, A6.4): a sweep across it, keeping the nearest edge on each line.

The work is done in the template's own frame, with y along its axis, where a line of sight is a slope x / y.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import atan, cos, degrees, dist, hypot, radians, sin, tan
from typing import NamedTuple

from searoom.core.geometry import TOLERANCE, Outline, Point, Pose, arc, direction, edges, nearest_on, towards
from searoom.games.amiraux.ships import FACING, Side
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Thing

_SLIVER = 1e-7

Edge = tuple[Thing, Point, Point]


class Template(NamedTuple):
    """`tip` has the heading of the axis; `half` is the angle to either edge."""

    tip: Pose
    half: float
    short: float
    long: float

    def outline(self, far: float) -> Outline:
        """The part within a distance of the tip."""
        return (
            *arc(self.tip.at, far, self.tip.heading - self.half, self.tip.heading + self.half),
            self.tip.at,
        )


class Glimpse(NamedTuple):
    """A stretch of something's outline in plain view, left to right, in the template's frame."""

    thing: Thing
    left: Point
    right: Point

    @property
    def nearest(self) -> Point:
        return nearest_on((0, 0), self.left, self.right)


def template(state: State, ship: Ship, side: Side) -> Template:
    pose, rules = ship.place, state.rules
    tip = Pose(*pose.point(*state.kind(ship).gun(side)), pose.heading + FACING[side])
    return Template(tip, rules.arc / 2, min(rules.short_range, rules.long_range), rules.long_range)


def ships_under(state: State, ship: Ship, cone: Template, reach: float) -> list[Ship]:
    """The other ships that may lie under a template, judged by their circles."""
    s, c = direction(cone.tip.heading)
    spread, square = direction(cone.half)
    tip_x, tip_y, _ = cone.tip
    found, radii = [], state.rules.radii
    for other in state.ships:
        if other.status == "afloat" and other.id != ship.id and (pose := other.pose):
            x, y = pose.x - tip_x, pose.y - tip_y
            radius = (state.radius(other) if other.own else radii[other.type]) + TOLERANCE
            ahead = x * s + y * c
            if -radius <= ahead <= reach + radius and abs(x * c - y * s) * square - ahead * spread <= radius:
                found.append(other)
    return found


def sides_facing(state: State, ship: Ship) -> set[Side]:
    """The arcs that may have an enemy under them: a quick look all round, before any template is laid."""
    rules, (x, y, heading) = state.rules, ship.place
    s, c = direction(heading)
    spread, square = direction(rules.arc / 2)
    reach = rules.long_range + state.radius(ship)
    sides: set[Side] = set()
    for other in state.ships:
        if other.fleet != ship.fleet and other.status == "afloat" and (pose := other.pose):
            dx, dy, radius = (
                pose.x - x,
                pose.y - y,
                (state.radius(other) if other.own else rules.radii[other.type]) + TOLERANCE,
            )
            if hypot(dx, dy) <= reach + radius:
                aside, ahead = dx * c - dy * s, dx * s + dy * c
                off_beam, off_keel = abs(ahead) * square - radius, abs(aside) * square - radius
                if off_beam <= -aside * spread:
                    sides.add("port")
                if off_beam <= aside * spread:
                    sides.add("starboard")
                if off_keel <= ahead * spread:
                    sides.add("bow")
                if off_keel <= -ahead * spread:
                    sides.add("stern")
    return sides


def hull_edges(state: State, ships: Iterable[Ship]) -> list[Edge]:
    hulls = [(Thing(ship.id), state.hull(ship).points) for ship in ships]
    return [(thing, a, b) for thing, points in hulls for a, b in edges(points)]


def shore_edges(state: State, cone: Template, reach: float) -> list[Edge]:
    x, y = towards(cone.tip.at, cone.tip.heading, reach / 2)
    radius = reach * max(0.5, hypot(sin(radians(cone.half)), cos(radians(cone.half)) - 0.5))
    return [
        (Thing(land=i), edge.points[0], edge.points[1])
        for i, land in enumerate(state.terrain)
        if land.kind != "shoal"
        for edge in land.shore_near(x, y, radius)
    ]


def sweep(cone: Template, outlines: Iterable[Edge]) -> list[Glimpse]:
    """What is in plain view among some edges, which never cross one another."""
    # The eye is a hair inside the firing ship: what touches the tip is then ahead of it, and what touches
    # the template's edge is under it.
    back = TOLERANCE * max(2, 1 / sin(radians(cone.half)))
    widest = tan(radians(cone.half))
    s, c = direction(cone.tip.heading)
    eye_x, eye_y = cone.tip.x - s * back, cone.tip.y - c * back
    spans = []
    for thing, (ax, ay), (bx, by) in outlines:
        ax, ay, bx, by = ax - eye_x, ay - eye_y, bx - eye_x, by - eye_y
        ax, ay, bx, by = ax * c - ay * s, ax * s + ay * c, bx * c - by * s, bx * s + by * c
        if (cross := bx * ay - ax * by) < 0:
            ax, ay, bx, by, cross = bx, by, ax, ay, -cross
        elif thing.ship is not None:
            continue  # A hull's outline runs clockwise, so this edge is on its far side.
        if cross > 1e-12 and (ay > 0 or by > 0):
            low = max(ax / ay, -widest) if ay > 0 else -widest
            high = min(bx / by, widest) if by > 0 else widest
            if high - low > _SLIVER:
                spans.append((low, high, cross, bx - ax, by - ay, thing))
    spans.sort(key=lambda span: -span[0])
    seen = []
    crossed: list[tuple[float, float, float, float, float, Thing]] = []
    for low, high in pairwise(sorted({slope for span in spans for slope in span[:2]})):
        while spans and spans[-1][0] <= low:
            crossed.append(spans.pop())
        crossed = [span for span in crossed if span[1] >= high]
        if crossed and high - low > _SLIVER:
            slope = (low + high) / 2
            _, _, cross, dx, dy, thing = min(crossed, key=lambda span: span[2] / (span[3] - slope * span[4]))
            left, right = cross / (dx - low * dy), cross / (dx - high * dy)
            seen.append(Glimpse(thing, (low * left, left - back), (high * right, right - back)))
    return seen


def look(state: State, ship: Ship, cone: Template, reach: float) -> list[Glimpse]:
    """All that a ship sees through a template, out to `reach` at least."""
    return sweep(
        cone, hull_edges(state, ships_under(state, ship, cone, reach)) + shore_edges(state, cone, reach)
    )


def lit(cone: Template, seen: list[Glimpse], reach: float) -> Outline:
    """The part of a template, out to `reach`, that lies in nothing's shadow."""
    rim: list[Point] = []
    clear_from = -cone.half
    for glimpse in seen:
        if dist((0, 0), glimpse.nearest) >= reach:
            continue
        left, right = (degrees(atan(x / max(y, TOLERANCE))) for x, y in (glimpse.left, glimpse.right))
        if left > clear_from + 0.05:
            rim += arc((0, 0), reach, clear_from, left)
        (ax, ay), (bx, by) = glimpse.left, glimpse.right
        steps = 1 if max(hypot(ax, ay), hypot(bx, by)) <= reach else 12
        for i in range(steps + 1):
            x, y = ax + (bx - ax) * i / steps, ay + (by - ay) * i / steps
            scale = reach / max(hypot(x, y), reach)
            rim.append((x * scale, y * scale))
        clear_from = right
    if clear_from < cone.half - 0.05 and not (seen and seen[-1].right[1] < 2 * TOLERANCE):
        rim += arc((0, 0), reach, clear_from, cone.half)
    return cone.tip.place([(0, 0), *rim])
