"""What a scenario's objectives ask of a computer captain, in any game: ships that matter, and places to be.

`win` is what an outright win is worth, in the game's own points.
"""

from collections.abc import Iterator
from math import dist, inf
from typing import NamedTuple

from searoom.core.scenario.objectives import tally
from searoom.core.scenario.parts import LOST, AnyShip, NamedArea, Objective, ScenarioState
from searoom.core.scenario.ships import counts_for

_HOLDERS = 2


class Destination(NamedTuple):
    """An area to leave by, or else to be in at the end of the `last_turn`: to hold it, or to deny it."""

    area: NamedArea
    worth: float
    leaves: bool
    last_turn: int


def prizes(state: ScenarioState, fleet: int, win: float) -> dict[str, float]:
    """By ship: what its loss would cost this fleet if it is its own, or gain it if it is not."""
    found: dict[str, float] = {}
    for objective, worth in _live(state, win):
        ships = _at_stake(state, objective)
        done, needed = tally(state, objective)
        if objective.goal == "escape":
            worth /= 2 if len(ships) > needed - done else 1
            ships = _foremost(state, objective, ships)
        elif objective.goal == "treasure":
            worth *= done / needed / (len(ships) or 1)
        elif objective.goal != "protect":
            worth /= len(ships) or 1
        for ship in ships:
            wanted = objective.goal != "sink" or fleet in (objective.fleet, ship.fleet)
            if wanted and not (objective.goal == "sink" and objective.fleet == ship.fleet):
                sign = -1 if objective.goal == "protect" and objective.fleet == fleet != ship.fleet else 1
                found[ship.id] = found.get(ship.id, 0) + sign * worth
    return found


def destination_of(state: ScenarioState, ship: AnyShip, win: float, turns: int) -> Destination | None:
    """Its escape, or else the area that is worth most."""
    destinations = []
    for objective, worth in _live(state, win):
        last = min(objective.by_turn or turns, turns)
        if counts_for(objective, ship):
            area, (done, needed) = state.area(objective.area), tally(state, objective)
            destinations.append(Destination(area, worth / (needed - done), True, last))
        elif objective.goal == "hold" and _among_nearest(state, ship, state.area(objective.area)):
            destinations.append(Destination(state.area(objective.area), worth, False, last))
    return max(destinations, key=lambda each: (each.leaves, each.worth, -each.last_turn), default=None)


def _foremost(state: ScenarioState, objective: Objective, ships: list[AnyShip]) -> list[AnyShip]:
    """Those on which an escape hangs: the ships that it names, or else the nearest that are enough."""
    done, needed = tally(state, objective)
    way_out = state.area(objective.area).box.centre
    nearest = sorted(ships, key=lambda ship: dist(ship.pose.at, way_out) if ship.pose else inf)
    return ships if objective.ships else nearest[: needed - done]


def _among_nearest(state: ScenarioState, ship: AnyShip, area: NamedArea) -> bool:
    """A few ships are enough to hold an area or deny it, and the rest do more good by fighting."""
    ours = [s for s in state.ships if s.fleet == ship.fleet and s.status == "afloat" and s.pose]
    nearest = sorted((dist(s.pose.at, area.box.centre), s.id) for s in ours if s.pose)
    return ship.id in [id for _, id in nearest[:_HOLDERS]]


def treasure_worth(state: ScenarioState, fleet: int, win: float, lying: int) -> float:
    """Of one more treasure aboard, where those `lying` on the table are enough to meet an objective."""
    wanting = [
        (each.count - tally(state, each)[0], worth)
        for each, worth in _live(state, win)
        if each.goal == "treasure" and each.fleet == fleet
    ]
    return max((worth / count for count, worth in wanting if count <= lying), default=0)


def _live(state: ScenarioState, win: float) -> Iterator[tuple[Objective, float]]:
    """The objectives that can still go either way, with their worth."""
    for objective in state.objectives:
        if objective.status == "open":
            done, needed = tally(state, objective)
            match objective.goal:
                case "escape":
                    live = 0 < needed - done <= len(_at_stake(state, objective))
                case "protect":
                    live = done == needed
                case _:
                    live = objective.goal == "hold" or done < needed
            if live:
                yield objective, win if objective.wins else min(win, objective.points)


def _at_stake(state: ScenarioState, objective: Objective) -> list[AnyShip]:
    if objective.goal == "escape":
        return [s for s in state.ships if counts_for(objective, s) and s.status in ("afloat", "waiting")]
    if objective.goal == "treasure":
        ships = [s for s in state.ships if s.fleet == objective.fleet and s.treasure]
    else:
        ships = list(map(state.ship, objective.ships))
    return [ship for ship in ships if ship.status not in (*LOST, "escaped")]
