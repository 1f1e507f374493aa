"""Making an outline an island, a coast, a shoal or an area."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from typing import Literal

from searoom.core import planar
from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.shores import Side
from searoom.core.table import Land, Table
from searoom.editing import land as shaping
from searoom.editing import scenario_rules, selection
from searoom.editing.piece import Scenery
from searoom.editing.setup import amended
from searoom.editing.terrain import added, swapped
from searoom.files.scenario import Scenario

ShapeKind = Literal["island", "coast", "shoal", "area"]


def drawn(scenario: Scenario, path: Outline, kind: ShapeKind, detail: float) -> tuple[Scenario, Scenery]:
    """With what was drawn, cut at the table's edge; and its piece. A coast may be only a shoreline."""
    table = scenario.state.table
    land = shaping.traced((kind == "coast" and _behind(table, path)) or path, detail)
    return _with_new(scenario, _on_table(table, land), kind)


def made(scenario: Scenario, piece: Scenery, kind: ShapeKind) -> tuple[Scenario, Scenery]:
    """With a piece of land or an area changed to another kind; and the piece that it now is."""
    land = selection.shape(scenario, piece)
    if kind == kind_of(scenario, piece):
        return scenario, piece
    if kind == "area" or piece.kind == "area":
        return _with_new(selection.without_scenery(scenario, [piece]), land, kind)
    terrain = swapped(scenario.state.terrain, piece.index, _as(scenario.state.table, land, kind))
    return amended(scenario, terrain=terrain), piece


def kind_of(scenario: Scenario, piece: Scenery) -> ShapeKind:
    return "area" if piece.kind == "area" else selection.shape(scenario, piece).kind


def _with_new(scenario: Scenario, land: Land, kind: ShapeKind) -> tuple[Scenario, Scenery]:
    if kind == "area":
        piece = Scenery("area", len(scenario_rules.required_parts(scenario).areas))
        return scenario_rules.with_area(scenario, land.outline, land.name), piece
    terrain = added(scenario.state.terrain, _as(scenario.state.table, land, kind))
    return amended(scenario, terrain=terrain), Scenery("land", len(terrain) - 1)


def _as(table: Table, land: Land, kind: Literal["island", "coast", "shoal"]) -> Land:
    """A coast that reaches no side of the table is joined to the nearest."""
    land = replace(land, kind=kind, clears=None)
    if kind != "coast" or shaping.side_of(table, land := _on_table(table, land)):
        return land
    side = min(
        shaping.SIDES,
        key=lambda side: min(shaping.distance_from_side(table, side, at) for at in land.outline),
    )
    along = 1 if side in ("west", "east") else 0
    low, *_, high = sorted(land.outline, key=lambda at: at[along])
    neck = planar.polygon((low, high, _ashore(table, side, high), _ashore(table, side, low)))
    return _largest(land, planar.merged([shaping.ground_of(land), neck]))


def _on_table(table: Table, land: Land) -> Land:
    if table.box.holds(land.outline):
        return land
    return _largest(land, shaping.ground_of(land) & planar.rectangle(table.box))


def _largest(land: Land, ground: planar.Region) -> Land:
    if not ground.area:
        raise Refusal(tr("That is off the table, so nothing has changed."))
    rim = max(ground.outlines(), key=lambda rim: planar.polygon(rim).area)
    return shaping.validated(shaping.redrawn(land, rim))


def _behind(table: Table, shore: Outline) -> Outline:
    """A shoreline closed along the table's edge, the shorter way round. Nothing if it is a loop already."""
    if len(set(shore)) < 2 or dist(shore[0], shore[-1]) < Box.around(shore).radius / 2:
        return ()
    shore = tuple((min(max(x, 0), table.width), min(max(y, 0), table.height)) for x, y in shore)
    first, last = (
        _ashore(table, min(shaping.SIDES, key=lambda side: shaping.distance_from_side(table, side, at)), at)
        for at in (shore[0], shore[-1])
    )

    def onward(at: Point) -> float:
        return (_round_the_edge(table, at) - _round_the_edge(table, last)) % (2 * sum(table))

    corners = sorted(table.box.corners, key=onward)
    ways: Sequence[Sequence[Point]] = (
        [at for at in corners if onward(at) < onward(first)],
        [at for at in reversed(corners) if onward(at) > onward(first)],
    )
    outlines = [(first, *shore, last, *way) for way in ways]
    return min(outlines, key=lambda outline: planar.polygon(outline).area)


def _round_the_edge(table: Table, at: Point) -> float:
    """How far a point of the edge is from the south-west corner, anticlockwise."""
    x, y = at
    return x + y if y == 0 or x == table.width else 2 * sum(table) - x - y


def _ashore(table: Table, side: Side, at: Point) -> Point:
    x, y = at
    return {"west": (0, y), "east": (table.width, y), "south": (x, 0), "north": (x, table.height)}[side]
