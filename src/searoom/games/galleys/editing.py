"""Setting up a galley battle: bringing in fleets, setting them out, rolled terrain and overlays."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from searoom.core import palette
from searoom.core.dice import Seeded
from searoom.core.game import Result, Ship
from searoom.core.geometry import Box, Outline, Pose
from searoom.core.language import template, tr
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import LOST, StatValue
from searoom.core.scenario.ships import own_zone
from searoom.core.scene import Area, Shape
from searoom.core.table import Table
from searoom.editing.resizing import is_map
from searoom.editing.setup import Change, Setup, Stat, with_scenario_parts
from searoom.games.galleys import deployment, marks, moves
from searoom.games.galleys.bases import base
from searoom.games.galleys.checks import check
from searoom.games.galleys.deployment import Formation
from searoom.games.galleys.handicaps import leaders, marines
from searoom.games.galleys.names import type_name
from searoom.games.galleys.state import EDGES, Fleet, State, table_for
from searoom.games.galleys.state import Ship as Galley
from searoom.games.galleys.terrain import roll_terrain
from searoom.games.galleys.types import TYPES

_MOST_MOVES = {"A": 7, "B": 6, "C": 5}
"""In one turn, by a flagship that rolls only sixes (G3.2, G3.4)."""
_GAPS: dict[Formation, float] = {"line": 2, "column": 0.5}


def with_points(state: State, points: int) -> State:
    """A table of the usual size stays the usual size for its points (G1.8)."""
    usual = state.table == table_for(state.points)
    return replace(SETUP.resized(state, table_for(points)) if usual else state, points=points)


def with_new_fleet(state: State) -> State:
    """One more fleet, with no ships yet, on the edge that is free."""
    free = [edge for edge in EDGES if all(fleet.edge != edge for fleet in state.fleets)]
    if len(state.fleets) >= len(EDGES):
        raise Refusal(tr("Galleys is a game for two fleets."))
    fleet = Fleet(palette.fleet_colours(len(state.fleets)).name, edge=free[0])
    return replace(state, fleets=(*state.fleets, fleet))


def with_edges_swapped(state: State) -> State:
    """Each fleet takes the other's edge and start area: in the order that it had, if that fits there."""
    areas = [fleet.deploy_in for fleet in reversed(state.fleets)]
    fleets = (
        replace(fleet, edge=EDGES[1 - EDGES.index(fleet.edge)], deploy_in=area)
        for fleet, area in zip(state.fleets, areas, strict=True)
    )
    swapped = replace(state, fleets=tuple(fleets))
    for ship in state.ships:
        if ship.pose:
            old, new = (_seat(each, ship.fleet) for each in (state, swapped))
            x, y = new.point(*old.local(ship.pose.at))
            pose = Pose(round(x, 4), round(y, 4), (ship.pose.heading + new.heading - old.heading) % 360)
            swapped = swapped.with_ships(replace(ship, pose=pose))
    for index, fleet in enumerate(state.fleets):
        ships = [ship.id for ship in state.ships_of(index) if ship.in_play or ship.status == "waiting"]
        strayed = _well_deployed(state, index) and not _well_deployed(swapped, index)
        if strayed or _misplaced(swapped, ships) - _misplaced(state, ships):
            swapped = deployment.set_out(swapped, ships, spare=True)
            if not all(swapped.ship(id).pose for id in ships):
                raise Refusal(tr("There is no room for {fleet} on the other side.", fleet=fleet.name))
    return swapped


def taken_off(state: State, ships: Collection[str]) -> State:
    """They stay in their fleets, to be placed when play begins. One that arrives later keeps its place."""
    return SETUP.lifted(state, [id for id in ships if state.ship(id).status != "waiting"])


def set_out(state: State, fleet: int, formation: Formation) -> State:
    """A whole fleet, in its zone and clear of land."""
    ships = [ship.id for ship in state.ships_of(fleet) if ship.status == "afloat"]
    return deployment.set_out(SETUP.lifted(state, ships), ships, formation, spare=True)


