"""The chart's few colours. The stylesheet names the same ones."""

from typing import NamedTuple

from searoom.core.geometry import Outline

PAPER = "#faf6ec"
INK = "#1d2b36"
FADED = "#56656f"
SEA = "#e3eff1"
GRID = "#c9dde1"
SHALLOWS = "#bcdde2"
LAND = "#ead9ab"
UPLAND = "#dac68d"
SHORE = "#7d6a3c"
DECK = "#f3e4c4"
WHITE = "#ffffff"
ACCENT = "#14587a"
GOOD = "#1c6b45"
BAD = "#b02a1c"
GOLD = "#c98f0a"


class Colours(NamedTuple):
    """A fleet's colour (from Okabe and Ito's colour-blind-safe set) and its pennant, in a unit square."""

    name: str
    colour: str
    pennant: Outline


_FLEETS = (
    Colours("Red", "#d55e00", ((0, 0), (1, 0.5), (0, 1))),
    Colours("Blue", "#0072b2", ((0, 0), (1, 0), (0.5, 0.5), (1, 1), (0, 1))),
    Colours("Green", "#009e73", ((0, 0), (0.9, 0), (0.9, 1), (0, 1))),
    Colours("Purple", "#b4609a", ((0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1))),
)


def fleet_colours(fleet: int) -> Colours:
    return _FLEETS[fleet % len(_FLEETS)]
