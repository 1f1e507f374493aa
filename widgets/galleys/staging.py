"""A position drawn for the book's bases, laid out again for a club's own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from searoom.core.geometry import Point, Pose
from searoom.core.table import Table
from searoom.files.scenario import Scenario
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.moves import plan, plan_straight
from searoom.games.galleys.orders import Move
from searoom.games.galleys.state import State


def stagings(scenario: Scenario, rules: Rules) -> Iterator[Scenario]:
    book = cast(State, scenario.state)
    state = refitted(book, rules)
    yield replace(scenario, state=state)
    for order in (step.order for step in scenario.steps):
        # An evasion is no longer for a longer base, so the target must start partly out of the way.
        if isinstance(order, Move) and order.evade and (met := plan(state, replace(order, evade=None)).met):
            more = (rules.base_width + rules.base_depth - book.rules.base_width - book.rules.base_depth) / 2
            pose = state.ship(met).place.ahead(more if order.evade == "ahead" else -more)
            yield replace(scenario, state=state.with_ships(replace(state.ship(met), pose=pose)))
    yield replace(scenario, state=_spread(replace(book, rules=rules), enlargement(book.rules, rules)))
    yield replace(scenario, state=replace(book, rules=rules))


def enlargement(book: Rules, rules: Rules) -> float:
    """By how much a position must be spread for no two of the new bases to overlap."""
    return max(rules.base_width / book.base_width, rules.base_depth / book.base_depth)


def refitted(book: State, rules: Rules) -> State:
    """Everything is spread about the middle. Then each ship closes up to what lay ahead, to the same gap."""
    if (rules.base_width, rules.base_depth) == (book.rules.base_width, book.rules.base_depth):
        return replace(book, rules=rules)
    state = _spread(replace(book, rules=rules), enlargement(book.rules, rules))
    aims = [plan_straight(book, ship, book.profile(ship).rate) for ship in book.afloat]
    # Twice, since a ship may close up to one that has yet to close up herself.
    for aim in aims * 2:
        ship = state.ship(aim.ship)
        now = plan_straight(state, ship, max(state.table))
        if aim.stop in ("ship", "land") and (now.stop, now.met) == (aim.stop, aim.met):
            closer = plan_straight(state, ship, now.distance - aim.distance)
            state = state.with_ships(replace(ship, pose=closer.end))
    return state


def _spread(state: State, factor: float) -> State:
    table = Table(*(side * max(1, factor) for side in state.table))
    (x, y), (new_x, new_y) = state.table.centre, table.centre

    def moved(point: Point) -> Point:
        return new_x + (point[0] - x) * factor, new_y + (point[1] - y) * factor

    terrain = tuple(replace(land, outline=tuple(map(moved, land.outline))) for land in state.terrain)
    ships = [replace(s, pose=Pose(*moved(s.pose.at), s.pose.heading)) for s in state.ships if s.pose]
    areas = tuple(replace(area, outline=tuple(map(moved, area.outline))) for area in state.areas)
    return replace(state, table=table, terrain=terrain, areas=areas).with_ships(*ships)
