"""What a scenario adds to the chart: named areas, and the places of ships that are still to come."""

from searoom.core import palette, planar
from searoom.core.geometry import Box, Outline
from searoom.core.language import tr
from searoom.core.scenario.parts import AnyShip, StagedState
from searoom.core.scene import Area, Label, Shape
from searoom.drawing.marks import ghost


def area_shapes(state: StagedState, *, zones: bool) -> list[Shape]:
    """With `zones`, an area in which a fleet deploys takes its colour."""
    holders = {fleet.deploy_in: i for i, fleet in enumerate(state.fleets) if zones}
    shapes: list[Shape] = []
    for area in state.areas:
        colour = palette.fleet_colours(holders[area.name]).colour if area.name in holders else palette.ACCENT
        shapes.append(Area(area.outline, palette.WHITE, colour, 1.2, 0.3, dashed=True))
        if inside := planar.polygon(area.outline):
            shapes.append(Label(inside.inner_point, area.name, palette.ACCENT, 13, style="italic"))
    return shapes


def waiting(ship: AnyShip, hull: Outline) -> tuple[Shape, ...]:
    """Her place, and the turn in which she takes it."""
    words = tr("turn {turn}", turn=ship.arrives) if ship.arrives else tr("waiting")
    whole = (
        tr("{ship}, turn {turn}", ship=ship.name, turn=ship.arrives) if ship.name and ship.arrives else words
    )
    return (
        ghost(hull, palette.fleet_colours(ship.fleet).colour),
        Label(Box.around(hull).centre, whole, palette.FADED, 11, style="italic", brief=words),
    )
