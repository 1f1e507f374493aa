"""Each fleet's objectives and arrivals in words, with how they stand."""

from typing import NamedTuple, Protocol, TypeVar

from searoom.core.game import State
from searoom.core.language import listed, tr, trn
from searoom.core.scenario.objectives import JUDGED_ONCE, fleets_in, tally
from searoom.core.scenario.parts import Objective, ScenarioState, scenario_parts
from searoom.core.scenario.ships import last_turn

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
S = TypeVar("S", bound=State)


class Namer(Protocol[S_contra]):
    """Any game."""

    def ship_name(self, state: S_contra, ship: str) -> str: ...


class Briefed(NamedTuple):
    """One objective, as three sentences."""

    objective: Objective
    task: str
    reward: str
    standing: str

    def __str__(self) -> str:
        return f"{self.task} {self.reward} {self.standing}"


def briefing(game: Namer[S], state: S, fleet: int | None = None) -> list[Briefed]:
    """One fleet's objectives, or every fleet's. A game without the scenario rules has none."""
    extras = scenario_parts(state)
    if extras is None:
        return []
    return [
        Briefed(each, task(game, state, each), reward(each), standing(extras, each))
        for each in extras.objectives
        if fleet in (None, each.fleet)
    ]


def arrivals(game: Namer[S], state: S, fleet: int | None = None) -> list[str]:
    """A sentence for each ship that is still waiting."""
    extras = scenario_parts(state)
    return [
        arrival(game, state, ship.id, ship.arrives)
        for ship in (extras.ships if extras else ())
        if ship.status == "waiting" and fleet in (None, ship.fleet)
    ]


def arrival(game: Namer[S], state: S, ship: str, due: int | None) -> str:
    name, turn = game.ship_name(state, ship), max(due or 0, state.turn + 1)
    if turn > last_turn(state):
        return tr("The game ends before {ship} can arrive.", ship=name)
    return tr("{ship} arrives as turn {turn} begins.", ship=name, turn=turn)


def cut_short(objective: Objective, turn: int) -> str:
    """Why one that was settled in this turn did not wait for its own. Empty if it had no need to."""
    waits = objective.status == "failed" or objective.goal in JUDGED_ONCE
    if waits and objective.by_turn and turn < objective.by_turn:
        return tr("The game ended first, so it was judged in turn {turn}.", turn=turn)
    return ""


def task(game: Namer[S], state: S, objective: Objective) -> str:
    ships = listed(game.ship_name(state, id) for id in objective.ships)
    area, count, turn = objective.area, objective.count, objective.by_turn
    match objective.goal:
        case "sink" if turn:
            return tr("Sink or take {ships} by the end of turn {turn}.", ships=ships, turn=turn)
        case "sink":
            return tr("Sink or take {ships}.", ships=ships)
        case "protect" if turn:
            return tr("Keep {ships} from being lost until the end of turn {turn}.", ships=ships, turn=turn)
        case "protect":
            return tr("Keep {ships} from being lost until the game ends.", ships=ships)
        case "hold" if turn:
            return tr("Be the only fleet in {area} as turn {turn} ends.", area=area, turn=turn)
        case "hold":
            return tr("Be the only fleet in {area} as the game ends.", area=area)
        case "treasure" if turn:
            return trn(
                "Have {count} treasure aboard by the end of turn {turn}.",
                "Have {count} treasures aboard by the end of turn {turn}.",
                count,
                turn=turn,
            )
        case "treasure":
            return trn("Have {count} treasure aboard.", "Have {count} treasures aboard.", count)
        case "escape":
            return _escape(objective, ships)


def _escape(objective: Objective, ships: str) -> str:
    count, turn = objective.count, objective.by_turn
    blanks = {"area": objective.area, "ships": ships, "turn": turn}
    if ships and count in (0, len(objective.ships)):
        if turn:
            return tr("Escape through {area} with {ships} by the end of turn {turn}.", **blanks)
        return tr("Escape through {area} with {ships}.", **blanks)
    if ships:
        if turn:
            return tr(
                "Escape through {area} with any {count} of {ships} by the end of turn {turn}.",
                count=count,
                **blanks,
            )
        return tr("Escape through {area} with any {count} of {ships}.", count=count, **blanks)
    if not count:
        if turn:
            return tr("Escape through {area} with every ship by the end of turn {turn}.", **blanks)
        return tr("Escape through {area} with every ship.", **blanks)
    if turn:
        return trn(
            "Escape through {area} with {count} ship by the end of turn {turn}.",
            "Escape through {area} with {count} ships by the end of turn {turn}.",
            count,
            **blanks,
        )
    return trn(
        "Escape through {area} with {count} ship.",
        "Escape through {area} with {count} ships.",
        count,
        **blanks,
    )


def reward(objective: Objective) -> str:
    if objective.wins:
        return tr("That wins the game.")
    return trn("That is worth {count} point.", "That is worth {count} points.", objective.points)


def standing(state: ScenarioState, objective: Objective) -> str:
    if objective.status != "open":
        verdict = tr("Met.") if objective.status == "met" else tr("Not met.")
        return f"{verdict} {cut_short(objective, state.turn)}".rstrip()
    found, needed = tally(state, objective)
    match objective.goal:
        case "hold" if found:
            return tr("Held for now.")
        case "hold" if objective.fleet in fleets_in(state, objective.area):
            return tr("Another fleet is there too.")
        case "hold":
            return tr("No ship of this fleet is there.")
        case "protect":
            return tr("Safe so far.") if found == needed else tr("It can no longer be met.")
        case _ if found >= needed:
            return tr("It will be judged as this turn ends.")
        case _:
            return tr("{found} of {needed} so far.", found=found, needed=needed)
