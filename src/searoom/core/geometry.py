"""Points, headings and poses. x runs east, y north, and a heading is in degrees clockwise from north."""

from collections.abc import Iterable
from math import atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

TOLERANCE = 0.001
"""Things this close touch, and a limit of length or angle is met within the same margin."""

Point = tuple[float, float]
Outline = tuple[Point, ...]


def direction(heading: float) -> Point:
    angle = radians(heading)
    return sin(angle), cos(angle)


def compass(angle: float) -> float:
    """The same heading, from 0 up to but never 360."""
    return angle % 360 % 360  # Twice, as a tiny negative angle first rounds up to 360.


def bearing(start: Point, end: Point) -> float:
    return compass(degrees(atan2(end[0] - start[0], end[1] - start[1])))


def swing(start: float, end: float) -> float:
    """The shortest turn from one heading to another, positive to starboard, from -180 up to 180."""
    return (end - start + 180) % 360 - 180


def towards(start: Point, heading: float, distance: float) -> Point:
    dx, dy = direction(heading)
    return start[0] + dx * distance, start[1] + dy * distance


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rotated(point: Point, centre: Point, angle: float) -> Point:
    """The point turned clockwise about a centre."""
    s, c = direction(angle)
    x, y = point[0] - centre[0], point[1] - centre[1]
    return centre[0] + x * c + y * s, centre[1] - x * s + y * c


def nearest_on(point: Point, start: Point, end: Point) -> Point:
    """The point of a segment that is nearest to `point`."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return start if along <= 0 else end if along >= 1 else (start[0] + dx * along, start[1] + dy * along)


def edges(outline: Outline) -> Iterable[tuple[Point, Point]]:
    return zip(outline, outline[1:] + outline[:1], strict=True)


def encloses(outline: Outline, point: Point) -> bool:
    """Whether a point is inside an outline, which may be concave."""
    x, y = point
    inside = False
    for (ax, ay), (bx, by) in edges(outline):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
    return inside


def arc(centre: Point, radius: float, start: float, end: float) -> Outline:
    """Points along a circle from one bearing to another, close enough to draw as a curve."""
    steps = max(2, round(abs(end - start) / 4))
    return tuple(towards(centre, start + (end - start) * i / steps, radius) for i in range(steps + 1))


class Pose(NamedTuple):
    """Where a ship is: the middle of its keel, and its heading."""

    x: float
    y: float
    heading: float

    @property
    def at(self) -> Point:
        return self[:2]

    def ahead(self, distance: float) -> "Pose":
        x, y, heading = self
        angle = radians(heading)
        return Pose(x + sin(angle) * distance, y + cos(angle) * distance, heading)

    def shifted(self, heading: float, distance: float) -> "Pose":
        """Moved along some heading, keeping its own."""
        dx, dy = direction(heading)
        return Pose(self.x + dx * distance, self.y + dy * distance, self.heading)

    def turned(self, angle: float) -> "Pose":
        return Pose(self.x, self.y, compass(self.heading + angle))

    def pivoted(self, centre: Point, angle: float) -> "Pose":
        return Pose(*rotated(self.at, centre, angle), compass(self.heading + angle))

    def point(self, starboard: float, forward: float) -> Point:
        s, c = direction(self.heading)
        return self.x + starboard * c + forward * s, self.y - starboard * s + forward * c

    def place(self, points: Iterable[Point]) -> Outline:
        """From the ship's own frame (x to starboard, y forward) to the table's."""
        s, c = direction(self.heading)
        ox, oy = self.x, self.y
        return tuple([(ox + x * c + y * s, oy - x * s + y * c) for x, y in points])

    def local(self, point: Point) -> Point:
        """From the table's frame to the ship's own."""
        s, c = direction(self.heading)
        x, y = point[0] - self.x, point[1] - self.y
        return x * c - y * s, x * s + y * c


class Box(NamedTuple):
    """An upright rectangle of the table."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point], margin: float = 0) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def radius(self) -> float:
        return hypot(self.width, self.height) / 2

    @property
    def corners(self) -> Outline:
        left, bottom, right, top = self
        return (left, bottom), (right, bottom), (right, top), (left, top)

    def holds(self, points: Iterable[Point]) -> bool:
        left, bottom, right, top = self
        for x, y in points:
            if not (
                left - TOLERANCE <= x <= right + TOLERANCE and bottom - TOLERANCE <= y <= top + TOLERANCE
            ):
                return False
        return True
