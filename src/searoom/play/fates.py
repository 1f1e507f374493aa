"""What one step may leave of each ship, and with what chance."""

from fractions import Fraction
from typing import Protocol, TypeVar

from searoom.core import dice
from searoom.core.game import Game, O, S, Ship, Status
from searoom.core.later import Words
from searoom.core.registry import parts_of
from searoom.core.scenario.parts import LOST

Fate = tuple[int, Status]
"""Her strength, which is 0 if she is lost, and her status."""
Fates = dict[str, dict[Fate, Fraction]]
_S = TypeVar("_S", contravariant=True)
_O = TypeVar("_O", contravariant=True)


class StepOdds(Protocol[_S, _O]):
    def __call__(self, state: _S, order: _O, *, free: bool) -> Fates | None:
        """None for a step that is quick enough to follow."""


def fates(game: Game[S, O], state: S, order: O, *, free: bool) -> Fates:
    """A game's optional `step_odds` counts the steps that would be slow to follow. Raises DiceError."""
    quick = parts_of(game.key).step_odds
    found = quick()(state, order, free=free) if quick else None
    return found or followed(game, state, order, free=free)


def followed(game: Game[S, O], state: S, order: O, *, free: bool, first: tuple[int, ...] = ()) -> Fates:
    """By playing the step with every total of every roll, after the `first` faces."""

    def ends(rolls: dice.Dice) -> tuple[tuple[str, Fate], ...]:
        after = game.apply(state, order, _Begun(first, rolls), free=free).state
        return tuple((ship.id, fate_of(ship)) for ship in (game.settle(after).state if free else after).ships)

    found: Fates = {}
    for ships, chance in dice.odds(ends).items():
        for ship, fate in ships:
            add(found, ship, fate, chance)
    return found


def fate_of(ship: Ship) -> Fate:
    return (0 if ship.status in LOST else max(0, ship.strength)), ship.status


def add(found: Fates, ship: str, fate: Fate, chance: Fraction) -> None:
    if chance:
        ends = found.setdefault(ship, {})
        ends[fate] = ends.get(fate, 0) + chance


class _Begun:
    """Some listed faces, and then other dice."""

    def __init__(self, first: tuple[int, ...], rest: dice.Dice) -> None:
        self._first, self._rest = dice.Listed(first), rest

    def roll(self, count: int, tally: dice.Tally, purpose: Words) -> dice.Roll:
        spent = self._first.used == len(self._first.faces)
        return (self._rest if spent else self._first).roll(count, tally, purpose)
