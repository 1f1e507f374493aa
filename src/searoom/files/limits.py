"""How large a file may be. Each limit is refused at once, by name."""

import re

from searoom.core.language import template, tr
from searoom.core.refusal import Refusal

MOST_BYTES = 1_000_000
MOST_SHIPS = 200
MOST_LANDS = 100
MOST_POINTS = 2_000
MOST_STEPS = 20_000
MOST_LEVELS = 20

LONGEST = {
    "ships": (MOST_SHIPS, template("There are more than the limit of {most:,} ships.")),
    "terrain": (MOST_LANDS, template("There are more than the limit of {most:,} pieces of terrain.")),
    "outline": (MOST_POINTS, template("There are more than the limit of {most:,} points in an outline.")),
    "steps": (MOST_STEPS, template("There are more than the limit of {most:,} steps.")),
}
"""By key: the longest that its list may be, and what is said of a longer one."""

MOST_VALUES = 20_000
"""In a step, a piece of terrain, or all the rest of a file. Only nonsense comes near it."""
MOST_PROBLEMS = 100
"""After so many, the reader stops looking."""

_TERRAIN = re.compile(r"^terrain:\n(?: .*\n|\n)*", re.MULTILINE)
_OUTLINE = re.compile(r"(?<=^    outline: )\[[-+\d\s.,e\[\]]*\]$", re.MULTILINE)


def too_many(key: str) -> str:
    most, words = LONGEST.get(
        key, (MOST_VALUES, template("There are more than the limit of {most:,} values."))
    )
    return tr(words, most=most)


def compacted(file: str) -> str:
    """A file as we wrote it. If that is over the limit, its outlines give up their spaces and line breaks."""
    if len(file.encode()) <= MOST_BYTES:
        return file
    return _TERRAIN.sub(lambda lands: _OUTLINE.sub(lambda points: "".join(points[0].split()), lands[0]), file)


def within_limit(file: str) -> str:
    """The same, but refused if it would still be too large to open again."""
    file = compacted(file)
    if len(file.encode()) > MOST_BYTES:
        raise Refusal(
            tr("The file would be over the limit of 1 MB, so it was not written. Use simpler land.")
        )
    return file
