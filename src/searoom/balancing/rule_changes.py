"""Changes to the turn limit and to the objectives. The smallest come first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from searoom.balancing.fleet_changes import Ladder
from searoom.core.game import changed, with_settings
from searoom.core.language import tr, trn
from searoom.core.scenario.briefing import task
from searoom.core.scenario.objectives import tally
from searoom.core.scenario.parts import Objective, ScenarioState, scenario_parts
from searoom.core.scenario.ships import counts_for, last_turn
from searoom.editing.scenario_rules import with_objective
from searoom.editing.setup import Change, setup_of
from searoom.files.scenario import Scenario

_LEAST_TURNS = 3
_POINTS = (1, 2, 3, 5, 8, 12)


def turn_limits(board: Scenario, way: int) -> Ladder:
    """Up to a third longer (1) or shorter, and never ending before a ship or an objective is due."""
    state, extras = board.state, scenario_parts(board.state)
    setting = next((each for each in board.game.settings if each.key == "turns"), None)
    if setting is None:
        return
    due = [*(s.arrives for s in extras.ships), *(o.by_turn for o in extras.objectives)] if extras else []
    old = last_turn(state)
    for turns in range(old + way, old + way * (ceil(old / 3) + 1), way):
        if max(_LEAST_TURNS, *filter(None, due), setting.least) <= turns <= setting.most:
            rules = with_settings(state.rules, {"turns": turns})
            yield Change(changed(state, rules=rules), partial(_turns_words, old, turns))


def _turns_words(old: int, new: int) -> str:
    return tr("Make the game last {new} turns, in place of {old}.", old=old, new=new)


def objectives(board: Scenario, fleet: int, way: int) -> Iterator[tuple[str, Ladder]]:
    """The worth, count and deadline of each of a fleet's objectives, to help it (1) or hinder it."""
    extras = scenario_parts(board.state)
    for index, old in enumerate(extras.objectives if extras else ()):
        if extras and old.fleet == fleet:
            ladder = partial(_ladder, board, index, old)
            worths = [] if old.wins else [old.points + way * more for more in _POINTS]
            yield "worth", ladder(replace(old, points=points) for points in worths if points > 0)
            yield "count", ladder(replace(old, count=count) for count in _counts(board, extras, old, way))
            yield "deadline", ladder(replace(old, by_turn=turn) for turn in _deadlines(board, old, way))


def _counts(board: Scenario, state: ScenarioState, old: Objective, way: int) -> list[int]:
    most = {
        "escape": sum(counts_for(old, ship) for ship in state.ships),
        "treasure": setup_of(board).treasure(state),
    }.get(old.goal, 0)
    needed = tally(state, old)[1]
    return [count for count in range(needed - way, needed - 4 * way, -way) if 1 <= count <= most]


def _deadlines(board: Scenario, old: Objective, way: int) -> list[int]:
    """More time helps, except to one who must only last that long."""
    last = setup_of(board).last_turn(board.state)
    turn, step = old.by_turn or last, -way if old.goal in ("protect", "hold") else way
    return [new for new in range(turn + step, turn + step * last, step) if _LEAST_TURNS <= new <= last]


def _ladder(board: Scenario, index: int, old: Objective, versions: Iterable[Objective]) -> Ladder:
    for new in versions:
        yield Change(with_objective(board, index, new).state, partial(_words, board, old, new), old.ships)


def _words(board: Scenario, old: Objective, new: Objective) -> str:
    name = board.state.fleets[old.fleet].name
    was, now = (task(board.game, board.state, each).rstrip(".") for each in (old, new))
    if old.points == new.points:
        return tr("For {fleet}, change “{old}” to “{new}”.", fleet=name, old=was, new=now)
    return trn(
        "For {fleet}, make “{task}” worth {count} point, in place of {old}.",
        "For {fleet}, make “{task}” worth {count} points, in place of {old}.",
        new.points,
        fleet=name,
        task=was,
        old=old.points,
    )
