"""How the list of lessons puts the game to a newcomer."""

from searoom.core.language import template

PITCH = template("Oared fleets of the ancient world, with rams, marines and flanks to find.")
