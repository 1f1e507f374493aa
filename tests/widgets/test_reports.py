"""A battle report is written on a finished game, kept, and read from its link."""

import re
from functools import cache
from html import unescape

import pytest

from searoom.files.links import pack, unpack
from searoom.files.reading import load
from searoom.lessons.syllabus import syllabuses
from searoom.play.captains import play_game
from searoom.play.debrief.reviewer import review
from searoom.widgets.maker_link import PREFIX
from searoom.widgets.play.page import Play
from tests.widgets.reader import Reader


@cache
def played(game):
    return play_game(load(syllabuses()[game].first_game), 3, ["random", "good"])


def link_in(reader):
    return unescape(re.search(r'class="link-box"><input[^>]*value="([^"]*)"', reader.html)[1]).partition("#")[
        2
    ]


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_a_report_starts_from_the_debrief_and_is_read_from_its_link(game):
    record = played(game).record()
    worst = review(record).moments[0]
    author = Reader(Play(), f"s={pack(record)}")
    author.press("Write a battle report")
    author.act("go_to", moment=worst.step - 1)
    author.press("Use the debrief's words")
    author.act("step", moment=worst.step)
    author.fill("Caption", "A **bold** <img src=x> [link](http://x) {ship}")
    author.fill("Title", "<i>Ours</i>")

    reloaded = Reader(Play(), author.fragment, author.stored)
    sent = unpack(f"#{link_in(reloaded)}")
    assert [(step.order, step.dice) for step in sent.steps] == [(s.order, s.dice) for s in record.steps]
    assert [i for i, step in enumerate(sent.steps, 1) if step.caption] == [worst.step, worst.step + 1]

    friend = Reader(Play(), link_in(reloaded))
    assert friend.html.count("<figure>") == 3 and " ".join(worst.text.split()) in friend.text
    assert "<strong>bold</strong> &lt;img src=x&gt; [link](http://x) {ship}" in friend.html
    assert "&lt;i&gt;Ours" in friend.html and not any(friend.stored.values())
    friend.act("go_to", moment=worst.step)
    assert friend.panel.model.match.at == worst.step

    lobby = Reader(Play(), "", author.stored)
    assert "Your battle reports <i>Ours</i>" in lobby.text


def test_neither_a_report_nor_a_puzzle_gives_away_a_face_down_card():
    match = played("amiraux").copy()
    held = [sum(bool(ship.power) for ship in moment.state.ships) for moment in match.moments]
    match.go_to(held.index(max(held)))
    assert {ship.fleet for ship in match.state.ships if ship.power} == {0, 1}
    reader = Reader(Play(), f"s={pack(match.record())}")
    reader.press("End »")
    assert not reader.controls("begin_report")
    state = unpack(reader.html.partition(PREFIX)[2].partition('"')[0]).state
    cards = [*(ship.power for ship in state.ships), *(card for fleet in state.fleets for card in fleet.hand)]
    assert set(cards) <= {"hidden", None}


def test_a_debriefs_moment_leads_to_the_maker_on_the_board_before_its_order():
    match = played("galleys")
    reader = Reader(Play(), f"s={pack(match.record())}")
    reader.press("See the debrief")
    assert reader.controls("begin_report")
    reader.press("See moment 1")
    moment = reader.panel.model.ui.debrief.moment
    address = unescape(reader.html.partition(PREFIX)[2].partition('"')[0])
    assert unpack(address).state == match.moments[moment.step - 1].state
    assert address.endswith(f"&fleet={moment.fleet_index}")
