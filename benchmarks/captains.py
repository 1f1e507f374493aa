"""Computer captains against one another, simple strategies and the last release, with seats rotated."""

import argparse
from itertools import product
from math import sqrt
from time import process_time

from joblib import Parallel, delayed

from benchmarks.errands import ERRANDS
from benchmarks.released import RELEASE, ReleasedCaptain
from benchmarks.strategies import STRATEGIES, Blind
from searoom import Match, dumps, load
from searoom.files.shipped import is_board, names
from searoom.play.captains import CAPTAINS, advice, play_game
from searoom.play.fairness import wilson

DUELS = {"amiraux": "amiraux/two-fleets", "galleys": "galleys/open-sea"}
STRATEGY_BOARDS = {
    "amiraux/two-fleets": 1 / 2,
    "amiraux/three-fleets": 0.45,
    "amiraux/four-fleets": 1 / 4,
    "galleys/open-sea": 1 / 2,
}
LADDER = (("good", "random", 0.95), ("good", "easy", 0.70), ("easy", "random", 0.50))
PARTS = ("ladder", "release", "strategies", "objectives", "errands")


class Timed:
    def __init__(self, captain):
        self.captain, self.slowest = CAPTAINS.get(captain, captain), 0

    def choose(self, game, view, random):
        start = process_time()
        chosen = self.captain.choose(game, view, random)
        self.slowest = max(self.slowest, process_time() - start)
        return chosen


def against_release(board, seed, crew):
    match = Match(board, seed)
    released = ReleasedCaptain(match, dumps(board))
    while (fleet := match.to_act) is not None:
        match.apply(released.order() if crew[fleet] == RELEASE else advice(match, crew[fleet]).order)
    return match


def one_game(board, captain, rival, seed):
    """Whether the captain won alone, whether anyone did, and the CPU seconds of its slowest decision."""
    timed, fleets = Timed(captain), len(board.state.fleets)
    crew = [timed if seat == seed % fleets else rival for seat in range(fleets)]
    winners = (against_release if rival == RELEASE else play_game)(board, seed, crew).outcome.winners
    return winners == (seed % fleets,), len(winners) == 1, timed.slowest


def pairings(part, game):
    """A title, the board, the captain, the rival in every other seat, and the goal."""
    if part == "ladder":
        for captain, rival, goal in LADDER:
            yield f"{captain} against {rival}", DUELS[game], captain, rival, f"at least {goal:.0%}"
    elif part == "release":
        yield f"good against {RELEASE}", DUELS[game], "good", RELEASE, "half of those decided"
    elif part == "strategies":
        for board in (board for board in STRATEGY_BOARDS if board.startswith(game)):
            for name, strategy in STRATEGIES.items():
                yield f"{name} against good", board, strategy, "good", f"at most {STRATEGY_BOARDS[board]:.0%}"
    elif part == "objectives":
        for board in scenarios(game):
            yield "good against one who ignores the objectives", board, "good", Blind(), "at least 65%"


def scenarios(game):
    return [name for name in filter(is_board, names(f"{game}/")) if load(name).state.objectives]


def winners(board, crew, seed):
    return play_game(board, seed, crew).outcome.winners


def errands(name, asked):
    """Each habit that has something to do in a seat, beside a good captain in that seat."""
    board, games = load(name), asked.games
    seats, habits = range(len(board.state.fleets)), ERRANDS | (STRATEGIES if asked.every_habit else {})

    def results(crew):
        return Parallel(asked.jobs)(delayed(winners)(board, crew, seed) for seed in range(games))

    usual = results("good")
    for seat, (title, habit) in product(seats, habits.items()):
        if title in STRATEGIES or habit.applies(board.state, seat):
            good = usual.count((seat,)) / games
            wins = results([habit if each == seat else "good" for each in seats]).count((seat,)) / games
            luck = 1.96 * sqrt((wins * (1 - wins) + good * (1 - good)) / games)
            print(
                f"{name}, {board.state.fleets[seat].name}, {title}: wins {wins:.0%} of {games} games, and a "
                f"good captain {good:.0%}. Goal: no more, give or take {luck * 100:.0f} points.",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--game", choices=DUELS, help="both, if left out")
    parser.add_argument("--games", type=int, default=240)
    parser.add_argument("--jobs", type=int, default=-1)
    parser.add_argument("--every-habit", action="store_true", help="in errands, the simple strategies too")
    asked = parser.parse_args()
    for game in [asked.game] if asked.game else DUELS:
        for title, name, captain, rival, goal in (each for p in asked.parts for each in pairings(p, game)):
            board, games = load(name), asked.games
            results = Parallel(asked.jobs)(delayed(one_game)(board, captain, rival, i) for i in range(games))
            wins, decided, _ = map(sum, zip(*results, strict=True))
            low, high = wilson(wins, games)
            print(
                f"{name}, {title}: wins {wins / games:.0%} of {games} games ({low:.0%} to {high:.0%}), and "
                f"{wins / max(decided, 1):.0%} of those decided. Goal: {goal}. "
                f"Slowest decision {max(seconds for *_, seconds in results) * 1000:.0f} ms.",
                flush=True,
            )
        for name in scenarios(game) if "errands" in asked.parts else ():
            errands(name, asked)


if __name__ == "__main__":
    main()
