"""What a ram, a boarding or a place on the table is worth, in VD."""

from functools import cache, lru_cache
from math import atan2, ceil, cos, hypot, radians, sin
from typing import NamedTuple

from searoom.core.geometry import Pose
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

_CRIPPLED = 0.85  # The share of a ship's worth that lies in its VBU. The rest goes only when it does.
_LEADER = 1.0  # A flagship's loss also costs the fleet its discipline and initiative.
_LONG_RAM = 0.7  # Few captains risk three moves for a ram head on.
_BOARDING = 0.1  # A boarding is slow, and the loser may back off.


def grit_of(ship: Condition) -> int:
    """How well it stands hits: its critical number before any."""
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
    """What a ship stands to lose in a clash, and the `dice` that it would board with."""

    worth: float
    worth_of_vbu: float
    grit: int
    marines: int
    dice: int


class Profile(NamedTuple):
    """A ship, reduced to what tells whom it can reach, how hard it strikes and how well it takes it."""

    stake: Stake
    condition: Condition
    size: int
    rate: float
    wheel: float
    reaches: tuple[float, ...]
    """Its chance of making one move, two, three..."""
    dice: tuple[int, int]
    """Of its ram: head on, and in a periplous."""


def profile_of(state: State, ship: Ship, prize: int = 0) -> Profile:
    """`prize` is what the objectives put on it."""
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
        prize,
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
    prize: int,
) -> Profile:
    ship = Ship("", 0, type, None, grade, marines, flagship, damage, disordered, own=own)
    alone = State((fleet if isinstance(fleet, Fleet) else Fleet("", fleet),), (ship,))
    boarders = boarding_pool(alone.rules, Fighter.of(alone, ship), first_round=True).total
    whole = ship_vd(ship) + prize
    worth = (whole + _LEADER * flagship) * (1 - _CRIPPLED * damage / ship.size)
    stake = Stake(worth, _CRIPPLED * whole / ship.size, grit_of(Condition.of(ship)), marines, boarders)
    rally, second, third = (float(discipline(alone, [""], move).chance) for move in (0, 2, 3))
    steady = rally if disordered else 1
    reaches = (1, steady, steady * second, steady * second * third)
    front, flank = (ram_pool(alone, [ship], LEAST_RUN, periplous=p).total for p in (False, True))
    wheel = alone.profile(ship).wheel
    return Profile(stake, Condition.of(ship), ship.size, alone.rate(ship), wheel, reaches, (front, flank))


class RamEstimate(NamedTuple):
    sunk: float
    dragged: float
    wounds: float
    """The VBU that it can expect to lose while staying afloat."""


@cache
def _ram_estimate(dice: int, condition: Condition, failure_sinks: bool, size: int) -> RamEstimate:
    odds = ram_odds(Ram("", "", "front", 0, Sum.of(Term("", dice, "")), condition, failure_sinks, size))
    wounds = sum(loss * chance for loss, chance in odds.loss.items() if loss < condition.vbu)
    return RamEstimate(float(odds.sunk), float(odds.dragged), float(wounds))


def _gain(blow: RamEstimate, ship: Stake, target: Stake) -> float:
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


def blow_gain(ram: Ram, ship: Stake, target: Stake, locked: float) -> float:
    """`locked` is the worth of the ships that the target might drag down with it."""
    blow = _ram_estimate(ram.pool.total, ram.condition, ram.failure_sinks, ram.target_size)
    if ram.kind == "friend":
        return -blow.sunk * target.worth - blow.wounds * target.worth_of_vbu - 1
    return _gain(blow, ship, target) - blow.dragged * locked


Placed = tuple[float, float, float, float]
"""Where a ship is, and the direction in which it heads."""


def placed(pose: Pose) -> Placed:
    x, y, heading = pose
    return x, y, sin(heading := radians(heading)), cos(heading)


class Threat(NamedTuple):
    """How much one ship threatens another, for any places that the two may take."""

    front: float
    flank: float
    rate: float
    wheel: float
    """In radians."""
    reaches: tuple[float, ...]
    width: float
    depth: float

    def harm(self, attacker: Placed, target: Placed) -> float:
        """What to expect in one activation, were there nothing in the way."""
        front, flank, rate, wheel, reaches, width, depth = self
        (x, y, s, c), (tx, ty, ts, tc) = attacker, target
        dx, dy = tx - x, ty - y
        apart = hypot(dx, dy) - depth
        if apart > 3 * rate:
            return 0
        across, along = abs(dx * c - dy * s), dx * s + dy * c
        outflanked = abs(dx * tc - dy * ts) > width + depth / 4 - (dx * ts + dy * tc) * 0.45
        if along > 0 and across < width:
            moves, apart = 0, along - depth
        else:
            moves = ceil(atan2(across, along - depth / 2) / wheel)
        run = apart + width / 2 if outflanked else apart
        moves += ceil(run / rate) if run > rate else 1
        if moves > 4:
            return 0
        return reaches[moves - 1] * (flank if outflanked else front if moves < 3 else front * _LONG_RAM)


@lru_cache(maxsize=4096)
def threat(rules: Rules, attacker: Profile, target: Profile) -> Threat:
    shaken = target.condition._replace(disordered=True)
    blows = (
        _ram_estimate(attacker.dice[0], target.condition, False, target.size),
        _ram_estimate(attacker.dice[1], shaken, rules.periplous_sinks, target.size),
    )
    front, flank = (max(0, _gain(blow, attacker.stake, target.stake)) for blow in blows)
    return Threat(
        front,
        flank,
        attacker.rate,
        radians(attacker.wheel),
        attacker.reaches,
        rules.base_width,
        rules.base_depth,
    )
