"""How good a place is to end an activation: for danger, for next turn's rams, and for its destination."""

from math import dist, hypot
from typing import NamedTuple

from searoom.core.geometry import Point, Pose, bearing, swing
from searoom.core.scenario.ships import exits
from searoom.games.galleys.captain.stakes import Stakes
from searoom.games.galleys.captain.worth import Placed, placed
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TRANSPORT
from searoom.play.objectives import Destination, destination_of
from searoom.play.routes import Route, meeting, routes_for, run_into

_WATCHED = 3  # The enemies that one ship keeps an eye on.
HUNTED = 2
_DARING = 0.4  # What an opening gains as this side becomes sure of moving again first.
ENGAGED = 0.6  # What is left of a threat to a ship that has rammed.
SECOND = 0.6  # What a second threat adds to the worst.
_CHASE = 2.0  # How much further to go for each point that an objective puts on a ship.
_RUNNING = 0.3  # What is left of caution in a ship that runs for its exit.
_HASTE = 1.5  # What a move towards the exit is worth, as a share of the escape.


class Temper(NamedTuple):
    """How many moves a captain thinks of, and how he weighs danger, openings and whim against a sure gain.

    One whose `eagerness` is less than none keeps away from the enemy, and rams nobody.
    """

    moves: int
    caution: float
    ambition: float
    whim: float
    disorder: float = 0.15
    eagerness: float = 0.01


