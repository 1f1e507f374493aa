from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from searoom.core.dice import PIPS, DiceError, Listed, NeedRoll, Seeded, Tally, lot, odds, totals


def test_seeded_dice_repeat_and_their_record_replays():
    first, second = Seeded("a"), Seeded("a")
    rolls = [first.roll(3, PIPS, "x"), first.roll(1, lot(4), "y")]
    assert rolls == [second.roll(3, PIPS, "x"), second.roll(1, lot(4), "y")]
    replay = Listed(first.faces)
    assert rolls == [replay.roll(3, PIPS, "x"), replay.roll(1, lot(4), "y")]
    replay.finish()


def test_seeded_dice_are_even():
    counts = Counter(Seeded(1).roll(6000, PIPS, "x").faces)
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in counts.values())


def test_too_few_too_many_and_impossible_dice_are_named():
    dice = Listed([1, 2, 3])
    dice.roll(2, PIPS, "the ram")
    with pytest.raises(NeedRoll, match=r"takes 4 so far \(2 for the test\)"):
        dice.roll(2, PIPS, "the test")
    with pytest.raises(DiceError, match="takes 2, and the list has 3"):
        dice.finish()
    with pytest.raises(DiceError, match="1 to 3, not 4"):
        Listed([4]).roll(1, lot(3), "the lot")


@pytest.mark.parametrize("tally", [PIPS, Tally((0, 0, 0, 0, 1, 2), per=2)])
def test_totals_count_every_way_that_the_dice_can_fall(tally):
    found = totals(3, tally)
    assert {t.total: t.ways for t in found} == Counter(map(tally.total, product(range(1, 7), repeat=3)))
    assert all(tally.total(t.faces) == t.total for t in found)


def test_odds_follow_a_rule_whose_second_roll_depends_on_its_first():
    def rule(dice):
        return dice.roll(1, PIPS, "x").total == 6 and dice.roll(2, PIPS, "y").total == 7

    assert odds(rule) == {True: Fraction(1, 36), False: Fraction(35, 36)}


def test_a_rule_that_rolls_for_ever_has_no_odds():
    def rule(dice):
        while dice.roll(50, lot(1), "x").total:
            pass

    with pytest.raises(DiceError, match="for ever"):
        odds(rule)


def test_an_impossible_face_is_refused_before_the_rest_of_its_roll_is_asked_for():
    with pytest.raises(DiceError, match="1 to 6, not 7"):
        Listed([7]).roll(3, PIPS, "a shot")
