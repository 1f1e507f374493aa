"""How much a scenario or an edition may add to its game."""

MOST_AREAS = 50
MOST_OBJECTIVES = 50
MOST_OWN = 50
"""Ship types, or fleet lists, of a file's own."""
MOST_TURNS = 100
MOST_RULINGS = 300
LONGEST_RULING = 2_000
LONGEST_CAPTION = 2_000
LONGEST_NAME = 60
