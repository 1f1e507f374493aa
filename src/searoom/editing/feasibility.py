"""Advice on objectives that cannot be met, and on ships that never arrive."""

from collections.abc import Iterator
from math import inf

from searoom.core.language import tr, trn
from searoom.core.measures import length
from searoom.core.scenario.parts import AnyShip, NamedArea, Objective, ScenarioState, scenario_parts
from searoom.core.scenario.ships import counts_for
from searoom.editing.piece import Scenery, ShipPiece
from searoom.editing.sea_distance import sea_distance
from searoom.editing.setup import Remark, setup_of
from searoom.files.scenario import Scenario


def objective_advice(scenario: Scenario) -> Iterator[Remark]:
    state = scenario_parts(scenario.state)
    if state is None or scenario.kind != "scenario":
        return
    last = setup_of(scenario).last_turn(state)
    for ship in state.ships:
        if (ship.arrives or 0) > last:
            text = tr(
                "{ship} never arrives: it is due in turn {turn}, and the game ends with turn {last}.",
                ship=scenario.game.ship_name(state, ship.id),
                turn=ship.arrives,
                last=last,
            )
            yield Remark(text, "S3.2", (ShipPiece(ship.id),))
    for index, objective in enumerate(state.objectives):
        if text := why_infeasible(scenario, index):
            areas = (Scenery("area", i) for i, area in enumerate(state.areas) if area.name == objective.area)
            rule = "S4.3" if objective.goal == "hold" else "S4.2"
            yield Remark(text, rule, (*areas, *(ShipPiece(id) for id in objective.ships)))


def why_infeasible(scenario: Scenario, index: int) -> str:
    """Why an objective cannot be met, or can only with luck. Nothing if no reason is found."""
    state, setup = scenario_parts(scenario.state), setup_of(scenario)
    if state is None or scenario.kind != "scenario":
        return ""
    objective, last = state.objectives[index], setup.last_turn(state)
    turn = min(objective.by_turn or last, last)
    if objective.goal in ("hold", "escape"):
        return _out_of_reach(scenario, state, objective, index + 1, turn)
    if objective.goal == "treasure" and objective.count > (there := setup.treasure(state)):
        return trn(
            "Objective {number} cannot be met: there is only {count} treasure in the game.",
            "Objective {number} cannot be met: there are only {count} treasures in the game.",
            there,
            number=index + 1,
        )
    late = [id for id in objective.ships if (state.ship(id).arrives or 0) > turn]
    if objective.goal == "sink" and late:
        return tr(
            "Objective {number} cannot be met: {ship} is not on the table by turn {turn}.",
            number=index + 1,
            ship=scenario.game.ship_name(state, late[0]),
            turn=turn,
        )
    return ""


def _out_of_reach(
    scenario: Scenario, state: ScenarioState, objective: Objective, number: int, turn: int
) -> str:
    escape, setup = objective.goal == "escape", setup_of(scenario)
    ships = [s for s in state.ships if (counts_for(objective, s) if escape else s.fleet == objective.fleet)]
    needed = (objective.count or len(ships) or 1) if escape else 1
    ships = [ship for ship in ships if (ship.arrives or 0) <= turn]
    blanks = {"number": number, "area": objective.area, "turn": turn}
    if len(ships) < needed:
        return trn(
            "Objective {number} cannot be met: it needs {count} ship by turn {turn}, and has {ships}.",
            "Objective {number} cannot be met: it needs {count} ships by turn {turn}, and has {ships}.",
            needed,
            ships=len(ships),
            **blanks,
        )
    distances = {ship.id: _distance(scenario, state, ship, state.area(objective.area)) for ship in ships}
    if sum(far < inf for far in distances.values()) < needed:
        return tr("Objective {number} cannot be met: land or shoals bar the way to {area}.", **blanks)
    reaches = {ship.id: setup.reach(state, ship.id, turn - (ship.arrives or 1) + 1) for ship in ships}
    for lucky in (True, False):
        id = sorted(distances, key=lambda id: distances[id] - reaches[id][lucky])[needed - 1]
        far, reach, unit = distances[id], reaches[id][lucky], scenario.game.unit
        if far > reach:
            ship = scenario.game.ship_name(state, id)
            facts = {"ship": ship, "way": length(far, unit, reach), "reach": length(reach, unit), **blanks}
            if lucky:
                return tr(
                    "Objective {number} cannot be met: {area} is out of reach by turn {turn}. "
                    "{ship} has at least {way} to go, and can make {reach} at most.",
                    **facts,
                )
            return tr(
                "Objective {number} needs luck: {area} is far to go by turn {turn}. "
                "{ship} has at least {way} to go, and can count on {reach}.",
                **facts,
            )
    return ""


def _distance(scenario: Scenario, state: ScenarioState, ship: AnyShip, area: NamedArea) -> float:
    barred = tuple(land for land in state.terrain if state.bars(land, ship))
    return sea_distance(state.table, barred, area.outline, setup_of(scenario).start(state, ship.id))
