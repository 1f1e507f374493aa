from dataclasses import replace
from random import Random

import pytest

from searoom.core.table import Table
from searoom.files.reading import load
from searoom.games.amiraux import turn
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fire, Give, Pass, Play
from searoom.play.captains import play_game
from tests.amiraux.positions import caravel, frigate, galleon, played, position, rock


def advised(state, phase):
    state = turn.advance(turn.open_phase(replace(state, turn=2), phase, []), [])
    return state, GAME.advise(GAME.view(state, GAME.to_act(state)), "good", Random(0))


@pytest.mark.parametrize(("rival", "games", "least"), [("random", 8, 8), ("easy", 16, 11)])
def test_the_good_captain_beats_the_others_from_either_seat(rival, games, least):
    board = load("amiraux/two-fleets")
    crews = (["good", rival], [rival, "good"])
    assert sum(play_game(board, i, crews[i % 2]).outcome.winners == (i % 2,) for i in range(games)) >= least


def test_the_good_captain_never_runs_into_anything():
    board = load("amiraux/four-fleets")
    reefs = tuple(rock(x, y, x + 3, y + 3) for x, y in ((15, 22), (30, 22), (22, 15), (22, 30), (22.5, 22.5)))
    board = replace(board, state=replace(board.state, terrain=reefs))
    for seed in range(4):
        assert not [event for event in play_game(board, seed).log if "collision" in event.kind]


def test_she_backs_off_when_trapped():
    _, advice = advised(position(caravel("r", 24, 46), galleon("b", 5, 5)), "movement")
    assert advice.order.distance < 0
    assert "back off" in advice.why


def test_she_finds_a_move_with_the_enemy_a_very_long_way_off():
    state, advice = advised(
        position(caravel("r", 5, 5), galleon("b", 990, 990), table=Table(999, 999)), "movement"
    )
    assert (advice.order.distance, GAME.faults(state, advice.order)) == (10, [])


def test_she_boards_a_weak_ship_and_not_a_strong_one():
    for structure, boards in ((5, "b"), (20, None)):
        state = position(galleon("r", 25.6, 17), frigate("b", 24, 24, structure=structure))
        assert advised(state, "movement")[1].order.board == boards


def test_she_lays_a_broadside_on_a_ship_that_cannot_move():
    state, advice = advised(
        position(frigate("r", 20, 20), galleon("b", 26, 26, 45, chained=True)), "movement"
    )
    end = state.with_ship("r", pose=plan_move(state, advice.order).end)
    assert GAME.faults(end, Fire("r", "starboard", "b"), free=True) == []


def test_she_evades_a_heavy_salvo_and_not_a_scratch():
    state, _ = advised(position(frigate("r", 10, 24), caravel("b", 15, 24, power="evasion")), "shooting")
    for dice, order in (((6, 6, 3), Play("b")), ((3, 1, 1), Pass())):
        asked = played(state, (Fire("r", "starboard", "b"), *dice), Pass()).state
        assert GAME.advise(GAME.view(asked, 1), "good", Random(0)).order == order


def test_she_gives_the_repair_to_a_damaged_ship():
    state = position(frigate("r", 5, 5), caravel("r2", 9, 5, structure=4), caravel("b", 40, 40))
    assert advised(state, "discussion")[1].order == Give("r2", "repair")
