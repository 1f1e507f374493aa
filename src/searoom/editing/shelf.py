"""A player's own boards as the browser keeps them: a key for each, with its file and when it was saved."""

import json
from functools import lru_cache
from math import isfinite
from secrets import token_hex
from typing import NamedTuple

from searoom.core.language import language, tr
from searoom.files.reading import Unreadable, loads
from searoom.files.scenario import Scenario

SHELF = "board/"
"""Every key begins so, whatever its version."""
PREFIX = SHELF + "1/"


class Kept(NamedTuple):
    """One stored board. If it cannot be read it has no `scenario`, and `problem` says why."""

    scenario: Scenario | None
    file: str
    saved: float = 0
    problem: str = ""


def new_key() -> str:
    return PREFIX + token_hex(4)


def fragment_of(key: str) -> str:
    """What follows `#` in the address of a tab that has this board open."""
    return f"mine={key.removeprefix(PREFIX)}"


def stored_text(file: str, now: float) -> str:
    return json.dumps({"format": 1, "saved": round(now, 3), "file": file}, ensure_ascii=False)


def read_kept(text: str) -> Kept:
    return _read(text, language())


@lru_cache(maxsize=128)
def _read(text: str, _language: str) -> Kept:
    try:
        entry = json.loads(text)
        version, file, saved = entry["format"], entry["file"], float(entry["saved"])
    except (ValueError, TypeError, KeyError, RecursionError, OverflowError):
        return Kept(None, text, problem=tr("It is damaged."))
    if version != 1 or not isinstance(file, str) or not isfinite(saved):
        return Kept(None, text, problem=tr("It was saved by a newer Searoom, or is damaged."))
    try:
        return Kept(loads(file), file, saved)
    except Unreadable as error:
        return Kept(None, file, saved, error.problems[0].cause)
