"""The backup of all that this browser holds, and the note that says why one is needed."""

from functools import partial
from typing import Literal

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.files.address import on_binder
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M, Upload
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.controls import aside, button, fold, row, upload
from searoom.widgets.toolkit.storage import (
    authored,  # noqa: F401  Any page may restore these.
    collections,  # noqa: F401
    store,
)

MOST_BACKUP_BYTES = 9_000_000
"""Browsers store about 5 MB, and the server takes no message over 10. browser/actions.js has it too."""


class Backup(store.Stored):
    kind: Literal["backup"]
    stored: dict[str, str]


def backup_controls(browser: Browser) -> Markup:
    backup = row(
        button(tr("Download a backup"), partial(_back_up, browser=browser)),
        upload(tr("Restore a backup"), partial(restore_backup, browser=browser), MOST_BACKUP_BYTES),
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
        inside = join(tag("p", warning, class_="forgets"), backup, aside(contents))
    else:
        promise = tr(
            "Your work is kept in this browser only. Safari, and any browser on an iPhone or iPad, "
            "may erase it after seven days without a visit."
        )
        more = fold(tr("Back up or restore"), aside(contents), backup, key="backup")
        inside = join(bool(browser.holding("")) and aside(promise), more)
    return tag("div", inside, class_="kept-here", data_key="kept-here")


def is_backup(file: Upload) -> bool:
    return isinstance(found := store.parsed_json(file.content), dict) and found.get("kind") == "backup"


def restore_backup(model: M, file: Upload, browser: Browser) -> M:
    if not is_backup(file):
        raise Refusal(tr("{file} is not a Searoom backup. Nothing has changed.", file=file.name))
    try:
        browser.with_everything(partial(_merge, browser, Backup.loads(file.content)))
    except Refusal as cause:
        words = tr(
            "{file} cannot be restored. {cause} Nothing has changed.", file=file.name, cause=str(cause)
        )
        raise Refusal(words) from None
    return model


def _back_up(model: M, browser: Browser) -> M:
    def download() -> None:
        browser.download("searoom-backup.json", Backup(kind="backup", stored=browser.holding("")).dumps())

    browser.with_everything(download)
    return model


def _merge(browser: Browser, backup: Backup) -> None:
    added = aside = 0
    for key, text in backup.stored.items():
        before = browser.held(key)
        if store.reconciled(browser, key, text):
            added += browser.held(key) != before
        elif (spare := store.spare_key(browser, key, text)) != key:
            added += browser.held(spare) is None
            browser.store(spare, text)
        else:
            label = store.label_of(key, text)._replace(name=tr("The copy from your backup"))
            store.put_in_bin(browser, key, text, label)
            aside += 1
    news = [
        added
        and trn(
            "{count} thing was restored from the backup.",
            "{count} things were restored from the backup.",
            added,
        ),
        aside
        and trn(
            "{count} thing differs from yours, which stays. "
            "The backup's copy is under Recently deleted on its page.",
            "{count} things differ from yours, which stay. "
            "The backup's copies are under Recently deleted on their pages.",
            aside,
        ),
    ]
    browser.tell("\n".join(line for line in news if line) or tr("Everything in that backup is here already."))
