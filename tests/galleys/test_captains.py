from random import Random

import pytest

from searoom.core.dice import Seeded
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import DeployRest, Evade, Fight, Hold, Move, Rally, RollOff, Wheel
from searoom.games.galleys.state import Boarding
from tests.galleys.boards import crowded
from tests.galleys.tables import island, misses, play, ship, table

R = ship("r", 40, 20)


def advice(state, skill="good"):
    return GAME.advise(state, skill, Random(0))


@pytest.mark.parametrize("skill", ["easy", "good"])
@pytest.mark.parametrize("seed", range(6))
def test_a_captain_gives_legal_orders_with_reasons_and_keeps_off_the_land(seed, skill):
    random, dice = Random(seed), Seeded(seed)
    state = crowded(random)
    # A ship that begins against the shore is past saving.
    doomed = {s.id for s in state.ships if any(land.within(GAME.hull(state, s.id)) for land in state.terrain)}
    while GAME.to_act(state) is not None:
        advised = GAME.advise(state, skill, random)
        state, events = GAME.apply(state, advised.order, dice)
        assert advised.why.endswith(".")
        assert {event.facts["ship"] for event in events if event.kind == "aground"} <= doomed


def test_he_takes_a_periplous_and_says_why():
    state = table(R, ship("b", 40, 31, 90))
    advised = advice(state)
    assert plan(state, advised.order).rams
    assert "periplous" in advised.why and "7 dice" in advised.why


def test_he_wheels_and_pushes_on_to_reach_a_flank():
    state = table(R, ship("b", 50, 26, 0))
    order = advice(state).order
    assert isinstance(order, Wheel)
    state = play(state, order)
    assert plan(state, advice(state).order).met == "b"


def test_he_rams_in_column():
    state = table(R, ship("r2", 40, 10), ship("b", 40, 31))
    assert advice(state).order.column == ("r2",)


def test_he_evades_the_way_that_is_clear_of_land():
    state = table(R, ship("b", 40, 30, 90, "biremis"), terrain=(island(50, 25, 55, 35),))
    assert advice(play(state, Move("r", 8))).order == Evade("astern")


@pytest.mark.parametrize(("type", "order"), [("biremis", Fight("r", "b")), ("deceris", Hold("r"))])
def test_he_boards_only_a_ship_that_he_can_beat(type, order):
    state = table(ship("r", 40, 20, marines=2), ship("b", 40, 31, type=type, disordered=True))
    assert advice(play(state, Move("r", 8), *misses(5))).order == order


def test_he_backs_out_of_a_lost_fight_when_the_enemy_cannot_follow():
    ships = ship("r", 40, 20, damage=1), ship("b", 40, 28, type="deceris", marines=8), ship("r2", 46, 28, 270)
    keys = {"boardings": (Boarding("b", "r"),), "activated": frozenset({"r2"})}
    order = advice(table(*ships, locks=(("b", "r"), ("r2", "b")), **keys)).order
    assert order == Move("r", -2)


def test_he_rallies_before_he_chooses():
    assert advice(table(ship("r", 40, 20, disordered=True), ship("b", 40, 70))).order == Rally("r")


def test_as_the_defender_he_holds_back_his_lightest_ship():
    state = table(ship("r"), ship("r2", type="moneris"), ship("b"), turn=0, phase="opening")
    assert advice(play(state, RollOff(), 6, 6, 1, 1)).order == DeployRest(("r2",))
