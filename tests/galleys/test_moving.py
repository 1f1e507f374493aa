from math import acos, asin, atan2, degrees, sqrt

import pytest

from searoom.core.table import Land
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import EndTurn, Evade, Fight, Hold, Move, Wheel
from searoom.games.galleys.state import Boarding
from tests.galleys.tables import at, island, misses, play, refused, ship, step, table

R, FAR = ship("r", 40, 20), ship("b9", 70, 70)
LOCKED = {"locks": (("r", "b"),)}


def test_g1_1_another_base_serves():
    state = table(R, ship("b", 40, 30), rules={"base_width": 2, "base_depth": 6})
    assert plan(state, Move("r", 8)).distance == pytest.approx(4)
    assert plan(state, Wheel("r", 90)).end == at(38, 24, 90)


def test_g1_5_and_g1_6_a_damaged_ship_has_half_her_rate_unrounded():
    state = table(ship("r", 40, 20, type="hexeris", damage=1))
    assert (refused(state, Move("r", 2.5)), refused(state, Move("r", 2.6))) == ([], ["G1.5"])


@pytest.mark.parametrize(
    ("type", "rate", "wheel"), [("moneris", 10, 90), ("quinqueremis", 8, 90), ("deceris", 5, 45)]
)
def test_g4_1_rate_and_widest_wheel(type, rate, wheel):
    state = table(ship("r", 40, 20, type=type))
    assert refused(state, Move("r", rate + 0.0009)) == refused(state, Wheel("r", -wheel)) == []
    assert refused(state, Move("r", rate + 0.002)) == refused(state, Wheel("r", -wheel - 1)) == ["G4.1"]


def test_g4_2_a_wheel_is_the_whole_move_unless_the_house_says_otherwise():
    assert refused(table(R), Wheel("r", 90, 1)) == ["G4.2"]
    state = table(R, rules={"wheel_and_advance": True})
    assert step(state, Wheel("r", 90, 1.7)).ship("r").pose == at(39.7, 26, 90)
    assert refused(state, Wheel("r", 90, 1.8)) == ["G4.1"]


def test_g4_2_and_g4_3_a_free_ship_must_move_1u():
    state = table(R, FAR)
    assert refused(state, Hold("r")) == refused(state, EndTurn()) == ["G4.2"]
    assert refused(state, Move("r", 0.9)) == refused(state, Wheel("r", 14)) == ["G4.3"]
    assert refused(state, Move("r", 1)) == refused(state, Wheel("r", 14.33)) == []
    idle = table(R, FAR, rules={"must_move": False})
    assert refused(idle, Hold("r")) == refused(idle, Move("r", 0.5)) == []
    assert refused(idle, Move("r", -2)) == ["G4.7"]


@pytest.mark.parametrize(
    ("state", "excused"),
    [
        (table(R, terrain=(island(30, 24.5, 50, 30),)), True),
        (table(R, terrain=(island(30, 25.1, 50, 30),)), False),
        (table(ship("r", 40, 75.5)), True),
        (table(R, ship("r2", 40, 28.5)), True),
        (table(R, ship("r2", 43.5, 28.5)), False),
        (table(R, ship("b", 40, 28.5)), False),
    ],
)
def test_g4_3_and_g4_6_a_boxed_in_ship_is_excused_and_may_back(state, excused):
    assert (refused(state, Hold("r")) == []) == (refused(state, Move("r", -2)) == []) == excused


def test_g4_3_a_wheel_pivots_on_the_inner_corner_and_costs_the_outer_ones_arc():
    assert step(table(R), Wheel("r", -90)).ship("r").pose == at(42, 26, 270)
    damaged = table(ship("r", 40, 20, damage=1))
    assert (refused(damaged, Wheel("r", 57.29)), refused(damaged, Wheel("r", 57.4))) == ([], ["G1.5"])


def test_g4_3_the_stern_swings_out_and_stops_at_a_ship_without_ramming():
    state = step(table(R, ship("b", 35, 20, 0)), Wheel("r", 90))
    # The outer stern corner, the diagonal's length from the pivot, reaches a side that is 5 from the pivot.
    assert state.ship("r").pose.heading == pytest.approx(degrees(asin(5 / sqrt(80)) - atan2(4, 8)))
    assert state.locks == ()


def test_g4_3_she_may_wheel_towards_a_ship_alongside_but_not_away():
    state = table(R, ship("r2", 44, 20))
    assert (plan(state, Wheel("r", 90)).angle, plan(state, Wheel("r", -90)).angle) == (90, 0)


@pytest.mark.parametrize(
    ("enemy", "keys", "rules"),
    [
        (ship("b", 40, 32.9), {}, ["G4.4"]),
        (ship("b", 43.9, 32), {}, ["G4.4"]),
        (ship("b", 40, 33), {}, []),
        (ship("b", 44, 32), {}, []),
        (ship("b", 40, 32, disordered=True), {}, []),
        (ship("b", 40, 32), {"locks": (("b", "b9"),)}, []),
        (ship("friend", 40, 32, 180), {}, []),
    ],
)
def test_g4_4_and_g4_11_no_wheel_in_an_enemys_zone(enemy, keys, rules):
    assert refused(table(R, enemy, FAR, **keys), Wheel("r", 20)) == rules


def test_g4_11_sailing_through_a_zone_causes_no_disorder():
    assert not step(table(R, ship("b", 47, 26, 270)), Move("r", 8)).ship("r").disordered


