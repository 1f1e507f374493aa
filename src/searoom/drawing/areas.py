"""What a scenario adds to the chart: named areas, and the places of ships that are still to come."""

from functools import lru_cache

from searoom.core import palette, planar
from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.scenario.parts import AnyShip, ScenarioState
from searoom.core.scene import Area, Label, Shape
from searoom.core.table import Land
from searoom.drawing.marks import ghost, pennant


def area_shapes(state: ScenarioState, *, zones: bool) -> list[Shape]:
    """With `zones`, an area in which a fleet deploys takes its colour and pennant."""
    holders = {fleet.deploy_in: i for i, fleet in enumerate(state.fleets) if zones}
    shapes: list[Shape] = []
    for area in state.areas:
        fleet = holders.get(area.name)
        colour = palette.ACCENT if fleet is None else palette.fleet_colours(fleet).colour
        shapes.append(Area(area.outline, palette.WHITE, colour, 1.4, 0.2, dashed=True))
        if at := _name_at(area.outline, state.terrain):
            flag = () if fleet is None else (pennant(fleet, (0, 0), 14),)
            shapes.append(Label(at, area.name, palette.ACCENT, style="italic", emblem=flag, leader=False))
    return shapes


@lru_cache(maxsize=128)
def _name_at(outline: Outline, terrain: tuple[Land, ...]) -> Point | None:
    """On open water near its top or bottom, since ships gather in the middle."""
    inside = planar.polygon(outline)
    if not inside:
        return None
    box = inside.box
    for share in (0.8, 0.2):
        y = box.bottom + box.height * share
        strip = inside & planar.rectangle(box._replace(bottom=y - box.height / 20, top=y + box.height / 20))
        if strip and not any(land.box.holds((strip.inner_point,)) for land in terrain):
            return strip.inner_point
    return inside.inner_point


def waiting(ship: AnyShip, hull: Outline, aimed: bool = False) -> tuple[Shape, ...]:
    """Its place, and the turn in which it takes it. One that is `aimed` at keeps its name."""
    words = tr("turn {turn}", turn=ship.arrives) if ship.arrives else tr("waiting")
    whole = (
        tr("{ship}, turn {turn}", ship=ship.name, turn=ship.arrives) if ship.name and ship.arrives else words
    )
    return (
        ghost(hull, palette.fleet_colours(ship.fleet).colour),
        Label(
            Box.around(hull).centre, whole, palette.FADED, 11, style="italic", brief="" if aimed else words
        ),
    )
