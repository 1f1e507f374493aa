import pytest

from searoom.games.galleys.columns import followers
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import Hold, Move, Wheel
from searoom.games.galleys.ramming import ram_of
from searoom.games.galleys.state import Boarding
from tests.galleys.tables import at, island, misses, play, refused, ship, step, table

R, AHEAD = ship("r", 40, 20), Move("r", 8)
BROADSIDE = ship("b", 40, 29, 90)
COLUMN = ship("r", 40, 30), ship("r2", 40, 20), ship("r3", 40, 9)
DIEKPLOUS = Move("r", 8, ("r2", "r3"))


def ram(*ships, order=AHEAD, **keys):
    state = table(*ships, **keys)
    return ram_of(state, plan(state, order))


def test_g6_1_only_the_rammer_rolls_and_g5_2_with_no_hits_nobody_tests():
    state = step(table(R, ship("b", 40, 31)), AHEAD, 5, 4, 3, 2, 1)
    assert (state.ship("b"), state.locks) == (ship("b", 40, 31), (("r", "b"),))


@pytest.mark.parametrize(
    ("keys", "gap", "dice"),
    [
        pytest.param({}, 1, 5, id="G6.2 VBU and I"),
        pytest.param({"damage": 1}, 3, 2, id="G6.2 no I when damaged"),
        pytest.param({}, 0.9, 3, id="G6.3 no I without a run"),
        pytest.param({"marines": 2}, 3, 5, id="G6.3 no marines"),
        pytest.param({"disordered": True}, 3, 4, id="G5.5 a die fewer"),
        pytest.param({"disordered": True, "damage": 2}, 3, 1, id="G5.5 at least one"),
    ],
)
def test_g6_2_the_dice_of_a_ram(keys, gap, dice):
    assert ram(ship("r", 40, 20, **keys), ship("b", 40, 28 + gap), order=Move("r", 4)).pool.total == dice


def test_g6_3_to_slide_past_is_no_ram():
    assert step(table(R, ship("b", 44, 26)), AHEAD).ship("r").pose == at(40, 28, 0)


def test_g6_3_of_two_met_at_once_the_more_central_is_rammed():
    assert ram(R, ship("b", 37, 31), ship("b2", 41, 31)).target == "b2"
    assert ram(R, ship("friend", 38, 31), ship("b", 42, 31)).target == "b"


def test_g4_13_land_met_with_a_ship_comes_first():
    state = step(table(R, ship("b", 37, 31), terrain=(island(41, 27, 45, 30),)), AHEAD)
    assert (state.ship("r").status, state.locks) == ("sunk", ())


def test_g6_4_a_friend_is_rammed_alike_but_g6_9_never_by_periplous():
    friend = step(table(R, ship("r2", 40, 29, 90)), AHEAD, 6, *misses(4), 4).ship("r2")
    assert (friend.vbu, friend.status) == (1, "afloat")


def test_g6_5_at_vbu_0_she_sinks_and_frees_the_rammer():
    state = step(table(R, ship("b", 40, 31)), AHEAD, 6, *misses(4), 6)
    assert (state.ship("b").status, state.ship("r").status, state.locks) == ("sunk", "afloat", ())


@pytest.mark.parametrize(
    ("hits", "die", "fates"),
    [(2, 6, ("sunk", "sunk")), (3, 5, ("afloat", "sunk")), (1, 6, ("afloat", "afloat"))],
)
def test_g6_6_a_big_ship_sunk_by_a_six_takes_the_rammer(hits, die, fates):
    state = step(table(R, ship("b", 40, 31, type="quadriremis")), AHEAD, *[6] * hits, *misses(5 - hits), die)
    assert tuple(galley.status for galley in state.ships) == fates


def test_g6_7_she_takes_all_joined_to_her_and_they_take_no_others():
    others = ship("r2", 40, 39, 180, "deceris"), ship("b2", 40, 47, marines=2)
    state = table(R, ship("b", 40, 31, type="quadriremis", damage=3), *others)
    state = table(*state.ships, locks=(("r2", "b"), ("b2", "r2")), boardings=(Boarding("b2", "r2"),))
    state = step(state, AHEAD, 6, *misses(4), 6)
    assert [galley.status for galley in state.ships] == ["sunk", "sunk", "sunk", "afloat"]
    assert (state.ship("b2").marines, state.locks, state.boardings) == (0, (), ())


