"""A Universal VTT map, format 0.3: the sea and land without the ships, one square to a unit of the table."""

import json
from base64 import b64encode
from math import ceil

from searoom.core.game import State
from searoom.core.palette import GRID
from searoom.core.scene import Lines
from searoom.drawing.chart import chart
from searoom.drawing.viewport import Viewport, legible
from searoom.printing.png import to_png

_MOST_PIXELS = 2400


def to_vtt(state: State) -> bytes:
    table = state.table
    across, down = ceil(table.width), ceil(table.height)
    per_square = max(1, min(100, _MOST_PIXELS // max(across, down)))
    ratio = 2.5
    view = Viewport(
        0, table.height, per_square / ratio, across * per_square / ratio, down * per_square / ratio
    )
    # The virtual table draws its own grid.
    sea = chart(table, state.terrain, max(table) / 8)
    shapes = tuple(shape for shape in sea if not (isinstance(shape, Lines) and shape.stroke == GRID))
    walls = [
        [{"x": x, "y": round(table.height - y, 6)} for x, y in (*land.outline, land.outline[0])]
        for land in state.terrain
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
