"""`Store`: one kind of value in the browser's storage, and the policy that all kinds share.

- A value that is damaged or from a later release reads as absent, and goes to the bin before it is replaced.
- A tab writes only over what it has seen. If another tab wrote first, this tab's version goes to the bin.
- The writes of one answer are made together or not at all: browser/storage.js deals with a full disk.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import blake2b
from secrets import token_hex
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.widgets.toolkit.browser_link import Browser

T = TypeVar("T")
Timestamp = Annotated[float, Field(ge=0, lt=1e11)]

MOST_IN_BIN = 50
"""Of each kind: boards, games, tournaments."""

_STORES: dict[tuple[str, str], "Store[Any]"] = {}


class Serializer(Protocol[T]):
    """A subclass of `Stored`, or a module for what has a file format of its own. `loads` raises Refusal."""

    def loads(self, text: str, /) -> T: ...
    def dumps(self, value: T, /) -> str: ...


class Stored(BaseModel):
    """A value that is stored as JSON, with its format number."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)
    migrations: ClassVar[tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]] = ()
    """The first turns the fields of format 1 into those of format 2, and so on."""

    @classmethod
    def loads(cls, text: str | bytes) -> Self:
        match parsed_json(text):
            case {"format": int(version)} if version > len(cls.migrations) + 1:
                raise Refusal(tr("It was saved by a newer Searoom."))
            case {"format": int(version), **rest} if version > 0:
                fields = {str(name): value for name, value in rest.items()}
                with suppress(ValueError, LookupError, TypeError):
                    for migrate in cls.migrations[version - 1 :]:
                        fields = migrate(fields)
                    return cls.model_validate(fields).checked()
        raise Refusal(tr("It is damaged."))

    def checked(self) -> Self:
        """Raises Refusal if a file within it cannot be read."""
        return self

    def dumps(self) -> str:
        return json.dumps({"format": len(self.migrations) + 1, **self.model_dump()})


class Caption(NamedTuple):
    name: str
    detail: str = ""
    """What tells it from another of the same name."""


class Deleted(Stored):
    when: Timestamp
    name: str
    detail: str = ""
    text: str


@dataclass(frozen=True)
class Store(Generic[T]):
    """Each value lies under `prefix + id + suffix`. A panel lists those that it uses in its `stores`."""

    prefix: str
    serializer: Serializer[T]
    label: Callable[[T], Caption] | None = field(default=None, repr=False)
    """Names a value in the bin. Without it the value is a mere note: of two versions, only one stays."""
    rank: Callable[[T], int] = field(default=lambda _: 0, repr=False)
    """Which version of a note stays: the higher, or else the one that is there."""
    many: bool = False
    """Whether ids are random, so that a second version can be restored under a new one."""
    suffix: str = ""

    def __post_init__(self) -> None:
        _STORES[self.prefix, self.suffix] = self

    def key(self, id: str = "") -> str:
        return self.prefix + id + self.suffix

    def id(self, key: str) -> str:
        return key.removeprefix(self.prefix).removesuffix(self.suffix)

    def new_id(self) -> str:
        return token_hex(4)

    def read(self, browser: Browser, id: str = "") -> T | Refusal | None:
        """The value, or why it cannot be read, or None if there is none. Each text is parsed once."""
        if (text := browser.held(key := self.key(id))) is None:
            return None
        if key not in browser.parsed or browser.parsed[key][0] != text:
            browser.parsed[key] = text, self.parse(text)
        value: T | Refusal = browser.parsed[key][1]
        return value

    def parse(self, text: str) -> T | Refusal:
        try:
            return self.serializer.loads(text)
        except Refusal as refusal:
            return refusal.with_traceback(None)

    def get(self, browser: Browser, id: str = "") -> T | None:
        return None if isinstance(value := self.read(browser, id), Refusal) else value

    def ids(self, browser: Browser) -> list[str]:
        return [self.id(key) for key in sorted(browser.holding(self.prefix)) if store_of(key) is self]

    def all(self, browser: Browser) -> dict[str, T]:
        """Those that can be read, by id."""
        return {id: value for id in self.ids(browser) if (value := self.get(browser, id)) is not None}

    def put(self, browser: Browser, id: str, value: T | None) -> None:
        """None removes it, with no copy in the bin."""
        if isinstance(self.read(browser, id), Refusal):
            self.delete(browser, id)
        browser.store(self.key(id), text := None if value is None else self.serializer.dumps(value))
        browser.parsed[self.key(id)] = text, value

    def delete(self, browser: Browser, id: str) -> None:
        """Move it to the bin."""
        if (text := browser.held(self.key(id))) is not None:
            _discard(browser, self.key(id), text, label_of(self.key(id), text))
            browser.store(self.key(id), None)

    def discard(self, browser: Browser, id: str, value: T, name: str = "", detail: str | None = None) -> None:
        """Put a version in the bin, and leave what is stored alone."""
        label = self.label(value) if self.label else Caption(name)
        label = Caption(name or label.name, label.detail if detail is None else detail)
        _discard(browser, self.key(id), self.serializer.dumps(value), label)


