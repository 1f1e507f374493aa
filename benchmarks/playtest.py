"""A playtest of the four-fleet board on one core and on two, starting the workers included."""

import argparse
from time import perf_counter, process_time

from searoom.files.reading import load
from searoom.play.playtest import playtest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games, board = parser.parse_args().games, load("amiraux/four-fleets")
    start, cpu = perf_counter(), process_time()
    alone = playtest(board, games, jobs=1)
    one, cpu = perf_counter() - start, process_time() - cpu
    start = perf_counter()
    shared = playtest(board, games, jobs=2)
    two = perf_counter() - start
    assert shared == alone
    print(f"{games} four-fleet games on one core: {one:.1f} s, at {cpu / games * 1000:.0f} ms of CPU a game.")
    print(f"On two: {two:.1f} s (goal {30 * games / 400:.0f}), {one / two:.2f} times as fast (goal 1.7).")
    print(alone.verdict)


if __name__ == "__main__":
    main()
