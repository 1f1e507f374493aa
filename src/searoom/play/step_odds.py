"""What one step may leave of each ship, and with what chance."""

from fractions import Fraction
from typing import Protocol, TypeVar

from searoom.core import dice
from searoom.core.game import Game, O, S, Ship, Status
from searoom.core.later import Words
from searoom.core.registry import parts_of
from searoom.core.scenario.parts import LOST

ShipResult = tuple[int, Status]
"""Its strength, which is 0 if it is lost, and its status."""
ResultOdds = dict[str, dict[ShipResult, Fraction]]
_S = TypeVar("_S", contravariant=True)
_O = TypeVar("_O", contravariant=True)


class StepOdds(Protocol[_S, _O]):
    def __call__(self, state: _S, order: _O, *, free: bool) -> ResultOdds | None:
        """None for a step that is quick enough to follow."""


def step_odds(game: Game[S, O], state: S, order: O, *, free: bool) -> ResultOdds:
    """A game's optional `step_odds` counts the steps that would be slow to follow. Raises DiceError."""
    quick = parts_of(game.key).step_odds
    found = quick()(state, order, free=free) if quick else None
    return found or followed(game, state, order, free=free)


def followed(game: Game[S, O], state: S, order: O, *, free: bool, first: tuple[int, ...] = ()) -> ResultOdds:
    """By playing the step with every total of every roll, after the `first` faces."""

    def ends(rolls: dice.Dice) -> tuple[tuple[str, ShipResult], ...]:
        after = game.apply(state, order, _Begun(first, rolls), free=free).state
        return tuple(
            (ship.id, result_of(ship)) for ship in (game.settle(after).state if free else after).ships
        )

    found: ResultOdds = {}
    for ships, chance in dice.odds(ends).items():
        for ship, result in ships:
            add(found, ship, result, chance)
    return found


def result_of(ship: Ship) -> ShipResult:
    return (0 if ship.status in LOST else max(0, ship.strength)), ship.status


def add(found: ResultOdds, ship: str, result: ShipResult, chance: Fraction) -> None:
    if chance:
        ends = found.setdefault(ship, {})
        ends[result] = ends.get(result, 0) + chance


class _Begun:
    """Some listed faces, and then other dice."""

    def __init__(self, first: tuple[int, ...], rest: dice.Dice) -> None:
        self._first, self._rest = dice.Listed(first), rest

    def roll(self, count: int, tally: dice.Tally, purpose: Words) -> dice.Roll:
        spent = self._first.used == len(self._first.faces)
        return (self._rest if spent else self._first).roll(count, tally, purpose)
