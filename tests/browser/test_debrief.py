"""A lost game teaches something."""

from playwright.sync_api import expect

from searoom import loads
from searoom.files.links import pack
from tests.browser.boards import BoardUser, PanelUser, tap_at
from tests.browser.harness import axe_faults, wait_for_widgets
from tests.browser.test_play import my_turn, together
from tests.widgets.test_debrief import LAST_TURN


def test_a_phone_loses_a_game_reads_the_debrief_and_solves_its_first_moment(visit):
    tab = visit(f"play.ipynb#s={pack(loads(LAST_TURN))}", phone=True, reduced_motion="reduce")
    user = PanelUser(tab)
    user.press("Set sail")
    commit, call = user.root.locator(".commit").first, user.root.locator(".play-call")
    assert my_turn(user)
    BoardUser(tab).drag("helm", to=(19, 26))
    while my_turn(user):
        user.press(commit)
    expect(call).to_contain_text("You lose.")

    user.press("See the debrief")
    user.root.locator(".debrief[data-done]").wait_for()
    expect(user.root.locator('[data-key="luck"]')).to_contain_text("Was it the dice?")
    expect(user.root.locator(".moments > li")).to_have_count(1)
    assert together(user, ".play-call") and axe_faults(tab.page) == []
    tab.shot("debrief", full_page=True)
    chart, place = user.root.locator(".score-chart > input"), user.root.locator(".score-key")
    box = chart.bounding_box()
    tap_at(tab, box["x"] + 5, box["y"] + box["height"] / 2)
    expect(place).to_contain_text("Move 0 of")
    chart.press("ArrowRight")
    expect(place).to_contain_text("Move 1 of")

    tab.page.reload()
    wait_for_widgets(tab.page)
    user.root.locator(".debrief[data-done]").wait_for()
    user = BoardUser(tab)
    user.press("See moment 1")
    expect(user.root.locator(".verdict.bad")).to_contain_text("left")
    assert together(user, ".play-call")
    tab.shot("debrief-moment")
    user.press("Try it again")
    user.drag("helm", to=(21.5, 26))
    user.press(commit)
    expect(call).to_contain_text("Not yet")
    user.drag("helm", to=(24, 24))
    user.press(commit)
    expect(call).to_contain_text("Solved!")

    lesson = user.root.locator(".sources > a")
    title = lesson.inner_text().removeprefix("Lesson: ")
    lesson.tap()
    tab.page.wait_for_url(lambda url: "learn" in url)
    wait_for_widgets(tab.page)
    expect(tab.page.locator(".learn-title")).to_contain_text(title)
    PanelUser(tab).press("‹ Lessons")
    expect(tab.page.locator(".learn-suggested")).to_contain_text(title)
