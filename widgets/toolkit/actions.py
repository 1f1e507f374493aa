"""What a control does: a function of the panel's model, registered as the control is drawn.

An action is a method or a module's function, with its arguments given by `functools.partial`, so that the
type checker sees them. The page holds only a digest, which is the same for as long as the control means
the same. A lambda is refused, since nothing tells one from another.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeVar

M = TypeVar("M")
Part = TypeVar("Part")

ControlKind = Literal["press", "step", "field", "form", "upload"]
"""A press, a form and an upload are done once. Each step of a stepper counts, and a field's last value."""

_ADDRESS = re.compile(r" at 0x\w+")
_MOST_INFLATED = 25_000_000  # More than any picker takes, so that its reader refuses what was cut short.


class Upload(NamedTuple):
    name: str
    content: bytes


class NotOffered(Exception):
    """A value that its control could not have sent."""


def received(name: str, content: bytes, *, deflated: bool) -> Upload:
    """The browser deflates a file that is too large for one message."""
    try:
        return Upload(name, zlib.decompressobj().decompress(content, _MOST_INFLATED) if deflated else content)
    except zlib.error:
        raise NotOffered from None


class Control(NamedTuple):
    kind: ControlKind
    name: str
    """Its action's name, which is `data-act` on the page."""
    arguments: dict[str, object]
    run: Callable[[object, object], object]
    """From the panel's model and what the browser sent, the next model."""


_controls: ContextVar[dict[str, Control] | None] = ContextVar("controls", default=None)
_lifts: ContextVar[tuple[Callable[..., object], ...]] = ContextVar("lifts", default=())


@contextmanager
def recording() -> Iterator[dict[str, Control]]:
    """Collects the controls drawn meanwhile. So markup that holds a control must never be cached."""
    controls: dict[str, Control] = {}
    token = _controls.set(controls)
    try:
        yield controls
    finally:
        _controls.reset(token)


@contextmanager
def within(lift: Callable[[M, Callable[[Part], Part]], M]) -> Iterator[None]:
    """Controls drawn meanwhile act on a part of the model: `lift(model, change)` applies their change."""
    token = _lifts.set((lift, *_lifts.get()))
    try:
        yield
    finally:
        _lifts.reset(token)


def register(
    kind: ControlKind,
    action: Callable[..., object],
    read: Callable[[object], object] | None = None,
    *,
    variant: object = "",
    disabled: bool = False,
) -> dict[str, object]:
    """A control's attributes. `read` turns what was sent into the action's second argument.

    `variant` tells apart controls that share an action, such as a stepper's two buttons.
    """
    function, arguments = (action.func, action.keywords) if isinstance(action, partial) else (action, {})
    lifts = _lifts.get()
    meaning = _ADDRESS.sub("", repr((kind, action, variant, lifts)))
    if "<lambda>" in meaning or "<locals>" in meaning:
        raise TypeError(f"An action must be a method or a module's function: {meaning[:200]}")

    def run(model: object, sent: object) -> object:
        given = (read(sent),) if read else ()
        change: Callable[[object], object] = partial(_given, action, given)
        for lift in lifts:
            change = partial(_given, lift, (change,))
        return change(model)

    name = function.__name__.strip("_")
    key = blake2b(meaning.encode(errors="replace"), digest_size=5).hexdigest()
    if not disabled and (controls := _controls.get()) is not None:
        controls[key] = Control(kind, name, {**arguments, **({} if variant == "" else {"": variant})}, run)
    return {"data_act": name, "data_control": key, "data_step": kind == "step", "disabled": disabled}


def _given(function: Callable[..., object], rest: tuple[object, ...], model: object) -> object:
    return function(model, *rest)
