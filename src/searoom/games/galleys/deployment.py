"""Deployment zones, who deploys when, and setting ships out in line or column (G2.5 to G2.7)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Literal

from searoom.core.contact import Body, overlaps
from searoom.core.events import Fault
from searoom.core.geometry import Box, Pose, bearing
from searoom.core.scenario.ships import outside_own_zone, own_zone
from searoom.games.galleys.bases import base
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.setup_faults import OutsideZone, TouchesLand
from searoom.games.galleys.state import Edge, Ship, State

DEPLOYMENT_DEPTH = 25
HEADINGS: dict[Edge, float] = {"south": 0, "north": 180}

Formation = Literal["line", "column"]


def deployment_zone(state: State, fleet: int) -> Box:
    """For a zone of its own, the box round that area."""
    if area := own_zone(state, fleet):
        return area.box
    width, height = state.table
    depth = min(DEPLOYMENT_DEPTH, height)
    return (
        Box(0, 0, width, depth)
        if state.fleets[fleet].edge == "south"
        else Box(0, height - depth, width, height)
    )


def undeployed(state: State, fleet: int) -> list[str]:
    return [ship.id for ship in state.ships_of(fleet) if ship.pose is None and ship.status == "afloat"]


def may_hold_back(state: State) -> int:
    """How many ships the deploying fleet may keep back for now (G2.7)."""
    defending = state.phase == "deployment" and state.side == state.defender
    return (
        state.fleets[state.side].leader if defending and undeployed(state, state.opponent(state.side)) else 0
    )


def zone_faults(state: State, ship: Ship, pose: Pose) -> Iterator[Fault]:
    """The whole base lies in the zone (G2.5, G2.6), and off the shore, where it would sink (G4.5)."""
    hull, edge = base(state.rules, pose), state.fleets[ship.fleet].edge
    if area := own_zone(state, ship.fleet):
        yield from outside_own_zone(area, ship.id, hull)
    elif state.table.holds(hull) and not deployment_zone(state, ship.fleet).holds(hull.points):
        reach = max(y if edge == "south" else state.table.height - y for _, y in hull.points)
        yield OutsideZone(ship.id, edge, reach, DEPLOYMENT_DEPTH)
    for i, land in enumerate(state.terrain):
        if land.within(hull) and not land.overlaps(hull) and state.bars(land, ship):
            yield TouchesLand(ship.id, (i,))


def formed(rules: Rules, count: int, centre: Pose, formation: Formation, gap: float = 2) -> list[Pose]:
    """Places for ships abreast (port to starboard) or astern (front first), whatever else is on the table."""
    steps = [i - (count - 1) / 2 for i in range(count)]
    if formation == "line":
        return [centre.shifted(centre.heading + 90, step * (rules.base_width + gap)) for step in steps]
    return [centre.ahead(-step * (rules.base_depth + gap)) for step in steps]


def set_out(state: State, ids: Sequence[str], formation: Formation = "line", *, spare: bool = False) -> State:
    """Deploy these ships of one fleet from the front and middle of its zone outward, clear of land and ships.

    The flagship and the big ships take the middle. Any for which there is no room are left undeployed.
    With `spare`, they also keep off the places of ships that are still to arrive.
    """
    ships = sorted(map(state.ship, ids), key=lambda ship: (not ship.flagship, -ship.size))
    state = state.with_ships(*[replace(ship, pose=None) for ship in ships])
    there = [s for s in state.ships if s.in_play or (spare and s.pose and s.status == "waiting")]
    others = [base(state.rules, ship.place) for ship in there]
    best: dict[str, Pose] = {}
    for gap, searoom in ((2, 3), (0.25, 0.1)):
        if len(best) < len(ships):
            places = _places(state, ships[0].fleet, formation, gap, others)
            best = max(best, _berths(state, ships, places, searoom), key=len)
    return state.with_ships(*[replace(ship, pose=best.get(ship.id)) for ship in ships])


def _berths(state: State, ships: list[Ship], places: Iterator[Pose], searoom: float) -> dict[str, Pose]:
    """Each place goes to the first ship still without one that can float there (S2.1)."""
    berths: dict[str, Pose] = {}
    for pose in places:
        hull = base(state.rules, pose)
        near = [land for land in state.terrain if land.within(hull, searoom)]
        for ship in ships:
            if ship.id not in berths and not any(state.bars(land, ship) for land in near):
                berths[ship.id] = pose
                break
        if len(berths) == len(ships):
            break
    return berths


def facing(state: State, fleet: int) -> float:
    """Away from its edge; in a zone of its own, the point of the compass nearest to the table's centre."""
    area = own_zone(state, fleet)
    if area is None or area.box.centre == state.table.centre:
        return HEADINGS[state.fleets[fleet].edge]
    return round(bearing(area.box.centre, state.table.centre) / 90) % 4 * 90


def _places(state: State, fleet: int, formation: Formation, gap: float, others: list[Body]) -> Iterator[Pose]:
    rules, zone, area = state.rules, deployment_zone(state, fleet), own_zone(state, fleet)
    heading = facing(state, fleet)
    width, depth = (zone.height, zone.width) if heading % 180 else (zone.width, zone.height)
    astern = min(gap, 0.5) if formation == "column" else gap
    across, deep = rules.base_width + gap, rules.base_depth + astern
    front = Pose(*zone.centre, heading).ahead(depth / 2)
    half = int(width / 2 / across)
    files, ranks = sorted(range(-half, half + 1), key=abs), range(int((depth + astern) / deep))
    slots = product(files, ranks) if formation == "column" else ((f, r) for r in ranks for f in files)
    for file, rank in slots:
        x, y = front.point(file * across, -rules.base_depth / 2 - rank * deep)
        pose = Pose(round(x, 4), round(y, 4), front.heading)
        hull = base(rules, pose)
        if (area.holds(hull) and state.table.holds(hull) if area else zone.holds(hull.points)) and not any(
            overlaps(hull, other) for other in others
        ):
            yield pose
