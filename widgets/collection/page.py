"""The collections page: the reader's collections, what each holds, and one that is offered to them."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.files.collection import LONGEST_TITLE, PREFIX, Collection, Item
from searoom.files.collection_reading import Opened, read_collection
from searoom.files.links import inflate
from searoom.files.published import published_collections
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.markup.users_text import formatted
from searoom.widgets.collection.making import Maker
from searoom.widgets.collection.model import View, described
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.controls import aside, button, form, link_button, row, text_field, toggle, upload
from searoom.widgets.toolkit.panel import Panel
from searoom.widgets.toolkit.storage.authored import PUZZLES, REPORTS
from searoom.widgets.toolkit.storage.backup import backup_controls
from searoom.widgets.toolkit.storage.bin import recently_deleted, unreadable
from searoom.widgets.toolkit.storage.collections import COLLECTIONS, StoredCollection, held, keep
from searoom.widgets.toolkit.storage.kinds import BOARDS, EDITIONS, StoredEdition
from searoom.widgets.toolkit.stored_editions import choose, chosen


class Collections(Panel[View]):
    stores = (COLLECTIONS, BOARDS, PUZZLES, REPORTS, EDITIONS)

    def __init__(self) -> None:
        super().__init__(View())
        self._maker = Maker(self.browser)

    def html(self, model: View) -> Markup:
        collection = held(self.browser).get(model.id)
        if model.offered:
            inside = self._question(model.offered, model.follow)
        elif collection:
            inside = self._one(collection, model.editing)
        else:
            inside = self._all()
        return tag("div", inside, class_="club", data_key=f"{bool(collection)}{bool(model.offered)}")

    def opened(self, model: View, fragment: str) -> View:
        return self.linked(model, fragment)

    def linked(self, model: View, fragment: str) -> View:
        if fragment.startswith("s="):
            return self._offer(read_collection(inflate(fragment[2:]), tr("The link")))
        id, _, part = fragment.partition("/")
        if id.startswith(PREFIX) and id not in held(self.browser):
            raise Refusal(tr("This browser does not hold that collection. Ask for its file or its link."))
        return View(id, editing=part == "edit") if id.startswith(PREFIX) or not id else model

    def show(self, model: View, fragment: str) -> View:
        self.browser.push_fragment(fragment)
        self.browser.focus(".club")
        return self.linked(model, fragment)

    def open_file(self, _: View, file: Upload) -> View:
        self.browser.focus(".club")
        return self._offer(read_collection(file.content, file.name))

    def set_follow(self, model: View, on: bool) -> View:
        return replace(model, follow=on)

    def accept(self, model: View) -> View:
        assert model.offered
        new, browser = model.offered.collection, self.browser
        if (old := COLLECTIONS.get(browser, new.id)) and old.collection != new:
            COLLECTIONS.discard(browser, new.id, old, tr("{name} (the copy you had)", name=new.name))
        keep(browser, new)
        for item in new.those("edition"):
            id = f"{new.id}-{item.game}"
            if (before := EDITIONS.get(browser, id)) is None or before.text != item.file:
                EDITIONS.delete(browser, id)
                EDITIONS.put(browser, id, StoredEdition(text=item.file))
            if model.follow or ((choice := chosen(browser, item.game)) and choice.id == id):
                choose(browser, id, item.scenario)
        browser.set_fragment(new.id)
        browser.focus(".club")
        return View(new.id)

    def delete(self, model: View) -> View:
        COLLECTIONS.delete(self.browser, model.id)
        self.browser.set_fragment("")
        return View()

    def _offer(self, opened: Opened) -> View:
        """A reader who has chosen rules keeps them, unless they say otherwise."""
        free = not any(chosen(self.browser, item.game) for item in opened.collection.those("edition"))
        return View(offered=opened, follow=free)

    def _all(self) -> Markup:
        lines = [
            tag("li", button(_summary(collection), partial(self.show, fragment=id)), data_key=id)
            for id, collection in held(self.browser).items()
        ]
        name = text_field(tr("Its name"), None, "", name="name", maxlength=LONGEST_TITLE)
        return join(
            bool(lines) and join(tag("h2", tr("Your collections")), tag("ul", *lines, class_="saved-games")),
            row(upload(tr("Open a collection's file"), self.open_file)),
            tag("h2", tr("Make a collection")),
            form(
                self._maker.create, row(name, tag("button", tr("Make it"), type="submit", class_="primary"))
            ),
            unreadable(self.browser, COLLECTIONS),
            recently_deleted(self.browser, COLLECTIONS),
            backup_controls(self.browser),
        )

    def _one(self, collection: Collection, editing: bool) -> Markup:
        id = collection.id
        back = row(button(tr("‹ Collections"), partial(self.show, fragment=""), class_="quiet"))
        if editing:
            done = button(tr("Done"), partial(self.show, fragment=id), primary=True)
            return join(
                back,
                self._maker.html(collection),
                recently_deleted(self.browser, COLLECTIONS),
                row(done),
                self._maker.sending(collection),
            )
        course = link_button(tr("Its puzzles, as a course"), f"learn.ipynb#{id}", "primary")
        own = COLLECTIONS.get(self.browser, id) is not None
        return join(
            back,
            tag("h2", collection.name),
            formatted(collection.notes),
            tag("ol", *(tag("li", _link(item)) for item in collection.items), class_="club-items"),
            row(
                bool(collection.puzzles) and course,
                button(tr("Change it"), partial(self.show, fragment=f"{id}/edit")),
                own and button(tr("Delete"), self.delete, class_="quiet"),
            ),
            self._maker.sending(collection),
        )

    def _question(self, opened: Opened, follow: bool) -> Markup:
        new = opened.collection
        old, public = held(self.browser).get(new.id), published_collections().get(new.id)
        label: str | None = tr("Replace my copy")
        if old is None:
            label = tr("Add this collection")
            said = tr("Add it? Its boards will be in Play and Build, and its puzzles a course in Learn.")
        elif old == new:
            label, said = tr("Open it"), tr("You have this collection already.")
        elif public and public.revision >= new.revision:
            label, said = (
                None,
                tr("This site has its own copy of this collection, which stays. This one is no newer."),
            )
        elif old.revision > new.revision:
            label = tr("Go back to this older copy")
            said = tr("This copy is older than the one that you have.")
        else:
            said = tr(
                "You have another copy of this collection. This one replaces it, and you keep your stars."
            )
        editions = bool(label and new.those("edition"))
        return tag(
            "div",
            tag("h2", new.name),
            formatted(new.notes),
            tag("ol", *(tag("li", tag("span", described(item))) for item in new.items), class_="club-items"),
            *(verdict(words, "warn") for words in opened.damaged),
            tag("p", said),
            editions and toggle(tr("Play by its editions from now on"), self.set_follow, follow),
            row(
                label and button(label, self.accept, primary=not old or old.revision <= new.revision),
                button(tr("Not now"), partial(self.show, fragment="")),
            ),
            old is None and aside(tr("It is kept in this browser, and you can delete it at any time.")),
            class_="card",
        )


def _summary(collection: Collection) -> Markup:
    name, count = StoredCollection(collection=collection).label()
    return join(tag("b", name), " ", tag("small", count))


def _link(item: Item) -> Markup:
    return link_button(described(item), item.address)
