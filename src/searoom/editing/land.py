"""Moving, turning, scaling and reshaping one piece of land. A coast keeps to its side of the table."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, starmap
from math import dist
from random import Random
from typing import get_args

from searoom.core import planar, shores
from searoom.core.geometry import TOLERANCE, Box, Outline, Point, between, edges, rotated
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.shores import Side
from searoom.core.table import Land, Table
from searoom.files.limits import MOST_POINTS

SIDES: tuple[Side, ...] = get_args(Side)
SEAWARD: dict[Side, float] = {"west": 90, "east": 270, "south": 0, "north": 180}
"""The heading from each side of the table out to sea."""

_THINNEST = 0.25
_LEAST_AREA = 0.05


def distance_from_side(table: Table, side: Side, point: Point) -> float:
    """How far a point lies from one side of the table."""
    x, y = point
    return {"west": x, "east": table.width - x, "south": y, "north": table.height - y}[side]


def sides_at(table: Table, point: Point) -> list[Side]:
    return [side for side in SIDES if abs(distance_from_side(table, side, point)) <= TOLERANCE]


def side_of(table: Table, land: Land) -> Side | None:
    """The side that a coast lies along: None for an island, or for a coast adrift."""
    if land.kind != "coast":
        return None
    along = dict.fromkeys(SIDES, 0.0)
    for a, b in edges(land.outline):
        for side in set(sides_at(table, a)) & set(sides_at(table, b)):
            along[side] += dist(a, b)
    longest = max(SIDES, key=along.__getitem__)
    return longest if along[longest] else None


def shoreline(table: Table, land: Land) -> list[int]:
    """Which of its points can be moved: all but those that hold a coast to its side."""
    side = side_of(table, land)
    return [i for i, point in enumerate(land.outline) if side not in sides_at(table, point)]


def inner_centre(land: Land) -> Point:
    """A point well inside a piece, even a crescent."""
    ground = ground_of(land)
    return ground.centre if ground.contains(planar.spot(ground.centre)) else ground.inner_point


def ground_of(land: Land) -> planar.Region:
    return planar.polygon(land.outline)


def is_valid(land: Land) -> bool:
    """Whether it has some ground, within an outline that does not cross itself."""
    simple = len(set(land.outline)) >= 3 and planar.crossing(land.outline) is None
    return simple and ground_of(land).area >= _LEAST_AREA


def validated(land: Land) -> Land:
    if not is_valid(land):
        raise Refusal(tr("A shoreline cannot cross itself or shrink to nothing, so nothing has changed."))
    return land


def redrawn(land: Land, points: Iterable[Point]) -> Land:
    return replace(land, outline=tuple((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in points))


def moved(table: Table, land: Land, by: Point) -> Land:
    """An island goes anywhere. A coast only grows or shrinks."""
    dx, dy = round(by[0], 2), round(by[1], 2)
    side = side_of(table, land)
    if side is None:
        return redrawn(land, ((x + dx, y + dy) for x, y in land.outline))
    dx, dy = (dx, 0) if side in ("west", "east") else (0, dy)
    free = set(shoreline(table, land))
    points = enumerate(land.outline)
    return redrawn(
        land, (_offshore(table, side, (x + dx, y + dy)) if i in free else (x, y) for i, (x, y) in points)
    )


def turned(land: Land, angle: float, about: Point | None = None) -> Land:
    centre = about or inner_centre(land)
    return redrawn(land, (rotated(point, centre, angle) for point in land.outline)) if angle else land


def scaled(land: Land, factor: float) -> Land:
    centre = inner_centre(land)
    return redrawn(land, (between(centre, point, factor) for point in land.outline))


def across(land: Land) -> float:
    """Its size at the widest."""
    return max(starmap(dist, combinations(ground_of(land).convex_outline(), 2)), default=0)


def with_point(table: Table, land: Land, index: int, to: Point) -> Land:
    """One point moved. The end of a coast's shoreline slides along the edge that it is on."""
    (x, y), was = (round(to[0], 2), round(to[1], 2)), land.outline[index]
    if side := side_of(table, land):
        ends = sides_at(table, was)
        x = was[0] if {"west", "east"} & set(ends) else x
        y = was[1] if {"south", "north"} & set(ends) else y
        x, y = _offshore(table, side, (x, y))
    return redrawn(land, (*land.outline[:index], (x, y), *land.outline[index + 1 :]))


def with_point_added(table: Table, land: Land, after: int, at: Point) -> Land:
    if len(land.outline) >= MOST_POINTS:
        raise Refusal(tr("An outline can have at most {most} points.", most=MOST_POINTS))
    side = side_of(table, land)
    x, y = _offshore(table, side, at) if side else at
    return redrawn(land, (*land.outline[: after + 1], (round(x, 2), round(y, 2)), *land.outline[after + 1 :]))


def without_point(land: Land, index: int) -> Land:
    if len(land.outline) <= 3:
        raise Refusal(tr("An outline needs at least three points."))
    return replace(land, outline=land.outline[:index] + land.outline[index + 1 :])


def traced(path: Outline, detail: float) -> Land:
    """The island inside a line drawn by hand, without its stray loops or any wobble under `detail`."""
    if len(set(path)) >= 3 and (loops := planar.polygon(path).outlines()):
        largest = max(map(planar.polygon, loops), key=lambda loop: loop.area)
        for rim in largest.simplified(detail).outlines():
            land = Land("island", tuple((round(x, 2), round(y, 2)) for x, y in rim))
            if is_valid(land):
                return land
    raise Refusal(tr("That line encloses nothing. Draw right round, back to where you began."))


def coast_on(table: Table, side: Side, depth: float, random: Random, clear_of: planar.Region) -> Land:
    """As deep as leaves some water round what is in the way, or else the shallowest."""
    tries = [shores.coast(table, side, depth / cut, random) for cut in (1, 1.5, 2.5)]
    return next((land for land in tries if not ground_of(land).is_near(clear_of, depth / 8)), tries[-1])


def stretched(land: Land, old: Table, new: Table) -> Land:
    """A coast follows its side when the table changes size, at the same depth. An island stays."""
    side = side_of(old, land)
    if side is None:
        return land
    if side in ("west", "east"):
        shift, factor = (new.width - old.width) * (side == "east"), new.height / old.height
        return redrawn(land, ((x + shift, y * factor) for x, y in land.outline))
    shift, factor = (new.height - old.height) * (side == "north"), new.width / old.width
    return redrawn(land, ((x * factor, y + shift) for x, y in land.outline))


def following(outline: Outline, old: Table, new: Table) -> Outline:
    """On a table of another size: what touched the east or north edge still does."""
    box, moved = Box.around(outline), [list(point) for point in outline]
    for axis in (0, 1):
        if abs(box[axis + 2] - old[axis]) <= TOLERANCE:
            spans = abs(box[axis]) <= TOLERANCE
            for at in moved:
                at[axis] = at[axis] * new[axis] / old[axis] if spans else at[axis] + new[axis] - old[axis]
    return tuple((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in moved)


def _offshore(table: Table, side: Side, point: Point) -> Point:
    """The nearest point that is on the table, and clear of a coast's own side and of the far one."""
    upright = side in ("west", "east")
    margins = (_THINNEST, 0) if upright else (0, _THINNEST)
    x, y = (min(max(n, least), size - least) for n, least, size in zip(point, margins, table, strict=True))
    return x, y
