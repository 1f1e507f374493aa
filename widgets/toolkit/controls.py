"""Buttons and fields. Each takes its action (see actions.py), which is given the model and returns the next.

A field that belongs to a `form` has no action, and a `name` instead.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

from markupsafe import Markup

from searoom.core.language import number, tr
from searoom.core.refusal import Refusal
from searoom.files.fields import to_number
from searoom.files.limits import MOST_BYTES
from searoom.markup.tags import tag
from searoom.widgets.toolkit.actions import ControlKind, M, NotOffered, Upload, register

T = TypeVar("T")
Fields = Mapping[str, str]


def button(
    label: object, action: Callable[[M], M], *, primary: bool = False, disabled: bool = False, **more: object
) -> Markup:
    more.setdefault("class_", primary and "primary")
    return tag("button", label, type="button", **register("press", action, disabled=disabled), **more)


def step_button(label: object, action: Callable[[M], M], *, disabled: bool = False, **more: object) -> Markup:
    """A button of which every quick tap counts, such as Undo or a die's face."""
    return tag("button", label, type="button", **register("step", action, disabled=disabled), **more)


def option(label: object, action: Callable[[M, T], M], value: T, **more: object) -> Markup:
    """A button that gives its action one value."""
    control = register("press", action, partial(_fixed, value), variant=value)
    return tag("button", label, type="button", **control, **more)


def link_button(label: object, address: str, look: str | bool = "", **more: object) -> Markup:
    """A link to another page of the app. `look` is such as "primary"."""
    return tag("a", label, href=address, class_=["button in-app", look], **more)


def row(*controls: object) -> Markup:
    return tag("div", *controls, class_="controls")


def spread(*controls: object) -> Markup:
    """A row whose controls share its width."""
    return tag("div", *controls, class_="controls spread")


def aside(*words: object) -> Markup:
    """A note in small type."""
    return tag("p", *words, class_="aside")


def bullets(lines: Iterable[object], **more: object) -> Markup:
    return tag("ul", *(tag("li", line) for line in lines), **more)


def offer(control: object, about: str) -> Markup:
    """A control with a note on what it does."""
    return tag("div", control, aside(about), class_="controls offer")


def choice(
    label: str, action: Callable[[M, T], M], options: Mapping[T, object], chosen: T, *, named: bool = False
) -> Markup:
    """A few buttons of which one is down. `options` maps each value to its label."""
    buttons = (option(text, action, value, aria_pressed=value == chosen) for value, text in options.items())
    group = tag("div", *buttons, class_="choice", role="group", aria_label=label)
    return tag("div", tag("span", label), group, class_="field") if named else group


def paper_choice(action: Callable[[M, str], M], chosen: str) -> Markup:
    return choice(tr("Paper"), action, {"a4": tr("A4"), "letter": tr("US Letter")}, chosen)


def toggle(label: object, action: Callable[[M, bool], M] | None, on: bool, **more: object) -> Markup:
    box = tag("input", type="checkbox", checked=on, **_field(action, bool, more))
    return tag("label", box, label, class_="toggle")


def menu(
    label: object, action: Callable[[M, T], M] | None, options: Mapping[T, str], chosen: T, **more: object
) -> Markup:
    """Each value must read differently as `str`. In a form, that text is what is sent."""
    return _labelled(label, bare_menu(action, options, chosen, **more))


def bare_menu(
    action: Callable[[M, T], M] | None, options: Mapping[T, str], chosen: T, **more: object
) -> Markup:
    """For a blank in a sentence. Give it an `aria_label`."""
    entries = (tag("option", text, value=str(v), selected=v == chosen) for v, text in options.items())
    return tag("select", *entries, **_field(action, partial(_among, options), more))


def text_field(
    label: str, action: Callable[[M, str], M] | None, text: str, *, lines: int = 1, **more: object
) -> Markup:
    """Acts on leaving it; with `data_live=True`, as it is typed."""
    attributes = _field(action, _text, more)
    if lines > 1:
        return _labelled(label, tag("textarea", "\n" + text, rows=lines, **attributes))
    return _labelled(label, tag("input", type="text", value=text, autocomplete="off", **attributes))


