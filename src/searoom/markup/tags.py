"""HTML built so that text is always escaped: only what is already Markup passes through."""

from markupsafe import Markup, escape

_VOID = {"br", "hr", "img", "input"}


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """An element. `class_`, `for_` and `data_act` give `class`, `for` and `data-act`; a list is joined.

    Children and attributes that are None or False are left out, so `wanted and tag(...)` works.
    """
    opening = name + "".join(_attribute(key, value) for key, value in attributes.items())
    return Markup(f"<{opening}>" if name in _VOID else f"<{opening}>{join(*children)}</{name}>")


def join(*children: object) -> Markup:
    return Markup("".join([escape(child) for child in children if child is not None and child is not False]))


def _attribute(key: str, value: object) -> str:
    name = key.rstrip("_").replace("_", "-")
    if isinstance(value, bool) and name.startswith("aria-"):
        value = str(value).lower()
    if value is None or isinstance(value, bool):
        return f" {name}" if value else ""
    if isinstance(value, list):
        value = " ".join(word for word in value if word)
    return f' {name}="{escape(value)}"'
