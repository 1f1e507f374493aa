"""From a real map to a table's land: north up, true in shape, and within the limits of a board."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, dist, radians
from typing import NamedTuple

from searoom.core import planar
from searoom.core.geometry import Box, Outline, Point, between, edges
from searoom.core.language import percent, tr, trn
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land, Table
from searoom.editing.land import is_valid, sides_at
from searoom.editing.setup import amended
from searoom.editing.terrain import Terrain, added
from searoom.files.geojson import Map, Patch, nearest_lap
from searoom.files.limits import MOST_LANDS, MOST_POINTS
from searoom.files.scenario import Scenario

_LAKE_KEPT = 0.1
"""A lake that covers this much of the table is water to sail on. A smaller one is filled."""
_FINEST = 0.005
_COARSER = 1.5
_MARGIN = 1.1
_HAIR = 1 / 500
"""Teeth narrower than this share of the table may be smoothed away."""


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


def window(chart: Map, table: Table, bounds: Box | None = None) -> Window:
    """Bounds, or the file's own, are cropped evenly to fill the table. With none, the whole map is on it."""
    box = bounds or chart.bounds
    (x, y), narrow = box.centre, narrowing(chart, box.centre[1])
    scales = box.width * narrow / table.width, box.height / table.height
    half = (min(scales) if bounds or chart.bounded else _MARGIN * max(scales)) / 2
    east, north = half * table.width / narrow, half * table.height
    return Window(Box(x - east, y - north, x + east, y + north), table)


def traced(chart: Map, table: Table, bounds: Box | None = None, most: int = MOST_LANDS) -> Traced:
    """At `most` so many pieces, with no more points among them than one outline may have."""
    view, asked = window(chart, table, bounds), bounds or chart.bounds
    ground, combed = _ground(chart, view, 0)
    rims, filled, kept = _without_holes(ground, table)
    rims.sort(key=lambda rim: -planar.polygon(rim).area)
    terrain, detail = _simplified(rims[:most], table)
    terrain = terrain[:most]
    if not terrain:
        raise Refusal(tr("There is no land in that part of {file}.", file=chart.name))
    dry = sum(planar.polygon(land.outline).area for land in terrain) / (table.width * table.height)
    if dry > 0.999:
        raise Refusal(tr("That part of {file} is all land, with no sea to sail on.", file=chart.name))
    lost, before = len(rims) - len(terrain), sum(map(len, rims[:most])) + combed
    after = sum(len(land.outline) for land in terrain)
    cut_wide, cut_tall = 1 - view.box.width / asked.width, 1 - view.box.height / asked.height
    notes = (
        trn("The map gave {count} piece of land.", "The map gave {count} pieces of land.", len(terrain)),
        cut_wide >= 0.005
        and tr(
            "To fill the table, {share} of the width was cut off, east and west.", share=percent(cut_wide)
        ),
        cut_tall >= 0.005
        and tr(
            "To fill the table, {share} of the height was cut off, north and south.", share=percent(cut_tall)
        ),
        chart.guessed
        and tr(
            "The map does not say which side of its lines is land. Land now covers {share} of the table.",
            share=percent(dry),
        ),
        lost > 0
        and trn(
            "The smallest piece was left out, as a speck or beyond the limit of {most}.",
            "The {count} smallest pieces were left out, as specks or beyond the limit of {most}.",
            lost,
            most=MOST_LANDS,
        ),
        (combed or detail > _FINEST)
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
    return Traced(terrain, tuple(note for note in notes if isinstance(note, str)))


def with_traced(scenario: Scenario, terrain: Terrain) -> Scenario:
    """With this land too, and a free set-up, since a real coast keeps no rule of terrain (S1.3)."""
    scenario = amended(scenario, terrain=added(scenario.state.terrain, *terrain))
    return amended(scenario, free_setup=True) if scenario_parts(scenario.state) else scenario


def outlines_in(chart: Map, view: Window, detail: float) -> Iterator[list[Outline]]:
    """To paint in turn: the land, the lakes in it, the islands in those. Nothing is under `detail` across."""
    ground = _ground(chart, view, detail)[0]
    while ground.area > detail**2:
        filled = _filled(ground)
        yield filled.outlines()
        ground = filled - ground


def _ground(chart: Map, view: Window, detail: float) -> tuple[planar.Region, int]:
    """The land that lies on the table, in table units, and how many points were combed out of it."""
    table, combed = planar.rectangle(view.table.box), 0

    def enclosed(ring: Outline, window: Window) -> planar.Region:
        nonlocal combed
        ring = _thinned(map(window.on_table, ring), view.table, detail)
        smooth = _combed(ring, _HAIR * min(view.table)) if len(ring) > MOST_POINTS else ring
        combed += len(ring) - len(smooth)
        return _enclosed(smooth) if len(smooth) > 2 else planar.merged(())

    def pieces(patches: Iterable[Patch], box: Box) -> Iterator[planar.Region]:
        for rim, holes, (left, bottom, right, top) in patches:
            if left < box.right and right > box.left and bottom < box.top and top > box.bottom:
                whole, *lakes = (enclosed(ring, Window(box, view.table)) for ring in (rim, *holes))
                yield _area((whole & table) - planar.merged(lakes) if lakes else whole & table)

    # A frame may lie across the date line, or be counted from another lap of the Earth than the map is.
    x = view.box.centre[0]
    lap = nearest_lap(x, chart.bounds.centre[0]) - x
    shifts = (0,) if chart.projected else (lap - 360, lap, lap + 360)
    boxes = [view.box._replace(left=view.box.left + by, right=view.box.right + by) for by in shifts]
    land = [
        piece for box in boxes for piece in (*pieces(chart.land, box), _odd([*pieces(chart.shores, box)]))
    ]
    ground = planar.merged(land) - planar.merged(piece for box in boxes for piece in pieces(chart.water, box))
    return (table - ground if chart.flipped else ground), combed


def _odd(regions: list[planar.Region]) -> planar.Region:
    """What lies within an odd number of them."""
    half = len(regions) // 2
    return _odd(regions[:half]) ^ _odd(regions[half:]) if half else planar.merged(regions)


def _combed(ring: Outline, width: float) -> Outline:
    """With each zigzag of teeth that are narrower than `width` replaced by a line down its middle."""
    while len(ring) > 8:
        teeth = [
            _is_tooth(ring[i - 2], ring[i - 1], ring[i % len(ring)], width) for i in range(1, len(ring) + 1)
        ]
        kept, i = list[Point](), 0
        while i < len(ring):
            pair = i + 1 < len(ring) and teeth[i] and teeth[i + 1]
            kept.append(between(ring[i], ring[i + 1], 0.5) if pair else ring[i])
            i += 1 + pair
        if len(kept) > 0.98 * len(ring):
            return tuple(kept)
        ring = tuple(kept)
    return ring


def _is_tooth(before: Point, tip: Point, after: Point, width: float) -> bool:
    ax, ay, bx, by = before[0] - tip[0], before[1] - tip[1], after[0] - tip[0], after[1] - tip[1]
    return ax * bx + ay * by > 0 and abs(ax * by - ay * bx) < width * max(dist(before, tip), dist(after, tip))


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
    return _area(planar.polygon(ring))


def _area(region: planar.Region) -> planar.Region:
    """Without the stray lines that a ring leaves where it doubles back, or only touches the table."""
    return region if region.is_solid else region.grown(0)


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
        if detail > _HAIR * min(table):
            # Even teeth would all stay, until the detail was as coarse as they are long.
            shapes = [_enclosed(_combed(rim, detail)) for shape in shapes for rim in shape.outlines()]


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
