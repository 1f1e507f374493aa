"""Damage good files, maps and links at random. Each must be refused clearly, or else read and be usable."""

import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

from searoom.core.refusal import Refusal
from searoom.editing.board import empty_sea
from searoom.editing.land import is_valid
from searoom.editing.tracing import traced, with_traced
from searoom.editions.adapt import adapt_board
from searoom.editions.changes import changes
from searoom.files import shipped
from searoom.files.geojson import read_map
from searoom.files.links import pack, unpack
from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps
from searoom.markup.users_text import formatted, plain
from searoom.play.resolve import resolve
from searoom.printing.render import render

# A value to a line, so that losing or doubling a line is losing or doubling a value.
MAP = json.dumps(
    json.loads((Path(__file__).parents[1] / "design/maps/salamis.geojson").read_bytes()), indent=0
)

_TOKEN = re.compile(r"[\w.-]+")
_VALUES = (
    *("", "~", "0", "-1", "1", "2", "7", "0.0001", "999999", "1e309", ".nan", "22,5", "true", "x", "é😀"),
    *(
        "[]",
        "{}",
        "[[]]",
        "[1, 2]",
        "[r, r]",
        "{a: b}",
        "&a b",
        "*a",
        "!x",
        "<<",
        "? [",
        "'",
        '"\\ud800"',
        "\t",
    ),
)
_MARKS = ("*", "**", "_", "\n", "\n\n", " ", "    ", "\t", "\n- ", "\n  - ", "\n1. ", "\n99) ", "\\", "`")
_WORDS = ("ram", "é", "船", "😀", "{ship}", "<b>", "</div>", "&amp;", "[a](b)", "#", ": ", '"', "'")
_UNSEEN = ("\u202e", "\u2028", "\x85")


def damaged(text, random):
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        lines = text.split("\n")
        i, j = random.randrange(len(lines)), random.randrange(len(lines))
        tokens = list(_TOKEN.finditer(text)) or [re.match("", text)]
        token, other = random.choice(tokens), random.choice(tokens)[0]
        before, after = text[: token.start()], text[token.end() :]
        text = random.choice(
            (
                before + random.choice(_VALUES) + after,
                before + random.choice(_VALUES[:11]) + after,
                before + other + after,
                before + token[0] + chr(random.randrange(0x250)) + after,
                "\n".join(lines[:i] + lines[i + 1 :]),
                "\n".join([*lines[:i], lines[j], *lines[i:]]),
                "\n".join(
                    [*lines[:i], lines[i].partition(":")[0] + ": " + random.choice(_VALUES), *lines[i + 1 :]]
                ),
                "\n".join(lines[:i]),
            )
        )
    return text


def try_file(content):
    """Whether it was read."""
    try:
        scenario = loads(content)
    except Unreadable as refusal:
        assert refusal.problems
        assert all(0 < len(problem.cause) < 400 for problem in refusal.problems)
        return False
    assert loads(dumps(scenario)) == scenario
    if scenario.kind == "edition":
        assert all(change.subject and change.value for change in changes(scenario))
        scenario, fits = adapt_board(
            load(next(filter(shipped.is_board, shipped.names(scenario.game.key)))), scenario
        )
        if not fits:
            return True
    result = resolve(scenario)
    assert all(scenario.game.say(result.state, event) for event in result.events)
    assert scenario._repr_svg_()
    return True


def try_map(content):
    """Whether it gave land."""
    board = empty_sea("galleys")
    try:
        terrain, notes = traced(read_map(content, "map"), board.state.table)
    except Refusal as refusal:
        assert 0 < len(str(refusal)) < 400
        return False
    assert notes and all(map(is_valid, terrain))
    assert loads(dumps(with_traced(board, terrain))).state.terrain == terrain
    return True


def try_notes(random):
    """Notes and captions lose no letter in a file or on a page, and bring no markup of their own."""
    text = (
        "".join(random.choices(_MARKS + _WORDS + _UNSEEN, k=random.choice((3, 12, 60, 400)))).strip() or "a"
    )
    html = str(formatted(text))
    assert set(re.findall(r"</?(\w+)", html)) <= {"div", "p", "br", "em", "strong", "ul", "ol", "li"}
    for shown in (unescape(re.sub("<[^>]*>", "", html)), plain(text)):
        assert list(filter(str.isalpha, shown)) == list(filter(str.isalpha, text))
    board = replace(empty_sea("galleys"), notes=text)
    assert loads(dumps(board)).notes == text
    if random.random() < 0.02:
        assert render(board, "pdf").startswith(b"%PDF")


def try_link(scenario, random):
    packed = pack(scenario)
    at = random.randrange(len(packed))
    text = (
        packed[:at]
        + random.choice(("", "A", "-", "%", "é", " "))
        + packed[at + random.choice((0, 1, 9999)) :]
    )
    try:
        opened = unpack(text)
    except Unreadable as refusal:
        assert refusal.problems
    else:
        assert opened == scenario
