"""Choosing a move: guess at many, then plan the best by the real rules until none could be better."""

from collections.abc import Iterator
from dataclasses import replace
from math import hypot, inf
from random import Random
from typing import NamedTuple

from searoom.core.game import Advice
from searoom.core.geometry import Pose, direction
from searoom.core.later import Later
from searoom.games.amiraux.approach import MOST_ANGLE
from searoom.games.amiraux.captain import reasons
from searoom.games.amiraux.captain.courses import Course, guesses, ram_worth, runs
from searoom.games.amiraux.captain.lookout import Lookout, Temper
from searoom.games.amiraux.captain.sea_room import cramped
from searoom.games.amiraux.captain.worth import boarding_worth
from searoom.games.amiraux.moves import MOST_TURN, Plan, sail, waters_of
from searoom.games.amiraux.orders import Move, Order
from searoom.games.amiraux.reach import boarding_run
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Waters

CRAMPED = 7.0
_OVERLOOKED = 10.0
HIDDEN_CARD = 2.0  # What it costs that a card on a ship to be boarded might be a boarding power.
_MOST_PLANS = 5  # Once that many have been tried, the best that is safe will do.


class Candidate(NamedTuple):
    """A move through open water needs no `plan`."""

    worth: float
    order: Move
    end: Pose
    plan: Plan | None = None


def steer(state: State, ship: Ship, temper: Temper, random: Random) -> Advice[Order]:
    navigator = _Navigator(Lookout(state, ship, temper), random)
    _, order, end, plan = navigator.best()
    if ship.power == "full-sail" and order.distance > 0 and navigator.wants_more(end, plan):
        order = replace(order, play=(ship.id,))
    return Advice(order, Later(reasons.for_move, navigator.lookout, order, end, plan))


class _Navigator:
    """A captain who is not sharp tries few courses, misses half its attacks, and ignores distant reefs."""

    def __init__(self, lookout: Lookout, random: Random) -> None:
        self.lookout, self.random = lookout, random
        self.state, self.ship, self.sharp = lookout.state, lookout.ship, lookout.sharp
        self._waters: Waters | None = None
        self.attacks = lookout.eagerness > 0 and (self.sharp or random.random() < 0.5)

    @property
    def waters(self) -> Waters:
        self._waters = self._waters or waters_of(self.state, self.ship)
        return self._waters

    def best(self) -> Candidate:
        best = max(self._boardings(), key=lambda choice: choice.worth, default=None) if self.attacks else None
        floor, tried = best.worth if best else -inf, 0
        for guess, course in self._ranked():
            if best and (guess <= floor or tried >= _MOST_PLANS):
                break
            end = course.in_open_water(self.ship.place)
            hoped = guess if course.rams else guess - self._cramped(end)
            if hoped <= floor:
                continue
            if not course.rams and self._is_open(course, end):
                best, floor = Candidate(hoped, course.order(self.ship), end), hoped
                continue
            plan, tried = sail(self.waters, course.order(self.ship)), tried + 1
            if _safe(plan) and (worth := self._worth(plan) if plan.contact or course.rams else hoped) > floor:
                best, floor = Candidate(worth, plan.order, plan.end, plan), worth
        return best or self._backing()

    def wants_more(self, end: Pose, plan: Plan | None) -> bool:
        """Whether to play Full Sail."""
        lookout, passage = self.lookout, self.lookout.passage
        if (plan and (plan.contact or plan.approach)) or passage.is_out(*end.at):
            return False
        if cramped(self.state, passage, end):
            return False
        return passage.leaves or (
            bool(lookout.enemies) and lookout.exchange(*end.at, *direction(end.heading))[0] < 1
        )

    def _ranked(self) -> list[tuple[float, Course]]:
        """A little whim makes games differ, and keeps port and starboard even."""
        whim, found = self.random.random, guesses(self.lookout)
        if self.sharp:
            found = [(guess - whim() * 0.15, course) for guess, course in found]
        else:
            found = [(guess - whim() - _OVERLOOKED * (whim() < 0.75), course) for guess, course in found]
        return sorted(found + runs(self.lookout) if self.attacks else found, reverse=True)

    def _cramped(self, end: Pose) -> float:
        return CRAMPED * cramped(self.state, self.lookout.passage, end) if self.sharp else 0

    def _is_open(self, course: Course, end: Pose) -> bool:
        """True only if it could swing right round anywhere on its way, and touch nothing."""
        state, (x, y, _), (width, height) = self.state, self.ship.place, self.state.table
        radius, far = state.radius(self.ship) + 0.01, course.distance
        if not (radius < x < width - radius and radius < y < height - radius):
            return False
        if not (radius < end.x < width - radius and radius < end.y < height - radius):
            return False
        s, c = (end.x - x) / far, (end.y - y) / far
        for _, other in self.lookout.near:
            dx, dy = other.place.x - x, other.place.y - y
            along = max(0, min(dx * s + dy * c, far))
            if hypot(dx - s * along, dy - c * along) < radius + state.radius(other):
                return False
        middle = x + s * far / 2, y + c * far / 2
        return not any(next(land.shore_near(*middle, far / 2 + radius), None) for land in state.terrain)

    def _boardings(self) -> Iterator[Candidate]:
        """Each that promises well, of the enemies that lie ahead or alongside on a near parallel course."""
        state, ship, kind = self.state, self.ship, self.lookout.kind
        for away, other in self.lookout.near:
            if away > kind.speed + kind.length + 3:
                break
            off = (other.place.heading - ship.place.heading) % 180
            if min(off, 180 - off) <= MOST_ANGLE and state.hostile(ship, other):
                aside, ahead = ship.place.local(other.place.at)
                reach = state.radius(ship) + state.radius(other)
                worthwhile = abs(aside) < reach and ahead > -reach and (gain := self._boarding(other)) > 0
                if worthwhile and (plan := boarding_run(self.waters, other)):
                    there = self.lookout.worth(*plan.end.at, *direction(plan.end.heading))
                    if self.lookout.passage.is_out(*plan.end.at):
                        there = 0
                    yield Candidate(there + gain, plan.order, plan.end, plan)

    def _boarding(self, target: Ship) -> float:
        stakes = self.lookout.stakes
        spoils = stakes.sinking(self.ship), stakes.sinking(target)
        gain = boarding_worth(self.state, self.ship, target, spoils, stakes.rivals[target.fleet])
        return gain - HIDDEN_CARD * bool(target.power)

    def _worth(self, plan: Plan) -> float:
        worth, contact = self.lookout.worth(*plan.end.at, *direction(plan.end.heading)), plan.contact
        if contact and contact.kind == "ram" and contact.thing.ship is not None:
            worth += ram_worth(self.lookout, self.state.ship(contact.thing.ship), contact.lost)
        return worth - self._cramped(plan.end)

    def _backing(self) -> Candidate:
        """The set courses include the three by which A4.6 judges a ship trapped, so it may back off."""
        astern = -self.lookout.kind.least_move
        plans = [sail(self.waters, Move(self.ship.id, astern, end=way * MOST_TURN)) for way in (0, -1, 1)]
        plan = max(filter(_safe, plans), key=lambda plan: self._worth(plan) + bool(plan.order.end))
        return Candidate(0, plan.order, plan.end, plan)


def _safe(plan: Plan) -> bool:
    return not plan.faults and not (plan.contact and plan.contact.kind == "collision")
