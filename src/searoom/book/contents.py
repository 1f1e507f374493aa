"""What a notebook holds, seen as a book: chapters, clauses, figures and a glossary."""

from dataclasses import dataclass, field

BADGES = {
    "printed": "Stated in the published rules",
    "base": "Taken from the game that this one is built on",
    "reading": "Our reading of a published rule that is unclear",
    "supplied": "Supplied by us, where the published rules are silent",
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

    @property
    def clauses(self) -> list[Clause]:
        return [clause for chapter in self.chapters for clause in chapter.clauses]

    @property
    def figures(self) -> list[FigureCell]:
        return [figure for chapter in self.chapters for figure in chapter.figures]

    @property
    def terms(self) -> list[GlossaryTerm]:
        return [term for chapter in self.chapters for term in chapter.terms]
