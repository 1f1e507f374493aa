"""What a notebook holds, seen as a book: chapters, clauses, figures and a glossary."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from searoom.core.language import template


class Badge(NamedTuple):
    name: str
    meaning: str


BADGES = {
    "printed": Badge(template("printed"), template("The game’s published rules say this.")),
    "base": Badge(template("base"), template("This comes from the game that this one is built on.")),
    "reading": Badge(
        template("reading"), template("The published rules are unclear here. This is how we read them.")
    ),
    "supplied": Badge(
        template("supplied"),
        template("The published rules say nothing here, so we chose. Your table may choose otherwise."),
    ),
}


@dataclass(frozen=True)
class FigureCell:
    """A code cell. `position` is the shipped scenario that it shows, if it names one."""

    cell: int
    anchor: str
    widget: str
    position: str
    wide: bool


@dataclass
class Clause:
    number: str
    badge: str
    title: str
    text: str
    figure: FigureCell | None
    search_words: tuple[str, ...]
    # The HTML of the tables and lists that follow its paragraph.
    appended: str = ""


@dataclass(frozen=True)
class GlossaryTerm:
    name: str
    also: tuple[str, ...]
    meaning: str
    anchor: str


@dataclass
class Spread:
    """Figures and the text that stands beside them. A string in it is HTML.

    On a phone a figure comes after its `lead` (a subheading and its first lines) and before its `text`.
    """

    lead: list[str] = field(default_factory=list)
    figures: list[FigureCell] = field(default_factory=list)
    text: list[str | Clause] = field(default_factory=list)


@dataclass
class Chapter:
    """What comes before a page's first chapter is one without a title."""

    anchor: str = ""
    number: str = ""
    title: str = ""
    spreads: list[Spread] = field(default_factory=lambda: [Spread()])
    terms: list[GlossaryTerm] = field(default_factory=list)

    @property
    def clauses(self) -> list[Clause]:
        return [item for spread in self.spreads for item in spread.text if isinstance(item, Clause)]

    @property
    def figures(self) -> list[FigureCell]:
        return [figure for spread in self.spreads for figure in spread.figures]


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    wide: bool
    chapters: tuple[Chapter, ...]
    path: Path
    meanings: Mapping[str, str]
    """The words that explain themselves on a tap."""

    @property
    def clauses(self) -> list[Clause]:
        return [clause for chapter in self.chapters for clause in chapter.clauses]

    @property
    def figures(self) -> list[FigureCell]:
        return [figure for chapter in self.chapters for figure in chapter.figures]

    @property
    def terms(self) -> list[GlossaryTerm]:
        return [term for chapter in self.chapters for term in chapter.terms]
