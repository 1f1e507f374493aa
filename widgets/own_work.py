"""What puzzles and battle reports share: the list of the reader's own, and sending one."""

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
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.store import Store

LONG_LINK = 8000
"""Characters. Chat programs cut longer ones."""


def own_list(browser: Browser, store: Store[Any], action: Callable[..., M]) -> Markup:
    """The newest first. `action(model, id)` opens one."""
    entries = []
    for id, stored in sorted(store.all(browser).items(), key=lambda entry: -entry[1].saved):
        name, detail = stored.label()
        remove = partial(delete_own, browser=browser, store=store, id=id)
        entries.append(
            tag(
                "li",
                button(join(tag("b", name), tag("small", detail)), partial(action, id=id)),
                button(tr("Delete"), remove, class_="quiet", aria_label=tr("Delete “{name}”", name=name)),
                data_key=id,
            )
        )
    listing = bool(entries) and tag("ul", *entries, class_="saved-games")
    return join(listing, unreadable(browser, store), recently_deleted(browser, store))


def delete_own(model: M, browser: Browser, store: Store[Any], id: str) -> M:
    store.delete(browser, id)
    return model


def sending(browser: Browser, page: str, scenario: Scenario, label: str) -> Markup:
    """A link that holds all of it, and its file."""
    link, about = browser.link(page, f"s={pack(scenario)}"), ""
    if not link:
        about = tr("This page has no address that a friend could open. Send the file instead.")
    elif on_this_computer(link):
        about = tr("This link works only on this computer. To anyone else, send the file.")
    elif len(link) > LONG_LINK:
        about = tr("This link is so long that a chat program may cut it: the file is safer.")
    return join(
        tag("h3", tr("Send it")),
        bool(link) and link_box(label, link),
        about and aside(about),
        row(button(tr("Save it as a file"), partial(download_own, browser=browser))),
    )


def download_own(model: Any, browser: Browser) -> Any:
    browser.download(file_name(model.scenario.name, ".yaml"), dumps(model.scenario))
    return model
