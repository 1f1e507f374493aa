"""Whether the debrief is right: planted blunders, better orders played out, charges, luck and time."""

import argparse
from itertools import count, islice
from random import Random
from statistics import mean, stdev
from time import process_time

from benchmarks.blunders import BLUNDERS, planted
from searoom import Match, load, play_game, review
from searoom.play.captains import advice
from searoom.play.debrief.reviewer import Reviewer

DUELS = ("amiraux/two-fleets", "galleys/open-sea")
TIMED = (*DUELS, "amiraux/four-fleets", "amiraux/silver-galleon", "galleys/mylae", "galleys/grain-convoy")
PARTS = ("blunders", "luck", "time", "orders")
PLAYOUTS = 4
failed = []


def report(what, figures, passed):
    print(f"{what:58} {figures}{'' if passed else '  FAILED'}", flush=True)
    if not passed:
        failed.append(what)


def interval(values):
    """The mean, and its 95% margin of error."""
    return mean(values), 1.96 * stdev(values) / len(values) ** 0.5


def blunders(games):
    found = []
    for blunder in BLUNDERS:
        board = load(blunder.board)
        plants = (plant for seed in count() for plant in planted(board, blunder, seed))
        named = [
            any(moment.step in steps for moment in Reviewer(match, [fleet]).work().moments)
            for match, fleet, steps in islice(plants, games)
        ]
        report(f"{blunder.name}, {blunder.board}", f"{sum(named)} of {len(named)} named", True)
        found += named
    report("Planted blunders that are named (85%)", f"{mean(found):.0%} of {len(found)}", mean(found) >= 0.85)


def played_out(match, moment, order, seed):
    """The fleet's true lead at the end of the next turn, with every card real and no luck taken out."""
    game = Match(match.position(moment.step - 1), seed)
    game.apply(order)
    whim = Random(seed)
    while game.to_act is not None and game.state.turn <= moment.turn + 1:
        game.apply(advice(game, "good", whim).order)
    scores = Reviewer(game, []).review.scores[-1]
    return scores[moment.fleet_index] - scores[1 - moment.fleet_index]


def orders(games):
    for name in DUELS:
        board, charged, gains, costs = load(name), {}, [], []
        for captain in ("random", "easy", "good"):
            charged[captain] = []
            for seed in range(games):
                match = play_game(board, seed, [captain, "good"][:: -1 if seed % 2 else 1])
                moments = Reviewer(match, [seed % 2]).work().moments
                charged[captain].append(sum(moment.cost for moment in moments))
                for moment in moments:
                    seeds = [f"fresh/{seed}/{moment.step}/{each}" for each in range(PLAYOUTS)]
                    better, given = (
                        mean(played_out(match, moment, order, each) for each in seeds)
                        for order in (moment.better_order, moment.order)
                    )
                    gains.append(better - given)
                    costs.append(moment.cost)
        gain, error = interval(gains)
        figures = f"{gain:+.2f} ± {error:.2f} over {len(gains)} moments, whose mean cost is {mean(costs):.2f}"
        report(f"Better orders, played out, {name}", figures, gain > error)
        each = {captain: mean(costs) for captain, costs in charged.items()}
        figures = ", ".join(f"{captain} {cost:.2f}" for captain, cost in each.items())
        figures += f"; {charged['good'].count(0)} of {games} good games clean"
        report(f"Charged in a game (3 to 1), {name}", figures, each["random"] >= 3 * each["good"] >= 0)


def luck(games):
    for name in ("amiraux/two-fleets", "galleys/mylae"):
        board = load(name)
        reviews = (Reviewer(play_game(board, seed, "easy"), []).review for seed in range(3 * games))
        fleets = [each for found in reviews for each in found.luck]
        off, error = interval([each.rolled - each.expected for each in fleets])
        figures = (
            f"{off:+.2f} ± {error:.2f} a fleet, on {mean(each.expected for each in fleets):.1f} expected"
        )
        report(f"Luck, {name}", figures, abs(off) <= 1.5 * error)


def time(games):
    for name in TIMED:
        board, playing, reviewing, longest = load(name), 0, 0, 0
        review(play_game(board, "warm"))
        for seed in range(max(2, games // 5)):
            start = process_time()
            match = play_game(board, seed)
            playing += process_time() - start
            if seed % 2:
                match = play_game(board, seed, ["random", *["good"] * (len(board.state.fleets) - 1)])
            start = process_time()
            reviewer, last = Reviewer(match), process_time()
            while not reviewer.work(0).done:
                longest, last = max(longest, process_time() - last), process_time()
            reviewing += process_time() - start
        each = f"{reviewing / (seed + 1):.2f} s, or {reviewing / playing:.1f} games"
        figures = f"{each}; longest slice {longest * 1000:.0f} ms"
        report(f"Time (10 games), {name}", figures, reviewing <= 10 * playing)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all, if left out")
    parser.add_argument("--games", type=int, default=20, help="for each figure")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    for part in options.parts or PARTS:
        globals()[part](options.games)
    print(f"{process_time():.0f} s of CPU")
    raise SystemExit(f"Failed: {', '.join(failed)}" if failed else 0)
