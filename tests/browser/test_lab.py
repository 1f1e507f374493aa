"""The public widgets among stock ones, in JupyterLab."""

import os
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
def jupyterlab(browser, folder, notebook):
    """A tab in which every cell of the notebook has been run."""
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python", "language": "python"}
    nbformat.write(notebook, folder / "mine.ipynb")
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    command += ["--ip=127.0.0.1", "--port=0", "--IdentityProvider.token=t", "--LabApp.news_url=None"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    command += ["--LabApp.extension_manager=readonly", "--ServerApp.jpserver_extensions=jupyter_lsp=False"]
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | dict.fromkeys(homes, str(folder / "home"))
    lab = running(command, r"(http://127\.0\.0\.1:[1-9]\d*/)lab", cwd=folder, env=environment)
    with lab as server, Tab(browser, server.url, viewport={"width": 1280, "height": 1100}) as tab:
        tab.page.goto(f"{server.url}lab/tree/mine.ipynb?token=t")
        tab.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        tab.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        yield tab
        # JupyterLab's own complaints are not ours.
        tab.problems = [problem for problem in tab.problems if "blob:" in problem or "searoom" in problem]


def test_a_slider_drives_a_board_whose_two_views_agree(browser, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL.strip())])
    with jupyterlab(browser, tmp_path, notebook) as tab:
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
