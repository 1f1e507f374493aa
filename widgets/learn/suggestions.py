"""The lessons that a player's own games call for. A debrief notes them, and solving one takes it off."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.registry import about
from searoom.lessons.syllabus import part_of, title_of
from searoom.markup.tags import join, tag
from searoom.widgets.learn.navigation import LessonActions
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.storage.kinds import SUGGESTIONS

_MOST = 3


def suggestions(actions: LessonActions) -> Markup | None:
    """First those that came up in the most games."""
    counts = {name: len(s.games) for name, s in SUGGESTIONS.all(actions.browser).items() if part_of(name)}
    entries = [
        tag("li", button(_label(name, counts[name]), partial(actions.lesson, name=name)))
        for name in sorted(counts, key=lambda name: -counts[name])[:_MOST]
    ]
    if not entries:
        return None
    heading = tr("Your games call for these lessons")
    listed = tag("ul", *entries, class_="learn-list")
    return tag("section", tag("h2", heading), listed, class_="card learn-suggested", aria_label=heading)


def _label(name: str, games: int) -> Markup:
    game = tr(about(name.partition("/")[0]).title)
    why = trn("{game}: it came up in {count} game", "{game}: it came up in {count} games", games, game=game)
    return join(tag("b", "!", aria_hidden=True), tag("span", tr(title_of(name)), tag("small", why)))
