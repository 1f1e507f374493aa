"""The table and the land on it. Land may be concave, so hulls are tested against its shore edge by edge."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import hypot, inf
from typing import Literal, NamedTuple

from searoom.core.contact import Body, first_contact, overlaps, within
from searoom.core.geometry import TOLERANCE, Box, Outline, Point, edges, encloses

_STRETCH = 8  # Shore edges that share one bounding circle.


class Table(NamedTuple):
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2

    def holds(self, hull: Body) -> bool:
        return self.box.holds(hull.points)

    def first_contact(self, hull: Body, course: Point, limit: float) -> float | None:
        """How far a hull goes along `course` before it meets the table's edge, if it does within `limit`."""
        nearest = inf
        for axis, size in enumerate(self):
            speed = course[axis]
            # A hull that lies along an edge, to within the tolerance over the whole table, slides by it.
            if abs(speed) * self[1 - axis] > TOLERANCE / 10:
                along = [point[axis] for point in hull.points]
                nearest = min(nearest, ((size - max(along)) if speed > 0 else -min(along)) / speed)
        return max(0.0, min(nearest, limit)) if nearest <= limit + TOLERANCE else None


@dataclass(frozen=True)
class Land:
    kind: Literal["island", "coast", "shoal"]
    outline: Outline
    name: str = ""
    clears: tuple[str, ...] | None = None
    """The ship types that sail over a shoal. None leaves it to the game: ask `ScenarioParts.clears`."""

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    @cached_property
    def _stretches(self) -> list[tuple[Body, list[Body]]]:
        shore = [Body(edge) for edge in edges(self.outline) if edge[0] != edge[1]]
        runs = [shore[i : i + _STRETCH] for i in range(0, len(shore), _STRETCH)]
        return [(Body(tuple(p for edge in run for p in edge.points)), run) for run in runs]

    def shore_near(self, x: float, y: float, reach: float) -> Iterator[Body]:
        """The edges of the shore that may lie within `reach` of a point."""
        left, bottom, right, top = self.box
        reach += TOLERANCE
        if left - reach <= x <= right + reach and bottom - reach <= y <= top + reach:
            for stretch, run in self._stretches:
                if hypot(stretch.x - x, stretch.y - y) <= reach + stretch.radius:
                    yield from (edge for edge in run if hypot(edge.x - x, edge.y - y) <= reach + edge.radius)

    def covers(self, point: Point) -> bool:
        return self.box.holds((point,)) and encloses(self.outline, point)

    def overlaps(self, hull: Body) -> bool:
        shore = self.shore_near(hull.x, hull.y, hull.radius)
        return any(overlaps(hull, edge) for edge in shore) or self.covers((hull.x, hull.y))

    def within(self, hull: Body, reach: float = 0) -> bool:
        """Whether a hull is at most `reach` from this land; with none, whether it touches or overlaps it."""
        shore = self.shore_near(hull.x, hull.y, hull.radius + reach)
        return any(within(hull, edge, reach) for edge in shore) or self.covers((hull.x, hull.y))

    def first_contact(self, hull: Body, course: Point, limit: float) -> float | None:
        half = limit / 2
        shore = self.shore_near(hull.x + course[0] * half, hull.y + course[1] * half, hull.radius + half)
        meetings = (first_contact(hull, course, limit, edge) for edge in shore)
        return min((distance for distance in meetings if distance is not None), default=None)
