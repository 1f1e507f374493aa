"""A captain who keeps away from the enemy and fires at what passes. A playtest asks whether that pays."""

from random import Random

from searoom.core.frozen import replace
from searoom.core.game import Advice
from searoom.games.amiraux.captain.decisions import decide
from searoom.games.amiraux.captain.lookout import HIDING
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State


def hide(view: State, random: Random) -> Advice[Order]:
    return decide(replace(view, objectives=()), HIDING, random)
