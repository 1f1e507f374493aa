"""The land in a GeoJSON map, as map programs and people save it."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Literal, NamedTuple

from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.coastlines import Coastlines, closed
from searoom.files.decoding import decode

MOST_MAP_BYTES = 20_000_000
MOST_LONGITUDE = 1080
"""A web map that is panned round the world counts on past 180."""

_LARGEST = 1e9
_DEGREES = Box(-MOST_LONGITUDE, -90, MOST_LONGITUDE, 90)
_OTHER_FORMATS = {
    "TopoJSON": rb'"type"\s*:\s*"Topology"',
    "Shapefile": rb"^\0\0\x27\n",
    "ZIP": rb"^PK\x03\x04",
    "GeoPackage": rb"^SQLite format",
    "KML": rb"<kml\b",
    "GPX": rb"<gpx\b",
    "OSM": rb'<osm\b|"osm3s"\s*:',
}
# The properties in which Natural Earth, OpenStreetMap and map editors say what a shape is.
_CLASS_KEYS = ("featurecla", "natural", "place", "class", "kind", "type")
_WATERS = {"ocean", "sea", "water", "lake", "alkaline lake", "reservoir", "bay", "gulf", "strait", "lagoon"}
_WATER_LAYER = re.compile(r"water[-_]polygons|_ocean$|_lakes$")
_SPACE = re.compile(r"[\s\x1e]*")


class Patch(NamedTuple):
    rim: Outline
    holes: tuple[Outline, ...]
    box: Box


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """Its land is `land` and whatever lies within an odd number of `shores`, less `water`."""

    name: str
    land: tuple[Patch, ...]
    shores: tuple[Patch, ...]
    water: tuple[Patch, ...]
    bounds: Box
    """The file's `bbox` if it is `bounded`, or else the extent of its shapes."""
    bounded: bool
    projected: bool
    """Whether it is in metres or the like, and not in longitude and latitude."""
    guessed: bool
    """Whether nothing in it says which side of its lines is land."""
    passed_over: int
    """How many of its shapes are points, or lines that are no coast."""
    flipped: bool = False
    """The user has swapped its land and its sea."""


class _Shape(NamedTuple):
    kind: Literal["area", "line", "point"]
    rings: tuple[Outline, ...]
    tags: frozenset[tuple[str, str]]

    def is_one_of(self, *classes: str) -> bool:
        return any(value in classes for _, value in self.tags)


def read_map(content: bytes, name: str) -> Map:
    """Polygons are land, unless they say that they are water. Lines are coasts if they say so, or are all."""
    root, shapes = _parsed(content, name)
    areas = [shape for shape in shapes if shape.kind == "area" and len(set(shape.rings[0])) > 2]
    lines = [shape for shape in shapes if shape.kind == "line" and len(set(shape.rings[0])) > 1]
    coasts = [line for line in lines if line.is_one_of("coastline")] or ([] if areas else lines)
    boxes = [Box.around(shape.rings[0]) for shape in (*areas, *coasts)]
    extent = Box.around([corner for box in boxes for corner in box.corners] or [(0, 0)])
    projected = not _DEGREES.holds(extent.corners) or extent.width > 720
    stated = _stated(root, projected)
    bounds = stated or (extent if projected else _short_way_round(boxes, extent))
    if not (boxes and bounds.width and bounds.height):
        raise Refusal(tr("{file} has no land: there is no polygon or coastline in it.", file=name))
    wet = [area for area in areas if area.is_one_of(*_WATERS)]
    dry = [area for area in areas if not area.is_one_of(*_WATERS)]
    world = _surroundings(Box.around((*bounds.corners, *((stated and extent) or bounds).corners)), projected)
    shores = _shores(coasts, bounds, world, projected, name) if coasts else Coastlines()
    return Map(
        name,
        tuple(_patch(*area.rings) for area in dry) if dry or coasts else (_patch(world.corners),),
        tuple(map(_patch, shores.rings)),
        tuple(_patch(*area.rings) for area in wet),
        bounds,
        stated is not None,
        projected,
        shores.guessed,
        len(shapes) - len(boxes),
    )


def bounds_of(sides: Box, projected: bool) -> Box | None:
    """None if they enclose nothing. A west that is beyond the east lies across the date line."""
    if not projected and sides.left > 0 > sides.right:
        sides = sides._replace(right=sides.right + 360)
    sound = all(map(isfinite, sides)) and sides.width > 0 and sides.height > 0
    return sides if sound and (projected or _DEGREES.holds(sides.corners)) else None


