"""How good a place is to end a move: for a ship's guns, under the enemy's, and for its destination.

These are a captain's estimates, and no rule. Whatever is ordered is then planned by the real ones.
"""

from math import dist, hypot, inf, radians, tan
from typing import NamedTuple

from searoom.core.geometry import Point, between, direction
from searoom.core.scenario.ships import exits, on_table
from searoom.games.amiraux.captain.passage import Passage
from searoom.games.amiraux.captain.stakes import WIN, Stakes
from searoom.games.amiraux.captain.worth import FAR_SHARE, PER_DIE, turns_left
from searoom.games.amiraux.state import Ship, State

_WATCHED = 4
_UNMOVED = 0.55  # How far to trust a guess at where a ship will be once it has moved.
_RUN = 0.6  # The share of its speed that it is expected to use.
_STANDOFF = 0.4  # The share of short range at which to keep in touch.
_CHASE = 40.0  # How many inches further to go for a ship whose damage is worth a point more.
_PURSUIT = 2.5  # How much more eager a captain is with the quarry out of range, or the game slipping away.
WITH_SALVO = 1.6  # How much more a shot is worth with the card to double it.
_AVID = 1.5  # Eagerness grows faster than a quarry's worth: a hunter that falls astern never gets a shot.
_ESCORTING = 1.0  # What each inch from its station costs an escort.
_STATION = 0.25  # How far that lies from the ship that it guards, towards the nearest enemy.
_SLACK = 1.5  # From the middle of a hull to where a range is measured.

Sighted = tuple[float, float, float, float, float, float, float, float]
"""Where an enemy is expected, its direction, its half length and beam, and the worth of hits both ways."""


class Temper(NamedTuple):
    """`wariness` is what a point of damage taken counts for, beside one dealt.

    `eagerness` is what each inch of distance from the fight costs. One who hides has less than none.
    """

    wariness: float
    eagerness: float
    sharp: bool = True
    """It aims, sees reefs early and overlooks nothing."""


HIDING = Temper(3, -0.3)


def has_moved(state: State, ship: Ship) -> bool:
    """Whether it lies where it will when the guns fire."""
    return not (ship.like in state.types_due or ship.id in state.ships_due) or state.held(ship)


