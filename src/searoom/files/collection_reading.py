"""Read a collection. An item that is damaged is named and left out, and the rest are kept."""

import re
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from searoom.core.language import template, tr
from searoom.files.codec import Plain, codec_for
from searoom.files.collection import LONGEST_NOTES, LONGEST_TITLE, MOST_ITEMS, TOO_MANY, Collection, Item
from searoom.files.document import FORMAT, Model
from searoom.files.edition import lent_keys
from searoom.files.fields import Name, Text, Whole, one_of
from searoom.files.limits import MOST_BYTES
from searoom.files.problems import Complaints, Problem, Unreadable
from searoom.files.reading import check_format, kind_of, read_root, text_of
from searoom.files.syntax import parse
from searoom.files.tree import Group, Located, Tree
from searoom.files.validation import validate

_ITEMS = re.compile(r"^items *: *(?:#.*)?\n(?: *(?:#.*)?\n)*(?=( *)-\s)", re.MULTILINE | re.IGNORECASE)
_NEXT_KEY = re.compile(r"^(?:format|kind|name|notes|revision) *:", re.MULTILINE)


class CollectionKeys(Model):
    format: Whole = FORMAT
    kind: Annotated[Literal["collection"], one_of(template("kind of file"), ("collection",), {})]
    name: Annotated[Name, Field(min_length=1, max_length=LONGEST_TITLE)]
    notes: Annotated[Text, Field(max_length=LONGEST_NOTES)] = ""
    revision: Annotated[Whole, Field(ge=0)] = Field(0, description="A newer copy has a higher one.")
    items: object = None


class Opened(NamedTuple):
    collection: Collection
    damaged: tuple[str, ...]
    """A sentence for each item that was left out."""


class _Entry(NamedTuple):
    """An item, and where it is in its tree."""

    tree: Tree
    path: tuple[str | int, ...]
    value: object
    problems: list[Located]
    name: str


def read_collection(content: str | bytes, name: str) -> Opened:
    """Raises Unreadable if the collection's own keys are at fault, or it is beyond a limit."""
    text = text_of(content, name)
    tree, apart = parse(text), None
    if tree.root is None and (parts := _taken_apart(text)):
        tree, apart = parse(parts[0]), parts[1]
    root, complaints = tree.root, Complaints()
    if not (isinstance(root, Group) and kind_of(root) == "collection"):
        other = [(None, tr("This is not a collection: it has no line 'kind: collection'."))]
        raise Unreadable(
            Problem(name, *found) for found in (tree.problems[:1] if root is None else ()) or other
        )
    check_format(root.find("format"), complaints)
    given = root.find("items") or []
    listed = given if isinstance(given, list) else [given]
    head = {key: value for key, value in root.items() if value is not given}
    keys = validate(CollectionKeys, head, complaints)
    if len(apart or listed) > MOST_ITEMS:
        complaints.add(tr(TOO_MANY, most=MOST_ITEMS), "items")
        apart, listed = None, []
    entries = [_alone(part) for part in apart] if apart else _entries(tree, root, listed)
    problems = [found for found in tree.problems if not any(found in entry.problems for entry in entries)]
    problems += [(tree.line(at), why) for at, why in complaints.found]
    if keys is None or problems:
        raise Unreadable(Problem(name, *found) for found in sorted(problems)[:MOST_ITEMS])
    read = _read(entries)
    items = tuple(item for item in read if isinstance(item, Item))
    collection = Collection(name=keys.name, notes=keys.notes, revision=keys.revision, items=items)
    if len(collection.file.encode()) > MOST_BYTES:
        raise Unreadable([Problem(name, None, tr("It is over the limit of 1 MB."))])
    return Opened(collection, tuple(words for words in read if isinstance(words, str)))


def _entries(tree: Tree, root: Group, listed: list[object]) -> list[_Entry]:
    starts = [tree.line(("items", i)) for i in range(len(listed))]
    end = min((line for line in root.lines.values() if starts and line > starts[-1]), default=MOST_BYTES)
    return [
        _Entry(tree, ("items", i), value, [p for p in tree.problems if first <= p[0] < after], _name(value))
        for i, (value, (first, after)) in enumerate(zip(listed, pairwise([*starts, end]), strict=True))
    ]


def _taken_apart(text: str) -> tuple[str, list[tuple[int, str]]] | None:
    """Broken YAML hides all that follows it. Gives the file less its items, and each item with its line."""
    if not (found := _ITEMS.search(text)):
        return None
    after = _NEXT_KEY.search(text, found.end())
    end = after.start() if after else len(text)
    dashes = re.compile(rf"^{found[1]}-\s", re.MULTILINE).finditer(text, found.end(), end)
    starts = [dash.start() for dash, _ in zip(dashes, range(MOST_ITEMS + 1), strict=False)]
    parts = [(text.count("\n", 0, a), text[a:b]) for a, b in pairwise([*starts, end])]
    return text[: found.end()] + "\n" * text.count("\n", found.end(), end) + text[end:], parts


def _alone(part: tuple[int, str]) -> _Entry:
    lines_before, text = part
    tree = parse("\n" * lines_before + text)
    value = tree.root[0] if isinstance(tree.root, list) else None
    named = re.search(r"^[ -]+name: +(.+)", text, re.MULTILINE)
    return _Entry(tree, (0,), value, tree.problems, _name(value) or (named[1] if named else ""))


def _name(value: object) -> str:
    return name if isinstance(value, Group) and isinstance(name := value.find("name"), str) else ""


def _read(entries: list[_Entry]) -> list[Item | str]:
    """Editions are read first, since a board may name their lists."""
    lent: dict[str, Plain] = {}
    read: dict[int, Item | str] = {}
    for i, entry in sorted(enumerate(entries), key=lambda pair: kind_of(pair[1].value) != "edition"):
        complaints, scenario = Complaints(), None
        if not isinstance(entry.value, Group):
            complaints.add(tr("This is not a scenario."))
        elif kind_of(entry.value) == "collection":
            complaints.add(tr("A collection cannot hold another."))
        elif not entry.problems:
            scenario = read_root(entry.value, complaints, lent)
        if scenario and scenario.edition and not complaints.found:
            game = scenario.game.key
            if game in lent:
                complaints.add(tr("A collection holds at most one edition for each game."))
            lent.setdefault(game, lent_keys(scenario.state, codec_for(game)))
        problems = entry.problems or [
            (entry.tree.line(entry.path + at), why) for at, why in complaints.found[:1]
        ]
        if scenario and not problems:
            read[i] = Item.of(scenario)
            continue
        line, cause = problems[0]
        read[i] = tr(
            "Item {number}, “{name}”, is left out. Line {line}: {cause}",
            number=i + 1,
            name=entry.name[:LONGEST_TITLE] or tr("No name"),
            line=line,
            cause=cause,
        )
    return [read[i] for i in sorted(read)]
