"""A stand-in for the captains, whose true odds are known: each fleet's strength decides by a formula."""

from math import exp
from random import Random

from searoom.play.fairness import Played
from tests.scenarios.seas import sea, ship


def uneven(game="amiraux", red=3, blue=2, **keys):
    reds = [ship(f"r{i}", 20 + 10 * i, 20) for i in range(red)]
    return sea(game, *reds, *(ship(f"b{i}", 20 + 10 * i, 80) for i in range(blue)), turns=8, **keys)


def true_share(board):
    """Red's. A ship that comes late counts for less, and one more galleon than Blue wins four in five."""
    lead = sum(s.strength * (1 - (s.arrives or 1) / 8 + 1 / 8) * (1 - 2 * s.fleet) for s in board.state.ships)
    return 1 / (1 + exp(-lead * 1.4 / max(s.strength for s in board.state.ships)))


def by_formula(games, share=true_share):
    for game in games:
        winner = int(Random(game.seed).random() >= share(game.board))
        yield Played(game.seed, winner if game.hider is None else 1 - game.hider, 8, 2, (), hider=game.hider)
