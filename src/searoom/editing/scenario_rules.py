"""Changing what a scenario adds to a board: areas, objectives, and ships' names, types and arrivals."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Unpack

from searoom.core.game import S, ShipChanges, State, changed
from searoom.core.geometry import Box, Outline
from searoom.core.language import template, tr
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import Goal, NamedArea, Objective, OwnType, ScenarioState, scenario_parts
from searoom.core.shores import Side
from searoom.core.table import Land
from searoom.editing.land import SIDES, distance_from_side
from searoom.editing.setup import amended, setup_of
from searoom.files.scenario import Scenario
from searoom.files.scenario_limits import LONGEST_NAME, MOST_AREAS, MOST_OBJECTIVES, MOST_OWN
from searoom.files.spelling import fold

_STRIPS: dict[Side | None, str] = {
    None: template("The middle"),
    "west": template("West waters"),
    "east": template("East waters"),
    "south": template("South waters"),
    "north": template("North waters"),
}


def required_parts(scenario: Scenario) -> ScenarioState:
    extras = scenario_parts(scenario.state)
    if extras is None:
        raise Refusal(tr("This game has no areas, shoals or objectives."))
    return extras


def areas_as_land(scenario: Scenario) -> tuple[Land, ...]:
    """So that an area is moved and reshaped just as an island is."""
    extras = scenario_parts(scenario.state)
    return tuple(Land("island", area.outline, area.name) for area in extras.areas) if extras else ()


def with_areas_redrawn(scenario: Scenario, lands: Iterable[Land]) -> Scenario:
    if scenario_parts(scenario.state) is None:
        return scenario
    return amended(scenario, areas=tuple(NamedArea(land.name, land.outline) for land in lands))


def with_area(scenario: Scenario, outline: Outline, name: str = "") -> Scenario:
    areas = required_parts(scenario).areas
    if len(areas) >= MOST_AREAS:
        raise Refusal(tr("A board can have at most {most} areas.", most=MOST_AREAS))
    name = _tidy(name) if fold(name) else tr("Area {number}", number=len(areas) + 1)
    return amended(scenario, areas=(*areas, NamedArea(unlike(name, [a.name for a in areas]), outline)))


def with_strip(scenario: Scenario, side: Side | None) -> Scenario:
    """With an area along one side of the table, or else in its middle."""
    table = scenario.state.table
    (width, height), depth = table, round(min(table) / 5, 1)
    boxes = {
        None: Box.around([table.centre], depth * 0.75),
        "west": Box(0, 0, depth, height),
        "east": Box(width - depth, 0, width, height),
        "south": Box(0, 0, width, depth),
        "north": Box(0, height - depth, width, height),
    }
    corners = tuple((round(x, 3), round(y, 3)) for x, y in boxes[side].corners)
    return with_area(scenario, corners, tr(_STRIPS[side]))


def with_area_named(scenario: Scenario, index: int, typed: str) -> Scenario:
    """Zones and objectives follow it."""
    state = required_parts(scenario)
    old, others = state.areas[index].name, [a.name for i, a in enumerate(state.areas) if i != index]
    name = checked_name(typed, others)
    return amended(
        scenario,
        areas=tuple(replace(a, name=name) if a.name == old else a for a in state.areas),
        fleets=tuple(changed(f, deploy_in=name) if f.deploy_in == old else f for f in state.fleets),
        objectives=tuple(replace(o, area=name) if o.area == old else o for o in state.objectives),
    )


def with_zone(scenario: Scenario, fleet: int, area: str | None) -> Scenario:
    """S1.2. The fleet's ships go there, if they are not there already and there is room."""
    fleets = tuple(
        changed(f, deploy_in=area) if i == fleet else f for i, f in enumerate(scenario.state.fleets)
    )
    return replace(
        scenario, state=setup_of(scenario).with_fleet_in_zone(changed(scenario.state, fleets=fleets), fleet)
    )


