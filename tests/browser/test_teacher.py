"""A teacher's notebook: saved, reopened, exported and published, and in Jupyter Notebook and plain Voila."""

import re
from base64 import b64decode
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import searoom
from searoom.book.notebooks import read_page
from searoom.book.own_pages import publish_pages
from searoom.publish.site.own_stills import own_stills
from searoom.publish.site.writer import names_taken
from tests.browser.boards import BoardUser, PanelUser
from tests.browser.harness import Tab, serving, wait_until
from tests.browser.test_lab import cell, command, jupyter, jupyterlab, run_all, visiting, write

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
RAM = "from searoom.widgets.amiraux.figures import Ramming\nRamming()"
IN_TABS = """
import ipywidgets as w, searoom
from searoom.widgets import Builder, Clause, Figure, Play
from searoom.widgets.galleys.figures import Periplous
w.VBox([Clause("A5.2"), w.Tab([Periplous()])])
"""
INTERACT = """
@w.interact(table=["two-fleets", "skull-rock"])
def show(table):
    return Figure(f"amiraux/{table}", layout={"width": "400px"})
"""
BUILDER = "from searoom.widgets import Builder\nBuilder('duel.yaml')"
ADVICE = "Run the cell to bring it to life"


def pictures(html):
    """The title and the SVG of each saved board."""
    images = BeautifulSoup(html, "html.parser").select(".searoom-saved img")
    return [(image["alt"], b64decode(image["src"].partition(",")[2]).decode()) for image in images]


def shorten_the_run(board):
    """From 7 inches of open water to 4, which is less than half the caravel's speed (A5.1)."""
    expect(board.readout).to_contain_text("2 damage")
    board.drag("ship:Red", by=(3, 0))
    expect(board.readout).to_contain_text("1 damage")


def test_a_reopened_or_exported_notebook_shows_each_picture_as_it_was_left(browser, tmp_path):
    with jupyterlab(browser, tmp_path, RAM, IN_TABS, INTERACT) as tab:
        page = tab.page
        page.locator(f"{cell(tab, 2)} select").select_option("skull-rock")
        expect(page.locator(f"{cell(tab, 2)} .caption")).to_contain_text("Skull Rock")
        assert BoardUser(tab, cell(tab, 2)).is_painted()
        # The picture must follow a widget that has outlived its page, too.
        command(tab, "docmanager:save")
        page.reload()
        page.locator(".jp-Notebook .jp-Cell").first.wait_for()
        board = BoardUser(tab, cell(tab, 0))
        saved = page.locator(f"{cell(tab, 0)} .searoom-saved")
        untouched = pictures(saved.evaluate("e => e.outerHTML"))
        shorten_the_run(board)
        expect(saved).to_be_hidden()
        wait_until(lambda: pictures(saved.evaluate("e => e.outerHTML")) != untouched)
        tab.shot("lab-alive")
        command(tab, "docmanager:save")
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        command(tab, "application:close-all")
        page.goto(f"{tab.url}lab/tree/mine.ipynb")
        page.locator(".jp-Notebook .jp-Cell").first.wait_for()
        for number in range(3):
            output = page.locator(f"{cell(tab, number)} .jp-OutputArea").first
            expect(output.get_by_text(ADVICE)).to_be_visible()
            assert (
                output.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 300
            )
            expect(output.get_by_text("model not found")).to_be_attached()
            expect(output.get_by_text("model not found")).to_be_hidden()
            tab.shot(f"lab-reopened-{number}")

        notebook = nbformat.read(tmp_path / "mine.ipynb", 4)
        exported = HTMLExporter().from_notebook_node(notebook)[0]
        ram, periplous, rock = pictures(exported)
        assert ram[0] == untouched[0][0] and ram[1] != untouched[0][1] and rock[0] == "Skull Rock"
        text = BeautifulSoup(exported, "html.parser").body.text
        assert periplous[0] in text and "Half of what?" in text and "VBox(children" not in text

        # Someone else's copy is not trusted, so JupyterLab strips its styles.
        notebook.metadata.sender = "A friend"
        nbformat.write(notebook, tmp_path / "sent.ipynb")
        command(tab, "application:close-all")
        command(tab, "docmanager:open", path="sent.ipynb")
        sent = page.locator(".jp-NotebookPanel:visible")
        expect(sent.get_by_role("img", name=ram[0])).to_be_visible()
        expect(sent.get_by_text("model not found")).to_have_count(0)
        tab.shot("lab-untrusted")
        page.goto("about:blank")
        page.route("**/*", lambda route: route.abort())
        page.set_content(exported)
        expect(page.get_by_role("img", name="Skull Rock")).to_be_visible()
        tab.shot("lab-exported", full_page=True)


