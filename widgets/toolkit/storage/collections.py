"""The collections that a reader has: those in their browser, and those that are published for all."""

from searoom.core.language import trn
from searoom.files.collection import Collection
from searoom.files.published import published_collections
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.storage.store import Caption, Store, Stored


class StoredCollection(Stored):
    """The book's search.js reads it too."""

    collection: Collection

    def label(self) -> Caption:
        return Caption(self.collection.name, trn("{count} item", "{count} items", len(self.collection.items)))


COLLECTIONS = Store("collection/", StoredCollection, StoredCollection.label)


def held(browser: Browser) -> dict[str, Collection]:
    """By id. The reader's copy counts only if it is newer than a published one."""
    found = dict(published_collections())
    for id, stored in COLLECTIONS.all(browser).items():
        own = stored.collection
        if id == own.id and (id not in found or own.revision > found[id].revision):
            found[id] = own
    return found


def keep(browser: Browser, collection: Collection) -> None:
    COLLECTIONS.put(browser, collection.id, StoredCollection(collection=collection))
