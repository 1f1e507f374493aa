"""Handles for the land on a table, and what dragging them does to its terrain."""

from collections.abc import Callable
from math import dist
from typing import Literal, NamedTuple, TypeVar

from searoom.core.geometry import Point, between, towards
from searoom.core.language import tr
from searoom.core.physical import land_name
from searoom.core.table import Land, Table
from searoom.editing import land as shaping
from searoom.editing.terrain import Terrain, swapped
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Gesture, Handle

Sent = TypeVar("Sent")

_MOST_KNOBS = 60
"""An outline with more points than this shows knobs for only some of them."""


class LandPart(NamedTuple):
    """What a handle holds: a whole piece of the terrain, or one of its knobs."""

    piece: int
    kind: Literal["land", "point", "split", "spin", "size"] = "land"
    point: int = 0
    """The point that is moved, or after which a "split" adds one."""

    def __str__(self) -> str:
        return f"{self.kind}:{self.piece}" + (f":{self.point}" if self.kind in ("point", "split") else "")


def land_handles(
    table: Table,
    terrain: Terrain,
    selected: int | None = None,
    *,
    points: bool = True,
    splits: bool = True,
    frame: bool = True,
    point: int | None = None,
    on_drag: Callable[[M, Gesture, LandPart], M] | None = None,
    on_tap: Callable[[M, Gesture, LandPart], M] | None = None,
    on_key: Callable[[M, str, LandPart], M] | None = None,
) -> tuple[Handle[M], ...]:
    """Each piece. The selected one has knobs for its `points`, `splits` between them, and a `frame`."""
    handles: dict[LandPart, Handle[M]] = {}
    for i, land in enumerate(terrain):
        side, name = shaping.side_of(table, land), land_name(terrain, i)
        label = tr("Move the shoreline of {land}", land=name) if side else tr("Move {land}", land=name)
        at, axis = shaping.inner_centre(land), side and shaping.SEAWARD[side]
        handles[LandPart(i)] = Handle("", label, at, land.outline, axis=axis, selected=i == selected)
    if selected is not None and selected < len(terrain):
        land, name = terrain[selected], land_name(terrain, selected)
        if points:
            handles |= _point_knobs(table, land, selected, name, point)
        if frame and not shaping.side_of(table, land):
            handles |= _frame_knobs(table, land, selected, name)
    return tuple(
        handle._replace(
            id=str(part), on_drag=_on(on_drag, part), on_tap=_on(on_tap, part), on_key=_on(on_key, part)
        )
        for part, handle in handles.items()
        if splits or part.kind != "split"
    )


def _on(action: Callable[[M, Sent, LandPart], M] | None, part: LandPart) -> Callable[[M, Sent], M] | None:
    return (lambda model, sent: action(model, sent, part)) if action else None


def land_dragged(table: Table, terrain: Terrain, gesture: Gesture, part: LandPart) -> Terrain:
    """The terrain after a gesture on one of `land_handles`. Only a preview's shore may cross itself."""
    index, kind, point = part
    land = terrain[index]
    if kind == "point":
        land = shaping.with_point(table, land, point, gesture.to)
    elif kind == "split":
        land = shaping.with_point_added(table, land, point, gesture.to)
    elif kind == "size":
        centre = shaping.inner_centre(land)
        land = shaping.scaled(land, max(0.1, dist(centre, gesture.to) / dist(centre, gesture.start)))
    elif kind == "spin":
        land = shaping.turned(land, round(gesture.turn))
    else:
        land = shaping.moved(table, land, gesture.by)
        land = land if shaping.side_of(table, land) else shaping.turned(land, gesture.turn)
    return swapped(terrain, index, land if gesture.preview else shaping.validated(land))


def _point_knobs(
    table: Table, land: Land, index: int, name: str, selected: int | None
) -> dict[LandPart, Handle[M]]:
    outline, free = land.outline, shaping.shoreline(table, land)
    side = shaping.side_of(table, land)
    knobs: dict[LandPart, Handle[M]] = {}
    if len(free) <= _MOST_KNOBS:
        for k, start in enumerate(outline):
            middle = between(start, outline[(k + 1) % len(outline)])
            if not (side and shaping.sides_at(table, middle)):
                label = tr("Add a point to {land} after point {number}", land=name, number=k + 1)
                knobs[LandPart(index, "split", k)] = Handle("", label, middle, knob="add")
    for k in free[:: -(-len(free) // _MOST_KNOBS) or 1]:
        ends = side and shaping.sides_at(table, outline[k])
        axis = (0 if ends[0] in ("west", "east") else 90) if ends else None
        label = tr("Point {number} of {land}", land=name, number=k + 1)
        knobs[LandPart(index, "point", k)] = Handle("", label, outline[k], axis=axis, selected=k == selected)
    return knobs


def _frame_knobs(table: Table, land: Land, index: int, name: str) -> dict[LandPart, Handle[M]]:
    """They stand on the sides that face the middle of the table, where there is room to see them."""
    centre, box = shaping.inner_centre(land), land.box
    clear = min(table) / 14
    north, east = centre[1] <= table.height * 0.6, centre[0] <= table.width * 0.6
    above: Point = centre[0], box.top + clear if north else box.bottom - clear
    outward = 90 if east else 270
    beside = towards(centre, outward, clear + (box.right - centre[0] if east else centre[0] - box.left))
    turn, resize = tr("Turn {land}", land=name), tr("Make {land} larger or smaller", land=name)
    return {
        LandPart(index, "spin"): Handle("", turn, above, pivot=centre),
        LandPart(index, "size"): Handle("", resize, beside, knob="size", axis=outward),
    }
