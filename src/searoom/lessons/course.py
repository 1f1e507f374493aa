"""A course for a class: a list of lessons, and the slides by which a teacher steps through them."""

from typing import Literal, NamedTuple

from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.shipped_words import translated
from searoom.lessons.script import begin

MOST_LESSONS = 20

SlideKind = Literal["join", "goal", "ask", "answers", "rule", "end"]


class CourseLesson(NamedTuple):
    """It holds its whole file, so that a room's log replays as it was whatever a later release ships."""

    file: str
    """Already adapted to its edition."""
    name: str = ""
    """Its place in the syllabus. A club's own lesson has none, and is not translated."""
    fits: bool = True


class Slide(NamedTuple):
    kind: SlideKind
    lesson: int = 0


def slides(lessons: int, *, phones: bool) -> tuple[Slide, ...]:
    """With no phones, nobody joins and there are no answers to show."""
    each: tuple[SlideKind, ...] = ("ask", "answers", "rule")
    body = (Slide(kind, i) for i in range(lessons) for kind in each)
    every = (Slide("join"), Slide("goal"), *body, Slide("end"))
    return tuple(slide for slide in every if phones or slide.kind not in ("join", "answers"))


@reader_cache(4 * MOST_LESSONS, language_only=True)
def scenario_of(lesson: CourseLesson) -> Scenario:
    scenario = loads(lesson.file, tr("A lesson"))
    return translated(scenario) if lesson.name else scenario


def check_length(lessons: int) -> None:
    if not 1 <= lessons <= MOST_LESSONS:
        raise Refusal(tr("A course needs from 1 to {most} lessons.", most=MOST_LESSONS))


def check_lesson(scenario: Scenario, game: str) -> None:
    """Raises a Refusal unless a class of that game can answer it."""
    if scenario.lesson is None:
        raise Refusal(
            tr("That is not a lesson: it has no 'lesson' key with a goal. Open it under Play instead.")
        )
    if scenario.game.key != game:
        raise Refusal(tr("That lesson is for another game than this course."))
    if scenario.lesson.keys.coach:
        raise Refusal(tr("That lesson is a whole game, which is too long for a class."))
    begin(scenario)
