"""The book's pages as HTML, for the app and the static site alike."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from searoom.book.contents import BADGES, Figure, Page
from searoom.book.prose import clause_address

SCRIPTS = Path(__file__).parent / "scripts"
APP_MENU = {
    "Learn": "learn.ipynb",
    "Amiraux": "amiraux.ipynb",
    "Galleys": "galleys.ipynb",
    "Build": "build.ipynb",
    "Play": "play.ipynb",
    "Tournament": "tournament.ipynb",
}

_TEMPLATES = Environment(
    loader=PackageLoader("searoom.book"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(BADGES=BADGES, clause_address=clause_address)
_LINK_TO_A_NOTEBOOK = re.compile(r'href="(\w+)\.ipynb(?:#([^"]*))?"')


@dataclass(frozen=True)
class Edition:
    """What differs between the app and the site: the menu, and where a link to a notebook leads."""

    name: str
    menu: Mapping[str, str]
    link: Callable[[str, str], str]

    def html(self, template: str, name: str, title: str, **values: object) -> str:
        """A whole page, from one of the files in templates/."""

        def relink(match: re.Match[str]) -> str:
            page, fragment = match[1], match[2] or ""
            return (
                f'href="#{fragment}"' if page == name and fragment else f'href="{self.link(page, fragment)}"'
            )

        html = _TEMPLATES.get_template(template).render(edition=self, name=name, title=title, **values)
        return _LINK_TO_A_NOTEBOOK.sub(relink, html)

    def notebook(self, page: Page, stills: Mapping[Figure, str] | None = None) -> str:
        """A notebook's page. Without stills, each figure is an empty slot for its widget."""
        return self.html("notebook.html", page.name, page.title, page=page, stills=stills)


def _notebook_link(page: str, fragment: str) -> str:
    return f"{page}.ipynb#{fragment}".removesuffix("#")


APP = Edition("app", APP_MENU, _notebook_link)


@cache
def script() -> str:
    """Every file in scripts/, joined. A page opened from a folder could not load them as modules."""
    sources = (path.read_text(encoding="utf-8") for path in sorted(SCRIPTS.glob("*.js")))
    return '"use strict";\n' + "".join(f"(() => {{\n{source}}})();\n" for source in sources)
