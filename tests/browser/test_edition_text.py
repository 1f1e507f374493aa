"""The books' text under an edition that the reader's browser has chosen."""

import json

from playwright.sync_api import expect

from searoom.book.overlay import overlay
from searoom.files.reading import loads
from tests.browser.harness import axe_faults
from tests.publish.test_overlay import REGATTA

STORE = "(text) => localStorage.setItem('searoom/edition-in-use/amiraux', text)"


def test_the_text_and_search_follow_an_edition_at_once_and_one_tap_goes_back(visit):
    tab = visit("amiraux-readings.html", phone=True)
    page, other_tab = tab.page, tab.open("glossary.html", tab.context.new_page())
    banner, order = page.locator(".sr-editions"), page.locator('[id="A3.4"]')
    the_book = page.locator("main").inner_text()
    other_tab.evaluate(STORE, '{"format": 1, "id": "damaged", "overlay": 7}')
    chosen = {"format": 1, "id": "a", "text": REGATTA, "overlay": overlay(loads(REGATTA))}
    other_tab.evaluate(STORE, json.dumps(chosen))
    page.bring_to_front()

    expect(banner).to_contain_text("Spring </script> Regatta")
    text = page.locator("main").inner_text()
    assert "is turn 10." in text and "243.8 cm by 182.8 cm" in text and "All the frigates move, then" in text
    assert "″" not in text and "All the caravels move" not in text
    order.get_by_text("All the frigates move").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("The book says: All the caravels move")
    assert axe_faults(page, ".sr-editions") == []

    answer = page.locator(".sr-answer").first
    page.get_by_role("searchbox").fill("who moves first")
    expect(answer).to_have_text("Frigates move first, then galleons, then caravels.")
    page.get_by_role("searchbox").fill("kedge")
    expect(answer).to_have_text("A ship may drop <b>kedge</b> and wait.")
    page.get_by_role("searchbox").fill("galleys how many turns does the game last")
    expect(answer).to_contain_text("after turn 12")
    page.keyboard.press("Escape")

    banner.get_by_role("button", name="Use the book’s rules").tap()
    expect(page.locator("main")).to_have_text(the_book, use_inner_text=True)
    banner.get_by_role("button", name="Use “Spring").tap()
    expect(order).to_contain_text("All the frigates move")

    clause = tab.open("amiraux.ipynb#A4.1").locator('[id="A4.1"]')
    assert "drop <b>kedge</b>" in clause.inner_text() and "half its speed" not in clause.inner_text()
    assert "The figures and Play do not follow" in clause.inner_text()
    clause.get_by_text("The book’s own wording").tap()
    expect(clause).to_contain_text("half its speed", use_inner_text=True)
    expect(page.locator("#A4 .sr-rule")).to_contain_text("In this edition: A4.1 A ship may drop")


def test_the_banner_writes_only_over_what_it_saw_and_says_when_the_choice_is_not_stored(visit):
    page, key = visit("glossary.html").page, "searoom/edition-in-use/amiraux"
    choice = {"format": 1, "id": "a", "text": REGATTA, "overlay": overlay(loads(REGATTA))}
    put = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(put, [key, json.dumps(choice)])
    page.reload()
    page.evaluate(put, [key, unheard := json.dumps(choice | {"id": "b"})])
    page.get_by_role("button", name="Use the book’s rules").click()
    assert page.evaluate("key => localStorage[key]", key) == unheard
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.get_by_role("button", name="Use the book’s rules").click()
    expect(page.locator(".sr-editions")).to_contain_text("lasts only while this page is open")
