"""The public widgets among stock ones, in JupyterLab."""

import os
import socket
import sys
from contextlib import contextmanager

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.boards import BoardUser
from tests.browser.harness import Tab, running

CELL = """
import ipywidgets as w, searoom, shapely
from searoom.widgets import Figure

duel = searoom.to_dict(searoom.load("amiraux/two-fleets"))
board = lambda size: searoom.from_dict(duel | {"terrain": [shapely.Point(12, 24).buffer(size, 4)]})
size, heard = w.IntSlider(2, min=2, max=8), w.Label("Heard: ")
figure = Figure(board(2), frame="table")
w.dlink((size, "value"), (figure, "value"), board)
figure.observe(lambda change: setattr(heard, "value", heard.value + "x"), "value")
wide, narrow = (w.VBox([figure], layout={"width": width}) for width in ("460px", "280px"))
w.VBox([size, heard, w.HBox([wide.add_class("wide"), narrow.add_class("narrow")])])
"""
PIXELS = "board => board.querySelector('canvas').toDataURL()"


@contextmanager
def jupyter(folder, program, *more):
    """JupyterLab, Notebook or Voila on that folder, with default settings."""
    command = [sys.executable, "-m", program, "--no-browser", *more]
    if program == "voila":
        command += ["--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    else:
        command += ["--allow-root", "--expose-app-in-browser", "--ip=127.0.0.1", "--port=0"]
        command += ["--IdentityProvider.token=t", "--ServerApp.jpserver_extensions=jupyter_lsp=False"]
        command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
        command += ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(homes, str(folder / "home"))
    with running(
        command, r"(http://(?:127\.0\.0\.1|localhost):[1-9]\d*/)", cwd=folder, env=environment
    ) as server:
        yield server


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def visiting(browser, server, path):
    with Tab(browser, server.url, viewport={"width": 1280, "height": 1100}) as tab:
        tab.page.goto(f"{server.url}{path}?token=t")
        try:
            yield tab
        finally:
            tab.shot(path)
            # Jupyter's own complaints are not ours.
            tab.problems = [problem for problem in tab.problems if "blob:" in problem or "searoom" in problem]


def write(path, *cells):
    cells = [nbformat.v4.new_code_cell(cell.strip()) if isinstance(cell, str) else cell for cell in cells]
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def command(tab, name, **arguments):
    tab.page.evaluate(
        "async ([name, given]) => void await jupyterapp.commands.execute(name, given)", [name, arguments]
    )


def run_all(tab):
    tab.page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
    )
    command(tab, "notebook:run-all-cells")


def cell(tab, number):
    """Bring it into view, since JupyterLab draws only those that are, and give its selector."""
    tab.page.evaluate("n => jupyterapp.shell.currentWidget.content.scrollToItem(n, 'center')", number)
    return f".jp-Cell[data-windowed-list-index='{number}']"


@contextmanager
def jupyterlab(browser, folder, *cells, name="mine.ipynb", more=()):
    """A tab in which every cell has been run."""
    write(folder / name, *cells)
    with jupyter(folder, "jupyterlab", *more) as server, visiting(browser, server, f"lab/tree/{name}") as tab:
        run_all(tab)
        yield tab


def test_a_slider_drives_a_board_whose_two_views_agree(browser, tmp_path):
    with jupyterlab(browser, tmp_path, CELL) as tab:
        wide, narrow = BoardUser(tab, ".wide"), BoardUser(tab, ".narrow")
        heard = tab.page.locator(".widget-label", has_text="Heard")
        assert wide.is_painted() and narrow.is_painted()
        before = wide.root.evaluate(PIXELS)

        tab.page.locator(".noUi-handle").press("ArrowRight")
        expect(heard).to_have_text("Heard: x")
        tab.page.wait_for_function(
            f"([board, before]) => ({PIXELS})(board) !== before", arg=[wide.root.element_handle(), before]
        )
        wide.settle()

        narrow.drag("ship:rf", to=(24, 24))
        expect(heard).to_have_text("Heard: xx")
        wide.keys("ship:rf", "ArrowUp")
        expect(heard).to_have_text("Heard: xxx")
        assert wide.where("ship:rf") == narrow.where("ship:rf") == pytest.approx((24, 24.5), abs=0.25)
        canvas = narrow.root.locator("canvas").first
        assert (
            canvas.evaluate("canvas => canvas.width")
            == wide.view()[3]
            == wide.overlay.bounding_box()["width"]
        )
        assert wide.root.locator(".card").evaluate("e => getComputedStyle(e).borderTopStyle") == "solid"
        tab.shot("jupyterlab")
