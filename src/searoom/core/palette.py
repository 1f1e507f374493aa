"""The chart's few colours. The stylesheet names the same ones."""

from typing import NamedTuple

from searoom.core.geometry import Outline
from searoom.core.language import our_name, template

PAPER = "#faf6ec"
INK = "#1d2b36"
FADED = "#56656f"
SEA = "#cfe5e8"
GRID = "#b3d0d6"
WIND = "#bdd8dd"
WAVE = "#93bcc5"
ROSE = "#9cbfc7"
RIM = "#6f98a4"
OFFING = "#dbedec"
SHALLOWS = "#e9f4ee"
SHOAL = "#e6e8cd"
LAND = "#f0dfb0"
UPLAND = "#d9d19a"
HILL = "#94844f"
SHORE = "#6f5b30"
LAND_INK = "#4a3b1a"
DECK = "#f3e4c4"
WHITE = "#ffffff"
ACCENT = "#14587a"
GOOD = "#1c6b45"
BAD = "#b02a1c"
GOLD = "#c98f0a"
COIN = "#f0b429"


class Colours(NamedTuple):
    """A colour, and a pennant in a unit square. Red is dark and Green light, for the colour-blind."""

    english: str
    colour: str
    pennant: Outline

    @property
    def name(self) -> str:
        return our_name(self.english)


_FLEETS = (
    Colours(template("Red"), "#c4161c", ((0, 0), (1, 0.5), (0, 1))),
    Colours(template("Blue"), "#1668b8", ((0, 0), (1, 0), (0.5, 0.5), (1, 1), (0, 1))),
    Colours(template("Green"), "#43ad5c", ((0, 0), (0.9, 0), (0.9, 1), (0, 1))),
    Colours(template("Purple"), "#b062b8", ((0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1))),
)
FLEET_NAMES = tuple(fleet.english for fleet in _FLEETS)


def fleet_colours(fleet: int) -> Colours:
    return _FLEETS[fleet % len(_FLEETS)]
