import pytest

from searoom.games.galleys.boarding import next_round
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import EndTurn, Fight, Hold, Move
from searoom.games.galleys.state import Boarding
from tests.galleys.tables import misses, play, refused, ship, step, table

R, B = ship("r", 40, 20, marines=2), ship("b", 40, 28, marines=1)
R2, R3 = ship("r2", 46, 28, 270, marines=2), ship("r3", 34, 28, 90, marines=1)
ROMAN = {"list": "rome-first-punic"}
ROUND = Fight("r", "b")


def locked(*ships, fighting=(), **keys):
    """Each of the others has rammed b, and those named are boarding her."""
    locks = tuple((galley.id, "b") for galley in ships if galley.id != "b")
    return table(*ships, locks=locks, boardings=tuple(Boarding(id, "b") for id in fighting), **keys)


def dice(state, order=ROUND):
    return [[pool.total for pool in side.pools] for side in next_round(state, order.ship, order.target)]


def test_g7_1_boarding_follows_a_ram():
    assert refused(table(R, B), ROUND) == ["G7.1"]


def test_g7_2_the_starter_needs_a_marine_and_an_enemy():
    assert refused(locked(ship("r", 40, 20), B), ROUND) == ["G7.2"]
    assert refused(table(R, R2, locks=(("r", "r2"),)), Fight("r", "r2")) == ["G7.2"]


def test_g7_2_the_rammed_ship_may_start_in_her_own_activation():
    state = play(table(ship("r", 40, 18), B), Move("r", 8), *misses(5))
    assert GAME.to_act(state) == 1
    assert play(state, Fight("b", "r"), *misses(4 + 3)).boardings == (Boarding("b", "r"),)


def test_g7_2_once_begun_she_fights_each_activation_or_backs_off():
    state = locked(R, ship("b", 40, 28), fighting=["r"], side=1, first=1)
    assert refused(state, Hold("b")) == refused(state, EndTurn()) == ["G7.2"]
    assert refused(state, Fight("b", "r")) == refused(state, Move("b", -2)) == []


def test_g7_3_one_round_an_activation_and_nobody_retreats():
    state = play(locked(R, B), ROUND, 6, *misses(4), *misses(4), 3)
    assert (state.side, state.ship("b").pose, state.ship("b").vbu) == (1, B.pose, 2)
    assert dice(state) == [[5], [2 + 1 - 1]]


def test_g7_3_and_g7_4_at_vbu_0_she_is_captured_and_leaves():
    state = step(locked(R, B), ROUND, 6, *misses(4), *misses(4), 5)
    assert (state.ship("b").status, state.afloat, state.locks, state.boardings) == ("captured", (R,), (), ())


def test_g6_6_a_big_ship_captured_on_a_six_takes_nobody_down():
    state = step(locked(R, ship("b", 40, 28, type="quadriremis", damage=3)), ROUND, 6, *misses(5), 6)
    assert [galley.status for galley in state.ships] == ["afloat", "captured"]


def test_g7_4_by_house_rule_each_hit_costs_1_vbu():
    state = step(locked(R, B, rules={"boarding_losses": "hits"}), ROUND, 6, 6, 1, 1, 1, 5, 5, 1, 1)
    assert [(galley.vbu, galley.disordered) for galley in state.ships] == [(2, False), (1, False)]


@pytest.mark.parametrize(
    ("order", "faces"), [(ROUND, (6, 1, 1, 1, 1, 6, 1, 1, 1)), (Fight("b", "r"), (6, 1, 1, 1, 6, 1, 1, 1, 1))]
)
def test_g7_5_if_both_fall_the_ship_that_began_the_boarding_wins(order, faces):
    r, b = step(locked(R, B, fighting=["r"]), order, *faces, 6, 6).ships
    assert (r.vbu, r.disordered, r.status, b.status) == (3, True, "afloat", "captured")


def test_g7_6_the_corvus_doubles_the_first_round_after_g5_5_takes_its_die():
    state = locked(ship("r", 40, 20, type="quinqueremis", marines=4, disordered=True), B, red=ROMAN)
    assert dice(state) == [[16], [4]]
    assert dice(step(state, ROUND, *misses(20))) == [[8], [4]]


def test_g7_7_the_corvus_is_for_two_types_in_each_new_boarding_and_never_in_a_ram():
    assert dice(locked(R, B, red=ROMAN)) == [[5], [4]]
    roman = ship("b", 40, 28, type="quadriremis")
    assert dice(locked(R, roman, R2, blue=ROMAN, fighting=["r"])) == [[5], [4]]
    assert dice(locked(R, roman, R2, blue=ROMAN, fighting=["r"]), Fight("r2", "b")) == [[5, 5], [8]]
    assert step(table(ship("r", 40, 18), roman, blue=ROMAN), Move("b", 6), *misses(6)).locks


def test_g7_8_and_g7_9_marines_aboard_a_ship_that_sinks_are_lost():
    ships = R, B, R2, ship("r3", 31, 28, 90, marines=1)
    state = table(*ships, locks=(("r", "b"), ("r2", "b")), boardings=(Boarding("r", "b"),))
    state = step(state, Move("r3", 8), 6, *misses(6), 2)
    assert [state.ship(id).marines for id in ("r", "r2", "r3")] == [0, 2, 1]


def test_g7_9_a_fourth_enemy_may_ram_but_not_board():
    three = locked(R, B, R2, R3, fighting=["r", "r2", "r3"])
    state = table(
        *three.ships, ship("r4", 40, 39, 180, marines=2), locks=three.locks, boardings=three.boardings
    )
    assert refused(step(state, Move("r4", 8), *misses(7)), Fight("r4", "b")) == ["G7.9"]


@pytest.mark.parametrize(("support", "pools"), [("full", [5, 5, 4]), ("half", [5, 3, 2])])
def test_g7_10_supporting_ships_roll_too(support, pools):
    assert dice(locked(R, B, R2, R3, fighting=["r", "r2", "r3"], rules={"support_dice": support})) == [
        pools,
        [4],
    ]


def test_g7_10_hits_are_pooled_and_g7_11_only_the_first_to_board_tests():
    state = locked(R, ship("b", 40, 28, type="quinqueremis"), R2, fighting=["r2", "r"])
    state = play(state, ROUND, 6, 5, 1, 1, 1, 6, 5, 1, 1, 1, 6, *misses(4), 3, 4)
    assert [galley.vbu for galley in state.ships] == [3, 4, 2]
    assert state.side == 1


def test_g7_13_a_ship_that_boards_after_the_round_waits_for_the_next():
    state = play(locked(R, B, R2, fighting=["r"]), ROUND, *misses(9))
    state = play(state, Fight("r2", "b"))
    assert dice(state, Fight("b", "r")) == [[5, 5], [4]]
