"""The index that the browser searches: every clause, chapter and term of the rulebooks."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from searoom.book.contents import BADGES, GlossaryTerm, Page
from searoom.book.marks import under_rules
from searoom.book.pages import Publication
from searoom.book.prose import Typesetter, plain
from searoom.core.language import tr
from searoom.core.registry import about, folder_of

SYNONYMS = Path(__file__).with_name("synonyms.yaml")

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

Entry = dict[str, object]

# A result is itself one link, so nothing within it may take a click or the focus.
_INTERACTIVE = re.compile(r'</?(?:a|abbr)\b[^>]*>| tabindex="\d"')
_CITED = re.compile(r'href="[^"#]*#([A-Z][\d.]+)"')


class _Synonyms(NamedTuple):
    names: Sequence[str] = ()
    words: Mapping[str, list[str]] = {}
    clauses: Mapping[str, list[str]] = {}
    grammar: Mapping[str, object] = {}


class Questions(NamedTuple):
    """What players ask of one clause, and its answer in a sentence of Markdown."""

    answer: str = ""
    asked: Sequence[str] = ()


def questions(book: Page) -> dict[str, Questions]:
    """By clause, from the `GAME.questions.yaml` beside the notebook."""
    path = book.path.with_suffix(".questions.yaml")
    written = yaml.load(path.read_bytes(), _LOADER) if path.is_file() else {}
    return {number: Questions(**entry) for number, entry in written.items()}


def _synonyms(path: Path) -> _Synonyms:
    return _Synonyms(**yaml.load(path.read_bytes(), _LOADER)) if path.is_file() else _Synonyms()


def search_index(books: Sequence[Page], publication: Publication) -> str:
    """A script, not JSON, since a page opened from a folder may not fetch. scripts/ranking.js reads it."""
    own = {book.name: _synonyms(folder_of(about(book.name).package) / SYNONYMS.name) for book in books}
    entries = [
        {"game": book.name, "book": book.title, **entry}
        for book in books
        for entry in _entries(book, publication, own[book.name].clauses)
    ]
    words: dict[str, list[str]] = {}
    for synonyms in (_synonyms(SYNONYMS), *own.values()):
        for word, others in synonyms.words.items():
            words.setdefault(word, []).extend(others)
    names = {name: game for game, synonyms in own.items() for name in (game, *synonyms.names)}
    index = {"entries": entries, "synonyms": words, "games": names, "grammar": _synonyms(SYNONYMS).grammar}
    return f"window.searoomIndex = {json.dumps(index, ensure_ascii=False, separators=(',', ':'))};\n"


def _entries(book: Page, publication: Publication, table_talk: Mapping[str, list[str]]) -> Iterator[Entry]:
    def entry(kind: str, anchor: str, title: str, html: str, **more: object) -> Entry:
        link = publication.link(book.name, anchor)
        return {"kind": kind, "title": title, "html": _INTERACTIVE.sub("", html), "href": link, **more}

    asked, typesetter = questions(book), Typesetter(book.name, {})
    for chapter in book.chapters[1:]:
        for clause in chapter.clauses:
            answer, its_questions = asked.get(clause.number, Questions())
            terms = (name for term in book.terms if _cited(term) == clause.number for name in _names(term))
            yield entry(
                "clause",
                clause.number,
                plain(clause.title),
                clause.text + clause.appended,
                number=clause.number,
                chapter=chapter.title,
                source=tr(BADGES[clause.badge].name),
                answer=_INTERACTIVE.sub("", typesetter.line(under_rules(answer, book.rules)))
                if answer
                else "",
                questions=its_questions,
                words=[*clause.search_words, *table_talk.get(clause.number, ()), *terms],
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
            chapter.title,
            lead,
            number=chapter.number,
            rest=rest,
            source=tr("chapter"),
        )
    for term in book.terms:
        href = f"glossary.html#{book.name}-{term.anchor}"
        yield entry(
            "term", term.anchor, term.name, term.meaning, words=term.also, href=href, source=tr("glossary")
        )


def _cited(term: GlossaryTerm) -> str | None:
    """The clause that a term's entry ends by pointing to."""
    return next(reversed(_CITED.findall(term.meaning)), None)


def _names(term: GlossaryTerm) -> tuple[str, ...]:
    return (term.name, *term.also)
