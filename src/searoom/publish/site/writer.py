"""`searoom site`: the rulebook as static files, for any file host or a folder."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from os import PathLike
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from searoom.book.companions import companions
from searoom.book.contents import FigureCell, Page
from searoom.book.notebooks import RULEBOOK, page_names, read_page
from searoom.book.own_pages import own_pages
from searoom.book.pages import APP, MORE_MENU, RULEBOOK_MENU, Publication
from searoom.core.language import language_folder, languages, speaking, template, tr
from searoom.core.registry import SCENARIO_RULES, games
from searoom.files.address import app_link
from searoom.files.atomic import write_whole
from searoom.files.schema import schema_text
from searoom.markup.tags import tag
from searoom.publish.site.gallery import PAPERS, galleries
from searoom.publish.site.live import Live
from searoom.publish.site.offline import with_service_worker, written_before
from searoom.publish.site.own_stills import own_stills
from searoom.publish.site.stills import invitation, still_of

_NOTEBOOKS = ("index", *games(), SCENARIO_RULES)
_GALLERY_PAGES = {template("Gallery"): "gallery.html", template("Printables"): "printables.html"}
_MENU = {**RULEBOOK_MENU, **_GALLERY_PAGES}
_MORE = {template("The app"): "app.html", **MORE_MENU}


def write_site(out: str | PathLike[str], app_url: str | None = None, *, live: bool = False) -> list[str]:
    """Write the site into a folder, in place of the last. Given the app's address, link to it.

    A live site is its own app, and only its printouts link to that address.
    Gives the names of the club's own files that are now published.
    """
    if app_url:
        app_link(app_url, "index")
    engine = Live() if live else None
    files: dict[str, str | bytes] = {"scenario.schema.json": schema_text()}
    for code in languages():
        with speaking(code):
            made: dict[str, str | bytes] = {**(_live_pages(engine) if engine else site_pages(app_url))}
            for gallery in galleries():
                made |= gallery.files(app_url)
            files |= {language_folder() + name: content for name, content in made.items()}
    site = {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}
    site |= engine.files if engine else {}
    _replace(Path(out), with_service_worker(site, waits=live))
    return [*(path.name for path in own_pages().values()), *sorted(engine.club_files if engine else ())]


def _replace(folder: Path, site: dict[str, bytes]) -> None:
    """Whatever else is in the folder stays."""
    older = {
        path: path.read_bytes() for path in set(written_before(folder)) - {folder / name for name in site}
    }
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(folder / name, content)
    for path in older:
        # A disk may not tell "Report.html" from "report.html", which has just been written.
        if path.read_bytes() == older[path]:
            path.unlink()
            for parent in takewhile(lambda parent: not any(parent.iterdir()), path.parents):
                parent.rmdir()


def names_taken() -> set[str]:
    """Of our own pages, here or in the app."""
    beside = (name.partition(".")[0] for name in companions(APP, RULEBOOK))
    return {*page_names(), *beside, "gallery", "printables", "app", "error"} - set(own_pages())


def site_pages(app_url: str | None) -> dict[str, str]:
    """The still site's pages, with their stylesheet and scripts, by name."""
    app = app_url and app_link(app_url, language_folder() + "index")
    publication = Publication("site", _MENU, partial(_link, app_url), _MORE, _top())
    pages = _beside_the_notebooks(publication, app)
    for page in map(read_page, filter(_is_still, page_names())):
        stills = _stills(
            page, partial(_to_the_app, app_url, page.name), tr("This one works only in the app.")
        )
        pages[f"{page.name}.html"] = publication.notebook(page, stills)
    return pages | {"app.html": publication.html("app.html", "app", tr("The app"), app=app)}


def _live_pages(engine: Live) -> dict[str, str]:
    publication = Publication("site", APP.menu, _link_within, {**APP.more, **_GALLERY_PAGES}, _top())
    pages = _beside_the_notebooks(publication, "index.html")
    notebooks = [read_page(name) for name in page_names()]
    engine.prerender(notebooks)
    for page in notebooks:
        stills = _stills(page, lambda _: Markup(), tr("This part has no still picture."))
        pages[f"{page.name}.html"] = publication.notebook(page, engine.with_fault_notes(page, stills))
    return engine.with_scripts(pages)


def _beside_the_notebooks(publication: Publication, app: str | None) -> dict[str, str]:
    pages = {name: make() for name, make in companions(publication, RULEBOOK).items()}
    for label, file in _GALLERY_PAGES.items():
        name = file.removesuffix(".html")
        pages[file] = publication.html(file, name, tr(label), app=app, galleries=galleries(), papers=PAPERS)
    return pages


def _top() -> str:
    return "../" if language_folder() else ""


def _is_still(page: str) -> bool:
    return page in _NOTEBOOKS or page in own_pages()


def _link_within(page: str, fragment: str) -> str:
    return f"{quote(page)}.html#{fragment}".removesuffix("#")


def _link(app_url: str | None, page: str, fragment: str) -> str:
    if _is_still(page):
        return _link_within(page, fragment)
    return app_link(app_url, language_folder() + page, fragment) if app_url else "app.html"


def _to_the_app(app_url: str | None, page: str, anchor: str) -> Markup:
    href = app_link(app_url, language_folder() + quote(page), anchor) if app_url else "app.html"
    return tag("a", tr("Try it live") if app_url else tr("Try it in the app"), href=href, class_="button")


def _stills(page: Page, onward: Callable[[str], Markup], unpictured: str) -> dict[FigureCell, Markup]:
    """`onward` leads from a figure, by its anchor, to its living self."""
    if page.name in own_pages():
        return own_stills(page, onward(""))
    stills = {}
    for figure in page.figures:
        if figure.position:
            card = still_of(figure.widget, figure.position, onward(figure.anchor))
        else:
            card = tag("div", invitation(unpictured, onward(figure.anchor)), class_="card sr-unpictured")
        stills[figure] = tag("div", card, class_="searoom sr-still")
    return stills
