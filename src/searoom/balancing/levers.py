"""Which changes are worth trying on a board, and which of them keep its rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from searoom.balancing import fleet_changes, rule_changes
from searoom.balancing.brief import Brief
from searoom.core.game import State
from searoom.core.refusal import Refusal
from searoom.editing.board import written
from searoom.editing.feasibility import objective_advice
from searoom.editing.review import stuck_ships
from searoom.editing.setup import Change, setup_of
from searoom.files.scenario import Scenario

SHIP_LEVERS = {"addition", "removal", "delay", "arrival", "damage"}
"""The kinds whose sentences name ships."""
_MOST_OBJECTIVE_LEVERS = 8


class Lever(NamedTuple):
    """One kind of change in growing sizes, meant to raise a seat's share (1) or to lower it (-1)."""

    kind: str
    seat: int
    way: int
    changes: tuple[Change[State], ...]


def levers(board: Scenario, brief: Brief, ahead: int, behind: int) -> Iterator[Lever]:
    """For the seats that are furthest over and under their targets. Any of their changes may be illegal."""
    for seat, way in ((ahead, -1), (behind, 1)):
        for kind, ladder in _ladders(board, brief, seat, way):
            if changes := tuple(ladder):
                yield Lever(kind, seat, way, changes)


def _ladders(
    board: Scenario, brief: Brief, seat: int, way: int
) -> Iterator[tuple[str, Iterable[Change[State]]]]:
    if "objectives" not in brief.locked:
        aims = [(kind, tuple(ladder)) for kind, ladder in rule_changes.objectives(board, seat, way)]
        yield from [each for each in aims if each[1]][:_MOST_OBJECTIVE_LEVERS]
    if "turns" not in brief.locked and way < 0:
        yield from (("turns", rule_changes.turn_limits(board, longer)) for longer in (1, -1))
    if seat in brief.locked:
        return
    if "starts" not in brief.locked:
        yield from (("start", fleet_changes.starts(board, seat, to)) for to in fleet_changes.WAYS)
    yield from (("arrival", ladder) for ladder in fleet_changes.arrivals(board, seat, way))
    yield from setup_of(board).handicaps(board.state, seat, way).items()
    if way > 0:
        yield "addition", fleet_changes.additions(board, seat)
    else:
        yield "delay", fleet_changes.delays(board, seat)
        yield "damage", fleet_changes.damage(board, seat)
        yield "removal", fleet_changes.removals(board, seat)


def with_change(board: Scenario, change: Change[State]) -> Scenario:
    """A new turn limit is the board's own, whatever an edition says."""
    stated = board.stated | {"turns"} if change.state.rules != board.state.rules else board.stated
    return replace(board, state=change.state, stated=stated)


def flaws(board: Scenario) -> Counter[object]:
    """Its broken rules by kind and fleet, its hopeless objectives and its stuck ships."""
    faults = board.game.check(board.state, setup=board.kind == "scenario")
    found = Counter[object]((type(fault), vars(fault).get("fleet")) for fault in faults)
    found.update("objective" for _ in objective_advice(board))
    found.update("stuck" for _ in stuck_ships(board))
    return found


def is_sound(board: Scenario, allowed: Counter[object]) -> bool:
    """Whether it has no flaw beyond these, and can be saved."""
    try:
        return flaws(board) <= allowed and bool(written(board))
    except Refusal:
        return False
