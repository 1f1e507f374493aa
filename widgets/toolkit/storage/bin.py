"""What a page shows of its stores besides their values: what cannot be read, and what was deleted."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.browser_link import Browser, file_name
from searoom.widgets.toolkit.controls import button, fold, row
from searoom.widgets.toolkit.storage.store import BIN, MOST_IN_BIN, Store, label_of, put_in_bin, spare_key


def unreadable(browser: Browser, *stores: Store[Any]) -> Markup:
    lines = []
    for store, id in ((each, id) for each in stores for id in each.ids(browser)):
        if isinstance(cause := store.read(browser, id), Refusal):
            words = tr(
                "Something in this browser cannot be read, and is left as it is. {cause}",
                cause=str(cause).partition("\n")[0],
            )
            download = button(tr("Download it"), partial(_rescue, browser=browser, key=store.key(id)))
            remove = button(tr("Delete"), partial(delete, browser=browser, store=store, id=id))
            lines.append(tag("div", verdict(words, "warn"), row(download, remove), data_key=store.key(id)))
    return join(*lines)


def recently_deleted(
    browser: Browser,
    *stores: Store[Any],
    restored: Callable[[M, str], M] | None = None,
    action: Callable[..., M] | None = None,
) -> Markup:
    """Nothing if the bin is empty. `restored(model, key)` is called once a value is stored again.

    A page that must ask first gives its own `action(model, id)`, in place of `bring_back`.
    """
    prefixes = tuple(store.prefix for store in stores)
    found = {id: gone for id, gone in BIN.all(browser).items() if id.startswith(prefixes)}
    if not found:
        return Markup()
    lines, seen = [], Counter[str]()
    for id, gone in sorted(found.items(), key=lambda entry: entry[1].when):
        seen[gone.name] += 1
        name = gone.name if seen[gone.name] == 1 else f"{gone.name} ({seen[gone.name]})"
        when = tag("time", data_when=round(gone.when * 1000))
        about = tag("span", tag("bdi", name), " ", tag("small", gone.detail), " ", when)
        act = (
            partial(action, id=id)
            if action
            else partial(bring_back, browser=browser, id=id, restored=restored)
        )
        back = button(tr("Bring back"), act, aria_label=tr("Bring back “{name}”", name=name))
        lines.append(tag("li", about, back, data_key=id))
    warning = tr(
        "The last {most} are kept. Emptying the list frees room, and cannot be undone.", most=MOST_IN_BIN
    )
    empty = button(
        trn("Delete {count} for good", "Delete all {count} for good", len(found)),
        partial(_empty_bin, browser=browser, ids=tuple(found)),
    )
    emptying = fold(tr("Empty this list…"), tag("p", warning), row(empty), key=f"empty-{id}")
    summary = tr("Recently deleted ({count})", count=len(found))
    listing = fold(summary, tag("ul", *reversed(lines)), emptying, key=f"bin-{prefixes[0]}")
    return tag("div", listing, class_="recently-deleted", data_key="recently-deleted")


def _rescue(model: M, browser: Browser, key: str) -> M:
    browser.download(file_name(key, ".txt"), (browser.held(key) or "").encode(errors="replace"))
    return model


def delete(model: M, browser: Browser, store: Store[Any], id: str) -> M:
    store.delete(browser, id)
    return model


def bring_back(model: M, browser: Browser, id: str, restored: Callable[[M, str], M] | None = None) -> M:
    """If its key is taken it gets a new one, or else what is there goes to the bin in its turn."""
    gone = BIN.all(browser)[id]
    key = spare_key(browser, id.rpartition("/")[0], gone.text)
    if (there := browser.held(key)) is not None and there != gone.text:
        name = tr("What was here before something was brought back")
        put_in_bin(browser, key, there, label_of(key, there)._replace(name=name))
    browser.store(key, gone.text)
    BIN.put(browser, id, None)
    browser.tell(tr("“{name}” is back.", name=gone.name))
    return restored(model, key) if restored else model


def _empty_bin(model: M, browser: Browser, ids: tuple[str, ...]) -> M:
    for id in ids:
        BIN.put(browser, id, None)
    return model
