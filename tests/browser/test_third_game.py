"""A game that only an entry point brings in, under `searoom serve`."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import serving, wait_for_widgets


def test_rafts_is_played_to_its_end_and_its_rule_looked_up(visit, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "tiny"))
    with serving() as server:
        tab = visit("play.ipynb", url=server.url, reduced_motion="reduce")
        page, lobby = tab.page, PanelUser(tab)
        for name in ("Rafts on the Millpond", "The millpond", "Set sail"):
            lobby.press(name)
        user, play = BoardUser(tab), page.locator(".play")
        assert user.is_painted()
        tab.shot("rafts-play")
        while True:
            page.locator('.play[data-stage="ordering"], .play[data-stage="over"]').wait_for()
            user.settle()
            if play.get_attribute("data-stage") == "over":
                break
            user.press("Hint")
            user.press(play.locator(".commit"))
        tab.shot("rafts-over")

        page.locator(".play-call .verdict").get_by_role("link", name="Rule R1.4").click()
        page.wait_for_url("**/rafts.ipynb#R1.4")
        wait_for_widgets(page)
        expect(page.locator('[id="R1.4"]')).to_contain_text("the most logs wins")
        expect(page.locator('.sr-masthead [aria-current="page"]')).to_have_text("Rafts")
        assert BoardUser(tab, "#fig-turnip").is_painted()
        tab.shot("rafts-book")
        for query, clause in (("r1.2", "R1.2"), ("radeaux vegetable", "R1.3")):
            page.get_by_role("searchbox").fill(query)
            expect(page.locator(".sr-found").first).to_have_attribute("href", f"rafts.ipynb#{clause}")
        page.goto("about:blank")
