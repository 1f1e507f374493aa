"""What a phone needs to add the live site to its home screen."""

import json

from searoom.core.geometry import Outline
from searoom.core.language import tr, trc
from searoom.core.palette import PAPER
from searoom.core.scene import Area
from searoom.drawing.viewport import Viewport
from searoom.printing.png import to_png

ICONS = {size: f"icon-{size}.png" for size in (192, 512)}

_BLUE, _GOLD = "#14587a", "#c98f0a"
_HALF_WIDTH = 20  # The rose reaches 15, and a phone may crop an icon to the circle of 16.


def icons() -> dict[str, bytes]:
    """The masthead's compass rose."""
    points = [
        *(Area(point, _GOLD) for point in _four_ways(((0, 0), (3, 0), (9, 9), (0, 3)))),
        *(Area(point, PAPER, _BLUE, 0.6) for point in _four_ways(((0, 0), (-3, 3), (0, 15), (3, 3)))),
        *(Area(point, _BLUE) for point in _four_ways(((0, 0), (0, 15), (3, 3)))),
    ]
    view = Viewport(-_HALF_WIDTH, _HALF_WIDTH, 1, 2 * _HALF_WIDTH, 2 * _HALF_WIDTH)
    return {name: to_png(tuple(points), view, size / view.width) for size, name in ICONS.items()}


def _four_ways(outline: Outline) -> list[Outline]:
    turns = [outline]
    for _ in range(3):
        turns.append(tuple((y, -x) for x, y in turns[-1]))
    return turns


def manifest(top: str) -> str:
    """`top` is the way up from the reader's language to the whole site."""
    pictures = [
        {"src": top + name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, name in ICONS.items()
    ]
    return json.dumps(
        {
            "name": "Searoom",
            "description": tr("The rules of two naval table games, with figures that you can try."),
            "lang": trc("language tag", "en-GB"),
            "start_url": "index.html",
            "scope": top or "./",
            "display": "standalone",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": pictures,
        }
    )
