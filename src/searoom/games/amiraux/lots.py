"""Drawing lots for seats, for the order of moving and for the order of fire (A2.4, A3.5, A6.1)."""

from collections.abc import Sequence
from typing import TypeVar

from searoom.core.dice import Dice, Roll, lot
from searoom.core.later import Words

T = TypeVar("T")


def first_then_clockwise(
    clockwise: Sequence[T], dice: Dice, purpose: Words
) -> tuple[list[T], tuple[Roll, ...]]:
    """One lot picks the first, and the others follow round the table."""
    if len(clockwise) < 2:
        return list(clockwise), ()
    roll = dice.roll(1, lot(len(clockwise)), purpose)
    first = roll.total - 1
    return [*clockwise[first:], *clockwise[:first]], (roll,)


def shuffled(entrants: Sequence[T], dice: Dice, purpose: Words) -> tuple[list[T], tuple[Roll, ...]]:
    """A lot for each place, among those who are left."""
    left, order, rolls = list(entrants), [], []
    while len(left) > 1:
        rolls.append(dice.roll(1, lot(len(left)), purpose))
        order.append(left.pop(rolls[-1].total - 1))
    return order + left, tuple(rolls)
