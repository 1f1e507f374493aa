"""The sea and the land, drawn as on a chart."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, dist
from random import Random

from searoom.core import palette
from searoom.core.geometry import Box, Outline, Point, direction, towards
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.core.table import Land, Table
from searoom.drawing.shores import land_layers

_ROSE_PLACES = (
    *((0.12, 0.5), (0.88, 0.5), (0.5, 0.12), (0.5, 0.86), (0.28, 0.5), (0.72, 0.5), (0.5, 0.5)),
    *((0.12, 0.3), (0.88, 0.7), (0.12, 0.86), (0.88, 0.12)),
)
"""As shares of the table, those first where fleets seldom start."""
_WAVE = ((-1, 0), (-0.7, 0.04), (-0.45, 0.26), (-0.2, 0.04), (0.2, 0.04), (0.45, 0.26), (0.7, 0.04), (1, 0))


def chart(
    table: Table, terrain: tuple[Land, ...], pace: float, on_the_sea: Sequence[Shape] = ()
) -> tuple[Shape, ...]:
    """The sea, then its land, which covers what is `on_the_sea`. `pace`, about one move, sizes the detail."""
    pace = max(pace, max(table) / 12)
    drawn = [land_layers(land, table, pace / 8) for land in terrain]
    return (
        Area(table.box.corners, palette.SEA),
        *_open_sea(table, tuple(land.box for land in terrain), pace),
        *(shape for layers in drawn for shape in layers.outer),
        *(shape for layers in drawn for shape in layers.inner),
        *(shape for shape in on_the_sea if not isinstance(shape, Label)),
        *(shape for layers in drawn for shape in layers.ground),
        Area(table.box.corners, None, palette.INK, 1.2),
        *(shape for shape in on_the_sea if isinstance(shape, Label)),
    )


@lru_cache(maxsize=32)
def _open_sea(table: Table, lands: tuple[Box, ...], pace: float) -> tuple[Shape, ...]:
    """A rose where there is room for one, the lines of its winds, and a few waves."""
    radius = min(table) * 0.075
    places = [(x * table.width, y * table.height) for x, y in _ROSE_PLACES]
    coasts = [Box.around(box.corners, radius * 0.9) for box in lands]
    rose = next((at for at in places if not any(box.holds((at,)) for box in coasts)), None)
    random, size = Random(1), pace / 9
    across, up = ceil(table.width / pace / 1.7), ceil(table.height / pace / 1.3)
    waves: list[Outline] = []
    for i in range(across):
        for j in range(up):
            x = table.width * (i + 0.28 + j % 2 * 0.44 + random.uniform(-0.15, 0.15)) / across
            y = table.height * (j + random.uniform(0.25, 0.75)) / up
            wave = tuple((x + a * size, y + b * size) for a, b in _WAVE)
            if table.box.holds(wave) and not (rose and dist(rose, (x, y)) < radius * 1.5):
                waves.append(wave)
    return Lines(tuple(waves), palette.WAVE, 0.9), *(_rose(table, rose, radius) if rose else ())


def _rose(table: Table, at: Point, radius: float) -> list[Shape]:
    winds = tuple((towards(at, i * 22.5, radius * 0.8), _edge(table, at, i * 22.5)) for i in range(16))
    rings = (tuple(towards(at, i * 10, radius * share) for i in range(37)) for share in (0.72, 0.8))
    shapes: list[Shape] = [Lines(winds, palette.WIND, 0.7), Lines(tuple(rings), palette.ROSE, 0.7)]
    for first, reach in ((45, 0.66), (0, 1.0)):
        star = tuple(towards(at, first + i * 45, radius * (0.19 if i % 2 else reach)) for i in range(8))
        shaded = tuple(point for i in range(0, 8, 2) for point in (at, star[i], star[i + 1]))
        shapes += [Area(star, palette.SHALLOWS, palette.ROSE, 0.7), Area(shaded, palette.ROSE)]
    north = ((0, 1.32), (0.09, 1.04), (0, 1.1), (-0.09, 1.04))
    return [*shapes, Area(tuple((at[0] + x * radius, at[1] + y * radius) for x, y in north), palette.ROSE)]


def _edge(table: Table, start: Point, heading: float) -> Point:
    """Where a line from a point leaves the table."""
    runs = zip(start, direction(heading), table, strict=True)
    return towards(
        start, heading, min(((size if d > 0 else 0) - p) / d for p, d, size in runs if abs(d) > 1e-9)
    )