def _parsed(content: bytes, name: str) -> tuple[object, list[_Shape]]:
    if len(content) > MOST_MAP_BYTES:
        raise Refusal(
            tr(
                "{file} is over the limit of {most} MB for a map. Cut out the part that you need.",
                file=name,
                most=MOST_MAP_BYTES // 10**6,
            )
        )
    for format, mark in _OTHER_FORMATS.items():
        if re.search(mark, content[:500]):
            raise Refusal(
                tr(
                    "{file} is in the {format} format. Open it at mapshaper.org or in QGIS, and export it as "
                    "GeoJSON.",
                    file=name,
                    format=format,
                )
            )
    try:
        values = list(_values(decode(content)))
        return values[0], list(_shapes(values, frozenset()))
    except json.JSONDecodeError as error:
        cause = tr("{file} is not GeoJSON: line {line} is not JSON.", file=name, line=error.lineno)
        raise Refusal(cause) from None
    except (ValueError, IndexError, OverflowError, RecursionError):
        raise Refusal(
            tr(
                "{file} is not GeoJSON, or is damaged. It needs shapes with a type and pairs of coordinates.",
                file=name,
            )
        ) from None


def _values(text: str) -> Iterator[object]:
    """One, or one on each line."""
    decoder, at = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        value, at = decoder.raw_decode(text, space.end())
        yield value


def _shores(coasts: Sequence[_Shape], known: Box, world: Box, projected: bool, name: str) -> Coastlines:
    lines = [coast.rings[0] for coast in coasts]
    if not projected and known.width < 180:
        lines = [tuple((nearest_lap(x, known.centre[0]), y) for x, y in line) for line in lines]
    # OpenStreetMap draws every coastline with the land on its left.
    directed = all(("natural", "coastline") in coast.tags for coast in coasts)
    if (shores := closed(lines, known, world, land_on_left=directed)) is None:
        raise Refusal(
            tr("The lines in {file} do not join into coasts. Save the land as polygons.", file=name)
        )
    return shores


def nearest_lap(longitude: float, to: float) -> float:
    """The same meridian, counted as near as it can be to another."""
    return longitude + 360 * round((to - longitude) / 360)


def _short_way_round(boxes: Sequence[Box], extent: Box) -> Box:
    """The extent that leaves out the widest stretch of empty longitudes, which may not be the date line."""
    best, reached = extent, extent.left
    for box in sorted(boxes):
        if reached + 360 - box.left < best.width:
            best = extent._replace(left=box.left, right=max(extent.right, reached + 360))
        reached = max(reached, box.right)
    return best


def _surroundings(known: Box, projected: bool) -> Box:
    """Well beyond any frame, but once round the Earth at most."""
    margin = 8 * known.radius
    left, bottom, right, top = Box.around(known.corners, margin)
    if projected:
        return Box(left, bottom, right, top)
    margin = max(0, min(margin, (360 - known.width) / 2))
    return Box(known.left - margin, max(bottom, -90), known.right + margin, min(top, 90))


def _patch(rim: Outline, *holes: Outline) -> Patch:
    return Patch(rim, holes, Box.around(rim))


def _stated(root: object, projected: bool) -> Box | None:
    match root:
        case {"bbox": [west, south, east, north] | [west, south, _, east, north, _]}:
            try:
                return bounds_of(Box(*_point([west, south]), *_point([east, north])), projected)
            except (ValueError, OverflowError):
                return None
    return None


def _shapes(given: object, tags: frozenset[tuple[str, str]]) -> Iterator[_Shape]:
    match given:
        case {"features": list(parts), "name": str(layer)} if _WATER_LAYER.search(layer):
            yield from _shapes(parts, frozenset({("layer", "water")}))
        case list(parts) | {"features": list(parts)} | {"geometries": list(parts)}:
            for part in parts:
                yield from _shapes(part, tags)
        case {"geometry": geometry, "properties": dict(properties)}:
            said = ((key.lower(), str(value).lower()) for key, value in properties.items())
            yield from _shapes(geometry, tags | {tag for tag in said if tag[0] in _CLASS_KEYS})
        case {"geometry": geometry}:
            yield from _shapes(geometry, tags)
        case None | {"coordinates": []}:
            pass
        case {"type": "MultiPolygon" | "MultiLineString" as kind, "coordinates": list(parts)}:
            single = kind.removeprefix("Multi")
            yield from _shapes([{"type": single, "coordinates": part} for part in parts], tags)
        case {"type": "Polygon", "coordinates": list(rings)}:
            yield _Shape("area", tuple(map(_outline, rings)), tags)
        case {"type": "LineString", "coordinates": list(points)}:
            yield _Shape("line", (_outline(points),), tags)
        case {"type": "Point" | "MultiPoint"}:
            yield _Shape("point", (), tags)
        case _:
            raise ValueError


def _outline(given: object) -> Outline:
    """A shape within 30° of the date line, on both sides of it, is drawn across it."""
    if not isinstance(given, list):
        raise ValueError
    points = tuple(map(_point, given))
    if all(150 < abs(x) <= 180 and abs(y) < 90 for x, y in points) and any(abs(x) < 180 for x, _ in points):
        return tuple((nearest_lap(x, points[0][0]), y) for x, y in points)
    return points


def _point(given: object) -> Point:
    match given:
        case [int() | float() | str() as x, int() | float() | str() as y, *_]:
            point = float(x), float(y)
            if abs(point[0]) < _LARGEST and abs(point[1]) < _LARGEST:
                return point
    raise ValueError
