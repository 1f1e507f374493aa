"""The ladder of computer captains, with seats rotated, and how long they take to decide."""

import argparse
from time import process_time

from joblib import Parallel, delayed

from searoom.files.reading import load
from searoom.play.captains import CAPTAINS, play_game
from searoom.play.fairness import wilson

BOARDS = {"amiraux": "amiraux/two-fleets", "galleys": "galleys/open-sea"}
LADDER = (("good", "random", 0.95), ("good", "easy", 0.70), ("easy", "random", 0.50))
SLOWEST_GOAL = 0.2


class Timed:
    def __init__(self, name):
        self.captain, self.slowest = CAPTAINS[name], 0

    def choose(self, game, view, random):
        start = process_time()
        advice = self.captain.choose(game, view, random)
        self.slowest = max(self.slowest, process_time() - start)
        return advice


def duel(board, captain, rival, seed):
    """Whether the captain won outright, and the CPU seconds of its slowest decision."""
    timed, seat = Timed(captain), seed % 2
    match = play_game(board, seed, [rival, timed] if seat else [timed, rival])
    return match.outcome.winners == (seat,), timed.slowest


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=BOARDS, help="both, if left out")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    for game in [asked.game] if asked.game else BOARDS:
        board = load(BOARDS[game])
        for captain, rival, goal in LADDER:
            results = Parallel(asked.jobs)(
                delayed(duel)(board, captain, rival, seed) for seed in range(asked.games)
            )
            wins, slowest = sum(won for won, _ in results), max(seconds for _, seconds in results)
            low, high = wilson(wins, asked.games)
            print(
                f"{game}: {captain} beats {rival} in {wins / asked.games:.1%} of {asked.games} games "
                f"({low:.0%} to {high:.0%}; goal {goal:.0%}). "
                f"Slowest decision {slowest * 1000:.0f} ms (goal {SLOWEST_GOAL * 1000:.0f})."
            )


if __name__ == "__main__":
    main()
