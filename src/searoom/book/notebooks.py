"""Read a notebook as a page of the book. Nothing is run."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from markdown_it.token import Token

from searoom.book.contents import BADGES, Chapter, Clause, FigureCell, GlossaryTerm, Page, Spread
from searoom.book.own_pages import may_show, own_pages, with_pictures
from searoom.book.prose import Typesetter, blocks, plain
from searoom.core.language import language, tr
from searoom.core.reader import reader_cache
from searoom.core.registry import SCENARIO_RULES, folder_of, games

RULEBOOK = folder_of("searoom.rulebook")

# It is for Jupyter, where its reader can run code.
_NOT_A_PAGE = "workshop"
_GLOSSARY = "glossary"
_CLAUSE = re.compile(r"\*\*([A-Z]\d+(?:\.\d+)+)\*\*\s+\*([^*]+)\*\s+\*\*(.+?)\*\*\s*(.*)", re.DOTALL)
_HEADING = re.compile(r"(?:([A-Z]\d+)\s+)?(.*)")
# A translation keeps the English anchor of a heading or a term by ending it so.
_ANCHOR = re.compile(r"\s*<!--\s*#([\w-]+)\s*-->")
_TERM = re.compile(r"\*\*(.+?)\*\*\s*(?:\(\w+\s?:?\s*(.*?)\))?\s*:?\s*(.*)", re.DOTALL)
_POSITION = re.compile(r"""\w+\(\s*["']([\w-]+(?:/[\w-]+)+)["']""")
_BELONGS_TO_A_CLAUSE = ("table_open", "bullet_list_open", "ordered_list_open")


def notebook_paths(folder: Path = RULEBOOK) -> dict[str, Path]:
    """A folder's notebooks by name, in the reader's language where they have been translated.

    With them are those of each game that keeps its own elsewhere, and a club's own pages.
    """
    homes = (*({folder_of(game.rulebook) for game in games().values()} - {RULEBOOK}), folder)
    paths = (path for home in homes for at in (home, home / language()) for path in at.glob("*.ipynb"))
    return {path.stem: path for path in paths if path.stem != _NOT_A_PAGE} | own_pages()


def read_page(name: str, folder: Path = RULEBOOK) -> Page:
    path = notebook_paths(folder)[name]
    return _page(path, path.read_bytes())


def page_names(folder: Path = RULEBOOK) -> list[str]:
    """The front page comes first."""
    return sorted(notebook_paths(folder), key=lambda name: (name != "index", name))


def rulebooks(folder: Path = RULEBOOK) -> list[Page]:
    """Each game's, and then the scenario rules."""
    return [read_page(name, folder) for name in (*games(), SCENARIO_RULES) if name in notebook_paths(folder)]


@reader_cache(32, language_only=True)
def _page(path: Path, text: bytes) -> Page:
    name, notebook = path.stem, json.loads(text)
    cells, metadata = notebook["cells"], notebook["metadata"]
    own = name in own_pages()
    parsed = [blocks(with_pictures(c, path.parent)) if c["cell_type"] == "markdown" else [] for c in cells]
    terms = list(_glossary([block for cell in parsed for block in cell], Typesetter(name, {})))
    meanings = _meanings(terms, metadata.get("sea_words", ()))
    reader = _Reader(Typesetter(name, meanings), terms)
    wide = metadata.get("layout") == "wide"
    for index, cell in enumerate(cells):
        tags, source = cell["metadata"].get("tags", ()), "".join(cell["source"])
        if cell["cell_type"] == "code" and "setup" not in tags and may_show(source):
            # A page written for Jupyter is read from top to bottom.
            alone = ((wide or own) and "beside" not in tags) or "wide" in tags
            reader.figure(index, source, wide=alone)
        for block in parsed[index]:
            reader.block(block, cell["metadata"].get("search", {}))
    headings = (block[1].content for cell in parsed for block in cell if block[0].tag == "h1")
    title = metadata.get("title") or plain(Typesetter(name, {}).line(next(headings, name)))
    return Page(name, title, wide, tuple(reader.chapters), path, meanings)


def _meanings(terms: Sequence[GlossaryTerm], sea_words: Sequence[str]) -> dict[str, str]:
    """Of the terms in capitals, and of the sea words that the notebook lists."""
    meanings = {
        word: tr("{term}: {meaning}", term=term.name, meaning=plain(term.meaning))
        for term in terms
        for word in (*term.also, term.name)
    }
    in_small_letters = {word.lower(): meaning for word, meaning in meanings.items()}
    capitals = {
        word: meaning for word, meaning in meanings.items() if word[0].isupper() and word[-1].isupper()
    }
    return capitals | {word: in_small_letters[word] for word in sea_words}


class _Reader:
    """Gathers blocks of text and figures into chapters, in the order that they come."""

    def __init__(self, typesetter: Typesetter, terms: list[GlossaryTerm]) -> None:
        self.chapters = [Chapter()]
        self._set = typesetter
        self._terms = terms
        self._anchors: set[str] = set()

    def figure(self, cell: int, source: str, *, wide: bool) -> None:
        call = _POSITION.match(source.strip())
        position = call[1] if call else ""
        widget = source.partition("(")[0].strip()
        anchor = f"fig-{position.rpartition('/')[2] or _slug(widget)}"
        if anchor in self._anchors:
            anchor += f"-{cell}"
        self._anchors.add(anchor)
        spreads = self.chapters[-1].spreads
        last = spreads[-1]
        prose = [item for item in last.text if isinstance(item, str)]
        if prose and prose == last.text and prose[0].startswith("<h3") and not last.figures:
            spreads[-1] = Spread(lead=prose)
        elif last.text or last.figures:
            spreads.append(Spread())
        spreads[-1].figures.append(FigureCell(cell, anchor, widget, position, wide))

    def block(self, block: Sequence[Token], search_words: Mapping[str, Sequence[str]]) -> None:
        chapter, kind = self.chapters[-1], block[0].type
        text = chapter.spreads[-1].text
        if block[0].tag == "h2":
            self._chapter(block[1].content)
        elif kind == "paragraph_open" and (clause := _clause(block[1].content)):
            number, badge, title, words = clause
            figure = chapter.figures[-1] if chapter.figures else None
            also = tuple(search_words.get(number, ()))
            text.append(Clause(number, badge, self._set.line(title), self._set.line(words), figure, also))
        elif kind == "bullet_list_open" and chapter.anchor == _GLOSSARY:
            chapter.terms = self._terms
        elif block[0].tag == "h3" and text:
            chapter.spreads.append(Spread(text=[self._set.block(block)]))
        elif kind in _BELONGS_TO_A_CLAUSE and text and isinstance(text[-1], Clause):
            text[-1].appended += self._set.block(block)
        else:
            text.append(self._set.block(block))

    def _chapter(self, heading: str) -> None:
        parts = _HEADING.match(heading)
        assert parts
        title = plain(self._set.line(parts[2]))
        self._set.new_chapter()
        self.chapters.append(Chapter(parts[1] or _anchor(heading, title), parts[1] or "", title))


def _clause(paragraph: str) -> tuple[str, str, str, str] | None:
    """Its number, badge, title and words. A badge is written in English or in the page's language."""
    found = _CLAUSE.match(paragraph)
    badges = {name: key for key, badge in BADGES.items() for name in (tr(badge.name), key)}
    return (found[1], badges[found[2]], found[3], found[4]) if found and found[2] in badges else None


def _glossary(page: Sequence[Sequence[Token]], typesetter: Typesetter) -> Iterator[GlossaryTerm]:
    heading = ""
    for block in page:
        if block[0].tag == "h2":
            heading = _anchor(block[1].content, block[1].content)
        elif heading == _GLOSSARY and block[0].type == "bullet_list_open":
            for entry in filter(None, (_TERM.match(token.content) for token in block)):
                name = plain(typesetter.line(entry[1])).rstrip(":")
                also = tuple(plain(typesetter.line(word)) for word in (entry[2] or "").split(",") if word)
                meaning = typesetter.line(_ANCHOR.sub("", entry[3]))
                yield GlossaryTerm(name, also, meaning, f"term-{_anchor(entry[3], name)}")


def _anchor(markdown: str, name: str) -> str:
    stated = _ANCHOR.search(markdown)
    return stated[1] if stated else _slug(name)


def _slug(words: str) -> str:
    letters = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower()))
