"""The live site, written once by the command for all the tests that use it, in whichever process.

SEAROOM_LIVE_SITE names a folder to keep it in, which spares writing it again at the next run.
"""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest

ADDRESS = "https://example.org/club/index.html"
EDITION = "format: 1\ngame: galleys\nkind: edition\nname: Spring Regatta\nhouse_rules: {turns: 7}\n"

_CLUB = Path(__file__).parents[2] / "examples" / "club"
_SLIDERS = (
    "import ipywidgets\nfrom searoom.widgets import Moving",
    "ipywidgets.IntSlider(3)",
    'Moving("amiraux/figures/welcome", layout={"width": "30em"})',
)


def need_node():
    if not shutil.which("node"):
        pytest.fail("The live site's tests need Node.js, with npm.")


def built_live_site(tmp_path_factory):
    need_node()
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared
    home = Path(os.environ.get("SEAROOM_LIVE_SITE", shared / "live"))
    try:
        home.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 600
        while not (home / "complaints").exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        (home / "ended").write_text(_write(home))
        (home / "ended").rename(home / "complaints")
    assert (home / "complaints").read_text() == ""
    return home / "host" / "club"


def _write(home):
    pages = shutil.copytree(_CLUB, home / "pages")
    cells = [nbformat.v4.new_markdown_cell("# Sliders"), *map(nbformat.v4.new_code_cell, _SLIDERS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), pages / "sliders.ipynb")
    (home / "edition.yaml").write_text(EDITION)
    command = [sys.executable, "-m", "searoom.cli", "site", "--live", "-o", "host/club", "--pages", "pages"]
    command += ["--edition", "edition.yaml", "--app-url", ADDRESS]
    done = subprocess.run(command, cwd=home, capture_output=True, text=True, check=False)
    return f"It failed: {done.stderr}" if done.returncode else ""
