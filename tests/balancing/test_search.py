"""The search, against odds that are known, and once against the real captains."""

import re
from random import Random

import pytest

from searoom import balance, check, dumps, load, loads, play_game, playtest
from searoom.balancing.brief import MOST_GAMES, read_brief
from searoom.balancing.search import balancing
from searoom.core.refusal import Refusal
from searoom.play.fairness import Played
from tests.balancing.dice import by_formula, true_share, uneven
from tests.scenarios.seas import both_games, sea, ship


def searched(board, play=by_formula, odds=None, lock=(), seed=1):
    *_, found = balancing(board, read_brief(board, odds, lock), seed)(play)
    return found


@both_games
def test_it_finds_changes_whose_true_odds_are_even_and_counts_every_game(game):
    seen = []

    def play(games):
        seen.extend(games)
        return by_formula(games)

    found = searched(uneven(game), play)
    assert found.games == len(seen) == len({game.seed for game in seen}) <= MOST_GAMES
    assert found.before[0] == pytest.approx(0.8, abs=0.1) and 1 <= len(found.suggestions) <= 3
    for each in found.suggestions:
        assert 0.4 <= true_share(each.scenario) <= 0.6 and not check(loads(dumps(each.scenario)))
        own = [game.seed for game in seen if game.board is each.scenario and game.hider is None]
        assert [game.seed for game in each.report.played] == own[-240:] and len(own) > 240
        red, blue = map(int, re.findall(r"(\d+)%", each.measured))
        assert red + blue == 100 and red / 100 == pytest.approx(each.after[0], abs=0.0051)


def test_other_odds_can_be_asked_for():
    found = searched(uneven(red=3, blue=3), odds=(30, 70))
    assert true_share(found.best) == pytest.approx(0.3, abs=0.1)


def test_a_fair_board_is_left_alone():
    found = searched(board := uneven(red=2))
    assert (found.best, found.suggestions) == (board, ()) and "nothing needs to change" in found.verdict


def test_what_is_locked_stays():
    board = uneven()
    for each in searched(board, lock=["red"]).suggestions or [None]:
        assert each.scenario.state.afloat(0) == board.state.afloat(0)
    found = searched(board, lock=["Red", "Blue", "turns"])
    assert found.best is None and "no small change to try" in found.verdict


def test_two_changes_are_joined_where_one_is_not_enough():
    def share(board):
        longer, moved = board.state.rules.turns > 8, board.state.ship("b0").pose.y > 80
        return 0.88 - 0.19 * longer - 0.19 * moved

    found = searched(uneven(), lambda games: by_formula(games, share))
    assert share(found.best) == pytest.approx(0.5) and len(found.suggestions[0].changes) == 2


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game._replace(winner=None) if game.seed % 3 == 0 else game,
        lambda game: game._replace(turns=2),
        lambda game: game._replace(first_contact=None),
        lambda game: game._replace(winner=game.hider) if game.hider == 1 else game,
    ],
    ids=["draws", "over at once", "no fight", "hiding"],
)
def test_fairness_is_not_bought_with_a_worse_game(spoil):
    board = uneven()

    def play(games):
        for planned, game in zip(games, by_formula(games), strict=True):
            yield game if planned.board.state == board.state else spoil(game)

    found = searched(board, play, lock=["starts", "turns"])
    assert found.best is None and "no small change gave" in found.verdict and found.games <= MOST_GAMES


def test_a_board_of_draws_is_called_so():
    found = searched(uneven(), lambda games: (game._replace(winner=None) for game in by_formula(games)))
    assert found.best is None and "were drawn" in found.verdict


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"odds": [1]}, "a number for each fleet"),
        ({"odds": [99, 1]}, "at least 10%"),
        ({"odds": [float("nan"), 1]}, "at least 10%"),
        ({"odds": [1, -1]}, "at least 10%"),
        ({"lock": ["Rome"]}, "Choose Red, Blue, starts, turns or objectives"),
    ],
)
def test_a_wrong_wish_is_refused(keys, said):
    with pytest.raises(Refusal, match=said):
        balance(uneven(), **keys)


def test_a_record_is_refused():
    with pytest.raises(Refusal, match="Only a set-up"):
        balance(play_game(load("amiraux/two-fleets"), 1).record())


@pytest.mark.slow
def test_with_real_captains_a_hunt_is_evened():
    aims = [{"fleet": "Red", "sink": ["b"], "wins": True}, {"fleet": "Blue", "protect": ["b"], "wins": True}]
    ships = ship("r", 47, 50, type="frigate"), ship("b", 53, 50, type="hulk")
    types = {"hulk": {"like": "caravel", "speed": 1, "structure": 14}}
    found = balance(
        sea("amiraux", *ships, turns=3, ship_types=types, objectives=aims),
        1,
        lock=["starts", "turns"],
        jobs=1,
    )
    assert found.before[1] > 0.7 and 0.35 <= playtest(found.best, 100, 2, jobs=1).shares[0] <= 0.65


def test_among_three_fleets_every_seat_is_brought_near_its_share():
    def weights(board):
        return [sum(s.strength for s in board.state.afloat(fleet)) ** 3 for fleet in range(3)]

    def play(games):
        for game in games:
            (winner,) = Random(game.seed).choices(range(3), weights(game.board))
            yield Played(game.seed, winner if game.hider is None else None, 8, 2, (), hider=game.hider)

    counts = {"r": 3, "b": 2, "g": 2}
    ships = (
        ship(f"{f}{i}", 20 + 10 * i, 20 + 30 * j) for j, f in enumerate(counts) for i in range(counts[f])
    )
    best = weights(searched(sea("amiraux", *ships, turns=8), play).best)
    assert [each / sum(best) for each in best] == pytest.approx([1 / 3] * 3, abs=0.1)
