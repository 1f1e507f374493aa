"""A ship's base, and the zone of control ahead of it (G1.1, G4.4)."""

from functools import lru_cache
from math import dist, hypot

from searoom.core.contact import Body, overlaps
from searoom.core.geometry import TOLERANCE, Box, Point, Pose, between, edges, nearest_on
from searoom.galleys.house_rules import Rules
from searoom.galleys.state import Ship, State

ZONE_DEPTH = 5


@lru_cache(maxsize=2048)
def _strip(pose: Pose, width: float, back: float, front: float) -> Body:
    return Body(pose.place(Box(-width / 2, back, width / 2, front).corners))


def base(rules: Rules, pose: Pose, run: float = 0) -> Body:
    """The base at a pose; with `run`, all the water that it covers in sailing that far ahead or astern."""
    half = rules.base_depth / 2
    return _strip(pose, rules.base_width, min(run, 0) - half, max(run, 0) + half)


def zone(rules: Rules, pose: Pose) -> Body:
    return _strip(pose, rules.base_width, rules.base_depth / 2, rules.base_depth / 2 + ZONE_DEPTH)


def bow(rules: Rules, pose: Pose) -> Point:
    """The middle of the front."""
    return pose.ahead(rules.base_depth / 2).at


def stern(rules: Rules, pose: Pose) -> Point:
    return pose.ahead(-rules.base_depth / 2).at


def diagonal(rules: Rules) -> float:
    """Two ships whose middles are further apart than this cannot touch."""
    return hypot(rules.base_width, rules.base_depth)


def ships_near(state: State, at: Point, reach: float) -> list[Ship]:
    """The ships whose middles are within reach of a point."""
    (x, y), reach = at, reach + TOLERANCE
    return [ship for ship in state.afloat if (p := ship.pose) and hypot(p.x - x, p.y - y) <= reach]


def controls(state: State, ship: Ship) -> bool:
    """Whether her zone stops enemies from wheeling (G4.4, G4.11)."""
    return not ship.disordered and not state.stationary(ship.id)


def pinned_by(state: State, ship: Ship) -> list[str]:
    """The enemies whose zones stop her from wheeling."""
    rules = state.rules
    return [
        enemy.id
        for enemy in ships_near(state, ship.place.at, diagonal(rules) + ZONE_DEPTH)
        if enemy.fleet != ship.fleet
        and controls(state, enemy)
        and overlaps(base(rules, ship.place), zone(rules, enemy.place))
    ]


def distance_to(point: Point, body: Body) -> float:
    """From a point to the nearest edge of an outline."""
    return min(dist(point, nearest_on(point, *edge)) for edge in edges(body.points))


def touching_points(a: Body, b: Body) -> list[Point]:
    """The corners of either base that touch the other: one for a corner, or the ends of a shared edge."""
    pairs = [(point, b) for point in a.points] + [(point, a) for point in b.points]
    return [point for point, other in pairs if distance_to(point, other) <= 2 * TOLERANCE]


def meeting_point(a: Body, b: Body) -> Point:
    """The middle of where two bases touch, or else the point halfway between them."""
    points = touching_points(a, b)
    return Box.around(points).centre if points else between((a.x, a.y), (b.x, b.y))
