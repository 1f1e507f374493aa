"""What users have copied from the first release still runs. The files here are frozen: never edit them."""

import doctest
import json
import re
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest

from tests.widgets.monkey import cells

HERE = Path(__file__).parent
MANUAL = HERE / "python.txt"
PAGES = ["amiraux", "build", "galleys", "index", "learn", "play", "tournament"]


@pytest.mark.parametrize("page", PAGES)
def test_each_cell_of_a_released_notebook_shows_a_widget(page):
    shown = [make() for make in cells(page, HERE / "notebooks").values()]
    assert shown
    for each in shown:
        assert isinstance(each.widget, ipywidgets.DOMWidget)
        assert "application/vnd.jupyter.widget-view+json" in str(each._repr_mimebundle_())


def test_the_manuals_sessions_give_what_they_showed():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert tried > 10 and not failed


def test_the_manuals_cells_run(capsys):
    names = {}
    for cell in re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL):
        exec(cell, names)
    assert "game: amiraux" in capsys.readouterr().out


def test_the_configured_extension_is_there():
    config = json.loads((HERE / "jupyter_config.json").read_text(encoding="utf-8"))
    (name,) = config["ServerApp"]["jpserver_extensions"]
    (point,) = import_module(name)._jupyter_server_extension_points()
    assert callable(import_module(point["module"])._load_jupyter_server_extension)
