"""Is this board fair? Seeded games between computer captains, on every core or on a Dask cluster."""

import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random
from threading import Event, Thread

from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.play.captains import play_game
from searoom.play.fairness import Played, Report, Wreck
from searoom.play.match import Match
from searoom.play.resolve import Breach, RuleBroken, set_up_problems

_BATCH = 4  # Games a task: few enough for results to fill in, and for Stop to be prompt.
_CONNECT_SECONDS = 10


class NoCluster(Refusal, OSError):
    """The cluster cannot be used. The message is for the user."""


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
    report = _empty(scenario, games)
    with closing(reports(scenario, games, seed, jobs=jobs, cluster=cluster)) as so_far:
        for report in so_far:
            if progress:
                progress(report)
    return report


def reports(
    scenario: Scenario, games: int, seed: int = 0, *, jobs: int | None = None, cluster: str | None = None
) -> Generator[Report, None, None]:
    """A fuller report every few games. Close the generator to stop."""
    import joblib  # Only a playtest pays for this import.

    report, scenario = _empty(scenario, games), replace(scenario, lesson=None)
    seeds = [int(Random(f"{seed}/{game}").random() * 10**9) for game in range(games)]
    tasks = [joblib.delayed(_play)(scenario, seeds[i : i + _BATCH]) for i in range(0, games, _BATCH)]
    workers = -1 if cluster else max(1, min(jobs or joblib.cpu_count(), len(tasks)))
    with _backend(cluster) as backend:
        with joblib.parallel_config(backend):
            batches = joblib.Parallel(workers, return_as="generator", batch_size=1)(tasks)
        try:
            for batch in batches:
                report = replace(report, played=report.played + batch)
                yield report
        finally:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore", UserWarning)  # joblib warns that stopping wastes tasks.
                batches.close()


class Playtest:
    """A playtest in the background, for a page that must stay usable.

    Read `report` at any time. `progress` is called from another thread: with each fuller report, and once
    more when `running` has become false. `error` holds whatever ended it early.
    """

    def __init__(
        self,
        scenario: Scenario,
        games: int,
        seed: int = 0,
        *,
        jobs: int | None = None,
        progress: Callable[[Report], object] = lambda report: None,
    ) -> None:
        self.report = _empty(scenario, games)
        self.running = True
        self.error: Exception | None = None
        self._stopping = Event()
        so_far = reports(scenario, games, seed, jobs=jobs)
        self._thread = Thread(target=self._run, args=(so_far, progress), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Returns at once. The report keeps the games that were finished."""
        self._stopping.set()

    def wait(self, timeout: float | None = None) -> Report:
        self._thread.join(timeout)
        return self.report

    def _run(self, so_far: Generator[Report, None, None], progress: Callable[[Report], object]) -> None:
        try:
            with closing(so_far):
                for self.report in so_far:
                    progress(self.report)
                    if self._stopping.is_set():
                        break
        except Exception as error:
            self.error = error
        self.running = False
        progress(self.report)


def summary(match: Match, seed: int) -> Played:
    outcome, state = match.outcome, match.state
    winner = outcome.winners[0] if outcome and len(outcome.winners) == 1 else None
    # An order's events may run on into the next turn, so a clash belongs to the turn in which it was ordered.
    pairs = zip(match.moments, match.moments[1:], strict=False)
    contact = next((before.state.turn for before, now in pairs if any(e.clash for e in now.events)), None)
    lost = (Wreck(ship.pose.at, ship.fleet) for ship in state.ships if ship.status != "afloat" and ship.pose)
    return Played(seed, winner, state.turn, contact, tuple(lost))


def _play(scenario: Scenario, seeds: list[int]) -> tuple[Played, ...]:
    return tuple(summary(play_game(scenario, seed), seed) for seed in seeds)


def _empty(scenario: Scenario, games: int) -> Report:
    """A board that only breaks a rule of setting up can still be tried. An impossible one cannot."""
    problems = [problem for problem in set_up_problems(scenario) if problem.rule is None]
    if len(scenario.state.fleets) < 2:
        problems.append(Breach(None, "A playtest needs at least two fleets."))
    if problems:
        raise RuleBroken(problems)
    return Report(tuple(fleet.name for fleet in Match(scenario, 0).state.fleets), games)


@contextmanager
def _backend(cluster: str | None) -> Iterator[str]:
    if cluster is None:
        yield "loky"
        return
    try:
        from distributed import Client
    except ImportError:
        raise NoCluster('A cluster needs Dask: pip install "dask[distributed]".') from None
    try:
        client = Client(cluster, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise NoCluster(f"No Dask cluster answers at {cluster}: {error}") from None
    with client:
        yield "dask"
