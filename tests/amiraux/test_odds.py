"""Our odds against icepool's, with the rules written out again in its terms."""

from fractions import Fraction

import icepool
import pytest

from searoom.core.dice import odds
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.odds import fates, fight_odds, roll_odds, salvo_odds
from searoom.games.amiraux.orders import Fight
from tests.amiraux.oracle import one_roll, to_the_end
from tests.amiraux.positions import caravel, position


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@pytest.mark.parametrize("dice", [1, 2, 3, 6])
@pytest.mark.parametrize(("band", "needs"), [("short", 3), ("long", 5)])
def test_a_salvo(dice, band, needs):
    assert salvo_odds(dice, band) == chances(
        dice @ icepool.d6.map(lambda face: (face >= needs) + (face == 6))
    )


@pytest.mark.parametrize("cap", ["before", "after"])
@pytest.mark.parametrize("powers", [(None, None), ("potion", None), ("blunderbusses", "potion")])
def test_a_boarding_roll_and_a_fight_to_the_end(powers, cap):
    crews, rules = (Crew(6, powers[0]), Crew(8, powers[1])), HouseRules(winner_loss_cap=cap)
    assert roll_odds(*crews, rules) == chances(one_roll(6, 8, powers, cap))
    assert fight_odds(*crews, rules) == chances(to_the_end(6, 8, powers, cap))


def test_the_odds_of_a_roll_are_those_of_playing_it():
    state = position(
        caravel("r", 9, 9, structure=4, power="potion"), caravel("b", 10, 9), locked=(("r", "b"),)
    )

    def roll(dice):
        return tuple(
            s.structure for s in GAME.apply(state, Fight("r", "b", ("r",)), dice, free=True).state.ships
        )

    assert odds(roll) == roll_odds(Crew(4, "potion"), Crew(10))


def test_an_even_fight_is_even_and_always_ends():
    found = fates(fight_odds(Crew(20), Crew(20)))
    assert found["first"] == found["second"] > 0
    assert (found["both"], sum(found.values())) == (0, 1)
