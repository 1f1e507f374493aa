"""The start page: one's own boards, the shipped ones, an empty sea, rolled terrain or a file."""

from dataclasses import replace
from functools import partial
from random import Random
from time import time

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.reader import reader_cache
from searoom.core.registry import games
from searoom.editing.board import empty_sea, with_rolled_terrain
from searoom.editing.setup import setup_for
from searoom.files.reading import Unreadable, load_shipped
from searoom.files.scenario import Scenario
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editions import as_shipped, with_table_stated
from searoom.widgets.builder.editor import Pane, board_name, copy_name
from searoom.widgets.builder.model import Design
from searoom.widgets.collection.shelf import club_boards
from searoom.widgets.gallery import gallery, thumbnail, tile, uploaded
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.controls import bullets, button, choice, link_button, row, upload
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.kinds import BOARDS, UNDERLAYS, StoredBoard

_MOST_SAMPLES = 50


class Start(Pane):
    def browse(self, model: Design, wanted: bool) -> Design:
        self.browser.push_fragment("" if wanted else model.fragment)
        return replace(model, browsing=wanted or model.history is None, problems=())

    def game(self, model: Design, game: str) -> Design:
        return replace(model, game=game)

    def open(self, model: Design, fragment: str) -> Design:
        model = self.editor.linked(model, fragment)
        if not model.browsing:
            self.browser.push_fragment(fragment)
        return model

    def shipped(self, model: Design, name: str) -> Design:
        return self.open(model, f"board={name}")

    def empty(self, model: Design, game: str) -> Design:
        return replace(self.editor.begin_own(model, empty_sea(game)), tab="fleets")

    def rolled(self, model: Design, game: str) -> Design:
        board, news = as_shipped(_standard(game))
        scenario, events = with_rolled_terrain(board, self.editor.random)
        return replace(self.editor.begin_own(model, scenario), rolled=events, land_before_roll=(), news=news)

    def upload(self, model: Design, file: Upload) -> Design:
        try:
            scenario = uploaded(file)
        except Unreadable as error:
            return replace(model, problems=tuple(map(str, error.problems)))
        return self.editor.begin_own(model, scenario)

    def copy(self, model: Design, key: str) -> Design:
        scenario = BOARDS.all(self.browser)[key].scenario
        return self.editor.begin_own(model, replace(with_table_stated(scenario), name=copy_name(scenario)))

    def delete(self, model: Design, key: str) -> Design:
        BOARDS.delete(self.browser, key)
        self.browser.focus(".recently-deleted summary")
        if key != model.key:
            return model
        return replace(model, history=None, key="", fragment="", playtest=None, balancing=None)

    def html(self, model: Design) -> Markup:
        own = BOARDS.all(self.browser)
        newest = sorted(own, key=lambda key: -own[key].saved)
        titles = {key: tr(about.title) for key, about in games().items()}
        game = model.game or next(iter(titles))
        empty, rolled = _plain_pictures(game)
        plain = (
            tile(empty, tr("Empty sea"), tr("Start from nothing."), partial(self.empty, game=game)),
            tile(
                rolled, tr("Random land"), tr("Let the dice place the land."), partial(self.rolled, game=game)
            ),
        )
        back = partial(self.browse, wanted=False)
        return join(
            row(
                model.history
                and button(tr("‹ Back to {board}", board=board_name(model.scenario)), back, primary=True),
                upload(tr("Open a file…"), self.upload),
                link_button(tr("Collections"), "collection.ipynb", "quiet"),
            ),
            bool(model.problems) and _problems(model.problems),
            bool(own)
            and tag(
                "section",
                tag("h2", tr("Your boards")),
                tag("ul", *(self._own(key, own[key]) for key in newest), class_="gallery"),
                data_key="own",
            ),
            unreadable(self.browser, BOARDS),
            recently_deleted(self.browser, BOARDS, UNDERLAYS),
            club_boards(self.browser, self.open),
            tag(
                "section",
                row(tag("h2", tr("Start a board")), choice(tr("Game"), self.game, titles, game)),
                gallery(game, self.shipped, plain),
                data_key="new",
            ),
            backup_controls(self.browser),
        )

    def _own(self, key: str, stored: StoredBoard) -> Markup:
        name = board_name(stored.scenario)
        tools = (
            button(
                tr("Copy"),
                partial(self.copy, key=key),
                class_="quiet",
                aria_label=tr("Copy {board}", board=name),
            ),
            button(
                tr("Delete"),
                partial(self.delete, key=key),
                class_="quiet",
                aria_label=tr("Delete {board}", board=name),
            ),
        )
        action = partial(self.open, fragment=f"mine={key}")
        card = tile(
            _own_thumbnail(stored.file),
            name,
            f"{tr(stored.scenario.game.title)} · {_ago(time() - stored.saved)}",
            action,
        )
        return tag("li", card, tag("div", *tools), data_key=key)


def _ago(seconds: float) -> str:
    minutes = int(seconds // 60)
    if days := max(0, minutes // 1440):
        return trn("{count} day ago", "{count} days ago", days)
    if minutes >= 60:
        return trn("{count} hour ago", "{count} hours ago", minutes // 60)
    return trn("{count} minute ago", "{count} minutes ago", minutes) if minutes > 0 else tr("just now")


def _problems(problems: tuple[str, ...]) -> Markup:
    items = bullets(problems)
    heading = tag("b", tr("That could not be opened, and nothing has changed."))
    return tag("div", heading, items, class_="verdict bad trouble", role="alert")


@reader_cache(128)
def _own_thumbnail(file: str) -> Markup:
    return thumbnail(StoredBoard(saved=0, file=file).scenario)


@reader_cache()
def _plain_pictures(game: str) -> tuple[Markup, Markup]:
    """An empty sea, and a roll of the terrain that shows what rolling does."""
    for seed in range(_MOST_SAMPLES):
        sample = with_rolled_terrain(_standard(game), Random(seed))[0]
        if len(sample.state.terrain) > 1:
            break
    return thumbnail(empty_sea(game)), thumbnail(sample)


def _standard(game: str) -> Scenario:
    board = setup_for(game).standard_board
    scenario = load_shipped(board) if board else empty_sea(game)
    return replace(
        scenario, state=setup_for(game).with_final_terrain(scenario.state), name=tr("Random land"), notes=""
    )
