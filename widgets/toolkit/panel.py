"""The base of every screen: an immutable model, markup made from it, and actions that return the next model.

A panel is plain Python. A host joins it to a browser, by showing `first` and passing each message to `reply`.
"""

import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, cast

from markupsafe import Markup

from searoom.core.language import language, speaking, template, tr
from searoom.core.refusal import Refusal
from searoom.files.in_use import Editions, editions_in_use, following
from searoom.files.published import published_editions
from searoom.widgets.toolkit import stored_editions
from searoom.widgets.toolkit.actions import Control, M, NotOffered, Upload, received, recording
from searoom.widgets.toolkit.browser_link import Browser
from searoom.widgets.toolkit.script_words import panel_words
from searoom.widgets.toolkit.storage.backup import is_backup, restore_backup
from searoom.widgets.toolkit.storage.store import BIN, Store, keep_refused

Message = Mapping[str, object]
Answer = dict[str, object]

FAULT = template(
    "Sorry, that did not work, through a fault of ours. Nothing has changed, and your work is safe."
)

_LAST_MILLISECOND = 1e14  # In the year 5138, which dates can still be made of.
_MOST_SENDERS = 8


class Stale(Exception):
    """What the reader did was meant for a render that has gone. They are told that it was not done."""


class _Reply(NamedTuple):
    id: int
    answer: Answer
    attached: list[bytes]


