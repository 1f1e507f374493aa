"""The balancer and the playtest's verdict, on boards that one seat wins about four times in five.

The baseline is a playtest of a fixed 200 games, whose Wilson interval is read after every game.
"""

import argparse
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from searoom import balance, load, playtest
from searoom.play.fairness import Played, Report, wilson
from searoom.play.playtest import MOST_UNTIL_SURE, begin, until_sure
from searoom.play.runners import run

FIXED = 200
BOARDS = sorted(Path(__file__).with_name("lopsided").glob("*.yaml"))


def coins(share, runs):
    """Playtests in which a weighted coin stands for each game."""
    random = Random(1)

    def play(planned):
        return (Played(game.seed, int(random.random() >= share), 8, 2, ()) for game in planned)

    start = begin(load(BOARDS[0]), MOST_UNTIL_SURE)
    for _ in range(runs):
        *_, last = until_sure(start, lambda planned: play(each for each in planned if each.hider is None))
        yield last


def fixed_alarms(runs):
    random, alarms = Random(1), 0
    for _ in range(runs):
        wins = 0
        for games in range(1, FIXED + 1):
            wins += random.random() < 0.5
            low, high = wilson(wins, games)
            if games >= 20 and not low <= 0.5 <= high:
                alarms += 1
                break
    return alarms / runs


def verdicts(runs):
    print(f"A fixed playtest calls a fair board unfair at some moment in {fixed_alarms(runs):.1%} of runs.")
    for share in (0.5, 0.6, 0.7, 0.8):
        ends = list(coins(share, runs))
        unfair, fair = (sum(map(bool, each)) / runs for each in zip(*map(_said, ends), strict=True))
        games = median(end.games for end in ends)
        print(f"At {share:.0%}: called unfair {unfair:.1%}, fair {fair:.1%}; a median of {games} games.")


def _said(report: Report):
    return report.outlier, report.fair


def boards(files, seed, check, jobs):
    good = 0
    for file in files:
        board, began = load(file), time.perf_counter()
        found = balance(board, seed, jobs=jobs)
        seconds = time.perf_counter() - began
        sure = run(partial(until_sure, begin(board, MOST_UNTIL_SURE, seed + 1)), jobs, None, None)
        before = max(playtest(board, check, seed + 3, jobs=jobs).shares)
        print(f"{board.name}: {before:.0%} before; a verdict in {sure.games} games;", end=" ")
        print(f"{found.games} games and {seconds:.0f} s to search.")
        for each in found.suggestions:
            print(f"  {each.text} {each.measured}")
        if found.suggestions:
            share = playtest(found.best, check, seed + 2, jobs=jobs).shares[0]
            good += 0.4 <= share <= 0.6
            print(f"  The best, in {check} more games: {share:.0%}", flush=True)
    print(f"{good} of {len(files)} end between 40 and 60%.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=BOARDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--check", type=int, default=200, help="games on seeds that the search never saw")
    parser.add_argument("--runs", type=int, default=2000, help="playtests by coin")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if asked.runs:
        verdicts(asked.runs)
    boards(asked.boards, asked.seed, asked.check, asked.jobs)


if __name__ == "__main__":
    main()
