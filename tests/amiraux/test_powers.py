from dataclasses import replace

import pytest

from searoom.games.amiraux.orders import Fight, Fire, Give, Move, Play
from tests.amiraux.positions import after, caravel, frigate, galleon, near, position, refused, steps

BROADSIDE = Fire("r", "starboard", "b")
SINK = (BROADSIDE, 6, 6, 6)
GUNNER = frigate("r", 10, 24)
BLUE_FLAG = frigate("bf", 40, 40)


def test_a8_1_and_a8_4_one_card_to_a_ship_and_each_card_once():
    state = after(position(GUNNER, caravel("r2", 5, 5), BLUE_FLAG), Give("r", "repair"))
    assert (state.ship("r").power, len(state.fleets[0].hand)) == ("repair", 9)
    assert refused(state, Give("r", "keg")) == ["A8.1"]
    assert refused(state, Give("r2", "repair")) == ["A8.4"]
    assert refused(state, Play("r2")) == ["A8.1"]
    assert after(state, Play("r"), Give("r", "keg")).ship("r").power == "keg"


@pytest.mark.parametrize("returns", [False, True])
def test_a8_4_a_used_power_is_gone_unless_the_house_returns_it(returns):
    end = after(position(frigate("r", 10, 24, power="repair"), rules={"powers_return": returns}), Play("r"))
    assert (end.ship("r").power, "repair" in end.fleets[0].hand) == (None, returns)


def test_a8_2_a_sunk_ships_card_goes_back_to_the_admiral():
    end = after(position(GUNNER, caravel("b", 15, 24, structure=1, power="anchor"), BLUE_FLAG), SINK)
    assert len(end.fleets[1].hand) == 10


def test_a8_3_and_a8_4_with_the_frigate_go_the_hand_and_all_that_would_return():
    ships = (
        frigate("b", 15, 24, structure=1, power="anchor"),
        caravel("b2", 30, 30, structure=3, power="repair"),
    )
    end = after(position(GUNNER, *ships, rules={"powers_return": True}), SINK, Play("b2"))
    assert (end.fleets[1].hand, end.ship("b2").structure) == ((), 8)
    assert refused(end, Give("b2", "keg")) == ["A8.3"]


@pytest.mark.parametrize(
    ("power", "dice", "left"),
    [("potion", (3, 3, 3, 3), [5, 6]), ("blunderbusses", (3, 3, 4, 4, 3, 3), [4, 4])],
)
def test_a8_5_and_a8_6_the_boarding_powers_last_one_roll(power, dice, left):
    ships = caravel("r", 10, 10, structure=6, power=power), caravel("b", 11, 10, structure=9)
    end = after(position(*ships, locked=(("r", "b"),)), (Fight("r", "b", ("r",)), *dice))
    assert [ship.structure for ship in end.ships] == left
    assert refused(end, Fight("r", "b", ("r",))) == ["A8.1"]


def test_a8_5_the_potion_does_not_raise_the_cap_on_the_winners_loss():
    ships = caravel("r", 10, 10, structure=2, power="potion"), frigate("b", 11.25, 10)
    end = after(position(*ships, locked=(("r", "b"),)), (Fight("r", "b", ("r",)), 3, 3, 3, 3))
    assert end.ship("b").structure == 18


def test_a8_7_a_keg_goes_off_as_the_phase_ends_and_reaches_an_inch_whoever_is_there():
    ships = caravel("b", 15, 24, structure=1, power="keg"), caravel("b2", 17, 24), caravel("g", 15, 19.99)
    state = steps(position(GUNNER, *ships, BLUE_FLAG), SINK)
    assert state.ship("b2").structure == 10
    end = after(state)
    assert [ship.structure for ship in end.ships[:4]] == [20, 0, 5, 10]
    assert "keg" not in end.fleets[1].hand
    assert refused(position(GUNNER, *ships), Play("b")) == ["A8.7"]


def test_a8_7_a8_16_and_a10_4_one_keg_sets_off_another_through_evasion_and_a_pact():
    ships = (
        caravel("b", 15, 24, structure=1, power="keg"),
        caravel("g", 17, 24, structure=5, power="keg"),
        galleon("g2", 19, 24, structure=5, power="evasion"),
    )
    end = after(position(GUNNER, *ships, pacts=((1, 2),)), Play("g2"), SINK)
    assert [ship.status for ship in end.ships] == ["afloat", "sunk", "sunk", "sunk"]
    assert [fleet.trophies for fleet in end.fleets] == [2, 2, 0]


def test_a8_8_the_anchor_swings_before_or_after_on_top_of_the_turn():
    state = position(galleon("r", 24, 24, power="anchor"))
    assert after(state, Move("r", 8, end=30, play=("r",), anchor="before")).ship("r").pose == near(
        24, 16, 210
    )
    end = after(state, Move("r", 8, end=30, play=("r",), anchor="after"))
    assert (end.ship("r").pose, end.ship("r").power) == (near(24, 32, 210), None)
    assert "A8.8" in refused(state.with_ship("r", chained=True), Move("r", 0, play=("r",), anchor="before"))
    assert refused(state.with_ship("r", power=None), Move("r", 8, anchor="before")) == ["A8.1"]


