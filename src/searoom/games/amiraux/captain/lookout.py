"""How good a place is to end a move: for a ship's guns, under the enemy's, and for her errand.

These are a captain's estimates, and no rule. Whatever is ordered is then planned by the real ones.
"""

from math import hypot, inf, radians, tan
from typing import NamedTuple

from searoom.core.geometry import Point, direction
from searoom.games.amiraux.captain.passage import Passage
from searoom.games.amiraux.captain.stakes import WIN, Stakes
from searoom.games.amiraux.captain.worth import FAR_SHARE, PER_DIE, boarding_worth, turns_left
from searoom.games.amiraux.state import Ship, State

_WATCHED = 6
_UNMOVED = 0.35  # How far to trust a guess at where a ship will be once she has moved.
_RUN = 0.65  # The share of her speed that she is expected to use.
_SETTLED_FIRE = 0.6  # What a point of damage taken counts for, beside one dealt: from a ship that has moved,
_LATER_FIRE = 0.1  # from one that can still aim,
_LATER_RAM = 0.2  # from her ram,
_LATER_BOARDING = 0.2  # and from her boarders.
_STANDOFF = 0.7  # The share of short range at which to keep in touch.
_CHASE = 14.0  # How many inches further to go for a ship whose damage is worth a point more.
_SLACK = 1.5
_TURNING = tan(radians(30))


class Temper(NamedTuple):
    """`eagerness` is what each inch of distance from the fight costs. One who hides has less than none."""

    wariness: float
    eagerness: float
    sharp: bool = True
    """She aims, sees reefs early and overlooks nothing."""


class Sighted(NamedTuple):
    """Where an enemy is expected, heading along (s, c), and what a hit on her and one from her count for."""

    x: float
    y: float
    s: float
    c: float
    half_length: float
    half_beam: float
    value: float
    threat: float


class _Hunter(NamedTuple):
    """An enemy that has yet to move, with what her broadside, her ram and her boarders would cost us."""

    x: float
    y: float
    s: float
    c: float
    speed: float
    fire: float
    ram: float
    boarding: float


