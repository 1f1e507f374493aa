"""Shapes of any outline: growing, cutting and measuring them. Only this module knows the library behind it.

The library is slow to import, so code that can often do without this module imports it late.
"""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from searoom.core.geometry import Box, Outline, Point

Geometry = BaseGeometry


class Region:
    """Any set of areas, lines and points. The functions below make one."""

    def __init__(self, shape: BaseGeometry) -> None:
        self._shape = shape

    @property
    def geometry(self) -> Geometry:
        """The shapely shape itself, for users' own programs."""
        return self._shape

    def __bool__(self) -> bool:
        return not self._shape.is_empty

    def __and__(self, other: "Region") -> "Region":
        return Region(self._shape.intersection(other._shape))

    def __sub__(self, other: "Region") -> "Region":
        return Region(self._shape.difference(other._shape))

    def __xor__(self, other: "Region") -> "Region":
        return Region(self._shape.symmetric_difference(other._shape))

    @property
    def area(self) -> float:
        return self._shape.area

    @property
    def length(self) -> float:
        return self._shape.length

    @property
    def box(self) -> Box:
        return Box(*self._shape.bounds)

    @property
    def centre(self) -> Point:
        """The centre of gravity, which for a crescent lies outside it."""
        return _points(self._shape.centroid)[0]

    @property
    def inner_point(self) -> Point:
        return _points(self._shape.representative_point())[0]

    @property
    def is_solid(self) -> bool:
        """Whether it is one area, without holes."""
        return isinstance(self._shape, shapely.Polygon) and not self._shape.interiors

    def outlines(self) -> list[Outline]:
        """The outer rim of each of its areas."""
        parts = shapely.get_parts(shapely.get_parts(self._shape))
        return [_points(p.exterior)[:-1] for p in parts if p.geom_type == "Polygon" and not p.is_empty]

    def convex_outline(self) -> Outline:
        hull = self._shape.convex_hull
        return _points(hull)[:-1] if hull.area else _points(hull)

    def grown(self, by: float, steps: int = 16) -> "Region":
        """Wider all round, or narrower if `by` is negative. A rounded right angle takes `steps` lines."""
        return Region(self._shape.buffer(by, quad_segs=steps))

    def simplified(self, detail: float) -> "Region":
        return Region(self._shape.simplify(detail))

    def meets(self, other: "Region") -> bool:
        return self._shape.intersects(other._shape)

    def contains(self, other: "Region") -> bool:
        return self._shape.contains(other._shape)

    def is_near(self, other: "Region", within: float) -> bool:
        return self._shape.dwithin(other._shape, within)

    def distance(self, other: "Region") -> float:
        return self._shape.distance(other._shape)

    def distances(self, points: Sequence[Point]) -> list[float]:
        return list(map(float, shapely.distance(self._shape, shapely.points(points))))

    def mismatch(self, other: "Region") -> float:
        """The furthest that either strays from the other."""
        return self._shape.hausdorff_distance(other._shape)

    def shortest_line(self, other: "Region") -> tuple[Point, Point]:
        start, end = _points(shapely.shortest_line(self._shape, other._shape))
        return start, end


class Index:
    """Many regions, arranged to find quickly which of them are near another."""

    def __init__(self, regions: Iterable[Region]) -> None:
        self._tree = shapely.STRtree([region._shape for region in regions])

    def near(self, region: Region, within: float) -> list[int]:
        return sorted(self._tree.query(region._shape, "dwithin", within).tolist())

    def meeting(self, region: Region) -> list[int]:
        return sorted(self._tree.query(region._shape, "intersects").tolist())


def polygon(outline: Outline) -> Region:
    """What an outline encloses, even one that crosses itself."""
    return Region(shapely.make_valid(shapely.Polygon(outline)))


def rectangle(box: Box) -> Region:
    return Region(shapely.box(*box))


def ring(outline: Outline) -> Region:
    """An outline, without what it encloses."""
    return Region(shapely.LinearRing(outline))


def line(points: Sequence[Point]) -> Region:
    return Region(shapely.LineString(points))


def spot(point: Point) -> Region:
    return Region(shapely.Point(point))


def together(regions: Iterable[Region]) -> Region:
    """Side by side, to measure to the nearest of them. It is quicker than `merged`."""
    return Region(shapely.GeometryCollection([region._shape for region in regions]))


def merged(regions: Iterable[Region]) -> Region:
    return Region(shapely.union_all([region._shape for region in regions]))


def joined(lines: Iterable[Outline]) -> list[Outline]:
    """Lines sewn end to end, whichever way each runs."""
    return [
        _points(chain) for chain in shapely.get_parts(shapely.line_merge(shapely.MultiLineString([*lines])))
    ]


def crossing(outline: Outline) -> Point | None:
    """A place where an outline of three or more different points crosses or touches itself, if it does."""
    place = (shapely.is_valid_reason(shapely.Polygon(outline)) or "").partition("[")[2].rstrip("]").split()
    return (float(place[0]), float(place[1])) if place else None


def _points(shape: BaseGeometry) -> Outline:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).tolist())
