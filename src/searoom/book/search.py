"""The index that the browser searches: every clause, chapter and term of the rulebooks."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

import yaml

from searoom.book.contents import BADGES, Page
from searoom.book.notebooks import read_page
from searoom.book.pages import Publication
from searoom.book.prose import Typesetter, plain
from searoom.book.questions import LOADER, Questions, questions
from searoom.core.language import ENGLISH, language, speaking, tr
from searoom.core.registry import about, folder_of, games
from searoom.files.collection import PAGES, ROLES
from searoom.files.published import published_collections

Entry = dict[str, object]

# A result is itself one link, so nothing within it may take a click or the focus.
_INTERACTIVE = re.compile(r'</?(?:a|abbr)\b[^>]*>| tabindex="\d"')
_CITED = re.compile(r'href="[^"#]*#([A-Z][\d.]+)"')


class _Synonyms(NamedTuple):
    names: Sequence[str] = ()
    words: Mapping[str, list[str]] = {}
    clauses: Mapping[str, list[str]] = {}
    grammar: Mapping[str, object] = {}


def _synonyms(folder: Path) -> _Synonyms:
    """The reader's language has its own file, such as `synonyms.fr.yaml`, or else uses the English."""
    paths = filter(Path.is_file, (folder / f"synonyms.{language()}.yaml", folder / "synonyms.yaml"))
    return next((_Synonyms(**yaml.load(path.read_bytes(), LOADER)) for path in paths), _Synonyms())


def search_index(books: Sequence[Page], publication: Publication) -> str:
    """A script, not JSON, since a page opened from a folder may not fetch. scripts/ranking.js reads it."""
    shared = _synonyms(Path(__file__).parent)
    own = {
        book.name: _synonyms(folder_of(about(book.name).package)) for book in books if book.name in games()
    }
    entries = [
        {"game": book.name, "book": book.title, **entry}
        for book in books
        for entry in _entries(book, publication, own.get(book.name, shared).clauses)
    ]
    words: dict[str, list[str]] = {}
    for synonyms in (shared, *own.values()):
        for word, others in synonyms.words.items():
            words.setdefault(word, []).extend(others)
    names = {name: game for game, synonyms in own.items() for name in (game, *synonyms.names)}
    index: Entry = {"entries": entries, "synonyms": words, "games": names, "grammar": shared.grammar}
    index |= {
        "collections": {id: each.model_dump() for id, each in published_collections().items()},
        "roles": {role: [tr(label), publication.link(PAGES[role], "s=")] for role, label in ROLES.items()},
    }
    return f"window.searoomIndex = {json.dumps(index, ensure_ascii=False, separators=(',', ':'))};\n"


def _entries(book: Page, publication: Publication, table_talk: Mapping[str, list[str]]) -> Iterator[Entry]:
    def entry(kind: str, anchor: str, title: str, html: str, **more: object) -> Entry:
        link = publication.link(book.name, anchor)
        return {"kind": kind, "title": title, "html": _INTERACTIVE.sub("", html), "href": link, **more}

    asked, typesetter, abroad = questions(book), Typesetter(book.name, {}), _in_other_languages(book)
    # A rulebook's opening only introduces it. A club's page may have nothing else.
    numbered = any(chapter.number for chapter in book.chapters)
    for chapter in book.chapters[1:] if numbered else book.chapters:
        for clause in chapter.clauses:
            answer, its_questions = asked.get(clause.number, Questions())
            yield entry(
                "clause",
                clause.number,
                _INTERACTIVE.sub("", clause.title),
                clause.text + clause.appended,
                number=clause.number,
                chapter=chapter.title,
                source=tr(BADGES[clause.badge].name),
                answer=_INTERACTIVE.sub("", typesetter.line(answer)) if answer else "",
                questions=its_questions,
                words=[
                    *clause.search_words,
                    *table_talk.get(clause.number, ()),
                    *_terms(book, clause.number),
                ],
                abroad=" ".join(abroad.get(clause.number, ())),
                figure=clause.figure and publication.link(book.name, clause.figure.anchor),
            )
        prose = [
            item
            for spread in chapter.spreads
            for item in (*spread.lead, *spread.text)
            if isinstance(item, str)
        ]
        lead = next((html[3:].removesuffix("</p>\n") for html in prose if html.startswith("<p>")), "")
        rest = plain("".join(prose))
        yield entry(
            "chapter",
            chapter.anchor,
            escape(chapter.title or book.title),
            lead,
            number=chapter.number,
            rest=rest,
            source=tr("chapter"),
        )
    for term in book.terms:
        href = f"glossary.html#{book.name}-{term.anchor}"
        yield entry(
            "term",
            term.anchor,
            escape(term.name),
            term.meaning,
            words=term.also,
            href=href,
            source=tr("glossary"),
        )


def _in_other_languages(book: Page) -> dict[str, list[str]]:
    """Each clause's title and terms in the book's translations, which lie in folders beneath the English."""
    home = book.path.parent.parent if book.path.parent.name == language() else book.path.parent
    paths = {home / book.path.name, *home.glob(f"??/{book.path.name}")} - {book.path}
    words: dict[str, list[str]] = {}
    for path in sorted(filter(Path.is_file, paths)):
        with speaking(ENGLISH if path.parent == home else path.parent.name):
            other = read_page(book.name, path.parent)
        for clause in other.clauses:
            words.setdefault(clause.number, []).extend((plain(clause.title), *_terms(other, clause.number)))
    return words


def _terms(book: Page, clause: str) -> list[str]:
    """The names of the glossary's entries that end by pointing to a clause."""
    citing = (term for term in book.terms if _CITED.findall(term.meaning)[-1:] == [clause])
    return [name for term in citing for name in (term.name, *term.also)]
