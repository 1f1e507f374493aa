"""The rulings that the rulebook supplies in its fine points, each as it is worded there."""

import re
from dataclasses import replace
from math import radians, sin
from pathlib import Path

import pytest

from searoom.book.notebooks import RULEBOOK
from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.deployment import undeployed
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.fleets import fleet_faults
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import DeployRest, Evade, Fight, Hold, Move, Rally, RollOff, Wheel
from searoom.games.galleys.ramming import ram_of
from searoom.games.galleys.state import Boarding
from searoom.games.galleys.victory import standing
from tests.galleys.tables import at, cited, island, misses, play, refused, ship, step, table

R, FAR = ship("r", 40, 20), ship("b9", 70, 70)
ASTERN = ship("r2", 40, 10)
# These only explain a ship's numbers and suggest a table.
DECIDE_NOTHING = {"G1.2", "G1.3", "G1.4"}


def test_every_clause_of_the_book_is_named_by_a_test():
    book = (RULEBOOK / "galleys.ipynb").read_text(encoding="utf-8")
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    names = " ".join(re.findall(r"^def (test_\w+)", tests, flags=re.MULTILINE))
    named = {f"G{chapter}.{clause}" for chapter, clause in re.findall(r"_g(\d)_(\d+)", names)}
    assert set(re.findall(r"\*\*(G\d\.\d+)\*\*", book)) - named == DECIDE_NOTHING


def test_g2_9_the_defender_may_hold_back_fewer_and_none_from_an_enemy_in_place():
    def defending(enemy):
        state = table(ship("r1"), ship("r2"), enemy, red={"leader": 2}, turn=0, phase="opening")
        return play(state, RollOff(), 6, 6, 1, 1)

    assert undeployed(play(defending(ship("b")), DeployRest(("r2",))), 0) == ["r2"]
    assert refused(defending(FAR), DeployRest(("r2",))) == ["G2.7"]


def test_g2_9_a_ship_with_no_room_counts_in_the_total_and_is_not_lost():
    assert standing(table(R, ship("r2"), FAR), 0)[:2] == (4, 0)


def test_g3_6_a_column_is_in_command_if_one_ship_is_and_so_is_a_fleet_with_no_flagship():
    poor = {"command": "poor"}
    state = table(R, ASTERN, ship("r3", 40, 37, flagship=True), red=poor)
    assert [discipline(state, ships).needs for ships in (["r2"], ["r", "r2"])] == [5, 4]
    assert discipline(table(R, ship("r2", 5, 70), red=poor), ["r2"]).needs == 4


def test_g3_6_a_ship_that_rallies_may_lead_a_column_but_not_follow_in_one():
    column = Move("r", 4, ("r2",))
    leading = play(table(ship("r", 40, 20, disordered=True), ASTERN, FAR), Rally("r"), 6)
    following = play(table(R, ship("r2", 40, 10, disordered=True), FAR), Rally("r2"), 6)
    assert (refused(leading, column), set(refused(following, column))) == ([], {"G3.1"})


def test_g4_12_the_least_move_is_judged_on_the_order_and_binds_only_the_first():
    assert play(table(ship("r", 40, 75.5), FAR), Move("r", 1)).ship("r").pose == at(40, 76, 0)
    assert refused(table(R, FAR), Move("r", 0.5)) == ["G4.3"]
    assert refused(table(R, ship("b", 40, 28.3)), Move("r", 0.5)) == []
    assert refused(play(table(R, FAR), Move("r", 1)), Move("r", 0.5)) == []


def test_g4_13_to_graze_the_shore_is_to_touch_it():
    assert step(table(R, terrain=(island(42, 26, 50, 30),)), Move("r", 8)).ship("r").status == "sunk"


def test_g4_13_backing_out_of_a_corner_disorders_her_and_is_her_only_move():
    state = table(ship("r", 40, 76), ship("r2", 5, 5), FAR)
    backed = play(state, Move("r", -3))
    assert (backed.ship("r").disordered, refused(backed, Move("r", 1))) == (True, ["G3.1"])
    arrived = play(table(ship("r", 40, 72), FAR), Move("r", 8))
    assert refused(arrived, Move("r", -3)) == ["G4.7"]


def test_g4_13_a_ship_that_backs_off_is_free_even_if_stopped_at_once():
    state = step(table(R, ship("b", 40, 12, 0), locks=(("b", "r"),)), Move("r", -2))
    assert (state.ship("r").pose, state.ship("r").disordered, state.locks) == (at(40, 20, 0), True, ())


def test_g4_14_only_an_enemy_is_evaded():
    assert refused(table(R, ship("r2", 40, 29, 90, "biremis")), Move("r", 8, evade="ahead"), True) == ["G4.9"]


