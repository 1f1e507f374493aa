"""The events, faults and results of the scenario rules, in words."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from searoom.core.events import Ended, Event, Fault, Outcome
from searoom.core.language import listed, tr, trn
from searoom.core.scenario import events
from searoom.core.scenario.briefing import Namer, task
from searoom.core.scenario.objectives import OUTRIGHT, points_won
from searoom.core.scenario.ships import S
from searoom.core.wording import Fill

What = Event | Fault | Outcome


def say(game: Namer[S], state: S, what: What, usual: Callable[[S, What], str]) -> str:
    """`usual` is the game's own wording, which has all that cites no scenario rule."""
    if isinstance(what, events.ScenarioEvent | events.ScenarioFault):
        return _own(game, state, what)
    outcome = what.outcome if isinstance(what, Ended) else what
    if isinstance(outcome, Outcome):
        return (
            _outright(game, state, outcome)
            if what.rule == OUTRIGHT
            else _with_points(state, usual(state, what))
        )
    return tr("The game is over: an objective has won it.") if what.rule == OUTRIGHT else usual(state, what)


def _own(game: Namer[S], state: S, what: events.ScenarioEvent | events.ScenarioFault) -> str:
    fill = Fill(what, "", partial(game.ship_name, state), lambda fleet: state.fleets[fleet].name)
    match what:
        case events.Arrived():
            return fill("{ship} arrives.")
        case events.Delayed():
            return fill("{ship} cannot arrive, as {other} is in her place. She will try again next turn.")
        case events.Escaped():
            return fill("{ship} escapes through {area}.")
        case events.StillWaiting():
            return fill("{ship} is not on the table yet. She arrives in turn {turn} at the earliest.")
        case events.HasEscaped():
            return fill("{ship} has escaped, and is no longer on the table.")
        case events.OutsideArea():
            return fill("{ship} must start wholly inside {area}.")
        case events.ObjectiveMet(objective=objective) | events.ObjectiveFailed(objective=objective):
            blanks = {"fleet": state.fleets[objective.fleet].name, "task": task(game, state, objective)}
            if isinstance(what, events.ObjectiveFailed):
                return tr("{fleet} has not met an objective. {task}", **blanks)
            if objective.wins:
                return tr("{fleet} has met an objective that wins the game. {task}", **blanks)
            return trn(
                "{fleet} has met an objective worth {count} point. {task}",
                "{fleet} has met an objective worth {count} points. {task}",
                objective.points,
                **blanks,
            )
    assert_never(what)


def _outright(game: Namer[S], state: S, outcome: Outcome) -> str:
    fleets = listed(state.fleets[fleet].name for fleet in outcome.winners)
    tasks = " ".join(
        task(game, state, each) for each in state.objectives if each.wins and each.status == "met"
    )
    if len(outcome.winners) > 1:
        return tr(
            "{fleets} share the win, having met their objectives together. {tasks}",
            fleets=fleets,
            tasks=tasks,
        ).strip()
    return tr("{fleet} wins outright by meeting an objective. {tasks}", fleet=fleets, tasks=tasks).strip()


def _with_points(state: S, result: str) -> str:
    counted = [
        trn(
            "That counts {count} point from objectives for {fleet}.",
            "That counts {count} points from objectives for {fleet}.",
            points,
            fleet=fleet.name,
        )
        for i, fleet in enumerate(state.fleets)
        if (points := points_won(state, i))
    ]
    return " ".join((result, *counted))
