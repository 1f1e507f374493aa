"""The dice rules written a second time, for icepool, sharing nothing with the engine."""

from fractions import Fraction
from functools import cache

from icepool import Die, d6
from icepool import map as follow


@cache
def hits(dice):
    return (dice @ Die([0, 0, 0, 0, 1, 2])) // 2


def tested(vbu, disordered, leader, taken, die):
    """VBU, disorder, and whether the test was failed."""
    if not taken:
        return vbu, disordered, False
    critical = max(1, vbu - taken - disordered + leader)
    failed = die == 6 or die > critical
    return max(0, vbu - (max(1, die - critical) if failed else disordered)), True, failed


def ram_losses(dice, vbu, disordered, leader, periplous):
    def loss(taken, die):
        left, _, failed = tested(vbu, disordered or periplous, leader, taken, die)
        return vbu if failed and periplous else vbu - left

    return chances(follow(loss, hits(dice), d6))


def boarding(first, second, *, rounds="inf", by_hits=False):
    """The VBU left to two ships, each given as VBU, marines, corvus and leader. The first started it."""

    def suffer(vbu, disordered, leader, dice):
        if by_hits:
            return hits(dice).map(lambda taken: (max(0, vbu - taken), disordered))
        return follow(lambda taken, die: tested(vbu, disordered, leader, taken, die)[:2], hits(dice), d6)

    def fight(a, a_disordered, b, b_disordered, opening):
        if not a or not b:
            return a, a_disordered, b, b_disordered, opening
        a_dice = max(1, a + first[1] - a_disordered) * (2 if opening and first[2] else 1)
        b_dice = max(1, b + second[1] - b_disordered) * (2 if opening and second[2] else 1)
        return follow(
            lambda x, y: (x[0] if x[0] or y[0] else a, x[1], *y, False),
            suffer(a, a_disordered, first[3], b_dice),
            suffer(b, b_disordered, second[3], a_dice),
            star=False,
        )

    ends = Die([(first[0], False, second[0], False, True)]).map(fight, star=True, repeat=rounds)
    return chances(ends.map(lambda end: (end[0], end[2]), star=False))


def chances(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}
