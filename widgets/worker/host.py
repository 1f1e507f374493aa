"""Join one page's panels to its browser. All that comes in and goes out is JSON."""

import gc
import json
import os
import random
import re
import sys
import traceback
from base64 import b64decode
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zipfile import ZipFile

from searoom.core.language import tr
from searoom.core.planar import Region
from searoom.core.refusal import Refusal
from searoom.core.registry import games, parts_of
from searoom.drawing.viewport import Viewport
from searoom.widgets.toolkit.board import Board
from searoom.widgets.toolkit.panel import Answer, Panel
from searoom.widgets.worker.cells import Cells
from searoom.widgets.worker.painter import LayerPainter

_LINK_TO_A_NOTEBOOK = re.compile(r'(<a\b[^>]*\bhref="[\w%.~-]+)\.ipynb\b')
_NOTEBOOK = re.compile(r"^([\w%.~-]+)\.ipynb\b")
_COMMON = (
    "files.reading",
    "files.links",
    "widgets.figures.figure",
    "widgets.toolkit.storage.bin",
    "widgets.lookup",
)
_warm_pages: set[str] = set()


def warm_up() -> None:
    """Import what most pages need."""
    for name in _COMMON:
        import_module(f"searoom.{name}")
    for game in games():
        parts_of(game).game()
        parts_of(game).codec()
    sys.meta_path.append(_PrintingWhenWanted())
    # None of that will ever be garbage, so the collector need not go through it again.
    gc.freeze()


def warm_page(described: str) -> bool:
    """Render the figures that a page opens with and discard them, for the imports and caches that they leave.

    No message has come yet, so nothing of the reader's is left. Gives whether to take a new memory snapshot.
    """
    if described in _warm_pages:
        return False
    _warm_pages.add(described)
    Host(described).firsts(json.loads(described)["opening"])
    gc.collect()
    # A region is an address in GEOS's memory, which no snapshot holds.
    sound = not any(type(it) is Region for it in gc.get_objects())
    gc.freeze()
    return sound


class _PrintingWhenWanted:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name != "reportlab":
            return None
        packed = import_module("outside").printing()
        if not packed:
            raise Refusal(tr("Printing needs a connection this first time. Try again when you have one."))
        with ZipFile(BytesIO(packed.to_bytes())) as archive:
            archive.extractall(folder := mkdtemp())
        sys.path.append(folder)
        return PathFinder.find_spec(name, [folder])


class Host:
    def __init__(self, described: str) -> None:
        """`described` is a page as site/live.py gives it."""
        page = json.loads(described)
        os.environ.update(page["environment"])
        os.chdir(mkdtemp())
        for name, content in page["files"].items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(b64decode(content))
        # A Python restored from a snapshot would roll the same dice at every visit.
        random.seed()
        sources = {int(cell): source for cell, source in page["cells"].items()}
        self._cells = Cells(sources, frozenset(page["skippable"]))
        self._painters: dict[tuple[int, int], LayerPainter] = {}

    def firsts(self, cells: Sequence[int]) -> Answer:
        """What each of these cells shows before Python has started, and the faults of those that failed."""
        shown = {cell: [_first(panel) for panel in self._cells.panels(cell)] for cell in cells}
        faults = {cell: "".join(traceback.format_exception(it)) for cell, it in self._cells.faults.items()}
        return {"firsts": shown, "faults": faults}

    def reply(self, cell: int, part: int, message: str, upload: Any = None) -> tuple[str, list[bytes]]:
        panel = self._panel(cell, part)
        answer, attached = panel.reply(json.loads(message), [upload.to_bytes()] if upload else [])
        painted = {"layers": self._painters[cell, part].take()}
        return json.dumps(_relinked(answer) | painted, separators=(",", ":"), check_circular=False), attached

    def _panel(self, cell: int, part: int) -> Panel[Any]:
        panels = self._cells.panels(cell)
        if cell in self._cells.faults:
            raise self._cells.faults[cell]
        panel = panels[part]
        if (cell, part) not in self._painters:
            self._painters[cell, part] = LayerPainter()
            if isinstance(panel, Board):
                panel.painter = self._painters[cell, part]
            # The page has shown this render since it opened, and may have sent a press that was made in it.
            panel.first()
        return panel


def _first(panel: Panel[Any]) -> Answer:
    first = _relinked(panel.first())
    with panel.as_reader():
        if isinstance(panel, Board) and (picture := panel.picture(panel.model)):
            first["still_view"] = Viewport.fitting(picture.scene, panel.size[0])
            first["still_handles"] = [
                {"at": handle.at, "outline": handle.outline or [handle.at]}
                for handle in picture.handles
                if handle.on_drag
            ]
    # Its key is an address in memory, which would make each writing of the site differ.
    return first | {"key": None}


def _relinked(answer: Answer) -> Answer:
    """Panels link to notebooks, and here those are pages."""
    changed = dict(answer)
    for key in ("html", "parts"):
        if isinstance(html := answer.get(key), str) and ".ipynb" in html:
            changed[key] = _LINK_TO_A_NOTEBOOK.sub(r"\1.html", html)
    if isinstance(effects := answer.get("effects"), list):
        changed["effects"] = [
            each | {"address": _NOTEBOOK.sub(r"\1.html", each["address"])} if each["kind"] == "go" else each
            for each in effects
        ]
    return changed
