"""The book's pages as HTML, for the app and the static site alike."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from searoom.book.contents import BADGES, Chapter, Clause, FigureCell, Page
from searoom.book.folds import Part, first_reading
from searoom.book.notebooks import read_page
from searoom.book.overlay import overlay
from searoom.book.own_pages import own_pages
from searoom.core.language import language, language_folder, languages, speaking, template, tr, trc, trn
from searoom.core.registry import SCENARIO_RULES, clause_address, games
from searoom.files.published import published_editions
from searoom.markup.tags import tag

SCRIPTS = Path(__file__).parent / "scripts"
RULEBOOK_MENU = {game.short_title: f"{key}.ipynb" for key, game in games().items()}
MORE_MENU = {
    template("Scenario rules"): f"{SCENARIO_RULES}.ipynb",
    template("Your edition"): "edition.ipynb",
    template("Collections"): "collection.ipynb",
    template("Glossary"): "glossary.html",
}
_APP_MENU = {
    template("Learn"): "learn.ipynb",
    template("Play"): "play.ipynb",
    template("Build"): "build.ipynb",
    **RULEBOOK_MENU,
}
_EXTRA_PAGES = {page.label: f"{page.name}.ipynb" for game in games().values() for page in game.pages}


def _overlays() -> dict[str, object]:
    return {game: overlay(edition) for game, edition in published_editions().items()}


def _own_menu() -> dict[str, str]:
    return {name: read_page(name).title for name in own_pages()}


class _Version(NamedTuple):
    """The same page in another language."""

    code: str
    name: str
    href: str


def _versions(file: str) -> Iterator[_Version]:
    up = "../" if language_folder() else "./"
    for code in (code for code in languages() if code != language()):
        with speaking(code):
            version = _Version(
                code, trc("this language's own name", "English"), up + language_folder() + file
            )
        yield version


def _titles(clauses: Sequence[Clause]) -> Markup:
    """As a list on one line, without their full stops."""
    return Markup(" · ".join(re.sub(r"\.(?=</span>|$)", "", clause.title) for clause in clauses))


def _parts_of(page: Page, chapter: Chapter) -> list[Part]:
    """Only a page with clauses folds."""
    return list(first_reading(chapter) if page.clauses else map(Part, chapter.spreads))


_TEMPLATES = Environment(
    loader=PackageLoader("searoom.book"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(BADGES=BADGES, games=list(games().values()), clause_address=clause_address)
_TEMPLATES.globals.update(tr=tr, trn=trn, trc=trc, template=template, tag=tag, parts_of=_parts_of)
_TEMPLATES.globals.update(overlays=_overlays, own_menu=_own_menu, titles_of=_titles)
_LINK_TO_A_NOTEBOOK = re.compile(r'href="([\w%.~-]+)\.ipynb(?:#([^"]*))?"')


@dataclass(frozen=True)
class Publication:
    """What differs between the app and the site: the menu, and where a link to a notebook leads."""

    name: str
    menu: Mapping[str, str]
    link: Callable[[str, str], str]
    more: Mapping[str, str] = field(default_factory=dict)
    """The rest of the menu, which folds away."""
    top: str = ""
    """The way up from its pages to the files that all languages share, such as "../"."""

    def html(self, file: str, name: str, title: str, **values: object) -> str:
        """A whole page, from one of the files in templates/."""

        def relink(match: re.Match[str]) -> str:
            page, fragment = unquote(match[1]), match[2] or ""
            return (
                f'href="#{fragment}"' if page == name and fragment else f'href="{self.link(page, fragment)}"'
            )

        own = {"notebook.html": self.link(name, ""), "error.html": ""}.get(file, f"{name}.html")
        versions = list(_versions(own))
        addresses = {version.code: version.href for version in versions}
        values |= {"language": language(), "versions": versions, "addresses": addresses}
        html = _TEMPLATES.get_template(file).render(publication=self, name=name, title=title, **values)
        return _LINK_TO_A_NOTEBOOK.sub(relink, html)

    def notebook(self, page: Page, stills: Mapping[FigureCell, str] | None = None) -> str:
        """A notebook's page. Without stills, each figure is an empty slot for its widget."""
        return self.html("notebook.html", page.name, page.title, page=page, stills=stills)


def _notebook_link(page: str, fragment: str) -> str:
    return f"{quote(page)}.ipynb#{fragment}".removesuffix("#")


APP = Publication(
    "app", _APP_MENU, _notebook_link, {template("Teach"): "teach.ipynb", **_EXTRA_PAGES, **MORE_MENU}
)


@cache
def script() -> str:
    """Every file in scripts/, joined. A page opened from a folder could not load them as modules."""
    sources = (path.read_text(encoding="utf-8") for path in sorted(SCRIPTS.glob("*.js")))
    return '"use strict";\n' + "".join(f"(() => {{\n{source}}})();\n" for source in sources)
