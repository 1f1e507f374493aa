"""Changes to one fleet of a state. None is refused for breaking a list: the engine points that out."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from searoom.core.language import tr
from searoom.core.palette import fleet_colours
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.editing.scenario_rules import without_aims_on
from searoom.files.limits import MOST_SHIPS
from searoom.files.reading import load_shipped
from searoom.games.galleys.fleets import grades_open, may_lead
from searoom.games.galleys.lists import LISTS, Command, FleetList
from searoom.games.galleys.state import Fleet, Mission, Ship, State
from searoom.games.galleys.types import TYPES, Grade
from searoom.widgets.toolkit.controls import typed_number

MOST_MARINES = 99
MOST_NAME = 40
_SECOND = " II"


def list_titles(state: State) -> dict[str, str]:
    """The board's or the edition's own lists come first, and are not translated."""
    own = {key: each.title for key, each in state.fleet_lists}
    return own | {key: tr(each.title) for key, each in LISTS.items() if key not in own}


def with_lists(state: State, own: Mapping[str, FleetList]) -> State:
    """With these as its own lists. A fleet whose list has gone has none."""
    fleets = tuple(
        replace(f, list=f.list if f.list in own or f.list in LISTS else None, own_list=own.get(f.list or ""))
        for f in state.fleets
    )
    return replace(state, fleets=fleets, fleet_lists=tuple(own.items()))


def ready_fleet(state: State, key: str) -> State:
    """A list's fleet, alone in a state: the shipped one, or of an own list the least that it allows."""
    if (own := dict(state.fleet_lists).get(key)) is None:
        return _shipped_fleet(key)
    fleet = with_lists(State((Fleet(own.title[:MOST_NAME].strip(), key),)), {key: own})
    for line in own.allowances:
        for _ in range(min(line.least, MOST_SHIPS // 2 - len(fleet.ships))):
            fleet = with_another(fleet, 0, next(iter(line.points)))
    if fleet.flagship(0) is None:
        fleet = with_another(fleet, 0, next(type for type in own.types if may_lead(fleet.fleets[0], type)))
    return fleet


@reader_cache(language_only=True)
def _shipped_fleet(key: str) -> State:
    state = load_shipped(f"galleys/fleets/{key}").state
    assert isinstance(state, State)
    return state


def with_fleet_from(state: State, index: int, roster: State) -> State:
    """With the first fleet of another state in this one's place, undeployed, and renamed where ids clash.

    Its own list and types come with it, unless this state has some of the same names.
    """
    old, new = state.fleets[index], roster.fleets[0]
    state = without_aims_on(state, [ship.id for ship in state.ships_of(index)])
    name = _unlike_others(state, index, new.name)
    state = _with_fleet(
        state, index, replace(new, name=name, edge=old.edge, deploy_in=old.deploy_in, notes=old.notes)
    )
    brought = {new.list: new.own_list} if new.list and new.own_list else {}
    state = with_lists(state, brought | dict(state.fleet_lists))
    types = {own.name: own for own in (*(s.own for s in roster.ships_of(0) if s.own), *state.ship_types)}
    state = replace(state, ship_types=tuple(types.values()))
    taken = {ship.id.lower() for ship in state.ships if ship.fleet != index}
    ships = [
        replace(ship, fleet=index, pose=None, own=types.get(ship.type), arrives=None, status="afloat")
        for ship in roster.ships_of(0)
    ]
    if any(ship.id.lower() in taken for ship in ships):
        letter = next(c for c in "bdefgjkmnquvwxyz" if not any(id.startswith(c) for id in taken))
        ships = [replace(ship, id=f"{letter}{i}") for i, ship in enumerate(ships, 1)]
    return with_ships(state, index, tuple(ships))


def with_list(state: State, fleet_list: str, index: int) -> State:
    """A fleet that nobody has worked on becomes the new list's ready one. Any other keeps its ships."""
    if not fleet_list:
        return state
    fleet, ships = state.fleets[index], state.ships_of(index)
    if not worked_on(state, index):
        return ready(state, index, fleet_list)
    name = (
        fleet.name
        if _named_by_player(state, index)
        else _unlike_others(state, index, list_titles(state)[fleet_list])
    )
    command = fleet.command if fleet.command in state.lists[fleet_list].commands else None
    own = dict(state.fleet_lists).get(fleet_list)
    fleet = replace(fleet, list=fleet_list, own_list=own, command=command, name=name)
    ships = tuple(s if s.grade in grades_open(fleet, s.like) else replace(s, grade=None) for s in ships)
    return with_ships(_with_fleet(state, index, fleet), index, ships)


def with_another(state: State, index: int, type: str) -> State:
    """One more ship of a type, undeployed. The first that may lead a fleet without a flagship does."""
    own = state.own_type(type)
    if len(state.ships) >= MOST_SHIPS or not (own or type in TYPES):
        raise Refusal(tr("A board holds at most {most} ships, of the types in the lists.", most=MOST_SHIPS))
    fleet, ships = state.fleets[index], state.ships_of(index)
    stem = ships[-1].id.rstrip("0123456789")[:20] if ships else "ab"[index % 2]
    taken = {ship.id.lower() for ship in state.ships}
    id = next(f"{stem}{n}" for n in count(1) if f"{stem}{n}".lower() not in taken)
    leads = state.flagship(index) is None and may_lead(fleet, own.like if own else type)
    return with_ships(state, index, (*ships, Ship(id, index, type, flagship=leads, own=own)))


def with_ships(state: State, index: int, ships: tuple[Ship, ...]) -> State:
    """With these as the whole of a fleet. Whatever held a ship that has gone lets go."""
    gone = {ship.id for ship in state.ships_of(index)} - {ship.id for ship in ships if ship.pose}
    for id in gone:
        state = state.freed(id)
    acting = state.activation if state.activation and gone.isdisjoint(state.activation.ships) else None
    everyone = sorted([*(s for s in state.ships if s.fleet != index), *ships], key=lambda ship: ship.fleet)
    return replace(state, ships=tuple(everyone), activated=state.activated - gone, activation=acting)


def worked_on(state: State, index: int) -> bool:
    """Whether it has ships, other than just those of its list's ready fleet."""
    fleet, ships = state.fleets[index], state.ships_of(index)
    return bool(ships) and not (
        fleet.list and _bought(ships) == _bought(ready_fleet(state, fleet.list).ships)
    )


def _bought(ships: tuple[Ship, ...]) -> list[tuple[object, ...]]:
    return [(ship.type, ship.grade, ship.marines, ship.flagship, ship.name) for ship in ships]


def _with_fleet(state: State, index: int, fleet: Fleet) -> State:
    return replace(state, fleets=(*state.fleets[:index], fleet, *state.fleets[index + 1 :]))


def with_name(state: State, name: str, index: int) -> State:
    fleet = state.fleets[index]
    return _with_fleet(
        state, index, replace(fleet, name=" ".join(name.split())[:MOST_NAME].strip() or fleet.name)
    )


def ready(state: State, index: int, fleet_list: str) -> State:
    """The list's ready fleet, under any name that the player gave."""
    new = with_fleet_from(state, index, ready_fleet(state, fleet_list))
    return with_name(new, state.fleets[index].name, index) if _named_by_player(state, index) else new


def _named_by_player(state: State, index: int) -> bool:
    fleet = state.fleets[index]
    ours = ["", fleet_colours(index).name]
    if fleet.list:
        titles = state.lists[fleet.list].title, list_titles(state)[fleet.list]
        ours += [*titles, ready_fleet(state, fleet.list).fleets[0].name]
    return fleet.name.removesuffix(_SECOND) not in ours


def _unlike_others(state: State, index: int, name: str) -> str:
    taken = any(fleet.name == name for i, fleet in enumerate(state.fleets) if i != index)
    return name + _SECOND if taken else name


def points_limit(state: State, text: str) -> State:
    return replace(state, points=round(typed_number(text, tr("The points limit"), 1, 9999)))


def leader(state: State, bonus: int, index: int) -> State:
    return _with_fleet(state, index, replace(state.fleets[index], leader=bonus))


def command(state: State, structure: Command, index: int) -> State:
    return _with_fleet(state, index, replace(state.fleets[index], command=structure))


def mission(state: State, chosen: Mission | None, index: int) -> State:
    return _with_fleet(state, index, replace(state.fleets[index], mission=chosen))


def set_marines(state: State, marines: int, id: str) -> State:
    return state.with_ships(replace(state.ship(id), marines=marines))


def set_grade(state: State, grade: Grade, id: str) -> State:
    ship = state.ship(id)
    usual = state.fleets[ship.fleet].usual_grade(ship.like)
    return state.with_ships(replace(ship, grade=None if grade == usual else grade))


def make_flagship(state: State, id: str) -> State:
    return state.with_ships(*(replace(s, flagship=s.id == id) for s in state.ships_of(state.ship(id).fleet)))


def remove_ship(state: State, id: str) -> State:
    index = state.ship(id).fleet
    return with_ships(state, index, tuple(ship for ship in state.ships_of(index) if ship.id != id))