class Lookout:
    def __init__(self, state: State, ship: Ship, temper: Temper) -> None:
        self.state, self.ship = state, ship
        self.kind = kind = state.kind(ship)
        self.stakes = stakes = Stakes(state, ship.fleet)
        self.passage = Passage(state, ship)
        if stakes.prizes.get(ship.id, 0) >= WIN and not self.passage.pressing:
            temper = temper._replace(eagerness=-abs(temper.eagerness))  # The game hangs on her.
        self.temper = temper
        rules, (x, y, _) = state.rules, ship.place
        self.spread = tan(radians(rules.arc / 2))
        self.short, self.long = rules.short_range + _SLACK, rules.long_range + _SLACK
        self.guns = [dice * PER_DIE * (1.6 if ship.power == "salvo" else 1) for dice in kind.shots]
        self.last_move = not turns_left(state)
        self.cost = stakes.point(ship) * stakes.prudence * temper.wariness
        self.enemies: list[Sighted] = []
        self.hunters: list[_Hunter] = []
        self.marks: list[Point] = []
        """Where the enemies that have finished moving lie."""
        ranged = [
            (hypot(pose[0] - x, pose[1] - y), i)
            for i, other in enumerate(state.ships)
            if other.status == "afloat" and (pose := other.pose) and other is not ship
        ]
        ranged.sort()
        reach = kind.speed + kind.radius + state.largest_radius + 1
        self.near = [(away, state.ships[i]) for away, i in ranged if away < reach]
        """Friends and enemies, the nearest first."""
        self.quarry, self.hunted = self._watch(ranged)

    def _watch(self, ranged: list[tuple[float, int]]) -> tuple[Point | None, Ship | None]:
        """Note the nearest enemies, and say where to look for the best of them next turn."""
        state, ship, stakes, watched = self.state, self.ship, self.stakes, 0
        quarry, hunted, best = None, None, inf
        chase = _CHASE * (self.temper.eagerness > 0)
        for away, i in ranged:
            other = state.ships[i]
            if other.fleet == ship.fleet or (state.pacts and not state.hostile(ship, other)):
                continue
            watched += 1
            if watched > 2 * _WATCHED and other.id not in stakes.prizes:
                if not stakes.prizes:
                    break
                continue
            theirs, (ex, ey, heading), value = state.kind(other), other.place, stakes.point(other)
            settled = not (other.like in state.types_due or other.id in state.ships_due) or state.held(other)
            s, c = direction(heading)
            run = 0 if settled else theirs.speed * _RUN
            px, py = ex + s * run, ey + c * run
            if away - chase * value < best:
                onward = theirs.least_move * (1 + (other.id in stakes.prizes and away > 2 * self.kind.speed))
                quarry, hunted, best = (px + s * onward, py + c * onward), other, away - chase * value
            if watched > _WATCHED:
                continue
            fire = theirs.shots[0] * PER_DIE * self.cost
            if settled:
                if away <= self.long + self.kind.speed:
                    sizes = theirs.length / 2, theirs.beam / 2
                    self.enemies.append(Sighted(ex, ey, s, c, *sizes, value, fire * _SETTLED_FIRE))
                    self.marks.append((ex, ey))
            elif away <= self.short + self.kind.speed + run:
                self.enemies.append(
                    Sighted(px, py, s, c, theirs.length / 2, theirs.length / 2, value * _UNMOVED, 0)
                )
                if self.cost:
                    boarding = _LATER_BOARDING * self.temper.wariness * self._boarded_by(other)
                    self.hunters.append(
                        _Hunter(
                            ex,
                            ey,
                            s,
                            c,
                            theirs.speed,
                            fire * _LATER_FIRE,
                            2 * self.cost * _LATER_RAM,
                            boarding,
                        )
                    )
        if quarry and chase:
            quarry = self.passage.towards(quarry)
        return quarry, hunted

    def _boarded_by(self, other: Ship) -> float:
        if other.structure < self.ship.structure:
            return 0
        spoils = round(self.stakes.sinking(other)), round(self.stakes.sinking(self.ship))
        return max(0, boarding_worth(self.state, other, self.ship, spoils))

    def exchange(self, x: float, y: float, s: float, c: float) -> tuple[float, float]:
        """What the damage is worth that she might deal from a place, heading along (s, c), and take there."""
        spread, size, short, long = self.spread, self.kind.length * 0.35, self.short, self.long
        port = starboard = bow = stern = danger = 0.0
        for ex, ey, es, ec, half_length, half_beam, value, threat in self.enemies:
            dx, dy = ex - x, ey - y
            away = hypot(dx, dy)
            if away > long:
                continue
            if away > short:
                value, threat = value * FAR_SHARE, threat * FAR_SHARE
            slack, ahead = (away - 1) * spread, dx * s + dy * c
            if -slack - half_length < ahead < slack + half_length:
                if abs(ahead) < slack + half_beam + (half_length - half_beam) * abs(s * es + c * ec):
                    if dx * c > dy * s:
                        starboard = value if value > starboard else starboard
                    elif value > port:
                        port = value
            elif abs(dx * c - dy * s) < slack + half_length * 0.6:
                if ahead > 0:
                    bow = value if value > bow else bow
                elif value > stern:
                    stern = value
            if threat:
                slack += size
                if -slack < dx * es + dy * ec < slack:
                    danger += threat
                elif -slack < dx * ec - dy * es < slack:
                    danger += threat / 2
        for ex, ey, es, ec, speed, fire, ram, boarding in self.hunters:
            dx, dy = x - ex, y - ey
            aside, ahead = abs(dx * ec - dy * es), dx * es + dy * ec
            if aside < long and abs(ahead - 0.75 * speed) < 0.25 * speed + aside * _TURNING + size:
                danger += fire if aside < short else fire * FAR_SHARE
            if -2 < ahead < speed + 3 and aside < ahead * _TURNING + 2:
                parallel = boarding and aside < 2.5 and abs(s * es + c * ec) > 0.86
                danger += boarding if parallel and boarding > ram else ram
        guns = self.guns
        return port * guns[0] + starboard * guns[1] + bow * guns[2] + stern * guns[3], danger

    def worth(self, x: float, y: float, s: float, c: float) -> float:
        passage = self.passage
        if passage.leaves and passage.is_out(x, y):
            return passage.worth(x, y, s, c)
        dealt, taken = self.exchange(x, y, s, c)
        worth = dealt - taken + passage.worth(x, y, s, c) if passage.matters else dealt - taken
        if self.last_move or passage.pressing or not (quarry := self.quarry):
            return worth
        # Keep in touch with the quarry, judged from where the next move will carry her.
        kind, dx, dy = self.kind, quarry[0] - x, quarry[1] - y
        aside, ahead, eagerness = (
            abs(dx * c - dy * s),
            dx * s + dy * c - kind.speed / 2,
            self.temper.eagerness,
        )
        beyond = hypot(aside, ahead) - self.short * _STANDOFF
        if beyond > 0 or eagerness < 0:
            worth -= eagerness * beyond
        return worth
