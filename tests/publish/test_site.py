"""The static site's files."""

import json
import posixpath
import re
from urllib.parse import unquote

import pytest
from bs4 import BeautifulSoup
from markupsafe import Markup

from searoom.book.notebooks import rulebooks
from searoom.files import shipped
from searoom.files.reading import loads
from searoom.publish.site.stills import still_of
from searoom.publish.site.writer import site_pages
from tests.publish.built_site import APP, built_site

# The rammer's bow starts 6 inches from the galleon's side: more than half of a caravel's 10.
RAM = """
game: amiraux
kind: position
name: <b>Ram</b>
fleets:
  - {name: Red, ships: [{id: r, type: caravel, at: [20, 10], heading: 0}]}
  - {name: Blue, ships: [{id: b, type: galleon, at: [20, 18.125], heading: 90}]}
steps:
  - %s
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = built_site(tmp_path_factory)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture(scope="module")
def pages(site):
    return {name: BeautifulSoup(data, "html.parser") for name, data in site.items() if name.endswith(".html")}


def worked(step):
    return BeautifulSoup(still_of("Figure", loads(RAM % step), Markup()), "html.parser")


def test_every_link_leads_to_a_file_of_the_site_or_to_the_app(site, pages):
    anchors = {name: {tag["id"] for tag in page.select("[id]")} for name, page in pages.items()}
    links = [
        (name, tag.get("href") or tag["src"])
        for name, page in pages.items()
        for tag in page.select("[href], [src]")
    ]
    index = site["search-index.js"].decode()
    links += [("", link) for link in re.findall(r'"(?:href|figure)":"(.*?)"', index)]
    for name, link in links:
        if not link.startswith((APP, "data:")):
            file, _, anchor = link.partition("#")
            file = posixpath.normpath(posixpath.join(posixpath.dirname(name), file)) if file else name
            assert file in site, (name, link)
            assert not anchor or "=" in anchor or unquote(anchor) in anchors[file], (name, link)


def test_each_rulebook_is_whole_and_each_figure_links_to_its_live_self(pages):
    for book in rulebooks():
        page = pages[f"{book.name}.html"]
        assert [tag["id"] for tag in page.select(".clause")] == [clause.number for clause in book.clauses]
        for figure in book.figures:
            slot = page.find(id=figure.anchor)
            assert slot.find("a", href=f"{APP}{book.name}.ipynb#{figure.anchor}")
            assert slot.select("svg, table") or not figure.position, figure.anchor


def test_the_gallery_offers_every_board_and_the_kits_are_there(site, pages):
    for name in filter(shipped.is_board, shipped.names()):
        assert pages["gallery.html"].find("a", href=f"{APP}build.ipynb#board={name}")
        assert loads(site[f"scenarios/{name}.yaml"]).name in pages["gallery.html"].text
    kits = pages["printables.html"].select("a[href$='.pdf']")
    assert [site[kit["href"]][:5] for kit in kits] == [b"%PDF-"] * 4


def test_without_an_app_nothing_links_to_a_notebook_or_another_host():
    for name, text in site_pages(None).items():
        assert not re.search(r'href="(http|[^"]*\.ipynb)', text), name


def test_the_worker_keeps_every_other_file(site):
    kept = json.loads(re.search(r"FILES = (.*);", site["offline.js"].decode())[1])
    assert {*kept, "offline.js"} == set(site)


def test_a_still_works_its_steps_and_keeps_its_name_as_text():
    figure = worked("{move: r, distance: 10}")
    assert "2 damage" in figure.select_one(".story").text
    assert figure.select_one(".story").find("a", string="A5.1")
    assert figure.figcaption.b.text == "<b>Ram</b>"


def test_a_still_of_an_illegal_step_gives_the_reason():
    assert worked("{move: r, distance: 2}").select_one(".verdict.bad + .why a").text == "A4.1"