class Lookout:
    def __init__(self, state: State, ship: Ship, temper: Temper) -> None:
        self.state, self.ship, self.sharp = state, ship, temper.sharp
        self.kind = kind = state.kind(ship)
        self.stakes = stakes = Stakes(state, ship.fleet)
        self.passage = Passage(state, ship)
        rules, at = state.rules, ship.place.at
        self.short, self.long = rules.short_range + _SLACK, rules.long_range + _SLACK
        # A ship on which the game hangs keeps out of the fight.
        if stakes.prizes.get(ship.id, 0) >= WIN and not self.passage.pressing:
            temper = HIDING if temper.sharp else temper._replace(eagerness=-temper.eagerness)
        self.wariness = stakes.point(ship) * stakes.prudence * temper.wariness
        self.eagerness = HIDING.eagerness if stakes.stands_off and temper.sharp else temper.eagerness
        self.enemies: list[Sighted] = []
        self.marks: list[Point] = []
        """Where the enemies that have finished moving lie."""
        ships = state.ships
        ranged = [(dist(s.pose[:2], at), i) for i, s in enumerate(ships) if s.status == "afloat" and s.pose]
        ranged.sort()
        reach = kind.speed + kind.radius + state.largest_radius + 1
        self.near = [(away, ships[i]) for away, i in ranged if away < reach and ships[i] is not ship]
        """Friends and enemies that its move might meet, the nearest first."""
        self.quarry, self.hunted = self._watch(ranged)
        if self.quarry and self.hunted:
            behind = stakes.lead < -turns_left(state) or self.hunted.id in stakes.prizes
            self.eagerness *= _PURSUIT if behind or dist(at, self.quarry) > self.long + kind.speed else 1
        if stakes.prizes and self.hunted and self.eagerness > 0:
            if station := self._station():
                self.quarry, self.eagerness = self.passage.towards(station), _ESCORTING
            elif stakes.prizes.get(self.hunted.id, 0) > 0:
                self.eagerness *= stakes.point(self.hunted) ** _AVID
        salvo = PER_DIE * (WITH_SALVO if ship.power == "salvo" else 1)
        self._guns = tan(radians(rules.arc / 2)), kind.length * 0.35, *(dice * salvo for dice in kind.shots)
        self._keeps_touch = bool(turns_left(state)) and not self.passage.pressing

    def _station(self) -> Point | None:
        """Where to lie to guard a friend on which the game hangs, unless that friend is leaving."""
        state, ship = self.state, self.ship
        for ward in state.afloat(ship.fleet):
            if self.stakes.prizes.get(ward.id, 0) >= WIN and not exits(state, ward):
                at = ward.place.ahead(state.kind(ward).speed).at
                enemies = [s.place.at for s in state.ships if on_table(s) and state.hostile(ship, s)]
                return between(at, min(enemies, key=lambda enemy: dist(enemy, at)), _STATION)
        return None

    def _watch(self, ranged: list[tuple[float, int]]) -> tuple[Point | None, Ship | None]:
        """Note the nearest enemies, and say where to look for the best of them next turn."""
        state, ship, stakes, watched = self.state, self.ship, self.stakes, 0
        quarry, hunted, best = None, None, inf
        chase, speed = _CHASE * (self.eagerness > 0), self.kind.speed
        for away, i in ranged:
            other = state.ships[i]
            if other.fleet == ship.fleet or (state.pacts and not state.hostile(ship, other)):
                continue
            watched += 1
            if watched > _WATCHED and other.id not in stakes.prizes:
                if away - chase > best and not stakes.prizes:
                    break
                if away - chase * stakes.rivals[other.fleet] > best:
                    continue
            theirs, (x, y, heading), value = state.kind(other), other.place, stakes.point(other)
            settled = has_moved(state, other)
            (s, c), run = direction(heading), 0 if settled else theirs.speed * _RUN
            x, y, half = x + s * run, y + c * run, theirs.length / 2
            if (trouble := away - chase * (stakes.rivals[other.fleet] * 0.7 + value * 0.3)) < best:
                onward = theirs.speed * (1 if other.id in stakes.prizes and away > 2 * speed else 0.5)
                quarry, hunted, best = (x + s * onward, y + c * onward), other, trouble
            if settled and away <= self.long + speed and len(self.marks) < _WATCHED:
                threat = theirs.shots[0] * PER_DIE * self.wariness
                self.enemies.append((x, y, s, c, half, theirs.beam / 2, value, threat))
                self.marks.append((x, y))
            elif not settled and away <= self.short + speed and watched <= _WATCHED:
                self.enemies.append((x, y, s, c, half, half, value * _UNMOVED, 0))
        return (self.passage.towards(quarry) if quarry and chase else quarry), hunted

    def exchange(self, x: float, y: float, s: float, c: float) -> tuple[float, float]:
        """What the damage is worth that it might deal from a place, heading along (s, c), and take there."""
        spread, size, to_port, to_starboard, to_bow, to_stern = self._guns
        short, long = self.short, self.long
        port = starboard = bow = stern = danger = 0.0
        for ex, ey, es, ec, half_length, half_beam, value, threat in self.enemies:
            dx, dy = ex - x, ey - y
            away = hypot(dx, dy)
            if away > long:
                continue
            if away > short:
                value, threat = value * FAR_SHARE, threat * FAR_SHARE
            slack, ahead = (away - 1) * spread, dx * s + dy * c
            wide = slack + half_length
            if -wide < ahead < wide:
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
        return port * to_port + starboard * to_starboard + bow * to_bow + stern * to_stern, danger

    def worth(self, x: float, y: float, s: float, c: float) -> float:
        passage = self.passage
        if passage.leaves and passage.is_out(x, y):
            return passage.worth(x, y, s, c)
        dealt, taken = self.exchange(x, y, s, c) if self.enemies else (0, 0)
        worth = dealt - taken + passage.worth(x, y, s, c) if passage.matters else dealt - taken
        if self._keeps_touch and (quarry := self.quarry):
            # Judged from where the next move will carry it.
            run = self.kind.speed / 2
            beyond = hypot(quarry[0] - x - s * run, quarry[1] - y - c * run) - self.short * _STANDOFF
            if beyond > 0 or self.eagerness < 0:
                worth -= self.eagerness * beyond
        return worth
