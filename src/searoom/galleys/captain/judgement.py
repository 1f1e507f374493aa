"""What a ram, a boarding or a place on the table is worth, in VD."""

from functools import cache
from math import atan2, ceil, degrees, hypot
from typing import NamedTuple

from searoom.core.geometry import Pose, direction
from searoom.galleys.boarding import Fighter, Side, boarding_pool
from searoom.galleys.cohesion import Condition
from searoom.galleys.discipline import PASS_MARKS
from searoom.galleys.house_rules import Rules
from searoom.galleys.odds import ram_odds
from searoom.galleys.ramming import Ram, ram_pool
from searoom.galleys.state import Ship, State
from searoom.galleys.sums import Sum, Term
from searoom.galleys.victory import CAPTURE_BONUS, ship_vd

_CRIPPLED = 0.7  # The share of a ship's worth that lies in her VBU. The rest goes only when she does.
_LEADER = 1.0  # A flagship's loss also costs the fleet its discipline and initiative.
_BOARDING = 0.6  # A boarding is slow, and the loser may back off.


def worth(ship: Ship) -> float:
    """What it would still gain to sink her."""
    return (ship_vd(ship) + _LEADER * ship.flagship) * (1 - _CRIPPLED * ship.damage / ship.size)


def fighting_chance(dice: int, vbu: float, enemy_dice: int, enemy_vbu: float) -> float:
    """Roughly the chance of winning a boarding: each side's dice wear down the other's VBU."""
    ours, theirs = (dice * (vbu + 1)) ** 1.5, (enemy_dice * (enemy_vbu + 1)) ** 1.5
    return float(ours / (ours + theirs))


def melee_chance(ours: Side, theirs: Side) -> float:
    dice = [sum(pool.total for pool in side.pools) for side in (ours, theirs)]
    return fighting_chance(dice[0], ours.main.condition.vbu, dice[1], theirs.main.condition.vbu)


def boarding_gain(chance: float, ship: Ship, enemy: Ship) -> float:
    return chance * (worth(enemy) + CAPTURE_BONUS) - (1 - chance) * (worth(ship) + CAPTURE_BONUS)


class Blow(NamedTuple):
    sunk: float
    dragged: float
    wounds: float
    """The VBU that she can expect to lose while staying afloat."""


@cache
def _blow(dice: int, condition: Condition, failure_sinks: bool, size: int) -> Blow:
    odds = ram_odds(Ram("", "", "front", 0, Sum.of(Term("", dice, "")), condition, failure_sinks, size))
    wounds = sum(loss * chance for loss, chance in odds.loss.items() if loss < condition.vbu)
    return Blow(float(odds.sunk), float(odds.dragged), float(wounds))


def _harm(blow: Blow, ship: Ship, target: Ship) -> float:
    wounds = blow.wounds / target.size * _CRIPPLED * ship_vd(target)
    return blow.sunk * worth(target) + wounds - blow.dragged * worth(ship)


def ram_gain(state: State, ram: Ram) -> float:
    """The harm that it does, and the boarding that either ship would start after it."""
    ship, target = state.ship(ram.ship), state.ship(ram.target)
    blow = _blow(ram.pool.total, ram.condition, ram.failure_sinks, ram.target_size)
    if ram.kind == "friend":
        return -_harm(blow._replace(dragged=0), ship, target) - 1
    gain = _harm(blow, ship, target)
    gain -= blow.dragged * sum(worth(state.ship(other)) for other in state.locked_with(target.id))
    if blow.sunk < 1 and (ship.marines or target.marines):
        wounds = blow.wounds / (1 - blow.sunk)
        ours, theirs = (_boarders(state.rules, Fighter.of(state, each)) for each in (ship, target))
        ours += sum(state.ship(friend).vbu for friend in state.fighting(target.id))
        chance = fighting_chance(ours, ship.vbu, max(1, round(theirs - wounds)), target.vbu - wounds)
        boarding = boarding_gain(chance, ship, target)
        if ship.marines if boarding > 0 else target.marines:
            gain += (1 - blow.sunk) * _BOARDING * boarding
    return gain


@cache
def _boarders(rules: Rules, fighter: Fighter) -> int:
    return boarding_pool(rules, fighter, first_round=True).total


class Attacker(NamedTuple):
    """A free ship, reduced to what tells whom she can reach in one activation and how hard she strikes."""

    ship: Ship
    rate: float
    wheel: float
    steady: float
    """Her chance of passing a plain discipline test."""
    dice: tuple[int, int]
    """Head on, and in a periplous."""

    @classmethod
    def of(cls, state: State, ship: Ship) -> "Attacker":
        front, flank = (ram_pool(state, [ship], state.rate(ship), periplous=p).total for p in (False, True))
        steady = (7 - PASS_MARKS[state.grade(ship)]) / 6
        return cls(ship, state.rate(ship), state.profile(ship).wheel, steady, (front, flank))


class Duel:
    """How much one ship threatens another, for any places that the two may take."""

    def __init__(self, rules: Rules, attacker: Attacker, target: Ship) -> None:
        self.rules, self.attacker = rules, attacker
        front = _blow(attacker.dice[0], Condition.of(target), False, target.size)
        shaken = Condition(target.vbu, True, target.flagship)
        flank = _blow(attacker.dice[1], shaken, rules.periplous_sinks, target.size)
        self.front, self.flank = _harm(front, attacker.ship, target), _harm(flank, attacker.ship, target)

    def threat(self, attacker: Pose, target: Pose) -> float:
        """The harm to expect in one activation, were there nothing in the way."""
        width, depth = self.rules.base_width, self.rules.base_depth
        ship, rate, wheel, steady, _ = self.attacker
        dx, dy = target.x - attacker.x, target.y - attacker.y
        apart = hypot(dx, dy)
        if apart > depth + 3 * rate:
            return 0
        s, c = direction(attacker.heading)
        across, along = abs(dx * c - dy * s), dx * s + dy * c
        ts, tc = direction(target.heading)
        flank = abs(dx * tc - dy * ts) > width + depth / 4 - (dx * ts + dy * tc) * 0.45
        wheels = (
            0 if along > 0 and across < width else ceil(degrees(atan2(across, along - depth / 2)) / wheel)
        )
        moves = wheels + max(1, ceil((apart - depth + width / 2 * flank) / rate))
        chance = (1, 1, steady, steady * (steady - 1 / 6), 0)[min(moves, 5) - 1]
        if ship.disordered and moves > 1:
            chance *= steady
        return chance * (self.flank if flank else self.front)