def test_a8_9_a_second_move_has_its_own_minimum_turn_and_ramming_distance():
    state = position(caravel("r", 24, 5, power="full-sail"), caravel("b", 24, 20, 90))
    first = steps(state, Move("r", 10))
    assert refused(first, Move("r", 4, play=("r",))) == ["A4.1"]
    end = after(first, Move("r", 10, play=("r",)))
    assert (end.ship("b").structure, end.ship("r").power) == (9, None)


def test_a8_9_not_after_contact():
    state = position(caravel("r", 24, 5, power="full-sail"), caravel("b", 24, 12, 90))
    assert refused(state, Move("r", 10, play=("r",))) == ["A8.9"]
    assert refused(steps(state, Move("r", 10)), Move("r", 5, start=30, play=("r",))) == ["A8.9"]


@pytest.mark.parametrize(("before", "left"), [(3, 8), (7, 10)])
def test_a8_10_repair_restores_five_up_to_the_maximum_even_when_held(before, left):
    state = position(caravel("r", 24, 5, structure=before, power="repair"))
    assert after(state, Move("r", 5, play=("r",))).ship("r").structure == left
    assert after(state.with_ship("r", chained=True), Move("r", 0, play=("r",))).ship("r").structure == left


def test_a8_11_chain_shot_holds_a_target_at_short_range_that_can_still_be_pushed():
    ships = frigate("r", 10, 24, power="chain-shot"), caravel("b", 15, 24), caravel("r2", 15, 18)
    end = after(position(*ships), (Fire("r", "starboard", "b", ("r",)), 3, 1, 1))
    assert end.ship("b").structure == 9
    assert refused(end, Move("b", 5)) == refused(end, Move("b", 0, end=10)) == ["A8.11"]
    assert after(end, Move("r2", 5)).ship("b").pose == near(15, 25, 0)
    assert refused(position(ships[0], caravel("b", 22, 24)), Play("r", "b")) == ["A8.11"]


def test_a8_12_evasion_cancels_all_the_phases_damage_to_its_own_ship_but_not_chains():
    ships = caravel("b", 15, 24, structure=4, power="evasion"), caravel("b2", 5, 24), galleon("g", 20, 24)
    state = position(frigate("r", 10, 24, power="chain-shot"), *ships)
    fire = Play("r", "b"), SINK, (Fire("r", "port", "b2"), 3, 1, 1), Play("b"), (Fire("g", "port", "b"), 6, 6)
    end = after(state, *fire)
    assert [(ship.structure, ship.chained) for ship in end.ships[1:3]] == [(4, True), (9, False)]
    assert (end.ship("b").status, end.fleets[0].trophies) == ("afloat", 0)
    assert after(state, (Fire("r", "starboard", "b", ("b",)), 6, 6, 6)).ship("b").structure == 4


def test_a8_13_the_salvo_doubles_every_arc_and_comes_before_any_dice():
    state = position(frigate("r", 10, 24, power="salvo"), frigate("b", 15, 24), caravel("b2", 10, 32))
    end = after(state, (Fire("r", "starboard", "b", ("r",)), *[3] * 6), (Fire("r", "bow", "b2"), *[3] * 4))
    assert [ship.structure for ship in end.ships] == [20, 14, 6]
    assert not end.ship("r").salvo
    assert refused(steps(state, (BROADSIDE, 1, 1, 1)), Fire("r", "bow", "b2", ("r",))) == ["A8.13"]


def test_a8_14_a_pact_bars_every_hostile_act_both_ways():
    ships = (
        frigate("r", 10, 24, power="pact"),
        frigate("b", 15, 24, power="chain-shot"),
        caravel("r2", 16.5, 16),
    )
    state = after(position(*ships, frigate("g", 4, 24)), Play("r", fleet=1))
    for order in (BROADSIDE, Fire("b", "port", "r"), Play("b", "r"), Move("r2", 8, board="b")):
        assert refused(state, order) == ["A8.14"]
    assert refused(replace(state, locked=(("r", "b"),)), Fight("r", "b")) == ["A8.14"]
    assert refused(state, Fire("r", "port", "g")) == []
    end = after(state, Move("r2", 8, start=-15))
    assert (end.ship("r2").structure, end.ship("b")) == (9, state.ship("b"))


def test_a8_14_only_a_frigate_carries_the_pact_and_names_a_frigate_afloat():
    state = position(frigate("r", 10, 24), caravel("r2", 5, 5), caravel("b", 15, 24), frigate("g", 30, 30))
    assert refused(state, Give("r2", "pact")) == ["A8.14"]
    state = after(state, Give("r", "pact"))
    assert refused(state, Play("r", fleet=1)) == refused(state, Play("r", fleet=0)) == ["A8.14"]
    assert after(state, Move("r", 4, play=("r",))).pacts == ((0, 2),)


def test_a_card_at_the_wrong_moment_cites_its_own_clause():
    state = position(caravel("r", 24, 5, power="salvo"))
    assert refused(state, Move("r", 5, play=("r",))) == ["A8.13"]
