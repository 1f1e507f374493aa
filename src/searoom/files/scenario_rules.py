"""The scenario rules of a state, from a file's keys and back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from searoom.core.game import Status, changed
from searoom.core.language import listed, tr
from searoom.core.scenario.parts import AnyShip, Goal, NamedArea, Objective, OwnType, ScenarioState
from searoom.core.table import Land
from searoom.files.codec import Plain
from searoom.files.fields import find_ship
from searoom.files.fleet_names import find_fleet, fleet_reference
from searoom.files.problems import Complaints
from searoom.files.scenario_keys import ObjectiveKeys, OwnTypeKeys, ScenarioDocument
from searoom.files.spelling import fold, quoted, suggestion

S = TypeVar("S", bound=ScenarioState)


def read_types(
    given: Mapping[str, OwnTypeKeys], printed: Collection[str], complaints: Complaints
) -> dict[str, OwnType]:
    types = {}
    for name, keys in given.items():
        if fold(name) in map(fold, printed):
            cause = tr("{name} is a printed type. Give yours another name.", name=quoted(name))
            complaints.add(cause, "ship_types", name)
        changes = tuple((key, value) for key, value in keys if key != "like" and value is not None)
        types[name] = OwnType(name, keys.like, changes)
    return types


def usual_status(arrives: int | None) -> Status:
    return "waiting" if arrives else "afloat"


def read_scenario_rules(
    state: S, document: ScenarioDocument, types: Mapping[str, str], complaints: Complaints
) -> S:
    """Add them to a state that has its ships and land. `types` leads from any name to a type's own."""
    areas: dict[str, NamedArea] = {}
    for i, area in enumerate(document.areas):
        if fold(area.name) in areas:
            complaints.add(tr("Two areas are called {name}.", name=quoted(area.name)), "areas", i, "name")
        areas[fold(area.name)] = NamedArea(area.name, area.outline)
    state = changed(state, areas=tuple(areas.values()), free_setup=document.free_setup)
    fleets, terrain, objectives = list(state.fleets), list(state.terrain), []
    for i, fleet in enumerate(fleets):
        if fleet.deploy_in:
            with complaints.at("fleets", i, "deploy_in"):
                fleets[i] = changed(fleet, deploy_in=_find_area(state, fleet.deploy_in))
        for j, ship in enumerate(ship for ship in state.ships if ship.fleet == i):
            with complaints.at("fleets", i, "ships", j):
                _check_ship(ship)
    for i, land in enumerate(terrain):
        with complaints.at("terrain", i, "clears"):
            terrain[i] = _with_proper_types(land, types)
    for i, keys in enumerate(document.objectives):
        with complaints.at("objectives", i):
            objectives.append(_objective(state, keys))
    return changed(state, fleets=tuple(fleets), terrain=tuple(terrain), objectives=tuple(objectives))


def setting_keys(state: ScenarioState) -> Plain:
    """Those written before the fleets."""
    return {
        "free_setup": state.free_setup or None,
        "areas": [{"name": area.name, "outline": area.outline} for area in state.areas] or None,
        "ship_types": {own.name: {"like": own.like, **dict(own.changes)} for own in state.ship_types} or None,
    }


def objective_keys(state: ScenarioState, objective: Objective) -> Plain:
    escape = objective.goal == "escape"
    return {
        "fleet": fleet_reference(state, objective.fleet),
        objective.goal: objective.area or objective.ships or objective.count,
        "ships": (escape and objective.count) or None,
        "of": (escape and objective.ships) or None,
        "by_turn": objective.by_turn,
        "wins": objective.wins or None,
        "points": objective.points or None,
        "status": None if objective.status == "open" else objective.status,
    }


def _check_ship(ship: AnyShip) -> None:
    if ship.status == "waiting" and not ship.arrives:
        raise ValueError(tr("A ship that is waiting needs 'arrives', the turn in which it comes."))
    if ship.status in ("waiting", "escaped") and ship.pose is None:
        raise ValueError(tr("A ship that arrives later, or has escaped, needs its place under 'at'."))


def _with_proper_types(land: Land, types: Mapping[str, str]) -> Land:
    if land.clears is None:
        return land
    if land.kind != "shoal":
        raise ValueError(tr("Only a shoal has 'clears': no ship sails over other land."))
    known = {fold(typed): name for typed, name in types.items()}
    for typed in land.clears:
        if fold(typed) not in known:
            advice = suggestion(typed, dict.fromkeys(types.values()))
            raise ValueError(
                tr("{name} is not a known ship type. {advice}", name=quoted(typed), advice=advice)
            )
    return replace(land, clears=tuple(known[fold(typed)] for typed in land.clears))


def _find_area(state: ScenarioState, typed: str) -> str:
    names = {fold(area.name): area.name for area in state.areas}
    if fold(typed) not in names:
        advice = suggestion(typed, names.values())
        raise ValueError(tr("No area is called {name}. {advice}", name=quoted(typed), advice=advice))
    return names[fold(typed)]


def _objective(state: ScenarioState, keys: ObjectiveKeys) -> Objective:
    given: Plain = dict(keys)
    possible: list[Goal] = [goal for goal in get_args(Goal) if goal in given]
    goals = [goal for goal in possible if given[goal] is not None]
    if len(goals) != 1:
        raise ValueError(tr("An objective has exactly one of {keys}.", keys=listed(possible, either=True)))
    if keys.wins == bool(keys.points):
        raise ValueError(tr("An objective has either 'wins: true' or its 'points', such as 'points: 4'."))
    if (keys.ships or keys.of) and not keys.escape:
        raise ValueError(tr("Only an escape has 'ships' and 'of'."))
    fleet, ids, area = find_fleet(state, keys.fleet), [s.id for s in state.ships], keys.escape or keys.hold
    named = tuple(dict.fromkeys(find_ship(id, ids) for id in keys.sink or keys.protect or keys.of or ()))
    if keys.escape:
        _check_escape(state, fleet, named, keys.ships or 0)
    return Objective(
        fleet,
        goals[0],
        "" if area is None else _find_area(state, area),
        named,
        keys.ships or given.get("treasure") or 0,
        keys.by_turn,
        keys.wins,
        keys.points or 0,
        keys.status,
    )


def _check_escape(state: ScenarioState, fleet: int, named: Sequence[str], count: int) -> None:
    for ship in named:
        if state.ship(ship).fleet != fleet:
            raise ValueError(
                tr("The ship {id} is of another fleet, and cannot escape for this one.", id=quoted(ship))
            )
    if count > len(named) > 0:
        raise ValueError(
            tr("{count} ships must escape, but 'of' names only {named}.", count=count, named=len(named))
        )
