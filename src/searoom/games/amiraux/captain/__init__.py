"""The computer captains. They see one fleet's view, and give a reason with every order."""

from random import Random

from searoom.core.game import Advice, Skill
from searoom.games.amiraux import turn
from searoom.games.amiraux.captain.gunnery import fire
from searoom.games.amiraux.captain.hand import give, play_or_keep, repair_now
from searoom.games.amiraux.captain.helm import steer
from searoom.games.amiraux.menu import options
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State


def advise(view: State, skill: Skill, random: Random) -> Advice[Order]:
    if ship := turn.asked(view):
        if view.phase == "movement" and not view.held(ship) and not repair_now(view, ship):
            return steer(view, ship, skill, random)
        return play_or_keep(view, ship, skill)
    if view.fleets_due:
        fleet = view.fleets_due[0]
        return give(view, fleet, skill, random) if view.phase == "discussion" else fire(view, fleet, skill)
    return Advice(options(view)[0], "There is nothing to decide here.")
