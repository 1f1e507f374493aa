"""The start page: one's own boards, the shipped ones, an empty sea, rolled terrain or a file."""

from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from random import Random
from time import time

from markupsafe import Markup

from searoom.core.events import counted
from searoom.editing import shelf
from searoom.editing.overall import empty_sea, with_rolled_terrain
from searoom.editing.setup import SETUPS
from searoom.files.reading import Unreadable, load_shipped, loads
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.widgets.actions import Upload
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.workbench import Workbench, copy_name
from searoom.widgets.controls import button, choice, row, yaml_upload
from searoom.widgets.gallery import GAME_NAMES, gallery, thumbnail, tile

_AGES = ((86400, "day"), (3600, "hour"), (60, "minute"))


class Start(Workbench):
    def do_browse(self, model: Desk, wanted: str) -> Desk:
        return model.but(browsing=bool(wanted) or model.history is None, trouble=(), binned=None)

    def do_game(self, model: Desk, game: str) -> Desk:
        return model.but(game=game)

    def do_open(self, model: Desk, fragment: str) -> Desk:
        if model.key and fragment == shelf.fragment_of(model.key):
            return self.do_browse(model, "")
        desk = self.linked(model, fragment)
        if not desk.browsing:
            self.browser.set_fragment(fragment)
        return desk

    def do_shipped(self, model: Desk, name: str) -> Desk:
        return self.do_open(model, f"board={name}")

    def do_new(self, model: Desk, how: str) -> Desk:
        if how == "empty":
            return self.begin_own(model, empty_sea(model.game)).but(tab="fleets")
        scenario, events = with_rolled_terrain(_standard(model.game), self.random)
        return self.begin_own(model, scenario).but(rolled=events)

    def do_upload(self, model: Desk, file: Upload) -> Desk:
        try:
            scenario = loads(file.content, file.name)
        except Unreadable as error:
            return model.but(trouble=tuple(map(str, error.problems)))
        return self.begin_own(model, scenario)

    def do_copy(self, model: Desk, key: str) -> Desk:
        scenario = shelf.read_kept(model.stored[key]).scenario
        if scenario is None:
            return model
        return self.begin_own(model, replace(scenario, name=copy_name(scenario)))

    def do_delete(self, model: Desk, key: str) -> Desk:
        self.browser.store(key, None)
        desk = self.knowing(model, key, None).but(binned=(key, model.stored[key]))
        self.browser.focus(".binned button")
        if key != desk.key:
            return desk
        self.browser.set_fragment("")
        return desk.but(history=None, key="", trial=None)

    def do_restore(self, model: Desk, _: str) -> Desk:
        if model.binned is None:
            return model
        key, text = model.binned
        key = shelf.new_key() if key in model.stored else key
        self.browser.store(key, text)
        return self.knowing(model, key, text).but(binned=None)

    def do_rescue(self, model: Desk, key: str) -> Desk:
        self.browser.download(
            "rescued-board.txt", shelf.read_kept(model.stored[key]).file.encode(errors="replace")
        )
        return model


def start_page(desk: Desk) -> Markup:
    own = {key: text for key, text in desk.stored.items() if key.startswith(shelf.SHELF)}
    newest = sorted(own, key=lambda key: -shelf.read_kept(own[key]).saved)
    binned = desk.binned and shelf.read_kept(desk.binned[1]).scenario
    return join(
        row(
            desk.history
            and button(f"‹ Back to {desk.scenario.name or 'the board'}", "browse", "", primary=True),
            yaml_upload("Open a file…", "upload"),
        ),
        bool(desk.trouble) and _trouble(desk.trouble),
        binned
        and tag("p", f"“{binned.name}” is deleted. ", button("Undo", "restore"), class_="verdict binned"),
        bool(own)
        and tag(
            "section",
            tag("h2", "Your boards"),
            tag("ul", *(_own(key, own[key]) for key in newest), class_="gallery"),
            data_key="own",
        ),
        tag(
            "section",
            row(tag("h2", "Start a board"), choice("Game", "game", GAME_NAMES, desk.game)),
            gallery(desk.game, "shipped", _plain_starts(desk.game)),
            data_key="new",
        ),
    )


def _trouble(problems: tuple[str, ...]) -> Markup:
    items = tag("ul", *(tag("li", problem) for problem in problems))
    return tag(
        "div",
        tag("b", "That could not be opened, and nothing has changed."),
        items,
        class_="verdict bad trouble",
        role="alert",
    )


def _own(key: str, text: str) -> Markup:
    kept = shelf.read_kept(text)
    if kept.scenario is None or not key.startswith(shelf.PREFIX):
        words = tag("p", tag("b", "A board that cannot be read. "), kept.trouble, " It is left as it is.")
        return tag("li", words, button("Download it", "rescue", key), class_="unreadable", data_key=key)
    name, age = kept.scenario.name or "Unnamed board", time() - kept.saved
    when = next((f"{counted(int(age // size), unit)} ago" for size, unit in _AGES if age >= size), "just now")
    tools = (
        button(label, label.lower(), key, class_="quiet", aria_label=f"{label} {name}")
        for label in ("Copy", "Delete")
    )
    card = tile(
        _own_thumbnail(text), name, f"{kept.scenario.game.title}, {when}", "open", shelf.fragment_of(key)
    )
    return tag("li", card, tag("div", *tools), data_key=key)


@lru_cache(maxsize=128)
def _own_thumbnail(text: str) -> Markup:
    scenario = shelf.read_kept(text).scenario
    return thumbnail(scenario) if scenario else Markup()


@cache
def _plain_starts(game: str) -> tuple[Markup, ...]:
    rolls = (with_rolled_terrain(_standard(game), Random(seed))[0] for seed in count())
    sample = next(scenario for scenario in rolls if len(scenario.state.terrain) > 1)
    return (
        tile(thumbnail(empty_sea(game)), "Empty sea", "Start from nothing.", "new", "empty"),
        tile(thumbnail(sample), "Rolled terrain", "Let chance lay the land.", "new", "rolled"),
    )


def _standard(game: str) -> Scenario:
    return replace(load_shipped(SETUPS[game].STANDARD_BOARD), name="Rolled terrain", notes="")
