"""`searoom site`: the rulebook as static files, for any file host or a folder."""

import json
from functools import partial
from hashlib import sha256
from os import PathLike
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from searoom.book.companions import companions
from searoom.book.contents import FigureCell, Page
from searoom.book.notebooks import RULEBOOK, page_names, read_page
from searoom.book.own_pages import own_pages
from searoom.book.pages import APP, MORE_MENU, RULEBOOK_MENU, SCRIPTS, Publication
from searoom.core.language import language_folder, languages, speaking, template, tr
from searoom.core.registry import SCENARIO_RULES, games
from searoom.files.address import app_link
from searoom.files.atomic import write_whole
from searoom.files.reading import load_shipped
from searoom.files.schema import schema_text
from searoom.markup.tags import tag
from searoom.site.gallery import PAPERS, shelves
from searoom.site.own_stills import own_stills
from searoom.site.stills import invitation, still

_NOTEBOOKS = ("index", *games(), SCENARIO_RULES)
_MENU = {**RULEBOOK_MENU, template("Gallery"): "gallery.html", template("Printables"): "printables.html"}
_MORE = {template("The app"): "app.html", **MORE_MENU}
_WORKER = SCRIPTS.with_name("templates") / "offline.js"


def write_site(out: str | PathLike[str], app_url: str | None = None) -> None:
    """Write the site into a folder, leaving whatever else is there. Given the app's address, link to it."""
    files: dict[str, str | bytes] = {"scenario.schema.json": schema_text()}
    for code in languages():
        with speaking(code):
            for made in (site_pages(app_url), *(shelf.files(app_url) for shelf in shelves())):
                files |= {language_folder() + name: content for name, content in made.items()}
    site = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    # The worker is written last, so that no browser takes a new version before its files are there.
    for name, content in (site | {"offline.js": _worker(site)}).items():
        path = Path(out, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


def names_taken() -> set[str]:
    """Of our own pages, here or in the app."""
    beside = (name.partition(".")[0] for name in companions(APP, RULEBOOK))
    return {*page_names(), *beside, "gallery", "printables", "app", "error"} - set(own_pages())


def site_pages(app_url: str | None) -> dict[str, str]:
    """The pages, with their stylesheet and scripts, by name."""
    shown = {
        "app": app_url and app_link(app_url, language_folder() + "index"),
        "shelves": shelves(),
        "papers": PAPERS,
    }
    publication = Publication(
        "site", _MENU, partial(_link, app_url), _MORE, "../" if language_folder() else ""
    )
    pages = {name: make() for name, make in companions(publication, RULEBOOK).items()}
    for page in map(read_page, _NOTEBOOKS):
        stills = {figure: _still(page, figure, app_url) for figure in page.figures}
        pages[f"{page.name}.html"] = publication.notebook(page, stills)
    for page in map(read_page, own_pages()):
        live = _live(app_url, page.name)
        pages[f"{page.name}.html"] = publication.notebook(page, own_stills(page, live))
    for name, title in {
        "gallery": tr("Gallery"),
        "printables": tr("Printables"),
        "app": tr("The app"),
    }.items():
        pages[f"{name}.html"] = publication.html(f"{name}.html", name, title, **shown)
    return pages


def _link(app_url: str | None, page: str, fragment: str) -> str:
    if page in _NOTEBOOKS or page in own_pages():
        return f"{quote(page)}.html#{fragment}".removesuffix("#")
    return app_link(app_url, language_folder() + page, fragment) if app_url else "app.html"


def _live(app_url: str | None, page: str, anchor: str = "") -> Markup:
    href = app_link(app_url, language_folder() + quote(page), anchor) if app_url else "app.html"
    return tag("a", tr("Try it live") if app_url else tr("Try it in the app"), href=href, class_="button")


def _still(page: Page, figure: FigureCell, app_url: str | None) -> Markup:
    live = _live(app_url, page.name, figure.anchor)
    if figure.position:
        card = still(load_shipped(figure.position), live)
    else:
        card = tag("div", invitation(tr("This one works only in the app."), live), class_="card")
    return tag("div", card, class_="searoom sr-still")


def _worker(site: dict[str, bytes]) -> bytes:
    """Any change to the site changes the worker, which is how a browser learns of it."""
    version = sha256(b"".join(site.values())).hexdigest()[:16]
    facts = f'const VERSION = "{version}";\nconst FILES = {json.dumps(sorted(site))};\n'
    return facts.encode() + _WORKER.read_bytes()
