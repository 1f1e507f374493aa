"""Advice on objectives that cannot be met, and on ships that never arrive."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from searoom.core import planar
from searoom.core.geometry import Outline
from searoom.core.language import tr, trn
from searoom.core.measures import length
from searoom.core.scenario.parts import AnyShip, Area, Objective, StagedState, staged
from searoom.core.scenario.ships import counts_for
from searoom.core.table import Land, Table
from searoom.editing.land import ground_of
from searoom.editing.setup import Remark, setup_of
from searoom.files.scenario import Scenario

_STRIDES = 16
"""In which the way round land is measured, to cross the table."""


def prospects(scenario: Scenario) -> Iterator[Remark]:
    state = staged(scenario.state)
    if state is None or scenario.kind != "scenario":
        return
    last = setup_of(scenario).last_turn(state)
    for ship in state.ships:
        if (ship.arrives or 0) > last:
            text = tr(
                "{ship} never arrives: she is due in turn {turn}, and the game ends with turn {last}.",
                ship=scenario.game.ship_name(state, ship.id),
                turn=ship.arrives,
                last=last,
            )
            yield Remark(text, "S3.2", (f"ship:{ship.id}",))
    for index, objective in enumerate(state.objectives):
        if text := doubt(scenario, index):
            areas = (f"area:{i}" for i, area in enumerate(state.areas) if area.name == objective.area)
            rule = "S4.3" if objective.goal == "hold" else "S4.2"
            yield Remark(text, rule, (*areas, *(f"ship:{id}" for id in objective.ships)))


def doubt(scenario: Scenario, index: int) -> str:
    """Why an objective cannot be met, or can only with luck. Nothing if no reason is found."""
    state, setup = staged(scenario.state), setup_of(scenario)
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
    scenario: Scenario, state: StagedState, objective: Objective, number: int, turn: int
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
    ways = {ship.id: _way(scenario, state, ship, state.area(objective.area)) for ship in ships}
    if sum(way < inf for way in ways.values()) < needed:
        return tr("Objective {number} cannot be met: land or shoals bar the way to {area}.", **blanks)
    reaches = {ship.id: setup.reach(state, ship.id, turn - (ship.arrives or 1) + 1) for ship in ships}
    for lucky in (True, False):
        id = sorted(ways, key=lambda id: ways[id] - reaches[id][lucky])[needed - 1]
        way, reach, unit = ways[id], reaches[id][lucky], scenario.game.unit
        if way > reach:
            ship = scenario.game.ship_name(state, id)
            facts = {"ship": ship, "way": length(way, unit, reach), "reach": length(reach, unit), **blanks}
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


def _way(scenario: Scenario, state: StagedState, ship: AnyShip, area: Area) -> float:
    """No more than the distance that she must sail, round the land."""
    start = _region(setup_of(scenario).start(state, ship.id))
    straight = start.distance(planar.polygon(area.outline))
    barred = tuple(land for land in state.terrain if state.bars(land, ship))
    ripples, stride = _ripples(state.table, barred, area.outline)
    inner = next((i for i, ripple in enumerate(ripples) if ripple.meets(start)), None)
    if inner is None:
        # A ship that is aground or off the table has a fault of her own.
        afloat = state.table.box.holds([start.centre]) and not any(
            land.covers(start.centre) for land in barred
        )
        return inf if afloat else straight
    return max(straight, (inner - 1) * stride + start.distance(ripples[inner - 1])) if inner else straight


def _region(start: Outline) -> planar.Region:
    return planar.polygon(start) if len(start) > 2 else planar.spot(start[0])


@lru_cache(maxsize=32)
def _ripples(table: Table, barred: tuple[Land, ...], goal: Outline) -> tuple[list[planar.Region], float]:
    """The water within no strides of an area, within one, and so on. Each errs on the large side."""
    stride, rough = max(table) / _STRIDES, min(table) / 400
    land = planar.merged(map(ground_of, barred)).simplified(rough).grown(-rough, 1)
    water = planar.rectangle(table.box) - land
    ripples = [planar.polygon(goal) & water]
    while len(ripples) < 12 * _STRIDES and ripples[-1]:
        inner = ripples[-1]
        pools = map(
            planar.polygon, (inner.simplified(rough).grown(1.02 * stride + rough, 4) & water).outlines()
        )
        outer = planar.merged(pool for pool in pools if pool.meets(inner)) & water
        ripples.append(outer)
        if outer.area - inner.area < rough * rough:
            break
    return ripples, stride
