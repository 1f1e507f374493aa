from fractions import Fraction

import pytest

from searoom.core.dice import odds
from searoom.games.galleys.cohesion import Condition, cohesion
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import plan
from searoom.games.galleys.odds import boarding_odds, hit_odds, ram_odds, round_odds
from searoom.games.galleys.orders import Fight, Move
from searoom.games.galleys.ramming import ram_of
from searoom.games.galleys.state import Boarding
from searoom.games.galleys.types import TYPES
from tests.galleys import oracle
from tests.galleys.tables import ship, table


def test_small_odds_by_hand():
    assert hit_odds(2) == {0: Fraction(24, 36), 1: Fraction(11, 36), 2: Fraction(1, 36)}
    whole = Condition(3)
    assert [whole.after(cohesion(whole, 1, die).loss).vbu for die in range(1, 7)] == [3, 3, 2, 1, 0, 0]


@pytest.mark.parametrize("periplous", [False, True])
@pytest.mark.parametrize("keys", [{}, {"disordered": True, "damage": 1}, {"flagship": True}])
@pytest.mark.parametrize(("rammer", "target"), [("triremis", "triremis"), ("deceris", "quinqueremis")])
def test_a_ram_agrees_with_icepool_and_with_play(rammer, target, keys, periplous):
    b = ship("b", 40, 30, 90 if periplous else 180, target, **keys)
    state, order = table(ship("r", 40, 20, type=rammer), b), Move("r", 5)
    found = ram_odds(ram_of(state, plan(state, order)))
    dice = TYPES[rammer].vbu + TYPES[rammer].impetus * (1 + periplous)
    assert found.loss == oracle.ram_losses(dice, b.vbu, b.disordered, b.flagship, periplous)
    fates = odds(
        lambda rolls: tuple(s.status for s in GAME.apply(state, order, rolls, free=True).state.ships)
    )
    assert found.dragged == fates.get(("sunk", "sunk"), 0)
    assert found.sunk == found.dragged + fates.get(("afloat", "sunk"), 0)


@pytest.mark.parametrize("losses", ["cohesion", "hits"])
@pytest.mark.parametrize(
    ("r", "b", "corvus"),
    [
        (ship("r", 40, 20, marines=2), ship("b", 40, 28, marines=1), False),
        (
            ship("r", 40, 20, type="quadriremis", marines=1),
            ship("b", 40, 28, type="hexeris", flagship=True),
            True,
        ),
    ],
)
def test_a_round_and_a_boarding_to_the_end_agree_with_icepool(r, b, corvus, losses):
    roman = {"list": "rome-first-punic"}
    state = table(r, b, locks=(("r", "b"),), red=roman, rules={"boarding_losses": losses})
    ships = (r.vbu, r.marines, corvus, False), (b.vbu, b.marines, False, b.flagship)
    assert round_odds(state, "r", "b").after == oracle.boarding(*ships, rounds=1, by_hits=losses == "hits")
    ending = boarding_odds(state, "r", "b")
    assert ending.after == oracle.boarding(*ships, by_hits=losses == "hits")
    assert ending.captured("r") + ending.captured("b") == 1


def test_two_against_one_agrees_with_play_and_goes_on_until_one_side_is_gone():
    ships = (
        ship("r", 40, 20, marines=1, damage=1),
        ship("b", 40, 28),
        ship("r2", 46, 28, 270, marines=1, damage=2),
    )
    locks = ("r", "b"), ("r2", "b")
    state = table(*ships, locks=locks, boardings=(Boarding("r", "b"),), rules={"support_dice": "half"})
    order = Fight("r2", "b")
    played = odds(lambda rolls: tuple(s.vbu for s in GAME.apply(state, order, rolls, free=True).state.ships))
    assert round_odds(state, "r2", "b").after == played
    ending = boarding_odds(state, "r2", "b")
    assert sum(ending.after.values()) == 1
    assert all(b == 0 or r == r2 == 0 for r, b, r2 in ending.after)
    assert 0 < ending.captured("r2") < ending.captured("r")
