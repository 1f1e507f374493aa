"""The list of lessons, with how far the learner has come."""

from collections.abc import Mapping

from markupsafe import Markup

from searoom.core.events import counted
from searoom.lessons.progress import MOST_STARS
from searoom.lessons.syllabus import SYLLABUS, title_of
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button, row, yaml_upload
from searoom.widgets.gallery import GAME_NAMES

Progress = Mapping[str, int]

_PITCHES = {
    "amiraux": "Three sailing ships a side, with broadsides, boarding and secret powers.",
    "galleys": "Oared fleets of the ancient world, with rams, marines and flanks to find.",
}


def contents(progress: Progress) -> Markup:
    return tag(
        "div",
        tag("p", "Ten minutes for either game. You make every move, and nothing needs reading first."),
        tag("div", *(_start(game, progress) for game in SYLLABUS), class_="learn-games"),
        tag("div", *(_lessons(game, progress) for game in SYLLABUS), class_="learn-games"),
        row(yaml_upload("Open a lesson file", "upload")),
        tag("p", "Your progress is kept in this browser.", class_="aside"),
        class_="learn-contents",
    )


def stars(earned: int) -> Markup:
    marks = (tag("span", "★" if i < earned else "☆") for i in range(MOST_STARS))
    return tag("span", *marks, class_="learn-stars", role="img", aria_label=counted(earned, "star"))


def first_game(game: str, *, primary: bool = False) -> Markup:
    address = f"play.ipynb#board={SYLLABUS[game].first_game}"
    return tag("a", "Play a first game", href=address, class_=["button in-app", primary and "primary commit"])


def _start(game: str, progress: Progress) -> Markup:
    course, puzzles, _ = SYLLABUS[game]
    waiting = [name for name in (*course, *puzzles) if not progress.get(name)]
    begun = len(waiting) < len(course) + len(puzzles)
    if waiting:
        label = f"Go on: {title_of(waiting[0])}" if begun else "Start the course"
        go = button(label, "lesson", waiting[0], primary=True)
    return tag(
        "section",
        tag("h2", GAME_NAMES[game]),
        tag("p", _PITCHES[game]),
        row(go if waiting else tag("p", "All solved."), first_game(game)),
        class_="card",
        aria_label=GAME_NAMES[game],
    )


def _lessons(game: str, progress: Progress) -> Markup:
    parts = []
    for title, names in (("course", SYLLABUS[game].course), ("puzzles", SYLLABUS[game].puzzles)):
        solved = sum(bool(progress.get(name)) for name in names)
        entries = (
            tag("li", _entry(number, name, progress.get(name, 0))) for number, name in enumerate(names, 1)
        )
        count = tag("small", f"{solved} of {len(names)} solved")
        parts += [tag("h3", f"{GAME_NAMES[game]}: {title} ", count), tag("ol", *entries, class_="learn-list")]
    return tag("div", *parts)


def _entry(number: int, name: str, earned: int) -> Markup:
    label = join(tag("b", number), tag("span", title_of(name)), bool(earned) and stars(earned))
    return button(label, "lesson", name, class_=bool(earned) and "solved")
