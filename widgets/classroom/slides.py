"""What a slide shows, on a projector or on a phone, with or without a room."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from markupsafe import Markup

from searoom.core.language import tr, trc
from searoom.core.registry import about
from searoom.lessons.course import CourseLesson, Slide, SlideKind
from searoom.markup.tags import join, tag
from searoom.widgets.classroom.board import fresh, on_attempt, opening
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.learn.contents import goal_and_part
from searoom.widgets.learn.task import asking, findings, whose_rules
from searoom.widgets.play.sidebar import order_box
from searoom.widgets.toolkit.actions import M, within
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import button, row, step_button


class Turn(Protocol[M]):
    def __call__(self, model: M, /, by: int) -> M: ...


def big_slide(slide: Slide, figure: object, words: object, bar: object) -> Markup:
    return tag(
        "div",
        tag("div", figure, class_="slide-figure"),
        tag("div", words, class_="slide-words", tabindex=0, data_key=f"words-{slide.kind}-{slide.lesson}"),
        bar,
        class_="slide",
        data_slide=slide.kind,
    )


def slide_bar(slides: Sequence[Slide], step: int, turn: Turn[M], *more: object) -> Markup:
    """A clicker sends Page Up and Page Down."""
    back = step_button(
        trc("previous step", "Back"), partial(turn, by=-1), disabled=not step, data_keys="ArrowLeft PageUp"
    )
    ahead = slides[min(step + 1, len(slides) - 1)].kind
    labels = {"answers": tr("Show the answers"), "rule": tr("Show the rule")}
    onward = step_button(
        labels.get(ahead, trc("next step", "Next")),
        partial(turn, by=1),
        disabled=step == len(slides) - 1,
        class_="primary",
        data_keys="ArrowRight PageDown",
    )
    place = tag("span", tr("Step {step} of {steps}", step=step + 1, steps=len(slides)))
    return tag("nav", tag("div", *more), place, back, onward, class_="slide-bar", aria_label=tr("Steps"))


def goal_words(game: str) -> Markup:
    return join(tag("h2", tr(about(game).title)), *(tag("p", text) for text in goal_and_part(game)))


def title(lesson: CourseLesson) -> Markup:
    attempt = fresh(lesson)
    return join(tag("h2", attempt.worded(attempt.scenario.name) or tr("A lesson")), whose_rules(attempt))


def lesson_words(lesson: CourseLesson, kind: SlideKind) -> Markup:
    """The task, which gives away nothing of how an attempt went; or else the rule."""
    attempt = fresh(lesson)
    keys = attempt.lesson.keys
    rule = kind == "rule" and attempt.worded(keys.learned or keys.hint)
    return join(title(lesson), tag("p", rule, class_="learn-task slide-rule") if rule else asking(attempt))


def result(attempt: Attempt) -> Markup:
    """What was learned is left for the next slide."""
    won = attempt.verdict.won
    head = tag("h3", tr("Solved!") if won else tr("Not this time."))
    words = not won and tag("p", findings(attempt), " ", attempt.verdict.why)
    return tag("div", head, words, class_=["learn-said", won and "won"], role="status")


def orders(attempt: Attempt, lesson: CourseLesson, kind: SlideKind, browser: Browser) -> Markup:
    """A lesson's own controls, and at its end the way to begin it again."""
    with within(on_attempt):
        if attempt.stage != "over":
            return order_box(attempt.screen, Markup(), browser)
        return join(result(attempt), row(button(tr("Once more"), partial(again, lesson=lesson, kind=kind))))


def again(_: Attempt, lesson: CourseLesson, kind: SlideKind) -> Attempt:
    return opening(lesson, kind)
