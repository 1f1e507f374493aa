"""The live site, written once by the command for all the tests that use it, in whichever process.

SEAROOM_LIVE_SITE names a folder to keep it in, which spares writing it again at the next run.
"""

import os
import shutil
from pathlib import Path

import nbformat
import pytest

from searoom import dumps, load
from tests.once import run_once, shared_folder

ADDRESS = "https://example.org/club/index.html"
EDITION = "format: 1\ngame: galleys\nkind: edition\nname: Spring Regatta\nhouse_rules: {turns: 7}\n"

_CLUB = Path(__file__).parents[2] / "examples" / "club"
_SLIDERS = (
    "import ipywidgets\nfrom searoom.widgets import Moving",
    "ipywidgets.IntSlider(3)",
    'Moving("amiraux/figures/welcome", layout={"width": "30em"})',
)
_CHANGED = (
    'from searoom.widgets import Figure\nboard = Figure("amiraux/two-fleets")',
    'print("Before the board")\ndisplay(board)\nprint("After the board")',
    'board.value = "boards/used.yaml"',
)
SECRET = "members: [not for the public]"


def write_changing_page(folder):
    """Its board is changed by a later cell, to Skull Rock. Beside it are files that no cell reads."""
    (folder / "boards").mkdir()
    (folder / "boards/used.yaml").write_text(dumps(load("amiraux/skull-rock")), "utf-8")
    for name in ("members.yaml", "boards/draft.yml", "home.geojson"):
        (folder / name).write_text(SECRET)
    cells = [nbformat.v4.new_markdown_cell("# Changing"), *map(nbformat.v4.new_code_cell, _CHANGED)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "changing.ipynb")


def need_node():
    if not shutil.which("node"):
        pytest.fail("The live site's tests need Node.js, with npm.")


def built_live_site(tmp_path_factory):
    need_node()
    home = Path(os.environ.get("SEAROOM_LIVE_SITE") or shared_folder(tmp_path_factory, "live"))
    options = ["--pages", "pages", "--edition", "edition.yaml", "--app-url", ADDRESS]
    run_once(home, ["site", "--live", "-o", "host/club", *options], _prepare)
    return home / "host" / "club"


def _prepare(home):
    pages = shutil.copytree(_CLUB, home / "pages")
    cells = [nbformat.v4.new_markdown_cell("# Sliders"), *map(nbformat.v4.new_code_cell, _SLIDERS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), pages / "sliders.ipynb")
    write_changing_page(pages)
    (home / "edition.yaml").write_text(EDITION)
