"""Where games are played: on every core, on a Dask cluster, behind a page, or a slice at a time."""

import sys
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from threading import Event, Lock, Thread
from time import perf_counter
from typing import Generic, TypeVar

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.play.fairness import Played
from searoom.play.trials import PlannedGame, Play, in_turn

T = TypeVar("T")
Study = Callable[[Play], Iterator[T]]
"""Given a way to have games played, it yields what it knows so far, as often as after every game."""

_BATCH = 4  # Games a task: few enough for results to fill in, and for Stop to be prompt.
_CONNECT_SECONDS = _WORKER_SECONDS = 10
_REFRESH_SECONDS, _SLICE_SECONDS, _PAUSE_SECONDS = 0.6, 0.3, 0.05
_WORKERS = Lock()
"""joblib shares its workers, and stopping a run ends them. So a run waits until the last has cleared up."""


class NoCluster(Refusal, OSError):
    """The cluster cannot be used. The message is for the user."""


def run(study: Study[T], jobs: int | None, cluster: str | None, progress: Callable[[T], object] | None) -> T:
    """To its end. The result is the same however the games are shared out. `jobs` is all cores if None."""
    with _workers(jobs, cluster) as play:
        for so_far in study(play):
            if progress:
                progress(so_far)
    return so_far


class Job(Generic[T]):
    """A study behind a page that must stay usable. Call `poll` every `pause` seconds while `running`.

    Where there are no threads, each poll plays a slice of the games. `error` holds whatever ended it early.
    """

    def __init__(self, study: Study[T], jobs: int | None = None) -> None:
        self._steps = study(in_turn)
        self.so_far, self.running = next(self._steps), True
        self.error: Exception | None = None
        self._stopping, self._sliced = Event(), sys.platform == "emscripten"
        self.pause = _PAUSE_SECONDS if self._sliced else _REFRESH_SECONDS
        self._thread = Thread(target=self._run, args=(study, jobs), daemon=True)
        if not self._sliced:
            self._thread.start()

    def poll(self) -> tuple[T, bool]:
        """What is known, and whether there is more to come."""
        if self._sliced and self.running:
            end = perf_counter() + _SLICE_SECONDS
            with self._guarded():
                self.running = self._follow(self._steps, lambda: perf_counter() >= end)
        running = self.running  # Read first, so that the last result is never missed.
        return self.so_far, running

    def stop(self) -> None:
        """Returns at once. `so_far` keeps the games that were finished."""
        self._stopping.set()

    def wait(self) -> T:
        """Where there are threads."""
        self._thread.join()
        return self.so_far

    def _run(self, study: Study[T], jobs: int | None) -> None:
        with self._guarded(), _WORKERS, _workers(jobs, None) as play:
            self._follow(study(play), self._stopping.is_set)
        self.running = False

    def _follow(self, steps: Iterator[T], enough: Callable[[], bool]) -> bool:
        for so_far in steps:
            self.so_far = so_far
            if enough():
                return True
        return False

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.error, self.running = error, False


@contextmanager
def _workers(jobs: int | None, cluster: str | None) -> Iterator[Play]:
    import joblib  # Only a playtest pays for this import.

    busiest = 1  # The pool only grows, as a change of size would restart it.

    def play(games: Sequence[PlannedGame]) -> Iterator[Played]:
        nonlocal busiest
        tasks = [joblib.delayed(_batch)(games[i : i + _BATCH]) for i in range(0, len(games), _BATCH)]
        busiest = max(busiest, min(jobs or joblib.cpu_count(), len(tasks)))
        with joblib.parallel_config(backend):
            batches = joblib.Parallel(-1 if cluster else busiest, return_as="generator", batch_size=1)(tasks)
        unfinished.callback(_abandon, batches)
        return (game for batch in batches for game in batch)

    with _backend(cluster) as backend, ExitStack() as unfinished:
        yield play


def _batch(games: Sequence[PlannedGame]) -> list[Played]:
    return list(in_turn(games))


def _abandon(batches: Generator[list[Played], None, None]) -> None:
    with warnings.catch_warnings(), closing(batches):
        warnings.simplefilter("ignore", UserWarning)  # joblib warns that stopping wastes tasks.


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
