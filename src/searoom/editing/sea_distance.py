"""How far it is to an area by sea, at the least. Whether there is a way at all is exact."""

from functools import lru_cache
from math import cos, inf, pi

from searoom.core import planar
from searoom.core.geometry import Outline
from searoom.core.scenario.parts import NamedArea
from searoom.core.table import Land, Table
from searoom.editing.land import ground_of
from searoom.play.routes import MOST_CELLS, Routes

_STRAIGHTENED = cos(pi / 8)
"""A route on the grid has eight headings, and the true one is at least this share of it."""


def sea_distance(table: Table, barred: tuple[Land, ...], goal: Outline, start: Outline) -> float:
    """From a point, or from anywhere in a zone. Infinite if there is no way."""
    here, area = planar.polygon(start) if start[1:] else planar.spot(start[0]), planar.polygon(goal)
    (pools, routes), straight = _sea(table, barred), here.distance(area)
    afloat = [pool for pool in pools if pool.meets(here)]
    if afloat and not any((pool & area).area for pool in afloat):
        return inf
    # A ship that is aground or off the table has a fault of its own.
    if start[1:] or not (afloat and routes.foul):
        return straight
    # A route ends well inside its area, so this one is wider.
    wider = (NamedArea("", rim) for rim in area.grown(3 * routes.cell, 1).outlines())
    far = min((routes.distance(start[0], each) for each in wider), default=0)
    return max(straight, far * _STRAIGHTENED)


@lru_cache(maxsize=32)
def _sea(table: Table, barred: tuple[Land, ...]) -> tuple[list[planar.Region], Routes]:
    """Each stretch of water, and routes on which the land is shrunk, so that the grid shuts no strait."""
    water = planar.rectangle(table.box) - planar.merged(map(ground_of, barred))
    wider = water.grown(1.5 * max(table) / MOST_CELLS, 2)
    shrunk = tuple(Land(land.kind, rim) for land in barred for rim in (ground_of(land) - wider).outlines())
    return [planar.polygon(rim) & water for rim in water.outlines()], Routes(
        table, shrunk, 0, overland=MOST_CELLS**2
    )
