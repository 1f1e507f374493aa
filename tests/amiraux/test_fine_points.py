"""Odd timings, and how the powers meet each other: the rulings that the rulebook supplies."""

import pytest

from searoom.games.amiraux import turn
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.layouts import layout
from searoom.games.amiraux.orders import Draw, Fight, Fire, Move, Pass, Play
from searoom.games.amiraux.victory import verdict
from tests.amiraux.positions import (
    after,
    at,
    caravel,
    frigate,
    galleon,
    near,
    played,
    position,
    refused,
    rock,
    steps,
)

BROADSIDE = Fire("r", "starboard", "b")
LOCKED = (("r", "b"),)
WALL = (rock(10, 12, 40, 20),)
"""A caravel at (24, 10) heading north has half an inch of sea before it."""


def structures(state):
    return [ship.structure for ship in state.ships]


def trophies(state):
    return [fleet.trophies for fleet in state.fleets]


@pytest.mark.parametrize(
    ("turned", "ahead", "fits"), [(45, 0, True), (46, 0, False), (0, 3.9, True), (0, 4.1, False)]
)
def test_a2_6_a_fleet_placed_by_eye(turned, ahead, fits):
    state = layout(4)
    state = state.with_ship("rc", pose=state.ship("rc").pose.ahead(ahead).turned(turned))
    assert [fault.rule for fault in GAME.check(state, setup=True)] == ([] if fits else ["A2.3"])


def test_a3_6_a_chained_ship_is_in_the_lot_and_a_sunk_one_is_not():
    ships = caravel("r", 5, 5, chained=True), caravel("b", 15, 5, structure=0, status="sunk")
    state = at("movement", *ships, caravel("g", 25, 5))
    assert played(state, (Draw(), 1)).events[0].fleets == (0, 2)


def test_a3_6_and_a7_10_a_boarder_that_sinks_on_contact_is_plundered_and_frees_her_target():
    ships = caravel("r", 25.5, 16, structure=1, treasure=2), frigate("b", 24, 24), frigate("r2", 5, 5)
    state = played(at("movement", *ships), Move("r", 8, board="b"), (Draw(), 2)).state
    assert (state.ship("b").treasure, trophies(state)) == (2, [0, 2])
    assert refused(state, Move("b", 3), free=False) == []


def test_a6_8_each_target_is_named_after_the_last_dice_and_overkill_is_wasted():
    ships = frigate("r", 10, 24), caravel("b", 15, 24, structure=1), caravel("b2", 5, 24)
    state = played(at("shooting", *ships), (BROADSIDE, 6, 6, 6)).state
    assert structures(state) == [20, 0, 10]
    assert GAME.options(state) == [Fire("r", "port", "b2"), Pass()]


def test_a7_10_a_winner_sunk_by_her_own_losses_is_the_losers_prize():
    ships = caravel("r", 9, 9, structure=1, treasure=1), caravel("b", 10, 9, structure=6)
    # 13 against 8: the loser takes 5, and the winner 2.
    end = after(position(*ships, locked=LOCKED), (Fight("r", "b"), 6, 6, 1, 1))
    assert (structures(end), trophies(end), end.ship("b").treasure) == ([0, 1], [0, 2], 1)


def test_a7_5_and_a7_6_each_ships_damage_cites_the_clause_that_sets_it():
    state = at("boarding", caravel("r", 9, 9), caravel("b", 10, 9), locked=LOCKED)
    events = played(state, (Fight("r", "b"), 1, 1, 3, 3)).events
    assert {e.ship: e.rule for e in events if e.kind == "damage"} == {"r": "A7.5", "b": "A7.6"}


def test_a8_15_pacts_are_declared_clockwise():
    ships = (frigate(name, 10 * i + 5, 5, power="pact") for i, name in enumerate("rbg"))
    assert at("pacts", *ships, seats=(0, 2, 1)).ships_due == ("r", "g", "b")


def test_a8_15_a_card_comes_back_unseen_and_one_played_to_no_purpose_is_spent():
    def watched(power):
        ships = caravel("r", 24, 10), caravel("b", 24, 18, 90, structure=1, power=power), frigate("b2", 5, 5)
        state, events = played(at("movement", *ships), (Draw(), 1), Move("r", 10))
        assert state.fleets[1].hand == (power,)
        return GAME.view(state, 0), [event.seen_by(0) for event in events]

    assert watched("potion") == watched("repair")
    whole = after(position(caravel("r", 9, 9, power="repair")), Play("r")).ship("r")
    assert (whole.structure, whole.power) == (10, None)


@pytest.mark.parametrize("fight", [(Fight("r", "b"), 6, 6, 1, 1), (Fight("b", "r"), 1, 1, 6, 6)])
def test_a8_16_when_a_boarding_sinks_two_kegs_the_boarders_goes_off_first(fight):
    ships = (caravel(name, x, 9, structure=1, power="keg") for name, x in (("r", 9), ("b", 10)))
    end = after(position(*ships, galleon("g", 9.5, 6.5, 90, structure=5), locked=LOCKED), fight)
    assert trophies(end) == [2 + 4, 2, 0]


def test_a8_16_plunder_goes_down_with_a_boarder_that_the_keg_sinks():
    ships = caravel("r", 9, 9, structure=5), caravel("b", 10, 9, structure=1, treasure=2, power="keg")
    end = after(position(*ships, locked=LOCKED), (Fight("r", "b"), 3, 3, 3, 3))
    assert ([ship.treasure for ship in end.ships], trophies(end)) == ([0, 0], [2, 2])


