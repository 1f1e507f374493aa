"""How well a lesson was solved, and the attempt in hand, as a browser keeps them.

Each lesson has keys of its own, so that two tabs cannot clash.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from searoom.files.codec import Plain

PROGRESS = "lesson/"
MOST_STARS = 3

_FORMAT = 1


class Bookmark(NamedTuple):
    """An attempt that was left. `rules` tells whether its `steps` were given under today's edition."""

    steps: Sequence[Plain] = ()
    rules: str = ""
    marks: frozenset[str] = frozenset()
    """Those of the attempt's flags that are set, such as "missed"."""


def stored_form(stars: int) -> str:
    return json.dumps({"format": _FORMAT, "stars": stars})


def read_stars(text: object) -> int:
    """None for whatever cannot be understood."""
    match _parsed(text):
        case {"format": int(version), "stars": int(stars)} if version == _FORMAT and 0 < stars <= MOST_STARS:
            return int(stars)
    return 0


def bookmark_key(name: str) -> str:
    return f"{PROGRESS}{name}/attempt"


def bookmark_form(bookmark: Bookmark) -> str:
    return json.dumps({"format": _FORMAT, **bookmark._asdict(), "marks": sorted(bookmark.marks)})


def read_bookmark(text: object) -> Bookmark:
    match _parsed(text):
        case {"format": 1, "steps": list(steps), "rules": str(rules), "marks": list(marks)}:
            return Bookmark(
                [step for step in steps if isinstance(step, dict)], rules, frozenset(map(str, marks))
            )
    return Bookmark()


def part_key(game: str) -> str:
    return f"{PROGRESS}{game}/part"


def part_form(*, leads: bool) -> str:
    return json.dumps({"format": _FORMAT, "leads": leads})


def read_leads(text: object) -> bool:
    """Whether the learner wants the lessons that only a fleet's leader needs. Until they say, they do."""
    return _parsed(text) != {"format": _FORMAT, "leads": False}


def _parsed(text: object) -> object:
    try:
        return json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return None