def with_objective_added(scenario: Scenario, goal: Goal) -> Scenario:
    """With its blanks filled as they most often are, and with a new area if it needs one."""
    state = required_parts(scenario)
    if len(state.objectives) >= MOST_OBJECTIVES:
        raise Refusal(tr("A board can have at most {most} objectives.", most=MOST_OBJECTIVES))
    if len({ship.fleet for ship in state.ships}) < 2:
        raise Refusal(tr("Add two fleets first, under Fleets."))
    fleet = min(range(len(state.fleets)), key=lambda i: sum(o.fleet == i for o in state.objectives))
    area = ""
    if goal in ("hold", "escape"):
        taken = {state.fleets[fleet].deploy_in, *(o.area for o in state.objectives if o.goal != goal)}
        if all(each.name in taken for each in state.areas):
            scenario = with_strip(scenario, _far_side(scenario, fleet) if goal == "escape" else None)
        area = [each.name for each in required_parts(scenario).areas if each.name not in taken][-1]
    count = {"escape": 1, "treasure": 1 + setup_of(scenario).treasure(state, fleet)}.get(goal, 0)
    objective = _with_suited_ships(state, Objective(fleet, goal, area, count=count, wins=True))
    return amended(scenario, objectives=(*state.objectives, objective))


def with_objective(scenario: Scenario, index: int, objective: Objective) -> Scenario:
    state = required_parts(scenario)
    if objective.fleet != state.objectives[index].fleet:
        objective = _with_suited_ships(state, objective)
    if objective.ships and objective.goal == "escape":
        objective = replace(objective, count=min(objective.count, len(objective.ships)))
    return amended(
        scenario, objectives=(*state.objectives[:index], objective, *state.objectives[index + 1 :])
    )


def without_objective(scenario: Scenario, index: int) -> Scenario:
    objectives = required_parts(scenario).objectives
    return amended(scenario, objectives=objectives[:index] + objectives[index + 1 :])


def candidates(state: ScenarioState, objective: Objective) -> list[str]:
    """The ships that it would make sense to name."""
    own = objective.goal != "sink"
    return [ship.id for ship in state.ships if (ship.fleet == objective.fleet) == own]


def consistent(scenario: Scenario) -> Scenario:
    """With nothing left that names a ship, an area, a fleet or a type that has gone."""
    state = scenario_parts(scenario.state)
    if state is None:
        return scenario
    areas, fleets = {"", *(area.name for area in state.areas)}, {s.id: s.fleet for s in state.ships}
    types, objectives = {*setup_of(scenario).types, *(own.name for own in state.ship_types)}, []
    for old in state.objectives:
        escape = old.goal == "escape"
        ships = tuple(id for id in old.ships if id in fleets and not (escape and fleets[id] != old.fleet))
        if old.fleet < len(state.fleets) and old.area in areas and (ships or not old.ships):
            objectives.append(replace(old, ships=ships, count=min(old.count, len(ships) or old.count)))
    tidy = amended(
        scenario,
        objectives=tuple(objectives),
        fleets=tuple(f if (f.deploy_in or "") in areas else changed(f, deploy_in=None) for f in state.fleets),
        terrain=tuple(
            replace(land, clears=tuple(t for t in land.clears if t in types)) if land.clears else land
            for land in state.terrain
        ),
    )
    return scenario if tidy == scenario else tidy


def with_ship_named(scenario: Scenario, ship: str, name: str) -> Scenario:
    return _with_ships(scenario, [ship], name=_tidy(name))


def with_arrival(scenario: Scenario, ships: Collection[str], turn: int | None) -> Scenario:
    """S3.1. A ship that waits needs its place, so one that has none is given one."""
    if turn:
        scenario = replace(scenario, state=setup_of(scenario).with_ships_placed(scenario.state, ships))
        if not all(scenario.state.ship(ship).pose for ship in ships):
            raise Refusal(tr("There is no room for that ship in its fleet's start zone."))
    return _with_ships(scenario, ships, arrives=turn, status="waiting" if turn else "afloat")


def with_type(scenario: Scenario, ships: Collection[str], type: str) -> Scenario:
    return _retyped(scenario, scenario.state, ships, type, required_parts(scenario).own_type(type))


