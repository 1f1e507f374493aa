"""A ship's base, and the zone of control ahead of it (G1.1, G4.4)."""

from functools import lru_cache
from math import dist, hypot

from searoom.core.contact import Body, overlaps
from searoom.core.geometry import TOLERANCE, Box, Point, Pose, between, direction
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.state import Ship, State

ZONE_DEPTH = 5


class _Strip(Body):
    """A rectangle along a ship's keel. Its circle and axes are known, and need not be worked out."""

    __slots__ = ()

    def __init__(self, pose: Pose, width: float, back: float, front: float) -> None:
        side, (s, c) = width / 2, direction(pose.heading)
        self.points = pose.place(((-side, back), (side, back), (side, front), (-side, front)))
        self.x, self.y = pose.x + s * (back + front) / 2, pose.y + c * (back + front) / 2
        self.radius = hypot(width, front - back) / 2
        self._axes = [(-s, -c), (c, -s)]


_strip = lru_cache(maxsize=2048)(_Strip)


def base(rules: Rules, pose: Pose, run: float = 0) -> Body:
    """The base at a pose; with `run`, all the water that it covers in sailing that far ahead or astern."""
    half = rules.base_depth / 2
    return _strip(pose, rules.base_width, run - half if run < 0 else -half, run + half if run > 0 else half)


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
    reach += TOLERANCE
    return [ship for ship, middle in state.middles if dist(middle, at) <= reach]


def controls(state: State, ship: Ship) -> bool:
    """Whether its zone stops enemies from wheeling (G4.4, G4.11)."""
    return not ship.disordered and not state.stationary(ship.id)


def pinned_by(state: State, ship: Ship) -> list[str]:
    """The enemies whose zones stop it from wheeling."""
    rules = state.rules
    return [
        enemy.id
        for enemy in ships_near(state, ship.place.at, diagonal(rules) + ZONE_DEPTH)
        if enemy.fleet != ship.fleet
        and controls(state, enemy)
        and overlaps(base(rules, ship.place), zone(rules, enemy.place))
    ]


def distance_to(rules: Rules, point: Point, pose: Pose) -> float:
    """From a point to the base at a pose."""
    x, y = pose.local(point)
    return hypot(max(0, abs(x) - rules.base_width / 2), max(0, abs(y) - rules.base_depth / 2))


def touching_points(rules: Rules, a: Pose, b: Pose) -> list[Point]:
    """The corners of either base that touch the other: one for a corner, or the ends of a shared edge."""
    corners = [(point, other) for own, other in ((a, b), (b, a)) for point in base(rules, own).points]
    return [point for point, other in corners if distance_to(rules, point, other) <= 2 * TOLERANCE]


def meeting_point(rules: Rules, a: Pose, b: Pose) -> Point:
    """The middle of where two bases touch, or else the point halfway between them."""
    points = touching_points(rules, a, b)
    return Box.around(points).centre if points else between(a.at, b.at)
