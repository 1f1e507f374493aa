"""Setting up Le Choc des Amiraux: layouts, treasure and overlays."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import product
from math import dist, hypot

from searoom.core import planar
from searoom.core.contact import within
from searoom.core.game import Ship as AnyShip
from searoom.core.game import changed
from searoom.core.geometry import Box, Point, Pose, bearing
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import NamedArea, StatValue
from searoom.core.scenario.ships import own_zone
from searoom.core.scene import Shape
from searoom.core.table import Table
from searoom.editing.piece import Scenery
from searoom.editing.resizing import is_map
from searoom.editing.setup import Remark, Setup, Stat, TokenKind, with_scenario_parts
from searoom.files.limits import MOST_SHIPS
from searoom.games.amiraux import layouts, marks
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.moves import trapped, waters_of
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.ships import SIDES, TYPES
from searoom.games.amiraux.state import Fleet, Ship, State
from searoom.games.amiraux.wording.names import type_name

FAIR_MARGIN = 1
"""Seats whose distances from the treasure differ by no more than this are as good as level."""

_GAP = 1.5
_SEARCH = sorted(product(range(-12, 13), repeat=2), key=lambda step: hypot(step[0], 2 * step[1]))
_PLAIN_STATS = ("speed", "structure", "shots", "trophy")
_CHEST = "M4 19v-8c0-3 2-5 4-5h8c2 0 4 2 4 5v8ZM4 12h16M12 10v5"


def with_layout(state: State, count: int) -> State:
    """The fleets as they are, each in its seat or its start area. A seat with no ships gets standard ones."""
    standard, taken = layouts.layout(count, state.table, state.rules), {s.id.casefold() for s in state.ships}
    state = SETUP.afresh(state)
    ships = [replace(ship, pose=None) for ship in state.ships if ship.fleet < count]
    manned = {ship.fleet for ship in ships}
    ships += [replace(s, id=_unused(s.id, taken), pose=None) for s in standard.ships if s.fleet not in manned]
    fleets = (*state.fleets[:count], *standard.fleets[len(state.fleets) :])
    state = replace(state, fleets=fleets, ships=tuple(sorted(ships, key=lambda ship: ship.fleet)))
    stations = {(ship.fleet, ship.like): ship.place for ship in standard.ships}
    free = dict(stations)
    for ship in state.ships:
        state = state.with_ship(ship.id, pose=free.pop((ship.fleet, ship.like), None))
    for ship in state.ships:
        if ship.pose is None:
            near = stations[ship.fleet, ship.like]
            state = state.with_ship(ship.id, pose=_berth(state, ship, near) or near)
    for fleet in range(count):
        state = SETUP.with_fleet_in_zone(state, fleet)
        state = state if fleet in manned else state.with_fleet(fleet, hand=POWERS)
    return state


def _unused(id: str, taken: Collection[str]) -> str:
    tries = (id, *(f"{id}{n}" for n in range(2, 2 * MOST_SHIPS)))
    return next(each for each in tries if each not in taken)


def with_ship_added(state: State, fleet: int) -> State:
    """A caravel, on the nearest open water to its fleet."""
    if len(state.ships) >= MOST_SHIPS:
        raise Refusal(tr("A board holds at most {most} ships.", most=MOST_SHIPS))
    model, taken = layouts.line_abreast(fleet, None)[-1], {ship.id.casefold() for ship in state.ships}
    id = _unused(model.id, {*taken, model.id})
    near = next((s.pose for s in state.ships if s.fleet == fleet and s.pose), Pose(*state.table.centre, 0))
    ship = replace(model, id=id, pose=near)
    ship = replace(ship, pose=_berth(state, ship, near) or near)
    return replace(state, ships=tuple(sorted((*state.ships, ship), key=lambda each: each.fleet)))


def _berth(state: State, ship: Ship, near: Pose, zone: NamedArea | None = None) -> Pose | None:
    others = [state.hull(s) for s in state.ships if s.pose and s.id != ship.id and s.status != "sunk"]
    step = state.kind(ship).beam + _GAP
    for abeam, astern in _SEARCH:
        x, y = near.point(abeam * step, -astern * step)
        hull = state.hull(ship, pose := Pose(round(x, 3), round(y, 3), near.heading))
        if (
            state.table.holds(hull)
            and (zone is None or zone.holds(hull))
            and not any(within(hull, other, _GAP / 2) for other in others)
            and not any(state.bars(land, ship) and land.within(hull, _GAP) for land in state.terrain)
        ):
            return pose
    return None


def standard_count(state: State) -> int | None:
    """The standard layout that the ships stand in, whatever their fleets are called."""
    count = len(state.fleets)
    return count if count in layouts.SEATS and with_layout(state, count) == state else None


class AmirauxSetup(Setup[State]):
    standard_board = "amiraux/four-fleets"
    stuck_rule = "A4.6"
    arcs_label, moves_label = template("Firing arcs"), template("First moves")
    token = TokenKind(
        template("Treasure"),
        template("Treasures: {count}"),
        template("Add a treasure"),
        template("Move treasure {number}"),
        _CHEST,
    )
    types = TYPES
    goals = ("sink", "protect", "hold", "escape", "treasure")
    stats = (
        Stat("speed", template("Speed"), 1, 60, is_length=True, whole=False),
        Stat("structure", template("Structure"), 1, 60),
        Stat("trophy", template("Trophy points"), 0, 100),
        Stat("shots", template("Dice left"), 0, 12, 0),
        Stat("shots", template("Dice right"), 0, 12, 1),
        Stat("shots", template("Dice ahead"), 0, 12, 2),
        Stat("shots", template("Dice astern"), 0, 12, 3),
        Stat("hull", template("Length"), 1, 24, 0, is_length=True, whole=False),
        Stat("hull", template("Width"), 0.25, 8, 1, is_length=True, whole=False),
    )

    def resized(self, state: State, table: Table) -> State:
        """A standard layout follows the table (A2.4), and a fleet its start area. Other ships stay."""
        resized = super().resized(state, table)
        if table == state.table or is_map(state):
            return resized
        if count := standard_count(state):
            return with_layout(resized, count)
        for fleet in range(len(state.fleets)):
            if not state.turn and own_zone(state, fleet) != own_zone(resized, fleet):
                resized = self.with_fleet_in_zone(resized, fleet)
        return resized

    def tokens(self, state: State) -> tuple[Point, ...]:
        return state.treasure

    def with_tokens(self, state: State, tokens: tuple[Point, ...]) -> State:
        return replace(state, treasure=tokens)

    def seats(self, state: State) -> list[tuple[int, float]]:
        """Evenly spaced, from the standard seat that is nearest to the first fleet."""
        if len(state.fleets) not in layouts.SEATS:
            return list(enumerate(layouts.SEATS[4]))
        order = layouts.clockwise(state)
        places = [ship.pose.at for ship in state.afloat(0) if ship.pose]
        first = bearing(state.table.centre, Box.around(places).centre) if places else 315
        first = round(first / 15) * 15 if len(order) == 3 else first // 90 * 90 + 45
        return [(fleet, (first + i * 360 / len(order)) % 360) for i, fleet in enumerate(order)]

    def afresh(self, state: State) -> State:
        ships = tuple(
            replace(
                Ship(s.id, s.fleet, s.type, s.pose, s.structure, s.treasure),
                name=s.name,
                own=s.own,
                arrives=s.arrives if s.status == "waiting" else None,
                status="waiting" if s.status == "waiting" else "afloat",
            )
            for s in state.ships
            if s.structure and s.status != "sunk"
        )
        led = {ship.fleet for ship in ships if ship.like == "frigate"}
        fleets = tuple(
            Fleet(fleet.name, POWERS if i in led else (), deploy_in=fleet.deploy_in, notes=fleet.notes)
            for i, fleet in enumerate(state.fleets)
        )
        fresh = State(fleets, ships, state.rules, state.table, state.terrain, state.treasure)
        return with_scenario_parts(fresh, state)

    def duplicate(self, ship: AnyShip, id: str) -> AnyShip:
        return changed(ship, id=id, name="")

    def leads(self, state: State, ship: str) -> bool:
        return state.ship(ship).like == "frigate"

    def type_name(self, type: str) -> str:
        return type_name(type)

    def last_turn(self, state: State) -> int:
        return state.rules.turns

    def printed(self, state: State, type: str) -> Mapping[str, StatValue]:
        kind = state.rules.classes[type]
        return {"hull": (kind.length, kind.beam), **{key: getattr(kind, key) for key in _PLAIN_STATS}}

    def full_strength(self, state: State, ship: str) -> int:
        return state.kind(state.ship(ship)).structure

    def with_strength(self, state: State, ship: str, strength: int) -> State:
        shot = min(state.ship(ship).shot, self.full_strength(state, ship) - strength)
        holed = tuple(pair for pair in state.holed if pair[0] != ship)
        return replace(state.with_ship(ship, structure=strength, shot=shot), holed=holed)

    def with_ships_reset(self, state: State, ships: Collection[str]) -> State:
        for ship in map(state.ship, ships):
            if ship.status != "sunk":
                state = state.with_ship(ship.id, structure=state.kind(ship).structure, shot=0)
            if not state.turn:
                state = state.with_fleet(ship.fleet, hand=POWERS if state.has_admiral(ship.fleet) else ())
        return state

    def removed(self, state: State, ships: Collection[str]) -> State:
        """The cards go with the last frigate (A8.4)."""
        left = self.lifted(state, ships)
        for fleet in {state.ship(id).fleet for id in ships}:
            left = left if left.has_admiral(fleet) else left.with_fleet(fleet, hand=())
        return left

    def with_fleet_in_zone(self, state: State, fleet: int) -> State:
        zone, ships = own_zone(state, fleet), state.afloat(fleet)
        if zone is None or all(zone.holds(state.hull(ship)) for ship in ships):
            return state
        at = planar.polygon(zone.outline).inner_point
        middle, moved = Pose(*at, round(bearing(at, state.table.centre))), state
        for ship in ships:
            moved = moved.with_ship(ship.id, pose=None)
        for ship in ships:
            if (pose := _berth(moved, ship, middle, zone)) is None:
                return state
            moved = moved.with_ship(ship.id, pose=pose)
        return moved

    def reach(self, state: State, ship: str, turns: int) -> tuple[float, float]:
        """Full sail gives one move more, or one a turn if used powers return (A8.4)."""
        speed = state.kind(state.ship(ship)).speed
        return speed * turns, speed * (2 * turns if state.rules.powers_return else turns + 1)

    def treasure(self, state: State, fleet: int | None = None) -> int:
        aboard = sum(ship.treasure for ship in state.ships if fleet in (None, ship.fleet))
        return aboard + (len(state.treasure) if fleet is None else 0)

    def lifted(self, state: State, ships: Collection[str]) -> State:
        return replace(
            state,
            ships=tuple(ship for ship in state.ships if ship.id not in ships),
            locked=tuple(pair for pair in state.locked if not set(pair) & set(ships)),
            fights_due=tuple(pair for pair in state.fights_due if not set(pair) & set(ships)),
            ships_due=tuple(ship for ship in state.ships_due if ship not in ships),
        )

    def stuck(self, state: State, ship: str) -> bool:
        alone = State(state.fleets, (state.ship(ship),), state.rules, state.table, state.terrain)
        return trapped(waters_of(alone, alone.ships[0]))

    def advice(self, state: State) -> Iterator[Remark]:
        """Compares each fleet's nearest treasure, then each one's second nearest, and so on."""
        treasure, unit = state.treasure, GAME.unit
        runs = []
        for index, fleet in enumerate(state.fleets):
            if places := [ship.pose.at for ship in state.afloat(index) if ship.pose]:
                seat = sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)
                runs.append(sorted((dist(seat, at), fleet.name, seat, i) for i, at in enumerate(treasure)))
        for rank, level in enumerate(zip(*runs, strict=True)):
            (near, first, _, _), (far, last, seat, chest) = min(level), max(level)
            if far - near > FAIR_MARGIN:
                words = (
                    template("{fleet} is {near} from its next treasure, but {other} is {far} from its own.")
                    if rank
                    else template(
                        "{fleet} is {near} from its nearest treasure, but {other} is {far} from its own."
                    )
                )
                text = tr(words, fleet=first, near=length(near, unit), other=last, far=length(far, unit))
                yield Remark(text, None, (Scenery("token", chest),), (seat, treasure[chest]))
                return

    def arcs(self, state: State, ship: str) -> tuple[Shape, ...]:
        return tuple(mark for side in SIDES for mark in marks.arc_marks(state, state.ship(ship), side))

    def first_moves(self, state: State, ship: str) -> tuple[Shape, ...]:
        return marks.reach_marks(state, state.ship(ship))


SETUP = AmirauxSetup(State())
