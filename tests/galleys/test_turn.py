from fractions import Fraction

import pytest

from searoom.core.dice import Listed
from searoom.core.events import Illegal
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import EndTurn, Fight, Hold, Move, Rally, RollOff, Wheel
from tests.galleys.tables import at, misses, play, refused, ship, step, table

FAR = ship("b", 70, 70)
IDLE = {"must_move": False}


def test_g3_1_one_side_activates_every_ship_and_then_the_other_does():
    state = table(ship("r1", 10, 10), ship("r2", 20, 10), FAR, phase="initiative")
    assert refused(state, Move("r1", 5)) == ["G3.1"]
    state = play(state, RollOff(), 2, 2, 2, 2, 1, 1, 1, 2)
    assert refused(state, Move("r1", 5)) == ["G3.1"]
    state = play(play(state, Move("b", 5)), Hold("b"))
    state = play(play(state, Move("r1", 5)), Move("r2", 5))
    assert refused(state, Move("r1", 5)) == ["G3.1"]
    state = play(state, EndTurn())
    assert (state.turn, GAME.options(state)) == (2, [RollOff()])


def test_g3_1_a_ship_that_has_begun_must_finish():
    state = play(table(ship("r1", 10, 10, disordered=True), ship("r2", 20, 10), FAR), Rally("r1"), 1)
    assert refused(state, Move("r2", 5)) == ["G3.1"]


@pytest.mark.parametrize(("grade", "needs"), [("A", 3), ("B", 4), ("C", 5)])
def test_g3_2_each_grade_has_its_mark(grade, needs):
    test = discipline(table(ship("r", 10, 10, grade=grade)), ["r"])
    assert (test.needs, test.chance) == (needs, Fraction(7 - needs, 6))


def test_g3_2_the_flagship_helps_and_g1_7_the_radius_is_between_bases():
    ships = ship("r", 10, 10, flagship=True), ship("near", 24, 10), ship("far", 10, 28.01, grade="B")
    state = table(*ships, red={"command": "poor"})
    assert [discipline(state, [galley.id]).needs for galley in ships] == [3, 4, 5]


def test_g3_2_a_column_tests_at_its_worst_grade_and_has_its_flagships_help():
    state = table(ship("r", 10, 20, grade="A"), ship("r2", 10, 10, grade="C", flagship=True))
    assert discipline(state, ["r", "r2"], 2).needs == 4


@pytest.mark.parametrize(("die", "disordered"), [(3, True), (4, False)])
def test_g3_3_a_ship_rallies_as_her_activation_begins(die, disordered):
    start = table(ship("r", 10, 10, disordered=True), FAR)
    state = play(start, Rally("r"), die)
    assert state.ship("r").disordered == play(start, Move("r", 4), die).ship("r").disordered == disordered
    assert refused(state, Rally("r")) == ["G3.3"]


def test_g3_4_further_moves_get_harder_and_a_failed_one_is_still_made():
    state = play(table(ship("r", 10, 10), FAR), Move("r", 8))
    state = play(play(state, Move("r", 8), 4), Move("r", 8), 5)
    assert not state.ship("r").disordered
    state = play(state, Move("r", 8), 5)
    assert (state.ship("r").pose, state.ship("r").disordered, state.side) == (at(10, 42, 0), True, 1)


def test_g3_5_a_one_always_fails():
    assert discipline(table(ship("r", 10, 10, grade="A", flagship=True)), ["r"]).chance == Fraction(5, 6)


def test_g3_5_the_disorder_of_a_failed_test_comes_after_the_fighting():
    state = play(table(ship("r", 40, 10, marines=2), ship("b", 40, 30)), Move("r", 8))
    state = play(state, Move("r", 8), 1, *misses(5))
    assert not state.ship("r").disordered
    assert play(state, Fight("r", "b"), *misses(5 + 3)).ship("r").disordered
    assert play(state, Hold("r")).ship("r").disordered


def test_g3_5_a_ram_ends_her_moves():
    state = play(table(ship("r", 40, 10, marines=1), ship("b", 40, 20)), Move("r", 8), *misses(5))
    assert refused(state, Move("r", -2)) == refused(state, Wheel("r", 30)) == ["G3.5"]
    assert GAME.options(state) == [Fight("r", "b"), Hold("r")]


def test_g3_5_a_disordered_ship_makes_one_move():
    assert play(table(ship("r", 10, 10, disordered=True), FAR), Move("r", 8), 1).side == 1


def test_g3_5_a_fleet_without_its_flagship_has_no_bonus_and_no_command():
    ships = ship("r", 10, 10), ship("flag", 15, 10, flagship=True, status="sunk"), FAR
    state = table(*ships, red={"leader": 4}, phase="initiative")
    assert discipline(state, ["r"]).needs == 5
    assert play(state, RollOff(), 3, 3, 3, 3).side == 1


def test_a_step_of_a_position_is_a_first_move_whoevers_turn_it_is():
    state = step(step(table(ship("r", 10, 10), FAR), Move("b", 8)), Move("b", 8))
    assert (state.ship("b").pose, state.side) == (at(70, 54, 180), 0)


@pytest.mark.parametrize(
    "order", [Move("nobody", 3), Move("r", float("nan")), Move("lost", 3), Fight("r", "lost")]
)
def test_an_impossible_order_is_refused_without_a_clause(order):
    state = table(ship("r", 10, 10), ship("lost", 30, 10, status="sunk"))
    assert refused(state, order) == [None]
    with pytest.raises(Illegal):
        GAME.apply(state, order, Listed())


def ending(reds, blues, turn=1, **keys):
    """The outcome once a turn ends with triremes, each of 2 VD, in these conditions."""
    statuses = {".": "afloat", "s": "sunk", "c": "captured"}
    ships = [
        ship(f"{side}{i}", 5 + 5 * i, y, status=statuses[mark])
        for side, marks, y in (("r", reds, 10), ("b", blues, 70))
        for i, mark in enumerate(marks)
    ]
    state = play(table(*ships, rules=IDLE, turn=turn, **keys), EndTurn())
    if state.phase == "orders":
        assert GAME.outcome(state) is None
        state = play(state, EndTurn())
    return GAME.outcome(state)


def test_g8_1_a_fleet_breaks_at_half_its_vd():
    assert ending("....", "s...") is None
    assert ending("....", "ss..") == ((0,), "G8.1", (4, 0))


def test_g8_2_a_capture_is_worth_one_more():
    assert ending("s..", "...") is None
    assert ending("c..", "...") == ((1,), "G8.1", (0, 3))


def test_g8_3_two_breaks_at_once_are_a_draw():
    assert ending("ss..", "sss.")[:2] == ((), "G8.3")


def test_g8_3_at_the_last_turn_the_smaller_share_wins():
    assert ending("s....", "s...", 11) is None
    assert ending("s....", "s...", 12)[:2] == ((0,), "G8.3")
    assert ending("s..", "ss....", 12)[:2] == ((), "G8.3")


def test_g8_4_a_repression_is_lost_unless_the_pirates_break():
    hunt = {"red": {"mission": "repression"}, "blue": {"list": "pirates"}}
    assert ending("....", "s...", 12, **hunt)[:2] == ((1,), "G8.4")
    assert ending("....", "ss..", 12, **hunt)[:2] == ((0,), "G8.1")
