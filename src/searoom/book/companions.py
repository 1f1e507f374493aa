"""The files that stand beside the notebooks' pages and need no kernel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from searoom.book.contents import Page
from searoom.book.guide import guide_path, read_guide
from searoom.book.notebooks import read_page, rulebooks
from searoom.book.own_pages import own_pages
from searoom.book.pages import Publication, script
from searoom.book.questions import open_questions
from searoom.book.search import search_index
from searoom.core.language import tr
from searoom.core.registry import games
from searoom.markup.style import stylesheet


def companions(publication: Publication, folder: Path) -> dict[str, Callable[[], str]]:
    """Each file's name, and how to make it."""
    books = rulebooks(folder)
    guided = [book for book in books if guide_path(book).is_file()]
    of_games = [book for book in books if book.name in games()]
    return {
        "searoom.css": stylesheet,
        "searoom.js": script,
        "search-index.js": partial(search_index, [*books, *map(read_page, own_pages())], publication),
        "glossary.html": partial(publication.html, "glossary.html", "glossary", tr("Glossary"), books=books),
        **{f"{book.name}-readings.html": partial(_readings, publication, book) for book in of_games},
        **{f"{book.name}-table.html": partial(_guide, publication, book) for book in guided},
    }


def _readings(publication: Publication, book: Page) -> str:
    title = tr("{game}: our readings and supplied rules", game=book.title)
    answers = {clause.number: answer for clause, answer in open_questions(book)}
    return publication.html("readings.html", f"{book.name}-readings", title, book=book, answers=answers)


def _guide(publication: Publication, book: Page) -> str:
    title = tr("At the table: {game}", game=book.title)
    return publication.html("guide.html", f"{book.name}-table", title, book=book, guide=read_guide(book))
