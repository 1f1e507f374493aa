"""The land in a GeoJSON map, as map programs and people save it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite
from typing import NamedTuple

from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.decoding import decode

MOST_MAP_BYTES = 8_000_000
_LARGEST = 1e9
_DEGREES = Box(-360, -90, 360, 90)


class Patch(NamedTuple):
    rim: Outline
    holes: tuple[Outline, ...]
    box: Box


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    name: str
    patches: tuple[Patch, ...]
    bounds: Box
    """The file's `bbox`, or else its land's extent."""
    projected: bool
    """Whether it is in metres or the like, and not in longitude and latitude."""
    passed_over: int
    """How many of its shapes are points and lines, which enclose no land."""


def read_map(content: bytes, name: str) -> Map:
    """Polygons are land. In a map without any, so are lines that close on themselves."""
    if len(content) > MOST_MAP_BYTES:
        raise Refusal(
            tr(
                "{file} is over the limit of {most} MB for a map. Cut out the part that you need.",
                file=name,
                most=MOST_MAP_BYTES // 10**6,
            )
        )
    try:
        root = json.loads(decode(content))
        shapes = list(_shapes(root))
    except json.JSONDecodeError as error:
        cause = tr("{file} is not GeoJSON: line {line} is not JSON.", file=name, line=error.lineno)
        raise Refusal(cause) from None
    except (ValueError, OverflowError, RecursionError):
        raise Refusal(
            tr(
                "{file} is not GeoJSON, or is damaged. It needs shapes with a type and pairs of coordinates.",
                file=name,
            )
        ) from None
    areas = [rings for kind, rings in shapes if kind == "area"]
    lines = [rings for kind, rings in shapes if kind == "line"]
    found = areas or [rings for rings in lines if rings[0][:1] == rings[0][-1:]]
    patches = tuple(
        Patch(rim, tuple(filter(_encloses, holes)), Box.around(rim))
        for rim, *holes in found
        if _encloses(rim)
    )
    if not patches and lines:
        raise Refusal(
            tr(
                "{file} has no land: its lines do not say which side is the sea. Save the land as polygons.",
                file=name,
            )
        )
    extent = Box.around([corner for patch in patches for corner in patch.box.corners] or [(0, 0)])
    if not (extent.width and extent.height):
        raise Refusal(tr("{file} has no land: there is no polygon in it.", file=name))
    projected = not _DEGREES.holds(extent.corners)
    bounds = _stated(root, projected) or extent
    return Map(name, patches, bounds, projected, len(shapes) - len(patches))


def bounds_of(sides: Box, projected: bool) -> Box | None:
    """None if they enclose nothing. A west that is beyond the east lies across the date line."""
    if not projected and sides.left > 0 > sides.right:
        sides = sides._replace(right=sides.right + 360)
    sound = all(map(isfinite, sides)) and sides.width > 0 and sides.height > 0
    return sides if sound and (projected or _DEGREES.holds(sides.corners)) else None


def _stated(root: object, projected: bool) -> Box | None:
    match root:
        case {"bbox": [west, south, east, north] | [west, south, _, east, north, _]}:
            try:
                return bounds_of(Box(*_point([west, south]), *_point([east, north])), projected)
            except (ValueError, OverflowError):
                return None
    return None


def _shapes(given: object) -> Iterator[tuple[str, tuple[Outline, ...]]]:
    match given:
        case list(parts) | {"features": list(parts)} | {"geometries": list(parts)}:
            for part in parts:
                yield from _shapes(part)
        case {"geometry": geometry}:
            yield from _shapes(geometry)
        case None | {"coordinates": []}:
            pass
        case {"type": "MultiPolygon" | "MultiLineString" as kind, "coordinates": list(parts)}:
            yield from _shapes([{"type": kind.removeprefix("Multi"), "coordinates": part} for part in parts])
        case {"type": "Polygon", "coordinates": list(rings)}:
            yield "area", tuple(map(_outline, rings))
        case {"type": "LineString", "coordinates": list(points)}:
            yield "line", (_outline(points),)
        case {"type": "Point" | "MultiPoint"}:
            yield "point", ()
        case _:
            raise ValueError


def _outline(given: object) -> Outline:
    if not isinstance(given, list):
        raise ValueError
    return tuple(map(_point, given))


def _point(given: object) -> Point:
    match given:
        case [int() | float() | str() as x, int() | float() | str() as y, *_]:
            point = float(x), float(y)
            if abs(point[0]) < _LARGEST and abs(point[1]) < _LARGEST:
                return point
    raise ValueError


def _encloses(ring: Outline) -> bool:
    return len(set(ring)) >= 3
