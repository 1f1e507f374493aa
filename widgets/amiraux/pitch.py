"""How the list of lessons puts the game to a newcomer."""

from searoom.core.language import template

PITCH = template("Three sailing ships a side, with broadsides, boarding and secret powers.")