BIN = Store("bin/", Deleted)
"""An id is the key that the value had, a slash, and a digest of the value."""


def store_of(key: str) -> Store[Any] | None:
    """The one that fits most closely. A game's own are known only on the pages that use them."""
    fitting = (ends for ends in _STORES if key.startswith(ends[0]) and key.endswith(ends[1]))
    return _STORES.get(max(fitting, key=lambda ends: len("".join(ends)), default=("", "")))


def label_of(key: str, text: str) -> Caption:
    if store := store_of(key):
        if isinstance(value := store.parse(text), Refusal):
            return Caption(tr("Something that cannot be read"), str(value))
        if store.label:
            return store.label(value)
    return Caption(tr("Another version"))


def put_in_bin(browser: Browser, key: str, text: str, label: Caption) -> str:
    """Gives its key there."""
    BIN.put(browser, id := f"{key}/{digest(text)}", Deleted(when=browser.now, text=text, **label._asdict()))
    return BIN.key(id)


def reconciled(browser: Browser, key: str, other: str) -> bool:
    """Settle between what is stored and another version, if that loses no work. Otherwise do nothing."""
    here, store = browser.held(key), store_of(key)
    if here is None or here == other:
        browser.store(key, other)
        return True
    if store is None:
        return False
    ours, theirs = store.parse(here), store.parse(other)
    if store.label or isinstance(ours, Refusal) or isinstance(theirs, Refusal):
        return bool(ours == theirs)
    if store.rank(theirs) > store.rank(ours):
        browser.store(key, other)
    return True


def keep_refused(browser: Browser, key: str, text: str) -> None:
    """The browser refused a write, because another tab had written first."""
    if not reconciled(browser, key, text):
        put_in_bin(browser, key, text, label := label_of(key, text))
        browser.tell(
            tr(
                "“{name}” was changed in another tab first. This tab's version is under Recently deleted.",
                name=label.name,
            )
        )


def spare_key(browser: Browser, key: str, text: str) -> str:
    """For a store of many: this key or one like it, which is free or holds this very text."""
    store = store_of(key)
    while store and store.many and browser.held(key) not in (None, text):
        key = store.key(digest(key + text))
    return key


def digest(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=5).hexdigest()


def parsed_json(text: str | bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)


def _discard(browser: Browser, key: str, text: str, label: Caption) -> None:
    entry, kind = put_in_bin(browser, key, text, label), key.partition("/")[0] + "/"
    others = [(old.when, id) for id, old in BIN.all(browser).items() if id.startswith(kind)]
    for _, id in sorted((old for old in others if BIN.key(old[1]) != entry), reverse=True)[MOST_IN_BIN - 1 :]:
        BIN.put(browser, id, None)
    browser.questions[entry] = tr(
        "This browser has no room to keep “{name}” in Recently deleted. Delete it for good?", name=label.name
    )
    browser.tell(
        tr("“{name}” has gone to Recently deleted. You can bring it back from there.", name=label.name)
    )
