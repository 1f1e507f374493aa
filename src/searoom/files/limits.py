"""How large a file may be. Each limit is refused at once, by name."""

MOST_BYTES = 1_000_000
MOST_SHIPS = 200
MOST_LANDS = 100
MOST_POINTS = 2_000
MOST_STEPS = 20_000
MOST_LEVELS = 20

LONGEST = {
    "ships": (MOST_SHIPS, "ships"),
    "terrain": (MOST_LANDS, "pieces of terrain"),
    "outline": (MOST_POINTS, "points in an outline"),
    "steps": (MOST_STEPS, "steps"),
}
"""By key: the longest that its list may be, and what it counts."""

MOST_VALUES = 20_000
"""In a step, a piece of terrain, or all the rest of a file. Only nonsense comes near it."""
MOST_PROBLEMS = 100
"""After so many, the reader stops looking."""


def too_many(key: str) -> str:
    most, what = LONGEST.get(key, (MOST_VALUES, "values"))
    return f"There are more than the limit of {most:,} {what}."
