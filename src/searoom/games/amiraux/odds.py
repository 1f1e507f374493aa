"""Exact odds, from the same dice and sums as the rules. Weights are whole numbers until the end."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import lcm
from types import MappingProxyType

from searoom.core.dice import PIPS, totals
from searoom.games.amiraux.aiming import TALLIES, Aim
from searoom.games.amiraux.boarding import BOARDING_DICE, Crew, losses
from searoom.games.amiraux.house_rules import STANDARD, HouseRules
from searoom.games.amiraux.ships import Band

Left = tuple[int, int]
"""The structure that each of two ships has left. 0 is sunk."""


def salvo_odds(dice: int, band: Band) -> dict[int, Fraction]:
    """The chance of each amount of damage."""
    tally = TALLIES[band]
    return {roll.total: Fraction(roll.ways, tally.sides**dice) for roll in totals(dice, tally)}


def aim_odds(aim: Aim) -> dict[int, Fraction]:
    return salvo_odds(aim.dice, aim.sighting.band) if aim.sighting and not aim.fault else {0: Fraction(1)}


def roll_odds(first: Crew, second: Crew, rules: HouseRules = STANDARD) -> dict[Left, Fraction]:
    """What one boarding roll leaves."""
    out_of = PIPS.sides ** (first.dice + second.dice)
    return {left: Fraction(ways, out_of) for left, ways in roll_ways(first, second, rules).items()}


@lru_cache(maxsize=256)
def fight_odds(first: Crew, second: Crew, rules: HouseRules = STANDARD) -> Mapping[Left, Fraction]:
    """What a boarding fought to the end leaves. Powers count for its first roll only.

    Structure never rises, so weight flows down from the strongest pair, with ties divided out. It starts as
    a number that every such division leaves whole.
    """
    plain = _margins(BOARDING_DICE, BOARDING_DICE)
    all_ways = sum(plain.values())
    rolls = first.structure + second.structure
    scale = lcm(all_ways, *(all_ways - ways for ways in plain.values())) ** rolls
    weights: dict[Left, int] = defaultdict(int)
    for left, ways in roll_ways(first, second, rules).items():
        weights[left] = ways * scale
    for a in range(first.structure, 0, -1):
        for b in range(second.structure, 0, -1):
            if weight := weights.pop((a, b), 0):
                step = roll_ways(Crew(a), Crew(b), rules)
                share = weight // (all_ways - step.get((a, b), 0))
                for left, ways in step.items():
                    if left != (a, b):
                        weights[left] += share * ways
    out_of = scale * PIPS.sides ** (first.dice + second.dice)
    return MappingProxyType({left: Fraction(weight, out_of) for left, weight in sorted(weights.items())})


def fates(odds: Mapping[Left, Fraction]) -> dict[str, Fraction]:
    """The chance that only the "first" floats, only the "second", "both" or "neither"."""
    found = dict.fromkeys(("first", "second", "both", "neither"), Fraction(0))
    for (a, b), chance in odds.items():
        found["both" if a and b else "first" if a else "second" if b else "neither"] += chance
    return found


def roll_ways(first: Crew, second: Crew, rules: HouseRules) -> dict[Left, int]:
    """In how many ways the dice of one roll leave each result."""
    a, b, lead = first.structure, second.structure, first.bonus - second.bonus
    found: dict[Left, int] = {}
    for margin, ways in _margins(first.dice, second.dice).items():
        lost_a, lost_b = losses(rules, a, b, lead + margin)
        left = a - lost_a if a > lost_a else 0, b - lost_b if b > lost_b else 0
        found[left] = found.get(left, 0) + ways
    return found


@cache
def _margins(first: int, second: int) -> dict[int, int]:
    """The ways for one handful of dice to beat another by each amount."""
    found: dict[int, int] = defaultdict(int)
    for a in totals(first, PIPS):
        for b in totals(second, PIPS):
            found[a.total - b.total] += a.ways * b.ways
    return dict(found)