def test_a_builder_saves_and_a_rule_number_shows_its_clause(browser, tmp_path):
    searoom.save(duel := searoom.load("amiraux/two-fleets"), file := tmp_path / "duel.yaml")
    file.write_text(f"# For Tuesday\n{file.read_text()}")
    with jupyterlab(browser, tmp_path, BUILDER, RAM) as tab:
        builder = BoardUser(tab, cell(tab, 0))
        builder.press("Island")
        expect(builder.root).to_contain_text("not yet saved to duel.yaml")
        run_all(tab)
        expect(tab.page.locator(cell(tab, 0))).to_contain_text("never saved")
        builder = BoardUser(tab, cell(tab, 0))
        tab.shot("lab-builder-offer")
        builder.press("Bring them back")
        builder.press("Save to the file")
        expect(builder.root).to_contain_text("has comments")
        tab.shot("lab-builder-asks")
        builder.press("Replace the file")
        assert len(searoom.load(file).state.terrain) == len(duel.state.terrain) + 1
        builder.press("Share")
        expect(builder.root).to_contain_text("no address that a friend could open")

        figure = BoardUser(tab, cell(tab, 1))
        figure.root.get_by_text("Why?").click()
        figure.press(figure.root.locator(".cite", has_text="A5.1").first)
        expect(clause := figure.root.get_by_role("dialog")).to_contain_text("The enemy takes 2 damage")
        tab.shot("lab-clause")
        tab.page.keyboard.press("Escape")
        expect(clause).to_be_hidden()
        assert "/lab" in tab.page.url and len(tab.context.pages) == 1


def test_with_our_extension_a_builders_link_opens_its_board(browser, tmp_path):
    searoom.save(searoom.load("amiraux/skull-rock"), tmp_path / "duel.yaml")
    extension = "--ServerApp.jpserver_extensions=searoom.publish.extension=True"
    with jupyterlab(browser, tmp_path, BUILDER, more=[extension]) as tab:
        builder = BoardUser(tab, cell(tab, 0))
        builder.press("Share")
        page = tab.another(builder.root.get_by_label("A link to this board").input_value())
        expect(page.locator(".designing .title")).to_contain_text("Skull Rock")


def test_the_workshops_lesson_works_and_is_published(browser, tmp_path, monkeypatch):
    cells = nbformat.read(ROOT / "rulebook/workshop.ipynb", 4).cells
    half = cells[next(n for n, each in enumerate(cells) if "Write a lesson" in each.source) :]
    with jupyterlab(browser, tmp_path, *half, name="workshop.ipynb") as tab:
        expect(PanelUser(tab, cell(tab, 2)).root).to_contain_text("The ram.")
        figure = BoardUser(tab, cell(tab, 4))
        expect(figure.readout).to_contain_text("1 damage")
        for _ in range(3):
            tab.page.locator(".noUi-handle").press("ArrowRight")
        expect(figure.readout).to_contain_text("2 damage")
        tab.shot("lab-workshop-slider")
        puzzle = BoardUser(tab, cell(tab, 6))
        puzzle.drag("helm-ship", to=(28.5, 24.5))
        expect(puzzle.root).to_contain_text("First time!")
        tab.shot("lab-workshop-puzzle")
        wait_until((tmp_path / "my-pages/ramming.ipynb").exists)

    monkeypatch.setenv("SEAROOM_PAGES", "")
    with serving(more=["--pages", str(tmp_path / "my-pages")]) as server, Tab(browser, server.url) as tab:
        tab.open("ramming.ipynb")
        expect(tab.page.locator(".quoted")).to_contain_text("The ram.")
        assert BoardUser(tab, ".sr-slot:has(.learn)").is_painted()
        tab.shot("workshop-served", full_page=True)
    publish_pages(tmp_path / "my-pages", names_taken())
    clause, figure, puzzle = own_stills(read_page("ramming"), "").values()
    assert "The ram." in clause and "<svg" in figure
    assert "One blow" in puzzle and "Sink one with a single ram" in puzzle and "<svg" in puzzle


def test_a_figure_answers_a_drag_in_jupyter_notebook(browser, tmp_path):
    write(tmp_path / "mine.ipynb", RAM)
    with jupyter(tmp_path, "notebook") as server, visiting(browser, server, "notebooks/mine.ipynb") as tab:
        run_all(tab)
        shorten_the_run(BoardUser(tab))
        expect(tab.page.get_by_text(ADVICE)).to_be_hidden()


def test_a_figure_answers_a_drag_in_plain_voila_whose_reader_cannot_save(browser, tmp_path):
    searoom.save(searoom.load("amiraux/two-fleets"), tmp_path / "duel.yaml")
    write(tmp_path / "mine.ipynb", RAM, BUILDER)
    with jupyter(tmp_path, "voila", "mine.ipynb") as server, visiting(browser, server, "") as tab:
        shorten_the_run(BoardUser(tab))
        expect(tab.page.locator(".designing")).to_be_visible()
        expect(tab.page.get_by_text(re.compile(f"Save to the file|{ADVICE}"))).to_have_count(0)
