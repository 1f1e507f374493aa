"""A captain's answer to each kind of decision."""

from random import Random

from searoom.core.game import Advice, Skill
from searoom.core.language import template
from searoom.games.amiraux import turn
from searoom.games.amiraux.captain.gunnery import fire
from searoom.games.amiraux.captain.hand import give, play_or_keep, repair_now
from searoom.games.amiraux.captain.helm import steer
from searoom.games.amiraux.captain.lookout import Temper
from searoom.games.amiraux.captain.reasons import because
from searoom.games.amiraux.menu import options
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State

TEMPERS = {"easy": Temper(0, 0.2, sharp=False), "good": Temper(0.7, 0.07)}
_NO_CHOICE = because(template("There is nothing to decide here."))


def advise(view: State, skill: Skill, random: Random) -> Advice[Order]:
    return decide(view, TEMPERS[skill], random)


def decide(view: State, temper: Temper, random: Random) -> Advice[Order]:
    if ship := turn.asked(view):
        if view.phase == "movement" and not view.held(ship) and not repair_now(view, ship):
            return steer(view, ship, temper, random)
        return play_or_keep(view, ship, sharp=temper.sharp)
    if not view.fleets_due:
        return Advice(options(view)[0], _NO_CHOICE)
    if view.phase == "discussion":
        return give(view, view.fleets_due[0], random, sharp=temper.sharp)
    return fire(view, view.fleets_due[0], sharp=temper.sharp)
