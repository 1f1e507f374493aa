"""A quick guess at how good a place is to end a move: for a ship's guns, and under the enemy's.

These are a captain's estimates, and no rule. Whatever is ordered is then planned by the real ones.
"""

from math import hypot, inf, radians, tan
from typing import NamedTuple

from searoom.core.geometry import Point, direction
from searoom.games.amiraux.captain.sea_room import SeaRoom
from searoom.games.amiraux.captain.worth import mean_damage, turns_left
from searoom.games.amiraux.state import Ship, State

_UNMOVED = 0.2  # How far to trust a guess at where a ship will be once she has moved.
_EAGERNESS = 0.2  # What each inch of distance from the fight costs.
_TREASURE = 1.0


class _Enemy(NamedTuple):
    """Where she is or is expected, heading along (s, c), and what a hit on her and one from her count for."""

    x: float
    y: float
    s: float
    c: float
    half_length: float
    half_beam: float
    value: float
    threat: float


class Lookout:
    def __init__(self, state: State, ship: Ship, wariness: float) -> None:
        self.state, self.kind = state, state.kind(ship)
        kind, rules, (x, y, _) = self.kind, state.rules, ship.place
        self.spread = tan(radians(rules.arc / 2))
        self.broadside = mean_damage(kind.dice("port"), "short") * (1.6 if ship.power == "salvo" else 1)
        self.chaser = kind.dice("bow") / max(1, kind.dice("port"))
        self.far_share = mean_damage(1, "long") / mean_damage(1, "short")
        self.last_move = not turns_left(state)
        self.cramped = SeaRoom(state, kind).cramped
        self.enemies: list[_Enemy] = []
        self.marks: list[Point] = []
        """Where the enemies that have finished moving lie."""
        self.quarry, nearest = state.table.centre, inf
        for other in state.afloat():
            if not state.hostile(ship, other):
                continue
            theirs, (ex, ey, heading) = state.kind(other), other.place
            settled = not (other.like in state.types_due or other.id in state.ships_due) or state.held(other)
            s, c = direction(heading)
            if not settled:
                ex, ey = ex + s * theirs.speed * 0.65, ey + c * theirs.speed * 0.65
            away = hypot(ex - x, ey - y)
            if away < nearest:
                self.quarry, nearest = (ex + s * theirs.least_move, ey + c * theirs.least_move), away
            if away <= (rules.long_range if settled else rules.short_range) + kind.speed:
                value = (1 if settled else _UNMOVED) * (1.5 if other.structure <= 4 else 1)
                threat = mean_damage(theirs.dice("port"), "short") * wariness * settled
                half_beam = theirs.beam / 2 if settled else theirs.length / 2
                self.enemies.append(_Enemy(ex, ey, s, c, theirs.length / 2, half_beam, value, threat))
                if settled:
                    self.marks.append((ex, ey))

    def guns(self, x: float, y: float, s: float, c: float) -> tuple[float, float]:
        """The damage that she might deal from a place, heading along (s, c), and might take there."""
        rules, spread, size = self.state.rules, self.spread, self.kind.length * 0.35
        short, long, far_share = rules.short_range + 1.5, rules.long_range + 1.5, self.far_share
        port = starboard = ends = danger = 0.0
        for ex, ey, es, ec, half_length, half_beam, value, threat in self.enemies:
            dx, dy = ex - x, ey - y
            away = hypot(dx, dy)
            if away > long:
                continue
            share, slack = 1 if away <= short else far_share, (away - 1) * spread
            aside, ahead = dx * c - dy * s, dx * s + dy * c
            if abs(ahead) < slack + half_length:
                if abs(ahead) < slack + half_beam + (half_length - half_beam) * abs(s * es + c * ec):
                    if aside > 0:
                        starboard = max(starboard, share * value)
                    else:
                        port = max(port, share * value)
            elif abs(aside) < slack + half_length * 0.6:
                ends = max(ends, share * value)
            if threat:
                if abs(dx * es + dy * ec) < slack + size:
                    danger += threat * share
                elif abs(dx * ec - dy * es) < slack + size:
                    danger += threat * share / 2
        return (port + starboard + ends * self.chaser) * self.broadside, danger

    def worth(self, x: float, y: float, s: float, c: float) -> float:
        dealt, taken = self.guns(x, y, s, c)
        if self.last_move:
            return dealt - taken
        # Keep in touch with the nearest enemy, judged from where the next move will carry her.
        run = self.kind.least_move
        away = hypot(self.quarry[0] - x - s * run, self.quarry[1] - y - c * run)
        worth = dealt - taken - _EAGERNESS * max(away - self.state.rules.short_range * 0.7, 0)
        if treasure := self.state.treasure:
            within = self.kind.beam / 2 + 1
            worth += _TREASURE * within / max(min(hypot(tx - x, ty - y) for tx, ty in treasure), within)
        return worth
