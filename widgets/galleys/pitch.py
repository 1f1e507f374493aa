"""How the list of lessons puts the game to a newcomer."""

PITCH = "Oared fleets of the ancient world, with rams, marines and flanks to find."
