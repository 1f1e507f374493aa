"""The list of lessons, with how far the learner has come, and the screen that opens a course."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.registry import about
from searoom.files.in_use import edition_for
from searoom.files.reading import load_shipped
from searoom.lessons.syllabus import file_of, syllabus_of, syllabuses, title_of
from searoom.lessons.words import worded
from searoom.markup.tags import join, tag
from searoom.widgets.gallery import thumbnail
from searoom.widgets.learn.navigation import LessonActions
from searoom.widgets.learn.suggestions import suggestions
from searoom.widgets.toolkit.controls import button, row, upload
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted
from searoom.widgets.toolkit.storage.kinds import (
    MOST_STARS,
    STARS,
)


def contents(actions: LessonActions, own: Markup) -> Markup:
    """`own` lists the puzzles that the reader has made."""
    return tag(
        "div",
        tag(
            "p", tr("You make every move, and nothing needs reading first. Each course ends in a small game.")
        ),
        suggestions(actions),
        tag("div", *(_start(game, actions) for game in syllabuses()), class_="learn-games"),
        tag("div", *(_lessons(game, actions) for game in syllabuses()), class_="learn-games"),
        own,
        row(upload(tr("Open a lesson file"), actions.open_file)),
        recently_deleted(actions.browser, STARS),
        backup_controls(actions.browser),
        class_="learn-contents",
    )


def opening(game: str, actions: LessonActions) -> Markup:
    """The goal of the game and the learner's part in it."""
    syllabus, edition = syllabuses()[game], edition_for(game)
    first, last = (load_shipped(file_of(syllabus.course[i])) for i in (0, -1))
    said = partial(worded, game=first.game, state=(edition or first).state, shipped=True)
    choices = {True: tr("Start the first lesson")}
    if syllabus.parts:
        choices = {False: tr(syllabus.parts.follower), True: tr(syllabus.parts.leader)}
    buttons = (
        button(label, partial(actions.take_part, game=game, leads=leads), primary=True)
        for leads, label in choices.items()
    )
    words = (
        tag("h2", tr(about(game).title)),
        syllabus.goal and join(tag("h3", tr("The goal")), tag("p", said(syllabus.goal))),
        syllabus.part and join(tag("h3", tr("Your part")), tag("p", said(syllabus.part))),
        row(*buttons),
        tag("p", tr("In the lessons your ships are red, and the enemy's are blue."), class_="aside"),
    )
    back = tag("div", button(tr("‹ Lessons"), actions.contents, class_="quiet"), class_="learn-way")
    return tag("div", tag("div", back, *words), thumbnail(last, 420), class_="card learn-opening")


def stars(earned: int) -> Markup:
    marks = (tag("span", "★" if i < earned else "☆") for i in range(MOST_STARS))
    return tag(
        "span",
        *marks,
        class_="learn-stars",
        role="img",
        aria_label=trn("{count} star", "{count} stars", earned),
    )


def first_game(game: str, *, primary: bool = False) -> Markup:
    address = f"play.ipynb#board={syllabuses()[game].first_game}"
    return tag(
        "a", tr("Play a full game"), href=address, class_=["button in-app", primary and "primary commit"]
    )


def first_crew_game(game: str, *, primary: bool = False) -> Markup | None:
    """Where several people share a fleet."""
    syllabus, label = syllabuses()[game], tr("Sail one ship, with computer crewmates")
    address, look = f"play.ipynb#crew={syllabus.first_game}", ["button in-app", primary and "primary commit"]
    return tag("a", label, href=address, class_=look) if syllabus.parts else None


def check_link(game: str) -> Markup | None:
    link = tag("a", tr("Am I ready?"), href=f"check.ipynb#{game}", class_="button in-app")
    return link if syllabuses()[game].check else None


def for_whom(name: str) -> Markup | None:
    """Marks a lesson that only the leader of a fleet needs."""
    parts = syllabus_of(name).parts
    return tag("small", tr(parts.mark), class_="learn-whom") if parts and name in parts.lessons else None


def _start(game: str, actions: LessonActions) -> Markup:
    found, names, progress = about(game), actions.path(game), actions.progress
    waiting = [name for name in names if name not in progress]
    if len(waiting) == len(names):
        go = button(tr("Start the course"), partial(actions.course, game=game), primary=True)
    elif waiting:
        label = tr("Go on: {lesson}", lesson=tr(title_of(waiting[0])))
        go = button(label, partial(actions.lesson, name=waiting[0]), primary=True)
    else:
        go = tag("p", tr("All solved."))
    return tag(
        "section",
        tag("h2", tr(found.title)),
        tag("p", tr(found.pitch or found.blurb)),
        row(go, first_game(game), check_link(game)),
        class_="card",
        aria_label=tr(found.title),
    )


def _lessons(game: str, actions: LessonActions) -> Markup:
    parts, syllabus, progress, title = [], syllabuses()[game], actions.progress, tr(about(game).title)
    start = button(
        join(tag("b", "⚑", aria_hidden=True), tag("span", tr("The goal, and your part"))),
        partial(actions.course, game=game),
    )
    for heading, names, first in (
        (tr("{game}: course", game=title), syllabus.course, tag("li", start)),
        (tr("{game}: puzzles", game=title), syllabus.puzzles, None),
    ):
        entries = (
            tag("li", _entry(i, name, progress.get(name, 0), actions)) for i, name in enumerate(names, 1)
        )
        count = trn(
            "{count} of {all} solved",
            "{count} of {all} solved",
            sum(name in progress for name in names),
            all=len(names),
        )
        parts += [
            tag("h3", heading, " ", tag("small", count)),
            tag("ol", first, *entries, class_="learn-list"),
        ]
    return tag("div", *parts)


def _entry(number: int, name: str, earned: int, actions: LessonActions) -> Markup:
    label = join(
        tag("b", number), tag("span", tr(title_of(name)), " ", for_whom(name)), bool(earned) and stars(earned)
    )
    return button(label, partial(actions.lesson, name=name), class_=bool(earned) and "solved")
