"""The live figure of a slide: a lesson's own board, within a larger model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol, Self, TypeVar

from searoom.core.geometry import Point
from searoom.core.reader import reader_cache
from searoom.editions.adapt import Adapted
from searoom.lessons.course import MOST_LESSONS, CourseLesson, SlideKind, scenario_of
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import syllabus_of
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.navigation import LessonActions, Page
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.screen import ScreenState
from searoom.widgets.toolkit.board import Board, Picture
from searoom.widgets.toolkit.enlarging import enlarged
from searoom.widgets.toolkit.handles import Action, Gesture
from searoom.widgets.toolkit.panel import Answer, Message

_BOARD_PIXELS = 400


class Watcher(Protocol):
    """Whoever is shown a slide."""

    @property
    def attempt(self) -> Attempt | None: ...
    @property
    def big(self) -> bool: ...

    def trying(self, attempt: Attempt) -> Self: ...


W = TypeVar("W", bound=Watcher)


@reader_cache(MOST_LESSONS)
def fresh(lesson: CourseLesson) -> Attempt:
    """Our arrow would give the class its answer. Only a course's first lesson, on how to drag, keeps it."""
    scenario = scenario_of(lesson)
    attempt = LessonActions(Learn()).set_out(scenario, Adapted(scenario, lesson.fits), lesson.name)
    return replace(attempt, has_arrow=not lesson.name or lesson.name == syllabus_of(lesson.name).course[0])


@reader_cache(64)
def played(lesson: CourseLesson, orders: tuple[object, ...]) -> Attempt:
    if not orders:
        return fresh(lesson)
    match, script = play_through(scenario_of(lesson), orders)
    return replace(fresh(lesson), match=match, script=script, ui=ScreenState()).settled()


@reader_cache(MOST_LESSONS)
def opening(lesson: CourseLesson, kind: SlideKind) -> Attempt:
    """The board as a slide opens. The rule is taught with its solution laid out."""
    attempt = fresh(lesson)
    return replace(attempt, shown=True).settled() if kind == "rule" else attempt


def at_rest(attempt: Attempt) -> Attempt:
    """With no order in hand, and no arrow to the answer."""
    return replace(attempt, ui=ScreenState("paused"), touched=True)


def on_attempt(watcher: W, change: Callable[[Attempt], Attempt]) -> W:
    return watcher.trying(change(watcher.attempt)) if watcher.attempt else watcher


class SlideBoard(Board[W]):
    def __init__(self, model: W) -> None:
        super().__init__(model)
        self._lesson = _LessonBoard(lambda: self.size)

    def picture(self, model: W) -> Picture[W] | None:
        if not (model.attempt and (drawn := self._lesson.picture(model.attempt))):
            return None
        return Picture(drawn.scene, tuple(handle.lifted(_gestured) for handle in drawn.handles), drawn.glides)

    def sea_tapped(self, model: W, gesture: Gesture) -> W:
        return _gestured(model, gesture, self._lesson.sea_tapped)

    def wait(self, model: W) -> float | None:
        return self._lesson.wait(model.attempt) if model.attempt else None

    def ticked(self, model: W) -> W:
        return on_attempt(model, Attempt.ticked)

    def _handle(self, message: Message, buffers: Sequence[bytes]) -> Answer:
        return super()._handle(enlarged(message, _BOARD_PIXELS) if self.model.big else message, buffers)


class _LessonBoard(Learn):
    """It is never shown: it lends its picture and its gestures."""

    def __init__(self, size: Callable[[], Point]) -> None:
        super().__init__()
        self._outer_size = size

    @property
    def size(self) -> Point:
        return self._outer_size()


def _gestured(watcher: W, gesture: Gesture, action: Action[Page]) -> W:
    after = watcher.attempt and action(watcher.attempt, gesture)
    return watcher.trying(after) if isinstance(after, Attempt) and after is not watcher.attempt else watcher
