"""The base of every widget: an immutable model, markup made from it, and methods that return the next one."""

import traceback
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from searoom.core.dice import DiceError
from searoom.files.problems import Unreadable
from searoom.play.design.errors import CannotDo
from searoom.play.resolve import RuleBroken
from searoom.widgets.browser_link import Browser, Upload, Visit
from searoom.widgets.offered import is_offered
from searoom.widgets.wire import Wire, kit

M = TypeVar("M")
Message = Mapping[str, Any]
Answer = dict[str, Any]

FAULT = "Sorry, that did not work, through a fault of ours. Nothing has changed, and your work is safe."

_LAST_MILLISECOND = 1e14  # In the year 5138, which dates can still be made of.


class Refusal(Exception):
    """Raised to show the reader a message and leave everything as it was."""


class Panel(Generic[M]):
    """Subclasses write `html`, and a `do_NAME(model, value) -> model` method for each control.

    A control is any button, field or form with `data-act="NAME"` (see controls.py). `value` is a button's
    `data-value`, a field's text (after `data-value` and a colon, if it has one), a form's fields as a
    mapping, or an `Upload`. The method is called only for a model that shows its control.
    A new model is kept only once it has been shown without a fault.
    """

    remembers: tuple[str, ...] = ()
    """The beginnings of the keys in browser storage that this panel wants to be given."""
    lazy = False
    """Whether it waits to be opened until the reader comes near."""

    def __init__(self, model: M) -> None:
        self.model = model
        self.browser = Browser()
        self._wire: Wire | None = None
        self._markup = ""

    def html(self, model: M) -> Markup:
        raise NotImplementedError

    def opened(self, model: M, visit: Visit) -> M:
        """The page has come up in a browser."""
        return model

    def linked(self, model: M, fragment: str) -> M:
        """The reader followed a link within the page."""
        return model

    def stored(self, model: M, key: str, text: str | None) -> M:
        """Another widget or tab changed something under `remembers`."""
        return model

    def changed(self, old: M, new: M) -> None:
        """A new model is about to be kept: the place to save it."""

    def wait(self, model: M) -> float | None:
        """Seconds until `ticked` should be called, for work done a slice at a time. None is never."""
        return None

    def ticked(self, model: M) -> M:
        return model

    @property
    def widget(self) -> Wire:
        """The ipywidget itself, to put in a box with others."""
        if self._wire is None:
            self._wire = Wire(kit=kit().model_id, first=self._first(), layout=kit())
            self._wire.on_msg(self._receive)
        return self._wire

    def hear(self, sent: object, buffers: Sequence[bytes] = ()) -> Answer:
        """Answer a message, unless it works a control that the kept model does not show."""
        message: Message = sent if isinstance(sent, dict) else {}
        name, value = message.get("name"), message.get("value")
        if message.get("kind") == "act" and not is_offered(self._markup, name, value, upload=bool(buffers)):
            return {}
        return self.answer(message, buffers)

    def answer(self, message: Message, buffers: Sequence[bytes] = ()) -> Answer:
        """Deal with one message from the browser. It always gets an answer, whatever goes wrong."""
        try:
            return self._handle(message, buffers)
        except (Refusal, CannotDo, DiceError, RuleBroken, Unreadable) as refusal:
            trouble = {"refusal": str(refusal)}
        except Exception:
            trouble = {"refusal": FAULT, "fault": traceback.format_exc()}
        self.browser.take()
        return self._recovered() | trouble

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return self.widget._repr_mimebundle_(**options)

    def _first(self) -> Answer:
        facts = {"name": type(self).__name__, "remembers": self.remembers, "lazy": self.lazy}
        shown = self._shown(self.model)
        self._markup = shown["html"]
        return facts | shown

    def _receive(self, wire: Wire, sent: object, buffers: Sequence[bytes]) -> None:
        answer = self.hear(sent, buffers)
        effects, attached = self.browser.take()
        asked = sent.get("id") if isinstance(sent, dict) else None
        wire.send(answer | {"id": asked, "effects": effects}, attached)

    def _handle(self, message: Message, buffers: Sequence[bytes]) -> Answer:
        if isinstance(now := message.get("now"), int | float) and 0 <= now < _LAST_MILLISECOND:
            self.browser.now = now / 1000
        model = self._next(self.model, message, buffers)
        if model is self.model and message["kind"] in ("linked", "stored"):
            return {}
        shown: Answer = {**self._shown(model), "wait": self.wait(model)}
        if model is not self.model:
            self.changed(self.model, model)
            self.model = model
        self._markup = shown["html"]
        return shown

    def _next(self, model: M, message: Message, buffers: Sequence[bytes]) -> M:
        match message:
            case {"kind": "opened", "address": str(address), "fragment": str(fragment), "stored": dict(kept)}:
                self.browser.address = address
                return self.opened(model, Visit(fragment, kept))
            case {"kind": "linked", "fragment": str(fragment)}:
                return self.linked(model, fragment)
            case {"kind": "stored", "key": str(key), "text": str() | None as text}:
                return self.stored(model, key, text)
            case {"kind": "tick"}:
                return model if self.wait(model) is None else self.ticked(model)
            case {"kind": "act", "name": str(name), "value": value} if hasattr(self, f"do_{name}"):
                given = Upload(str(value), bytes(buffers[0])) if buffers else value
                acted: M = getattr(self, f"do_{name}")(model, given)
                return acted
        raise Refusal("The page sent something that could not be understood. Reload it, and try again.")

    def _shown(self, model: M) -> Answer:
        return {"html": str(self.html(model))}

    def _recovered(self) -> Answer:
        """The kept model once more, in place of whatever a failed step or its preview left on the page."""
        try:
            return self._shown(self.model)
        except Exception:
            return {}
