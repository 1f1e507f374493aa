"""Is this board fair? Seeded games between computer captains, on every core or on a Dask cluster."""

import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from threading import Event, Lock, Thread

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.play.fairness import Report
from searoom.play.trials import begin, play, to_come

_BATCH = 4  # Games a task: few enough for results to fill in, and for Stop to be prompt.
_CONNECT_SECONDS = _WORKER_SECONDS = 10
_WORKERS = Lock()
"""joblib shares its workers, and stopping a run ends them. So a run waits until the last has cleared up."""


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
    report = begin(scenario, games, seed)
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

    report = begin(scenario, games, seed)
    board, trials = report.board, to_come(report)
    tasks = [joblib.delayed(play)(board, trials[i : i + _BATCH]) for i in range(0, len(trials), _BATCH)]
    workers = -1 if cluster else max(1, min(jobs or joblib.cpu_count(), len(tasks)))
    with _backend(cluster) as backend:
        with joblib.parallel_config(backend):
            batches = joblib.Parallel(workers, return_as="generator", batch_size=1)(tasks)
        try:
            for batch in batches:
                report = report.including(batch)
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
        self.report = begin(scenario, games, seed)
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
            with _WORKERS, closing(so_far):
                while not self._stopping.is_set() and (report := next(so_far, None)) is not None:
                    self.report = report
                    progress(report)
        except Exception as error:
            self.error = error
        self.running = False
        progress(self.report)


@contextmanager
def _backend(cluster: str | None) -> Iterator[str]:
    if cluster is None:
        yield "loky"
        return
    try:
        from distributed import Client
    except ImportError:
        raise NoCluster(tr('A cluster needs Dask: pip install "dask[distributed]".')) from None
    try:
        client = Client(cluster, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise NoCluster(
            tr("No Dask cluster answers at {address}: {cause}", address=cluster, cause=str(error))
        ) from None
    with client:
        try:
            # A cluster that adapts starts workers only once it has a task.
            client.submit(int, pure=False).result(timeout=_WORKER_SECONDS)
        except TimeoutError:
            if not client.nthreads():  # type: ignore[no-untyped-call]
                raise NoCluster(
                    tr(
                        "The Dask cluster at {address} has no workers. Start one with: dask worker {address}",
                        address=cluster,
                    )
                ) from None
        yield "dask"