def with_strength(scenario: Scenario, ship: str, strength: int) -> Scenario:
    """S1.4."""
    return replace(scenario, state=setup_of(scenario).with_strength(scenario.state, ship, strength))


def without_aims_on(state: S, ships: Collection[str]) -> S:
    """For ships that others will replace. An id may come back, so objectives are left naming no ship."""
    if (extras := scenario_parts(state)) is None:
        return state
    aims = (replace(o, ships=tuple("" if id in ships else id for id in o.ships)) for o in extras.objectives)
    return changed(state, objectives=tuple(aims))


def with_own_type_added(scenario: Scenario) -> Scenario:
    types = required_parts(scenario).ship_types
    if len(types) >= MOST_OWN:
        raise Refusal(tr("A board can have at most {most} ship types of its own.", most=MOST_OWN))
    new = OwnType(unlike(tr("New type"), [own.name for own in types]), setup_of(scenario).types[0])
    return amended(scenario, ship_types=(*types, new))


def with_own_type(scenario: Scenario, old: OwnType, new: OwnType | None) -> Scenario:
    """S6.1. Its ships follow it. With None it goes, and they become the type that it was like."""
    state, name = required_parts(scenario), new.name if new else old.like
    terrain = tuple(
        replace(land, clears=tuple(name if t == old.name else t for t in land.clears))
        if land.clears and new
        else land
        for land in state.terrain
    )
    types = tuple(own for each in state.ship_types if (own := new if each == old else each))
    ships = [ship.id for ship in state.ships if ship.type == old.name]
    return _retyped(amended(scenario, ship_types=types, terrain=terrain), state, ships, name, new)


def checked_name(typed: str, others: Iterable[str]) -> str:
    name = _tidy(typed)
    if not fold(name):
        raise Refusal(tr("A name needs a letter or a digit."))
    if fold(name) in map(fold, others):
        raise Refusal(tr("The name “{name}” is taken. Choose another.", name=name))
    return name


def unlike(name: str, others: Sequence[str]) -> str:
    taken, stem = set(map(fold, others)), name[: LONGEST_NAME - 4]
    tries = (f"{stem} {n}" if n > 1 else name for n in count(1))
    return next(each for each in tries if fold(each) not in taken)


def _tidy(typed: str) -> str:
    return " ".join(typed.split())[:LONGEST_NAME].strip()


def _with_ships(scenario: Scenario, ids: Collection[str], **changes: Unpack[ShipChanges]) -> Scenario:
    ships = tuple(changed(ship, **changes) if ship.id in ids else ship for ship in scenario.state.ships)
    return amended(scenario, ships=ships)


def _retyped(
    scenario: Scenario, old: State, ships: Collection[str], type: str, own: OwnType | None
) -> Scenario:
    """Each keeps the damage that it had in `old`, or as much of it as leaves it afloat."""
    setup = setup_of(scenario)
    state = setup.with_ships_reset(_with_ships(scenario, ships, type=type, own=own).state, ships)
    for ship in map(old.ship, ships):
        if ship.strength:
            damage = setup.full_strength(old, ship.id) - ship.strength
            state = setup.with_strength(state, ship.id, max(1, setup.full_strength(state, ship.id) - damage))
    return replace(scenario, state=state)


def _with_suited_ships(state: ScenarioState, objective: Objective) -> Objective:
    """Naming only ships that suit its fleet, and the strongest of them if it must name one."""
    suited = candidates(state, objective)
    ships = tuple(id for id in objective.ships if id in suited)
    if not ships and objective.goal in ("sink", "protect"):
        if not suited:
            raise Refusal(tr("There is no ship for that objective to name."))
        ships = (max(suited, key=lambda id: state.ship(id).strength),)
    return replace(objective, ships=ships)


def _far_side(scenario: Scenario, fleet: int) -> Side:
    state, setup = scenario.state, setup_of(scenario)
    places = [at for ship in state.ships if ship.fleet == fleet for at in setup.start(state, ship.id)]
    table, middle = state.table, Box.around(places or [state.table.centre]).centre
    return max(
        SIDES, key=lambda side: distance_from_side(table, side, middle) / table[side in ("south", "north")]
    )
