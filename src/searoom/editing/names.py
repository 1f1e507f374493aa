"""What the builder and the printouts call the land and the table's sides."""

from collections.abc import Sequence

from searoom.core.language import noun, template, tr
from searoom.core.physical import land_name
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


def side_title(side: str) -> str:
    return tr(_SIDES[side])


def edge_name(side: str) -> str:
    return noun(_EDGES[side])


def land_title(terrain: Sequence[Land], index: int) -> str:
    """For a heading, a map or a table."""
    return tr("{name}", name=land_name(terrain, index))
