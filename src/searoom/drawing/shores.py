"""A piece of land as a chart shows it: shallows, an engraved shore, and hills."""

from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from searoom.core import palette, planar
from searoom.core.geometry import Box, Outline, Point
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.core.table import Land, Table
from searoom.drawing.hatching import hatching

_MOST_STRETCHES = 64
"""A longer shore is shaded from this many stretches, so that its cost does not grow with its jaggedness."""
_MOST_HILLS = 6
"""Along each side of a piece of land."""


class Layers(NamedTuple):
    """Each is painted for all the land before the next, so that neighbours share their shallows."""

    outer: tuple[Shape, ...]
    inner: tuple[Shape, ...]
    ground: tuple[Shape, ...]


@lru_cache(maxsize=256)
def land_layers(land: Land, table: Table, band: float) -> Layers:
    """`band` is the width of the shallows. An outline being edited may cross itself."""
    rough, sea = _rough(land.outline, band), planar.rectangle(table.box)
    name = _name(land, rough, band)
    if land.kind == "shoal":
        return Layers((), _shoal(land, rough, band), name)
    outer, inner = ((rough.grown(by, 4).simplified(band / 30) & sea).outlines() for by in (band * 2, band))
    strokes = tuple(stroke for ring in inner for stroke in hatching(ring, band / 2.4))
    return Layers(
        tuple(Area(ring, palette.OFFING) for ring in outer),
        (*(Area(ring, palette.SHALLOWS) for ring in inner), Lines(strokes, palette.WAVE, 0.6)),
        (Area(land.outline, palette.LAND, palette.SHORE, 1.4), *_relief(land, rough, table, band), *name),
    )


def _rough(outline: Outline, band: float) -> planar.Region:
    if len(outline) <= _MOST_STRETCHES:
        return planar.polygon(outline).simplified(band / 10)
    step, closed = ceil(len(outline) / _MOST_STRETCHES), outline + outline[:1]
    rims = [planar.line(closed[i : i + step + 1]).convex_outline() for i in range(0, len(outline), step)]
    stretches = [planar.polygon(rim).simplified(band / 10) for rim in rims if len(rim) > 2]
    return planar.merged([planar.polygon(outline[::step]), *stretches]).simplified(band / 10)


def _name(land: Land, rough: planar.Region, band: float) -> tuple[Shape, ...]:
    if not (land.name and rough):
        return ()
    least = 3.5 * len(land.name) / max(land.box.width, band)
    return (Label(rough.inner_point, land.name, palette.LAND_INK, 13, style="italic", least_scale=least),)


def _relief(land: Land, rough: planar.Region, table: Table, band: float) -> list[Shape]:
    """A coast's high ground runs on to the table's edge, and the hills leave room for a name."""
    box, far = table.box, Box.around(table.box.corners, band * 4)
    beyond = (
        *(far._replace(right=box.left + band / 50), far._replace(left=box.right - band / 50)),
        *(far._replace(top=box.bottom + band / 50), far._replace(bottom=box.top - band / 50)),
    )
    mainland = planar.merged([rough, *map(planar.rectangle, beyond)])
    upland = mainland.grown(-band * 1.7, 3).grown(band * 0.8, 3) & rough & planar.rectangle(box)
    inland = upland & planar.rectangle(Box.around(box.corners, -band / 4))
    if not inland or inland.meets(planar.ring(land.outline)):
        return []
    shapes: list[Shape] = [Area(ring, palette.UPLAND) for ring in upland.outlines()]
    slopes: list[Outline] = []
    for x, y in _scattered(upland.grown(-band * 0.7, 2), band * 3.2, _MOST_HILLS):
        if land.name and abs(y - rough.inner_point[1]) < band * 1.3:
            continue
        hill = (-1, -0.4), (-0.45, 0.15), (-0.1, 0.6), (0.4, 0.1), (1, -0.4)
        shade = ((-0.1, 0.6), (0, -0.25)), ((0.15, 0.35), (0.28, -0.35)), ((0.42, 0.08), (0.56, -0.4))
        slopes += [tuple((x + a * band, y + b * band) for a, b in line) for line in (hill, *shade)]
    return [*shapes, Lines(tuple(slopes), palette.HILL, 0.9)] if slopes else shapes


def _shoal(land: Land, rough: planar.Region, band: float) -> tuple[Shape, ...]:
    """Sand under water: stippled, and with no firm shore."""
    dots = tuple(((x, y), (x + band / 30, y)) for x, y in _scattered(rough, band * 0.8, 18))
    return Area(land.outline, palette.SHOAL, palette.SHORE, 1, dashed=True), Lines(dots, palette.HILL, 1.5)


def _scattered(region: planar.Region, step: float, most: int) -> list[Point]:
    """Points inside a region, in staggered rows that are a little uneven, and always the same."""
    if not region:
        return []
    box, random = region.box, Random(0)
    step = max(step, box.width / most, box.height / most)
    across, up = ceil(box.width / step) or 1, ceil(box.height / step * 1.3) or 1
    points = [
        (
            box.left + box.width * (i + 0.3 + j % 2 * 0.4 + random.uniform(-0.15, 0.15)) / across,
            box.bottom + box.height * (j + 0.5 + random.uniform(-0.2, 0.2)) / up,
        )
        for i in range(across)
        for j in range(up)
    ]
    return [point for point, away in zip(points, region.distances(points), strict=True) if not away]
