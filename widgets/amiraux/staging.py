"""A position drawn for the book's hulls, speeds and ranges, laid out again for an edition's."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist
from typing import NamedTuple, cast

from searoom.core.geometry import Box, Outline, Point, Pose, bearing, between, towards
from searoom.core.planar import polygon
from searoom.core.table import Table
from searoom.files.scenario import Scenario, Step
from searoom.games.amiraux.approach import GRAPPLE_REACH
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fire, Move
from searoom.games.amiraux.state import State

Gap = Callable[[float], float]
"""From the clear water between two things in the book, to what it should be now."""

_TOUCHING = 1e-4
_HALVINGS = 22


class _Piece(NamedTuple):
    """A ship or an island: its middle and outline in the book, and its new outline about that middle."""

    at: Point
    was: Outline
    now: Outline

    def moved(self, to: Point) -> Outline:
        return tuple((x + to[0] - self.at[0], y + to[1] - self.at[1]) for x, y in self.now)


def stagings(scenario: Scenario, rules: HouseRules) -> Iterator[Scenario]:
    book = cast(State, scenario.state)
    state = book.but(rules=rules)
    paces = {ship.id: state.kind(ship).speed / book.kind(ship).speed for ship in book.ships}
    sizes = (
        max(state.kind(s).length / book.kind(s).length, state.kind(s).beam / book.kind(s).beam)
        for s in book.ships
    )
    growth, orders = max(sizes), [step.order for step in scenario.steps]
    moves, fires = [o for o in orders if isinstance(o, Move)], any(isinstance(o, Fire) for o in orders)
    paced = replace(scenario, steps=tuple(_paced(step, paces) for step in scenario.steps))
    if moves or fires or book.locked:
        factors = dict.fromkeys([*(paces[move.ship] for move in reversed(moves)), 1, 0.5, growth])
        gaps: list[Gap] = [partial(_times, factor) for factor in factors]
        gaps.insert(0 if fires else len(gaps), partial(_in_range, book.rules, rules))
        leads = [*(move for move in moves[:1] if move.distance > 0), None]
        for lead, gap, chained, land in product(leads, gaps, (False, True), dict.fromkeys((growth, 1))):
            laid = _laid(book, state, lead, gap, paces, land, chained=chained)
            yield replace(paced, state=_centred(laid))
    for factor in dict.fromkeys([max(1, growth), *paces.values(), growth * 1.5]):
        table = Table(*(side * factor for side in state.table))
        yield replace(paced, state=_mapped(state, partial(between, (0, 0), share=factor)).but(table=table))


def _paced(step: Step, paces: dict[str, float]) -> Step:
    move = step.order
    if not isinstance(move, Move):
        return step
    return step._replace(order=replace(move, distance=round(move.distance * paces[move.ship], 6)))


def _times(factor: float, gap: float) -> float:
    return gap * factor


def _in_range(book: HouseRules, rules: HouseRules, gap: float) -> float:
    """As far through the same band."""
    if gap <= book.short_range:
        return gap * rules.short_range / book.short_range
    share = (gap - book.short_range) / (book.long_range - book.short_range)
    return rules.short_range + share * (rules.long_range - rules.short_range)


def _laid(
    book: State,
    state: State,
    lead: Move | None,
    gap: Gap,
    paces: dict[str, float],
    growth: float,
    *,
    chained: bool,
) -> State:
    """Each piece is set by the first ship as `lead` leaves her; or, if `chained`, by its neighbour."""
    poses = {ship.id: ship.place for ship in book.ships}
    first = lead.ship if lead else book.ships[0].id
    if lead:
        plan = plan_move(book, lead)
        poses[first] = (
            plan.approach.run_end if plan.approach else plan.contact.pose if plan.contact else plan.end
        )
    pieces: dict[str | int, _Piece] = {
        s.id: _Piece(poses[s.id].at, book.hull(s, poses[s.id]).points, state.hull(s, poses[s.id]).points)
        for s in book.ships
    }
    for i, land in enumerate(book.terrain):
        middle = land.box.centre
        pieces[i] = _Piece(middle, land.outline, tuple(between(middle, p, growth) for p in land.outline))

    def apart(pair: tuple[str | int, str | int]) -> float:
        return polygon(pieces[pair[0]].was).distance(polygon(pieces[pair[1]].was))

    places: dict[str | int, Point] = {first: poses[first].at}
    while waiting := [key for key in pieces if key not in places]:
        by, key = pair = min(product(places if chained else [first], waiting), key=apart)
        # Hulls that touch, or lie within a grapple's throw, do so whatever their size.
        wanted = apart(pair) if apart(pair) <= GRAPPLE_REACH + 0.2 else gap(apart(pair))
        places[key] = _beside(pieces[by], places[by], pieces[key], max(wanted, _TOUCHING))
    start = book.ship(first).place.at
    places[first] = between(places[first], start, paces[first])

    def sailed_to(point: Point) -> Point:
        return towards(places[first], bearing(start, point), dist(start, point) * paces[first])

    return state.but(
        ships=tuple(s.but(pose=Pose(*places[s.id], s.place.heading)) for s in state.ships),
        terrain=tuple(
            replace(land, outline=pieces[i].moved(places[i])) for i, land in enumerate(state.terrain)
        ),
        treasure=tuple(map(sailed_to, state.treasure)),
        areas=tuple(replace(area, outline=tuple(map(sailed_to, area.outline))) for area in state.areas),
    )


def _beside(neighbour: _Piece, at: Point, piece: _Piece, gap: float) -> Point:
    """On its old bearing from its neighbour, with this much water between them."""
    fixed, way = polygon(neighbour.moved(at)), bearing(neighbour.at, piece.at)
    near, far = 0.0, gap + 2 * (Box.around(neighbour.now).radius + Box.around(piece.now).radius)
    for _ in range(_HALVINGS):
        middle = (near + far) / 2
        clear = fixed.distance(polygon(piece.moved(towards(at, way, middle)))) >= gap
        near, far = (near, middle) if clear else (middle, far)
    return towards(at, way, far)


def _centred(state: State) -> State:
    """On a table with room all round to sail and to shoot."""
    room = state.rules.long_range + max(kind.speed + kind.length for kind in state.rules.classes.values())
    shores = (point for land in state.terrain for point in land.outline)
    box = Box.around([*(ship.place.at for ship in state.ships), *shores], room)
    moved = _mapped(state, lambda point: (point[0] - box.left, point[1] - box.bottom))
    return moved.but(table=Table(round(box.width), round(box.height)))


def _mapped(state: State, move: Callable[[Point], Point]) -> State:
    def moved(point: Point) -> Point:
        x, y = move(point)
        return round(x, 4), round(y, 4)

    return state.but(
        ships=tuple(s.but(pose=Pose(*moved(s.place.at), s.place.heading)) for s in state.ships),
        terrain=tuple(replace(land, outline=tuple(map(moved, land.outline))) for land in state.terrain),
        treasure=tuple(map(moved, state.treasure)),
        areas=tuple(replace(area, outline=tuple(map(moved, area.outline))) for area in state.areas),
    )
