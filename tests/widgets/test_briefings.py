from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from searoom.core.game import changed
from searoom.files.links import pack
from searoom.files.reading import load, loads
from searoom.files.writing import dumps
from searoom.markup.users_text import formatted, lines, plain
from searoom.printing.render import render
from searoom.widgets.builder.page import Builder
from searoom.widgets.play.page import Play
from tests.rooms.test_pages import in_a_loop, seated
from tests.widgets.reader import Reader

BOARDS = ["amiraux/two-fleets", "galleys/open-sea"]


def briefed(name):
    board = load(name)
    first, second = board.state.fleets
    fleets = changed(first, notes="Hug the **shore**."), changed(second, notes="Wait for dusk:\n- then ram")
    return replace(board, state=changed(board.state, fleets=fleets), notes="A *calm* day.")


def test_bold_italics_and_lists_are_markup():
    html = formatted("**Hold** the *line*\nto the end\n\n- one\n- two\n\n3. three")
    for part in ("<strong>Hold</strong>", "<em>line</em><br", "<li>two</li>", '<ol start="3">'):
        assert part in html
    assert [(line.depth, line.bullet) for line in lines("a\n- b\n  c\n  1. d\n  2. e")] == [
        (0, ""),
        (1, "•"),
        (1, ""),
        (2, "1."),
        (2, "2."),
    ]


@pytest.mark.parametrize(
    "text",
    ["<b>x</b>", "[a](b.html)", "![a](b.png)", "# a", "> a", "`a`", "_a_ __b__", "&amp;", "a \\. b", "~~a~~"],
)
def test_nothing_else_is(text):
    html = formatted(f"*x*\n\n{text}")
    assert html.count("<") == 8 and html.striptags() == f"x {text}"
    assert plain(f"*x* {text}") == f"x {text}"


def test_no_word_is_lost_however_deep_the_list():
    assert all("kraken" in formatted("- " * depth + "kraken") for depth in range(60))


@pytest.mark.parametrize("name", BOARDS)
def test_a_fleet_sees_only_its_own_in_play(name):
    board = briefed(name)
    assert loads(dumps(board)) == board
    reader = Reader(Play(), f"s={pack(board)}")
    assert "<em>calm</em>" in reader.html and "hold every fleet's briefing" in reader.text
    for _ in range(2):
        assert "<strong>shore</strong>" in reader.html and "dusk" not in reader.html
        if reader.controls("start"):
            reader.act("start")


@pytest.mark.parametrize("name", BOARDS)
def test_each_has_a_page_of_the_sheet_to_itself(name):
    *common, first, second = (
        p.extract_text() for p in PdfReader(BytesIO(render(briefed(name), "pdf"))).pages
    )
    assert "shore" in first and "dusk" not in first and "dusk" in second and "Hug" not in second
    assert not any(word in "".join(common) for word in ("Hug", "dusk", "*"))


@pytest.mark.parametrize("name", BOARDS)
def test_the_builder_edits_them(name):
    reader = Reader(Builder(name))
    reader.act("show_tab", tab="table")
    reader.act("fleet_notes", "Flee.", fleet=1)
    assert [fleet.notes for fleet in reader.panel.scenario_now.state.fleets] == ["", "Flee."]


@in_a_loop
def test_a_room_sends_each_page_only_its_own_fleets(tmp_path):
    board = briefed(BOARDS[1])
    first, second = (fleet.name for fleet in board.state.fleets)
    bench = seated(tmp_path, board, ann=first, bob=second)
    sent = {member: "".join(map(str, frames)) for member, frames in bench.frames.items()}
    assert [member for member in sent if "Hug the" in sent[member]] == ["ann"]
    assert [member for member in sent if "dusk" in sent[member]] == ["bob"]
