"""The reader chooses a language, in the app and on the site."""

import pytest
from playwright.sync_api import expect

from searoom.book.pages import APP, Publication
from searoom.core.language import language_folder, languages, speaking
from tests.browser.harness import wait_for_widgets


def switch(page, name, within=".sr-masthead"):
    with page.expect_navigation():
        page.locator(within).get_by_role("link", name=name).click()
    wait_for_widgets(page)


def test_the_app_follows_the_browser_and_then_the_readers_choice(visit, server):
    asked = []
    tab = visit("glossary.html#amiraux-term-bow", locale="fr-CA")
    page = tab.page
    assert page.url == f"{server.url}fr/glossary.html#amiraux-term-bow"
    expect(page.locator("html")).to_have_attribute("lang", "fr-CA")
    assert visit("glossary.html").page.url == f"{server.url}glossary.html"

    page.on("response", lambda answer: ".ipynb" in answer.url and asked.append(answer.status))
    tab.open("scenarios.ipynb")
    assert asked == [302, 200], "The English page must not be started"
    page.locator("#S3").evaluate("chapter => chapter.scrollIntoView({behavior: 'instant'})")
    switch(page, "English", ".sr-contents")
    assert page.url.startswith(f"{server.url}scenarios.ipynb#")
    expect(page.locator("#S3")).to_be_in_viewport()

    for address in ("glossary.html", "fr/glossary.html"):
        assert tab.open(address).url == f"{server.url}glossary.html"


@pytest.fixture
def folder(tmp_path):
    for code in languages():
        with speaking(code):
            page = tmp_path / language_folder() / "glossary.html"
            page.parent.mkdir(exist_ok=True)
            html = Publication("site", {}, APP.link).html("glossary.html", "glossary", "", books=[])
            page.write_text(html, encoding="utf-8")
            for name in ("searoom.css", "searoom.js"):
                page.with_name(name).touch()
    return f"{tmp_path.as_uri()}/"


def test_a_site_in_a_folder_does_the_same(visit, folder):
    tab = visit("fr/glossary.html", url=folder, locale="fr-CA")
    page = tab.page
    page.goto(f"{folder}glossary.html#place", wait_until="commit")
    page.wait_for_url(f"{folder}fr/glossary.html#place")
    switch(page, "English")
    assert page.url == f"{folder}glossary.html#place"
    page.goto(f"{folder}fr/glossary.html", wait_until="commit")
    page.wait_for_url(f"{folder}glossary.html")
    assert visit("fr/glossary.html", url=folder, locale="en-GB").page.url == f"{folder}fr/glossary.html"


@pytest.mark.slow
def test_on_a_phone_the_switch_is_at_hand_and_keeps_a_figure_that_fills_the_window(visit, live_site):
    folder = f"{live_site.as_uri()}/"
    tab = visit("amiraux.html", url=folder, phone=True, viewport={"width": 390, "height": 560})
    figure = tab.page.locator("#A7 > .sr-spread > .sr-slot").last
    name = figure.get_attribute("id")
    figure.evaluate("slot => scrollBy({top: slot.getBoundingClientRect().top + 150, behavior: 'instant'})")
    expect(tab.page.locator(".sr-contents").get_by_role("link", name="Français")).to_be_in_viewport()
    tab.shot("language-mid-book")
    switch(tab.page, "Français", ".sr-contents")
    assert tab.page.url == f"{folder}fr/amiraux.html#{name}"
    expect(tab.page.locator(f"#{name}")).to_be_in_viewport()
    tab.problems.clear()  # The browser will not read a manifest from a folder.
