"""Buttons and fields. Each names the `do_` method of its panel that it calls."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from searoom.core.events import number
from searoom.files.fields import to_number
from searoom.files.limits import MOST_BYTES
from searoom.publish.markup import tag
from searoom.widgets.panel import Refusal


def button(label: object, act: str, value: object = None, *, primary: bool = False, **more: object) -> Markup:
    more.setdefault("class_", primary and "primary")
    return tag("button", label, type="button", data_act=act, data_value=value, **more)


def row(*controls: object) -> Markup:
    return tag("div", *controls, class_="controls")


def choice(
    label: str, act: str, options: Mapping[str, object], chosen: str, *, named: bool = False
) -> Markup:
    """A few buttons of which one is down. `options` maps each value to its label."""
    buttons = (button(text, act, value, aria_pressed=value == chosen) for value, text in options.items())
    group = tag("div", *buttons, class_="choice", role="group", aria_label=label)
    return tag("div", tag("span", label), group, class_="field") if named else group


def toggle(label: object, act: str, on: bool, value: object = None) -> Markup:
    """Sends "on" or nothing."""
    box = tag("input", type="checkbox", checked=on, data_act=act, data_value=value)
    return tag("label", box, label, class_="toggle")


def menu(label: object, act: str | None, options: Mapping[str, str], chosen: str, **more: object) -> Markup:
    entries = (tag("option", text, value=value, selected=value == chosen) for value, text in options.items())
    return _labelled(label, tag("select", *entries, data_act=act, **more))


def text_field(label: str, act: str | None, text: str, *, lines: int = 1, **more: object) -> Markup:
    """Sends its text on leaving it; with `data_live=True`, as it is typed. In a form, give `name`."""
    if lines > 1:
        return _labelled(label, tag("textarea", "\n" + text, rows=lines, data_act=act, **more))
    return _labelled(label, tag("input", type="text", value=text, data_act=act, autocomplete="off", **more))


def number_field(label: str, act: str | None, value: float, **more: Any) -> Markup:
    """Read what it sends with `typed_number`."""
    return text_field(label, act, number(value, 3), **{"inputmode": "decimal", "class_": "number", **more})


def stepper(label: str, act: str, value: int, least: int, most: int, key: str = "") -> Markup:
    """A whole number between minus and plus. It sends the new number, after "key:" if it has a key."""
    prefix = f"{key}:" if key else ""
    less, more = (
        button(sign, act, f"{prefix}{to}", aria_label=f"{label}: {word}", disabled=not least <= to <= most)
        for sign, word, to in (
            ("−", "one less", min(value - 1, most)),
            ("+", "one more", max(value + 1, least)),
        )
    )
    group = tag("div", less, tag("b", value), more, class_="stepper", role="group", aria_label=label)
    return tag("div", tag("span", label), group, class_="field")


def upload(label: str, act: str, accept: str, limit: int) -> Markup:
    """Sends an Upload of at most `limit` bytes."""
    picker = tag("input", type="file", accept=accept, data_act=act, data_limit=limit)
    return tag("label", label, picker, class_="button upload")


def yaml_upload(label: str, act: str) -> Markup:
    return upload(label, act, ".yaml,.yml,.txt", MOST_BYTES)


def link_box(label: str, address: str) -> Markup:
    field = tag("input", type="text", value=address, readonly=True, aria_label=label)
    return tag("div", field, tag("button", "Copy", type="button", data_copy=True), class_="link-box")


def fold(summary: object, *contents: object, key: str, open: bool = False) -> Markup:
    """It stays as the reader left it, for as long as `key` is the same."""
    return tag("details", tag("summary", summary), *contents, data_key=key, open=open, class_="fold")


def typed_number(text: str, what: str, least: float = -1e4, most: float = 1e4) -> float:
    """A number as people type it: 22,5 and 30° too."""
    try:
        value = to_number(text)
    except ValueError:
        raise Refusal(f"{what} needs a number, and “{text[:40]}” is not one.") from None
    if not least <= value <= most:
        raise Refusal(f"{what} must be from {number(least)} to {number(most)}.")
    return value


def _labelled(label: object, field: Markup) -> Markup:
    return tag("label", tag("span", label), field, class_="field")
