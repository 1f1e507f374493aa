"""What `--live` adds to the site: the engine, each page's cells, and the script that joins them."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from searoom.book.contents import FigureCell, Page
from searoom.book.own_pages import own_pages
from searoom.core.language import language, language_folder, tr
from searoom.core.reader import LANGUAGE_SETTING
from searoom.core.refusal import Refusal
from searoom.markup.tags import join, tag
from searoom.publish.site.engine import engine_pack
from searoom.publish.site.home_screen import ICONS, icons, manifest
from searoom.publish.site.runtime import PACKS, as_in_a_browser, runtime
from searoom.publish.site.tools import WORKER, require_node

_FOLDER = "live"
_DIGITS = 12
_SCENARIO_FILES = (".yaml", ".yml", ".geojson")
_MISSING = re.compile(r"No module named '(\w+)")
_TRY_OUT = """
import json, os, pathlib, sys
from searoom.widgets.worker.host import Host
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(given[0]))
for path in sorted(pathlib.Path("/shared").glob("*.json")):
    host = Host(described := path.read_text())
    opened.clear()
    tried = host.firsts(json.loads(described)["figures"])
    read = [os.path.relpath(file) for file in opened if isinstance(file, str | os.PathLike)]
    path.write_text(json.dumps(tried | {"read": read}))
"""
_HEAD = Markup("""<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="{top}{icon}">
<link rel="stylesheet" href="{top}{ours}scripts/live.css">
<script type="application/json" id="searoom-live">{json}</script>
<script src="{top}{ours}scripts/start.js"></script>""")
_ONWARD = Markup("""<!doctype html>
<html><head>
<meta charset="utf-8"><title>Searoom</title>
<script>location.replace({address} + location.hash)</script>
</head><body><a href="{href}">Searoom</a></body></html>
""")


class Live:
    """`files` are shared by all languages. Each folder of them is named by its content, and never changes."""

    def __init__(self) -> None:
        require_node()
        home = runtime()
        self.files = icons()
        self._engine = engine_pack()
        libraries = self._add({path.name: path.read_bytes() for path in (home / "site").iterdir()})
        engine = self._add({"searoom.bin": self._engine})
        self._scripts = self._add(_scripts())
        packs = [*(libraries + name for name in PACKS), f"{engine}searoom.bin"]
        self._shared = {
            "runtime": libraries,
            "packs": [{"path": path, "size": len(self.files[path])} for path in packs],
            "printing": f"{libraries}printing.zip",
            "engine": _digest((libraries + engine + self._scripts).encode()),
        }
        self.club_files: set[str] = set()
        """Those that a club's cells have read. No other is published."""
        self._cells: dict[str, str] = {}
        self._prerendered: dict[str, Any] = {}

    def prerender(self, pages: Sequence[Page]) -> None:
        """Run these pages as a reader's browser will, for what each figure first shows."""
        described = [_described(page) for page in pages]
        with TemporaryDirectory() as scratch:
            paths = [Path(scratch, f"{index:04}.json") for index in range(len(pages))]
            for path, page_data in zip(paths, described, strict=True):
                path.write_text(json.dumps(page_data), "utf-8")
            (engine := Path(scratch, "searoom.bin")).write_bytes(self._engine)
            as_in_a_browser(_TRY_OUT, Path(scratch), engine)
            results = [json.loads(path.read_bytes()) for path in paths]
        self._cells, self._prerendered = {}, {}
        for page, page_data, tried in zip(pages, described, results, strict=True):
            if tried["faults"] and page.name not in own_pages():
                cause = next(iter(tried["faults"].values()))
                raise Refusal(
                    tr("{page} does not run in a browser:\n{cause}", page=page.path.name, cause=cause)
                )
            self._prerendered[page.name] = tried
            if firsts := {cell: parts for cell, parts in tried["firsts"].items() if parts}:
                files = {name: it for name, it in page_data["files"].items() if name in tried["read"]}
                self.club_files |= set(files)
                # A club's cell may change anything in Python, so it is kept out of the memory snapshot.
                opening = [] if page.name in own_pages() else _opening(firsts)
                content = json.dumps(page_data | {"firsts": firsts, "files": files, "opening": opening})
                self._cells[f"{page.name}.html"] = self._add({"cells.json": content.encode()}) + "cells.json"

    def with_fault_notes(self, page: Page, stills: Mapping[FigureCell, Markup]) -> dict[FigureCell, Markup]:
        """A widget on a club's page that cannot run here says why, under its still."""
        tried = self._prerendered[page.name]
        missing = _MISSING.search("".join(tried["faults"].values()))
        why = (
            tr("This one stays still here: it needs {library}, which only the app has.", library=missing[1])
            if missing
            else tr("This one stays still here: it needs Jupyter, which only the app has.")
        )
        return {
            figure: join(still, tag("p", why, class_="sr-why-still"))
            if "data-of-a-widget" in still and not tried["firsts"][str(figure.cell)]
            else still
            for figure, still in stills.items()
        }

    def with_scripts(self, pages: Mapping[str, str]) -> dict[str, str]:
        """The pages that were last prerendered, and those beside them, each with our script."""
        top = "../" if language_folder() else ""
        made = {"manifest.json": manifest(top)}
        for name, text in pages.items():
            made[name] = text
            if name.endswith(".html"):
                made[name] = text.replace("</head>", f"{self._head(name, top)}\n</head>", 1)
        # A link in the app's own form, such as build.ipynb#s=…, finds a folder that sends it on.
        for name in self._prerendered:
            href = f"../{quote(name)}.html"
            made[f"{name}.ipynb/index.html"] = _ONWARD.format(address=htmlsafe_json_dumps(href), href=href)
        return made

    def _head(self, file: str, top: str) -> Markup:
        settings = self._shared | {"top": top, "page": self._cells.get(file), "words": _words()}
        return _HEAD.format(top=top, icon=ICONS[192], ours=self._scripts, json=htmlsafe_json_dumps(settings))

    def _add(self, files: Mapping[str, bytes]) -> str:
        folder = f"{_FOLDER}/{_digest(b''.join(name.encode() + files[name] for name in sorted(files)))}/"
        self.files |= {folder + name: content for name, content in files.items()}
        return folder


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:_DIGITS]


