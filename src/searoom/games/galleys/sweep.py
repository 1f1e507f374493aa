"""What a base meets first along a straight run or a wheel, in closed form over the whole path."""

from collections.abc import Callable, Iterable
from math import atan2, copysign, degrees, hypot, inf, sqrt

from searoom.core.contact import Body, overlaps
from searoom.core.geometry import TOLERANCE, Box, Outline, Point, Pose, direction, edges
from searoom.core.table import Land, Table
from searoom.games.galleys.bases import base, diagonal
from searoom.games.galleys.house_rules import Rules

Segment = tuple[Point, Point]


def shore_ahead(rules: Rules, pose: Pose, distance: float, land: Land) -> float | None:
    """How far a base runs, ahead or astern, before it touches land. Even to graze it counts (G4.5)."""
    side, half = rules.base_width / 2 + TOLERANCE, rules.base_depth / 2
    way, limit, middle = copysign(1, distance), abs(distance), pose.ahead(distance / 2)
    nearest = inf
    for edge in land.shore_near(middle.x, middle.y, hypot(side, half + limit / 2) + TOLERANCE):
        (ax, ay), (bx, by) = sorted(pose.local(point) for point in edge.points)
        if ax > side or bx < -side:
            continue
        slope = (by - ay) / (bx - ax or 1)
        ends = (ay + slope * max(0, -side - ax)) * way, (by - slope * max(0, bx - side)) * way
        if max(ends) >= -half - TOLERANCE:
            nearest = min(nearest, min(ends) - half)
    return max(0, min(nearest, limit)) if nearest <= limit + TOLERANCE else None


def pivot(rules: Rules, pose: Pose, angle: float) -> Point:
    """The inner front corner (G4.3)."""
    return pose.point(copysign(rules.base_width / 2, angle), rules.base_depth / 2)


class Swing:
    """One wheel of at most a right angle. Each method gives the degrees turned at contact, or None.

    It works in a frame with the pivot as origin, mirrored if need be so that the wheel is always clockwise.
    """

    def __init__(self, rules: Rules, pose: Pose, angle: float) -> None:
        self.rules, self.pose = rules, pose
        self.way, self.limit = copysign(1, angle), abs(angle)
        self.pivot = pivot(rules, pose, angle)
        self.reach = diagonal(rules)

    def after(self, turned: float) -> Pose:
        return self.pose.pivoted(self.pivot, turned * self.way)

    def meets(self, other: Body) -> float | None:
        outline = self._framed(other.points)
        if not self._may_reach(outline):
            return None
        return self._stop(list(edges(outline)), lambda hull: overlaps(hull, other))

    def leaves(self, table: Table) -> float | None:
        if table.box.holds(Box.around([self.pivot], self.reach).corners):
            return None
        return self._stop(list(edges(self._framed(table.box.corners))), lambda hull: not table.holds(hull))

    def grounds(self, land: Land) -> float | None:
        near = [self._framed(edge.points) for edge in land.shore_near(*self.pivot, self.reach + TOLERANCE)]
        if not near:
            return None
        if land.within(base(self.rules, self.pose), TOLERANCE / 2):
            return 0
        shore = [(edge[0], edge[1]) for edge in near if self._may_reach(edge)]
        return min(self._crossings(shore, TOLERANCE), default=None) if shore else None

    def _framed(self, points: Outline) -> Outline:
        (s, c), (px, py), way = direction(self.pose.heading), self.pivot, self.way
        return tuple([(((x - px) * c - (y - py) * s) * way, (x - px) * s + (y - py) * c) for x, y in points])

    def _may_reach(self, outline: Outline) -> bool:
        """False if it lies wholly beyond one side of the swept water, or ahead of where the front ends up."""
        xs, ys = zip(*outline, strict=True)
        (s, c), margin = direction(self.limit), 2 * TOLERANCE
        width, depth = self.rules.base_width, self.rules.base_depth
        furthest_out = width * c + depth * s if width * s < depth * c else self.reach
        if min(xs) > margin or max(xs) < -furthest_out - margin or max(ys) < -depth - margin:
            return False
        return bool(min(ys) < width * s + margin) and min([x * s + y * c for x, y in outline]) < margin

    def _stop(self, segments: list[Segment], cuts_in: Callable[[Body], bool]) -> float | None:
        """To brush by is not to meet. So find where the base would cut in, then go back to the touch."""
        too_far = min(self._crossings(segments, -1.01 * TOLERANCE), default=None)
        if too_far is None:
            if not cuts_in(base(self.rules, self.after(self.limit))):
                return None
            too_far = self.limit
        touches = sorted((t for t in self._crossings(segments, 0) if t <= too_far), reverse=True)
        return next((t for t in touches if not cuts_in(base(self.rules, self.after(t)))), 0)

    def _crossings(self, segments: list[Segment], grown: float) -> list[float]:
        """Every angle at which a corner of the base is on a segment, or a segment's end is on the base."""
        corners = Box(-self.rules.base_width - grown, -self.rules.base_depth - grown, grown, grown).corners
        ends = {end for segment in segments for end in segment}
        angles = _turns(corners, segments) + [-angle for angle in _turns(ends, list(edges(corners)))]
        return [angle for angle in angles if 0 <= angle <= self.limit]


def _turns(points: Iterable[Point], segments: list[Segment]) -> list[float]:
    """The clockwise turns about the origin, from -180 to 180, that put a point on a segment."""
    circles = [(x, y, x * x + y * y) for x, y in points]
    angles = []
    for (ax, ay), (bx, by) in segments:
        dx, dy = bx - ax, by - ay
        length = dx * dx + dy * dy
        if not length:
            continue
        foot = -(ax * dx + ay * dy) / length
        nearest = (ax * dy - ay * dx) ** 2 / length
        for x, y, radius in circles:
            if radius >= nearest:
                spread = sqrt((radius - nearest) / length)
                for share in (foot - spread, foot + spread):
                    if -1e-9 <= share <= 1 + 1e-9:
                        qx, qy = ax + dx * share, ay + dy * share
                        angles.append(degrees(atan2(y * qx - x * qy, x * qx + y * qy)))
    return angles
