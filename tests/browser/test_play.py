"""A whole game of each, against the computer, by pointer."""

import pytest
from playwright.sync_api import expect

from searoom import Match, load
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


@pytest.mark.parametrize(("game", "phone"), [("amiraux", False), ("galleys", True)])
def test_a_whole_game_against_the_computer(visit, game, phone):
    tab = visit("play.ipynb", phone=phone, reduced_motion="reduce")
    lobby = PanelUser(tab)
    assert axe_faults(tab.page) == []
    if game == "amiraux":
        lobby.press("Two fleets")
    else:
        file = {"name": "skirmish.yaml", "mimeType": "text/yaml", "buffer": SKIRMISH}
        lobby.root.locator("input[type=file]").set_input_files(file)
    lobby.press("Set sail")
    user, commit = BoardUser(tab), lobby.root.locator(".commit")
    grip = user.root.locator('[data-handle="helm"], [data-handle^="sail:"]')
    while my_turn(user) and not grip.count():
        user.press(commit)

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
        user.press(commit)
    expect(user.root.locator(".play-call .verdict")).to_contain_text("A10" if game == "amiraux" else "G8")
    tab.shot(f"play-{game}-over")

    user.press(user.root.locator("summary"))
    with tab.page.expect_download() as download:
        user.press("Save the game as a file")
    match = Match(load(download.value.path()))
    assert match.outcome is not None
    user.press("To the start")
    user.press("Next")
    expect(user.root).to_contain_text(f"move 1 of {match.at}")
