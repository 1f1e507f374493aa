"""How the list of lessons puts the game to a newcomer."""

PITCH = "Three sailing ships a side, with broadsides, boarding and secret powers."
