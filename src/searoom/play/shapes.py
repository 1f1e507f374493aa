"""A scenario as shapely geometries, in table units."""

from collections.abc import Mapping
from typing import NamedTuple

from searoom.core import planar
from searoom.core.geometry import Outline
from searoom.core.registry import parts_of
from searoom.files.scenario import Scenario


class Shapes(NamedTuple):
    table: planar.Geometry
    land: list[planar.Geometry]
    hulls: dict[str, planar.Geometry]
    """Of the ships on the table, by id."""
    arcs: dict[str, dict[str, planar.Geometry]]
    """By id and side, in a game that has guns."""

    def __repr__(self) -> str:
        return f"<Shapes: table, {len(self.land)} land, {len(self.hulls)} hulls, {len(self.arcs)} arcs>"


def shapes(scenario: Scenario) -> Shapes:
    """As it stands before any step."""
    state, arcs = scenario.state, parts_of(scenario.game.key).arcs
    ships = [ship.id for ship in state.ships if ship.pose and ship.status == "afloat"]
    return Shapes(
        planar.rectangle(state.table.box).geometry,
        [planar.polygon(land.outline).geometry for land in state.terrain],
        {ship: planar.polygon(scenario.game.hull(state, ship).points).geometry for ship in ships},
        {ship: _each(arcs()(state, ship)) for ship in ships} if arcs else {},
    )


def _each(outlines: Mapping[str, Outline]) -> dict[str, planar.Geometry]:
    """An arc that is all in shadow is empty, and a shadow's edge adds no stray line."""
    return {
        side: planar.polygon(outline if len(outline) > 2 else ()).grown(0).geometry
        for side, outline in outlines.items()
    }