def test_g4_14_a_second_ship_evades_too_at_her_own_rate_and_both_still_act():
    state = table(R, ship("b", 40, 27, 90, "biremis"), ship("b2", 37, 32, 90, "biremis", damage=1))
    state = play(play(play(state, Move("r", 8)), Evade("ahead")), Evade("astern"))
    assert [galley.pose for galley in state.ships] == [at(40, 28, 0), at(48, 27, 90), at(33, 32, 90)]
    state = play(state, Hold("r"))
    assert refused(state, Move("b", 2)) == refused(state, Move("b2", 2)) == []


def test_g6_12_a_dead_heat_goes_to_an_enemy_and_then_by_the_roster():
    def rammed(*ids):
        return plan(table(R, ship(ids[0], 38, 30), ship(ids[1], 42, 30)), Move("r", 8)).met

    assert [rammed("r2", "b"), rammed("b2", "b1")] == ["b", "b2"]


def test_g6_12_a_wheel_is_no_part_of_the_run():
    # After a right angle her bow is at x = 42, half a centimetre from the enemy's.
    state = table(R, ship("b", 46.5, 26, 270, disordered=True), rules={"wheel_and_advance": True})
    assert ram_of(state, plan(state, Wheel("r", 90, 1))).pool.total == 3


def test_g6_12_a_wheel_through_the_zone_spoils_a_periplous():
    def kind(rammer, order):
        state = table(rammer, ship("b", 45, 26.6, 190, disordered=True), rules={"wheel_and_advance": True})
        return ram_of(state, plan(state, order)).kind

    # The zone covers her starboard side as she begins, and lies wholly south of her run.
    assert kind(R, Wheel("r", 90, 1)) == "through_zone"
    assert kind(ship("r", 38, 26, 90), Move("r", 1)) == "periplous"


def test_g6_13_each_ship_of_a_column_rows_her_own_heading_until_it_comes_apart():
    state = play(table(R, ship("r2", 40, 9.5, 15), ship("r3", 5, 5), FAR), Move("r", 8, ("r2",)))
    assert state.ship("r2").pose.x == pytest.approx(40 + 8 * sin(radians(15)))
    assert refused(state, Move("r", 8)) == ["G3.1"]


def test_g6_13_a_follower_aground_stops_the_column():
    state = step(table(R, ship("r2", 41, 10), terrain=(island(42.5, 17, 50, 19),)), Move("r", 8, ("r2",)))
    assert (state.ship("r").pose, state.ship("r2").status) == (at(40, 23, 0), "sunk")


def test_g6_13_a_failed_test_disorders_the_whole_column_which_never_backs():
    state = table(R, ASTERN, FAR)
    assert refused(state, Move("r", -2, ("r2",))) == ["G6.11"]
    state = play(play(state, Move("r", 2, ("r2",))), Move("r", 2), 1)
    assert [galley.disordered for galley in state.ships] == [True, True, False]


def melee(**keys):
    ships = ship("r", 40, 20, marines=2), ship("r2", 46, 28, 270, marines=2), ship("b", 40, 28)
    pairs = ("r", "b"), ("r2", "b")
    return table(*ships, locks=pairs, boardings=tuple(Boarding(*pair) for pair in pairs), **keys)


def test_g7_12_a_ship_in_a_boarding_may_not_sit_it_out():
    assert refused(melee(), Hold("r2")) == ["G7.2"]


def test_g7_13_each_ship_pairs_her_own_fives_and_the_round_is_the_activation_of_all():
    state = play(melee(), Fight("r", "b"), 5, *misses(4), 5, *misses(4), *misses(3))
    assert (state.ship("b").disordered, state.side) == (False, 1)


def test_g7_13_the_next_ship_takes_the_main_ships_place():
    state = play(melee(), Fight("r", "b"), *misses(10), 6, 1, 1, 6)
    assert state.ship("r").status == "captured"
    assert [side.main.id for side in next_round(state, "b", "r2")] == ["r2", "b"]


def test_g7_13_where_hits_cost_vbu_the_winner_of_a_double_fall_keeps_her_good_order():
    state = play(melee(rules={"boarding_losses": "hits"}), Fight("r", "b"), 6, 6, 6, *misses(7), 6, 6, 6)
    assert (state.ship("r").vbu, state.ship("r").disordered, state.ship("b").status) == (3, False, "captured")


def test_g8_6_a_transport_stops_touching_the_ship_in_her_way():
    state = step(table(ship("r", 40, 20, type="transport"), ship("b", 40, 31)), Move("r", 8))
    assert (state.ship("r").pose, state.locks) == (at(40, 23, 0), ())


def test_g8_6_a_fleet_with_no_enemy_yet_may_have_a_mission():
    ships = [ship(f"r{i}", flagship=not i) for i in range(4)]
    both = table(*ships, red={"list": "athens", "mission": "repression"})
    alone = replace(both, fleets=both.fleets[:1])
    assert (cited(both, fleet_faults(both, 0)), fleet_faults(alone, 0)) == (["G8.4"], [])
