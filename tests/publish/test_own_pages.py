"""`--pages`: a club's notebooks in the static site. tests/browser/test_own_pages.py has them in the app."""

import os
from base64 import b64encode
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from searoom.book.notebooks import read_page
from searoom.book.own_pages import publish_pages
from searoom.core.refusal import Refusal
from searoom.publish.site.offline import with_service_worker
from searoom.publish.site.own_stills import own_stills
from searoom.publish.site.writer import _replace, names_taken, site_pages
from searoom.widgets.figures.figure import Figure
from tests.live.built import write_changing_page

CLUB = Path(__file__).parents[2] / "examples/club"


@pytest.fixture(autouse=True)
def _environment_put_back(monkeypatch):
    monkeypatch.setenv("SEAROOM_PAGES", "")


def test_the_example_is_exported_with_menu_links_badge_search_and_figures():
    publish_pages(CLUB, names_taken())
    pages = site_pages(None)
    page = BeautifulSoup(pages["battle-report.html"], "html.parser")
    assert page.title.text.startswith("A battle report")
    assert page.find("a", href="amiraux.html#A7.3") and "supplied" in page.find(id="H1.1").text
    assert [bool(slot.find("svg")) for slot in page.select(".sr-slot")] == [True] * 3
    assert "Red 17 and Blue 8" in page.text
    assert 'href="battle-report.html"' in pages["galleys.html"]
    assert "Name the target first" in pages["search-index.js"]


def test_a_still_shows_a_widget_as_the_notebook_leaves_it_and_what_its_cell_printed(tmp_path, monkeypatch):
    monkeypatch.setenv("SEAROOM_STILLS", "1")
    write_changing_page(tmp_path)
    publish_pages(tmp_path, names_taken())
    (still,) = own_stills(read_page("changing"), "").values()
    before, picture, after = BeautifulSoup(still, "html.parser").find_all("figure")
    assert (before.text.strip(), after.text.strip()) == ("Before the board", "After the board")
    skull_rock = BeautifulSoup(
        Figure("amiraux/skull-rock")._repr_mimebundle_()[0]["text/html"], "html.parser"
    )
    assert picture.find("svg") == skull_rock.find("svg")


def test_writing_again_removes_a_page_that_has_gone_and_nothing_of_the_users(tmp_path):
    pages = dict.fromkeys(("index.html", "fr/club.ipynb/index.html", "redone.html"), b"<head>\n")
    _replace(tmp_path, with_service_worker(pages | {"a.css": b"", "b.css": b""}, waits=False))
    for name in (own := {"CNAME", "redone.html", "b.css"}):
        (tmp_path / name).write_text("the user's own")
    _replace(tmp_path, with_service_worker({"index.html": b"<head>\n"}, waits=False))
    assert {path.name for path in tmp_path.iterdir()} == {"index.html", "offline.js", *own}


def test_a_failing_page_names_its_cell(tmp_path):
    cells = [
        new_markdown_cell("# Ours"),
        new_code_cell("import searoom"),
        new_code_cell('searoom.load("lost.yaml")'),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "Notre été.ipynb")
    publish_pages(tmp_path, names_taken())
    with pytest.raises(Refusal, match=r"(?s)Notre été.ipynb, cell 3, .*lost.yaml: There is no such file"):
        own_stills(read_page("Notre été"), "")


def test_a_picture_beside_a_page_goes_inside_it(tmp_path):
    (tmp_path / "our map.png").write_bytes(b"a picture")
    (tmp_path / "secret.txt").write_text("a secret")
    cells = [new_markdown_cell("![The map](our%20map.png) ![No](secret.txt)")]
    nbformat.write(new_notebook(cells=cells), tmp_path / "ours.ipynb")
    publish_pages(tmp_path, names_taken())
    (html,) = read_page("ours").chapters[0].spreads[0].text
    assert f"data:image/png;base64,{b64encode(b'a picture').decode()}" in html
    assert html.count("data:") == 1


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "", "no notebook in"),
        ("Learn.ipynb", nbformat.writes(new_notebook()), "Rename yours"),
        ("glossary.ipynb", nbformat.writes(new_notebook()), "Rename yours"),
        ("ours.ipynb", "{", "ours.ipynb cannot be read"),
        ("ours.ipynb", "[]", "ours.ipynb cannot be read"),
        ("ours.ipynb", '{"cells": 3}', "ours.ipynb cannot be read"),
    ],
)
def test_a_folder_that_cannot_be_published_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(Refusal, match=cause):
        publish_pages(tmp_path, names_taken())
    assert not os.environ["SEAROOM_PAGES"]
