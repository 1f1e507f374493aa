"""How well a lesson was solved, as a browser keeps it: one key for each, so that two tabs cannot clash."""

import json

PROGRESS = "lesson/"
MOST_STARS = 3

_FORMAT = 1


def stored_form(stars: int) -> str:
    return json.dumps({"format": _FORMAT, "stars": stars})


def read_stars(text: object) -> int:
    """None for whatever cannot be understood."""
    try:
        kept = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        return 0
    match kept:
        case {"format": int(version), "stars": int(stars)} if version == _FORMAT and 0 < stars <= MOST_STARS:
            return int(stars)
    return 0