class Panel(Generic[M]):
    """Subclasses write `html`, with controls from controls.py.

    A new model is kept only once it has been shown without a fault. Each showing is a numbered render, and
    a message names the render that the reader saw. A control is obeyed only if the latest render has it,
    and a press only if nothing else has been pressed since the reader's render. A message that comes twice
    is obeyed once, and answered the second time from memory.
    """

    stores: tuple[Store[Any], ...] = ()
    """Those whose values, and whose part of the bin, the browser gives to this panel."""
    lazy = False
    """Whether it waits to be opened until the reader comes near."""

    def __init__(self, model: M) -> None:
        self.model = model
        self.browser = Browser()
        self.offered: dict[str, Control] = {}
        """The controls of the latest render."""
        self.language = language()
        self.editions: Editions = {}
        """Those that the model was made for."""
        self._render = 0
        self._pressed_in = -1
        self._pressed = ""
        self._replies: dict[str, _Reply] = {}
        self._widget: Any = None

    def html(self, model: M) -> Markup:
        raise NotImplementedError

    def opened(self, model: M, fragment: str) -> M:
        """The page has come up in a browser, with `fragment` after the `#` of its address."""
        return model

    def linked(self, model: M, fragment: str) -> M:
        """The reader followed a link within the page."""
        return model

    def stored(self, model: M, key: str) -> M:
        """Another widget or tab changed something in one of `stores`."""
        return model

    def edition_changed(self, model: M) -> M:
        """The reader plays by another edition than the model was made for. `edition_for` gives it."""
        return model

    def changed(self, old: M, new: M) -> None:
        """A new model is about to be kept: the place to save it."""

    def wait(self, model: M) -> float | None:
        """Seconds until `ticked` should be called, for work done a slice at a time. None is never."""
        return None

    def ticked(self, model: M) -> M:
        return model

    def _repr_mimebundle_(self, **options: object) -> object:
        """Shown in a notebook, it gets a host. Only now is Jupyter's side imported."""
        self._widget = self._widget or resolve_name("searoom.widgets.jupyter.host:PanelWidget")(self)
        return resolve_name("searoom.widgets.jupyter.saved:shown")(self._widget)

    def first(self) -> Answer:
        """What a browser shows before it has asked anything."""
        remembers = (*self._prefixes, *(store.prefix for store in stored_editions.STORES))
        facts: Answer = {"name": type(self).__name__, "remembers": remembers, "lazy": self.lazy}
        facts["key"] = str(id(self))
        with self.as_reader():
            self._follow_editions()
            return facts | {"words": self._words()} | self._commit(self.model)

    def put(self, make: Callable[[], M]) -> Answer:
        """Show and keep a model that a program makes. The host sends the answer to every view, unasked."""
        with self.as_reader():
            answer = self._commit(make())
        self._pressed_in = self._render - 1
        return answer | {"put": True}

    @contextmanager
    def as_reader(self) -> Iterator[None]:
        """In the reader's language, and by their editions."""
        with speaking(self.language), following(stored_editions.among(self.browser, published_editions())):
            yield

    def reply(self, sent: object, buffers: Sequence[bytes] = ()) -> tuple[Answer, list[bytes]]:
        """Deal with one message from the browser. It always gets an answer, whatever goes wrong."""
        message: Message = sent if isinstance(sent, dict) else {}
        sender, number = message.get("sender"), message.get("id")
        if not isinstance(sender, str) or not isinstance(number, int):
            return self._answer(message, buffers)
        last = self._replies.pop(sender, None)
        repeated = last is not None and number <= last.id
        if last is None or not repeated:
            last = _Reply(number, *self._answer(message, buffers))
        self._replies = dict([*self._replies.items(), (sender, last)][-_MOST_SENDERS:])
        return last.answer | {"sender": sender, "again": repeated}, last.attached

    @property
    def _prefixes(self) -> tuple[str, ...]:
        return tuple(before + store.prefix for store in self.stores for before in ("", BIN.prefix))

    def _stored(self, model: M, key: str) -> M:
        return self.stored(model, key) if key.startswith(tuple(s.prefix for s in self.stores)) else model

    def _words(self) -> dict[str, str]:
        return panel_words()

    def _answer(self, message: Message, buffers: Sequence[bytes]) -> tuple[Answer, list[bytes]]:
        match message:
            case {"kind": "opened" | "everything", "stored": dict(kept)}:
                self.browser.heard(_texts(kept), afresh=True)
            case {"kind": "stored", "key": str(key), "text": str() | None as text}:
                self.browser.heard({key: text})
        with self.as_reader():
            try:
                if message.get("kind") == "opened":
                    stored_editions.bring_up_to_date(self.browser)
                answer = self._follow_editions() | self._handle(message, buffers)
            except NotOffered:
                answer = {}
            except Stale:
                answer = self._recovered() | {"stale": True}
            except Refusal as refusal:
                answer = self._recovered() | {"refusal": str(refusal)}
            except Exception:
                answer = self._recovered() | {"refusal": tr(FAULT), "fault": traceback.format_exc()}
        effects, attached = self.browser.take()
        return answer | {"id": message.get("id"), "effects": effects}, attached

    def _follow_editions(self) -> Answer:
        if (editions := editions_in_use()) == self.editions:
            return {}
        self.editions = editions
        model = self.edition_changed(self.model)
        return self._commit(model) | {"wait": self.wait(model)}

    def _handle(self, message: Message, buffers: Sequence[bytes]) -> Answer:
        if isinstance(now := message.get("now"), int | float) and 0 <= now < _LAST_MILLISECOND:
            self.browser.now = now / 1000
        if message.get("kind") == "awake":
            return {}
        if message.get("kind") == "clause":
            return {"clause": str(resolve_name("searoom.widgets.clause:quoted")(message.get("number")))}
        model = self._next(self.model, message, buffers)
        ours = str(message.get("key")).startswith(self._prefixes)
        if model is self.model and message["kind"] in ("linked", "stored") and not ours:
            return {}
        return self._commit(model) | {"wait": self.wait(model)}

    def _next(self, model: M, message: Message, buffers: Sequence[bytes]) -> M:
        match message:
            case {"kind": "opened", "address": str(address), "fragment": str(fragment), "stored": dict()}:
                self.browser.address, self.browser.anchor = address, str(message.get("anchor") or "")
                self.browser.is_open = True
                return self.opened(model, fragment)
            case {"kind": "linked", "fragment": str(fragment)}:
                return self.linked(model, fragment)
            case {"kind": "stored", "key": str(key), "text": str() | None}:
                if isinstance(refused := message.get("refused"), str):
                    keep_refused(self.browser, key, refused)
                return self._stored(model, key)
            case {"kind": "everything", "stored": dict()} if self.browser.awaiting:
                self.browser.awaiting.pop(0)()
                return reduce(self._stored, list(self.browser.writing), model)
            case {"kind": "tick"}:
                return model if self.wait(model) is None else self.ticked(model)
            case {"kind": "act", "control": str(key), "render": int(seen), "value": value}:
                if buffers:
                    value = received(str(value), bytes(buffers[0]), deflated=bool(message.get("deflated")))
                return self._obey(model, key, seen, value)
        raise Refusal(tr("The page sent something that could not be understood. Reload it, and try again."))

    def _obey(self, model: M, key: str, seen: int, value: object) -> M:
        control = self.offered.get(key)
        once = control is not None and control.kind in ("press", "form")
        if control is None or (once and seen <= self._pressed_in):
            # The same press again needs no word, since it has been done.
            raise Stale if seen <= self._pressed_in and key != self._pressed else NotOffered
        if isinstance(value, Upload) and is_backup(value):
            return restore_backup(model, value, self.browser)
        if once:
            self._pressed_in, self._pressed = self._render, key
        return cast(M, control.run(model, value))

    def _commit(self, model: M) -> Answer:
        """Draw a model and, if that goes well, keep it with its controls."""
        with recording() as controls:
            shown = self._shown(model)
        if model is not self.model:
            binned = self.browser.holding(BIN.prefix)
            self.changed(self.model, model)
            if self.browser.holding(BIN.prefix) != binned:
                with recording() as controls:
                    shown = self._shown(model)
        self.model, self.offered = model, controls
        self._render += 1
        return shown | {"render": self._render}

    def _shown(self, model: M) -> Answer:
        return {"html": str(self.html(model))}

    def _recovered(self) -> Answer:
        """The kept model once more, in place of whatever a failed step or its preview left on the page."""
        self.browser.drop()
        try:
            return self._commit(self.model)
        except Exception:
            return {}


def _texts(sent: Mapping[str, object]) -> dict[str, str]:
    return {key: text for key, text in sent.items() if isinstance(text, str)}
