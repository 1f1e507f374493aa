"""The figures of a club's own page, found by running it."""

import json
import os
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from searoom.book.contents import FigureCell, Page
from searoom.book.own_pages import failure
from searoom.core.language import language, tr
from searoom.core.reader import LANGUAGE_SETTING
from searoom.core.refusal import Refusal
from searoom.markup.tags import join, tag

_LONGEST_CELL = 600
_WIDGET = "application/vnd.jupyter.widget-view+json"
_SHOW_AGAIN = "__import__('ipywidgets').widget_serialization['from_json']('IPY_MODEL_{model_id}', None)"


def own_stills(page: Page, live: Markup) -> dict[FigureCell, Markup]:
    """`live` leads to the page in the app. Raises a Refusal that names the first cell to fail."""
    import nbformat
    from ipykernel.kernelspec import make_ipkernel_cmd
    from jupyter_client.kernelspec import KernelSpec
    from nbclient import NotebookClient

    notebook = nbformat.v4.to_notebook(json.loads(page.path.read_bytes()))  # type: ignore[no-untyped-call]
    client = NotebookClient(notebook, allow_errors=True, store_widget_state=False, timeout=_LONGEST_CELL)
    client.km = client.create_kernel_manager()
    # This Python, whichever kernel the author had.
    client.km._kernel_spec = KernelSpec(argv=[*make_ipkernel_cmd(), "--log-level=ERROR"], language="python")
    environment = os.environ | {LANGUAGE_SETTING: language(), "SEAROOM_STILLS": "1"}
    with client.setup_kernel(cwd=page.path.parent, env=environment, cleanup_kc=True):
        for index, cell in enumerate(notebook.cells):
            for output in client.execute_cell(cell, index).get("outputs", ()):
                if output["output_type"] == "error":
                    raise Refusal(failure(page.path, index, output))
        # A later cell may have changed a widget, so each is pictured as the notebook leaves it.
        for output in [output for cell in notebook.cells for output in cell.get("outputs", ())]:
            if widget := output.get("data", {}).get(_WIDGET):
                again = nbformat.v4.new_code_cell(_SHOW_AGAIN.format_map(widget))  # type: ignore[no-untyped-call]
                notebook.cells.append(again)
                for shown in client.execute_cell(again, len(notebook.cells) - 1).outputs:
                    output["data"] = shown["data"] if _WIDGET in shown.get("data", {}) else output["data"]
    return {
        figure: join(*(_still(output, live) for output in notebook.cells[figure.cell].outputs))
        for figure in page.figures
    }


def _still(output: Mapping[str, Any], live: Markup) -> Markup:
    data = output.get("data", {"text/plain": output.get("name") == "stdout" and output["text"]})
    is_widget = _WIDGET in data
    if markup := data.get("text/html") or data.get("image/svg+xml"):
        shown = Markup(markup)
    elif "image/png" in data:
        shown = tag("img", src=f"data:image/png;base64,{data['image/png'].strip()}", alt=data["text/plain"])
    elif is_widget:
        shown = tag("p", tr("This one works only in the app."), class_="aside")
    else:
        shown = join(data["text/plain"] and tag("pre", data["text/plain"]))
    onward = is_widget and live and tag("p", live)
    figure = tag("figure", shown, onward, class_="sr-output searoom", data_of_a_widget=is_widget)
    return figure if shown else shown
