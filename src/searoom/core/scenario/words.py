"""The events, faults and results of the scenario rules, in words."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from searoom.core.events import Ended, Event, Fault, Outcome
from searoom.core.language import listed, tr, trn
from searoom.core.scenario import events
from searoom.core.scenario.briefing import Namer, cut_short, task
from searoom.core.scenario.objectives import OUTRIGHT
from searoom.core.scenario.parts import Objective
from searoom.core.scenario.ships import S, last_turn
from searoom.core.wording import Fill

What = Event | Fault | Outcome


def say(game: Namer[S], state: S, what: What, usual: Callable[[S, What], str]) -> str:
    """`usual` is the game's own wording, which has all that cites no scenario rule."""
    if isinstance(what, events.ScenarioEvent | events.ScenarioFault):
        return _own(game, state, what)
    outcome = what.outcome if isinstance(what, Ended) else what
    if isinstance(outcome, Outcome):
        return _outright(game, state, outcome) if what.rule == OUTRIGHT else usual(state, what)
    return tr("The game is over: an objective has won it.") if what.rule == OUTRIGHT else usual(state, what)


def _own(game: Namer[S], state: S, what: events.ScenarioEvent | events.ScenarioFault) -> str:
    fill = Fill(what, "", partial(game.ship_name, state), lambda fleet: state.fleets[fleet].name)
    match what:
        case events.Arrived():
            return fill("{ship} arrives.")
        case events.Delayed(last=True):
            return fill("{ship} cannot arrive, as {other} is in its place. The game ends first.")
        case events.Delayed():
            return fill(
                "{ship} cannot arrive, as {other} is in its place. "
                "If the game goes on, it tries again next turn."
            )
        case events.Escaped(also=()):
            return fill("{ship} escapes through {area}.")
        case events.Escaped():
            areas = listed((what.area, *what.also))
            return fill("{ship} escapes, and counts for each of these exits: {areas}.", areas=areas)
        case events.StillWaiting():
            turn = max(what.turn or 0, state.turn + 1)
            if turn > last_turn(state):
                return fill("{ship} is not on the table, and the game ends before it can arrive.")
            return fill(
                "{ship} is not on the table yet. It arrives in turn {turn} at the earliest.", turn=turn
            )
        case events.HasEscaped():
            return fill("{ship} has escaped, and is no longer on the table.")
        case events.OutsideArea():
            return fill("{ship} must start wholly inside {area}.")
        case events.ObjectiveMet(objective=objective) | events.ObjectiveFailed(objective=objective):
            judged = _judged(game, state, objective, what.turn)
            blanks = {"fleet": state.fleets[objective.fleet].name, "task": judged}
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


def _judged(game: Namer[S], state: S, objective: Objective, turn: int) -> str:
    quoted = tr("“{task}”", task=task(game, state, objective))
    return f"{quoted} {cut_short(objective, turn)}".rstrip()


def _outright(game: Namer[S], state: S, outcome: Outcome) -> str:
    fleets = listed(state.fleets[fleet].name for fleet in outcome.winners)
    tasks = " ".join(
        _judged(game, state, each, state.turn)
        for each in state.objectives
        if each.wins and each.status == "met"
    )
    if len(outcome.winners) > 1:
        return tr(
            "{fleets} share the win, having met their objectives together. {tasks}",
            fleets=fleets,
            tasks=tasks,
        ).strip()
    return tr("{fleet} wins outright by meeting an objective. {tasks}", fleet=fleets, tasks=tasks).strip()