def _scripts() -> dict[str, bytes]:
    paths = [*(WORKER / "scripts").iterdir(), *WORKER.with_name("browser").glob("*.js")]
    wanted = (path for path in paths if path.name not in ("node.js", "loader.js"))
    return {f"{path.parent.name}/{path.name}": path.read_bytes() for path in wanted}


def _described(page: Page) -> dict[str, Any]:
    """For the worker's Host. Our own figures stand alone, but a club's cell may lean on any before it."""
    cells = enumerate(json.loads(page.path.read_bytes())["cells"])
    figures, own = [figure.cell for figure in page.figures], page.name in own_pages()
    sources = {index: "".join(cell["source"]) for index, cell in cells if cell["cell_type"] == "code"}
    return {
        "environment": {LANGUAGE_SETTING: language()},
        "cells": sources,
        "figures": figures,
        "skippable": [] if own else figures,
        "files": _scenario_files(page.path.parent) if own else {},
    }


def _opening(firsts: Mapping[str, Any]) -> list[int]:
    """The first figure's cell, and any whose figure opens without waiting for the reader to come near."""
    eager = (cell for cell, parts in firsts.items() if not all(part["lazy"] for part in parts))
    return sorted({min(map(int, firsts)), *map(int, eager)})


def _scenario_files(folder: Path) -> dict[str, str]:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.suffix in _SCENARIO_FILES)
    return {
        path.as_posix(): b64encode((folder / path).read_bytes()).decode()
        for path in found
        if not any(part.startswith(".") for part in path.parts)
    }


def _words() -> dict[str, str]:
    return {
        "fetching": tr("Fetching the figures, just this once…"),
        "starting": tr("Bringing the figures to life…"),
        "folder": tr(
            "The figures stand still, because this page was opened from a folder and not a web address."
        ),
        "old": tr(
            "The figures stand still, because this browser is too old to run them. The rules are all here."
        ),
        "unfetched": tr("The figures stand still, because they could not be fetched. Check your connection."),
        "stopped": tr("The figures have stopped, through a fault of ours. What you did is kept."),
        "again": tr("Try again"),
        "kept": tr(
            "Ready: Searoom now works on this device with no signal. You can add it to your home screen."
        ),
        "keptApart": tr(
            "Ready: Searoom now works in this browser with no signal. If you add it to your home screen, "
            "open it there once while you have a signal. It will tell you how to bring your work."
        ),
        "keptAtHome": tr(
            "Ready: Searoom now works from your home screen with no signal. Work that you did in the browser "
            "is not here. To bring it, open Play there, download a backup, and restore that in Play here."
        ),
        "play": tr("Play"),
        "notYet": tr(
            "Searoom is not all on this device yet, so it still needs a signal. It will keep trying."
        ),
        "unkept": tr("This browser will not keep Searoom, so it will need a signal each time."),
        "newer": tr("There is a newer version of this site. Your work will be kept."),
        "update": tr("Use it"),
        "others": tr("Close this site’s other tabs first, and then try again."),
        "close": tr("Close this message"),
    }
