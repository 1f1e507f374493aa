"""Is this board fair? Seeded games between computer captains."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from searoom.core.language import tr
from searoom.files.scenario import Scenario
from searoom.play.captains import hiding_captain
from searoom.play.fairness import Report
from searoom.play.match import Match
from searoom.play.resolve import Breach, RuleBroken, set_up_problems
from searoom.play.runners import run
from searoom.play.trials import PlannedGame, Play, seed_of

MOST_UNTIL_SURE = 300

_HIDING_EVERY = 8  # After so many games comes one in which a fleet hides.
_LEAST_GAMES = 30  # Fewer would say little of how games end, or of where ships are lost.


def playtest(
    scenario: Scenario,
    games: int = 400,
    seed: int = 0,
    *,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[Report], object] | None = None,
) -> Report:
    """The same seed gives the same report, however the games are shared out. `jobs` is all cores if None.

    Raises RuleBroken for a board that cannot be played, and NoCluster.
    """
    return run(partial(reports, begin(scenario, games, seed)), jobs, cluster, progress)


def begin(scenario: Scenario, games: int, seed: int = 0) -> Report:
    """A report of no games yet. Raises RuleBroken for a board that is impossible, and not merely illegal."""
    problems = [problem for problem in set_up_problems(scenario) if problem.rule is None]
    if len(scenario.state.fleets) < 2:
        problems.append(Breach(None, tr("A playtest needs at least two fleets.")))
    if problems:
        raise RuleBroken(problems)
    names = tuple(fleet.name for fleet in Match(scenario, 0).state.fleets)
    return Report(names, games, scenario=replace(scenario, lesson=None), seed=seed)


def reports(report: Report, play: Play) -> Iterator[Report]:
    """The empty report, and a fuller one after each game."""
    yield report
    for game in play(_plan(report)):
        yield (report := report.including([game]))


def until_sure(report: Report, play: Play) -> Iterator[Report]:
    """The same, ending as soon as the verdict is sure."""
    for so_far in reports(report, play):
        yield so_far
        if so_far.games >= _LEAST_GAMES and (so_far.outlier or so_far.fair):
            return


def _plan(report: Report) -> list[PlannedGame]:
    """Each fleet hides in turn, in the games that come before the last, so that those end the playtest."""
    hides, games = hiding_captain(report.board.game) is not None, []
    for game in range(report.planned):
        seed = seed_of(report.seed, game)
        if hides and game % _HIDING_EVERY == _HIDING_EVERY - 1:
            games.append(PlannedGame(report.board, seed, game // _HIDING_EVERY % len(report.names)))
        games.append(PlannedGame(report.board, seed))
    return games
