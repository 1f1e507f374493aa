"""The one way of deleting and of bringing back, and the promise that work is kept, with its backup."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.files.address import on_binder
from searoom.lessons.progress import read_stars
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M, Upload
from searoom.widgets.toolkit.browser_link import BIN, Browser
from searoom.widgets.toolkit.chosen_editions import IN_USE
from searoom.widgets.toolkit.controls import button, fold, row, upload

MOST_IN_BIN = 50
"""Of each kind: boards, games, tournaments."""
MOST_BACKUP_BYTES = 9_000_000
"""Browsers store about 5 MB, and the server takes no message over 10."""

_FORMAT = 1
# A reader has many of these, each under an id. Of anything else there is one, under a fixed key.
_MANY = ("board/", "game/", "edition/")


class _Deleted(NamedTuple):
    when: float
    entry: str
    """Its key in the bin: the old key, between BIN and a digest of the text."""
    key: str
    name: str
    text: str


def discard(browser: Browser, key: str, name: str, text: str | None = None) -> None:
    """Move what is under `key` to the bin. With `text`, the bin takes that, and the key is left alone."""
    going = browser.held(key) if text is None else text
    if going is not None:
        entry = _put_in_bin(browser, key, name, going)
        others = [old for old in _bin(browser, key.partition("/")[0]) if old.entry != entry]
        for old in others[MOST_IN_BIN - 1 :]:
            browser.store(old.entry, None)
        browser.tell(
            tr("“{name}” has gone to Recently deleted. You can bring it back from there.", name=name)
        )
    if text is None:
        browser.store(key, None)


def recently_deleted(browser: Browser, prefix: str, restored: Callable[[M, str, str], M]) -> Markup:
    """The bin for keys that begin so, which must lie under the panel's `remembers`. Nothing if it is empty.

    `restored(model, key, text)` is called once the text is stored again. A board or a game whose key is taken
    gets a new key. Anything else takes its old key, and what was there goes to the bin in its turn.
    """
    found = _bin(browser, prefix)
    if not found:
        return Markup()
    lines = (
        tag(
            "li",
            tag("span", tag("bdi", gone.name), " ", tag("time", data_when=round(gone.when * 1000))),
            button(
                tr("Bring back"),
                partial(_bring_back, browser=browser, entry=gone.entry, restored=restored),
                aria_label=tr("Bring back “{name}”", name=gone.name),
            ),
            data_key=gone.entry,
        )
        for gone in found
    )
    empty = partial(_empty_bin, browser=browser, entries=tuple(gone.entry for gone in found))
    emptying = fold(
        tr("Empty this list…"),
        tag(
            "p",
            tr(
                "The last {most} are kept. Emptying the list frees room, and cannot be undone.",
                most=MOST_IN_BIN,
            ),
        ),
        row(button(trn("Delete {count} for good", "Delete all {count} for good", len(found)), empty)),
        key=f"empty-{found[0].entry}",
    )
    summary = tr("Recently deleted ({count})", count=len(found))
    listing = fold(summary, tag("ul", *lines), emptying, key=f"bin-{prefix}")
    return tag("div", listing, class_="recently-deleted", data_key="recently-deleted")


def kept_here(browser: Browser) -> Markup:
    """The promise, what would break it, and the backup of all that this browser holds."""
    backup = row(
        button(tr("Download a backup"), partial(_back_up, browser=browser)),
        upload(tr("Restore a backup"), partial(_restore_backup, browser=browser), MOST_BACKUP_BYTES),
    )
    contents = tr(
        "One file holds all your boards, games, fleets, editions, lessons and tournament. "
        "Restoring it, here or on another device, adds to what is there and removes nothing."
    )
    if on_binder():
        warning = tr(
            "On Binder your work is kept for this visit only: the next may be at another address, "
            "where this browser cannot find it. Download a backup before you leave."
        )
        inside = join(tag("p", warning, class_="forgets"), backup, tag("p", contents, class_="aside"))
    else:
        promise = tr(
            "Your work is kept in this browser only. Safari, and any browser on an iPhone or iPad, "
            "may erase it after seven days without a visit."
        )
        more = fold(tr("Back up or restore"), tag("p", contents, class_="aside"), backup, key="backup")
        inside = join(tag("p", promise, class_="aside"), more)
    return tag("div", inside, class_="kept-here", data_key="kept-here")


def _bin(browser: Browser, prefix: str) -> list[_Deleted]:
    """The newest first."""
    found = []
    for entry, text in browser.holding(BIN + prefix).items():
        match _parsed(text):
            case {"format": 1, "when": int() | float() as when, "name": str(name), "text": str(was)} if (
                0 <= when < 1e11
            ):
                found.append(_Deleted(when, entry, entry.removeprefix(BIN).rpartition("/")[0], name, was))
    return sorted(found, reverse=True)


def _put_in_bin(browser: Browser, key: str, name: str, text: str) -> str:
    entry = f"{BIN}{key}/{_digest(text)}"
    browser.store(entry, json.dumps({"format": _FORMAT, "when": browser.now, "name": name, "text": text}))
    return entry


def _bring_back(model: M, browser: Browser, entry: str, restored: Callable[[M, str, str], M]) -> M:
    gone = next(gone for gone in _bin(browser, "") if gone.entry == entry)
    key, there = gone.key, browser.held(gone.key)
    if there is not None and there != gone.text:
        if key.startswith(_MANY):
            key = _beside(key, gone.text, browser.holding(""))
        else:
            _put_in_bin(browser, key, tr("What was here before something was brought back"), there)
    browser.store(key, gone.text)
    browser.store(entry, None)
    browser.tell(tr("“{name}” is back.", name=gone.name))
    return restored(model, key, gone.text)


def _empty_bin(model: M, browser: Browser, entries: tuple[str, ...]) -> M:
    for entry in entries:
        browser.store(entry, None)
    return model


def _back_up(model: M, browser: Browser) -> M:
    browser.with_everything(partial(_download, browser))
    return model


def _download(browser: Browser, stored: Mapping[str, str]) -> None:
    backup = {"format": _FORMAT, "kind": "backup", "stored": dict(sorted(stored.items()))}
    text = json.dumps(backup, ensure_ascii=False, indent=1)
    browser.download("searoom-backup.json", text.encode(errors="backslashreplace"))


def _restore_backup(model: M, file: Upload, browser: Browser) -> M:
    match _parsed(file.content):
        case {"format": 1, "kind": "backup", "stored": dict(backup)} if all(
            isinstance(text, str) for text in backup.values()
        ):
            browser.with_everything(partial(_merge, browser, backup))
            return model
        case {"format": int(newer), "kind": "backup"} if newer > _FORMAT:
            raise Refusal(tr("{file} was made by a newer Searoom. Nothing has changed.", file=file.name))
    raise Refusal(tr("{file} is not a Searoom backup. Nothing has changed.", file=file.name))


def _merge(browser: Browser, backup: Mapping[str, str], stored: Mapping[str, str]) -> None:
    added = aside = 0
    for key, text in backup.items():
        if key.startswith(_MANY):
            key = _beside(key, text, stored) if key in stored else key
        if stored.get(key) == text or (key.startswith((BIN, IN_USE)) and key in stored):
            continue
        if key.startswith("lesson/") and key in stored and read_stars(text) <= read_stars(stored[key]):
            continue
        if key in stored and not key.startswith("lesson/"):
            _put_in_bin(browser, key, tr("The copy from your backup"), text)
            aside += 1
        else:
            browser.store(key, text)
            added += 1
    news = [
        added and trn("{count} thing was restored.", "{count} things were restored.", added),
        aside
        and trn(
            "{count} tournament, fleet or set of house rules differs from yours, which stays. "
            "The backup's copy is under Recently deleted on its page.",
            "{count} tournaments, fleets or sets of house rules differ from yours, which stay. "
            "The backup's copies are under Recently deleted on their pages.",
            aside,
        ),
    ]
    browser.tell("\n".join(line for line in news if line) or tr("Everything in that backup is here already."))


def _beside(key: str, text: str, stored: Mapping[str, str]) -> str:
    """This key or one like it, which is free or holds this very text."""
    while stored.get(key, text) != text:
        key = f"{key.rpartition('/')[0]}/{_digest(key + text)}"
    return key


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
