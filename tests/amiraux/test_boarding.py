import pytest

from searoom.core.dice import Listed
from searoom.games.amiraux.boarding import boarding_roll
from searoom.games.amiraux.damage import Blow, strike
from searoom.games.amiraux.layouts import off_the_table
from searoom.games.amiraux.orders import Fight, Fire, Move
from tests.amiraux.positions import after, caravel, frigate, galleon, near, position, refused, rock, steps

TARGET = frigate("b", 24, 24)
BOARD = Move("r", 8, board="b")


def locked(mine, theirs, rules=None):
    ships = (
        frigate("r", 22.5, 24, structure=mine, treasure=1),
        frigate("b", 24, 24, structure=theirs, treasure=2),
    )
    return position(*ships, locked=(("r", "b"),), rules=rules)


def test_a7_1_a7_3_and_a7_4_a_boarder_is_laid_flush_and_both_take_one():
    end = after(position(caravel("r", 25.75, 16), TARGET), BOARD)
    assert end.ship("r").pose == near(25.25, 24, 0)
    assert ([ship.structure for ship in end.ships], end.locked) == ([9, 19], (("r", "b"),))


def test_a7_2_either_way_round():
    assert after(position(caravel("r", 22.5, 32, 180), TARGET), BOARD).ship("r").pose == near(22.75, 24, 180)


@pytest.mark.parametrize(
    ("boarder", "order"),
    [
        (caravel("r", 25.76, 16), BOARD),
        (caravel("r", 20, 18.5, 31), BOARD),
        (caravel("r", 24.1, 16), BOARD),
        (caravel("r", 25.5, 13.7), BOARD),
        (caravel("r", 25.5, 13), Move("r", 10.1, board="b")),
        (caravel("r", 25.5, 16), Move("r", 8, start=1, board="b")),
    ],
    ids=["too far off", "too steep", "dead astern", "too little side", "beyond her speed", "with a turn"],
)
def test_a7_2_what_is_not_allowed(boarder, order):
    assert refused(position(boarder, TARGET), order) == ["A7.2"]


def test_a7_2_the_limits_are_inclusive():
    assert refused(position(caravel("r", 20, 18.5, 30), TARGET), BOARD) == []
    assert refused(position(caravel("r", 25.5, 13.75), TARGET), BOARD) == []


def test_a7_2_the_berth_must_be_free():
    state = position(caravel("r", 20, 18.5, 30), TARGET, terrain=(rock(22.9, 21.5, 23.1, 21.7),))
    assert refused(state, BOARD) == ["A7.2"]


def test_a7_3_locked_ships_fire_but_do_not_move():
    state = locked(20, 20)
    assert refused(state, Move("r", 4)) == refused(state, Move("b", 0, end=10)) == ["A7.3"]
    assert after(state, (Fire("r", "starboard", "b"), 3, 3, 3)).ship("b").structure == 17


def test_a7_4_and_a9_1_the_damage_of_contact_sinks_by_boarding():
    end = after(position(caravel("r", 25.5, 16), frigate("b", 24, 24, structure=1, treasure=2)), BOARD)
    assert (end.ship("r").treasure, end.fleets[0].trophies, end.locked) == (2, 6, ())
    end = after(position(caravel("r", 25.5, 16, structure=1, treasure=1), TARGET), BOARD)
    assert (end.ship("b").treasure, end.fleets[1].trophies) == (1, 2)


@pytest.mark.parametrize(
    ("before", "dice", "cap", "left"),
    [
        ((10, 10), (3, 4, 5, 2), "before", (10, 10)),
        ((10, 10), (3, 4, 3, 3), "before", (10, 9)),
        ((10, 12), (1, 1, 2, 3), "before", (5, 10)),
        ((20, 3), (3, 3, 3, 3), "before", (17, 0)),
        ((20, 3), (3, 3, 3, 3), "after", (20, 0)),
        ((10, 10), (6, 6, 2, 2), "after", (8, 2)),
    ],
)
def test_a7_5_a7_6_and_a7_7_the_sums_of_a_roll(before, dice, cap, left):
    end = after(locked(*before, {"winner_loss_cap": cap}), (Fight("r", "b"), *dice))
    assert tuple(ship.structure for ship in end.ships) == left


def test_a7_7_and_a9_3_one_roll_can_sink_both_and_then_all_treasure_is_lost():
    end = after(locked(2, 3), (Fight("r", "b"), 6, 6, 1, 1))
    assert [(ship.status, ship.treasure) for ship in end.ships] == [("sunk", 0), ("sunk", 0)]
    assert [fleet.trophies for fleet in end.fleets] == [6, 6]


def test_a9_1_the_winner_takes_the_treasure():
    assert after(locked(20, 3), (Fight("b", "r"), 3, 3, 3, 3)).ship("r").treasure == 3


def test_a7_8_one_boarding_a_side():
    first = caravel("g", 25.25, 26.4)
    state = position(caravel("r", 25.5, 14), caravel("r2", 22.5, 16), TARGET, first, locked=(("g", "b"),))
    assert refused(state, BOARD) == ["A7.8"]
    assert after(state, Move("r2", 8, board="b")).locked == (("g", "b"), ("r2", "b"))


def test_a7_8_and_a9_3_a_lock_ends_with_any_sinking():
    end = after(locked(20, 1), (Fire("r", "starboard", "b"), 3, 1, 1))
    assert (end.locked, end.ship("r").treasure, refused(end, Move("r", 4))) == ((), 1, [])


def test_a7_9_only_a_declared_boarding_of_an_enemy_locks_and_it_needs_no_minimum():
    state = steps(position(galleon("r", 25.375, 16), TARGET), Move("r", 8))
    assert refused(state, Fight("r", "b")) == ["A7.9"]
    assert after(state, Move("r", 0, board="b")).locked == (("r", "b"),)
    assert refused(position(caravel("r", 25.5, 16), frigate("r2", 24, 24)), Move("r", 8, board="r2")) == [
        "A7.9"
    ]


def test_the_bookkeeping_needs_no_positions():
    state = boarding_roll(off_the_table(["A", "B"]), "rf", "bc", Listed([3] * 4), ("potion", None)).state
    assert (state.ship("rf").structure, state.ship("rf").treasure, state.fleets[0].trophies) == (10, 2, 2)
    state = strike(state, "ram", Blow("rf", 10, by=1)).state
    assert (state.fleets[0].hand, state.fleets[1].trophies) == ((), 6)
