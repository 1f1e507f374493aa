"""The ways of winning, by clause, as a playtest lists them."""

from searoom.core.language import template

ENDINGS = {
    "G8.1": template("{fleet} won by breaking the enemy"),
    "G8.3": template("{fleet} won by losing the smaller share of its VD"),
    "G8.4": template("{fleet} won by outlasting its hunters"),
}
