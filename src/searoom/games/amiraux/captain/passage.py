"""Where a ship is bound, apart from the fight: an exit, an area to hold, or treasure."""

from math import dist, hypot, inf
from typing import Literal

from searoom.core.geometry import Point, bearing, swing
from searoom.core.scenario.ships import on_table
from searoom.games.amiraux.captain.stakes import WIN
from searoom.games.amiraux.captain.worth import turns_left
from searoom.games.amiraux.moves import MOST_TURN
from searoom.games.amiraux.moving import TREASURE_REACH
from searoom.games.amiraux.state import Ship, State
from searoom.play.objectives import destination_of, treasure_worth
from searoom.play.routes import Route, routes_for

_CLEARANCE = 1.0
_TREASURE = 0.5  # What it is worth where no objective asks for it.
_HASTE = 0.1  # What each inch towards the exit is worth, as a share of the escape.
_MOST_HASTE = 4.0
_BERTH = 6.0  # An enemy so far to one side of the way out is no hindrance. One dead ahead costs a move.
_FRIENDS = 5
_EARLY = 1  # Turns to spare in making for an area, as a ship is slow to turn.


class Passage:
    """`pressing` means that it should make for it, and not for the enemy."""

    def __init__(self, state: State, ship: Ship) -> None:
        self.kind, self.at = state.kind(ship), ship.place.at
        self.routes = routes_for(state, ship, _CLEARANCE) if state.terrain or state.objectives else None
        self.destination = destination_of(state, ship, WIN, state.rules.turns) if state.objectives else None
        self.aim: Literal["escape", "hold", "treasure"] | None = None
        self.route, self.pull, self.left = Route(self.at), 0.0, turns_left(state)
        self.treasure = state.treasure
        self.booty = max(
            _TREASURE, treasure_worth(state, ship.fleet, WIN, len(state.treasure)) if state.objectives else 0
        )
        if self.destination and self.routes:
            self.route = self.routes.to_area(self.at, self.destination.area)
            self.left = self.destination.last_turn - state.turn
            moves = self.route.length_from(self.at) / self.kind.speed
            if self.destination.leaves and moves <= self.left + 2:
                self.aim, self.pull = "escape", min(_HASTE * self.destination.worth, _MOST_HASTE)
            elif not self.destination.leaves and self.left - _EARLY <= moves * 1.3 + 1:
                self.aim, self.pull = "hold", min(_HASTE * self.destination.worth, _MOST_HASTE) / 4
        if (
            self.aim != "escape"
            and self.booty > _TREASURE
            and self.routes
            and (chest := _chest_for(state, ship))
        ):
            self.route = self.routes.to_point(self.at, chest)
            self.aim, self.pull = "treasure", min(_HASTE * self.booty, _MOST_HASTE) / 2
        self.leaves, self.pressing = self.aim == "escape", self.aim is not None
        afloat = filter(on_table, state.ships) if self.leaves else ()
        self._blockers = [other.place.at for other in afloat if state.hostile(ship, other)]
        self.matters = self.pressing or bool(self.treasure)

    def towards(self, point: Point) -> Point:
        """The point itself or, with land in the way, one as far off along the way round."""
        if not self.routes or (route := self.routes.to_point(self.at, point)).mark == point:
            return point
        (x, y), (mx, my) = self.at, route.mark
        stretch = route.length_from(self.at) / (dist(self.at, route.mark) or 1)
        return x + (mx - x) * stretch, y + (my - y) * stretch

    def is_out(self, x: float, y: float) -> bool:
        return self.leaves and self.destination is not None and self.destination.area.covers((x, y))

    def worth(self, x: float, y: float, s: float, c: float) -> float:
        worth, (mx, my), run = 0.0, self.route.mark, self.kind.least_move
        if self.treasure:
            reach, half = self.kind.beam / 2 + TREASURE_REACH, self.kind.length / 2 - 0.5
            for tx, ty in self.treasure:
                if (
                    abs((tx - x) * c - (ty - y) * s) < reach - 0.1
                    and abs((tx - x) * s + (ty - y) * c) < half + 1
                ):
                    worth += self.booty
        if self.destination and self.aim in ("escape", "hold"):
            area = self.destination.area
            if (self.leaves or not self.left) and area.covers((x, y)):
                return worth + self.destination.worth / (1 if self.leaves else 3)
            if not self.leaves:
                run *= min(self.left, 2)
                mx, my = (mx, my) if self.route.beyond else area.box.centre
                return worth - self.pull * hypot(mx - x - s * run, my - y - c * run)
        if not self.aim:
            return worth
        # Each degree by which it must still turn is as bad as some distance.
        away = hypot(mx - x, my - y) or 1
        astray = 1 - ((mx - x) * s + (my - y) * c) / away
        return worth - self.pull * (away + 1.5 * run * astray + self._delay(x, y))

    def _delay(self, x: float, y: float) -> float:
        """The distance that it may expect to lose to enemies that lie near its way to the mark."""
        mx, my = self.route.mark
        away, delay = hypot(mx - x, my - y) or 1, 0.0
        s, c = (mx - x) / away, (my - y) / away
        for ex, ey in self._blockers:
            if 0 < (ex - x) * s + (ey - y) * c < away:
                delay += max(0, 1 - abs((ex - x) * c - (ey - y) * s) / _BERTH)
        return delay * self.kind.speed


def _chest_for(state: State, ship: Ship) -> Point | None:
    """The treasure that it can reach soonest, once each friend that is quicker has been sent for one."""

    def moves(sailor: Ship, chest: Point) -> float:
        if any(state.bars(land, sailor) and land.covers(chest) for land in state.terrain):
            return inf
        pose = sailor.place
        return (
            dist(pose.at, chest) / state.kind(sailor).speed
            + abs(swing(pose.heading, bearing(pose.at, chest))) / MOST_TURN / 1.5
        )

    at = ship.place.at
    friends = sorted(state.afloat(ship.fleet), key=lambda other: dist(other.place.at, at))[:_FRIENDS]
    errands = sorted(
        (moves(sailor, chest), sailor.id, chest) for sailor in friends for chest in state.treasure
    )
    sent: dict[str, Point] = {}
    for needed, sailor, chest in errands:
        if needed <= turns_left(state) + 1 and sailor not in sent and chest not in sent.values():
            sent[sailor] = chest
    return sent.get(ship.id)
