"""Choosing a move: guess at many, then plan the best by the real rules until none could be better."""

from dataclasses import replace
from math import inf
from random import Random

from searoom.core.events import number
from searoom.core.game import Advice, Skill
from searoom.core.geometry import direction
from searoom.games.amiraux.captain.courses import Course, attacks, guesses
from searoom.games.amiraux.captain.lookout import Lookout
from searoom.games.amiraux.captain.worth import boarding_worth
from searoom.games.amiraux.orders import Move, Order
from searoom.games.amiraux.powers import KEG_DAMAGE
from searoom.games.amiraux.sailing import MOST_TURN, Plan, sail, waters_of
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import ship_name

_WARINESS = 0.7  # What a point of damage taken counts for, beside one dealt.
_CRAMPED = 3.5
_OVERLOOKED = 10.0
_MOST_PLANS = 5  # Once that many have been tried, the best that is safe will do.


def steer(state: State, ship: Ship, skill: Skill, random: Random) -> Advice[Order]:
    """The easy captain tries few courses, misses half her attacks, and ignores guns and distant reefs."""
    good = skill == "good"
    lookout = Lookout(state, ship, wariness=_WARINESS * (1.7 if ship.structure <= 4 else 1) * good)
    waters, caution = waters_of(state, ship), _CRAMPED * good
    best, floor = None, -inf
    for plan in attacks(waters) if good or random.random() < 0.5 else ():
        if _safe(plan) and (worth := _worth(lookout, plan, caution)) > floor:
            best, floor = plan, worth
    tried = 0
    for guess, course in _ranked(lookout, ship, good, random):
        if best and (guess <= floor or tried >= _MOST_PLANS):
            break
        hoped = guess - (caution and caution * lookout.cramped(course.in_open_water(ship.place)))
        if hoped > floor:
            plan, tried = sail(waters, course.order(ship)), tried + 1
            if _safe(plan) and (worth := _worth(lookout, plan, caution) if plan.contact else hoped) > floor:
                best, floor = plan, worth
    if best is None:
        # The set courses include the three by which A4.6 judges a ship trapped, so she may back off.
        ways = [
            sail(waters, Move(ship.id, -waters.kind.least_move, end=way * MOST_TURN)) for way in (0, -1, 1)
        ]
        best = max(
            filter(_safe, ways), key=lambda plan: _worth(lookout, plan, _CRAMPED) + bool(plan.order.end)
        )
    return _explained(lookout, best)


def _ranked(lookout: Lookout, ship: Ship, good: bool, random: Random) -> list[tuple[float, Course]]:
    """A little whim makes games differ, and keeps port and starboard even."""

    def whim() -> float:
        return random.random() * 0.15 if good else random.random() + _OVERLOOKED * (random.random() < 0.75)

    return sorted(
        ((guess - whim(), course) for guess, course in guesses(lookout, ship, aimed=good)), reverse=True
    )


def _safe(plan: Plan) -> bool:
    return not plan.faults and not (plan.contact and plan.contact.kind == "collision")


def _worth(lookout: Lookout, plan: Plan, caution: float) -> float:
    """Any card on the other ship might be a boarding power or the keg."""
    state, ship, contact = lookout.state, plan.waters.ship, plan.contact
    worth = lookout.worth(*plan.end.at, *direction(plan.end.heading))
    if plan.approach:
        target = state.ship(plan.approach.target)
        return worth + boarding_worth(state, ship, target) - bool(target.power)
    if contact and contact.kind == "ram" and contact.thing.ship is not None:
        target = state.ship(contact.thing.ship)
        damage = contact.damage + (contact.push.damage if contact.push else 0)
        worth += min(damage, target.structure)
        if damage >= target.structure:
            worth += state.kind(target).trophy - bool(target.power) * KEG_DAMAGE / 4
    return worth - caution * lookout.cramped(plan.end)


def _explained(lookout: Lookout, plan: Plan) -> Advice[Order]:
    state, ship, order, contact = lookout.state, plan.waters.ship, plan.order, plan.contact
    if plan.approach:
        target = state.ship(plan.approach.target)
        return Advice(
            order,
            f"Board {ship_name(state, target.id)}. Each side adds its structure to the dice, and yours is "
            f"{ship.structure} against {target.structure}. Locked side by side, "
            "your broadside bears as well.",
        )
    if order.distance < 0:
        return Advice(order, "Every way forward ends in a collision, so back off: it costs no structure.")
    if contact and contact.kind == "ram" and contact.thing.ship is not None:
        run = (
            "A run of more than half your speed does the most"
            if contact.damage > 1
            else "Even a short run tells"
        )
        name = ship_name(state, contact.thing.ship)
        return Advice(order, f"Ram {name} for {contact.damage}. {run}, and the rammer is not hurt.")
    dealt, taken = lookout.guns(*plan.end.at, *direction(plan.end.heading))
    if (
        ship.power == "full-sail"
        and not contact
        and dealt < 1
        and lookout.enemies
        and not lookout.cramped(plan.end)
    ):
        why = "No single move brings your guns to bear, so play Full Sail and take a second."
        return Advice(replace(order, play=(ship.id,)), why)
    if dealt >= 0.5:
        why = (
            f"End with an enemy under your guns: expect about {number(dealt, 1)} damage, "
            f"and {number(taken, 1)} back. Arcs are narrow, so aim with the whole ship."
        )
    elif lookout.cramped(ship.place.ahead(lookout.kind.least_move)):
        why = (
            "Turn away from the reef while there is room: a ship cannot stop, "
            "and needs several moves to come round."
        )
    else:
        why = (
            "No good shot is to be had yet. Close on the nearest enemy, "
            "and stay off the line of her broadside."
        )
    return Advice(order, f"Swing round on the anchor first. {why}" if order.anchor else why)
