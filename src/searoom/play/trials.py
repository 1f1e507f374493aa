"""A playtest's games, one by one. A page with no threads plays them a slice at a time."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from time import perf_counter
from typing import NamedTuple

from searoom.core.language import tr
from searoom.core.scenario.parts import LOST, scenario_parts
from searoom.files.scenario import Scenario
from searoom.play.captains import Captain, hiding_captain, play_game
from searoom.play.fairness import Played, Report, Wreck
from searoom.play.match import Match
from searoom.play.resolve import Breach, RuleBroken, set_up_problems

_HIDING_EVERY = 8  # After so many games comes one in which a fleet hides.


class PlannedGame(NamedTuple):
    seed: int
    hider: int | None = None


def begin(scenario: Scenario, games: int, seed: int = 0) -> Report:
    """A report of no games yet. Raises RuleBroken for a board that is impossible, and not merely illegal."""
    problems = [problem for problem in set_up_problems(scenario) if problem.rule is None]
    if len(scenario.state.fleets) < 2:
        problems.append(Breach(None, tr("A playtest needs at least two fleets.")))
    if problems:
        raise RuleBroken(problems)
    names = tuple(fleet.name for fleet in Match(scenario, 0).state.fleets)
    return Report(names, games, scenario=replace(scenario, lesson=None), seed=seed)


def go_on(report: Report, seconds: float) -> Report:
    """The report with one more game, and as many others as fit in the time."""
    end = perf_counter() + seconds
    for trial in to_come(report):
        report = report.including(play(report.board, [trial]))
        if perf_counter() >= end:
            break
    return report


def to_come(report: Report) -> list[PlannedGame]:
    """Each fleet hides in turn, in the games that come before the last, so that those end the playtest."""
    hides, trials = hiding_captain(report.board.game) is not None, []
    for game in range(report.planned):
        seed = int(Random(f"{report.seed}/{game}").random() * 10**9)
        if hides and game % _HIDING_EVERY == _HIDING_EVERY - 1:
            trials.append(PlannedGame(seed, game // _HIDING_EVERY % len(report.names)))
        trials.append(PlannedGame(seed))
    return trials[report.games + len(report.hidden) :]


def play(scenario: Scenario, trials: Iterable[PlannedGame]) -> tuple[Played, ...]:
    played = []
    for trial in trials:
        crew: list[Captain | str] = ["good"] * len(scenario.state.fleets)
        if trial.hider is not None and (hider := hiding_captain(scenario.game)):
            crew[trial.hider] = hider
        played.append(summary(play_game(scenario, trial.seed, crew), trial))
    return tuple(played)


def summary(match: Match, trial: PlannedGame) -> Played:
    outcome, state, extras = match.outcome, match.state, scenario_parts(match.state)
    assert outcome
    # An order's events may run on into the next turn, so a clash belongs to the turn in which it was ordered.
    pairs = zip(match.moments, match.moments[1:], strict=False)
    return Played(
        trial.seed,
        outcome.winners[0] if len(outcome.winners) == 1 else None,
        state.turn,
        next((before.state.turn for before, now in pairs if any(e.clash for e in now.events)), None),
        tuple(Wreck(ship.pose.at, ship.fleet) for ship in state.ships if ship.status in LOST and ship.pose),
        outcome.rule,
        outcome.scores,
        tuple(each.status == "met" for each in extras.objectives) if extras else (),
        trial.hider,
    )