@pytest.mark.parametrize(
    ("land", "status"),
    [
        (island(30, 32, 50, 40), "sunk"),
        (island(30, 32.01, 50, 40), "afloat"),
        (island(42, 26, 50, 27), "sunk"),
        (island(42.01, 10, 50, 40), "afloat"),
        (island(39.9, 25, 40.1, 25.1), "sunk"),
        (
            Land("island", ((30, 10), (37, 10), (37, 33), (43, 33), (43, 10), (50, 10), (50, 40), (30, 40))),
            "afloat",
        ),
    ],
)
def test_g4_5_to_touch_land_anywhere_along_the_path_sinks_her(land, status):
    assert step(table(R, terrain=(land,)), Move("r", 8)).ship("r").status == status


def test_g4_6_a_rock_that_only_the_swinging_stern_passes_sinks_her():
    state = table(R, terrain=(island(34.4, 19.5, 34.5, 19.6),))
    assert step(state, Wheel("r", 90)).ship("r").status == "sunk"
    assert step(state, Wheel("r", -90)).ship("r").status == "afloat"


def test_g4_6_the_edge_stops_her_unharmed():
    assert step(table(ship("r", 40, 73)), Move("r", 8)).ship("r") == ship("r", 40, 76)
    wheeled = step(table(ship("r", 40, 74)), Wheel("r", 90)).ship("r")
    assert (wheeled.pose.heading, wheeled.status) == (pytest.approx(90 - degrees(acos(2 / 4))), "afloat")


def test_g4_7_and_g4_8_a_stationary_ship_only_backs_off_or_stays():
    state = table(R, ship("b", 40, 28), **LOCKED)
    assert refused(state, Move("r", 3)) == refused(state, Wheel("r", 30)) == ["G4.7"]
    assert refused(state, Move("r", -0.9)) == refused(state, Move("r", -4.1)) == ["G4.8"]
    assert refused(state, Hold("r")) == []
    state = play(state, Move("r", -4))
    assert (state.ship("r").pose, state.ship("r").disordered) == (at(40, 16, 0), True)
    assert (state.locks, state.side) == ((), 1)


def test_g4_8_backing_stops_at_a_ship_and_frees_only_whom_she_alone_held():
    ships = R, ship("b", 40, 28), ship("r2", 46, 28, 270), ship("r3", 40, 10)
    state = table(*ships, locks=(("r", "b"), ("r2", "b")), boardings=(Boarding("r", "b"),))
    state = step(state, Move("r", -4))
    assert (state.ship("r").pose, state.locks, state.boardings) == (at(40, 18, 0), (("r2", "b"),), ())


def test_g5_4_backing_off_in_disorder_costs_no_vbu():
    state = table(ship("r", 40, 20, disordered=True), ship("b", 40, 28), **LOCKED)
    assert step(state, Move("r", -2)).ship("r").vbu == 3


def test_g4_8_friends_come_free_as_the_turn_ends_and_enemies_do_not():
    ships = R, ship("b", 40, 28), ship("r2", 10, 20), ship("r3", 10, 28)
    state = play(table(*ships, locks=(("r", "b"), ("r2", "r3"))), EndTurn())
    assert len(state.locks) == 2
    assert play(state, EndTurn()).locks == (("r", "b"),)


@pytest.mark.parametrize(
    ("attacker", "target", "keys", "rules"),
    [
        ("triremis", ship("b", 40, 30, 90, "biremis"), {}, []),
        ("biremis", ship("b", 40, 30, 90, "moneris"), {}, []),
        ("biremis", ship("b", 40, 30, 90, "biremis"), {}, ["G4.9"]),
        ("quinqueremis", ship("b", 40, 30, 90), {}, ["G4.9"]),
        ("triremis", ship("b", 40, 30, 90, "biremis", disordered=True), {}, ["G4.9"]),
        ("triremis", ship("friend", 40, 30, 90, "biremis"), {}, ["G4.9"]),
        ("triremis", ship("b", 40, 30, 90, "biremis"), {"locks": (("b", "b9"),)}, ["G4.10"]),
        ("triremis", ship("b", 40, 60, 90, "biremis"), {}, ["G4.10"]),
    ],
)
def test_g4_9_who_may_evade(attacker, target, keys, rules):
    state = table(ship("r", 40, 20, type=attacker), target, FAR, **keys)
    assert refused(state, Move("r", 8, evade="ahead"), free=True) == rules


def test_g1_6_size_is_the_starting_vbu():
    state = table(ship("r", 40, 20, damage=2), ship("b", 40, 29, 90, "biremis"))
    assert step(state, Move("r", 4, evade="astern")).ship("b").pose == at(32, 29, 90)


def test_g4_10_the_target_chooses_and_then_the_attacker_sails_as_ordered():
    asked = play(table(R, ship("b", 40, 30, 90, "biremis"), ship("b2", 54, 30, 90)), Move("r", 8))
    assert (GAME.to_act(asked), asked.ship("r"), refused(asked, Fight("r", "b"))) == (1, R, ["G4.10"])
    state = play(asked, Evade("ahead"))
    assert (state.ship("b").pose, state.ship("b").disordered, state.locks) == (at(46, 30, 90), False, ())
    assert (state.ship("r").pose, GAME.to_act(state)) == (at(40, 28, 0), 0)
    assert play(asked, Evade(None), *misses(7)).locks == (("r", "b"),)


def test_g4_10_she_evades_once_in_an_activation():
    state = play(play(table(R, ship("b", 40, 30, type="biremis")), Move("r", 8)), Evade("astern"))
    assert play(state, Move("r", 8), 6, *misses(5)).locks == (("r", "b"),)


def test_g4_6_an_evading_ship_can_run_aground():
    state = table(R, ship("b", 40, 30, 90, "biremis"), terrain=(island(50, 25, 55, 35),))
    assert step(state, Move("r", 8, evade="ahead")).ship("b").status == "sunk"
