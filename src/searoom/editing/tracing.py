"""From a real map to a table's land: north up, true in shape, and within the limits of a board."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, radians
from typing import NamedTuple

from searoom.core import planar
from searoom.core.geometry import Box, Outline, Point, edges
from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land, Table
from searoom.editing.land import is_valid, sides_at
from searoom.editing.setup import amended
from searoom.editing.terrain import Terrain, added
from searoom.files.geojson import Map
from searoom.files.limits import MOST_LANDS, MOST_POINTS
from searoom.files.scenario import Scenario

_LAKE_KEPT = 0.1
"""A lake that covers this much of the table is water to sail on. A smaller one is filled."""
_FINEST = 0.005
_COARSER = 1.5


class Traced(NamedTuple):
    terrain: Terrain
    notes: tuple[str, ...]
    """A sentence for each way in which it differs from the map."""


class Window(NamedTuple):
    """The part of a map that fills a table."""

    box: Box
    table: Table

    def on_table(self, point: Point) -> Point:
        box, (width, height) = self
        return (point[0] - box.left) * width / box.width, (point[1] - box.bottom) * height / box.height

    def on_map(self, point: Point) -> Point:
        box, (width, height) = self
        return box.left + point[0] * box.width / width, box.bottom + point[1] * box.height / height


def narrowing(chart: Map, latitude: float) -> float:
    """How much shorter a step east is on the ground than the same step north."""
    return 1 if chart.projected else max(0.01, cos(radians(latitude)))


def window(chart: Map, table: Table, bounds: Box) -> Window:
    """The bounds, cropped evenly to the table's proportions."""
    (x, y), narrow = bounds.centre, narrowing(chart, bounds.centre[1])
    half = min(bounds.width * narrow / table.width, bounds.height / table.height) / 2
    east, north = half * table.width / narrow, half * table.height
    return Window(Box(x - east, y - north, x + east, y + north), table)


def traced(chart: Map, table: Table, bounds: Box | None = None, most: int = MOST_LANDS) -> Traced:
    """At `most` so many pieces, with no more points among them than one outline may have."""
    ground = planar.merged(_pieces(chart, window(chart, table, bounds or chart.bounds), 0))
    rims, filled, kept = _without_holes(ground, table)
    rims.sort(key=lambda rim: -planar.polygon(rim).area)
    terrain, detail = _simplified(rims[:most], table)
    if not terrain:
        raise Refusal(tr("There is no land in that part of {file}.", file=chart.name))
    if sum(planar.polygon(land.outline).area for land in terrain) > 0.999 * table.width * table.height:
        raise Refusal(tr("That part of {file} is all land, with no sea to sail on.", file=chart.name))
    lost, before = len(rims) - len(terrain), sum(map(len, rims[:most]))
    after = sum(len(land.outline) for land in terrain)
    notes = (
        trn("The map gave {count} piece of land.", "The map gave {count} pieces of land.", len(terrain)),
        lost > 0
        and trn(
            "The smallest piece was left out, as a speck or beyond the limit of {most}.",
            "The {count} smallest pieces were left out, as specks or beyond the limit of {most}.",
            lost,
            most=MOST_LANDS,
        ),
        detail > _FINEST
        and tr("The shores were simplified from {before} points to {after}.", before=before, after=after),
        filled
        and trn(
            "{count} hole in the land, such as a lake, was filled.",
            "{count} holes in the land, such as lakes, were filled.",
            filled,
        ),
        kept and tr("An outline can have no hole, so the land round a large lake was cut into pieces."),
        chart.passed_over
        and trn(
            "{count} point or line on the map is not land, and was left out.",
            "{count} points and lines on the map are not land, and were left out.",
            chart.passed_over,
        ),
        chart.projected and tr("The map is not in longitude and latitude, so it was taken as a flat plan."),
    )
    return Traced(terrain, tuple(note for note in notes if note))


def with_traced(scenario: Scenario, terrain: Terrain) -> Scenario:
    """With this land too, and a free set-up, since a real coast keeps no rule of terrain (S1.3)."""
    scenario = amended(scenario, terrain=added(scenario.state.terrain, *terrain))
    return amended(scenario, free_setup=True) if scenario_parts(scenario.state) else scenario


