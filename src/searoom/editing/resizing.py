"""What becomes of land and areas when the table changes size. Nothing on a map is pulled out of shape."""

from dataclasses import replace

from searoom.core import planar
from searoom.core.game import S, State, changed
from searoom.core.geometry import TOLERANCE, Box, Outline, Point, edges
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Land, Table
from searoom.editing.land import following, is_valid, redrawn, side_of, stretched

_MOST_CORNERS = 24
"""Of a coast that was rolled or tapped out, and not traced."""


def is_map(state: State) -> bool:
    """Whether its land is a likeness of some place, and not just islands between coasts along the sides."""
    extras = scenario_parts(state)
    if state.terrain and extras and extras.free_setup:
        return True
    return any(not _is_strip(state.table, land) for land in state.terrain if side_of(state.table, land))


def with_table(state: S, table: Table) -> S:
    """A map stays where it is, and ends at the new edge. Elsewhere, coasts and areas follow their sides."""
    old, fixed = state.table, is_map(state)
    if fixed:
        terrain = tuple(piece for land in state.terrain for piece in _to_new_edge(land, old, table))
    else:
        terrain = tuple(stretched(land, old, table) for land in state.terrain)

    def fitted(outline: Outline) -> Outline:
        if fixed:
            return _to_new_edge(Land("island", outline), old, table)[0].outline
        return following(outline, old, table)

    if extras := scenario_parts(state):
        state = changed(state, areas=tuple(replace(a, outline=fitted(a.outline)) for a in extras.areas))
    return changed(state, table=table, terrain=terrain)


def _is_strip(table: Table, coast: Land) -> bool:
    axis = 1 if side_of(table, coast) in ("west", "east") else 0
    corners = sum(corner in coast.outline for corner in table.box.corners)
    whole = coast.box[axis] <= TOLERANCE and coast.box[axis + 2] >= table[axis] - TOLERANCE
    return whole and corners == 2 and len(coast.outline) <= _MOST_CORNERS


def _to_new_edge(land: Land, old: Table, new: Table) -> list[Land]:
    """Carried straight on from the edge that has moved out, or cut by one that has moved in; largest first.

    What touched no edge is left whole, and so is what a cut would leave nothing of.
    """
    if not any(_on(at, axis, edge) for at in land.outline for axis in (0, 1) for edge in (0, old[axis])):
        return [land]
    outline = land.outline
    for axis in (0, 1):
        if new[axis] > old[axis]:
            outline = _carried_on(outline, axis, old[axis], new[axis])
    pieces = [redrawn(land, outline)] if outline != land.outline else [land]
    if not new.box.holds(outline):
        inside = planar.polygon(outline) & planar.rectangle(Box(0, 0, *new))
        rims = sorted(inside.outlines(), key=lambda rim: -planar.polygon(rim).area)
        pieces = [redrawn(land if i == 0 else replace(land, name=""), rim) for i, rim in enumerate(rims)]
    return [piece for piece in pieces if is_valid(piece)] or [land]


def _carried_on(outline: Outline, axis: int, edge: float, to: float) -> Outline:
    points: list[Point] = []
    for (before, at), (_, after) in zip(edges((outline[-1], *outline[:-1])), edges(outline), strict=True):
        comes, goes = (_on(at, axis, edge) and _on(other, axis, edge) for other in (before, after))
        out = (at[0], to) if axis else (to, at[1])
        points += [at] * (not comes) + [out] * (comes or goes) + [at] * (comes and not goes)
    return tuple(points)


def _on(point: Point, axis: int, edge: float) -> bool:
    return abs(point[axis] - edge) <= TOLERANCE