@pytest.mark.parametrize(
    ("target", "kind", "dice"),
    [
        pytest.param(BROADSIDE, "periplous", 7, id="side"),
        pytest.param(ship("b", 40, 31, 0), "periplous", 7, id="rear"),
        pytest.param(ship("b", 35, 29, 90), "periplous", 7, id="along the zone's edge"),
        pytest.param(ship("b", 43.9, 31), "front", 5, id="front"),
        pytest.param(ship("b", 42, 31, 225), "front", 5, id="front corner"),
    ],
)
def test_g6_8_and_g6_9_what_makes_a_periplous(target, kind, dice):
    found = ram(R, target)
    assert (found.kind, found.pool.total) == (kind, dice)


def test_g6_9_a_move_that_began_in_the_zone_of_any_ship_is_no_periplous():
    """Only a wheel and advance can leave the zone and still strike the side."""
    target = ship("b", 45.9, 26.14, 200, disordered=True)
    found = ram(R, target, order=Wheel("r", 90, 1.7), rules={"wheel_and_advance": True})
    assert (found.kind, ram(ship("r", 38, 26, 90), target).kind) == ("through_zone", "periplous")


def test_g6_9_the_disorder_comes_before_the_dice():
    state = table(R, BROADSIDE)
    missed, passed = step(state, AHEAD, *misses(7)).ship("b"), step(state, AHEAD, 6, *misses(6), 1).ship("b")
    assert (missed.vbu, missed.disordered, passed.vbu, passed.status) == (3, True, 2, "afloat")


@pytest.mark.parametrize(("sinks", "status"), [(True, "sunk"), (False, "afloat")])
def test_g6_9_to_lose_is_to_fail_the_test(sinks, status):
    state = table(R, BROADSIDE, rules={"periplous_sinks": sinks})
    assert step(state, AHEAD, 6, *misses(6), 2).ship("b").status == status


def test_g6_10_a_column_adds_its_impetus_and_g6_11_only_the_front_ships_is_doubled():
    assert ram(*COLUMN, ship("b", 40, 39, 90), order=DIEKPLOUS).pool.total == 3 + 2 * 2 + 2 + 2


def test_g6_11_a_damaged_ship_slows_the_column_and_adds_nothing():
    ships = *COLUMN[:2], ship("r3", 40, 9, damage=1), ship("b", 40, 41)
    assert refused(table(*ships), DIEKPLOUS) == ["G6.11"]
    assert ram(*ships, order=Move("r", 4, ("r2", "r3"))).pool.total == 7


@pytest.mark.parametrize(
    ("second", "rules"),
    [
        (ship("r2", 40, 19), []),
        (ship("r2", 40, 18.99), ["G6.10"]),
        (ship("r2", 42.5, 20), ["G6.10"]),
        (ship("r2", 40, 20, disordered=True), ["G6.10"]),
        (ship("r2", 39, 20, 15), []),
        (ship("r2", 39, 20, 15.1), ["G6.11"]),
        (ship("b", 40, 20, 0), ["G6.10"]),
    ],
)
def test_g6_10_and_g6_11_what_makes_a_column(second, rules):
    state = table(COLUMN[0], second)
    assert refused(state, Move("r", 4, (second.id,))) == rules
    assert followers(state, COLUMN[0]) == (() if rules else (second.id,))


def test_g6_11_a_column_moves_on_one_test_and_uses_every_activation():
    state = play(table(*COLUMN, ship("other", 9, 9), ship("b", 70, 70)), DIEKPLOUS)
    assert refused(state, Wheel("r", 30)) == refused(state, Move("r2", 3)) == ["G6.11"]
    assert refused(play(state, Hold("r")), Move("r3", 3)) == ["G3.1"]
    state = play(state, Move("r", 8), 1)
    assert [(galley.pose.y, galley.disordered) for galley in state.ships[:3]] == [
        (46, True),
        (36, True),
        (25, True),
    ]


def test_g6_11_a_column_is_declared_before_it_moves():
    assert refused(play(table(*COLUMN), Move("r", 1)), DIEKPLOUS) == ["G6.11"]


def test_g6_11_all_stop_when_a_follower_meets_a_ship_and_she_does_not_ram():
    state = step(table(COLUMN[0], ship("r2", 42, 20), ship("b", 45, 31)), Move("r", 8, ("r2",)))
    assert (state.ship("r").pose, state.ship("r2").pose, state.locks) == (at(40, 33, 0), at(42, 23, 0), ())


def test_g8_5_a_transport_stops_instead_of_ramming():
    state = step(table(ship("r", 40, 20, type="transport"), ship("b", 40, 31)), AHEAD)
    assert (state.ship("r").pose, state.locks) == (at(40, 23, 0), ())
