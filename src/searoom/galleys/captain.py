"""Computer captains."""

from random import Random

from searoom.core.game import Advice, Skill
from searoom.galleys.menu import options
from searoom.galleys.moves import plan
from searoom.galleys.orders import Fight, Move, Order, Wheel
from searoom.galleys.state import State


def advise(view: State, skill: Skill, random: Random) -> Advice[Order]:
    def worth(order: Order) -> float:
        if not isinstance(order, Move | Wheel):
            return 2 if isinstance(order, Fight) else 1
        move = plan(view, order)
        if move.rams and move.met:
            return 3 if view.ship(move.met).fleet != view.side else -1
        return -2 if move.stop == "land" else move.distance / 20 + random.random() / 4

    return Advice(max(options(view), key=worth), "Close with the enemy, and ram when you can.")
