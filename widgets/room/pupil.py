"""The model of a page in a class: a pupil's phone, the teacher's screen or a second big screen."""

from dataclasses import dataclass, replace
from typing import Self

from searoom.files.in_use import Editions
from searoom.lessons.course import CourseLesson, Slide
from searoom.rooms.classroom import Answer, Classroom, classroom_in
from searoom.rooms.room import Room
from searoom.widgets.classroom.board import at_rest, opening, played
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.room.visitor import Visitor


@dataclass(frozen=True, kw_only=True)
class Pupil(Visitor):
    attempt: Attempt | None = None

    @property
    def classroom(self) -> Classroom:
        return classroom_in(self.room)

    @property
    def slide(self) -> Slide:
        return self.classroom.slide

    @property
    def lesson(self) -> CourseLesson:
        return self.classroom.lessons[self.slide.lesson]

    @property
    def question(self) -> object:
        return self.classroom.step

    @property
    def editions(self) -> Editions:
        return self.classroom.editions

    @property
    def answering(self) -> bool:
        return self.slide.kind == "ask" and not self.big

    def arrived(self) -> Self:
        """At the present slide, with any orders that the room has had from this pupil."""
        kind = self.slide.kind
        if self.answering:
            return replace(self, attempt=played(self.lesson, self.classroom.reply_of(self.me).orders))
        if kind not in ("ask", "answers", "rule"):
            return replace(self, attempt=None)
        attempt = opening(self.lesson, kind)
        return replace(self, attempt=at_rest(attempt) if kind == "answers" else attempt)

    def heard(self, room: Room) -> Self:
        """The room may also know of orders that were given in another tab."""
        pupil = replace(self, room=room, big=self.big or self.me in room.hosts)
        given = len(self.attempt.script.given) if self.attempt else 0
        behind = pupil.answering and len(pupil.classroom.reply_of(self.me).orders) > given
        return pupil.arrived() if behind or (pupil.slide, pupil.big) != (self.slide, self.big) else pupil

    def trying(self, attempt: Attempt) -> Self:
        """At a puzzle, each order is stored as it is given."""
        pupil, stored = replace(self, attempt=attempt), len(self.classroom.reply_of(self.me).orders)
        if not (self.answering and (steps := attempt.steps(stored))):
            return pupil
        return pupil.send(Answer(lesson=self.slide.lesson, after=stored, orders=steps))
