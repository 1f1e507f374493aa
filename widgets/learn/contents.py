"""The list of lessons, with how far the learner has come."""

from collections.abc import Mapping
from functools import partial

from markupsafe import Markup

from searoom.core.events import counted
from searoom.core.registry import about
from searoom.lessons.progress import MOST_STARS
from searoom.lessons.syllabus import syllabuses, title_of
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button, row, upload
from searoom.widgets.learn.navigation import LessonActions

Progress = Mapping[str, int]


def contents(progress: Progress, actions: LessonActions) -> Markup:
    return tag(
        "div",
        tag("p", "Ten minutes for either game. You make every move, and nothing needs reading first."),
        tag("div", *(_start(game, progress, actions) for game in syllabuses()), class_="learn-games"),
        tag("div", *(_lessons(game, progress, actions) for game in syllabuses()), class_="learn-games"),
        row(upload("Open a lesson file", actions.open_file)),
        tag("p", "Your progress is kept in this browser.", class_="aside"),
        class_="learn-contents",
    )


def stars(earned: int) -> Markup:
    marks = (tag("span", "★" if i < earned else "☆") for i in range(MOST_STARS))
    return tag("span", *marks, class_="learn-stars", role="img", aria_label=counted(earned, "star"))


def first_game(game: str, *, primary: bool = False) -> Markup:
    address = f"play.ipynb#board={syllabuses()[game].first_game}"
    return tag("a", "Play a first game", href=address, class_=["button in-app", primary and "primary commit"])


def _start(game: str, progress: Progress, actions: LessonActions) -> Markup:
    found, syllabus = about(game), syllabuses()[game]
    names = (*syllabus.course, *syllabus.puzzles)
    waiting = [name for name in names if not progress.get(name)]
    begun = len(waiting) < len(names)
    if waiting:
        label = f"Go on: {title_of(waiting[0])}" if begun else "Start the course"
        go = button(label, partial(actions.lesson, name=waiting[0]), primary=True)
    return tag(
        "section",
        tag("h2", found.title),
        tag("p", found.screen("pitch:PITCH") if found.has_screen("pitch") else found.blurb),
        row(go if waiting else tag("p", "All solved."), first_game(game)),
        class_="card",
        aria_label=found.title,
    )


def _lessons(game: str, progress: Progress, actions: LessonActions) -> Markup:
    parts, syllabus = [], syllabuses()[game]
    for title, names in (("course", syllabus.course), ("puzzles", syllabus.puzzles)):
        solved = sum(bool(progress.get(name)) for name in names)
        entries = (
            tag("li", _entry(number, name, progress.get(name, 0), actions))
            for number, name in enumerate(names, 1)
        )
        count = tag("small", f"{solved} of {len(names)} solved")
        parts += [
            tag("h3", f"{about(game).title}: {title} ", count),
            tag("ol", *entries, class_="learn-list"),
        ]
    return tag("div", *parts)


def _entry(number: int, name: str, earned: int, actions: LessonActions) -> Markup:
    label = join(tag("b", number), tag("span", title_of(name)), bool(earned) and stars(earned))
    return button(label, partial(actions.lesson, name=name), class_=bool(earned) and "solved")
