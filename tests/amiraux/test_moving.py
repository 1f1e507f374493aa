from math import cos, radians, sin

import pytest

from searoom.core.geometry import encloses
from searoom.core.table import Land
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fire, Move
from searoom.games.amiraux.reach import order_towards, reach
from tests.amiraux.positions import (
    after,
    caravel,
    frigate,
    galleon,
    near,
    position,
    refused,
    rock,
    steps,
    story,
)

OPEN = position(galleon("r", 24, 10), frigate("b", 40, 40))
COS, SIN = cos(radians(30)), sin(radians(30))


@pytest.mark.parametrize(
    ("distance", "rules"),
    [(0, ["A4.1"]), (3.99, ["A4.1"]), (3.9995, []), (4, []), (8, []), (8.0005, []), (8.01, ["A4.1"])],
)
def test_a4_1_between_half_speed_and_full(distance, rules):
    assert refused(OPEN, Move("r", distance)) == rules


def test_a4_1_follows_the_house_speed():
    assert refused(position(galleon("r", 24, 10), rules={"speed_galleon": 12}), Move("r", 5)) == ["A4.1"]


@pytest.mark.parametrize(
    ("when", "end"),
    [("start", (24 + 8 * SIN, 10 + 8 * COS)), ("middle", (24 + 4 * SIN, 14 + 4 * COS)), ("end", (24, 18))],
)
def test_a4_2_the_turn_comes_at_the_start_the_middle_or_the_end(when, end):
    assert after(OPEN, Move("r", 8, **{when: 30})).ship("r").pose == near(*end, 30)
    assert refused(OPEN, Move("r", 8, **{when: -30.1})) == ["A4.2"]


def test_a4_3_one_turn_a_move_unless_the_house_allows_three():
    assert refused(OPEN, Move("r", 8, start=10, end=10)) == ["A4.3"]
    state = position(galleon("r", 24, 10), rules={"turns_per_move": 3})
    assert after(state, Move("r", 8, 30, 30, 30)).ship("r").pose == near(26 + 4 * COS, 12 + 4 * COS, 90)


def test_a4_4_a_stern_that_would_swing_into_something_is_eased_the_shortest_way():
    state = position(caravel("r", 0.5, 10))
    plan = plan_move(state, Move("r", 5, start=30))
    eased = 1.5 * SIN + 0.5 * COS - 0.5
    assert plan.turns[0].end == near(0.5 + eased, 10, 30)
    assert plan.sailed == 5
    assert after(state, Move("r", 5, start=30)).ship("r").structure == 10


def test_a4_4_easing_clears_two_things_at_once():
    turned = plan_move(position(caravel("r", 0.5, 1.5)), Move("r", 5, start=30)).turns[0].end
    assert turned.at == near(1.5 * SIN + 0.5 * COS, 1.5 * COS + 0.5 * SIN)


def test_a4_4_a_turn_with_no_room_is_not_allowed():
    channel = position(caravel("r", 10, 10), terrain=(rock(5, 1, 9.4, 30), rock(10.6, 1, 15, 30)))
    assert refused(channel, Move("r", 5, start=30)) == ["A4.4"]
    assert refused(channel, Move("r", 5, end=-30)) == ["A4.4"]
    assert refused(channel, Move("r", 5)) == []


def test_a4_5_the_first_contact_ends_the_move_and_its_turn_even_short_of_the_minimum():
    state = position(caravel("r", 24, 10), terrain=(rock(23.9, 13, 24.1, 13.1),))
    assert after(state, Move("r", 10, middle=30)).ship("r").pose == near(24, 11.5, 0)


def test_a4_5_to_slide_past_or_to_leave_is_no_contact():
    state = position(caravel("r", 10, 10), caravel("b", 11, 14), caravel("b2", 10, 7))
    end = after(state, Move("r", 10))
    assert end.ship("r").pose == near(10, 20, 0)
    assert {ship.structure for ship in end.ships} == {10}


