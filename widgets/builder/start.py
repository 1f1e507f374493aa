"""The start page: one's own boards, the shipped ones, an empty sea, rolled terrain or a file."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from random import Random
from time import time

from markupsafe import Markup

from searoom.core.events import counted
from searoom.core.registry import games
from searoom.editing import shelf
from searoom.editing.overall import empty_sea, with_rolled_terrain
from searoom.editing.setup import setup_for
from searoom.files.reading import Unreadable, load_shipped, loads
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.widgets.actions import Upload
from searoom.widgets.builder.editor import Pane, copy_name
from searoom.widgets.builder.model import Design
from searoom.widgets.controls import button, choice, row, upload
from searoom.widgets.gallery import gallery, thumbnail, tile

_MOST_SAMPLES = 50
_AGES = ((86400, "day"), (3600, "hour"), (60, "minute"))


class Start(Pane):
    def browse(self, model: Design, wanted: bool) -> Design:
        return model.but(browsing=wanted or model.history is None, problems=(), binned=None)

    def game(self, model: Design, game: str) -> Design:
        return model.but(game=game)

    def open(self, model: Design, fragment: str) -> Design:
        if model.key and fragment == shelf.fragment_of(model.key):
            return self.browse(model, wanted=False)
        model = self.editor.linked(model, fragment)
        if not model.browsing:
            self.browser.set_fragment(fragment)
        return model

    def shipped(self, model: Design, name: str) -> Design:
        return self.open(model, f"board={name}")

    def empty(self, model: Design, game: str) -> Design:
        return self.editor.begin_own(model, empty_sea(game)).but(tab="fleets")

    def rolled(self, model: Design, game: str) -> Design:
        scenario, events = with_rolled_terrain(_standard(game), self.editor.random)
        return self.editor.begin_own(model, scenario).but(rolled=events)

    def upload(self, model: Design, file: Upload) -> Design:
        try:
            scenario = loads(file.content, file.name)
        except Unreadable as error:
            return model.but(problems=tuple(map(str, error.problems)))
        return self.editor.begin_own(model, scenario)

    def copy(self, model: Design, key: str) -> Design:
        scenario = shelf.read_kept(model.stored[key]).scenario
        if scenario is None:
            return model
        return self.editor.begin_own(model, replace(scenario, name=copy_name(scenario)))

    def delete(self, model: Design, key: str) -> Design:
        self.browser.store(key, None)
        model = self.editor.knowing(model, key, None).but(binned=(key, model.stored[key]))
        self.browser.focus(".binned button")
        if key != model.key:
            return model
        self.browser.set_fragment("")
        return model.but(history=None, key="", playtest=None)

    def restore(self, model: Design) -> Design:
        if model.binned is None:
            return model
        key, text = model.binned
        key = shelf.new_key() if key in model.stored else key
        self.browser.store(key, text)
        return self.editor.knowing(model, key, text).but(binned=None)

    def rescue(self, model: Design, key: str) -> Design:
        self.browser.download(
            "rescued-board.txt", shelf.read_kept(model.stored[key]).file.encode(errors="replace")
        )
        return model

    def html(self, model: Design) -> Markup:
        own = {key: text for key, text in model.stored.items() if key.startswith(shelf.SHELF)}
        newest = sorted(own, key=lambda key: -shelf.read_kept(own[key]).saved)
        binned = model.binned and shelf.read_kept(model.binned[1]).scenario
        titles = {key: about.title for key, about in games().items()}
        game = model.game or next(iter(titles))
        empty, rolled = _plain_pictures(game)
        plain = (
            tile(empty, "Empty sea", "Start from nothing.", partial(self.empty, game=game)),
            tile(rolled, "Rolled terrain", "Let chance lay the land.", partial(self.rolled, game=game)),
        )
        back = partial(self.browse, wanted=False)
        return join(
            row(
                model.history
                and button(f"‹ Back to {model.scenario.name or 'the board'}", back, primary=True),
                upload("Open a file…", self.upload),
            ),
            bool(model.problems) and _problems(model.problems),
            binned
            and tag(
                "p", f"“{binned.name}” is deleted. ", button("Undo", self.restore), class_="verdict binned"
            ),
            bool(own)
            and tag(
                "section",
                tag("h2", "Your boards"),
                tag("ul", *(self._own(key, own[key]) for key in newest), class_="gallery"),
                data_key="own",
            ),
            tag(
                "section",
                row(tag("h2", "Start a board"), choice("Game", self.game, titles, game)),
                gallery(game, self.shipped, plain),
                data_key="new",
            ),
        )

    def _own(self, key: str, text: str) -> Markup:
        kept = shelf.read_kept(text)
        if kept.scenario is None or not key.startswith(shelf.PREFIX):
            words = tag("p", tag("b", "A board that cannot be read. "), kept.problem, " It is left as it is.")
            rescue = button("Download it", partial(self.rescue, key=key))
            return tag("li", words, rescue, class_="unreadable", data_key=key)
        name, age = kept.scenario.name or "Unnamed board", time() - kept.saved
        when = next(
            (f"{counted(int(age // size), unit)} ago" for size, unit in _AGES if age >= size), "just now"
        )
        tools = (
            button(label, partial(action, key=key), class_="quiet", aria_label=f"{label} {name}")
            for label, action in (("Copy", self.copy), ("Delete", self.delete))
        )
        action = partial(self.open, fragment=shelf.fragment_of(key))
        card = tile(_own_thumbnail(text), name, f"{kept.scenario.game.title}, {when}", action)
        return tag("li", card, tag("div", *tools), data_key=key)


def _problems(problems: tuple[str, ...]) -> Markup:
    items = tag("ul", *(tag("li", problem) for problem in problems))
    heading = tag("b", "That could not be opened, and nothing has changed.")
    return tag("div", heading, items, class_="verdict bad trouble", role="alert")


@lru_cache(maxsize=128)
def _own_thumbnail(text: str) -> Markup:
    scenario = shelf.read_kept(text).scenario
    return thumbnail(scenario) if scenario else Markup()


@cache
def _plain_pictures(game: str) -> tuple[Markup, Markup]:
    """An empty sea, and a roll of the terrain that shows what rolling does."""
    for seed in range(_MOST_SAMPLES):
        sample = with_rolled_terrain(_standard(game), Random(seed))[0]
        if len(sample.state.terrain) > 1:
            break
    return thumbnail(empty_sea(game)), thumbnail(sample)


def _standard(game: str) -> Scenario:
    board = setup_for(game).standard_board
    return replace(load_shipped(board) if board else empty_sea(game), name="Rolled terrain", notes="")
