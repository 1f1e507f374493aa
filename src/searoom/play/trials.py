"""One game of a playtest: its plan, and what is kept of it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from searoom.core.scenario.parts import LOST, scenario_parts
from searoom.files.scenario import Scenario
from searoom.play.captains import Captain, hiding_captain, play_game
from searoom.play.fairness import Played, Wreck
from searoom.play.match import Match


class PlannedGame(NamedTuple):
    board: Scenario
    seed: int
    hider: int | None = None


Play = Callable[[Sequence[PlannedGame]], Iterator[Played]]
"""Has games played, and gives their results in order as they come."""


def seed_of(*names: object) -> int:
    return int(Random("/".join(map(str, names))).random() * 10**9)


def in_turn(games: Sequence[PlannedGame]) -> Iterator[Played]:
    """Here, and each only when its result is asked for."""
    for trial in games:
        crew: list[Captain | str] = ["good"] * len(trial.board.state.fleets)
        if trial.hider is not None and (hider := hiding_captain(trial.board.game)):
            crew[trial.hider] = hider
        yield summary(play_game(trial.board, trial.seed, crew), trial)


def summary(match: Match, trial: PlannedGame) -> Played:
    outcome, state, extras = match.outcome, match.state, scenario_parts(match.state)
    assert outcome
    # An order's events may run on into the next turn, so a clash belongs to the turn in which it was ordered.
    pairs = zip(match.moments, match.moments[1:], strict=False)
    return Played(
        trial.seed,
        outcome.winners[0] if len(outcome.winners) == 1 else None,
        state.turn,
        next((before.state.turn for before, now in pairs if any(e.clash for e in now.events)), None),
        tuple(Wreck(ship.pose.at, ship.fleet) for ship in state.ships if ship.status in LOST and ship.pose),
        outcome.rule,
        outcome.scores,
        tuple(each.status == "met" for each in extras.objectives) if extras else (),
        trial.hider,
    )
