"""What the reader has made, such as games, puzzles and battle reports: the list of them, and sending one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from searoom.core.language import tr
from searoom.files.links import pack
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.browser_link import Browser, file_name, on_this_computer
from searoom.widgets.toolkit.controls import aside, button, link_box, row
from searoom.widgets.toolkit.storage.bin import delete, recently_deleted, unreadable
from searoom.widgets.toolkit.storage.store import Store

LONG_LINK = 8000
"""Characters. Chat programs cut longer ones."""


def own_entries(
    browser: Browser, store: Store[Any], action: Callable[..., M], *, dated: bool = False
) -> list[Markup]:
    """The newest first. `action(model, id)` opens one."""
    entries = []
    for id, stored in sorted(store.all(browser).items(), key=lambda entry: -entry[1].saved):
        name, detail = stored.label()
        when = bool(stored.saved) and tag("time", data_when=round(stored.saved * 1000))
        label = join(tag("b", name), " ", tag("small", detail), dated and join(" ", tag("small", when)))
        remove = partial(delete, browser=browser, store=store, id=id)
        cross = button(tr("Delete"), remove, class_="quiet", aria_label=tr("Delete “{name}”", name=name))
        entries.append(tag("li", button(label, partial(action, id=id)), cross, data_key=store.key(id)))
    return entries


def own_list(browser: Browser, store: Store[Any], action: Callable[..., M]) -> Markup:
    entries = own_entries(browser, store, action)
    listing = bool(entries) and tag("ul", *entries, class_="saved-games")
    return join(listing, unreadable(browser, store), recently_deleted(browser, store))


def link_caution(link: str) -> str:
    """Why the file is better sent than this link, if it is."""
    if not link:
        return tr("This page has no address that a friend could open. Send the file instead.")
    if on_this_computer(link):
        return tr("This link works only on this computer. To anyone else, send the file.")
    too_long = tr("This link is so long that a chat program may cut it: the file is safer.")
    return too_long if len(link) > LONG_LINK else ""


def sending(browser: Browser, page: str, scenario: Scenario, label: str) -> Markup:
    """A link that holds all of it, and its file."""
    link = browser.link(page, f"s={pack(scenario)}")
    about = link_caution(link)
    return join(
        tag("h3", tr("Send it")),
        bool(link) and link_box(label, link),
        about and aside(about),
        row(button(tr("Save it as a file"), partial(download_own, browser=browser))),
    )


def download_own(model: Any, browser: Browser) -> Any:
    browser.download(file_name(model.scenario.name, ".yaml"), dumps(model.scenario))
    return model
