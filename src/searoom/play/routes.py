"""Ways round the land, for computer captains and the builder. They are estimates on a grid, and no rule."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from math import ceil, dist, hypot, inf, sqrt
from typing import NamedTuple

from searoom.core.geometry import Point, between, edges
from searoom.core.scenario.parts import AnyShip, NamedArea, ScenarioState
from searoom.core.table import Land, Table

MOST_CELLS = 96  # Along the table's longer side.
_OVERLAND = 15  # What a step on land costs. It is allowed, so that every place has a route.
_BLOCK = 3  # Marks within a square of so many cells share their routes.
_OFF_TABLE = (-inf, None)  # No step there is ever an improvement.
_STEPS = [(i, j, hypot(i, j)) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]

Cell = tuple[int, int]


class Route(NamedTuple):
    """The farthest point of a route that can be steered for directly, and how much is left from there."""

    mark: Point
    beyond: float = 0

    def length_from(self, at: Point) -> float:
        return dist(at, self.mark) + self.beyond


class Routes:
    """One table as one kind of ship finds it. `foul` has the cells on land or within `clearance` of it."""

    def __init__(
        self, table: Table, lands: tuple[Land, ...], clearance: float, overland: float = _OVERLAND
    ) -> None:
        self._overland = overland
        self.cell = max(clearance, max(table) / MOST_CELLS)
        self.columns, self.rows = (ceil(size / self.cell) for size in table)
        self.foul = {
            cell for land in lands for cell in (*self._inland(land), *self._inshore(land, clearance))
        }
        self._field = lru_cache(maxsize=128)(self._distances)
        self._cells_in = lru_cache(maxsize=32)(self._covered)

    def is_clear(self, start: Point, end: Point) -> bool:
        """Whether the line between them keeps off the land, leaving out the cells at its ends."""
        if not self.foul:
            return True
        (x, y), size, steps = start, self.cell, ceil(dist(start, end) / self.cell)
        dx, dy = (end[0] - x) / (steps or 1), (end[1] - y) / (steps or 1)
        return self.foul.isdisjoint(
            [(int((x + dx * i) / size), int((y + dy * i) / size)) for i in range(2, steps - 1)]
        )

    def to_point(self, start: Point, end: Point) -> Route:
        if self.is_clear(start, end):
            return Route(end)
        i, j = (index // _BLOCK * _BLOCK for index in self._cell_at(end))
        block = [(i + a, j + b) for a in range(_BLOCK) for b in range(_BLOCK)]
        return self._route(start, tuple(cell for cell in block if cell not in self.foul) or tuple(block))

    def to_area(self, start: Point, area: NamedArea) -> Route:
        return self._route(start, self._cells_in(area))

    def distance(self, start: Point, area: NamedArea) -> float:
        """From cell to cell, cutting no corner."""
        return self._field(self._cells_in(area))[self._cell_at(start)][0] * self.cell

    def _route(self, start: Point, goals: tuple[Cell, ...]) -> Route:
        field, path = self._field(goals), [self._cell_at(start)]
        while following := field[path[-1]][1]:
            path.append(following)
        nearest = path[min(3, len(path) - 1)]
        seen = next((cell for cell in path[:2:-2] if self.is_clear(start, self._middle(cell))), nearest)
        return Route(self._middle(seen), field[seen][0] * self.cell)

    def _distances(self, goals: tuple[Cell, ...]) -> dict[Cell, tuple[float, Cell | None]]:
        """For each cell, how far it is to the nearest goal, and the next cell on the way."""
        field: dict[Cell, tuple[float, Cell | None]]
        field = dict.fromkeys(product(range(self.columns), range(self.rows)), (inf, None))
        field |= dict.fromkeys(goals, (0, None))
        edge = sorted((0.0, cell) for cell in goals)
        while edge:
            far, cell = heappop(edge)
            if far > field[cell][0]:
                continue
            (x, y), cost = cell, self._overland if cell in self.foul else 1
            for di, dj, step in _STEPS:
                near, further = (x + di, y + dj), far + step * cost
                if further < field.get(near, _OFF_TABLE)[0]:
                    field[near] = further, cell
                    heappush(edge, (further, near))
        return field

    def _covered(self, area: NamedArea) -> tuple[Cell, ...]:
        """Its open water, less the rim if it is wide enough, so that a route ends well inside."""
        on_table = {c for c in self._inland(area) if 0 <= c[0] < self.columns and 0 <= c[1] < self.rows}
        water = on_table - self.foul
        inner = {(i, j) for i, j in water if all((i + a, j + b) in on_table for a, b, _ in _STEPS)}
        return tuple(sorted(inner or water or on_table)) or (self._cell_at(area.box.centre),)

    def _cell_at(self, at: Point) -> Cell:
        i, j = int(at[0] / self.cell), int(at[1] / self.cell)
        return max(0, min(i, self.columns - 1)), max(0, min(j, self.rows - 1))

    def _middle(self, cell: Cell) -> Point:
        return (cell[0] + 0.5) * self.cell, (cell[1] + 0.5) * self.cell

    def _inland(self, piece: Land | NamedArea) -> Iterable[Cell]:
        crossings: dict[int, list[float]] = defaultdict(list)
        size = self.cell
        for (ax, ay), (bx, by) in edges(piece.outline):
            low, high = sorted(ceil(y / size - 0.5) for y in (ay, by))
            for row in range(max(low, 0), min(high, self.rows)):
                crossings[row].append(ax + ((row + 0.5) * size - ay) * (bx - ax) / (by - ay))
        for row, xs in crossings.items():
            ends = [max(0, min(ceil(x / size - 0.5), self.columns)) for x in sorted(xs)]
            for start, end in zip(ends[::2], ends[1::2], strict=True):
                yield from ((column, row) for column in range(start, end))

    def _inshore(self, land: Land, clearance: float) -> Iterable[Cell]:
        size, shore = self.cell, set()
        for a, b in edges(land.outline):
            steps = min(ceil(2 * dist(a, b) / size), 4 * MOST_CELLS)
            points = (between(a, b, i / steps) for i in range(steps))
            shore |= {(round(4 * x / size) / 4, round(4 * y / size) / 4) for x, y in points}
        reach = max(clearance / size, sqrt(0.5))
        for x, y in shore:
            for i, j in product(range(int(x) - 1, int(x) + 2), range(int(y) - 1, int(y) + 2)):
                if hypot(i + 0.5 - x, j + 0.5 - y) <= reach:
                    yield i, j


def run_into(area: NamedArea, x: float, y: float, s: float, c: float) -> float:
    """How far a ship that heads along (s, c) must go to enter an area. Infinite, if it would miss."""
    corners = [((px - x) * c - (py - y) * s, (px - x) * s + (py - y) * c) for px, py in area.outline]
    crossings = [
        ahead + (further - ahead) * aside / (aside - beside)
        for (aside, ahead), (beside, further) in zip(corners, [*corners[1:], corners[0]], strict=True)
        if (aside > 0) != (beside > 0)
    ]
    return min((run for run in crossings if run >= 0), default=inf)


def meeting(start: Point, end: Point, hunter: Point, pace: float, reach: float) -> Point:
    """The first point of a run that a hunter can come within `reach` of in time, or else its end.

    `pace` is the hunter's speed over the runner's.
    """
    way = (between(start, end, tenths / 10) for tenths in range(10))
    return next((at for at in way if dist(hunter, at) - reach <= pace * dist(start, at)), end)


def routes_for(state: ScenarioState, ship: AnyShip, clearance: float) -> Routes:
    return _routes(state.table, tuple([land for land in state.terrain if state.bars(land, ship)]), clearance)


_routes = lru_cache(maxsize=6)(Routes)