class Lookout:
    def __init__(self, state: State, ship: Ship, temper: Temper, rate: float) -> None:
        self.state, self.ship, self.rate, at = state, ship, rate, ship.place.at
        self.stakes = stakes = Stakes(state, ship.fleet)
        ranged = sorted(
            [(dist(middle, at), i) for i, (s, middle) in enumerate(state.middles) if s.fleet != ship.fleet]
        )
        self.enemies = enemies = [state.afloat[i] for _, i in ranged[: 2 * _WATCHED]]
        """The nearest first."""
        self.hunted = enemies[:HUNTED] if ship.like != TRANSPORT and temper.eagerness > 0 else []
        if stakes.prizes and self.hunted:
            best = state.afloat[
                min(ranged, key=lambda e: e[0] - _CHASE * stakes.prizes.get(state.afloat[e[1]].id, 0))[1]
            ]
            self.hunted = [best, *(other for other in self.hunted if other is not best)][:HUNTED]
        free = (
            [e for e in enemies if e.like != TRANSPORT and not state.stationary(e.id)]
            if temper.caution
            else []
        )
        self.dangers = [(stakes.threat(e, ship), placed(e.place), e.id) for e in free[:_WATCHED]]
        self.openings = [(stakes.threat(ship, e), placed(e.place)) for e in self.hunted if temper.ambition]
        # The side that moves second may move again before its enemy does.
        second, last = state.side != state.first, state.turn >= state.rules.turns
        daring = _DARING * max(0, 2 * stakes.initiative - 1) * bool(temper.ambition)
        self.caution = (
            temper.caution * stakes.caution * ((not last) * (1.1 - stakes.initiative) if second else 1)
        )
        self.ambition = (temper.ambition + daring if second else temper.ambition / 2) * (not last)
        self.routes = (
            routes_for(state, ship, state.rules.base_width / 2 + 0.5)
            if state.terrain or state.objectives
            else None
        )
        self.keen = abs(temper.eagerness) * stakes.eagerness if self.hunted else -abs(temper.eagerness)
        self.destination: Destination | None = None
        self.route: Route | None = None
        self.pull = 0.0
        """What it is worth to be 1U further along the route."""
        if state.objectives:
            self._take_errand()
        if self.route is None and (quarry := next(iter(self.hunted or enemies), None)):
            self._chase(quarry)

    def keep_only(self, target: Ship) -> None:
        """Forget all but one ship to ram."""
        self.hunted, self.enemies, self.dangers, self.openings = [target], [target], [], []
        self.destination, self.route, self.pull, self.keen = None, None, 0, 0

    def _chase(self, quarry: Ship) -> None:
        state, at, pose = self.state, self.ship.place.at, quarry.place
        prize = self.stakes.prizes.get(quarry.id, 0)
        if prize > 0 and self.hunted and self.routes and (ways := exits(state, quarry)):
            way_out, pace = self.routes.to_area(pose.at, ways[0]).mark, self.rate / state.rate(quarry)
            self.route = self._way_to(meeting(pose.at, way_out, at, pace, state.rules.base_width))
            self.pull = self.keen * (1 + prize)
        else:
            # Haste is safe only after a ship that is not coming this way.
            fleeing = self.hunted and abs(swing(pose.heading, bearing(pose.at, at))) > 45
            self.route, self.pull = self._way_to(pose.at), self.keen * (1 + prize / 2 if fleeing else 1)

    def _way_to(self, point: Point) -> Route:
        return (
            self.routes.to_point(self.ship.place.at, point) if self.routes and self.hunted else Route(point)
        )

    def _take_errand(self) -> None:
        state, at = self.state, self.ship.place.at
        if not (
            self.routes and (task := destination_of(state, self.ship, self.stakes.win, state.rules.turns))
        ):
            return
        route, left = self.routes.to_area(at, task.area), task.last_turn - state.turn + 1
        moves = 0 if task.area.covers(at) else route.length_from(at) / self.rate
        spare = max(0, left - moves - 1)
        if moves <= 2 * left + 1 and (task.leaves or spare < 2):
            self.destination, self.route = task, route
            self.caution *= _RUNNING if task.leaves else 1
            self.pull = task.worth * _HASTE / self.rate / (1 if task.leaves else 4 * (spare + 1))

    def is_out(self, pose: Pose) -> bool:
        return (
            self.destination is not None and self.destination.leaves and self.destination.area.covers(pose.at)
        )

    def standing(self, pose: Pose) -> float:
        """What it is worth to end the activation here."""
        if self.destination and self.is_out(pose):
            return self.destination.worth
        x, y, s, c = here = placed(pose)
        worst = next_worst = opening = 0.0
        for threat, enemy, _ in self.dangers:
            if (harm := threat.harm(enemy, here)) > next_worst:
                worst, next_worst = (harm, worst) if harm > worst else (worst, harm)
        for threat, enemy in self.openings:
            if (harm := threat.harm(here, enemy)) > opening:
                opening = harm
        value = self.ambition * opening - self.caution * (worst + next_worst * SECOND) + self._progress(here)
        (width, height), routes = self.state.table, self.routes
        for reach in (0.5, 1.1):
            run = self.state.rules.base_depth / 2 + self.rate * reach
            ax, ay = x + s * run, y + c * run
            if not (0 <= ax <= width and 0 <= ay <= height) or (
                routes and (ax // routes.cell, ay // routes.cell) in routes.foul
            ):
                return (
                    value
                    if self.is_out(pose.ahead(self.rate / 2))
                    else value - self.rate * (abs(self.keen) + abs(self.pull))
                )
        return value

    def engaged(self, pose: Pose, target: str) -> float:
        """What it is worth to lie where a ram ends, with the target no longer a danger."""
        here = placed(pose)
        danger = max(
            [threat.harm(enemy, here) for threat, enemy, id in self.dangers if id != target], default=0
        )
        if self.destination:
            progress = self._progress(here) - self.destination.leaves * self.destination.worth / 2
        else:
            progress = self.pull * (self.rate - dist(pose.at, self.state.ship(target).place.at))
        return progress - self.caution * ENGAGED * danger

    def _progress(self, here: Placed) -> float:
        """For being near its mark, and facing it."""
        if self.route is None:
            return 0
        x, y, s, c = here
        if self.destination and not self.destination.leaves and self.destination.area.covers((x, y)):
            return self.pull * 2 * self.rate
        (mx, my), beyond = self.route
        away = hypot(mx - x, my - y) or 1
        left = away + beyond + self.rate * (1 - ((mx - x) * s + (my - y) * c) / away)
        if not self.destination:
            return self.pull * (self.rate - left)
        # An area is wide, so a heading that meets it may be quicker than turning for its nearest part.
        run = run_into(self.destination.area, x, y, s, c)
        if run < left and self.routes and self.routes.is_clear((x, y), (x + s * run, y + c * run)):
            left = run
        return -self.pull * left
