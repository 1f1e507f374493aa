"""The way from Play's lobby to a room, which the server opens and hosts."""

from markupsafe import Markup

from searoom.core.language import ENGLISH, speaking, tr
from searoom.editions.adapt import Adapted, adapt_board
from searoom.files import shipped
from searoom.files.in_use import edition_for
from searoom.files.limits import within_limit
from searoom.files.reading import load_shipped
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.markup.tags import tag
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import fold


def has_rooms(browser: Browser) -> bool:
    """The live site's pages end in .html, and it has no server."""
    return not browser.address.endswith(".html")


def where_rooms_are() -> Markup:
    how = tr(
        "A game on several phones needs a server, and this site has none. Open Searoom on Binder, or install "
        "it on one computer and run {command}. There, choose this board in Play.",
        command=tag("code", "searoom serve --host 0.0.0.0"),
    )
    return fold(tr("Play on several phones"), tag("p", how), key="phones")


def open_room(browser: Browser, written: Scenario, board: Adapted, *, ours: bool) -> None:
    """One of our boards goes in English, so that each player can be shown it in their own language."""
    scenario, edition = board.scenario, edition_for(written.game.key) if board.fits else None
    names = (name for name in shipped.names(f"{written.game.key}/") if ours and shipped.is_board(name))
    if name := next((name for name in names if load_shipped(name).name == written.name), ""):
        with speaking(ENGLISH):
            scenario = adapt_board(load_shipped(name), edition).scenario
    browser.post(
        "open-room",
        board=within_limit(dumps(scenario)),
        edition=dumps(edition) if edition else "",
        shipped=name,
    )
