"""The whole table as a scene: sea, land, deployment zones, ships, and what holds them together."""

from searoom.core import palette
from searoom.core.geometry import Pose
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.drawing.chart import chart
from searoom.drawing.marks import burst, disc
from searoom.games.galleys.bases import meeting_point
from searoom.games.galleys.counters import counter
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH, deployment_zone
from searoom.games.galleys.names import shown_id
from searoom.games.galleys.state import State

UNIT = "cm"
_GRID = 10


def scene(state: State, *, zones: bool = False) -> Scene:
    tints = [
        shape for fleet in range(len(state.fleets) if zones else 0) for shape in zone_shapes(state, fleet)
    ]
    shapes = list(chart(state.table, state.terrain, _GRID, tints))
    ships = [shape for ship in state.afloat for shape in ship_shapes(state, ship.id)]
    shapes += [shape for shape in ships if not isinstance(shape, Label)]
    shapes += [shape for pair in state.locks for shape in _lock(state, *pair)]
    shapes += [shape for shape in ships if isinstance(shape, Label)]
    return Scene(state.table, UNIT, tuple(shapes))


def ship_shapes(state: State, ship: str, pose: Pose | None = None) -> tuple[Shape, ...]:
    galley = state.ship(ship)
    pose = pose or galley.pose
    return (
        counter(state.rules, galley, pose, shown_id(state, ship), state.profile(galley).corvus)
        if pose
        else ()
    )


def zone_shapes(state: State, fleet: int) -> tuple[Shape, ...]:
    zone, colour = deployment_zone(state, fleet), palette.fleet_colours(fleet).colour
    south = state.fleets[fleet].edge == "south"
    text = f"{state.fleets[fleet].name} deploys within {DEPLOYMENT_DEPTH} cm"
    at = zone.centre[0], zone.top if south else zone.bottom
    return (
        Area(zone.corners, colour, colour, 1, 0.07, dashed=True),
        Label(at, text, size=12, style="italic", nudge=(0, 10 if south else -10)),
    )


def _lock(state: State, rammer: str, target: str) -> tuple[Shape, ...]:
    """A splintered star where a ram holds, and crossed swords once marines have boarded."""
    rules = state.rules
    x, y = meeting_point(rules, state.ship(rammer).place, state.ship(target).place)
    size = rules.base_width / 4
    if target not in state.fighting(rammer):
        return (burst((x, y), size * 1.1),)
    sword = (((-0.55, -0.55), (0.6, 0.6)), ((-0.5, -0.05), (-0.05, -0.5)))
    swords = tuple(
        tuple((x + way * a * size, y + b * size) for a, b in line) for way in (1, -1) for line in sword
    )
    return disc((x, y), size * 1.1, palette.INK, palette.WHITE), Lines(swords, palette.WHITE, 1.5)
