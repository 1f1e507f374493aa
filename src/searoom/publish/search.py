"""The index that the browser searches: every clause, chapter and term of both rulebooks."""

import json
from collections.abc import Iterator, Sequence

from searoom.publish.book import Page
from searoom.publish.pages import Edition
from searoom.publish.prose import plain


def search_index(books: Sequence[Page], edition: Edition) -> str:
    """A script, not JSON, since a page opened from a folder may not fetch."""
    index = {"entries": [entry for book in books for entry in _entries(book, edition)]}
    return f"window.searoomIndex = {json.dumps(index, separators=(',', ':'))};\n"


def _entries(book: Page, edition: Edition) -> Iterator[dict[str, object]]:
    for clause in book.clauses:
        yield {
            "number": clause.number,
            "text": plain(clause.text),
            "href": edition.link(book.name, clause.number),
        }
