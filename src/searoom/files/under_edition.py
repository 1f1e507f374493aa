"""A scenario as it is played under an edition."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import hypot

from searoom.core.game import Ship, State, changed
from searoom.core.geometry import Box, Outline, Point, Pose
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Table
from searoom.files.codec import Plain, codec_for
from searoom.files.data import from_dict, to_dict
from searoom.files.edition import Edition, lent_keys
from searoom.files.house_rules import write_rules
from searoom.files.reading import Source, load
from searoom.files.scenario import Scenario

_SPREADS = (1, 1.25, 1.5, 2, 2.5, 3, 4)
_SHIFTS = sorted(product(range(-4, 5), repeat=2), key=lambda shift: hypot(*shift))


class Misfit(Refusal):
    """A board cannot be fitted to an edition."""


def own_keys(scenario: Scenario) -> frozenset[str]:
    """The house rules, and "table", that it states or that are not the book's."""
    state, settings = scenario.state, scenario.game.settings
    own = {s.key for s in settings if getattr(state.rules, s.key) != s.default}
    if "table" not in codec_for(scenario.game.key).write_state(state, scenario.kind):
        own.add("table")
    return scenario.stated | own


def under(scenario: Scenario, edition: Scenario | None) -> Scenario:
    """With the edition's table, house rules and lists wherever it has none of its own.

    A record, an edition and a scenario of another game are left as they are.
    """
    if edition is None or scenario.kind in ("game", "edition") or edition.game.key != scenario.game.key:
        return scenario
    terms, own, codec = _terms(edition), own_keys(scenario), codec_for(scenario.game.key)
    rules = changed(scenario.state.rules, **{k: v for k, v in terms.house_rules.items() if k not in own})
    # Through the file's keys, so that a standard layout is laid afresh on the new table.
    data = to_dict(scenario) | {"house_rules": write_rules(rules, codec)}
    if terms.table and "table" not in own:
        data["table"] = terms.table._asdict()
    for key, lent in _lent(edition).items():
        data[key] = lent | data.get(key, {})
    return replace(from_dict(data), stated=scenario.stated)


def load_under(source: Source, edition: Scenario | None) -> Scenario:
    """Read it and put it `under` an edition, whose lists the file may name. Raises Unreadable."""
    if not isinstance(source, Scenario):
        source = load(source, lent={edition.game.key: _lent(edition)} if edition else None)
    return under(source, edition)


def fitted(board: Scenario, edition: Scenario) -> Scenario:
    """A shipped board on the edition's table, with its fleets opened out for larger hulls. Raises Misfit.

    The land, the areas and all else on the table are stretched with it.
    """
    if board.kind != "scenario" or edition.game.key != board.game.key:
        return under(board, edition)
    game, old = board.game, board.state
    table = _terms(edition).table or old.table
    ruled = under(replace(board, stated=board.stated | {"table"}), edition)
    known = {(fault.kind, fault.ships) for fault in game.check(old, setup=True)}

    def troubled(state: State) -> set[str]:
        faults = game.check(state, setup=True)
        return {id for f in faults if (f.kind, f.ships) not in known for id in f.ships}

    def stretch(point: Point) -> Point:
        return round(point[0] * table.width / old.table.width, 4), round(
            point[1] * table.height / old.table.height, 4
        )

    state = _stretched(ruled.state, table, stretch)
    state = codec_for(game.key).with_points_moved(state, stretch)
    for fleet in range(len(state.fleets)):
        state = _fleet_fitted(ruled, state, fleet, stretch, troubled)
    for fault in game.check(state, setup=True):
        if (fault.kind, fault.ships) not in known:
            raise Misfit(
                tr(
                    "This board cannot be fitted to the edition's table and models. {cause}",
                    cause=game.say(state, fault),
                )
            )
    return replace(ruled, state=state, stated=board.stated)


def _terms(edition: Scenario) -> Edition:
    if edition.edition is None:
        raise Refusal(tr("This is not an edition: it has no line 'kind: edition'."))
    return edition.edition


def _lent(edition: Scenario) -> Plain:
    return lent_keys(edition.state, codec_for(edition.game.key))


def _stretched(state: State, table: Table, stretch: Callable[[Point], Point]) -> State:
    """With no ship placed as yet."""

    def outline(points: Outline) -> Outline:
        return tuple(map(stretch, points))

    if extras := scenario_parts(state):
        state = changed(state, areas=tuple(replace(a, outline=outline(a.outline)) for a in extras.areas))
    terrain = tuple(replace(land, outline=outline(land.outline)) for land in state.terrain)
    return changed(
        state, table=table, terrain=terrain, ships=tuple(changed(s, pose=None) for s in state.ships)
    )


def _fleet_fitted(
    board: Scenario,
    state: State,
    fleet: int,
    stretch: Callable[[Point], Point],
    troubled: Callable[[State], set[str]],
) -> State:
    """The fleet keeps its formation, opened out and shifted no more than it must be."""
    poses = {ship.id: ship.pose for ship in board.state.ships if ship.fleet == fleet and ship.pose}
    if not poses:
        return state
    game = board.game
    middle = Box.around(pose.at for pose in poses.values()).centre
    (x, y), step = stretch(middle), max(game.hull(board.state, id).radius for id in poses) / 2
    # A zone may keep its depth on a larger table, so the fleet is also tried as far from its edge as it was.
    edge_x, edge_y = (
        along if along < old / 2 else new - old + along
        for along, old, new in zip(middle, board.state.table, state.table, strict=True)
    )
    anchors = (0.0, 0.0), (0.0, edge_y - y), (edge_x - x, 0.0)

    def placed(spread: float, east: float = 0, north: float = 0) -> State:
        def moved(ship: Ship) -> Ship:
            if (pose := poses.get(ship.id)) is None:
                return ship
            at = x + east + (pose.x - middle[0]) * spread, y + north + (pose.y - middle[1]) * spread
            return changed(ship, pose=Pose(round(at[0], 4), round(at[1], 4), pose.heading))

        return changed(state, ships=tuple(map(moved, state.ships)))

    def crowded(tried: State) -> bool:
        return any(f.kind == "overlap" and {*f.ships} <= {*poses} for f in game.check(tried, setup=False))

    spread = next((spread for spread in _SPREADS if not crowded(placed(spread))), 1)
    tries = (
        placed(spread, dx + east * step, dy + north * step) for east, north in _SHIFTS for dx, dy in anchors
    )
    return next((tried for tried in tries if troubled(tried).isdisjoint(poses)), placed(spread))
