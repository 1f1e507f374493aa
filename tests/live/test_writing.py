"""What of the live site can be tried without writing it."""

import subprocess
import sys
from pathlib import Path

import pytest

from searoom import load
from searoom.cli import main
from searoom.files.address import app_link, share_link
from searoom.widgets.worker.cells import Cells
from tests.browser.hosts import ON_BOTH_HOSTS

FIGURE = 'Figure("amiraux/two-fleets")'
_WARMING = """
import json
from unittest.mock import patch
from searoom import widgets
from searoom.widgets.lookup import panel_named
from searoom.widgets.worker import host

with patch("searoom.core.reader._default", side_effect=AssertionError("An import read the language.")):
    host.warm_up()
    for name in widgets.__all__:
        panel_named(name)
for cell in ("1", "1", "2", "from searoom.core import planar; planar.kept = planar.spot((1, 2))"):
    page = {"environment": {}, "files": {}, "cells": {0: cell}, "skippable": [0], "opening": [0]}
    print(host.warm_page(json.dumps(page)))
"""


def test_without_node_it_says_what_to_install_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit) as ending:
        main(["site", "--live", "-o", str(tmp_path / "site")])
    assert ending.value.code and "needs Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_link_into_the_live_site_leads_to_a_page():
    assert share_link("play", "s=1", "https://a.org/c/fr/build.html") == "https://a.org/c/fr/play.html#s=1"
    assert share_link("galleys.html", "G4", "https://a.org/galleys.html") == "https://a.org/galleys.html#G4"
    assert app_link("https://a.org/c/index.html", "fr/build", "s=1") == "https://a.org/c/fr/build.html#s=1"


def test_a_cell_that_fails_spoils_no_other_and_a_figure_is_made_only_when_wanted():
    setup = "import no_such_library\nfrom searoom.widgets.figures.figure import Figure"
    cells = Cells(
        {0: setup, 1: "1 / 0", 2: "%time", 4: f"display({FIGURE}, 'words')\n{FIGURE}"}, frozenset({1})
    )
    assert len(cells.panels(4)) == 2
    assert {cell: type(fault) for cell, fault in cells.faults.items()} == {
        0: ModuleNotFoundError,
        2: SyntaxError,
    }


def test_a_cell_sets_a_widget_as_in_jupyter_and_one_that_cannot_spoils_it():
    setup = f"from searoom.widgets.worker.public import Figure\nboard, other = {FIGURE}, {FIGURE}"
    later = 'board.value = "amiraux/skull-rock"\nboard.frame = "table"\nother.observe(print)'
    cells = Cells({0: setup, 1: "board", 2: "other", 3: later}, frozenset())
    (panel,) = cells.panels(1)
    assert panel.scenario_now.state.terrain == load("amiraux/skull-rock").state.terrain != ()
    assert panel.frame == "table" and cells.panels(2) == []


@pytest.mark.slow
def test_a_snapshot_is_taken_once_for_a_page_and_holds_no_language_and_no_region(tmp_path):
    printed = subprocess.check_output([sys.executable, "-c", _WARMING], cwd=tmp_path, text=True)
    assert printed.split() == ["True", "False", "True", "False"]


def test_each_test_for_both_hosts_still_exists():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parents[1].glob("browser/test_*.py"))
    assert [name for name in ON_BOTH_HOSTS if f"def {name}(visit" not in sources] == []
