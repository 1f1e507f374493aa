"""Candidates for a whole board, which must lie on the edition's own table."""

from collections import ChainMap
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import hypot

from searoom.core.events import Fault
from searoom.core.game import State, changed
from searoom.core.geometry import Box, Point, Pose
from searoom.core.physical import Overlap
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Table
from searoom.editions.merging import with_edition
from searoom.files.codec import codec_for
from searoom.files.scenario import Scenario

Poses = dict[str, Pose]

_SPREADS = (1, 1.25, 1.5, 2, 2.5, 3, 4)
_CLOSED_UP = (0.8, 0.6)
_SHIFTS = sorted(product(range(-4, 5), repeat=2), key=lambda shift: hypot(*shift))


def new_faults(board: Scenario, candidate: Scenario) -> list[Fault]:
    known = {(fault.rule, fault.ships) for fault in _faults(board)}
    return [fault for fault in _faults(candidate) if (fault.rule, fault.ships) not in known]


@lru_cache(maxsize=2)
def _faults(board: Scenario) -> list[Fault]:
    return board.game.check(board.state, setup=True)


def board_layouts(board: Scenario, edition: Scenario) -> Iterator[Scenario]:
    """Each fleet keeps its formation, opened out for larger hulls, and shifted no more than it must be.

    In a standard layout all the fleets shift alike, to stay even. Three or more that cannot do not fit
    (A2.4). Otherwise each shifts in turn.
    """
    ruled = with_edition(board, edition, replace_table=True)
    # The game itself moves a standard layout to a new table, and the land must keep in step with that.
    standard = bool(codec_for(board.game.key).write_state(ruled.state, board.kind).get("layout"))
    move = _onto_table(board.state.table, ruled.state.table, same_shape=standard)
    state = with_scenery_moved(board, ruled.state, move)
    fleets = sorted({ship.fleet for ship in state.ships if ship.pose})
    places = [list(_fleet_places(board, state, fleet, None if standard else move)) for fleet in fleets]

    def placed(*chosen: Poses) -> Scenario:
        return replace(ruled, state=with_poses(state, dict(ChainMap(*chosen))))

    def is_clear(poses: Poses) -> bool:
        return all(poses.keys().isdisjoint(f.ships) for f in new_faults(board, placed(*settled, poses)))

    if standard:
        yield from map(placed, *places)
        if len(fleets) > 2:
            return
    settled: list[Poses] = []
    for tries in places:
        settled.append(next(filter(is_clear, tries), tries[0]))
    yield placed(*settled)


def with_poses(state: State, poses: Poses) -> State:
    return changed(state, ships=tuple(changed(s, pose=poses.get(s.id)) for s in state.ships))


def with_scenery_moved(scenario: Scenario, state: State, move: Callable[[Point], Point]) -> State:
    """Moves all but the ships: the land, the areas and whatever else the game lays on the table."""

    def rounded(point: Point) -> Point:
        x, y = move(point)
        return round(x, 4), round(y, 4)

    if parts := scenario_parts(state):
        areas = tuple(replace(area, outline=tuple(map(rounded, area.outline))) for area in parts.areas)
        state = changed(state, areas=areas)
    terrain = tuple(replace(land, outline=tuple(map(rounded, land.outline))) for land in state.terrain)
    return codec_for(scenario.game.key).with_points_moved(changed(state, terrain=terrain), rounded)


def _onto_table(old: Table, new: Table, *, same_shape: bool) -> Callable[[Point], Point]:
    """With `same_shape`, all grows with the shorter side, but what lay on an edge still does."""

    def along(at: float, was: float, now: float) -> float:
        scale = min(min(new) / min(old), now / was) if same_shape and 0 < at < was else now / was
        return now / 2 + (at - was / 2) * scale

    return lambda point: (along(point[0], old.width, new.width), along(point[1], old.height, new.height))


def _fleet_places(
    board: Scenario, state: State, fleet: int, move: Callable[[Point], Point] | None
) -> Iterator[Poses]:
    """Where a fleet might stand, nearest first. With no `move`, it shifts from its seat as it faces."""
    game, poses = board.game, {s.id: s.pose for s in state.ships if s.fleet == fleet and s.pose}
    mid_x, mid_y = middle = Box.around(pose.at for pose in poses.values()).centre
    facing = 0 if move else next(iter(poses.values())).heading

    def placed(spread: float, x: float, y: float) -> Poses:
        return {
            id: Pose(round(x + (px - mid_x) * spread, 4), round(y + (py - mid_y) * spread, 4), heading)
            for id, (px, py, heading) in poses.items()
        }

    def crowded(spread: float) -> bool:
        faults = game.check(with_poses(state, placed(spread, *middle)), setup=False)
        return any(isinstance(fault, Overlap) for fault in faults)

    anchors = [middle]
    if move:
        # A zone may keep its depth on a larger table, so the fleet is also tried as near its edge.
        sides = zip(middle, board.state.table, state.table, strict=True)
        edge_x, edge_y = (at if at < old / 2 else new - old + at for at, old, new in sides)
        x, y = move(middle)
        anchors = [(x, y), (x, edge_y), (edge_x, y)]
    spread = next((spread for spread in _SPREADS if not crowded(spread)), 1)
    stride = max(game.hull(state, id).radius for id in poses) / 2
    steps = (stride,) if move else (stride / 4, stride)
    # Three seats cannot all shift away from the zones' lines, but their ships can close up.
    spreads = [spread] if move else [spread, *(s for s in _CLOSED_UP if s < spread and not crowded(s))]
    for spread, step, (right, front), anchor in product(spreads, steps, _SHIFTS, anchors):
        yield placed(spread, *Pose(*anchor, facing).point(right * step, front * step))
