"""Changes to one fleet of a state. None is refused for breaking a list: the engine points that out."""

from dataclasses import replace
from functools import cache
from itertools import count

from searoom.core.refusal import Refusal
from searoom.files.limits import MOST_SHIPS
from searoom.files.reading import load_shipped
from searoom.games.galleys.fleets import grades_open, may_lead
from searoom.games.galleys.lists import COMMANDS, LISTS
from searoom.games.galleys.state import Fleet, Mission, Ship, State
from searoom.games.galleys.types import GRADES, TYPES
from searoom.widgets.controls import typed_number

MISSIONS: dict[str, Mission] = {"escort": "escort", "repression": "repression"}
MOST_MARINES = 99
MOST_NAME = 40


def edited(state: State, sent: str) -> State:
    """The state after a control of `fleet_form`. Pass it what `do_fleet` was given."""
    fleet, verb, value = (*sent.split(":", 2), "")[:3]
    index = int(fleet)
    match verb:
        case "list":
            return with_list(state, index, value)
        case "ready":
            return with_fleet_from(state, index, ready_fleet(value))
        case "empty":
            return with_ships(state, index, ())
        case "points":
            return replace(state, points=round(typed_number(value, "The points limit", 1, 9999)))
        case "add":
            return with_another(state, index, value)
        case "ship":
            place, change, to = (*value.split(":", 2), "")[:3]
            return _ship_edited(state, index, int(place), change, to)
    return _with_fleet(state, index, _fleet_edited(state.fleets[index], verb, value))


@cache
def ready_fleet(fleet_list: str) -> State:
    """The shipped fleet of a list, alone in a state."""
    state: State = load_shipped(f"galleys/fleets/{fleet_list}").state
    return state


def with_fleet_from(state: State, index: int, roster: State) -> State:
    """With the first fleet of another state in this one's place, undeployed, and renamed where ids clash."""
    state = _with_fleet(state, index, replace(roster.fleets[0], edge=state.fleets[index].edge))
    taken = {ship.id.lower() for ship in state.ships if ship.fleet != index}
    ships = [replace(ship, fleet=index, pose=None) for ship in roster.ships_of(0)]
    if any(ship.id.lower() in taken for ship in ships):
        letter = next(c for c in "bdefgjkmnquvwxyz" if not any(id.startswith(c) for id in taken))
        ships = [replace(ship, id=f"{letter}{i}") for i, ship in enumerate(ships, 1)]
    return with_ships(state, index, tuple(ships))


def with_list(state: State, index: int, fleet_list: str) -> State:
    """A fleet that nobody has worked on becomes the new list's ready one. Any other keeps its ships."""
    fleet, ships = state.fleets[index], state.ships_of(index)
    if not ships or (fleet.list and _bought(ships) == _bought(ready_fleet(fleet.list).ships)):
        return with_fleet_from(state, index, ready_fleet(fleet_list))
    named = fleet.list and fleet.name in (LISTS[fleet.list].title, ready_fleet(fleet.list).fleets[0].name)
    command = fleet.command if fleet.command in LISTS[fleet_list].commands else None
    fleet = replace(
        fleet, list=fleet_list, command=command, name=LISTS[fleet_list].title if named else fleet.name
    )
    ships = tuple(s if s.grade in grades_open(fleet, s.type) else replace(s, grade=None) for s in ships)
    return with_ships(_with_fleet(state, index, fleet), index, ships)


def with_another(state: State, index: int, type: str) -> State:
    """One more ship of a type, undeployed. The first that may lead a fleet without a flagship does."""
    if len(state.ships) >= MOST_SHIPS or type not in TYPES:
        raise Refusal(f"A file holds at most {MOST_SHIPS} ships, of the types in the lists.")
    fleet, ships = state.fleets[index], state.ships_of(index)
    stem = ships[-1].id.rstrip("0123456789")[:20] if ships else "ab"[index % 2]
    taken = {ship.id.lower() for ship in state.ships}
    id = next(f"{stem}{n}" for n in count(1) if f"{stem}{n}".lower() not in taken)
    leads = state.flagship(index) is None and may_lead(fleet, type)
    return with_ships(state, index, (*ships, Ship(id, index, type, flagship=leads)))


def with_ships(state: State, index: int, ships: tuple[Ship, ...]) -> State:
    """With these as the whole of a fleet. Whatever held a ship that has gone lets go."""
    gone = {ship.id for ship in state.ships_of(index)} - {ship.id for ship in ships if ship.pose}
    for id in gone:
        state = state.freed(id)
    acting = state.activation if state.activation and gone.isdisjoint(state.activation.ships) else None
    everyone = sorted([*(s for s in state.ships if s.fleet != index), *ships], key=lambda ship: ship.fleet)
    return replace(state, ships=tuple(everyone), activated=state.activated - gone, activation=acting)


def _bought(ships: tuple[Ship, ...]) -> list[tuple[object, ...]]:
    return [(ship.type, ship.grade, ship.marines, ship.flagship, ship.pose) for ship in ships]


def _with_fleet(state: State, index: int, fleet: Fleet) -> State:
    return replace(state, fleets=(*state.fleets[:index], fleet, *state.fleets[index + 1 :]))


def _fleet_edited(fleet: Fleet, verb: str, value: str) -> Fleet:
    match verb:
        case "name":
            return replace(fleet, name=" ".join(value.split())[:MOST_NAME].strip() or fleet.name)
        case "leader":
            return replace(fleet, leader=int(value))
        case "command":
            return replace(fleet, command=next(command for command in COMMANDS if command == value))
        case "mission":
            return replace(fleet, mission=MISSIONS.get(value))
    raise Refusal("That is not something that a fleet has.")


def _ship_edited(state: State, index: int, place: int, change: str, to: str) -> State:
    ships = list(state.ships_of(index))
    if place >= len(ships):
        return state
    ship = ships[place]
    match change:
        case "remove":
            del ships[place]
        case "marines":
            ships[place] = replace(ship, marines=max(0, min(MOST_MARINES, int(to))))
        case "grade":
            usual = state.fleets[index].usual_grade(ship.type)
            ships[place] = replace(ship, grade=next((g for g in GRADES if g == to != usual), None))
        case "flagship":
            ships = [replace(other, flagship=other is ship) for other in ships]
    return with_ships(state, index, tuple(ships))
