"""The sea and the land, drawn as on a chart."""

from collections.abc import Sequence
from functools import lru_cache

from searoom.core import palette, planar
from searoom.core.geometry import Outline
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.core.table import Land, Table


def chart(
    table: Table, terrain: tuple[Land, ...], grid: float, on_the_sea: Sequence[Shape] = ()
) -> tuple[Shape, ...]:
    """The table with a faint line every `grid` units, and its land, which covers what is `on_the_sea`."""
    width, height = table
    lines: list[Outline] = [((i * grid, 0), (i * grid, height)) for i in range(1, int(width / grid) + 1)]
    lines += [((0, i * grid), (width, i * grid)) for i in range(1, int(height / grid) + 1)]
    drawn = [_land(land, table, grid / 8) for land in terrain]
    return (
        Area(table.box.corners, palette.SEA),
        Lines(tuple(lines), palette.GRID),
        *(shape for shape in on_the_sea if not isinstance(shape, Label)),
        *(shape for shallows, _ in drawn for shape in shallows),
        *(shape for _, ground in drawn for shape in ground),
        Area(table.box.corners, None, palette.INK, 1.5),
        *(shape for shape in on_the_sea if isinstance(shape, Label)),
    )


@lru_cache(maxsize=256)
def _land(land: Land, table: Table, band: float) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    """The shallows round a piece of land, and the land itself. An outline being edited may cross itself."""
    ground = planar.polygon(land.outline)
    rough = ground.simplified(band / 10)
    shallows = rough.grown(band, 4) & planar.rectangle(table.box)
    upland = rough.grown(-band * 2, 3).grown(band * 0.7, 3)
    shapes: list[Shape] = [Area(land.outline, palette.LAND, palette.SHORE, 1.5)]
    shapes += [Area(ring, palette.UPLAND) for ring in upland.outlines()]
    if land.name and ground:
        least = 3.5 * len(land.name) / max(land.box.width, band)
        shapes.append(Label(ground.inner_point, land.name, style="italic", size=12, least_scale=least))
    return tuple(Area(ring, palette.SHALLOWS) for ring in shallows.outlines()), tuple(shapes)
