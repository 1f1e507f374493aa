"""What users write in briefings and captions. Bold, italics and lists are its only markup."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from markupsafe import Markup

from searoom.markup.tags import tag

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

Emphasis = Literal["plain", "bold", "italic"]

_MARKED = re.compile(r"\*|^[ \t]*([-+]|\d+[.)])[ \t]", re.MULTILINE)
_LONGEST = 20_000
_DEEPEST = 40


class Line(NamedTuple):
    """For paper. `depth` counts the lists that it is in, and the first line of an item has a `bullet`."""

    runs: list[tuple[str, Emphasis]]
    depth: int = 0
    bullet: str = ""


def formatted(text: str, class_: str = "briefing") -> Markup:
    if not (tokens := _tokens(text)):
        return tag("div", text.strip(), class_=[class_, "users-text as-typed"]) if text.strip() else Markup()
    html = _parser().renderer.render(tokens, _parser().options, {})
    return tag("div", Markup(html), class_=[class_, "users-text"])


def plain(text: str) -> str:
    """On one line, without its marks."""
    return " ".join("".join(run for run, _ in line.runs) for line in lines(text))


def lines(text: str) -> Iterator[Line]:
    if not (tokens := _tokens(text)):
        yield from (Line([(line, "plain")]) for line in text.splitlines() if line.strip())
    numbers: list[int | None] = []
    bullet = ""
    for token in tokens:
        if token.type.endswith("_list_open"):
            numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
        elif token.type.endswith("_list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            number = numbers[-1]
            bullet, numbers[-1] = ("•", None) if number is None else (f"{number}.", number + 1)
        elif token.children:
            for runs in _runs(token.children):
                yield Line(runs, len(numbers), bullet)
                bullet = ""


def _runs(tokens: "list[Token]") -> Iterator[list[tuple[str, Emphasis]]]:
    runs: list[tuple[str, Emphasis]] = []
    inside = {"strong": 0, "em": 0}
    for token in tokens:
        if token.type.endswith("break"):
            yield runs
            runs = []
        elif token.tag in inside:
            inside[token.tag] += token.nesting
        else:
            runs.append(
                (token.content, "bold" if inside["strong"] else "italic" if inside["em"] else "plain")
            )
    yield runs


@lru_cache(64)
def _tokens(text: str) -> "list[Token]":
    """Empty for text that is shown as typed, so that a page with no marks never loads the parser."""
    tokens = _parser().parse(text) if len(text) <= _LONGEST and _MARKED.search(text) else []
    for child in (child for token in tokens for child in token.children or ()):
        if child.markup.startswith("_"):
            child.type, child.tag, child.nesting, child.content = "text", "", 0, child.markup
    # The parser drops whatever lies deeper than its limit.
    return [] if any(token.level >= _DEEPEST - 1 for token in tokens) else tokens


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"breaks": True, "maxNesting": _DEEPEST}).enable(
        ["emphasis", "list", "newline"]
    )
