"""Games between good captains: beside the last release, with ten times the ships, and on two cores."""

import argparse
from time import perf_counter, process_time

from benchmarks.released import RELEASE, ROOT, checkout, python_in
from searoom import from_dict, load, play_game, playtest

BOARDS = ("amiraux/four-fleets", "galleys/salamis")
SLICES = 40
_PLAY = """
import sys, time
from searoom import load, play_game
board, spent = load(sys.argv[1]), 0
for line in sys.stdin:
    start = time.process_time()
    for seed in range(*map(int, line.split())):
        play_game(board, seed)
    print(spent := spent + time.process_time() - start, flush=True)
"""


def side_by_side(board, games):
    """CPU seconds in the release and today. They take turns, so that other work slows both alike."""
    file = checkout() / "scenarios" / f"{board}.yaml"
    players = [python_in(tree, _PLAY, file) for tree in (checkout(), ROOT)]
    spent = [0, 0]
    for first in range(0, games, step := max(1, games // SLICES)):
        for i, player in enumerate(players):
            print(first, min(first + step, games), file=player.stdin, flush=True)
            spent[i] = float(player.stdout.readline())
    for player in players:
        player.communicate()
    return spent


def two_fleets(game, ships):
    """In ranks of up to twenty, facing each other across the middle of a large table."""
    types, across, deep = {
        "amiraux": (("frigate", "galleon", "caravel"), 5.3, 7),
        "galleys": (("triremis",), 5.5, 10),
    }[game]

    def fleet(name, way):
        places = [[8 + i % 20 * across, 60 + way * deep * (1 + i // 20)] for i in range(ships // 2)]
        keys = [{"type": types[i % len(types)], "at": at} for i, at in enumerate(places)]
        return {"ships": [{"id": f"{name}{i}", "heading": 90 + 90 * way, **k} for i, k in enumerate(keys)]}

    table = {"width": 120, "height": 120}
    return from_dict(
        {"game": game, "kind": "position", "table": table, "fleets": [fleet("r", -1), fleet("b", 1)]}
    )


def cost(board, games):
    """The CPU seconds of a game, and its orders."""
    start = process_time()
    orders = sum(play_game(board, seed).at for seed in range(games))
    return (process_time() - start) / games, orders / games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=("release", "ships", "cores"))
    parser.add_argument("--games", type=int, default=400)
    asked = parser.parse_args()
    for board in BOARDS if "release" in asked.parts else ():
        before, now = side_by_side(board, asked.games)
        print(
            f"{asked.games} games of {board}: {now:.1f} s of CPU, and {before:.1f} s at {RELEASE}. "
            f"That is {before / now:.2f} times as fast (goal: no slower)."
        )
    for game in ("amiraux", "galleys") if "ships" in asked.parts else ():
        small = two_fleets(game, 20)
        cost(small, 3)
        (few, short), (many, long) = cost(small, 30), cost(two_fleets(game, 200), 3)
        print(
            f"{game}, 20 and 200 ships: {few:.2f} and {many:.1f} s ({many / few:.0f}×, goal 25), "
            f"for {short:.0f} and {long:.0f} orders ({long / short:.0f}×)."
        )
    if "cores" in asked.parts:
        times = []
        for jobs in (1, 2):
            start = perf_counter()
            playtest(load(BOARDS[0]), asked.games, jobs=jobs)
            times.append(perf_counter() - start)
        print(f"A playtest of {BOARDS[0]}: {times[0]:.1f} s on one core, and {times[1]:.1f} s on two.")


if __name__ == "__main__":
    main()
