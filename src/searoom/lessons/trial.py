"""Trying a puzzle as learners would: idly, at random, and with the answer given by a thumb."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from searoom.core.dice import DiceError
from searoom.core.game import RunOrder, WheelOrder, changed
from searoom.files.scenario import Scenario
from searoom.lessons.goals import judge
from searoom.lessons.script import Chooser, play_by, slipped
from searoom.play.captains import advice
from searoom.play.match import Match

Manner = Literal["idle", "random", "thumb"]

_RANDOM_TRIES = 24
_NEARLY_ALL = 2 / 3


class Try(NamedTuple):
    manner: Manner
    wins: Callable[[], bool]


class Score(NamedTuple):
    won: int
    tried: int


class Trial(NamedTuple):
    """It is made one try at a time, so that a page stays usable."""

    tries: tuple[Try, ...]
    results: tuple[bool, ...] = ()

    @property
    def done(self) -> bool:
        return len(self.results) == len(self.tries)

    def advanced(self) -> "Trial":
        return self._replace(results=(*self.results, self.tries[len(self.results)].wins()))

    def score(self, manner: Manner) -> Score:
        results = [won for each, won in zip(self.tries, self.results, strict=False) if each.manner == manner]
        return Score(sum(results), len(results))

    @property
    def is_too_loose(self) -> bool:
        won, tried = self.score("random")
        return won >= _NEARLY_ALL * tried


def trial_of(puzzle: Scenario, proposed: Chooser) -> Trial:
    """`proposed` gives the order that the page's main button would, if the learner changed nothing."""
    tries = [Try("idle", partial(_wins, puzzle, choose)) for choose in (_passive, proposed)]
    tries += [Try("random", partial(_wins, puzzle, partial(_any, seed))) for seed in range(_RANDOM_TRIES)]
    tries += [Try("thumb", partial(_wins, puzzle, partial(_following, each))) for each in slipped(puzzle)]
    return Trial(tuple(tries))


def _wins(puzzle: Scenario, choose: Chooser) -> bool:
    with suppress(DiceError):
        match, script = play_by(puzzle, choose)
        return script.is_over(match) and judge(script.lesson, match).won
    return False


def _passive(match: Match, _: int) -> object:
    """A menu ends with passing or holding. Where a ship must move, it begins with going straight on."""
    menu = match.game.options(match.state)
    return menu[0] if isinstance(menu[-1], RunOrder | WheelOrder) else menu[-1]


def _any(seed: int, match: Match, number: int) -> object:
    """A menu has only the longest and shortest runs, and a finger gives those between as well."""
    random = Random(f"{seed}/{number}")
    order = random.choice(match.game.options(match.state))
    between = isinstance(order, RunOrder) and changed(order, distance=order.distance * random.uniform(0.5, 1))
    return between if between and not match.game.faults(match.state, between) else order


def _following(orders: Sequence[object], match: Match, number: int) -> object:
    """Where a slip has made the rest of the answer impossible, the learner plays on sensibly."""
    legal = (order for order in orders[number : number + 1] if not match.game.faults(match.state, order))
    return next(legal, None) or advice(match).order
