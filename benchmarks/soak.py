"""Seeded games over shipped and random boards, with editions, real coasts and all house and scenario rules.

A game fails if it crashes, lets hulls overlap, leaves a player without a legal order, never ends, or has a
record or a saved moment that does not read back to the same state. `--first N --games 1` plays game N again.
"""

import argparse
import sys
import traceback
from dataclasses import replace
from random import Random

from joblib import Parallel, delayed

from searoom.core.geometry import Box
from searoom.core.refusal import Refusal
from searoom.core.registry import games
from searoom.core.scenario.briefing import briefing
from searoom.core.shores import island
from searoom.editing.tracing import traced
from searoom.editions.adapt import adapt_board
from searoom.files.geojson import read_map
from searoom.files.reading import load, loads
from searoom.files.shipped import is_board, names
from searoom.files.writing import dumps
from searoom.play.captains import CAPTAINS, advice
from searoom.play.match import Match
from tests.conformance import scenarios
from tests.editions.random_editions import random_edition
from tests.files.fuzzing import MAP

MOST_STEPS = 20_000


def random_board(game, random, share=0):
    """A shipped board with some rules changed and some land added, as far as it stays possible."""
    board = load(random.choice(list(filter(is_board, names(f"{game}/")))))
    if game in scenarios.GAMES and random.random() < share / 2:
        board = adapt_board(board, random_edition(game, random.random())).scenario
    if game in scenarios.GAMES and random.random() < share:
        board = scenarios.with_scenario_rules(board, random)

    def changed(**changes):
        tried = replace(board, state=replace(board.state, **changes))
        return board if tried.game.check(tried.state, setup=False) else tried

    for setting in board.game.settings:
        if random.random() < 0.3:
            board = changed(rules=replace(board.state.rules, **{setting.key: random_value(setting, random)}))
    width, height = board.state.table
    for _ in range(random.choice((0, 2, 8))):
        centre = random.uniform(0, width), random.uniform(0, height)
        land = island(centre, random.uniform(0.01, 0.2) * min(width, height), random)
        board = changed(terrain=(*board.state.terrain, land))
    for land in real_coast(board.state.table, random) if random.random() < share / 2 else ():
        board = changed(terrain=(*board.state.terrain, land))
    return board


def real_coast(table, random):
    """A part of the sample map, which may have no land or no sea."""
    chart = read_map(MAP.encode(), "map")
    west, south, east, north = chart.bounds
    centre = random.uniform(west, east), random.uniform(south, north)
    try:
        return traced(chart, table, Box.around([centre], random.uniform(0.05, 0.4))).terrain
    except Refusal:
        return ()


def random_value(setting, random):
    if setting.choices:
        return random.choice(setting.choices)[0]
    value = round(setting.default * random.uniform(0.7, 1.4) / setting.step) * setting.step
    return type(setting.default)(min(max(value, setting.least), setting.most))


def play(game_key, seed, share):
    random = Random(f"{game_key}/{seed}")
    match = Match(random_board(game_key, random, share), seed)
    game = match.game
    crews = [random.sample(list(CAPTAINS), random.randint(1, 2)) for _ in match.state.fleets]
    while (fleet := match.to_act) is not None:
        assert match.at < MOST_STEPS, "The game does not end."
        before = match.state
        if random.random() < 0.2:
            assert game.options(before), "A player has no order."
        order = advice(match, random.choice(crews[fleet]), random).order
        assert game.prompt(before)
        assert game.describe(before, order)
        assert all(game.say(match.state, event) for event in match.apply(order))
        if [ship.pose for ship in before.ships] != [ship.pose for ship in match.state.ships]:
            assert not (faults := game.check(match.state, setup=False)), faults
    assert match.outcome, "The game has no outcome."
    assert match.say(match.outcome) and match.prompt
    assert all(map(str, briefing(game, match.state)))
    assert Match(loads(dumps(match.record()))).state == match.state, "The record does not replay."
    moment = match.position(random.randrange(match.at + 1))
    assert loads(dumps(moment)).state == moment.state, "A saved moment does not read back."


def fault_in(game, seed, share):
    try:
        play(game, seed, share)
    except Exception:
        return f"{game}, game {seed}:\n{traceback.format_exc(-3)}"
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=games(), help="both, if left out")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    shares = "the share with scenario rules; half as many have an edition, and half as many a real coast"
    parser.add_argument("--scenarios", type=float, default=0.5, help=shares)
    parser.add_argument("--jobs", type=int, default=-1)
    asked = parser.parse_args()
    failed = 0
    for game in [asked.game] if asked.game else games():
        seeds = range(asked.first, asked.first + asked.games)
        results = Parallel(asked.jobs, return_as="generator")(
            delayed(fault_in)(game, seed, asked.scenarios) for seed in seeds
        )
        faults = 0
        for fault in filter(None, results):
            faults += 1
            print(fault, flush=True)
        print(f"{game}: {faults} of {asked.games} games failed.")
        failed += faults
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
