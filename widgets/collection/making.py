"""Making a collection from the reader's own things, and sending it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.reader import reader_cache
from searoom.core.refusal import Refusal
from searoom.files.collection import LONGEST_NOTES, LONGEST_TITLE, MOST_ITEMS, Collection, Item
from searoom.files.links import deflate, unpack
from searoom.files.reading import loads
from searoom.markup.tags import join, tag
from searoom.widgets.collection.model import View, described
from searoom.widgets.gallery import uploaded
from searoom.widgets.own_work import link_caution
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.browser_link import Browser, file_name
from searoom.widgets.toolkit.controls import (
    Fields,
    aside,
    button,
    fold,
    form,
    link_box,
    row,
    text_field,
    upload,
)
from searoom.widgets.toolkit.storage.authored import PUZZLES, REPORTS
from searoom.widgets.toolkit.storage.collections import COLLECTIONS, StoredCollection, held, keep
from searoom.widgets.toolkit.storage.kinds import BOARDS, EDITIONS

_LONGEST_LINK = 30_000


class Maker:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser

    def create(self, _: View, fields: Fields) -> View:
        return self._named(Collection(name=""), fields["name"])

    def rename(self, view: View, name: str) -> View:
        new = self._named(self._shown(view), name, view.id)
        if new.id != view.id:
            COLLECTIONS.put(self.browser, view.id, None)
        return new

    def describe(self, view: View, notes: str) -> View:
        return self._revise(view, notes=notes.strip()[:LONGEST_NOTES])

    def add(self, view: View, item: Item) -> View:
        items = self._shown(view).items
        if item in items:
            raise Refusal(tr("“{name}” is in this collection already.", name=item.title))
        if item.role == "edition" and _namesake(items, item) is not None:
            raise Refusal(tr("A collection holds at most one edition for each game."))
        return self._revise(view, items=(*items, item))

    def add_file(self, view: View, file: Upload) -> View:
        return self.add(view, Item.of(uploaded(file)))

    def add_link(self, view: View, fields: Fields) -> View:
        return self.add(view, Item.of(unpack(fields["link"])))

    def update(self, view: View, at: int, item: Item | None) -> View:
        """None takes it out. What the reader has no other copy of can be brought back."""
        before = self._shown(view)
        if before.items[at] not in self._own():
            stored, name = StoredCollection(collection=before), before.items[at].title
            COLLECTIONS.discard(self.browser, view.id, stored, name, before.name)
        return self._revise(
            view, items=(*before.items[:at], *([item] if item else ()), *before.items[at + 1 :])
        )

    def swap(self, view: View, at: int) -> View:
        items = list(self._shown(view).items)
        items[at - 1], items[at] = items[at], items[at - 1]
        return self._revise(view, items=tuple(items))

    def download(self, view: View) -> View:
        collection = self._shown(view)
        self.browser.download(file_name(collection.name, ".yaml"), collection.file)
        return view

    def html(self, collection: Collection) -> Markup:
        items = collection.items
        mine = [self._offer(items, item) for item in dict.fromkeys(self._own()) if item not in items]
        paste = text_field(tr("Or paste the link of one"), None, "", name="link")
        return join(
            text_field(tr("Name"), self.rename, collection.name, maxlength=LONGEST_TITLE),
            text_field(tr("About it"), self.describe, collection.notes, lines=3, maxlength=LONGEST_NOTES),
            tag("h3", tr("In it, in order")),
            tag("ol", *(self._line(items, at) for at in range(len(items))), class_="club-items")
            if items
            else aside(tr("Nothing yet. It can hold {most} items, and 1 MB in all.", most=MOST_ITEMS)),
            tag("h3", tr("Yours to add")),
            tag("ul", *mine, class_="club-items", data_key="mine")
            if mine
            else aside(tr("The boards, puzzles, battle reports and editions that you make are listed here.")),
            fold(
                tr("Add someone else's"),
                row(upload(tr("Add a file"), self.add_file)),
                form(self.add_link, row(paste, tag("button", tr("Add"), type="submit"))),
                key="others",
            ),
        )

    def sending(self, collection: Collection) -> Markup:
        link = self.browser.link("collection", f"s={deflate(collection.file)}")
        about = tr("The link and the file each hold all of it, with every fleet's briefing and every answer.")
        link = "" if len(link) > _LONGEST_LINK else link
        caution = link_caution(link) if link else tr("There is no link for this one. Send the file.")
        return join(
            tag("h3", tr("Send it")),
            bool(link) and link_box(tr("A link to this collection"), link),
            row(button(tr("Download the file"), self.download)),
            aside(
                about, " ", caution, " ", tr("A newer copy with the same name replaces a reader's older one.")
            ),
        )

    def _line(self, items: tuple[Item, ...], at: int) -> Markup:
        name = items[at].title
        up = partial(self.swap, at=at)
        tools = (
            button("↑", up, disabled=not at, aria_label=tr("Move “{name}” up", name=name)),
            button(
                tr("Remove"),
                partial(self.update, at=at, item=None),
                class_="quiet",
                aria_label=tr("Take “{name}” out", name=name),
            ),
        )
        return tag("li", tag("span", described(items[at])), *tools)

    def _offer(self, items: tuple[Item, ...], item: Item) -> Markup:
        at, name = _namesake(items, item), item.title
        update = at is not None and button(
            tr("Replace"),
            partial(self.update, at=at, item=item),
            aria_label=tr("Replace “{name}”", name=name),
        )
        add = not (update and item.role == "edition") and button(
            tr("Add"), partial(self.add, item=item), aria_label=tr("Add “{name}”", name=name)
        )
        return tag("li", tag("span", described(item)), update, add)

    def _own(self) -> Iterator[Item]:
        for store in (BOARDS, PUZZLES, REPORTS):
            newest = sorted(store.all(self.browser).values(), key=lambda stored: -stored.saved)
            yield from (_item(stored.file) for stored in newest)
        yield from (_item(stored.text) for stored in EDITIONS.all(self.browser).values())

    def _shown(self, view: View) -> Collection:
        return held(self.browser)[view.id]

    def _revise(self, view: View, **changes: object) -> View:
        keep(self.browser, self._shown(view).revised(**changes))
        return replace(view)

    def _named(self, collection: Collection, name: str, own_id: str = "") -> View:
        collection = collection.revised(name=" ".join(name[:LONGEST_TITLE].split()))
        if not collection.name:
            raise Refusal(tr("Give the collection a name."))
        if collection.id != own_id and collection.id in held(self.browser):
            raise Refusal(tr("You have a collection called “{name}” already.", name=collection.name))
        keep(self.browser, collection)
        (self.browser.set_fragment if own_id else self.browser.push_fragment)(f"{collection.id}/edit")
        return View(collection.id, editing=True)


def _namesake(items: tuple[Item, ...], new: Item) -> int | None:
    """The place of the item that this may be a later version of."""
    for at, old in enumerate(items):
        if (old.role, old.game) == (new.role, new.game) and (old.name == new.name or new.role == "edition"):
            return at
    return None


@reader_cache(256, language_only=True)
def _item(file: str) -> Item:
    return Item.of(loads(file))
