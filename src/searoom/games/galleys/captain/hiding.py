"""A captain who keeps away from the enemy, and fights only when caught. A playtest asks whether that pays."""

from dataclasses import replace
from random import Random

from searoom.core.game import Advice
from searoom.games.galleys.captain.decisions import advice_of
from searoom.games.galleys.captain.lookout import Temper
from searoom.games.galleys.orders import Order
from searoom.games.galleys.state import State


def hide(view: State, random: Random) -> Advice[Order]:
    return advice_of(replace(view, objectives=()), Temper(2, 1, 0, 0.01, eagerness=-0.03), random)
