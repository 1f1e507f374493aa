"""From the keys of a galley file to a state that can be played."""

from collections.abc import Mapping
from dataclasses import replace

from searoom.core.geometry import Pose
from searoom.core.language import our_name, tr
from searoom.core.palette import fleet_colours
from searoom.core.scenario.parts import LOST, OwnType
from searoom.files.document import Kind
from searoom.files.fields import find_ship
from searoom.files.problems import Complaints, Path
from searoom.files.scenario_rules import read_scenario_rules, read_types, usual_status
from searoom.games.galleys.deployment import HEADINGS
from searoom.games.galleys.files.keys import TYPE_NAMES, ActivationKeys, GalleysDocument, Progress, ShipKeys
from searoom.games.galleys.files.own_lists import list_key, read_lists
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.judge import faults, may_go_on
from searoom.games.galleys.lists import LISTS, FleetList
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import Move
from searoom.games.galleys.ramming import evasion_faults
from searoom.games.galleys.state import EDGES, Activation, Boarding, Fleet, Phase, Ship, State, table_for
from searoom.games.galleys.types import TYPES
from searoom.games.galleys.victory import verdict


def usual_turn(state: State, kind: Kind) -> int:
    """A position is in play, unless something is still to be set up."""
    return int(kind == "position" and not state.roll_terrain and all(ship.pose for ship in state.ships))


def usual_phase(turn: int) -> Phase:
    return "orders" if turn else "opening"


def read_state(document: GalleysDocument, complaints: Complaints) -> State:
    if len(document.fleets) > len(EDGES):
        complaints.add(
            tr("Galleys is a game for two fleets, and there are {count}.", count=len(document.fleets)),
            "fleets",
            2,
        )
        return State()
    own, lists = (
        read_types(document.ship_types, TYPES, complaints),
        read_lists(document.fleet_lists, complaints),
    )
    fleets = tuple(_fleet(document, i, lists) for i in range(len(document.fleets)))
    ships = tuple(
        _ship(
            keys,
            own.get(keys.type),
            i,
            0 if document.kind == "position" else HEADINGS[fleet.edge],
            complaints,
            j,
        )
        for i, fleet in enumerate(fleets)
        for j, keys in enumerate(document.fleets[i].ships)
    )
    table = document.table_or(table_for(document.points))
    rules = replace(Rules(), **document.house_rules)  # type: ignore[arg-type]
    state = State(fleets, ships, table, document.lands, rules, document.points, document.roll_terrain)
    state = replace(state, ship_types=tuple(own.values()), fleet_lists=tuple(lists.items()))
    known = len(complaints.found)
    state = read_scenario_rules(
        state, document, TYPE_NAMES | {name: name for name in (*TYPES, *own)}, complaints
    )
    if len(complaints.found) > known:
        return state
    turn = usual_turn(state, document.kind) if document.turn is None else document.turn
    reader = _PlayReader(replace(state, turn=turn, phase=usual_phase(turn)), complaints)
    reader.read_locks(document)
    if document.progress:
        reader.read_progress(document.progress)
    return reader.state


def _fleet(document: GalleysDocument, index: int, own: Mapping[str, FleetList]) -> Fleet:
    keys = document.fleets[index]
    key = keys.list_ and list_key(keys.list_)
    taken = [other.edge for other in document.fleets]
    edge = keys.edge or next(edge for edge in (EDGES[index], EDGES[1 - index]) if edge not in taken)
    alone_in_list = keys.list_ and [other.list_ for other in document.fleets].count(keys.list_) == 1
    title = key and alone_in_list and (own[key].title if key in own else our_name(LISTS[key].title))
    name = keys.name or title or fleet_colours(index).name
    return Fleet(
        name,
        key,
        edge,
        keys.leader,
        keys.command,
        keys.mission,
        keys.deploy_in,
        own.get(key or ""),
        keys.notes,
    )


def _ship(
    keys: ShipKeys, own: OwnType | None, fleet: int, facing: float, complaints: Complaints, index: int
) -> Ship:
    pose = Pose(*keys.at, facing if keys.heading is None else keys.heading) if keys.at else None
    ship = Ship(keys.id, fleet, keys.type, pose, keys.grade, keys.marines, keys.flagship)
    ship = replace(ship, disordered=keys.disordered, status=keys.status or usual_status(keys.arrives))
    ship = replace(ship, name=keys.name, arrives=keys.arrives, own=own)
    if keys.vbu is None:
        return ship
    if not (ship.status not in LOST) <= keys.vbu <= ship.size:
        cause = tr(
            "vbu: A {type} that is afloat has from 1 to {most}, not {given}.",
            type=ship.type,
            most=ship.size,
            given=keys.vbu,
        )
        complaints.add(cause, "fleets", fleet, "ships", index, "vbu")
    return ship.with_vbu(keys.vbu)


