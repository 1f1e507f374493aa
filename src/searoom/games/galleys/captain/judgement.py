"""What a ram, a boarding or a place on the table is worth, in VD."""

from functools import cache, lru_cache
from math import atan2, ceil, degrees, hypot
from typing import NamedTuple

from searoom.core.geometry import Pose, direction
from searoom.core.scenario.parts import OwnType
from searoom.games.galleys.boarding import Fighter, Side, boarding_pool
from searoom.games.galleys.cohesion import Condition, critical_number
from searoom.games.galleys.discipline import discipline
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.ramming import LEAST_RUN, Ram, ram_pool
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.games.galleys.sums import Sum, Term
from searoom.games.galleys.types import Grade
from searoom.games.galleys.victory import CAPTURE_BONUS, ship_vd

_CRIPPLED = 0.7  # The share of a ship's worth that lies in her VBU. The rest goes only when she does.
_LEADER = 1.0  # A flagship's loss also costs the fleet its discipline and initiative.
_BOARDING = 0.6  # A boarding is slow, and the loser may back off.


def worth(ship: Ship) -> float:
    """What it would still gain to sink her."""
    return (ship_vd(ship) + _LEADER * ship.flagship) * (1 - _CRIPPLED * ship.damage / ship.size)


def grit_of(ship: Condition) -> int:
    """How well she stands hits: her critical number before any."""
    return critical_number(ship, 0).total


def fighting_chance(dice: float, grit: float, enemy_dice: float, enemy_grit: float) -> float:
    """Roughly the chance of winning a boarding: each side's dice wear down the other's grit."""
    ours, theirs = (dice * (grit + 1)) ** 1.5, (enemy_dice * (enemy_grit + 1)) ** 1.5
    return float(ours / (ours + theirs))


def melee_chance(ours: Side, theirs: Side) -> float:
    dice = [sum(pool.total for pool in side.pools) for side in (ours, theirs)]
    return fighting_chance(dice[0], grit_of(ours.main.condition), dice[1], grit_of(theirs.main.condition))


def boarding_gain(chance: float, stake: float, prize: float) -> float:
    return chance * (prize + CAPTURE_BONUS) - (1 - chance) * (stake + CAPTURE_BONUS)


class Stake(NamedTuple):
    """What a ship stands to lose in a clash, and the `dice` that she would board with."""

    worth: float
    worth_of_vbu: float
    grit: int
    marines: int
    dice: int


class Profile(NamedTuple):
    """A ship, reduced to what tells whom she can reach, how hard she strikes and how well she takes it."""

    stake: Stake
    condition: Condition
    size: int
    rate: float
    wheel: float
    reaches: tuple[float, ...]
    """Her chance of making one move, two, three..."""
    dice: tuple[int, int]
    """Of her ram: head on, and in a periplous."""


def profile_of(state: State, ship: Ship) -> Profile:
    fleet = state.fleets[ship.fleet]
    return _profile(
        Fleet("", fleet.list, own_list=fleet.own_list) if fleet.own_list else fleet.list,
        ship.type,
        ship.own,
        ship.grade,
        ship.marines,
        ship.flagship,
        ship.damage,
        ship.disordered,
    )


@lru_cache(maxsize=4096)
def _profile(
    fleet: Fleet | str | None,
    type: str,
    own: OwnType | None,
    grade: Grade | None,
    marines: int,
    flagship: bool,
    damage: int,
    disordered: bool,
) -> Profile:
    ship = Ship("", 0, type, None, grade, marines, flagship, damage, disordered, own=own)
    alone = State((fleet if isinstance(fleet, Fleet) else Fleet("", fleet),), (ship,))
    boarders = boarding_pool(alone.rules, Fighter.of(alone, ship), first_round=True).total
    stake = Stake(
        worth(ship), _CRIPPLED * ship_vd(ship) / ship.size, grit_of(Condition.of(ship)), marines, boarders
    )
    rally, second, third = (float(discipline(alone, [""], move).chance) for move in (0, 2, 3))
    steady = rally if disordered else 1
    reaches = (1, steady, steady * second, steady * second * third, 0)
    front, flank = (ram_pool(alone, [ship], LEAST_RUN, periplous=p).total for p in (False, True))
    wheel = alone.profile(ship).wheel
    return Profile(stake, Condition.of(ship), ship.size, alone.rate(ship), wheel, reaches, (front, flank))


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


def _gain(blow: Blow, ship: Stake, target: Stake) -> float:
    """The harm that a ram does, and the boarding that either ship would start after it."""
    harm = blow.sunk * target.worth + blow.wounds * target.worth_of_vbu - blow.dragged * ship.worth
    if blow.sunk == 1 or not (ship.marines or target.marines):
        return harm
    wounds = blow.wounds / (1 - blow.sunk)
    shaken = min(1, wounds)
    dice, grit = max(1, target.dice - wounds - shaken), max(0, target.grit - wounds - shaken)
    chance = fighting_chance(ship.dice, ship.grit, dice, grit)
    boarding = boarding_gain(chance, ship.worth, target.worth - wounds * target.worth_of_vbu)
    starts = ship.marines if boarding > 0 else target.marines
    return harm + (1 - blow.sunk) * _BOARDING * boarding * bool(starts)


def ram_gain(state: State, ram: Ram) -> float:
    ship, target = (profile_of(state, state.ship(id)).stake for id in (ram.ship, ram.target))
    blow = _blow(ram.pool.total, ram.condition, ram.failure_sinks, ram.target_size)
    if ram.kind == "friend":
        return -blow.sunk * target.worth - blow.wounds * target.worth_of_vbu - 1
    friends = sum(state.ship(friend).vbu for friend in state.fighting(ram.target))
    dragged = blow.dragged * sum(worth(state.ship(other)) for other in state.locked_with(ram.target))
    return _gain(blow, ship._replace(dice=ship.dice + friends), target) - dragged


class Threat(NamedTuple):
    """How much one ship threatens another, for any places that the two may take."""

    attacker: Profile
    front: float
    flank: float
    width: float
    depth: float

    def harm(self, attacker: Pose, target: Pose) -> float:
        """What to expect in one activation, were there nothing in the way."""
        ship, width, depth = self.attacker, self.width, self.depth
        dx, dy = target.x - attacker.x, target.y - attacker.y
        apart = hypot(dx, dy)
        if apart > depth + 3 * ship.rate:
            return 0
        s, c = direction(attacker.heading)
        across, along = abs(dx * c - dy * s), dx * s + dy * c
        s, c = direction(target.heading)
        flank = abs(dx * c - dy * s) > width + depth / 4 - (dx * s + dy * c) * 0.45
        lined_up = along > 0 and across < width
        wheels = 0 if lined_up else ceil(degrees(atan2(across, along - depth / 2)) / ship.wheel)
        moves = wheels + max(1, ceil((apart - depth + width / 2 * flank) / ship.rate))
        return ship.reaches[min(moves, len(ship.reaches)) - 1] * (self.flank if flank else self.front)


def threat(state: State, attacker: Ship, target: Ship) -> Threat:
    return _threat(state.rules, profile_of(state, attacker), profile_of(state, target))


@lru_cache(maxsize=4096)
def _threat(rules: Rules, attacker: Profile, target: Profile) -> Threat:
    shaken = target.condition._replace(disordered=True)
    blows = (
        _blow(attacker.dice[0], target.condition, False, target.size),
        _blow(attacker.dice[1], shaken, rules.periplous_sinks, target.size),
    )
    front, flank = (max(0, _gain(blow, attacker.stake, target.stake)) for blow in blows)
    return Threat(attacker, front, flank, rules.base_width, rules.base_depth)
