"""What the builder and the printouts call the land and the table's sides."""

from collections.abc import Sequence

from searoom.core.language import noun, template, tr
from searoom.core.table import Land

_SIDES = {
    "west": template("West"),
    "east": template("East"),
    "south": template("South"),
    "north": template("North"),
}
_EDGES = {
    "west": template("the west edge"),
    "east": template("the east edge"),
    "south": template("the south edge"),
    "north": template("the north edge"),
}
_UNNAMED = {
    "island": template("island {number}"),
    "coast": template("coast {number}"),
    "shoal": template("shoal {number}"),
}


def side_title(side: str) -> str:
    return tr(_SIDES[side])


def edge_name(side: str) -> str:
    return noun(_EDGES[side])


def land_name(terrain: Sequence[Land], index: int) -> str:
    """For a sentence."""
    land = terrain[index]
    return land.name or noun(_UNNAMED[land.kind], number=index + 1)


def land_title(terrain: Sequence[Land], index: int) -> str:
    """For a heading, a map or a table."""
    return tr("{name}", name=land_name(terrain, index))
