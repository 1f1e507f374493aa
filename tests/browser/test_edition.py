"""An edition, from the organiser's phone to a player's."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.boards import PanelUser
from tests.browser.harness import axe_faults, wait_for_widgets


def type_in(user, label, text):
    field = user.root.get_by_label(label).first
    user.press(field)
    field.fill(text)
    field.blur()
    user.settle()


def test_typing_outlasts_back_and_a_reload_and_another_tab_follows(visit):
    tab = visit("edition.ipynb", phone=True)
    user, readings = PanelUser(tab), tab.another("amiraux-readings.html")
    tab.page.bring_to_front()
    user.press("Rules")
    type_in(user, "Short range", "20 1/2")
    type_in(user, "Length of the game", "5")
    expect(readings.locator("main")).to_contain_text("The last turn is turn 5")
    user.press("Share")
    tab.page.go_back()
    tab.page.reload()
    wait_for_widgets(tab.page)
    user = PanelUser(tab)
    expect(user.root.get_by_label("Short range (in)")).to_have_value("20 1/2")
    expect(user.root.locator(".problem")).to_have_text(
        "Short range, 20.5″, cannot be beyond long range, 16″."
    )
    assert axe_faults(tab.page, ".searoom") == []
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_an_edition_made_by_touch_is_followed_everywhere_in_a_fresh_browser(visit):
    organiser = PanelUser(visit("edition.ipynb", phone=True))
    organiser.press("Centimetres")
    for label, text in (
        ("Length of a frigate", "28"),
        ("Beam of a frigate", "7,5"),
        ("Width of the table", "180"),
    ):
        type_in(organiser, label, text)
    organiser.press("Next: Rules")
    type_in(organiser, "Speed of a frigate", "12")
    type_in(organiser, "Short range (cm)", "25")
    organiser.root.get_by_label("First to move").select_option("frigate")
    organiser.press("Next: Readings")
    organiser.root.get_by_label("Chapter").select_option("A8")
    organiser.press("Rewrite A8.7")
    type_in(organiser, "Your wording of A8.7", "A keg spares <b>chaplains</b>.")
    organiser.press("Next: Share")
    type_in(organiser, "Name of the edition", "Spring Regatta")
    link = organiser.root.get_by_label("A link to this edition").input_value()

    tab = visit(link, phone=True, reduced_motion="reduce")
    page, player = tab.page, PanelUser(tab)
    expect(player.root).to_contain_text("Length of a frigate 28 cm")
    expect(page.locator(".sr-editions")).to_be_hidden()
    player.press("Play by this edition")
    expect(page.locator(".sr-editions")).to_contain_text("Spring Regatta")

    for words, answer in (
        ("who moves first", "Frigates move first"),
        ("chaplains", "spares <b>chaplains</b>"),
    ):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".sr-answer").first).to_contain_text(answer)
    page.keyboard.press("Escape")

    player.press("Change or print it")
    with page.expect_download() as kit:
        player.press("Table kit")
    sheets = [sheet.extract_text() for sheet in PdfReader(kit.value.path()).pages]
    assert all("Spring Regatta" in sheet for sheet in sheets)
    assert "25 cm" in " ".join(sheets) and "chaplains" in " ".join(sheets)

    tab.open("learn.ipynb#amiraux/range")
    expect(PanelUser(tab).root).to_contain_text("Within 25 cm a die hits")

    tab.open("play.ipynb")
    player = PanelUser(tab)
    player.press("Two fleets")
    for control in ("start", "take_offer"):
        player.press(player.root.locator(f'[data-act="{control}"]').first)
    # A ship is offered half her speed, and the frigates go first.
    expect(player.root.locator(".commit")).to_have_text("Sail 6 cm")

    tab.open("tournament.ipynb")
    desk = PanelUser(tab)
    desk.press("2 fleets")
    desk.press("Start the game", exact=False)
    expect(desk.root).to_contain_text("Next: frigates move")
