"""Judge a file: its broken rules, what its steps do, and the odds of its last step."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from textwrap import shorten
from types import MappingProxyType
from typing import NamedTuple, get_args

from searoom.core import dice
from searoom.core.events import Event, Fault, Illegal, Outcome
from searoom.core.game import Result, Ship, State, Status
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario, Step
from searoom.play.step_odds import ShipResult, result_of, step_odds
from searoom.play.summaries import odds_card


class Breach(NamedTuple):
    """A broken rule in words. `rule` is None for what is physically impossible, and for the wrong dice."""

    rule: str | None
    text: str
    step: int | None = None
    """Counted from 1; None if it is in the set-up."""


class RuleBroken(Refusal):
    def __init__(self, problems: Iterable[Breach]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return " ".join(problem.text for problem in self.problems)


@dataclass(frozen=True)
class Resolution:
    state: State
    """After the last legal step."""
    steps: tuple[tuple[Event, ...], ...]
    """What each legal step did."""
    problems: tuple[Breach, ...]
    outcome: Outcome | None
    starts: tuple[State, ...] = ()
    """The state before each legal step, from which its order is worded."""

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for step in self.steps for event in step)


class ShipOdds(NamedTuple):
    loss: dict[int, Fraction]
    """The chance of each loss of structure or VBU. A ship that is sunk or captured loses all that it had."""
    sunk: Fraction
    captured: Fraction


class Odds(dict[str, ShipOdds]):
    """By each ship's id."""

    names: Mapping[str, str] = MappingProxyType({})

    def rows(self) -> list[dict[str, str | float]]:
        """One for each ship and loss."""
        return [
            {
                "ship": id,
                "loss": lost,
                "chance": float(chance),
                "sunk": float(result.sunk),
                "captured": float(result.captured),
            }
            for id, result in self.items()
            for lost, chance in result.loss.items()
        ]

    def __repr__(self) -> str:
        means = {
            id: sum(lost * chance for lost, chance in result.loss.items()) for id, result in self.items()
        }
        losses = [f"{id} {float(mean):.2f}" for id, mean in means.items() if mean]
        return f"<Odds, mean losses: {shorten(', '.join(losses), 70, placeholder=' …') or 'none'}>"

    def _repr_html_(self) -> str:
        return odds_card((self.names.get(id, id), *result) for id, result in self.items())


def resolve(scenario: Scenario) -> Resolution:
    """Apply the steps with their dice, as far as they are legal."""
    (*starts, state), steps, problems = _run(scenario)
    if scenario.kind == "position" and steps:
        state, closing = scenario.game.settle(state)
        steps[-1] += closing
    return Resolution(state, tuple(steps), tuple(problems), scenario.game.outcome(state), tuple(starts))


def check(scenario: Scenario) -> list[Breach]:
    """Every broken rule. The last step may leave its dice out, as it does for `odds`."""
    if not scenario.steps or scenario.steps[-1].dice is not None:
        return _run(scenario)[2]
    return before_last(scenario)[1]


def odds(scenario: Scenario) -> Odds:
    """The exact odds of the last step for each ship, whatever dice it lists. Raises RuleBroken."""
    if not scenario.steps:
        raise RuleBroken([Breach(None, tr("There is no step to give the odds of."))])
    before, problems = before_last(scenario)
    if problems:
        raise RuleBroken(problems)
    game, order, free = scenario.game, scenario.steps[-1].order, scenario.kind == "position"

    try:
        chances = step_odds(game, before, order, free=free)
    except dice.DiceError as error:
        raise RuleBroken([Breach(None, str(error), len(scenario.steps))]) from None
    found = Odds({ship.id: _ship_odds(ship, chances[ship.id]) for ship in before.ships})
    found.names = {ship.id: game.ship_name(before, ship.id) for ship in before.ships}
    return found


def take_step(scenario: Scenario, state: State, step: Step, number: int) -> Result[State]:
    """One step of a file, with exactly its dice. Raises RuleBroken."""
    rolls = dice.Listed(step.dice or ())
    try:
        result = scenario.game.apply(state, step.order, rolls, free=scenario.kind == "position")
        rolls.finish()
    except Illegal as illegal:
        raise RuleBroken(_worded(scenario, state, illegal.faults, number)) from None
    except dice.DiceError as error:
        raise RuleBroken([Breach(None, str(error), number)]) from None
    return result


def set_up_problems(scenario: Scenario) -> list[Breach]:
    """Only a set-up answers to the rules of setting up: a game may also start from a position."""
    state = scenario.state
    setup = scenario.kind == "scenario" or (scenario.kind == "game" and state.turn == 0)
    return _worded(scenario, state, scenario.game.check(state, setup=setup))


def _run(scenario: Scenario) -> tuple[list[State], list[tuple[Event, ...]], list[Breach]]:
    states, problems = [scenario.state], set_up_problems(scenario)
    steps: list[tuple[Event, ...]] = []
    if all(problem.rule for problem in problems):
        try:
            for number, step in enumerate(scenario.steps, 1):
                state, events = take_step(scenario, states[-1], step, number)
                states.append(state)
                steps.append(events)
        except RuleBroken as broken:
            problems += broken.problems
    return states, steps, problems


def before_last(scenario: Scenario) -> tuple[State, list[Breach]]:
    """The state that the last step starts from, and every problem but that of its dice."""
    (*_, state), _, problems = _run(replace(scenario, steps=scenario.steps[:-1]))
    if all(problem.rule and problem.step is None for problem in problems):
        faults = scenario.game.faults(state, scenario.steps[-1].order, free=scenario.kind == "position")
        problems += _worded(scenario, state, faults, len(scenario.steps))
    return state, problems


def _worded(
    scenario: Scenario, state: State, faults: Iterable[Fault], step: int | None = None
) -> list[Breach]:
    return [Breach(fault.rule, scenario.game.say(state, fault), step) for fault in faults]


def _ship_odds(ship: Ship, chances: Mapping[ShipResult, Fraction]) -> ShipOdds:
    loss: dict[int, Fraction] = {}
    ends = dict.fromkeys(get_args(Status), Fraction(0))
    for (left, status), chance in chances.items():
        lost = max(0, result_of(ship)[0] - left)
        loss[lost] = loss.get(lost, 0) + chance
        ends[status] += chance
    return ShipOdds(dict(sorted(loss.items())), ends["sunk"], ends["captured"])
