"""A whole game of each, against the computer, by pointer."""

import pytest
from playwright.sync_api import expect

from searoom import Match, load, loads
from searoom.files.links import pack
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets

SKIRMISH = b"""
format: 1
game: galleys
name: Skirmish
points: 120
fleets:
  - name: Athens
    list: athens
    ships: [{id: a1, type: trireme, flagship: true}, {id: a2, type: trireme, marines: 1},
            {id: a3, type: trireme}, {id: a4, type: trireme}]
  - name: Corinth
    list: greek-cities
    ships: [{id: c1, type: trireme, flagship: true}, {id: c2, type: trireme, marines: 2},
            {id: c3, type: trireme}, {id: c4, type: trireme}]
"""


def my_turn(user):
    """Wait for the computer, and say whether the game goes on."""
    user.root.locator('.play[data-stage="ordering"], .play[data-stage="over"]').wait_for()
    user.settle()
    return user.root.locator(".play").get_attribute("data-stage") == "ordering"


def together(user, prompt):
    """Whether the prompt, the board and the main button are all on the screen."""
    boxes = [user.root.locator(part).first.bounding_box() for part in (prompt, ".board", ".commit")]
    return all(-1 <= box["y"] <= user.page.viewport_size["height"] - box["height"] + 1 for box in boxes)


def tab_to(user, selector, key="Tab"):
    for _ in range(60):
        if user.page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        user.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def strike(user, *keys):
    for key in keys:
        user.page.keyboard.press(key)
        user.settle()


def test_a_move_by_keyboard_alone_on_a_small_screen_and_back_to_the_list(visit):
    tab = visit("play.ipynb", reduced_motion="reduce")
    tab.page.set_viewport_size({"width": 390, "height": 664})
    user = PanelUser(tab)
    for control in (".tile", '[data-act="start"]', '[data-act="take_offer"]'):
        tab_to(user, control)
        strike(user, "Enter")
    assert my_turn(user) and together(user, ".play-call")
    commit = user.root.locator(".commit")
    expect(commit).to_have_text("Sail 5″")
    tab_to(user, '[data-handle="helm"]', "Shift+Tab")
    strike(user, "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight")
    expect(commit).not_to_have_text("Sail 5″")
    tab_to(user, ".commit")
    strike(user, "Enter")
    assert my_turn(user) and together(user, ".play-call")
    expect(user.root.locator(".news")).to_contain_text("Red's caravel sails")
    tab.page.go_back()
    expect(user.root.locator(".saved-games")).to_contain_text("Two fleets: turn 1")
    expect(user.root.locator(".saved-games time")).to_contain_text("20")


def test_the_main_button_follows_a_drag_before_it_is_let_go(visit):
    tab = visit("play.ipynb#board=amiraux/two-fleets", reduced_motion="reduce")
    user = PanelUser(tab)
    user.press("Set sail")
    user.press(user.root.locator('[data-act="take_offer"]').first)
    assert my_turn(user)
    commit = user.root.locator(".commit")
    expect(commit).to_have_text("Sail 5″")
    BoardUser(tab).drag("helm", by=(4, 1), midway=lambda: expect(commit).not_to_have_text("Sail 5″"))
    user.press(commit)
    expect(user.root.locator(".news")).to_contain_text("Red's caravel sails")


def test_a_very_long_name_does_not_widen_the_page(visit):
    board = loads(SKIRMISH.replace(b"name: Athens", b"name: " + b"W" * 500))
    tab = visit(f"play.ipynb#s={pack(board)}", phone=True, reduced_motion="reduce")
    user, widest = PanelUser(tab), "document.documentElement.scrollWidth"
    assert tab.page.evaluate(widest) == 390
    user.press("Set sail")
    assert my_turn(user) and tab.page.evaluate(widest) == 390


@pytest.mark.slow
@pytest.mark.parametrize(("game", "phone"), [("amiraux", False), ("galleys", True)])
def test_a_whole_game_against_the_computer(visit, game, phone):
    tab = visit("play.ipynb", phone=phone, reduced_motion="reduce")
    lobby = PanelUser(tab)
    assert axe_faults(tab.page) == []
    if game == "amiraux":
        lobby.press("Two fleets")
    else:
        file = {"name": "skirmish.yaml", "mimeType": "text/yaml", "buffer": SKIRMISH}
        lobby.root.get_by_label("Open a file").set_input_files(file)
    lobby.press("Set sail")
    user, commit = BoardUser(tab), lobby.root.locator(".commit")
    grip = user.root.locator('[data-handle="helm"], [data-handle^="sail:"]')
    while my_turn(user) and not grip.count():
        user.press("Give out no more powers" if "wanting" in commit.get_attribute("class") else commit)

    proposed = commit.inner_text()
    name = grip.get_attribute("data-handle")
    user.drag(name, by=(2, -2) if game == "amiraux" else (0, -3))
    expect(commit).not_to_have_text(proposed)
    assert user.is_painted() and axe_faults(tab.page) == []
    user.press(commit)
    my_turn(user)
    user.press("Undo")
    expect(commit).to_have_text(proposed)

    tab.page.reload()
    wait_for_widgets(tab.page)
    user = BoardUser(tab)
    expect(commit).to_have_text(proposed)
    while my_turn(user):
        user.press("Hint")
        user.press("Give out no more powers" if "wanting" in commit.get_attribute("class") else commit)
    expect(user.root.locator(".ending")).to_contain_text("A10" if game == "amiraux" else "G8")
    assert together(user, ".play-call")
    tab.shot(f"play-{game}-over")

    user.press(user.root.get_by_text("Players, dice and saving"))
    with tab.page.expect_download() as download:
        user.press("Save the game as a file")
    match = Match(load(download.value.path()))
    assert match.outcome is not None
    user.press("To the start")
    user.press("Next")
    expect(user.root).to_contain_text(f"move 1 of {match.at}")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_one_ship_of_twelve_by_touch_from_the_talk_to_the_silence(visit, language):
    path = "play.ipynb#crew=amiraux/four-fleets"
    tab = visit(path, phone=True, reduced_motion="reduce", locale=language)
    user = PanelUser(tab)
    user.root.locator('.play[data-stage="talking"]').wait_for()
    board, plans = BoardUser(tab), user.root.locator(".plans li")
    expect(plans).to_have_count(2)
    board.drag("helm", by=(2, -1))
    expect(plans).to_have_count(3)
    expect(user.root.locator(".cue")).to_contain_text("3")
    tab.shot(f"talk-{language}")
    user.press(user.root.locator(".commit"))
    assert my_turn(user) and together(user, ".play-call")
    expect(user.root.locator(".silence")).to_be_visible()
    expect(plans).to_have_count(0)
    _, _, scale, width, height = board.view()
    assert width / scale < 48 * 0.6 and height > 844 * 0.6
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    tab.shot(f"silence-{language}")
    tab.page.reload()
    wait_for_widgets(tab.page)
    user = PanelUser(tab)
    if user.root.locator('.play[data-stage="talking"]').count():
        user.press(user.root.locator(".commit"))
    assert my_turn(user)
    BoardUser(tab).drag("helm", by=(2, -1))
    user.press(user.root.locator(".commit"))
    user.root.locator('.play[data-stage="talking"], .play[data-stage="ordering"]').wait_for()
    expect(user.root.locator(".news")).to_contain_text(
        {"en": "Red's caravel", "fr": "caravelle rouge"}[language]
    )
