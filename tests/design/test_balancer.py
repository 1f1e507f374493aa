"""Make it fair, in the builder. The games are played a slice at a time, by a formula."""

import sys

import pytest

from searoom.files.links import pack
from searoom.play import runners
from tests.balancing.dice import by_formula, true_share, uneven
from tests.design.test_builder import Page


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(runners, "in_turn", by_formula)
    return Page(f"s={pack(uneven())}")


def test_a_suggestion_is_taken_with_one_tap_and_undone_and_the_runs_show_what_it_did(page):
    start = page.scenario
    page.act("playtest")
    assert "favours Red" in page.text and "Draws 0%" in page.text and "iding" not in page.text
    assert page.design.runs[0].report.games <= 66
    page.act("balance")
    first = page.design.balancing.so_far.suggestions[0]
    assert first.text in page.text and first.measured in page.text
    page.press("Take this")
    assert 0.4 <= true_share(page.reloaded().scenario) <= 0.6 and "favours Red" not in page.text
    before, after = (f"{run.report.rates[0]:.0%}" for run in page.design.runs)
    assert f"At first {before}" in page.text and f"Changed: the fleets Your board now {after}" in page.text
    page.press("Take it back")
    assert page.scenario == start and "favours Red" in page.text
    page.act("undo")
    assert page.scenario.state == first.scenario.state


def test_locks_and_odds_are_obeyed_and_a_later_edit_is_never_overwritten(page):
    page.act("lock", True, what=1)
    page.fill("Odds to aim for", "(1, 0.1)")
    page.press("Find those odds")
    found = page.design.balancing.so_far
    assert found.brief == (pytest.approx((0.4, 0.6)), {1}) and page.controls("take")
    page.act("island")
    page.act("show_tab", tab="check")
    assert "This search was of the board as it was" in page.text and not page.controls("take")


def test_stop_keeps_the_games_so_far_and_one_study_ends_the_other(page, monkeypatch):
    monkeypatch.setattr(runners, "_SLICE_SECONDS", 0)
    page.act("show_tab", tab="check")

    def press(name):
        page.panel.reply({"kind": "act", "control": page.controls(name)[0], "render": 99, "value": None})
        page.send(kind="tick")
        page.send(kind="tick")

    press("playtest")
    press("balance")
    assert page.design.playtest is None and len(page.controls("stop")) == 1
    press("stop")
    assert "Stopped after 2 games." in page.text and page.controls("balance")
