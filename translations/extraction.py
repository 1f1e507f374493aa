"""Every string for players, found in the code, the pages' templates and the shipped scenarios."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from jinja2 import Environment
from jinja2.ext import extract_from_ast

from searoom.files.shipped_words import texts_of

ROOT = Path(__file__).parents[1]
_MARKERS = ("tr", "trn", "trc", "noun", "template", "fill")


class Found(NamedTuple):
    id: str | tuple[str, str]
    context: str | None
    path: str
    line: int
    is_noun: bool = False


def strings() -> Iterator[Found]:
    readers = {".py": _in_python, ".html": _in_template, ".yaml": _in_scenario}
    sources = {"src/searoom": (".py", ".html"), "widgets": (".py",), "scenarios": (".yaml",)}
    for folder, suffixes in sources.items():
        for path in sorted((ROOT / folder).rglob("*")):
            if path.suffix in suffixes:
                for line, marker, given in readers[path.suffix](path.read_text(encoding="utf-8")):
                    yield from _marked(marker, given, path.relative_to(ROOT).as_posix(), line)


_Call = tuple[int, str, tuple[str | None, ...]]


def _marked(marker: str, given: tuple[str | None, ...], path: str, line: int) -> Iterator[Found]:
    match marker, given:
        case "trn", (str(one), str(many), *_):
            yield Found((one, many), None, path, line)
        case "trc", (str(context), str(text), *_):
            yield Found(text, context, path, line)
        case "tr" | "noun" | "template" | "fill", (str(text), *_) if text:
            yield Found(text, None, path, line, marker == "noun")


def _in_python(source: str) -> Iterator[_Call]:
    """Babel's own reader misses a call in an f-string, and takes the key in `tr(WORDS["key"])` for text."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _MARKERS:
            literals = (getattr(arg, "value", None) for arg in node.args)
            yield node.lineno, node.func.id, tuple(it if isinstance(it, str) else None for it in literals)


def _in_template(source: str) -> Iterator[_Call]:
    for line, marker, given in extract_from_ast(Environment().parse(source), _MARKERS):
        yield line, marker, given if isinstance(given, tuple) else (given,)


def _in_scenario(source: str) -> Iterator[_Call]:
    return ((0, "tr", (text,)) for text in texts_of(yaml.load(source, yaml.CSafeLoader)))
