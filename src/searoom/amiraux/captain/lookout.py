"""A quick guess at how good a place is to end a move: for a ship's guns, under the enemy's, and for sea room.

These are a captain's estimates, and no rule. Whatever is ordered is then planned by the real ones.
"""

from functools import cache, lru_cache
from math import hypot, radians, tan

from searoom.amiraux.captain.worth import mean_damage, turns_left
from searoom.amiraux.sailing import MOST_TURN
from searoom.amiraux.ships import ShipClass
from searoom.amiraux.state import Ship, State
from searoom.core.contact import Body
from searoom.core.geometry import Point, Pose, direction
from searoom.core.table import Land

_UNMOVED = 0.4  # How far to trust a guess at where a ship will be once she has moved.
_TREASURE = 1.0
_MOVES_AHEAD = 3


class Lookout:
    def __init__(self, state: State, ship: Ship, wariness: float) -> None:
        self.state, self.kind = state, state.kind(ship)
        kind, rules, (x, y, _) = self.kind, state.rules, ship.place
        self.spread = tan(radians(rules.arc / 2))
        self.broadside = mean_damage(kind.dice("port"), "short") * (1.6 if ship.power == "salvo" else 1)
        self.chaser = kind.dice("bow") / kind.dice("port")
        self.far_share = mean_damage(1, "long") / mean_damage(1, "short")
        self.moves_left = min(turns_left(state), _MOVES_AHEAD)
        self.shores = _shores(state.terrain) if state.terrain else None
        self.enemies: list[tuple[float, float, float, float, float, float, float]] = []
        self.marks: list[Point] = []
        """Where the enemies that have finished moving lie."""
        self.quarry, nearest = state.table.centre, float("inf")
        for other in state.afloat():
            if not state.hostile(ship, other):
                continue
            theirs, pose = rules.classes[other.type], other.place
            settled = not (other.type in state.types_due or other.id in state.ships_due) or state.held(other)
            s, c = direction(pose.heading)
            run = 0 if settled else theirs.speed * 0.65
            ex, ey = pose.x + s * run, pose.y + c * run
            away = hypot(ex - x, ey - y)
            if away < nearest:
                self.quarry, nearest = (ex + s * theirs.least_move, ey + c * theirs.least_move), away
            if away <= rules.long_range + kind.speed:
                value = (1 if settled else _UNMOVED) * (1.5 if other.structure <= 4 else 1)
                threat = mean_damage(theirs.dice("port"), "short") * wariness * settled
                self.enemies.append((ex, ey, s, c, theirs.length * (0.3 if settled else 0.5), value, threat))
                if settled:
                    self.marks.append((ex, ey))

    def guns(self, x: float, y: float, s: float, c: float) -> tuple[float, float]:
        """The damage that she might deal from a place, heading along (s, c), and might take there."""
        rules, spread, size = self.state.rules, self.spread, self.kind.length * 0.35
        short, long, far_share = rules.short_range + 1.5, rules.long_range + 1.5, self.far_share
        port = starboard = ends = danger = 0.0
        for ex, ey, es, ec, extent, value, threat in self.enemies:
            dx, dy = ex - x, ey - y
            away = hypot(dx, dy)
            if away > long:
                continue
            share, slack = 1 if away <= short else far_share, away * spread
            aside = dx * c - dy * s
            if abs(dx * s + dy * c) < slack + extent:
                if aside > 0:
                    starboard = max(starboard, share * value)
                else:
                    port = max(port, share * value)
            elif abs(aside) < slack + extent:
                ends = max(ends, share * value)
            if threat:
                if abs(dx * es + dy * ec) < slack + size:
                    danger += threat * share
                elif abs(dx * ec - dy * es) < slack + size:
                    danger += threat * share / 2
        return (port + starboard + ends * self.chaser) * self.broadside, danger

    def worth(self, x: float, y: float, s: float, c: float) -> float:
        dealt, taken = self.guns(x, y, s, c)
        if not self.moves_left:
            return dealt - taken
        # Keep in touch with the nearest enemy, judged from where the next move will carry her.
        run = self.kind.least_move
        away = hypot(self.quarry[0] - x - s * run, self.quarry[1] - y - c * run)
        lure = (
            max(
                (
                    (1.5 + run / 2) / max(hypot(tx - x, ty - y), 1.5 + run / 2)
                    for tx, ty in self.state.treasure
                ),
                default=0,
            )
            if self.state.treasure
            else 0
        )
        return dealt - taken - 0.09 * max(away - self.state.rules.short_range * 0.7, 0) + _TREASURE * lure

    def cramped(self, pose: Pose) -> float:
        """From 0, with a way clear for the next few moves, to 1, if the very next must run aground."""
        if not self.moves_left:
            return 0
        width, height = self.state.table
        x, y = pose.x, pose.y
        s, c = direction(pose.heading)
        soonest = 1.0
        for track in _escapes(self.kind, self.moves_left):
            for aside, ahead, alarm in track:
                px, py = x + aside * c + ahead * s, y - aside * s + ahead * c
                if not (0.5 < px < width - 0.5 and 0.5 < py < height - 0.5) or (
                    self.shores and self.shores.near(px, py)
                ):
                    soonest = min(soonest, alarm)
                    break
            else:
                return 0
        return soonest


@cache
def _escapes(kind: ShipClass, moves: int) -> list[list[tuple[float, float, float]]]:
    """Where the bow passes on the slowest runs, hard over each way and straight on, and how soon."""
    tracks = []
    for angle in (-MOST_TURN, MOST_TURN, 0):
        pose, track = Pose(0, 0, 0), []
        for move in range(moves):
            pose = pose.turned(angle)
            for _ in range(2):
                pose = pose.ahead(kind.least_move / 2)
                track.append((*pose.point(0, kind.length / 2), 0.62**move))
        tracks.append(track)
    return tracks


class _Shores:
    """Which inch squares are on or near land, each found out when it is first asked about."""

    def __init__(self, terrain: tuple[Land, ...]) -> None:
        self.terrain = terrain
        self.known: dict[tuple[int, int], bool] = {}

    def near(self, x: float, y: float) -> bool:
        square = int(x), int(y)
        if square not in self.known:
            middle = Body(((square[0] + 0.5, square[1] + 0.5),))
            self.known[square] = any(land.within(middle, 1) for land in self.terrain)
        return self.known[square]


_shores = lru_cache(maxsize=8)(_Shores)
