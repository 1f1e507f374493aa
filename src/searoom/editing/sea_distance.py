"""How far it is to an area by sea, round the land. Where a shore is simplified, it errs on the short side.

The captains' grid in `play.routes` gives no such bound: it shuts narrow straits, and steps over thin walls.
"""

from functools import lru_cache
from math import dist, inf

from searoom.core import planar
from searoom.core.geometry import Outline, Point
from searoom.core.table import Land, Table
from searoom.editing.land import ground_of

_MOST_CAPES = 80
_FINEST = 0.05


def sea_distance(table: Table, barred: tuple[Land, ...], goal: Outline, start: Outline) -> float:
    """From a point, or from anywhere in a zone. Infinite if there is no way."""
    here = planar.polygon(start) if start[1:] else planar.spot(start[0])
    sea, straight = _sea(table, barred, goal), here.distance(planar.polygon(goal))
    if not sea.water.meets(here):
        return straight  # A ship that is aground or off the table has a fault of her own.
    if not any(pool.meets(here) for pool in sea.pools):
        return inf
    return straight if start[1:] else sea.from_point(start[0], straight)


class _Sea:
    """The capes of the land, each with its distance from the goal."""

    def __init__(self, table: Table, barred: tuple[Land, ...], goal: Outline) -> None:
        whole, area = planar.rectangle(table.box), planar.polygon(goal)
        self.water = whole - planar.merged(map(ground_of, barred))
        pools = (planar.polygon(rim) & self.water for rim in self.water.outlines())
        self.pools = [pool for pool in pools if (pool & area).area]
        detail, rough = _FINEST, self.water
        while sum(map(len, (whole - rough).outlines())) > _MOST_CAPES:
            rough, detail = self.water.grown(detail, 1).simplified(detail) & whole, 2 * detail
        self._open, self._goal = rough.grown(_FINEST / 5, 1), area & rough
        capes = {at for rim in (*(whole - rough).outlines(), *self._goal.outlines()) for at in rim}
        pending = {cape: self._direct(cape) for cape in sorted(capes)[: 4 * _MOST_CAPES]}
        self._known: dict[Point, float] = {}
        while pending and pending[cape := min(pending, key=pending.__getitem__)] < inf:
            self._known[cape] = so_far = pending.pop(cape)
            for other, best in pending.items():
                if so_far + dist(cape, other) < best and self._sees(cape, other):
                    pending[other] = so_far + dist(cape, other)

    def from_point(self, start: Point, otherwise: float) -> float:
        legs = sorted((dist(start, cape) + rest, cape) for cape, rest in self._known.items())
        best = min(self._direct(start), next((far for far, cape in legs if self._sees(start, cape)), inf))
        return best if best < inf else otherwise

    def _direct(self, start: Point) -> float:
        if not self._goal:
            return inf
        ends = planar.spot(start).shortest_line(self._goal)
        return dist(*ends) if self._sees(*ends) else inf

    def _sees(self, start: Point, end: Point) -> bool:
        return start == end or self._open.contains(planar.line([start, end]))


_sea = lru_cache(maxsize=32)(_Sea)
