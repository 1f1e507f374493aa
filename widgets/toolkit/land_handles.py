"""Handles for the land on a table, and what dragging them does to its terrain."""

from collections.abc import Iterator
from math import dist

from searoom.core.geometry import Point, between, towards
from searoom.core.language import template, tr
from searoom.core.physical import land_name
from searoom.core.table import Land, Table
from searoom.editing import land as shaping
from searoom.editing.terrain import Terrain, swapped
from searoom.widgets.toolkit.handles import Gesture, Handle

_KINDS = ("land", "point", "split", "spin", "size")
_MOST_KNOBS = 60
"""An outline with more points than this shows knobs for only some of them."""


def land_index(handle: str) -> int | None:
    """Which piece of land a handle belongs to, if it is one of `land_handles`."""
    kind, *numbers = handle.split(":")
    return int(numbers[0]) if kind in _KINDS else None


def land_handles(
    table: Table, terrain: Terrain, selected: int | None = None, *, points: bool = True, frame: bool = True
) -> tuple[Handle, ...]:
    """Each piece ("land:N"). The selected one has knobs for its `points`, and a `frame` to turn and scale."""
    handles = []
    for i, land in enumerate(terrain):
        side = shaping.side_of(table, land)
        label = tr(
            template("Move the shoreline of {land}") if side else template("Move {land}"),
            land=land_name(terrain, i),
        )
        axis = side and shaping.SEAWARD[side]
        at = shaping.heart(land)
        handles.append(Handle(f"land:{i}", label, at, land.outline, axis=axis, selected=i == selected))
    if selected is not None and selected < len(terrain):
        land, name = terrain[selected], land_name(terrain, selected)
        if points:
            handles += _point_knobs(table, land, selected, name)
        if frame and not shaping.side_of(table, land):
            handles += _frame_knobs(table, land, selected, name)
    return tuple(handles)


def land_dragged(table: Table, terrain: Terrain, gesture: Gesture, *, preview: bool = False) -> Terrain:
    """The terrain after a gesture on one of `land_handles`. Only a preview's shore may cross itself."""
    kind, index, *point = gesture.handle.split(":")
    land = terrain[int(index)]
    if kind == "point":
        land = shaping.with_point(table, land, int(point[0]), gesture.to)
    elif kind == "split":
        land = shaping.with_point_added(table, land, int(point[0]), gesture.to)
    elif kind == "size":
        centre = shaping.heart(land)
        land = shaping.scaled(land, max(0.1, dist(centre, gesture.to) / dist(centre, gesture.start)))
    elif kind == "spin":
        land = shaping.turned(land, round(gesture.turn))
    else:
        land = shaping.moved(table, land, gesture.by)
        land = land if shaping.side_of(table, land) else shaping.turned(land, gesture.turn)
    return swapped(terrain, int(index), land if preview else shaping.sound(land))


def _point_knobs(table: Table, land: Land, index: int, name: str) -> Iterator[Handle]:
    outline, free = land.outline, shaping.shoreline(table, land)
    side = shaping.side_of(table, land)
    if len(free) <= _MOST_KNOBS:
        for k, start in enumerate(outline):
            middle = between(start, outline[(k + 1) % len(outline)])
            if not (side and shaping.sides_at(table, middle)):
                yield Handle(
                    f"split:{index}:{k}",
                    tr("Add a point to {land} after point {number}", land=name, number=k + 1),
                    middle,
                    knob="add",
                )
    for k in free[:: -(-len(free) // _MOST_KNOBS) or 1]:
        ends = side and shaping.sides_at(table, outline[k])
        axis = (0 if ends[0] in ("west", "east") else 90) if ends else None
        yield Handle(
            f"point:{index}:{k}",
            tr("Point {number} of {land}", land=name, number=k + 1),
            outline[k],
            axis=axis,
        )


def _frame_knobs(table: Table, land: Land, index: int, name: str) -> Iterator[Handle]:
    """They stand on the sides that face the middle of the table, where there is room to see them."""
    centre, box = shaping.heart(land), land.box
    clear = min(table) / 14
    north, east = centre[1] <= table.height * 0.6, centre[0] <= table.width * 0.6
    above: Point = centre[0], box.top + clear if north else box.bottom - clear
    outward = 90 if east else 270
    beside = towards(centre, outward, clear + (box.right - centre[0] if east else centre[0] - box.left))
    yield Handle(f"spin:{index}", tr("Turn {land}", land=name), above, pivot=centre)
    yield Handle(
        f"size:{index}", tr("Make {land} larger or smaller", land=name), beside, knob="size", axis=outward
    )
