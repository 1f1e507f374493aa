"""Voila's options for our pages, and the Python that our template calls."""

import json
import logging
import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from jinja2.utils import htmlsafe_json_dumps
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell
from nbformat.v4.nbjson import JSONReader
from traitlets.config import Config

from searoom.book.notebooks import notebook_paths, read_page
from searoom.book.own_pages import failure, own_pages
from searoom.book.pages import APP
from searoom.core.language import ENGLISH, speaking, tr
from searoom.core.reader import LANGUAGE_SETTING
from searoom.publish.server.front_end import EXTENSIONS, script_version

# Laid out as Jupyter expects: it holds our template, and a kernel that is always this Python.
JUPYTER_DATA = Path(__file__).parent / "jupyter"

# Voila always fetches MathJax, from another host if it is named none. We set no formulas.
_NO_MATHJAX = (
    "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)

log = logging.getLogger("searoom")


class Notebooks:
    """Stands in for Jupyter's contents manager: it gives Voila our pages, each set to run on our kernel."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, path: str) -> dict[str, object]:
        """`path` is a page's address, such as "fr/learn.ipynb"."""
        name, code = Path(path).stem, Path(path).parent.name or ENGLISH
        with speaking(code):
            file = notebook_paths(self._folder)[name]
        notebook = JSONReader().reads(file.read_bytes())  # type: ignore[no-untyped-call]
        for index, cell in enumerate(notebook.cells):
            cell.metadata["searoom"] = {"page": name, "index": index}
        prologue = f"import os; os.environ[{LANGUAGE_SETTING!r}] = {code!r}; os.chdir({str(file.parent)!r})"
        notebook.cells.insert(0, new_code_cell(prologue))  # type: ignore[no-untyped-call]
        notebook.nbformat_minor = max(notebook.nbformat_minor, 5)
        notebook.metadata["searoom"] = {"page": name, "language": code}
        notebook.metadata["kernelspec"] = {"name": "searoom", "display_name": "", "language": "python"}
        return {"type": "notebook", "path": path, "content": notebook}


def voila_options(folder: Path) -> Config:
    """Also puts our template and kernel on Jupyter's search path."""
    paths = [str(JUPYTER_DATA), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    filters = {
        "text": partial(_text, folder),
        "settings": _settings,
        "versioned": _versioned,
        "outputs": _outputs,
    }
    return Config(
        VoilaConfiguration={
            "template": "searoom",
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "attempt_fix_notebook": False,
            "extension_allowlist": list(EXTENSIONS),
            # They reach the server's log only: see _outputs.
            "show_tracebacks": True,
        },
        # One broken figure must not take the rest of its page with it.
        VoilaExecutor={
            "allow_errors": True,
            "store_widget_state": False,
            "record_timing": False,
            "startup_timeout": 180,
        },
        VoilaExporter={"filters": filters, "default_preprocessors": []},
    )


def _text(folder: Path, notebook: NotebookNode) -> str:
    with speaking(notebook.metadata.searoom.language):
        page = read_page(notebook.metadata.searoom.page, folder)
        return APP.notebook(page).removesuffix("</body>\n</html>")


def _versioned(address: str) -> str:
    return f"{address}?v={script_version()}"


def _settings(page_config: Mapping[str, object], kernel: str, notebook: NotebookNode) -> str:
    with speaking(notebook.metadata.searoom.language):
        ours = {"kernelId": kernel, "fullMathjaxUrl": _NO_MATHJAX, "searoomWords": _words()}
    return htmlsafe_json_dumps({**page_config, **ours})


def _words() -> dict[str, str]:
    """What kernel.js says."""
    return {
        "reconnect": tr("Reconnect"),
        "cut": tr("The connection to Searoom is lost. You can still read this page."),
        "stopped": tr("The boards on this page have stopped. You can still read and search."),
        "absent": tr(
            "Searoom is not answering. Start it again "
            "(on Binder, open your launch link again), then reconnect."
        ),
    }


def _outputs(cell: NotebookNode) -> str:
    """Holders that the page moves to the cell's slot, where Voila's script then draws them."""
    html, place = "", cell.metadata.get("searoom", {})
    index, own = place.get("index", -1), own_pages().get(place.get("page", ""))
    for output in cell.get("outputs", ()):
        if output["output_type"] == "error":
            ours = f"{json.dumps(cell['source'])} failed:\n" + "\n".join(output["traceback"])
            log.error("%s", failure(own, index, output) if own else ours)
            html += f'<template data-failed="{index}"></template>'
        elif "data" in output or (own and output.get("name") == "stdout"):
            if "data" not in output:  # Voila's script cannot draw a stream.
                output = {
                    "output_type": "display_data",
                    "data": {"text/plain": output["text"]},
                    "metadata": {},
                }
            holder = f'type="application/vnd.voila.cell-output+json" data-output="{index}"'
            html += f"<script {holder}>{htmlsafe_json_dumps({**output, 'trusted': True})}</script>"
    return html
