"""The list of lessons, with how far the learner has come, and the screen that opens a course."""

from collections.abc import Callable, Mapping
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
from searoom.widgets.learn.navigation import LessonActions, Page
from searoom.widgets.learn.suggestions import suggestions
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.controls import aside, button, link_button, row, upload
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted
from searoom.widgets.toolkit.storage.kinds import (
    MOST_STARS,
    STARS,
)


def contents(actions: LessonActions, clubs: Markup, own: Markup) -> Markup:
    """`clubs` lists the collections' courses, and `own` the puzzles that the reader has made."""
    return tag(
        "div",
        tag(
            "p", tr("You make every move, and nothing needs reading first. Each course ends in a small game.")
        ),
        suggestions(actions),
        tag("div", *(_start(game, actions) for game in syllabuses()), class_="learn-games"),
        clubs,
        tag("div", *(_lessons(game, actions) for game in syllabuses()), class_="learn-games"),
        own,
        row(upload(tr("Open a lesson file"), actions.open_file)),
        recently_deleted(actions.browser, STARS),
        backup_controls(actions.browser),
        class_="learn-contents",
    )


def opening(game: str, actions: LessonActions) -> Markup:
    """The goal of the game and the learner's part in it."""
    syllabus, (goal, part) = syllabuses()[game], goal_and_part(game)
    choices = {True: tr("Start the first lesson")}
    if syllabus.parts:
        choices = {False: tr(syllabus.parts.follower), True: tr(syllabus.parts.leader)}
    buttons = (
        button(label, partial(actions.take_part, game=game, leads=leads), primary=True)
        for leads, label in choices.items()
    )
    words = (
        tag("h2", tr(about(game).title)),
        goal and join(tag("h3", tr("The goal")), tag("p", goal)),
        part and join(tag("h3", tr("Your part")), tag("p", part)),
        row(*buttons),
        aside(tr("In the lessons your ships are red, and the enemy's are blue.")),
    )
    return tag(
        "div",
        tag("div", way_bar(back_button(actions)), *words),
        goal_figure(game),
        class_="card learn-opening",
    )


def goal_and_part(game: str) -> list[str]:
    """With the numbers of the reader's edition."""
    syllabus = syllabuses()[game]
    first = load_shipped(file_of(syllabus.course[0]))
    state = (edition_for(game) or first).state
    return [text and worded(text, first.game, state, shipped=True) for text in (syllabus.goal, syllabus.part)]


def goal_figure(game: str) -> Markup:
    return thumbnail(load_shipped(file_of(syllabuses()[game].course[-1])), 420)


def way_bar(back: Markup, *place: object, skip: Callable[[M], M] | None = None) -> Markup:
    """The way out of a lesson, how far along it is, and the way on to the next."""
    onward = skip and button(tr("Skip ›"), skip, class_="quiet", data_key="skip")
    return tag("div", back, bool(place) and tag("div", *place), onward, class_="learn-way")


def back_button(actions: LessonActions) -> Markup:
    return button(tr("‹ Lessons"), actions.contents, class_="quiet")


def solved_count(solved: int, total: int) -> str:
    return trn("{count} of {all} solved", "{count} of {all} solved", solved, all=total)


def lesson_list(
    heading: str,
    titles: Mapping[str, object],
    progress: Mapping[str, int],
    action: Callable[..., Page],
    *,
    notes: object = None,
    first: object = None,
) -> Markup:
    """`titles` are by name, and `action(page, name)` opens one."""
    entries = []
    for number, (name, title) in enumerate(titles.items(), 1):
        earned = progress.get(name, 0)
        label = join(tag("b", number), tag("span", title), bool(earned) and stars(earned))
        entries.append(tag("li", button(label, partial(action, name=name), class_=bool(earned) and "solved")))
    count = tag("small", solved_count(len(titles.keys() & progress), len(titles)))
    return join(tag("h3", heading, " ", count), notes, tag("ol", first, *entries, class_="learn-list"))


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
    return link_button(tr("Play a full game"), address, primary and "primary commit")


def first_crew_game(game: str, *, primary: bool = False) -> Markup | None:
    """Where several people share a fleet."""
    syllabus, label = syllabuses()[game], tr("Sail one ship, with computer crewmates")
    link = link_button(label, f"play.ipynb#crew={syllabus.first_game}", primary and "primary commit")
    return link if syllabus.parts else None


def check_link(game: str) -> Markup | None:
    link = link_button(tr("Am I ready?"), f"check.ipynb#{game}")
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
        titles = {name: join(tr(title_of(name)), " ", for_whom(name)) for name in names}
        parts.append(lesson_list(heading, titles, progress, actions.lesson, first=first))
    return tag("div", *parts)
