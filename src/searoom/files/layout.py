"""Plain data as YAML laid out for people: a line for each ship and step, and text as it was typed.

PyYAML's emitter cannot be told this layout, and takes several times as long over a game's record.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import yaml

WIDTH = 110

_PLAIN = re.compile(r"\w[\w '’./()!+-]*(?<! )")
_PROSE = re.compile(r"\w([^:#]|:(?=\S)|(?<! )#)*(?<! )")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_BLOCKS = (
    "fleets",
    "ships",
    "terrain",
    "steps",
    "lesson",
    "areas",
    "objectives",
    "ship_types",
    "fleet_lists",
    "rulings",
)
_RESOLVER = yaml.resolver.Resolver()


def to_yaml(document: Mapping[str, object]) -> str:
    return "".join(f"{line}\n" for line in _group(document, ""))


def _group(group: Mapping[str, object], indent: str) -> Iterator[str]:
    for key, value in group.items():
        if value is None:
            continue
        lead = f"{indent}{_flow(key)}:"
        if isinstance(value, str):
            yield from _text(lead, value, indent + "  ")
        elif (key not in _BLOCKS or not value) and len(line := f"{lead} {_flow(value)}") <= WIDTH:
            yield line
        elif isinstance(value, Mapping):
            yield lead
            yield from _group(value, indent + "  ")
        elif isinstance(value, list | tuple) and any(isinstance(item, Mapping) for item in value):
            yield lead
            for item in value:
                yield from _item(item, indent + "  ", one_line=key in ("ships", "steps", "objectives"))
        elif isinstance(value, list | tuple):
            yield from _wrapped(f"{lead} [", [_flow(item) for item in value])
        else:
            yield f"{lead} {_flow(value)}"


def _item(item: object, indent: str, *, one_line: bool) -> Iterator[str]:
    line = f"{indent}- {_flow(item)}"
    if one_line or not isinstance(item, Mapping) or (len(line) <= WIDTH and "ships" not in item):
        yield line
    else:
        for i, inner in enumerate(_group(item, indent + "  ")):
            yield inner if i else f"{indent}- {inner.lstrip()}"


def _wrapped(line: str, items: list[str]) -> Iterator[str]:
    margin = " " * len(line)
    for i, item in enumerate(items):
        if i and len(line) + len(item) + 1 > WIDTH:
            yield line.rstrip()
            line = margin
        line += f"{item}, "
    yield line.removesuffix(", ") + "]"


def _text(lead: str, text: str, indent: str) -> Iterator[str]:
    lines = text.removesuffix("\n").split("\n")
    tidy = lines[0] and lines[-1] and all(line.isprintable() and line == line.strip() for line in lines)
    ending = "" if text.endswith("\n") else "-"
    if tidy and len(lines) > 1:
        yield f"{lead} |{ending}"
        yield from (f"{indent}{line}" if line else "" for line in lines)
    elif tidy and (len(lead) + len(text) >= WIDTH or not ending):
        yield f"{lead} >{ending}"
        yield from (indent + line for line in _folded(lines[0], WIDTH - len(indent)))
    elif tidy and _PROSE.fullmatch(text) and _stays_text(text):
        yield f"{lead} {text}"
    else:
        yield f"{lead} {_flow(text)}"


def _folded(text: str, width: int) -> Iterator[str]:
    """Broken only at single spaces, which is where YAML joins the lines again."""
    line, *words = re.split(r"(?<! ) (?! )", text)
    for word in words:
        if len(line) + len(word) >= width:
            yield line
            line = word
        else:
            line += f" {word}"
    yield line


def _flow(value: object) -> str:
    if isinstance(value, str):
        return _word(str(value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return re.sub(r"^(-?\d)e", r"\1.0e", repr(float(value) + 0.0).removesuffix(".0"))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(v)}" for k, v in value.items() if v is not None) + "}"
    return "[" + ", ".join(map(_flow, value)) + "]" if isinstance(value, Iterable) else "null"


@lru_cache(maxsize=1024)
def _word(text: str) -> str:
    if _PLAIN.fullmatch(text) and _stays_text(text):
        return text
    return '"' + "".join(_ESCAPES.get(c) or (c if c.isprintable() else _escaped(c)) for c in text) + '"'


def _escaped(character: str) -> str:
    code = ord(character)
    return f"\\U{code:08x}" if code > 0xFFFF else f"\\u{0xFFFD if 0xD800 <= code <= 0xDFFF else code:04x}"


def _stays_text(text: str) -> bool:
    """Whether other programs too would take it for text without its quotes."""
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag.endswith(":str") and not text[0].isdigit()
