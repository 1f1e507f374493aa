"""`searoom serve --pages`."""

import re
import shutil
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.boards import BoardUser
from tests.browser.harness import Tab, running, wait_for_widgets, wait_until
from tests.live.built import write_changing_page
from tests.publish.test_own_pages import CLUB


def test_a_clubs_pages_are_served_and_nothing_else(browser, tmp_path):
    club = shutil.copytree(CLUB, tmp_path / "club")
    sources = ["import os\nos.getcwd();", "print('Six ships')", "1 / 0"]
    cells = [new_markdown_cell("# Our <b>notes</b> & more\n\nThe kraken."), *map(new_code_cell, sources)]
    nbformat.write(new_notebook(cells=cells), club / "Our notes.ipynb")
    write_changing_page(club)
    command = [sys.executable, "-m", "searoom.cli", "serve", "--no-browser", "--port=0", "--waiting=0"]
    with running([*command, "--pages", club], r"open at (\S+)\n") as server, Tab(browser, server.url) as tab:
        page = tab.open("battle-report.ipynb")
        assert BoardUser(tab, "#fig-firingarcs").is_painted()
        expect(page.locator("#fig-match")).to_contain_text("Red 17 and Blue 8")
        tab.shot("club-page", full_page=True)

        page.get_by_role("searchbox").fill("kraken")
        page.locator(".sr-found").first.click()
        expect(page.locator(".sr-slot").first).to_contain_text("Six ships")
        wait_for_widgets(page)
        expect(page.locator(".sr-slot")).to_have_count(2)
        wait_until(lambda: "division by zero" in server.log())
        assert "Our notes.ipynb, cell 4, failed" in server.log()
        assert "division" not in page.content()
        tab.forgive("Cell 3 failed")

        tab.open("changing.ipynb")
        board = BoardUser(tab)
        expect(page.locator(".sr-slot")).to_contain_text(
            re.compile("Before the board.*After the board", re.S)
        )
        board.press("Link to", exact=False)
        link = board.root.locator(".link-box input").input_value()
        assert (
            link.partition("&")[0]
            == f"{server.url}changing.ipynb#{page.locator('.sr-slot').get_attribute('id')}"
        )

        for path in ("duel.yaml", "voila/files/duel.yaml", "workshop.ipynb"):
            with pytest.raises(HTTPError, match="404"):
                urlopen(server.url + path)
