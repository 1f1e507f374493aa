"""Judging objectives, and what they are worth (S4, S5)."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from searoom.core.events import Event
from searoom.core.game import changed
from searoom.core.scenario.events import ObjectiveFailed, ObjectiveMet
from searoom.core.scenario.parts import LOST, Objective, ObjectiveStatus, ScenarioState
from searoom.core.scenario.ships import counts_for, on_table

S = TypeVar("S", bound=ScenarioState)

OUTRIGHT = "S5.1"
JUDGED_ONCE = ("hold", "protect")


def tally(state: ScenarioState, objective: Objective) -> tuple[int, int]:
    """How much of it is so at this moment, and how much is needed."""
    named = [state.ship(id) for id in objective.ships]
    match objective.goal:
        case "sink":
            return sum(ship.status in LOST for ship in named), len(named)
        case "protect":
            return sum(ship.status not in LOST for ship in named), len(named)
        case "escape":
            area, ships = state.area(objective.area), [s for s in state.ships if counts_for(objective, s)]
            gone = sum(area.covers(s.pose.at) for s in ships if s.status == "escaped" and s.pose)
            return gone, objective.count or max(1, len(ships))
        case "treasure":
            ships = [
                s for s in state.ships if s.fleet == objective.fleet and s.status in ("afloat", "escaped")
            ]
            return sum(ship.treasure for ship in ships), objective.count
        case "hold":
            return int(fleets_in(state, objective.area) == {objective.fleet}), 1


def fleets_in(state: ScenarioState, name: str) -> set[int]:
    area = state.area(name)
    return {ship.fleet for ship in state.ships if on_table(ship) and ship.pose and area.covers(ship.pose.at)}


def judge_turn(state: S, ends: Callable[[S], bool], log: list[Event]) -> tuple[S, bool]:
    """As a turn ends (S4.1); and whether the game does too. `ends` says if it would by its own rules."""
    state = _judged(state, log, last=False)
    if ends(state):
        return judge_game(state, log), True
    return state, bool(outright_winners(state))


def judge_game(state: S, log: list[Event]) -> S:
    """As the game ends by its own rules, which settles every objective."""
    return _judged(state, log, last=True)


def outright_winners(state: ScenarioState) -> tuple[int, ...]:
    """S5.1."""
    return tuple(sorted({each.fleet for each in state.objectives if each.wins and each.status == "met"}))


def points_won(state: ScenarioState, fleet: int) -> int:
    """S5.2."""
    return sum([each.points for each in state.objectives if each.fleet == fleet and each.status == "met"])


def _judged(state: S, log: list[Event], *, last: bool) -> S:
    if not state.objectives:
        return state
    objectives = []
    for objective in state.objectives:
        if objective.status == "open" and (status := _status(state, objective, last)) != "open":
            objective = replace(objective, status=status)
            rule = "S4.3" if objective.goal in JUDGED_ONCE else "S4.2"
            log.append((ObjectiveMet if status == "met" else ObjectiveFailed)(rule, objective, state.turn))
        objectives.append(objective)
    return changed(state, objectives=tuple(objectives))


def _status(state: ScenarioState, objective: Objective, last: bool) -> ObjectiveStatus:
    found, needed = tally(state, objective)
    deadline = objective.by_turn
    if deadline is not None and state.turn > deadline:
        return "failed"  # Only a position can start so late.
    if last or state.turn == deadline:
        return "met" if found >= needed else "failed"
    return "met" if found >= needed and objective.goal not in JUDGED_ONCE else "open"
