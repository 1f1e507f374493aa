"""A whole browser's work, as the first release stored it and backed it up. Never edit the two files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.boards import PanelUser

FROZEN = Path(__file__).parents[1] / "format1"
STORAGE = json.loads((FROZEN / "local-storage.json").read_text(encoding="ascii"))
EVERYTHING = """Object.fromEntries(Object.entries(localStorage)
    .map(([key, text]) => [key.replace(/^searoom-site [^ ]+[/] /, "searoom/"), text])
    .filter(([key]) => key.startsWith("searoom/")))"""


@pytest.mark.parametrize("source", ["storage", pytest.param("backup", marks=pytest.mark.slow)])
def test_what_the_first_release_stored_opens_whole(visit, host, source):
    tab = visit("build.ipynb", phone=source == "backup")

    def go(path, within="body"):
        tab.page.goto("about:blank")
        tab.open(path.replace(".ipynb", ".html") if host == "live" else path)
        return PanelUser(tab, within)

    user = PanelUser(tab)
    if source == "backup":
        user.root.get_by_label("Open a file").set_input_files(FROZEN / "backup.json")
        expect(user.notice).to_contain_text(f"{len(STORAGE)} things were restored")
        assert tab.page.evaluate(EVERYTHING).keys() == STORAGE.keys()
    else:
        tab.page.evaluate("stored => { Object.assign(localStorage, stored); }", STORAGE)
        user = go("build.ipynb")
    check_boards(user)
    check_games(go("play.ipynb"))
    check_lessons(go("learn.ipynb"))
    check_editions(go("edition.ipynb"))
    fleet = go("galleys.ipynb#fig-fleetbuilder", "#fig-fleetbuilder")
    expect(fleet.root.get_by_label("Fleet's name")).to_have_value("Athens")
    expect(fleet.root).to_contain_text("Have 7, allowed 4–16")
    desk = go("tournament.ipynb")
    expect(desk.root).to_contain_text("Turn 1 of 8")
    expect(desk.root.locator(".ship[data-key=rf]")).to_contain_text("17")
    assert {key for key in STORAGE if "/bin/" not in key} <= tab.page.evaluate(EVERYTHING).keys()


def check_boards(user):
    user.press(user.root.get_by_text("Recently deleted (1)"))
    user.shot("stored-boards")
    user.press("Bring back “Skull Rock”")
    # Galleys are put on the table only when the game begins.
    for name, ships, islands in (("Two fleets", 6, 1), ("Open sea", 0, 1), ("Skull Rock", 12, 2)):
        user.press(user.root.locator("[data-key=own] [data-act=open]", has_text=name))
        user.root.locator(".board").scroll_into_view_if_needed()
        expect(user.root.locator("[data-handle^='ship:']")).to_have_count(ships)
        expect(user.root.locator("[data-handle^='land:']")).to_have_count(islands)
        user.press("‹ Boards")


def check_games(user):
    user.press("Two fleets: turn 1", exact=False)
    expect(user.root).to_contain_text("Hand the screen to Blue")
    user.press("I am Blue", exact=False)
    expect(user.root).to_contain_text("Frigate: 20, with a face-down power")
    user.page.go_back()
    user.press("Open sea: turn 1", exact=False)
    expect(user.root).to_contain_text("your triremis #4 may finish, or move again")
    expect(user.root).to_contain_text("10 of 10 ships left")


def check_lessons(user):
    expect(user.root.get_by_label("3 stars")).to_have_count(1)
    user.page.evaluate("location.hash = 'amiraux/long-run'")
    expect(user.root).to_contain_text("Not this time.")
    expect(user.root).to_contain_text("down to 1 structure")


def check_editions(user):
    chosen = user.root.get_by_label("You play by")
    expect(chosen.locator("option:checked")).to_have_text("Spring Regatta")
    user.press("Share")
    expect(user.root).to_contain_text("A keg spares the ships of its own fleet.")
    user.press("Galleys")
    expect(chosen.locator("option:checked")).to_have_text("The book's own rules")
    chosen.select_option(label="My edition")
    user.press("Rules")
    expect(user.root.get_by_label("Length of the game").first).to_have_value("9")