def outlines_in(chart: Map, view: Window, detail: float) -> list[Outline]:
    """The land roughly, to look at. What is under `detail` across is left out."""
    return [
        rim
        for piece in _pieces(chart, view, detail)
        for rim in (piece.outlines() if piece.is_solid else _without_holes(piece, view.table)[0])
    ]


def _pieces(chart: Map, view: Window, detail: float) -> Iterator[planar.Region]:
    """Each of the map's polygons, as far as it lies on the table, in table units."""
    table = planar.rectangle(view.table.box)
    for lap in (0,) if chart.projected else (-360, 0, 360):
        box = view.box._replace(left=view.box.left + lap, right=view.box.right + lap)
        place = Window(box, view.table).on_table
        for rim, holes, (left, bottom, right, top) in chart.patches:
            if left < box.right and right > box.left and bottom < box.top and top > box.bottom:
                land, *lakes = (_thinned(map(place, ring), view.table, detail) for ring in (rim, *holes))
                if len(land) > 2:
                    ground = _enclosed(land) & table
                    water = [_enclosed(lake) for lake in lakes if len(lake) > 2]
                    yield ground - planar.merged(water) if water else ground


def _thinned(ring: Iterable[Point], table: Table, detail: float) -> Outline:
    """Without points that are within `detail` of the last, or that lie between two more beyond one edge."""
    (width, height), kept, beyond = table, list[Point](), list[int]()
    for x, y in ring:
        if kept and abs(x - kept[-1][0]) + abs(y - kept[-1][1]) < detail:
            continue
        out = (x < 0) | (x > width) << 1 | (y < 0) << 2 | (y > height) << 3
        if len(kept) > 1 and out & beyond[-1] & beyond[-2]:
            kept[-1], beyond[-1] = (x, y), out
        else:
            kept.append((x, y))
            beyond.append(out)
    return tuple(kept)


def _enclosed(ring: Outline) -> planar.Region:
    """Without the stray lines that a ring leaves where it doubles back."""
    whole = planar.polygon(ring)
    return whole if whole.is_solid else whole.grown(0)


def _without_holes(ground: planar.Region, table: Table) -> tuple[list[Outline], int, int]:
    """The rims of solid pieces, and how many lakes were filled and how many kept."""
    if not ground.area:
        return [], 0, 0
    filled = _filled(ground)
    lakes = [planar.polygon(rim) for rim in (filled - ground).outlines()] if filled.area > ground.area else []
    cuts = sorted(
        lake.inner_point[0] for lake in lakes if lake.area >= _LAKE_KEPT * table.width * table.height
    )
    strips = (planar.rectangle(Box(a, 0, b, table.height)) for a, b in pairwise([0, *cuts, table.width]))
    parts = (_filled(ground & strip) for strip in strips) if cuts else [filled]
    return [rim for part in parts for rim in part.outlines()], len(lakes) - len(cuts), len(cuts)


def _filled(ground: planar.Region) -> planar.Region:
    return planar.merged(map(planar.polygon, ground.outlines()))


def _simplified(rims: list[Outline], table: Table) -> tuple[Terrain, float]:
    detail, shapes = _FINEST, [planar.polygon(rim) for rim in rims]
    while True:
        simpler = [shape.simplified(detail) for shape in shapes]
        if sum(len(rim) for shape in simpler for rim in shape.outlines()) <= MOST_POINTS:
            return tuple(land for shape in simpler for land in _as_land(shape, table)), detail
        # What is far finer than the next try need not be looked at again.
        shapes = simpler if detail < min(table) / 2000 else shapes
        detail *= _COARSER


def _as_land(shape: planar.Region, table: Table) -> Iterator[Land]:
    """Rounded as far as leaves its outline sound. A speck gives nothing."""
    for rim in shape.outlines():
        for places in (2, 3, 6):
            points = tuple(
                (_rounded(x, table.width, places), _rounded(y, table.height, places)) for x, y in rim
            )
            outline = tuple(a for a, b in edges(points) if a != b)
            ashore = any(sides_at(table, point) for point in outline)
            if is_valid(land := Land("coast" if ashore else "island", outline)):
                yield land
                break


def _rounded(value: float, edge: float, places: int) -> float:
    return edge if edge - value < 10**-places else round(value, places) + 0.0
