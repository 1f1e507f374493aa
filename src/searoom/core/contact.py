"""Overlap, distance and first contact between convex shapes, in closed form by separating axes.

Plain arithmetic is used because building a `planar.Region` costs more than the whole test.
"""

from math import dist, hypot, inf

from searoom.core.geometry import TOLERANCE, Box, Outline, Point, edges, nearest_on

_PARALLEL = 1e-12


class Body:
    """A convex outline (a hull, a zone, or one edge of a shore) with a circle round it for quick refusals."""

    __slots__ = ("_axes", "points", "radius", "x", "y")

    def __init__(self, points: Outline) -> None:
        self.points = points
        box = Box.around(points)
        self.x, self.y = box.centre
        self.radius = box.radius
        self._axes: list[Point] = []

    @property
    def axes(self) -> list[Point]:
        """The unit normals of its edges, one for each set of parallel edges."""
        if not self._axes:
            for (ax, ay), (bx, by) in edges(self.points):
                if length := hypot(bx - ax, by - ay):
                    nx, ny = (by - ay) / length, (ax - bx) / length
                    if all(abs(nx * y - ny * x) > _PARALLEL for x, y in self._axes):
                        self._axes.append((nx, ny))
        return self._axes

    def span(self, nx: float, ny: float) -> tuple[float, float]:
        # Every rule about room comes down to this loop, which is quicker than `min` and `max`.
        low, high = inf, -inf
        for x, y in self.points:
            along = x * nx + y * ny
            if along < low:
                low = along
            if along > high:
                high = along
        return low, high


def near(a: Body, b: Body, reach: float = 0) -> bool:
    """False only if the two are certainly more than `reach` apart."""
    return hypot(a.x - b.x, a.y - b.y) <= a.radius + b.radius + reach + TOLERANCE


def overlaps(a: Body, b: Body, by: float = TOLERANCE) -> bool:
    """Whether they cut into each other by more than the tolerance. To touch is not to overlap."""
    if hypot(a.x - b.x, a.y - b.y) > a.radius + b.radius + TOLERANCE:
        return False
    for nx, ny in a.axes + b.axes:
        a_low, a_high = a.span(nx, ny)
        b_low, b_high = b.span(nx, ny)
        if a_high - b_low <= by or b_high - a_low <= by:
            return False
    return True


def closest(a: Body, b: Body) -> tuple[Point, Point]:
    """The nearest points of two outlines that do not overlap: one on `a`, one on `b`."""
    pairs = [(p, nearest_on(p, *edge)) for p in a.points for edge in edges(b.points)]
    pairs += [(nearest_on(p, *edge), p) for p in b.points for edge in edges(a.points)]
    return min(pairs, key=lambda pair: dist(*pair))


def gap(a: Body, b: Body) -> float:
    """The distance between them, or 0 if they overlap."""
    return 0.0 if overlaps(a, b, by=0) else dist(*closest(a, b))


def within(a: Body, b: Body, reach: float = 0) -> bool:
    """Whether they are at most `reach` apart; with none, whether they touch or overlap."""
    if not near(a, b, reach):
        return False
    for nx, ny in a.axes + b.axes:
        (a_low, a_high), (b_low, b_high) = a.span(nx, ny), b.span(nx, ny)
        if max(a_low - b_high, b_low - a_high) > reach + 2 * TOLERANCE:
            return False
    return gap(a, b) <= reach + TOLERANCE


def first_contact(mover: Body, course: Point, limit: float, other: Body) -> float | None:
    """How far `mover` goes along the unit vector `course` before contact, or None if not within `limit`.

    Contact is a touch that would become an overlap if it went on: to slide past or to leave is none.
    """
    dx, dy = course
    x, y = other.x - mover.x, other.y - mover.y
    reach = mover.radius + other.radius + TOLERANCE
    if abs(x * dy - y * dx) > reach or not -reach <= x * dx + y * dy <= limit + reach:
        return None
    touches, overlap_starts, overlap_ends = 0.0, 0.0, inf
    for nx, ny in mover.axes + other.axes:
        low, high = mover.span(nx, ny)
        other_low, other_high = other.span(nx, ny)
        speed, to_meet, to_leave = dx * nx + dy * ny, other_low - high, other_high - low
        if speed < 0:
            speed, to_meet, to_leave = -speed, -to_leave, -to_meet
        if speed < _PARALLEL:
            if to_meet >= -TOLERANCE or to_leave <= TOLERANCE:
                return None
            continue
        if (along := to_meet / speed) > touches:
            touches = along
        if (along := (to_meet + TOLERANCE) / speed) > overlap_starts:
            overlap_starts = along
        if (along := (to_leave - TOLERANCE) / speed) < overlap_ends:
            overlap_ends = along
        if overlap_ends <= overlap_starts + 1e-9 or touches > limit + TOLERANCE:
            return None
    return min(touches, limit)
