"""Choosing a move: guess at many, then plan the best by the real rules until none could be better."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import atan2, degrees, hypot
from random import Random

from searoom.amiraux.captain.lookout import Lookout
from searoom.amiraux.captain.worth import boarding_worth, turns_left
from searoom.amiraux.orders import Move, Order
from searoom.amiraux.powers import ANCHOR_SWING, KEG_DAMAGE
from searoom.amiraux.reach import boarding_runs, open_water
from searoom.amiraux.sailing import MOST_TURN, Plan, sail, waters_of
from searoom.amiraux.ships import ShipClass
from searoom.amiraux.state import Ship, State
from searoom.amiraux.wording.names import ship_name
from searoom.core.events import number
from searoom.core.game import Advice, Skill
from searoom.core.geometry import Pose, direction, swing

_AGROUND = 100.0
_CRAMPED = 3.5
_ANCHOR_PRICE = 1.0
_OVERLOOKED = 10.0
_MOST_PLANS = 5  # Once that many have been tried, the best that is safe will do.
_WHIM: dict[Skill, float] = {"good": 0.15, "easy": 1.5}

Course = tuple[float, float, float, bool]
"""A distance, a turn at the start, a turn at the end, and whether the anchor is used first."""


def steer(state: State, ship: Ship, skill: Skill, random: Random) -> Advice[Order]:
    good = skill == "good"
    lookout = Lookout(state, ship, wariness=(1.2 if ship.structure <= 4 else 0.7) * good)
    waters = waters_of(state, ship)
    # The easy captain thinks of only a few courses, and overlooks half her chances to ram or board.
    attacks = [*_rams(state, ship), *boarding_runs(waters)] if good or random.random() < 0.5 else []
    plans = [sail(waters, order) for order in attacks]
    scored = [(_worth(lookout, plan, good), plan) for plan in plans if not plan.faults]
    best = max(scored, key=lambda entry: entry[0], default=None)
    guesses = [
        (guess - random.random() * _WHIM[skill], course) for guess, course in _guesses(lookout, ship, good)
    ]
    if not good:
        guesses = [(guess - _OVERLOOKED * (random.random() < 0.75), course) for guess, course in guesses]
    guesses.sort(reverse=True)
    tried = 0
    for guess, (distance, start, end, anchor) in guesses:
        floor = best[0] if best else -2 * _AGROUND
        if guess <= floor or (tried >= _MOST_PLANS and floor > -_AGROUND / 2):
            break
        if good and floor > -_AGROUND / 2:
            pose = ship.place.turned(ANCHOR_SWING * anchor + start).ahead(distance).turned(end)
            if guess - _CRAMPED * lookout.cramped(pose) <= floor:
                continue
        order = Move(ship.id, distance, start, 0, end)
        plan = sail(waters, replace(order, play=(ship.id,), anchor="before") if anchor else order)
        tried += 1
        if not plan.faults:
            worth = (
                _worth(lookout, plan, good)
                if plan.contact
                else guess - good * _CRAMPED * lookout.cramped(plan.end)
            )
            if worth > floor:
                best = worth, plan
    if best is None or best[0] < -_AGROUND / 2:
        best = max([*_ways_out(lookout, ship), *filter(None, [best])], key=lambda entry: entry[0])
    return _explained(lookout, best[1])


@cache
def _courses(kind: ShipClass) -> list[tuple[float, float, float, float, float, float, float]]:
    """Set moves, each with where it ends and how it then heads, in the ship's own frame."""
    slow, fast, hard = kind.least_move, kind.speed, MOST_TURN
    between = (slow + fast) / 2
    moves = [(far, angle, 0.0) for far in (slow, between, fast) for angle in (-hard, 0.0, hard)]
    moves += [(far, way * hard / 2, 0) for far in (slow, fast) for way in (-1, 1)]
    moves += [(far, 0, way * hard) for far in (slow, fast) for way in (-1, 1)]
    ends = [
        open_water(Pose(0, 0, 0), far, "start" if start else "end", start or end) for far, start, end in moves
    ]
    return [(*move, *pose.at, *direction(pose.heading)) for move, pose in zip(moves, ends, strict=True)]


def _guesses(lookout: Lookout, ship: Ship, good: bool) -> Iterator[tuple[float, Course]]:
    kind, (x, y, heading) = lookout.kind, ship.place
    for anchor in (False, True) if ship.power == "anchor" else (False,):
        s, c = direction(heading + ANCHOR_SWING * anchor)
        price = _ANCHOR_PRICE * anchor
        for far, start, end, aside, ahead, es, ec in _courses(kind):
            worth = lookout.worth(
                x + aside * c + ahead * s, y - aside * s + ahead * c, s * ec + c * es, c * ec - s * es
            )
            yield worth - price, (far, start, end, anchor)
        # The turn at the end can lay a broadside exactly on a ship that has finished moving.
        for mx, my in lookout.marks if good else ():
            aside, ahead = (mx - x) * c - (my - y) * s, (mx - x) * s + (my - y) * c
            far = min(max(round(ahead, 1), kind.least_move), kind.speed)
            end = round(degrees(atan2(far - ahead, abs(aside)))) * (1 if aside > 0 else -1)
            if abs(end) <= MOST_TURN and abs(aside) <= lookout.state.rules.long_range:
                facing = direction(heading + ANCHOR_SWING * anchor + end)
                yield lookout.worth(x + s * far, y + c * far, *facing) - price, (far, 0, end, anchor)


def _rams(state: State, ship: Ship) -> Iterator[Move]:
    """A run at the nearest enemy ahead."""
    kind, (x, y, heading) = state.kind(ship), ship.place
    runs = []
    for other in state.afloat():
        dx, dy = other.place.x - x, other.place.y - y
        if (away := hypot(dx, dy)) < kind.speed + kind.length / 2 + 1 and state.hostile(ship, other):
            angle = round(swing(heading, degrees(atan2(dx, dy))))
            if abs(angle) <= MOST_TURN + 10:
                runs.append((away, max(-MOST_TURN, min(MOST_TURN, angle))))
    if runs:
        yield Move(ship.id, kind.speed, min(runs)[1])


def _ways_out(lookout: Lookout, ship: Ship) -> Iterator[tuple[float, Plan]]:
    """When every set course collides, the ship is trapped, and may back off."""
    waters = waters_of(lookout.state, ship)
    for end in (0, -MOST_TURN, MOST_TURN):
        plan = sail(waters, Move(ship.id, -lookout.kind.least_move, end=end))
        if not plan.faults:
            yield _worth(lookout, plan, True) + abs(end) / MOST_TURN / 4, plan


def _worth(lookout: Lookout, plan: Plan, good: bool) -> float:
    state, ship, contact = lookout.state, plan.waters.ship, plan.contact
    worth = lookout.worth(*plan.end.at, *direction(plan.end.heading))
    if plan.approach:
        target = state.ship(plan.approach.target)
        return worth + boarding_worth(state, ship, target) * (1 if good else 0.2) - bool(target.power)
    worth -= good * _CRAMPED * lookout.cramped(plan.end)
    if contact and contact.kind == "collision":
        return worth - _AGROUND - (contact.thing.ship is None) * _AGROUND / 4
    if contact and contact.kind == "ram" and contact.thing.ship is not None:
        target = state.ship(contact.thing.ship)
        damage = contact.damage + (contact.push.damage if contact.push else 0)
        sinks = damage >= target.structure
        worth += min(damage, target.structure) + sinks * (
            state.kind(target).trophy - bool(target.power) * KEG_DAMAGE / 4
        )
    return worth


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
        and (lookout.enemies or not turns_left(state))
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
