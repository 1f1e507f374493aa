from fractions import Fraction

import pytest

from searoom.files.reading import loads
from searoom.play.resolve import RuleBroken, check, odds, resolve
from tests.files.duels import bow_to_bow, broadside, fire


def test_an_illegal_step_stops_the_run_and_leaves_the_ships_as_before_it():
    result = resolve(
        loads(broadside("{move: r, distance: 4}", "{move: r, distance: 7}", "{move: b, distance: 5}"))
    )
    assert [(problem.rule, problem.step) for problem in result.problems] == [("A4.1", 2)]
    assert [ship.pose.at for ship in result.state.ships] == [(24, 28), (30, 24)]


@pytest.mark.parametrize("dice", ["[6, 6]", "[6, 6, 6, 6]", ""])
def test_the_wrong_number_of_dice_says_how_many_the_rule_takes(dice):
    result = resolve(loads(broadside(fire(dice))))
    assert "takes 3" in result.problems[0].text
    assert result.state.ships[1].strength == 15


def test_fire_is_settled_when_the_steps_end():
    result = resolve(loads(broadside(fire("[6, 1, 1]"), structure=2)))
    assert result.state.ships[1].status == "sunk"
    assert result.outcome.winners == (0,)


def test_no_step_is_taken_in_an_impossible_position():
    result = resolve(loads(broadside("{move: r, distance: 4}").replace("[30, 24]", "[24, 24]")))
    assert [problem.rule for problem in result.problems] == [None]
    assert result.events == ()


def test_check_lets_the_last_step_leave_out_its_dice_but_still_judges_it():
    assert check(loads(broadside(fire()))) == []
    assert [problem.step for problem in check(loads(broadside(fire().replace("starboard", "port"))))] == [1]
    assert [problem.step for problem in check(loads(broadside(fire(), fire())))] == [1]


def test_odds_of_a_salvo_stop_at_what_the_ship_has():
    # A die misses 2 times in 6, and does 1 damage 3 times in 6.
    none, one = Fraction(2, 6) ** 3, 3 * Fraction(3, 6) * Fraction(2, 6) ** 2
    chances = odds(loads(broadside(fire(), structure=2)))
    assert chances["b"] == ({0: none, 1: one, 2: 1 - none - one}, 1 - none - one, 0)
    assert chances["r"] == ({0: 1}, 0, 0)


def test_odds_of_a_ram_follow_it_through_the_cohesion_test():
    # Five dice score no hit with no 6 and at most one 5, and one hit with one 6 and at most one 5,
    # or with no 6 and two or three 5s. One hit leaves a critical number of 2, and more leave 1.
    no_hit = Fraction(4**5 + 5 * 4**4, 6**5)
    one_hit = Fraction(5 * (4**4 + 4 * 4**3) + 10 * 4**3 + 10 * 4**2, 6**5)
    sunk = one_hit * Fraction(2, 6) + (1 - no_hit - one_hit) * Fraction(3, 6)
    chances = odds(loads(bow_to_bow("{move: r, distance: 8}")))["b"]
    assert (chances.sunk, chances.loss[3], sum(chances.loss.values())) == (sunk, sunk, 1)


def test_an_illegal_step_has_no_odds():
    with pytest.raises(RuleBroken):
        odds(loads(broadside("{move: r, distance: 1}")))
