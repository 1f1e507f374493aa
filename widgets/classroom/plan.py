"""A course as the teacher has chosen it, which its address holds, and as it is sent to a room."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self
from urllib.parse import parse_qsl

from searoom.core.language import ENGLISH, speaking, tr
from searoom.core.refusal import Refusal
from searoom.editions.adapt import adapt_board
from searoom.editions.lessons import adapt_lesson
from searoom.files.in_use import edition_for
from searoom.files.links import unpack
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.lessons.course import MOST_LESSONS, CourseLesson, Slide, check_length, check_lesson, slides
from searoom.lessons.syllabus import file_of, part_of, syllabuses
from searoom.widgets.classroom.board import opening
from searoom.widgets.learn.attempt import Attempt


def taught_games() -> list[str]:
    return [game for game, syllabus in syllabuses().items() if syllabus.for_a_class]


@dataclass(frozen=True)
class Plan:
    game: str
    lessons: tuple[str, ...]
    """Each is a name in the syllabus, or else a lesson packed as in a link."""
    step: int | None = None
    """The slide on the projector, if any."""
    attempt: Attempt | None = None
    big = True

    @classmethod
    def usual(cls, game: str) -> Self:
        if game not in taught_games():
            raise Refusal(tr("That game has no course for a class."))
        return cls(game, syllabuses()[game].for_a_class)

    @classmethod
    def read(cls, fragment: str) -> Self | None:
        """None if the address is of something else. Raises a Refusal."""
        keys = dict(parse_qsl(fragment))
        if keys.get("class") not in taught_games():
            return None
        plan, step = cls.usual(keys["class"]), keys.get("step", "")
        if "lessons" in keys:
            plan = plan.of(*keys["lessons"].split(","))
        return plan.at(int(step[:9]) - 1) if step.isdecimal() else plan

    @property
    def fragment(self) -> str:
        own = self.lessons != syllabuses()[self.game].for_a_class
        lessons = f"&lessons={','.join(self.lessons)}" if own else ""
        return f"class={self.game}{lessons}" + ("" if self.step is None else f"&step={self.step + 1}")

    @property
    def slides(self) -> tuple[Slide, ...]:
        return slides(len(self.lessons), phones=False)

    def of(self, *lessons: str) -> Self:
        """With these lessons instead. Raises a Refusal."""
        check_length(len(lessons))
        for lesson in set(lessons).difference(self.lessons):
            check_lesson(written(lesson), self.game)
        return replace(self, lessons=lessons)

    def lesson(self, number: int) -> CourseLesson:
        return _prepared(self.lessons[number], edition_for(self.game))

    def at(self, step: int | None) -> Self:
        if step is None:
            return replace(self, step=None, attempt=None)
        kind, number = self.slides[step := min(max(step, 0), len(self.slides) - 1)]
        attempt = opening(self.lesson(number), kind) if kind in ("ask", "rule") else None
        return replace(self, step=step, attempt=attempt)

    def trying(self, attempt: Attempt) -> Self:
        return replace(self, attempt=attempt)

    def for_a_room(self) -> str:
        """The fields of the message that opens it. They go in English, for each phone to translate."""
        edition = edition_for(self.game)
        with speaking(ENGLISH):
            boards = [adapt_board(load_shipped(name), edition) for name in syllabuses()[self.game].tables]
            rules = dumps(edition) if edition else ""
            games = [
                {"board": dumps(board.scenario), "edition": rules if board.fits else "", "shipped": True}
                for board in [board for board in boards if board.fits] or boards
            ]
        lessons = [self.lesson(number) for number in range(len(self.lessons))]
        return json.dumps({"lessons": lessons, "edition": rules, "games": games})


def written(lesson: str) -> Scenario:
    if "/" in lesson and not part_of(lesson):
        raise Refusal(tr("There is no lesson called “{name}”. Choose one from the list.", name=lesson[:60]))
    return load_shipped(file_of(lesson)) if part_of(lesson) else unpack(lesson)


@lru_cache(MOST_LESSONS)
def _prepared(lesson: str, edition: Scenario | None) -> CourseLesson:
    name = lesson if part_of(lesson) else ""
    with speaking(ENGLISH):
        scenario, fits = adapt_lesson(written(lesson), edition, shipped=bool(name))
        return CourseLesson(dumps(scenario), name, fits)
