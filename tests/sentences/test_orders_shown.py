"""What is shown with an order is of that order."""

import re
from fractions import Fraction
from itertools import product

import pytest

from searoom.core.language import speaking
from searoom.core.measures import Least, length, measuring_in
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Fight, Fire, Pass, Play
from searoom.widgets.amiraux.orders import ORDER_CONTROLS
from tests.amiraux.positions import at, caravel, frigate, galleon, played, position


def afloat_at_the_end(ours, theirs, dice=2, times=1):
    """The chance, by A7.5 and A7.6, with a card counted for the first roll only."""
    known = {}

    def chance(ours, theirs, dice, times):
        if ours <= 0 or theirs <= 0:
            return Fraction(ours > 0)
        if (key := (ours, theirs, dice, times)) not in known:
            margins = [
                sum(r[:dice]) + ours * times - sum(r[dice:]) - theirs
                for r in product(range(1, 7), repeat=dice + 2)
            ]
            if (dice, times) == (2, 1):
                margins = list(filter(None, margins))
            known[key] = sum(
                margins.count(m)
                * (
                    chance(ours - min(m // 2, theirs), theirs - m, 2, 1)
                    if m > 0
                    else chance(ours + m, theirs - min(-m // 2, ours), 2, 1)
                )
                for m in set(margins)
            ) / len(margins)
        return known[key]

    return round(100 * chance(ours, theirs, dice, times))


def first_share(state, order):
    return int(re.search(r"(\d+)%", ORDER_CONTROLS.outlook(GAME.view(state, 0), order))[1])


@pytest.mark.parametrize(("power", "card"), [("potion", {"times": 2}), ("blunderbusses", {"dice": 4})])
def test_boarding_odds_count_the_card_on_the_button(power, card):
    ships = caravel("r", 24, 24, structure=5, power=power), galleon("b", 25.1, 24, structure=8)
    state = at("boarding", *ships, locked=(("r", "b"),))
    assert first_share(state, Pass()) == afloat_at_the_end(5, 8)
    assert first_share(state, Play("r")) == afloat_at_the_end(5, 8, **card)
    assert first_share(played(state, Play("r")).state, Fight("r", "b")) == afloat_at_the_end(5, 8, **card)


def test_a_shot_with_the_salvo_has_twice_the_dice():
    state = position(frigate("r", 24, 24, power="salvo"), galleon("b", 30, 24))
    assert "6 dice" in ORDER_CONTROLS.outlook(state, Fire("r", "starboard", "b", ("r",)))


def test_a_limit_is_never_rounded_past_itself():
    with measuring_in("in"):
        assert [length(8, "cm", exact=True), length(8, "cm", 8), length(8.255, "cm", 8)] == [
            "3.1″",
            "3.1″",
            "3.25″",
        ]
        assert length(Least(8), "cm", exact=True) == "3.2″"
    with measuring_in("cm"):
        assert [length(12, "in", exact=True), length(Least(6), "in", exact=True)] == ["30.4 cm", "15.3 cm"]


def test_french_ships_and_cards_have_their_articles():
    state = position(frigate("r", 24, 24, power="blunderbusses"), galleon("b", 30, 24, power="anchor"))
    with speaking("fr"):
        assert [GAME.ship_name(state, ship) for ship in "rb"] == ["la frégate rouge", "le galion bleu"]
        assert [GAME.describe(state, Play(ship)) for ship in "rb"] == [
            "Jouer les Tromblons à ferraille",
            "Jouer l’Ancre",
        ]
