"""The book around the widgets, as a reader meets it in the app."""

import re
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.browser.harness import axe_faults

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yaml").read_text(encoding="utf-8"))

# The number that heads the first answer to each query, typed into the real box.
_FIRST_ANSWERS = """(queries) => queries.map((query) => {
    const field = document.querySelector(".sr-search input");
    field.value = query;
    field.dispatchEvent(new Event("input"));
    return document.querySelector(".sr-found b")?.textContent.split(" ")[0];
})"""


def touch(tab, target):
    (target.tap if tab.phone else target.click)()


def test_reading_a_rulebook(visit, phone):
    tab = visit("galleys.ipynb#G6.9", phone=phone)
    page, clause = tab.page, tab.page.locator('[id="G6.9"]')
    # It is among the fine points, and the figures above it have come in since the page first moved there.
    expect(clause.locator(".sr-title")).to_be_in_viewport(ratio=1)
    expect(clause).to_contain_class("sr-sought")
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    if not phone:
        spread = page.locator(".sr-beside", has=clause)
        text, figure = (spread.locator(part).last.bounding_box() for part in (".sr-text", ".sr-slot"))
        assert figure["x"] > text["x"] + text["width"] and figure["width"] >= 480
        expect(spread.locator(".searoom")).to_be_in_viewport()

    if phone:
        page.get_by_role("button", name="Contents").tap()
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents.locator("[aria-current]")).to_contain_text("G6")
    touch(tab, contents.get_by_role("link", name="G5"))
    expect(page.locator("#G5 > h2")).to_be_in_viewport()

    expect(page.locator('[id="G5.1"]')).to_be_hidden()
    touch(tab, page.locator("#G5").get_by_text("The rules in full"))
    term = page.locator("#G5 .sr-term", has_text="VBU").first
    (term.tap if phone else term.hover)()
    expect(page.get_by_role("tooltip")).to_contain_text("strength")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_have_count(0)
    touch(tab, page.locator('[id="G5.1"] .sr-badge'))
    expect(page.get_by_role("tooltip")).to_contain_text("the game that this one is built on")

    expect(page.locator('#G6 [data-shape~="enemy"]').first).to_be_attached()
    touch(tab, page.locator('#G6 [data-lights="enemy"]'))
    expect(page.locator("polygon.sr-lit")).to_have_count(1)

    touch(tab, contents.get_by_role("button", name="Search"))
    page.keyboard.type("ran agrond")
    first = page.locator(".sr-search li").first
    expect(first).to_contain_text("G4.5 Galleys")
    expect(first.locator(".sr-answer")).to_have_text("A ship that touches a coast or an island sinks.")
    expect(first.get_by_role("link", name="See its figure")).to_have_attribute("href", re.compile("#fig-"))
    tab.shot("search")
    assert axe_faults(page, ".sr-masthead") == []
    touch(tab, first.locator(".sr-found"))
    expect(page.locator('[id="G4.5"]')).to_be_in_viewport()
    expect(first).to_be_hidden()

    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".clause:not(:visible)")).to_have_count(0)


def test_at_the_table_is_one_step_a_screen_and_keeps_its_place(visit):
    page = visit("amiraux-table.html", phone=True).page
    title = page.locator(".sr-step:visible h2")
    for link in ("3 fleets", *["Next"] * 4):
        before = page.locator("main").inner_text()
        page.get_by_role("link", name=link).tap()
        expect(page.locator("main")).not_to_have_text(before, use_inner_text=True)
    expect(title).to_have_text("Place the three frigates")
    page.reload()
    expect(title).to_have_text("Place the three frigates")
    page.go_back()
    expect(title).to_have_text("Mark out the sea")


def test_search_puts_the_right_clause_first(visit):
    tab = visit("glossary.html")
    wrong = {}
    pages = {"anywhere": "glossary", "amiraux": "amiraux-readings", "galleys": "galleys-readings"}
    for place, name in pages.items():
        page = tab.open(f"{name}.html")
        page.keyboard.press("/")
        expect(page.locator(".sr-search > p")).to_contain_text("Ask a question")
        answers = zip(
            QUERIES[place].items(), page.evaluate(_FIRST_ANSWERS, list(QUERIES[place])), strict=True
        )
        wrong |= {query: first for (query, right), first in answers if first not in right}
    assert wrong == {}

    for odd in ("<zzqx>", "((((", "constructor", "A99.9"):
        page.get_by_role("searchbox").fill(odd)
        expect(page.locator(".sr-search > p")).to_contain_text(f"Nothing found for “{odd}”")


def test_a_wrong_address_gets_a_page_that_leads_home(visit, server):
    tab = visit("no/such/page.ipynb")
    expect(tab.page.get_by_role("heading", level=1)).to_have_text("Off the chart")
    tab.page.get_by_role("contentinfo").get_by_role("link", name="Glossary").click()
    expect(tab.page).to_have_url(f"{server.url}glossary.html")
    (problem,) = tab.problems
    assert "404" in problem
    tab.problems.clear()
