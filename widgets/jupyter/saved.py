"""The pictures that a saved notebook holds in place of its widgets.

JupyterLab draws a widget's output as a widget or as an error, whatever else that output holds, and a stock
box holds nothing of its children. So each cell that shows our widgets gets one more output, with their
stills. It is updated after each finished action. Its own style hides it while they live, and the error after.
"""

import os
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any
from weakref import ReferenceType, WeakKeyDictionary, ref

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle
from markupsafe import Markup

from searoom.core.language import tr
from searoom.drawing.svg import to_svg
from searoom.markup.style import stylesheet
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.panel import Panel

_WIDTH = 560
_STYLE = Markup(
    "<style>"
    ".jp-OutputArea:has(.searoom[data-widget]) .jp-OutputArea-child:has(.searoom-saved),"
    "body:not(:has(.jp-OutputArea)):has(.searoom[data-widget]) .searoom-saved,"
    ".jp-OutputArea:has(.searoom-saved) .jp-OutputArea-output.lm-Panel:not(:has(*))"
    "{display:none}</style>"
)

Refs = list[ReferenceType[Any]]


def is_served() -> bool:
    """Whether this kernel is a reader's, which Voila marks so, and not the author's."""
    return "VOILA_PREHEAT" in os.environ


def still_of(panel: Panel[Any]) -> Markup:
    """A board's is an image, since a viewer that does not trust a notebook strips inline SVG and styles."""
    with panel.as_reader():
        snapshot = panel.snapshot(panel.model) if isinstance(panel, Board) else None
        if snapshot is None:
            page = tag("div", panel.html(panel.model), class_="searoom", inert=bool(panel.offered))
            return page if _for_a_site() else join(tag("style", Markup(stylesheet())), page)
        scene, title, task = snapshot
        svg = to_svg(scene, _WIDTH, title or tr("The table"))
        if _for_a_site():
            picture = Markup(svg)
        else:
            source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
            picture = tag("img", src=source, alt=title or tr("The table"), style="max-width: 100%")
        return join(bool(title or task) and tag("p", tag("b", title), " ", task), picture)


def shown(widget: Any) -> Any:
    """A widget's output."""
    pictures = saved_pictures()
    return pictures.output_of(widget) if pictures else widget._repr_mimebundle_()


@dataclass
class _Cell:
    widgets: Refs
    output: DisplayHandle
    html: str = ""


class SavedPictures:
    def __init__(self, shell: Any) -> None:
        self._cells: list[_Cell] = []
        self._running: Refs = []
        self._captured: WeakKeyDictionary[Any, tuple[str, Refs]] = WeakKeyDictionary()
        """What each stock Output shows, with the message that caused it: `interact` draws in one."""
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.DOMWidget, self.output_of)
        shell.events.register("pre_run_cell", self._before_cell)
        shell.events.register("post_run_cell", self._after_cell)

    def output_of(self, widget: Any) -> Any:
        """Note where any widget is shown. Where it holds ours, its output says nothing else."""
        made = widget._repr_mimebundle_()
        data, metadata = made if isinstance(made, tuple) else (made, {})
        stills = self._stills([ref(widget)])
        if capturing := [
            each for each in _all_widgets() if isinstance(each, ipywidgets.Output) and each.msg_id
        ]:
            cause, before = self._captured.get(output := capturing[-1], ("", []))
            self._captured[output] = output.msg_id, [*(before if cause == output.msg_id else ()), ref(widget)]
            self.refresh()
        else:
            self._running.append(ref(widget))
        return (
            (data | {"text/html": str(stills) if _for_a_site() else "<span></span>"}, metadata)
            if stills
            else made
        )

    def refresh(self) -> None:
        for cell in self._cells:
            html = self._html(cell)
            if html and html != cell.html:
                cell.html = html
                cell.output.update({"text/html": html}, raw=True)  # type: ignore[no-untyped-call]
                # JupyterLab forgets an output's id when the notebook is opened again on the same kernel.
                messenger = next(self._ours(each() for each in cell.widgets))
                messenger.send({"picture": html, "of": cell.output.display_id})

    def _before_cell(self, _: object) -> None:
        self._running = []

    def _after_cell(self, _: object) -> None:
        cell, self._running = _Cell(self._running, DisplayHandle()), []  # type: ignore[no-untyped-call]
        if not _for_a_site() and (html := self._html(cell)):
            cell.html = html
            self._cells.append(cell)
            cell.output.display({"text/html": html}, raw=True)  # type: ignore[no-untyped-call]

    def _html(self, cell: _Cell) -> str:
        if not (stills := self._stills(cell.widgets)):
            return ""
        advice = tag("p", tag("em", tr("This is a picture. Run the cell to bring it to life.")))
        return str(tag("div", _STYLE, stills, advice, class_="searoom-saved", data_of=cell.output.display_id))

    def _stills(self, widgets: Refs) -> Markup:
        ours = dict.fromkeys(self._ours(each() for each in widgets))
        return join(*(tag("div", widget.still()) for widget in ours))

    def _ours(self, widgets: Iterable[Any]) -> Iterator[Any]:
        for widget in widgets:
            if isinstance(widget, ipywidgets.Box):
                yield from self._ours(widget.children)
            elif isinstance(widget, ipywidgets.Output):
                yield from self._ours(each() for each in self._captured.get(widget, ("", []))[1])
            elif isinstance(getattr(widget, "panel", None), Panel) and widget.comm:
                yield widget


@cache
def saved_pictures() -> SavedPictures | None:
    """None where nothing is ever saved: on a served page, or with no kernel."""
    shell = get_ipython()
    return SavedPictures(shell) if hasattr(shell, "kernel") and not is_served() else None


def _for_a_site() -> bool:
    """publish/site/own_stills.py is running the notebook, and wants each still in its widget's own output."""
    return "SEAROOM_STILLS" in os.environ


def _all_widgets() -> list[Any]:
    return list(ipywidgets.widgets.widget._instances.values())