def test_a4_5_a_ship_may_sail_into_a_bay():
    bay = Land("island", ((5, 12), (9, 12), (9, 22), (11, 22), (11, 12), (15, 12), (15, 25), (5, 25)))
    assert after(position(caravel("r", 10, 8), terrain=(bay,)), Move("r", 10)).ship("r").structure == 10


def test_a4_5_of_things_met_at_once_an_enemy_counts_first_then_the_nearest_to_the_bow():
    # The galleon's bow meets what is dead ahead just as her shoulder meets the corner of a stern.
    ahead, beside = (24, 19.5), (25, 18.7)
    state = position(galleon("r", 24, 10), caravel("r2", *ahead), caravel("b", *beside))
    assert plan_move(state, Move("r", 8)).contact.thing.ship == "b"
    state = position(galleon("r", 24, 10), caravel("b", *beside), caravel("b2", *ahead))
    assert plan_move(state, Move("r", 8)).contact.thing.ship == "b2"


def test_a4_6_only_a_trapped_ship_backs_off():
    assert refused(OPEN, Move("r", -2)) == ["A4.6"]
    state = position(galleon("r", 24, 45))
    assert after(state, Move("r", -4, end=30)).ship("r").pose == near(24, 41, 30)
    assert refused(state, Move("r", -4.1)) == ["A4.6"]
    assert refused(state, Move("r", -4, start=10)) == ["A4.6"]


def test_a4_6_a_full_turn_that_clears_or_an_enemy_ahead_is_no_trap():
    assert refused(position(galleon("r", 24, 42.3)), Move("r", -1)) == ["A4.6"]
    assert refused(position(galleon("r", 24, 44), frigate("b", 24, 47, 90)), Move("r", -1)) == ["A4.6"]


def test_a4_6_backing_stops_unharmed_at_anything():
    end = after(position(galleon("r", 24, 45), caravel("b", 24, 41.5, 90)), Move("r", -4))
    assert end.ship("r").pose == near(24, 44, 0)
    assert [ship.structure for ship in end.ships] == [15, 10]


@pytest.mark.parametrize(
    ("run", "at_half", "damage"), [(4.9, 2, 1), (5, 1, 1), (5, 2, 2), (5.0005, 1, 1), (5.01, 1, 2), (0, 1, 1)]
)
def test_a5_1_and_a5_2_a_ram_is_judged_by_the_distance_sailed_against_full_speed(run, at_half, damage):
    state = position(caravel("r", 24, 10), caravel("b", 24, 12 + run, 90), rules={"ram_at_half": at_half})
    for ordered in (6, 10):
        assert [ship.structure for ship in after(state, Move("r", ordered)).ships] == [10, 10 - damage]


def test_a5_2_head_on_only_the_target_is_damaged():
    end = after(position(caravel("r", 24, 10), caravel("b", 24, 20, 180)), Move("r", 10))
    assert [ship.structure for ship in end.ships] == [10, 8]


def test_a5_3_and_a5_4_the_target_is_pushed_an_inch_along_the_rammers_heading():
    state = position(caravel("r", 20, 10), galleon("b", 24, 17, 100))
    assert after(state, Move("r", 10, start=30)).ship("b").pose == near(24 + SIN, 17 + COS, 100)


@pytest.mark.parametrize(
    ("behind", "terrain", "left"),
    [("b2", (), 7), ("g", (), 8), ("r2", (), 8), (None, (rock(20, 19, 30, 22),), 7)],
)
def test_a5_4_a_push_stops_at_anything_and_hurts_against_a_reef_or_an_ally(behind, terrain, left):
    others = [caravel(behind, 24, 19.5, 90)] if behind else []
    end = after(
        position(caravel("r", 24, 10), caravel("b", 24, 18, 90), *others, terrain=terrain), Move("r", 10)
    )
    assert (end.ship("b").pose, end.ship("b").structure) == (near(24, 18.5, 90), left)
    assert list(end.ships[2:]) == others


