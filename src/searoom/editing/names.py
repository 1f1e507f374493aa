"""What the builder and the printouts call the table's sides."""

from searoom.core.language import noun, template, tr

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
