"""The static site: from a folder, from a file host, and with no signal."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_faults, running
from tests.publish.built_site import built_site


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    return built_site(tmp_path_factory)


def settle_a_dispute(page):
    page.get_by_role("searchbox").fill("exactly half")
    expect(page.locator(".sr-found").first).to_contain_text("A5.2 Le Choc des Amiraux")
    page.get_by_role("searchbox").press("Enter")
    expect(page.locator('[id="A5.2"]')).to_be_in_viewport()


@pytest.mark.slow
def test_it_works_from_a_folder_and_axe_finds_nothing_serious(visit, site):
    tab = visit("index.html", url=f"{site.as_uri()}/", phone=True)
    settle_a_dispute(tab.page)
    for path in sorted(site.glob("*.html")):
        page = tab.open(path.name)
        page.evaluate("document.querySelectorAll('main details').forEach((fold) => (fold.open = true))")
        assert page.evaluate("document.documentElement.scrollWidth") == 390, path.name
        assert axe_faults(page) == [], path.name


def test_after_one_visit_it_needs_no_signal(visit, site):
    host = [sys.executable, "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"]
    with running(host, r"\((http://\S+)\)", cwd=site.parent) as server:
        tab = visit("club/", url=server.url)
        expect(tab.page.get_by_text("opens here with no signal")).to_be_visible()
    page = tab.open("club/?from=home")
    settle_a_dispute(page)
    page.get_by_role("link", name="Gallery").click()
    expect(page.locator(".sr-gallery img").first).to_have_js_property("naturalWidth", 360)
    assert (
        page.evaluate("async () => (await (await fetch('kits/galleys-a4.pdf')).text()).slice(0, 5)")
        == "%PDF-"
    )
