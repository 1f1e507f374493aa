"""A Universal VTT map, format 0.3: the sea and land without the ships."""

import json
from base64 import b64encode
from itertools import count
from math import ceil

from searoom.core.game import State
from searoom.core.measures import typed
from searoom.core.table import Table
from searoom.drawing.chart import chart
from searoom.drawing.viewport import Viewport, legible
from searoom.printing.png import to_png

_MOST_PIXELS = 2400
_LEAST_PIXELS = 50  # To a square. Some virtual tables take no fewer.


def square(table: Table, unit: str) -> float:
    """The side of a square, in the game's unit: the least round length that leaves it enough pixels."""
    sides = (typed(factor * 10**power, unit) for power in count() for factor in (1, 2, 5))
    return next(side for side in sides if _squares(max(table), side) * _LEAST_PIXELS <= _MOST_PIXELS)


def _squares(length: float, side: float) -> int:
    return max(1, ceil(length / side - 1e-6))


def to_vtt(state: State, unit: str) -> bytes:
    table = state.table
    side, ratio = square(table, unit), 2.5
    across, down = _squares(table.width, side), _squares(table.height, side)
    per_square = min(100, _MOST_PIXELS // max(across, down))
    pixels = per_square / ratio
    view = Viewport(0, table.height, pixels / side, across * pixels, down * pixels)
    shapes = chart(table, state.terrain, max(table) / 8)
    walls = [
        [
            {"x": round(x / side, 6), "y": round((table.height - y) / side, 6)}
            for x, y in (*land.outline, land.outline[0])
        ]
        for land in state.terrain
        if land.kind != "shoal"
    ]
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {
                "map_origin": {"x": 0, "y": 0},
                "map_size": {"x": across, "y": down},
                "pixels_per_grid": per_square,
            },
            "line_of_sight": walls,
            "objects_line_of_sight": [],
            "portals": [],
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": b64encode(to_png(legible(shapes, view), view, ratio)).decode(),
        }
    ).encode()
