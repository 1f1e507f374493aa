"""Every sentence of a debrief, in both languages, against what the orders and the dice did."""

from random import Random

import pytest

from searoom import Match, load, play_game
from searoom.play.captains import advice
from searoom.play.debrief.reviewer import Reviewer
from tests.sentences.amiraux.checker import AmirauxChecker
from tests.sentences.debriefs import AmirauxRemarks, GalleyRemarks
from tests.sentences.galleys import Galleys

GAMES = {"amiraux": (AmirauxChecker, AmirauxRemarks), "galleys": (Galleys, GalleyRemarks)}


def read_games(boards, seeds, share):
    """A share of the orders that good captains give, and as many that are picked at random in their place."""
    checker, kind = GAMES[boards[0].partition("/")[0]]
    remarks = kind(checker())
    for board in boards:
        for seed in seeds:
            match, random = Match(load(board), seed), Random(seed)
            while match.to_act is not None:
                view = match.view(match.to_act)
                menu = match.game.options(view)
                orders = advice(match).order, random.choice(menu)
                rare = [order for order in menu if getattr(order, "board", None)]
                for order in (*rare, *(orders if random.random() < share else ())):
                    remarks.order(view, order)
                match.apply(orders[random.random() < 0.15])
    return {claim for _, claim in kind.CLAIMS} - remarks.met


@pytest.mark.parametrize("board", ["amiraux/two-fleets", "galleys/mylae"])
def test_what_is_said_of_orders_is_true(board):
    assert len(read_games([board], [1], 0.2)) < 12


@pytest.mark.slow
@pytest.mark.parametrize(
    "seeds",
    [
        {"amiraux/two-fleets": 2, "amiraux/three-sisters": 2, "amiraux/blockade-run": 2},
        {"galleys/mylae": 2, "galleys/twin-islands": 2, "galleys/open-sea": 3},
    ],
)
def test_every_kind_of_remark_is_met_and_true(seeds):
    assert not set.intersection(*(read_games([board], [seed], 0.7) for board, seed in seeds.items()))


@pytest.mark.parametrize("board", ["amiraux/two-fleets", "galleys/mylae"])
def test_what_is_said_of_the_dice_is_true(board):
    match = play_game(load(board), 5)
    checker = GAMES[match.game.key][0]()

    def total(said, luck):
        off = (luck.rolled - luck.expected) / luck.variance**0.5
        said.says("was lucky|kind indeed", "eu de la chance|généreux", off >= 1)
        said.says("unlucky|cruel", "manqué de chance|cruels", off <= -1)
        said.holds(fleets=..., numbers=[luck.rolled, luck.expected])

    def one_roll(said, roll):
        before, after = (match.moments[at].state for at in (roll.step - 1, roll.step))
        attack = roll.attack
        said.true(
            attack.took <= before.ship(attack.target).strength - after.ship(attack.target).strength
            or after.ship(attack.target).status != "afloat"
        )
        said.holds(ships=[attack.ship, attack.target], numbers=[before.turn, attack.took, attack.mean])

    for luck in Reviewer(match, []).review.luck:
        checker.read(match.state, lambda _, luck=luck: luck.text, total, luck)
        assert luck.luckiest.attack.took > luck.luckiest.attack.mean
        assert luck.unluckiest.attack.took < luck.unluckiest.attack.mean
        for roll in (luck.luckiest, luck.unluckiest):
            checker.read(match.state, lambda _, roll=roll: roll.text, one_roll, roll)
