"""YAML as dicts, lists and text that remember their lines.

The tree is built from the parser's events, without recursion, so that a limit is met before any harm is
done. Scalars stay text, which is why none of YAML's guesses about numbers, times and booleans can bite.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from searoom.core.language import tr
from searoom.files.document import Null
from searoom.files.fields import Bracketed
from searoom.files.limits import MOST_BYTES, MOST_LEVELS, MOST_PROBLEMS, MOST_VALUES, too_many
from searoom.files.problems import Path
from searoom.files.spelling import fold, quoted

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("~", "null", "Null", "NULL")
_PLAIN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_DIGITS = re.compile(r"[-+−]?\d+")
_DECIMALS = re.compile(r"\d+ ?[°º]?")

Located = tuple[int, str]
"""A line, counted from 1, and a cause."""


def too_deep() -> str:
    return tr("The file goes beyond the limit of {most} levels of nesting.", most=MOST_LEVELS)


class BadTree(Exception):
    """Reading cannot go on. The arguments are a line and a cause."""


class Group(dict[str, object]):
    """Keys and values. `lines` has each key's line, under its folded spelling."""

    lines: dict[str, int]

    def find(self, key: str) -> object:
        """The value of a key, however it was spelt."""
        return next((value for typed, value in self.items() if fold(typed) == fold(key)), None)


@dataclass(slots=True)
class _Node:
    value: Any
    line: int
    size: int = 1
    """About how long its text would be with every alias written out."""
    height: int = 0
    anchor: str | None = None
    key: "_Node | None" = None
    last: str | None = None
    """In a group, the key that was last given a value."""
    merged: dict[str, str] = field(default_factory=dict)
    """In a group, the keys that came by `<<` and that one of its own would replace."""
    decimals: bool = False
    """It is digits that follow other digits and a comma with no space, like the 5 of 22,5."""


class Tree:
    def __init__(self) -> None:
        self.root: object = None
        self.problems: list[Located] = []
        self._open: list[_Node] = []
        self._anchors: dict[str, _Node] = {}
        self._size = 0
        self._digits_end = (-1, -1)

    def grow(self, text: str) -> None:
        """Raises BadTree, or YAML's own errors."""
        for event in yaml.parse(text, _Parser):
            line = event.start_mark.line + 1 if event.start_mark else 1
            tag = getattr(event, "tag", None)
            if tag and not _PLAIN_TAGS.fullmatch(tag):
                self._complain(line, tr("A value that starts with ! must be put in quotes."))
            if isinstance(event, yaml.ScalarEvent):
                self._place(self._scalar(event, line))
                continue
            self._digits_end = (-1, -1)
            if isinstance(event, yaml.CollectionStartEvent):
                self._start(event, line)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._place(self._open.pop())
            elif isinstance(event, yaml.AliasEvent):
                self._place(self._alias(event.anchor, line))

    def line(self, path: Path) -> int:
        """The line of a value, or of the nearest thing round it that the file has."""
        value, line = self.root, 1
        for part in path:
            if isinstance(value, Group) and fold(str(part)) in value.lines:
                line, value = value.lines[fold(str(part))], value.find(str(part))
            elif isinstance(value, Bracketed) and isinstance(part, int) and 0 <= part < len(value):
                line, value = value.lines[part], value[part]
        return line

    def _scalar(self, event: Any, line: int) -> _Node:
        text, start = event.value, event.start_mark
        node = _Node(text, line, len(text) + 1, anchor=event.anchor)
        self._count(node)
        if not event.style:
            node.value = Null(text) if text in _NULLS else text or None
            node.decimals = self._digits_end == (line, start.column - 1) and bool(_DECIMALS.fullmatch(text))
        digits = not event.style and _DIGITS.fullmatch(text)
        self._digits_end = (line, event.end_mark.column) if digits else (-1, -1)
        return node

    def _start(self, event: yaml.CollectionStartEvent, line: int) -> None:
        value: Group | Bracketed
        if isinstance(event, yaml.MappingStartEvent):
            value = Group()
            value.lines = {}
        else:
            value = Bracketed()
            value.lines, value.regrouped = [], []
        node = _Node(value, line, height=1, anchor=event.anchor)
        self._count(node)
        self._open.append(node)

    def _alias(self, anchor: str | None, line: int) -> _Node:
        if anchor not in self._anchors:
            raise BadTree(
                line,
                tr(
                    "Nothing above is marked &{anchor}. Put text that starts with * in quotes.", anchor=anchor
                ),
            )
        known = self._anchors[anchor]
        node = _Node(known.value, line, known.size, known.height)
        self._count(node)
        return node

    def _count(self, node: _Node) -> None:
        self._size += node.size
        if self._anchors and self._size > MOST_BYTES:
            raise BadTree(node.line, tr("With its aliases written out, the file is over the limit of 1 MB."))
        if len(self._open) + node.height > MOST_LEVELS:
            raise BadTree(node.line, too_deep())

    def _place(self, node: _Node) -> None:
        if node.anchor:
            self._anchors[node.anchor] = node
        if not self._open:
            if self.root is not None and node.value is not None:
                raise BadTree(node.line, tr("A second scenario starts here, and a file holds only one."))
            self.root = self.root if node.value is None else node.value
            return
        parent = self._open[-1]
        parent.size += node.size
        parent.height = max(parent.height, node.height + 1)
        if isinstance(row := parent.value, Bracketed):
            if len(row) >= MOST_VALUES:  # No list may be longer, so the rest need not be parsed.
                key = self._open[-2].key if len(self._open) > 1 else None
                raise BadTree(parent.line, too_many(fold(str(key and key.value))))
            row.append(node.value)
            row.lines.append(node.line)
            if node.decimals and row.regrouped:
                row.regrouped[-1] = f"{row.regrouped[-1]},{node.value}"
            else:
                row.regrouped.append(node.value)
        elif parent.key is None:
            parent.key = node
        else:
            self._set(parent, parent.key, node.value)
            parent.key = None

    def _set(self, parent: _Node, key: _Node, value: object) -> None:
        group, name = parent.value, key.value
        if not isinstance(name, str):
            self._complain(
                key.line, tr("A key is a word followed by a colon, but this is {found}.", found=quoted(name))
            )
        elif key.decimals and value is None and parent.last:
            group[parent.last] = f"{group[parent.last]},{name}"  # YAML cut {distance: 7,5} at its comma.
        elif name == "<<":
            self._merge(parent, value if isinstance(value, Bracketed) else [value], key.line)
        elif (first := group.lines.get(fold(name))) is not None:
            self._complain(
                key.line,
                tr("Duplicate key {key}: it is already given on line {line}.", key=quoted(name), line=first),
            )
        else:
            group.pop(parent.merged.pop(fold(name), name), None)
            group[name], group.lines[fold(name)], parent.last = value, key.line, name

    def _merge(self, parent: _Node, sources: list[object], line: int) -> None:
        for source in sources:
            if not isinstance(source, Group):
                raise BadTree(line, tr("<< takes an alias of a group of keys, as in <<: *ship."))
            for key, value in source.items():
                if fold(key) not in parent.value.lines and fold(key) not in parent.merged:
                    parent.value[key], parent.merged[fold(key)] = value, key

    def _complain(self, line: int, cause: str) -> None:
        if len(self.problems) > MOST_PROBLEMS:
            raise BadTree(line, cause)
        self.problems.append((line, cause))