def test_a5_4_a_locked_ship_is_not_pushed():
    ships = caravel("r", 24, 10), caravel("b", 24, 18, 90), caravel("g", 24, 19, 90)
    end = after(position(*ships, locked=(("b", "g"),)), Move("r", 10))
    assert (end.ship("b").pose, end.ship("b").structure) == ((24, 18, 90), 8)


def test_a5_4_the_push_comes_before_the_keg():
    target = caravel("b", 24, 18, 90, structure=1, power="keg")
    end = after(position(caravel("r", 24, 10), target, caravel("g", 24, 20.8, 90)), Move("r", 10))
    assert [ship.structure for ship in end.ships] == [5, 0, 5]


@pytest.mark.parametrize(
    "state",
    [
        position(caravel("r", 24, 42)),
        position(caravel("r", 24, 10), terrain=(rock(20, 16, 30, 20),)),
        position(caravel("r", 24, 10), galleon("r2", 24, 16, 90)),
    ],
    ids=["A2.2 the edge", "A2.5 an island", "an ally"],
)
def test_a5_5_and_a5_6_a_collision_costs_the_mover_one_and_she_may_reorient(state):
    end = after(state, Move("r", 10, start=5, reorient=30))
    assert (end.ship("r").structure, end.ship("r").pose.heading) == (9, 35)
    assert end.ships[1:] == state.ships[1:]
    assert refused(state, Move("r", 10, reorient=31)) == ["A5.6"]


@pytest.mark.parametrize("asked", [30, 22.5])
def test_a5_6_and_a5_8_the_reorientation_is_cut_to_a_whole_degree_and_is_not_for_rammers(asked):
    walls = rock(5, 1, 9.3, 30), rock(10.7, 1, 15, 30), rock(9.3, 16, 10.7, 30)
    heading = (
        after(position(caravel("r", 10, 10), terrain=walls), Move("r", 10, reorient=asked))
        .ship("r")
        .pose.heading
    )
    assert heading == 10  # The turned hull spans 2.25 sin + cos, and the channel is 1.4 wide.
    state = position(caravel("r", 24, 10), caravel("b", 24, 18, 90))
    assert after(state, Move("r", 10, reorient=30)).ship("r").pose.heading == 0


def test_a5_7_a_ship_sunk_in_movement_leaves_at_once_and_does_not_fire():
    state = steps(position(caravel("r", 24, 10), caravel("b", 24, 18, 90, structure=2)), Move("r", 10))
    assert refused(state, Fire("b", "starboard", "r")) == ["A5.7"]
    assert after(state, Move("r", 5)).ship("r").pose == near(24, 21, 0)


def test_a9_3_treasure_is_taken_only_where_a_move_ends_within_an_inch():
    end = after(position(caravel("r", 24, 10), treasure=((24, 14), (25.5, 20), (22.4, 20))), Move("r", 10))
    assert (end.ship("r").treasure, end.treasure) == (1, ((24, 14), (22.4, 20)))


def test_a_ram_is_told_with_its_measurements():
    told = story(position(caravel("r", 24, 10), caravel("b", 24, 18, 90)), Move("r", 10))
    assert "2 damage. The rammer sailed 6″, more than half its speed of 10″" in told
    assert "(10 − 2)" in told


def test_a_drag_gives_the_order_that_ends_there_or_the_nearest_legal_one():
    ship = OPEN.ship("r")
    assert order_towards(OPEN, ship, (22, 17.464), "middle") == Move("r", 8, middle=-30)
    assert order_towards(OPEN, ship, (24 + 6 * SIN, 10 + 6 * COS), "start") == Move("r", 6, start=30)
    assert order_towards(OPEN, ship, (24, 40), "start") == Move("r", 8)
    assert order_towards(OPEN, ship, (24, 12), clamp=False) == Move("r", 2)
    region = reach(OPEN, ship).start
    assert [encloses(region, at) for at in ((25, 16), (24, 13), (24, 19), (29, 14))] == [
        True,
        False,
        False,
        False,
    ]
