"""Whether an action is one that some markup offers. A late press or a made-up message is not."""

import re
from html import unescape

# All markup comes from `tag`, which escapes every quote and bracket within an attribute.
_CONTROL = re.compile(r'<(\w+)([^<>]*? data-act="([^"]*)"[^<>]*)>')
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_OPTION = re.compile(r'<option[^<>]*? value="([^"]*)"')
_FIELD = re.compile(r'<(input|select|textarea)[^<>]*? name="([^"]*)"')


def is_offered(markup: str, name: object, value: object, *, upload: bool) -> bool:
    return any(_sends(control, value, upload) for control in _CONTROL.finditer(markup) if control[3] == name)


def _sends(control: re.Match[str], value: object, upload: bool) -> bool:
    kind, attributes = control[1], {key: unescape(text) for key, text in _ATTRIBUTE.findall(control[2])}
    if "disabled" in attributes or upload != (attributes.get("type") == "file"):
        return False
    if kind == "form":
        if not (isinstance(value, dict) and all(isinstance(text, str) for text in value.values())):
            return False
        # A box that is not ticked sends nothing.
        fields = re.sub(r'<input type="(checkbox|radio)"[^<>]*>', "", _contents(control))
        return all(unescape(field) in value for _, field in _FIELD.findall(fields))
    if not isinstance(value, str):
        return False
    if kind == "button":
        return value == attributes.get("data-value", "")
    prefix = f"{attributes['data-value']}:" if "data-value" in attributes else ""
    typed = value.removeprefix(prefix)
    if not value.startswith(prefix):
        return False
    if attributes.get("type") == "range":
        return re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", typed) is not None
    return kind != "select" or typed in map(unescape, _OPTION.findall(_contents(control)))


def _contents(control: re.Match[str]) -> str:
    return control.string[control.end() :].partition(f"</{control[1]}>")[0]
