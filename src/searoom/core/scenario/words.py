"""The events, faults and results of the scenario rules, in words."""

from collections.abc import Callable

from searoom.core.events import Event, Fault, Outcome
from searoom.core.language import listed, template, tr, trn
from searoom.core.scenario.briefing import Namer, task
from searoom.core.scenario.objectives import OUTRIGHT, points_won
from searoom.core.scenario.parts import LETTER
from searoom.core.scenario.ships import S

_OF_A_SHIP = {
    "arrived": template("{ship} arrives."),
    "delayed": template("{ship} cannot arrive, as {other} is in her place. She will try again next turn."),
    "escaped": template("{ship} escapes through {area}."),
    "still_waiting": template("{ship} is not on the table yet. She arrives in turn {turn} at the earliest."),
    "has_escaped": template("{ship} has escaped, and is no longer on the table."),
    "outside_area": template("{ship} must start wholly inside {area}."),
}

What = Event | Fault | Outcome


def say(game: Namer[S], state: S, what: What, usual: Callable[[S, What], str]) -> str:
    """`usual` is the game's own wording, which has all that cites no scenario rule."""
    if isinstance(what, Outcome):
        return (
            _outright(game, state, what) if what.rule == OUTRIGHT else _with_points(state, usual(state, what))
        )
    if isinstance(what, Event) and what.kind in ("over", "game_over"):
        if what.rule == OUTRIGHT:
            return _outright(game, state, what.facts["outcome"])
        return _with_points(state, usual(state, what))
    if not (what.rule or "").startswith(LETTER):
        return usual(state, what)
    if what.rule == OUTRIGHT:
        return tr("The game is over: an objective has won it.")
    if objective := what.facts.get("objective"):
        blanks = {"fleet": state.fleets[objective.fleet].name, "task": task(game, state, objective)}
        if objective.status == "failed":
            return tr("{fleet} has not met an objective. {task}", **blanks)
        if objective.wins:
            return tr("{fleet} has met an objective that wins the game. {task}", **blanks)
        return trn(
            "{fleet} has met an objective worth {count} point. {task}",
            "{fleet} has met an objective worth {count} points. {task}",
            objective.points,
            **blanks,
        )
    names = {key: game.ship_name(state, what.facts[key]) for key in ("ship", "other") if key in what.facts}
    return tr(_OF_A_SHIP[what.kind], **{**what.facts, **names})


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