class _PlayReader:
    """Reads the keys of a game under way, and refuses those that no game could reach."""

    def __init__(self, state: State, complaints: Complaints) -> None:
        self.state, self.complaints = state, complaints

    def ships(self, typed: list[str], *path: str | int, afloat: bool = True) -> tuple[str, ...]:
        """The ships meant, or none at all after a complaint."""
        with self.complaints.at(*path):
            ids = tuple(find_ship(id, self.state.by_id) for id in typed)
            for id in ids:
                if afloat and not self.state.ship(id).in_play:
                    raise ValueError(tr("The ship '{id}' is not on the table.", id=id))
            if len(set(ids)) < len(ids):
                raise ValueError(tr("The same ship is named twice here."))
            return ids
        return ()

    def read_locks(self, document: GalleysDocument) -> None:
        pairs = [self.ships(pair, "locked", i) for i, pair in enumerate(document.locked)]
        boardings: dict[frozenset[str], Boarding] = {}
        for i, keys in enumerate(document.boardings):
            if pair := self.ships([keys.starter, keys.target], "boardings", i):
                if len({self.state.ship(id).fleet for id in pair}) == 1:
                    self.complaints.add(tr("Friends never board each other."), "boardings", i)
                boardings.setdefault(frozenset(pair), Boarding(pair[0], pair[1], keys.fresh))
                pairs.append(pair)
        locks: dict[frozenset[str], tuple[str, str]] = {}
        for pair in filter(None, pairs):
            locks.setdefault(frozenset(pair), (pair[0], pair[1]))
        self.state = replace(self.state, locks=tuple(locks.values()), boardings=tuple(boardings.values()))

    def read_progress(self, keys: Progress) -> None:
        for key in ("defender", "first", "side"):
            if (getattr(keys, key) or 1) > max(1, len(self.state.fleets)):
                self.complaints.add(
                    tr("{key}: There is no fleet {number}.", key=key, number=getattr(keys, key)),
                    "progress",
                    key,
                )
                return
        self.state = replace(
            self.state,
            phase=keys.phase or self.state.phase,
            defender=keys.defender and keys.defender - 1,
            first=(keys.first or keys.side) - 1,
            side=keys.side - 1,
            activated=frozenset(self.ships(keys.activated, "progress", "activated", afloat=False)),
        )
        if self.state.phase == "over" and verdict(self.state) is None:
            self.complaints.add(
                tr("The game is not over: no fleet is broken, and turns remain."), "progress", "phase"
            )
        if keys.activation:
            self.read_activation(keys.activation, ("progress", "activation"))

    def read_activation(self, keys: ActivationKeys, path: Path) -> None:
        state, ships = self.state, self.ships(keys.ships, *path, "ships")
        rammed = self.ships([keys.rammed] if keys.rammed else [], *path, "rammed")
        evaded = self.ships(keys.evaded, *path, "evaded", afloat=False)
        if not ships:
            return
        begun = Activation(ships, keys.moves, keys.failed, rammed[0] if rammed else None, evaded)
        self.state = replace(state, activation=begun)
        waiting = all(state.ship(id).fleet == state.side and id not in state.activated for id in ships)
        if state.phase != "orders" or not waiting:
            self.complaints.add(
                tr("Only ships of the side giving orders, yet to finish, can be acting."), *path
            )
        elif step := keys.moving or keys.wheeling:
            order = step.order(state)
            named = (order.ship, *order.column) if isinstance(order, Move) else (order.ship,)
            legal = keys.moves and named == ships and not order.evade and not faults(self.state, order)
            if not legal or evasion_faults(self.state, plan(self.state, order)):
                self.complaints.add(
                    tr("This is not a move of these ships that its target could evade."), *path
                )
            self.state = replace(state, activation=replace(begun, pending=order))
        elif keys.moves and not may_go_on(self.state, begun):
            self.complaints.add(
                tr("These ships have nothing more that they could do. List them as activated."), *path
            )