def number_field(label: str, action: Callable[[M, str], M] | None, value: float, **more: object) -> Markup:
    """Read what it sends with `typed_number`."""
    attributes = _field(action, _text, {"inputmode": "decimal", "class_": "number", **more})
    return _labelled(
        label, tag("input", type="text", value=number(value, 3), autocomplete="off", **attributes)
    )


def slider(
    action: Callable[[M, float], M], value: float, least: float, most: float, **more: object
) -> Markup:
    attributes = _field(action, partial(_between, least, most), more)
    return tag("input", type="range", value=value, min=least, max=most, **attributes)


def stepper(label: str, action: Callable[[M, int], M], value: int, least: int, most: int) -> Markup:
    """A whole number between minus and plus. Its action is given the new number."""
    less, more = (
        tag(
            "button",
            sign,
            type="button",
            aria_label=name,
            **register("step", action, partial(_fixed, to), variant=sign, disabled=not least <= to <= most),
        )
        for sign, name, to in (
            ("−", tr("{label}: one less", label=label), min(value - 1, most)),
            ("+", tr("{label}: one more", label=label), max(value + 1, least)),
        )
    )
    group = tag("div", less, tag("b", value), more, class_="stepper", role="group", aria_label=label)
    return tag("div", tag("span", label), group, class_="field")


def form(action: Callable[[M, Fields], M], *contents: object, **more: object) -> Markup:
    """Its action is given each field's text by name. One that sent nothing, such as a clear box, is ""."""
    return tag("form", *contents, **register("form", action, _fields), **more)


def upload(label: str, action: Callable[[M, Upload], M], limit: int = MOST_BYTES) -> Markup:
    """It names no kinds of file, since iOS would grey out those that it does not know, such as YAML."""
    picker = tag("input", type="file", **_field(action, _upload, {"data_limit": limit}, "upload"))
    return tag("label", label, picker, class_="button upload")


def link_box(label: str, address: str) -> Markup:
    field = tag("input", type="text", value=address, readonly=True, aria_label=label)
    return tag("div", field, tag("button", tr("Copy"), type="button", data_copy=True), class_="link-box")


def fold(summary: object, *contents: object, key: str, open: bool = False) -> Markup:
    """It stays as the reader left it, for as long as `key` is the same."""
    return tag("details", tag("summary", summary), *contents, data_key=key, open=open, class_="fold")


def typed_number(text: str, what: str, least: float = -1e4, most: float = 1e4) -> float:
    """A number as people type it: 22,5 and 30° too."""
    try:
        value = to_number(text)
    except ValueError:
        raise Refusal(
            tr("{field} needs a number, and “{text}” is not one.", field=what, text=text[:40])
        ) from None
    if not least <= value <= most:
        raise Refusal(
            tr("{field} must be from {least} to {most}.", field=what, least=number(least), most=number(most))
        )
    return value


def _labelled(label: object, field: Markup) -> Markup:
    return tag("label", tag("span", label), field, class_="field")


def _field(
    action: Callable[..., object] | None,
    read: Callable[[object], object],
    more: dict[str, object],
    kind: ControlKind = "field",
) -> dict[str, object]:
    return more | register(kind, action, read, disabled=bool(more.get("disabled"))) if action else more


def _fixed(value: T, _: object) -> T:
    return value


def _text(sent: object) -> str:
    if not isinstance(sent, str):
        raise NotOffered
    return sent


def _among(options: Iterable[T], sent: object) -> T:
    for value in options:
        if str(value) == sent:
            return value
    raise NotOffered


def _between(least: float, most: float, sent: object) -> float:
    return typed_number(_text(sent), tr("The slider"), least, most)


class _Sent(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return ""


def _fields(sent: object) -> Fields:
    if not isinstance(sent, dict):
        raise NotOffered
    return _Sent({name: _text(text) for name, text in sent.items()})


def _upload(sent: object) -> Upload:
    if not isinstance(sent, Upload):
        raise NotOffered
    return sent
