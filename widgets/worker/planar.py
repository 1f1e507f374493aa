"""Takes the place of core/planar.py, which says what each operation means. scripts/geos.js does the work."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, NoReturn

from searoom.core.geometry import Box, Outline, Point

Geometry = object


@cache
def _geos() -> Any:
    """Not at import, since only a browser has it."""
    return import_module("geos")


class Region:
    def __init__(self, address: int) -> None:
        self._at = address
        self._free = _geos().free

    def __del__(self) -> None:
        self._free(self._at)

    def __deepcopy__(self, _: object) -> "Region":
        return self

    @property
    def geometry(self) -> NoReturn:
        raise ModuleNotFoundError("No module named 'shapely'", name="shapely")

    def _made(self, operation: str, *given: float) -> "Region":
        return Region(_geos().call(operation, self._at, *given))

    def _is(self, test: str, *given: float) -> bool:
        return bool(_geos().call(test, self._at, *given))

    def _measure(self, name: str, *given: float) -> float:
        return float(_geos().measure(name, self._at, *given))

    def _points(self) -> Outline:
        return _outline(json.loads(_geos().points(self._at)))

    def __bool__(self) -> bool:
        return not self._is("isEmpty")

    def __and__(self, other: "Region") -> "Region":
        return self._made("Intersection", other._at)

    def __sub__(self, other: "Region") -> "Region":
        return self._made("Difference", other._at)

    def __xor__(self, other: "Region") -> "Region":
        return self._made("SymDifference", other._at)

    @property
    def area(self) -> float:
        return self._measure("Area")

    @property
    def length(self) -> float:
        return self._measure("Length")

    @property
    def box(self) -> Box:
        return Box(*map(float, _geos().box(self._at).split()))

    @property
    def centre(self) -> Point:
        return self._made("GetCentroid")._points()[0]

    @property
    def inner_point(self) -> Point:
        return self._made("PointOnSurface")._points()[0]

    @property
    def is_solid(self) -> bool:
        return bool(_geos().isSolid(self._at))

    def outlines(self) -> list[Outline]:
        return [_outline(rim)[:-1] for rim in json.loads(_geos().rims(self._at))]

    def convex_outline(self) -> Outline:
        hull = self._made("ConvexHull")
        return hull._points()[:-1] if hull.area else hull._points()

    def grown(self, by: float, steps: int = 16) -> "Region":
        return self._made("Buffer", by, steps)

    def simplified(self, detail: float) -> "Region":
        return self._made("TopologyPreserveSimplify", detail)

    def meets(self, other: "Region") -> bool:
        return self._is("Intersects", other._at)

    def contains(self, other: "Region") -> bool:
        return self._is("Contains", other._at)

    def is_near(self, other: "Region", within: float) -> bool:
        return self._is("DistanceWithin", other._at, within)

    def distance(self, other: "Region") -> float:
        return float(_geos().distance(self._at, other._at))

    def distances(self, points: Sequence[Point]) -> list[float]:
        return list(map(float, _geos().distances(self._at, json.dumps(points)).split()))

    def mismatch(self, other: "Region") -> float:
        return self._measure("HausdorffDistance", other._at)

    def shortest_line(self, other: "Region") -> tuple[Point, Point]:
        start, end = _outline(json.loads(_geos().nearest(self._at, other._at)))
        return start, end


class Index:
    """GEOS compares boxes before shapes, which is index enough for a table's pieces."""

    def __init__(self, regions: Iterable[Region]) -> None:
        self._regions = list(regions)
        self._addresses = _addresses(self._regions)

    def near(self, region: Region, within: float) -> list[int]:
        return list(json.loads(_geos().those(self._addresses, "DistanceWithin", region._at, within)))

    def meeting(self, region: Region) -> list[int]:
        return list(json.loads(_geos().those(self._addresses, "Intersects", region._at)))


def polygon(outline: Outline) -> Region:
    return _shape("polygon", outline)._made("MakeValid")


def rectangle(box: Box) -> Region:
    left, bottom, right, top = box
    return _shape("polygon", ((right, bottom), (right, top), (left, top), (left, bottom)))


def ring(outline: Outline) -> Region:
    return _shape("ring", outline)


def line(points: Sequence[Point]) -> Region:
    return _shape("line", points)


def spot(point: Point) -> Region:
    return _shape("point", (point,))


def together(regions: Iterable[Region]) -> Region:
    alive = list(regions)
    return Region(_geos().collect(_addresses(alive)))


def merged(regions: Iterable[Region]) -> Region:
    return together(regions)._made("UnaryUnion")


def joined(lines: Iterable[Outline]) -> list[Outline]:
    chains = together(map(line, lines))._made("LineMerge")
    return list(map(_outline, json.loads(_geos().lines(chains._at))))


def crossing(outline: Outline) -> Point | None:
    shape = _shape("polygon", outline)
    place = _geos().fault(shape._at).partition("[")[2].rstrip("]").split()
    return (float(place[0]), float(place[1])) if place else None


def _shape(kind: str, points: Sequence[Point]) -> Region:
    return Region(_geos().shape(kind, json.dumps(points)))


def _addresses(regions: Sequence[Region]) -> str:
    return json.dumps([region._at for region in regions])


def _outline(flat: Sequence[float]) -> Outline:
    return tuple(zip(map(float, flat[::2]), map(float, flat[1::2]), strict=True))
