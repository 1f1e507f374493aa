"""The whole table as a scene: sea, land, deployment zones, ships, and what holds them together."""

from searoom.core import palette
from searoom.core.geometry import Pose, direction
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.scenario.parts import aimed_at
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.drawing.areas import area_shapes, waiting
from searoom.drawing.chart import chart
from searoom.drawing.emblems import emblem
from searoom.drawing.marks import burst, disc, shortened, wreck
from searoom.drawing.memo import cache_last
from searoom.games.galleys.bases import base, meeting_point
from searoom.games.galleys.counters import counter
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH, deployment_zone
from searoom.games.galleys.names import shown_id, type_name
from searoom.games.galleys.state import Ship, State

UNIT = "cm"
_PACE = 10
_LONGEST_NAME = 24
_NAMED_FROM = 22
"""Pixels across a base. On a smaller picture a ship has a short name, and pips only once it is damaged."""
_UNNAMED_BELOW = 6
_LONGEST_BRIEF = 6


@cache_last
def scene(state: State, *, zones: bool = False) -> Scene:
    tints = [
        shape for fleet in range(len(state.fleets) if zones else 0) for shape in zone_shapes(state, fleet)
    ]
    aimed = aimed_at(state)
    shapes = list(chart(state.table, state.terrain, _PACE, [*tints, *area_shapes(state, zones=zones)]))
    for ship in state.ships:
        if ship.pose and ship.status == "sunk":
            shapes += wreck(ship.fleet, ship.pose.at, state.rules.base_width / 2)
        elif ship.pose and ship.status == "waiting":
            shapes += waiting(ship, base(state.rules, ship.pose).points, ship.id in aimed)
    shapes += [shape for ship in state.afloat for shape in ship_shapes(state, ship.id)]
    shapes += [shape for pair in state.locks for shape in _lock(state, *pair)]
    # The last label has first choice of a place.
    shapes += [_label(state, s, s.id in aimed) for s in sorted(state.afloat, key=lambda s: s.id in aimed)]
    return Scene(state.table, UNIT, tuple(shapes))


def ship_shapes(state: State, ship: str, pose: Pose | None = None) -> tuple[Shape, ...]:
    galley = state.ship(ship)
    pose = pose or galley.pose
    return counter(state.rules, galley, pose, state.profile(galley).corvus) if pose else ()


def zone_shapes(state: State, fleet: int) -> tuple[Shape, ...]:
    if state.fleets[fleet].deploy_in or state.free_setup:
        return ()
    zone, colour = deployment_zone(state, fleet), palette.fleet_colours(fleet).colour
    south = state.fleets[fleet].edge == "south"
    text = tr(
        "{fleet} deploys within {length}",
        fleet=state.fleets[fleet].name,
        length=length(DEPLOYMENT_DEPTH, UNIT, exact=True),
    )
    at = zone.centre[0], zone.top if south else zone.bottom
    return (
        Area(zone.corners, palette.WHITE, colour, 1, 0.22, dashed=True),
        Label(at, text, size=12, style="italic", nudge=(0, 10 if south else -10), leader=False),
    )


def _label(state: State, ship: Ship, aimed: bool) -> Label:
    """Its name, over a pip for each point of its VBU. It goes astern if there is room."""
    id = shown_id(state, ship.id)
    name = ship.name or id
    short = id if 0 < len(id) <= _LONGEST_BRIEF else shortened(name.rpartition(" ")[2], _LONGEST_BRIEF)
    short = shortened(name, _LONGEST_NAME) if aimed else short
    return Label(
        ship.place.at,
        shortened(name, _LONGEST_NAME) or tr("Strength {left}", left=ship.vbu),
        size=10.5,
        style="bold",
        nudge=direction(ship.place.heading + 180),
        least_scale=_NAMED_FROM / state.rules.base_width,
        brief=short or (str(ship.vbu) if ship.damage else ""),
        least_brief_scale=0 if aimed else _UNNAMED_BELOW / state.rules.base_width,
        spoken=tr(
            "{fleet}: {ship}, VBU {left} of {full}",
            fleet=state.fleets[ship.fleet].name,
            ship=name or type_name(ship.type),
            left=ship.vbu,
            full=ship.size,
        ),
        emblem=emblem(ship.fleet, ship.vbu, ship.size),
        brief_emblem=emblem(ship.fleet, ship.vbu, ship.size, small=True) if ship.damage else (),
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
