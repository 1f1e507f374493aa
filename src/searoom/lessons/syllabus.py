"""The shipped lessons in their order. A lesson's name is `GAME/NAME`, as in its link."""

import re
from functools import cache
from typing import NamedTuple

from searoom.files import shipped


class Syllabus(NamedTuple):
    course: tuple[str, ...]
    puzzles: tuple[str, ...]
    first_game: str


def _syllabus(game: str, course: str, puzzles: str, first_game: str) -> Syllabus:
    tasks, riddles = (tuple(f"{game}/{name}" for name in names.split()) for names in (course, puzzles))
    return Syllabus(tasks, riddles, f"{game}/{first_game}")


SYLLABUS = {
    "amiraux": _syllabus(
        "amiraux",
        "set-sail steer turn-last ram fire range broadside board power whole-turn",
        "standing-still turning-too-far reef-ahead long-run lee-shore bow-on narrow-arcs through-a-friend "
        "last-shot bow-first bigger-ship treasure hoarding keg",
        "two-fleets",
    ),
    "galleys": _syllabus(
        "galleys",
        "row wheel push-on ram flank line-up board evade back-off whole-turn",
        "free-wheels stern-ashore damaged friend-ahead marines-in-the-ram flank-dice crossing-the-zone "
        "who-evades loose-column free-marines corvus prize",
        "open-sea",
    ),
}


def syllabus_of(name: str) -> Syllabus:
    return SYLLABUS[name.partition("/")[0]]


def part_of(name: str) -> tuple[str, ...]:
    """The course or the puzzles that a lesson is among. Empty if there is no such lesson."""
    parts = (part for syllabus in SYLLABUS.values() for part in (syllabus.course, syllabus.puzzles))
    return next((part for part in parts if name in part), ())


def file_of(name: str) -> str:
    """Its shipped name."""
    return name.replace("/", "/lessons/")


@cache
def title_of(name: str) -> str:
    """Picked out of the file's text, as reading every lesson in full would hold up the list of them."""
    path = shipped.path_of(file_of(name))
    found = path and re.search(r"^name: (.*)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    return found[1] if found else name