def formed_up(state: State, ids: Sequence[str], formation: Formation) -> State:
    """Some ships in line or column about where they are, on the heading of the first."""
    if len(ids) < 2:
        raise Refusal(tr("A formation needs two ships or more."))
    ships = [state.ship(id) for id in ids]
    centre = Pose(*Box.around(ship.place.at for ship in ships).centre, ships[0].place.heading)

    def station(id: str) -> tuple[float, float]:
        abeam, ahead = (round(n, 2) for n in centre.local(state.ship(id).place.at))
        return (abeam, -ahead) if formation == "line" else (-ahead, abeam)

    poses = deployment.formed(state.rules, len(ids), centre, formation, _GAPS[formation])
    placed = zip(sorted(ids, key=station), poses, strict=True)
    return state.with_ships(
        *(
            replace(state.ship(id), pose=Pose(round(x, 3), round(y, 3), heading))
            for id, (x, y, heading) in placed
        )
    )


def _seat(state: State, fleet: int) -> Pose:
    return Pose(*deployment.deployment_zone(state, fleet).centre, deployment.facing(state, fleet))


def _misplaced(state: State, ships: Collection[str]) -> set[str]:
    return {id for fault in check(state, setup=False) for id in fault.ships if id in ships}


def _well_deployed(state: State, fleet: int) -> bool:
    zone = deployment.deployment_zone(state, fleet)
    area = own_zone(state, fleet)
    return all(
        (area.holds(hull) if area else zone.holds(hull.points))
        and not any(land.within(hull) and state.bars(land, ship) for land in state.terrain)
        for ship in state.ships_of(fleet)
        if ship.in_play
        for hull in [base(state.rules, ship.place)]
    )


def _following_edge(state: State, fleet: int, old: Table) -> State:
    """In the same order if that fits the new table, or else set out afresh if there is room for all."""
    east = (state.table.width - old.width) / 2
    north = (state.table.height - old.height) * (state.fleets[fleet].edge == "north")
    ships = [ship for ship in state.ships_of(fleet) if ship.pose]
    moved = state.with_ships(
        *(
            replace(s, pose=Pose(round(s.place.x + east, 4), round(s.place.y + north, 4), s.place.heading))
            for s in ships
        )
    )
    if _well_deployed(moved, fleet):
        return moved
    return SETUP.with_fleet_in_zone(moved, fleet)


