"""An Amiraux state, from a file's keys and back."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from searoom.core.game import with_settings
from searoom.core.geometry import Pose
from searoom.core.language import tr
from searoom.core.palette import fleet_colours
from searoom.core.scenario.parts import OwnType
from searoom.files.codec import Plain
from searoom.files.fields import find_ship
from searoom.files.fleet_names import find_fleet, fleet_reference
from searoom.files.problems import Complaints
from searoom.files.scenario_rules import (
    objective_keys,
    read_scenario_rules,
    read_types,
    setting_keys,
    usual_status,
)
from searoom.games.amiraux import turn
from searoom.games.amiraux.files.keys import TYPE_NAMES, AmirauxDocument, FleetKeys, ShipKeys
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.layouts import layout, layout_of
from searoom.games.amiraux.powers import POWERS, Face, in_order
from searoom.games.amiraux.ships import CLASSES, TYPES, own_class
from searoom.games.amiraux.state import TABLE, Fleet, LastStep, Pair, Ship, State

_SHIP_EXTRAS = ("treasure", "power", "chained", "fired", "salvo", "evading", "shot", "choice")
_DUE_IN = {
    "fleets": ("discussion", "shooting"),
    "types": ("movement",),
    "ships": ("pacts", "movement", "evasion"),
    "fights": ("boarding",),
}


def read_state(document: AmirauxDocument, complaints: Complaints) -> State:
    rules, table = with_settings(HouseRules(), document.house_rules), document.table_or(TABLE)
    if document.layout and document.fleets is not None:
        complaints.add(tr("Give either a standard layout or a list of fleets, not both."), "layout")
    elif not document.layout and document.fleets is None:
        complaints.add(
            tr("There are no fleets. Add 'layout: 4' for standard ones, or list them under 'fleets'.")
        )
    own = read_types(document.ship_types, TYPES, complaints)
    for name, keys in document.ship_types.items():
        if keys.hull and keys.hull[1] > keys.hull[0]:
            complaints.add(
                tr("A hull's beam cannot be more than its length. The length comes first."),
                "ship_types",
                name,
                "hull",
            )
    if document.layout:
        state = layout(document.layout, table, rules)
    else:
        read = [_fleet(i, keys, own, complaints) for i, keys in enumerate(document.fleets or ())]
        state = State(
            tuple(fleet for fleet, _ in read), tuple(s for _, ships in read for s in ships), rules, table
        )
    state = replace(
        state,
        terrain=document.lands,
        treasure=document.treasure,
        turn=document.turn,
        phase=document.phase,
        ship_types=tuple(own.values()),
    )
    known = len(complaints.found)
    state = read_scenario_rules(
        state, document, TYPE_NAMES | {name: name for name in (*TYPES, *own)}, complaints
    )
    return state if len(complaints.found) > known else _Moment(state, document, complaints).read()


def write_state(state: State) -> Plain:
    count = layout_of(state)
    due = {
        "fleets": [fleet_reference(state, fleet) for fleet in state.fleets_due],
        "types": state.types_due,
        "ships": state.ships_due,
        "fights": state.fights_due,
    }
    keys = {
        "treasure": state.treasure,
        "turn": state.turn,
        "phase": state.phase != "setup" and state.phase,
        "due": {key: value for key, value in due.items() if value},
        "seats": [fleet_reference(state, fleet) for fleet in state.seats],
        "locked": state.locked,
        "pacts": [[fleet_reference(state, fleet) for fleet in pact] for pact in state.pacts],
        "holed": [[ship, fleet_reference(state, fleet)] for ship, fleet in state.holed],
        "last_step": state.last_step and {"kind": state.last_step.kind, "ship": state.last_step.ship or None},
        "layout": count,
    }
    return {
        **({"table": None} if state.table == TABLE else {}),
        **setting_keys(state),
        **{key: value or None for key, value in keys.items()},
        "fleets": None if count else [_written_fleet(state, i) for i in range(len(state.fleets))],
        "objectives": [objective_keys(state, objective) for objective in state.objectives] or None,
    }


def ship_keys(ship: Ship) -> Plain:
    return {"structure": ship.structure, **{key: getattr(ship, key) for key in _SHIP_EXTRAS}}


def _usual_hand(ships: Iterable[Ship]) -> tuple[Face, ...]:
    afloat = [ship for ship in ships if ship.status != "sunk"]
    if not any(ship.like == "frigate" for ship in afloat):
        return ()
    return tuple(power for power in POWERS if all(ship.power != power for ship in afloat))


def _fleet(
    index: int, keys: FleetKeys, own: Mapping[str, OwnType], complaints: Complaints
) -> tuple[Fleet, list[Ship]]:
    ships = [_ship(index, ship, own.get(ship.type)) for ship in keys.ships]
    for i, ship in enumerate(ships):
        if ship.structure + ship.shot > (most := _whole(ship)):
            cause = tr(
                "A {type} has at most {most} structure, not {given}.",
                type=ship.type,
                most=most,
                given=ship.structure + ship.shot,
            )
            complaints.add(cause, "fleets", index, "ships", i, "structure")
        if (given := keys.ships[i].status) and given != ship.status:
            complaints.add(
                tr("A ship has sunk when it has no structure, and only then."),
                "fleets",
                index,
                "ships",
                i,
                "status",
            )
    hand = _usual_hand(ships) if keys.hand is None else in_order(keys.hand)
    return Fleet(
        keys.name or fleet_colours(index).name, hand, keys.trophies, keys.deploy_in, keys.notes
    ), ships


def _whole(ship: Ship) -> int:
    return (own_class(CLASSES[ship.like], ship.own) if ship.own else CLASSES[ship.like]).structure


def _ship(fleet: int, keys: ShipKeys, own: OwnType | None) -> Ship:
    extras = {key: getattr(keys, key) for key in _SHIP_EXTRAS}
    extras["choice"] = keys.power and keys.choice
    ship = Ship(
        keys.id,
        fleet,
        keys.type,
        Pose(*keys.at, keys.heading),
        0,
        **extras,
        name=keys.name,
        arrives=keys.arrives,
        own=own,
    )
    structure = (0 if keys.status == "sunk" else _whole(ship)) if keys.structure is None else keys.structure
    if not structure and not keys.shot:
        return replace(ship, status="sunk")
    status = usual_status(keys.arrives) if keys.status in (None, "sunk") else keys.status
    return replace(ship, structure=structure, status=status)


def _written_fleet(state: State, index: int) -> Plain:
    fleet, ships = state.fleets[index], [ship for ship in state.ships if ship.fleet == index]
    return {
        "name": fleet.name,
        "notes": fleet.notes or None,
        "hand": None if fleet.hand == _usual_hand(ships) else fleet.hand,
        "trophies": fleet.trophies or None,
        "deploy_in": fleet.deploy_in,
        "ships": [
            {
                "id": ship.id,
                "name": ship.name or None,
                "type": ship.type,
                "at": ship.place.at,
                "heading": ship.place.heading,
                "arrives": ship.arrives,
                "status": None if ship.status in ("sunk", usual_status(ship.arrives)) else ship.status,
                **{key: value or None for key, value in ship_keys(ship).items()},
                "structure": None if ship.structure == _whole(ship) else ship.structure,
            }
            for ship in ships
        ],
    }


class _Moment:
    """Reads the keys that name ships and fleets. After a complaint, the state is only a stand-in."""

    def __init__(self, state: State, document: AmirauxDocument, complaints: Complaints) -> None:
        self.state, self.document, self.complaints = state, document, complaints
        self.ids = [ship.id for ship in state.ships]

    def read(self) -> State:
        document, known = self.document, len(self.complaints.found)
        last = document.last_step
        state = replace(
            self.state,
            locked=self._locks(),
            pacts=tuple(
                (self._fleet(a, "pacts", i), self._fleet(b, "pacts", i))
                for i, (a, b) in enumerate(document.pacts)
            ),
            holed=tuple(
                (self._ship(a, "holed", i), self._fleet(b, "holed", i))
                for i, (a, b) in enumerate(document.holed)
            ),
            seats=tuple(self._fleet(name, "seats", i) for i, name in enumerate(document.seats)),
            last_step=LastStep(last.kind, last.ship and self._ship(last.ship, "last_step")) if last else None,
        )
        if state.seats and sorted(state.seats) != list(range(len(state.fleets))):
            self.complaints.add(tr("seats must name every fleet once."), "seats")
        if sorted(ship for ship, _ in state.holed) != sorted(s.id for s in state.afloat() if not s.structure):
            self.complaints.add(
                tr("holed must list just the ships that this phase's fire left with no structure."), "holed"
            )
        state = self._due(state)
        if (
            len(self.complaints.found) > known
            or len(set(self.ids)) < len(self.ids)
            or state.phase in ("setup", "over")
        ):
            return state
        state = replace(state, turn=max(state.turn, 1))
        if document.due is None:
            state = turn.open_phase(state, state.phase, [])
        return state if state.last_step else turn.advance(state, [])

    def _due(self, state: State) -> State:
        due = self.document.due
        if due is None:
            return state
        for key, phases in _DUE_IN.items():
            if getattr(due, key) and state.phase not in phases:
                self.complaints.add(
                    tr("No {key} are due in the phase '{phase}'.", key=key, phase=state.phase), "due", key
                )
        return replace(
            state,
            fleets_due=tuple(self._fleet(name, "due", "fleets") for name in due.fleets),
            types_due=due.types,
            ships_due=tuple(self._ship(name, "due", "ships") for name in due.ships),
            fights_due=tuple(
                (self._ship(a, "due", "fights"), self._ship(b, "due", "fights")) for a, b in due.fights
            ),
        )

    def _locks(self) -> tuple[Pair, ...]:
        locks: dict[frozenset[str], Pair] = {}
        sunk = {ship.id for ship in self.state.ships if not ship.afloat}
        for i, (a, b) in enumerate(self.document.locked):
            pair = self._ship(a, "locked", i), self._ship(b, "locked", i)
            if pair[0] == pair[1] or frozenset(pair) in locks or sunk & {*pair}:
                self.complaints.add(
                    tr("A lock joins two different ships afloat, and is listed once."), "locked", i
                )
            locks[frozenset(pair)] = pair
        return tuple(locks.values())

    def _ship(self, typed: str, *path: str | int) -> str:
        with self.complaints.at(*path):
            return find_ship(typed, self.ids)
        return typed

    def _fleet(self, typed: str, *path: str | int) -> int:
        with self.complaints.at(*path):
            return find_fleet(self.state, typed)
        return 0
