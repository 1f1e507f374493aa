"""The shipped lessons in their order. A lesson's name is `GAME/NAME`, as in its link."""

import re
from functools import cache
from typing import NamedTuple

from searoom.core.registry import games, parts_of
from searoom.files import shipped


class TeamRoles(NamedTuple):
    """Where several people share a fleet: the templates for choosing a part, and the leader's own lessons."""

    follower: str
    leader: str
    mark: str
    lessons: tuple[str, ...]
    ready: tuple[str, str]
    """What a follower and a leader are told when they have passed the check."""


class Pitfall(NamedTuple):
    """A mistake that spoils a first game, and the lesson that the readiness check sets for it."""

    lesson: str
    label: str
    """A template."""
    sided: bool = False
    """Whether the lesson's words name the left or the right, so that it cannot be mirrored."""
    asked: str = ""
    """A template for the task, where the lesson's own words give the answer."""


class Syllabus(NamedTuple):
    course: tuple[str, ...]
    puzzles: tuple[str, ...]
    first_game: str
    goal: str = ""
    part: str = ""
    """The course opens with these two templates, which have the blanks of a lesson's texts."""
    parts: TeamRoles | None = None
    check: tuple[Pitfall, ...] = ()
    """At most ten. A result's code names them by their places, so a new one goes at the end."""
    desk: str = ""
    """The page that takes those codes."""
    for_a_class: tuple[str, ...] = ()
    """The lessons of a ten-minute class."""
    tables: tuple[str, ...] = ()
    """The boards that a class may go on to."""

    @classmethod
    def of(cls, game: str, course: str, puzzles: str, first_game: str) -> "Syllabus":
        """From names parted by spaces."""
        tasks, riddles = (tuple(f"{game}/{name}" for name in names.split()) for names in (course, puzzles))
        return cls(tasks, riddles, f"{game}/{first_game}")


@cache
def syllabuses() -> dict[str, Syllabus]:
    """By game, for those that have lessons."""
    return {key: syllabus() for key in games() if (syllabus := parts_of(key).syllabus)}


def syllabus_of(name: str) -> Syllabus:
    return syllabuses()[name.partition("/")[0]]


def part_of(name: str) -> tuple[str, ...]:
    """The course or the puzzles that a lesson is among. Empty if there is no such lesson."""
    parts = (part for syllabus in syllabuses().values() for part in (syllabus.course, syllabus.puzzles))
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