class GalleySetup(Setup[State]):
    standard_board = "galleys/open-sea"
    stuck_rule = "G4.3"
    arcs_label, moves_label = template("Zones of control"), template("First moves")
    types = tuple(TYPES)
    stats = (
        Stat("m", template("Move"), 2, 30, is_length=True),
        Stat("vbu", template("Strength (VBU)"), 1, 12),
        Stat("i", template("Impetus"), 0, 12),
        Stat("s", template("Most marines"), 0, 12),
        Stat("vd", template("Worth (VD)"), 0, 99),
        Stat("points", template("Points"), 0, 1000),
    )

    def type_name(self, type: str) -> str:
        return type_name(type)

    def last_turn(self, state: State) -> int:
        return state.rules.turns

    def printed(self, state: State, type: str) -> Mapping[str, StatValue]:
        return dict(zip((stat.key for stat in self.stats), TYPES[type][:6], strict=True))

    def full_strength(self, state: State, ship: str) -> int:
        return state.ship(ship).size

    def with_strength(self, state: State, ship: str, strength: int) -> State:
        return state.with_ships(state.ship(ship).with_vbu(strength))

    def with_ships_reset(self, state: State, ships: Collection[str]) -> State:
        return state.with_ships(*(replace(state.ship(id), damage=0) for id in ships))

    def with_ships_placed(self, state: State, ships: Collection[str]) -> State:
        for fleet in range(len(state.fleets)):
            if unplaced := [id for id in deployment.undeployed(state, fleet) if id in ships]:
                state = deployment.set_out(state, unplaced, spare=True)
        return state

    def with_fleet_in_zone(self, state: State, fleet: int) -> State:
        if _well_deployed(state, fleet):
            return state
        ships = [ship.id for ship in state.ships_of(fleet) if ship.in_play]
        afresh = deployment.set_out(state, ships, spare=True)
        return afresh if all(afresh.ship(id).pose for id in ships) else state

    def start(self, state: State, ship: str) -> Outline:
        galley = state.ship(ship)
        if galley.pose:
            return (galley.pose.at,)
        area = own_zone(state, galley.fleet)
        return area.outline if area else deployment.deployment_zone(state, galley.fleet).corners

    def reach(self, state: State, ship: str, turns: int) -> tuple[float, float]:
        """Only the first move of a turn needs no test (G3.4)."""
        galley = state.ship(ship)
        sure = state.rate(galley) * turns
        return sure, sure * _MOST_MOVES[state.grade(galley)]

    def duplicate(self, ship: Ship, id: str) -> Ship:
        assert isinstance(ship, Galley)
        return replace(ship, id=id, name="", flagship=False)

    def leads(self, state: State, ship: str) -> bool:
        return state.ship(ship).flagship

    def handicaps(self, state: State, fleet: int, way: int) -> Mapping[str, Iterable[Change[State]]]:
        return {"marines": marines(state, fleet, way), "leader": leaders(state, fleet, way)}

    def seats(self, state: State) -> list[tuple[int, float]]:
        first = 0 if state.fleets and state.fleets[0].edge == "north" else 180
        return [(0, first), (1, (first + 180) % 360)]

    def rolled(self, state: State, random: Random) -> Result[State]:
        return roll_terrain(state, Seeded(str(random.random())), random)

    def with_final_terrain(self, state: State) -> State:
        return replace(state, roll_terrain=False)

    def resized(self, state: State, table: Table) -> State:
        """Before play, a fleet that is in its zone follows it. On a freely set up map, every ship stays."""
        resized = super().resized(state, table)
        if table == state.table or state.turn or (state.free_setup and is_map(state)):
            return resized
        for index, fleet in enumerate(state.fleets):
            if _well_deployed(state, index) and fleet.deploy_in:
                resized = self.with_fleet_in_zone(resized, index)
            elif _well_deployed(state, index):
                resized = _following_edge(resized, index, state.table)
        return resized

    def afresh(self, state: State) -> State:
        ships = tuple(
            replace(ship, disordered=False)
            if ship.status == "waiting"
            else replace(ship, disordered=False, arrives=None, status="afloat")
            for ship in state.ships
            if ship.status not in LOST
        )
        fresh = State(
            state.fleets, ships, state.table, state.terrain, state.rules, state.points, state.roll_terrain
        )
        return with_scenario_parts(replace(fresh, fleet_lists=state.fleet_lists), state)

    def lifted(self, state: State, ships: Collection[str]) -> State:
        for ship in ships if state.locks else ():
            state = state.freed(ship)
        if state.activation and set(state.activation.ships) & set(ships):
            state = replace(state, activation=None)
        waiting = (state.ship(id) for id in ships if state.ship(id).status == "waiting")
        state = state.with_ships(*(replace(ship, status="afloat", arrives=None) for ship in waiting))
        return state.with_ships(*(replace(state.ship(ship), pose=None) for ship in ships))

    def removed(self, state: State, ships: Collection[str]) -> State:
        state = self.lifted(state, ships)
        kept = tuple(ship for ship in state.ships if ship.id not in ships)
        return replace(state, ships=kept, activated=state.activated - set(ships))

    def stuck(self, state: State, ship: str) -> bool:
        alone = State(state.fleets, (state.ship(ship),), state.table, state.terrain, state.rules)
        return moves.boxed_in(alone, alone.ships[0])

    def arcs(self, state: State, ship: str) -> tuple[Shape, ...]:
        return (marks.zone_mark(state, ship),)

    def first_moves(self, state: State, ship: str) -> tuple[Shape, ...]:
        """Where a full run and its widest wheels would leave it: in red, if that is ashore."""
        galley = state.ship(ship)
        widest = moves.widest_wheel(state, galley)
        plans = [moves.plan_straight(state, galley, state.rate(galley))]
        plans += [moves.plan_wheel(state, galley, widest * way) for way in (-1, 1)]
        colours = [palette.BAD if plan.stop == "land" else palette.ACCENT for plan in plans]
        return tuple(
            Area(base(state.rules, plan.end).points, colour, colour, 1, 0.08, dashed=True)
            for plan, colour in zip(plans, colours, strict=True)
        )


SETUP = GalleySetup(State())
