"""The boards of the reader's collections, for the pages where a board is chosen."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files.collection import Item
from searoom.markup.tags import join, tag
from searoom.widgets.gallery import thumbnail, tile
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import link_button, row
from searoom.widgets.toolkit.storage.collections import held


def club_boards(browser: Browser, action: Callable[..., M]) -> Markup:
    """`action(model, fragment)` is given the fragment of the board's link."""
    sections = []
    for id, collection in held(browser).items():
        boards = {item: face for item in collection.those("board") if (face := _face(item))}
        tiles = [
            tile(picture, item.title, game, partial(action, fragment=f"s={item.packed}"))
            for item, (picture, game) in boards.items()
        ]
        whole = link_button(tr("The whole collection"), f"collection.ipynb#{id}", "quiet")
        heading = row(tag("h2", collection.name), whole)
        if tiles:
            gallery = tag("div", *tiles, class_="gallery")
            sections.append(tag("section", heading, gallery, class_="club-boards", data_key=id))
    return join(*sections)


@reader_cache(128)
def _face(item: Item) -> tuple[Markup, str] | None:
    """None if it cannot be read, as when its game is not installed."""
    try:
        return thumbnail(item.scenario), tr(item.scenario.game.title)
    except Refusal:
        return None