def test_a8_16_a_keg_returns_under_the_house_rule():
    ships = caravel("r", 24, 10, structure=1, power="keg"), frigate("r2", 5, 5)
    end = after(position(*ships, terrain=WALL, rules={"powers_return": True}), Move("r", 5))
    assert "keg" in end.fleets[0].hand


@pytest.mark.parametrize("structure", [10, 2])
def test_a8_17_a_swing_after_a_ram_need_not_clear_where_the_target_was(structure):
    state = position(galleon("r", 24, 14, power="anchor"), caravel("b", 24, 22, 45, structure=structure))
    x, y, _ = after(state, Move("r", 8)).ship("r").pose
    assert after(state, Move("r", 8, anchor="after")).ship("r").pose == near(x, y, 180)


def test_a8_17_the_anchor_goes_before_a_boarding_run_and_never_after_it():
    def boarder(heading):
        return position(caravel("r", 25.5, 16, heading, power="anchor"), frigate("b", 24, 24))

    assert after(boarder(180), Move("r", 8, board="b", anchor="before")).locked == LOCKED
    assert refused(boarder(0), Move("r", 8, board="b", anchor="after")) == ["A8.8"]


def test_a8_17_a_trap_is_judged_after_the_swing_and_a_wreck_has_not_used_her_anchor():
    state = position(caravel("r", 24, 10, structure=1, power="anchor"), frigate("r2", 5, 5), terrain=WALL)
    assert refused(state, Move("r", -2)) == []
    assert refused(state, Move("r", -2, anchor="before")) == ["A4.6"]
    assert "anchor" in after(state, Move("r", 5, anchor="after")).fleets[0].hand


def test_a8_18_full_sail_must_be_sailed_and_gathers_treasure_on_the_way():
    ships = caravel("r", 25.5, 6, power="full-sail"), frigate("b", 24, 24)
    state = played(at("movement", *ships, treasure=((25.5, 16),)), Move("r", 10, play=("r",))).state
    assert (state.ship("r").treasure, refused(state, Pass(), free=False)) == (1, ["A3.5"])
    assert played(state, Move("r", 8, board="b")).state.locked == LOCKED


def test_a8_18_a_repair_comes_before_the_move_and_leaves_her_the_move():
    state = at("movement", caravel("r", 5, 5, structure=2, power="repair"), galleon("b", 40, 5))
    assert turn.asked(played(state, Play("r")).state).id == "r"
    assert refused(played(state, Move("r", 5)).state, Play("r"), free=False) == ["A3.5"]


def test_a8_19_a_sinking_ship_plays_chain_shot_from_an_arc_that_has_fired():
    state = at("shooting", frigate("r", 10, 24), caravel("b", 15, 24, structure=1, power="chain-shot"))
    state = played(state, (BROADSIDE, 6, 6, 6), (Fire("b", "port", "r"), 1, 1), Play("b", "r")).state
    assert (state.ship("r").chained, state.ship("b").status) == (True, "sunk")


def test_a8_19_a_chained_ship_fires_and_can_be_boarded():
    state = position(caravel("r", 25.5, 16), frigate("b", 24, 24, chained=True))
    assert refused(steps(state, Move("r", 8, board="b")), Fire("b", "starboard", "r")) == []


def test_a8_20_a_fleet_is_in_several_pacts_but_in_one_with_each_partner():
    ships = (frigate(name, 10 * i + 5, 5, power="pact") for i, name in enumerate("rbg"))
    state = played(at("pacts", *ships), Play("r", fleet=1)).state
    assert GAME.options(state) == [Play("b", fleet=2), Pass()]


def test_a8_20_a_pact_outlasts_its_frigate_and_leaves_chains_on():
    ships = (
        frigate("r", 24, 9, structure=1, power="pact"),
        caravel("r2", 5, 30),
        frigate("b", 10, 30, chained=True),
    )
    end = after(position(*ships, terrain=WALL), Play("r", fleet=1), Move("r", 3))
    assert refused(end, Fire("r2", "starboard", "b")) == ["A8.14"]
    assert (end.ship("r").status, refused(end, Move("b", 3))) == ("sunk", ["A8.11"])


def test_a8_20_a_partner_can_trap_but_a_push_against_her_is_harmless():
    ships = caravel("r", 24, 10), frigate("b", 24, 12.5, 90)
    assert refused(position(*ships), Move("r", -2)) == ["A4.6"]
    assert refused(position(*ships, pacts=((0, 1),)), Move("r", -2)) == []
    ships = caravel("r", 24, 10), caravel("b", 24, 18, 90), caravel("g", 24, 19.5, 90)
    assert structures(after(position(*ships, pacts=((1, 2),)), Move("r", 10))) == [10, 8, 10]


def test_a9_3_any_move_of_her_own_takes_treasure_even_one_of_no_length():
    state = position(caravel("r", 24, 10), terrain=WALL, treasure=((25, 10),))
    assert after(state, Move("r", 0)).ship("r").treasure == 1
    assert after(state.with_ship("r", chained=True), Move("r", 0)).ship("r").treasure == 0
    state = position(caravel("r", 24, 10), caravel("b", 24, 18, 90), treasure=((24, 20),))
    assert after(state, Move("r", 10)).treasure == ((24, 20),)


def test_a10_3_a_card_on_a_ship_is_not_in_hand():
    state = position(frigate("r", 5, 5, power="keg"), frigate("b", 40, 40))
    assert verdict(state).outcome.winners == (1,)
