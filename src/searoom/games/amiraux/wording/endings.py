"""The ways of winning, by clause, as a playtest lists them."""

from searoom.core.language import template

ENDINGS = {
    "A10.1": template("{fleet} won as the last fleet afloat"),
    "A10.2": template("{fleet} won on points"),
    "A10.3": template("{fleet} won on trophies, with every ship sunk"),
}
