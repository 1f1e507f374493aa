"""The files that stand beside the notebooks' pages and need no kernel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from searoom.book.contents import Page
from searoom.book.notebooks import rulebooks
from searoom.book.pages import Publication, script
from searoom.book.search import search_index
from searoom.markup.style import stylesheet


def companions(publication: Publication, folder: Path) -> dict[str, Callable[[], str]]:
    """Each file's name, and how to make it."""
    books = rulebooks(folder)
    return {
        "searoom.css": stylesheet,
        "searoom.js": script,
        "search-index.js": partial(search_index, books, publication),
        "glossary.html": partial(publication.html, "glossary.html", "glossary", "Glossary", books=books),
        **{f"{book.name}-readings.html": partial(_readings, publication, book) for book in books},
    }


def _readings(publication: Publication, book: Page) -> str:
    title = f"{book.title}: our readings and supplied rules"
    return publication.html("readings.html", f"{book.name}-readings", title, book=book)
