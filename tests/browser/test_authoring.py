"""A player turns a game into a battle report and a puzzle, and a friend opens each from its link."""

import pytest
from playwright.sync_api import expect

from tests.browser import authoring
from tests.browser.boards import BoardUser
from tests.browser.harness import axe_faults


@pytest.mark.slow
def test_a_game_becomes_a_report_and_a_puzzle_that_a_friend_opens(visit):
    tab = visit(authoring.game_address(), phone=True, reduced_motion="reduce")
    report, puzzle = authoring.caption_the_game(tab), authoring.make_a_puzzle(tab)
    assert axe_faults(tab.page, ".maker") == []

    friend = visit(puzzle, phone=True, reduced_motion="reduce")
    authoring.solve_the_puzzle(friend)
    friend.open(report)
    reader = BoardUser(friend)
    figures = reader.root.locator("figure")
    expect(figures).to_have_count(3)
    expect(figures.locator("strong")).to_have_text("should have")
    reader.press(figures.nth(1).get_by_role("button", name="Replay from here"))
    expect(reader.root.locator(".play-side strong")).to_have_text("should have")
    assert axe_faults(friend.page, ".report") == []

    friend.page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    reader.press("Print")
    expect(friend.page).to_have_title("printed")
    friend.page.emulate_media(media="print")
    expect(figures.first.locator("svg").first).to_be_visible()
    expect(reader.root.locator("button:visible")).to_have_count(0)
