"""Natural-looking outlines for islands and coasts."""

from math import dist, pi, sin
from random import Random
from typing import Literal

from searoom.core.geometry import Box, Outline, Point, towards
from searoom.core.table import Land, Table

Side = Literal["west", "east", "south", "north"]


def island(centre: Point, across: float, random: Random, corners: int = 12) -> Land:
    """An island that is `across` at its widest. It is star-shaped, so its outline never crosses itself."""
    waves = [(k, random.uniform(0.3, 1) * 0.4 / k, random.uniform(0, 2 * pi)) for k in (2, 3, 5)]
    rough = [
        towards(
            (0, 0), 360 * i / corners, 1 + sum(a * sin(2 * pi * k * i / corners + p) for k, a, p in waves)
        )
        for i in range(corners)
    ]
    scale = across / max(dist(a, b) for a in rough for b in rough)
    x, y = Box.around(rough).centre
    return Land(
        "island", _tidy([(centre[0] + (a - x) * scale, centre[1] + (b - y) * scale) for a, b in rough])
    )


def coast(table: Table, side: Side, depth: float, random: Random, corners: int = 9) -> Land:
    """A coast along one side, at most `depth` deep. Its first and last points are the table's corners."""
    upright = side in ("west", "east")
    length, far = (table.height, table.width) if upright else (table.width, table.height)
    phase = random.uniform(0, 2 * pi)
    shore = [
        (
            length * i / (corners - 1),
            depth * (0.62 + 0.24 * sin(phase + i * 1.1) + random.uniform(-0.13, 0.13)),
        )
        for i in range(corners)
    ]
    points = [
        (along, far - out if side in ("east", "north") else out)
        for along, out in [(0, 0), *shore, (length, 0)]
    ]
    return Land("coast", _tidy([(out, along) if upright else (along, out) for along, out in points]))


def _tidy(points: list[Point]) -> Outline:
    return tuple((round(x, 2), round(y, 2)) for x, y in points)
