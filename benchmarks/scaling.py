"""Ten times the ships, shoreline or steps: time and peak memory to read, check, resolve, draw and write."""

import gc
import resource
import tracemalloc

from benchmarks.boards import crowded, jagged
from benchmarks.widgets import milliseconds
from searoom import check, dumps, load, loads, play_game, resolve
from searoom.drawing.shores import land_layers
from searoom.drawing.svg import to_svg
from searoom.publish.server.kernel import freeze_gc


def forget():
    """A table that has just been drawn is not drawn again."""
    for other in (crowded(ships=2), jagged(6)):
        to_svg(other.game.scene(other.state))
    land_layers.cache_clear()


def timed(text):
    forget()
    return milliseconds(lambda: whole_job(text))


def whole_job(text):
    scenario = loads(text)
    assert not check(scenario)
    to_svg(scenario.game.scene(resolve(scenario).state))
    dumps(scenario)


def cost(scenario):
    text = dumps(scenario)
    whole_job(text)
    freeze_gc()
    time = min(timed(text) for _ in range(5))
    forget()
    gc.collect()
    tracemalloc.start()
    whole_job(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return time, peak / 1e6


def record(steps):
    match = play_game(load("galleys/actium"), 1)
    assert match.at >= steps
    match.go_to(steps)
    return match.record()


def main():
    for title, make, size in (
        ("ships", lambda n: crowded(ships=n), 20),
        ("points of shoreline", lambda n: crowded(ships=2, shore=n), 200),
        ("points of a jagged shoreline", jagged, 200),
        ("steps of a game", record, 15),
    ):
        (time, memory), (more_time, more_memory) = cost(make(size)), cost(make(size * 10))
        print(
            f"{size} and {size * 10} {title}: {time:.0f} and {more_time:.0f} ms ({more_time / time:.1f}×), "
            f"{memory:.2f} and {more_memory:.2f} MB ({more_memory / memory:.1f}×)."
        )
    # tracemalloc does not see what shapely holds.
    resident = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"Most resident memory: {resident:.0f} MB (goal 150).")


if __name__ == "__main__":
    main()
