"""A game's table kit: a reference, pieces to cut out at true scale, a score sheet and our open questions."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.units import cm, inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame

from searoom.book.contents import Page
from searoom.book.notebooks import read_page
from searoom.book.prose import plain
from searoom.book.questions import open_questions
from searoom.book.wording import Wording
from searoom.core.game import AnyGame, State, changed
from searoom.core.geometry import Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editions.changes import changes, rule_changes
from searoom.files.in_use import edition_for
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.printing.cutouts import Piece, laid_out
from searoom.printing.paper import PAPERS
from searoom.printing.pen import GREY, Pen
from searoom.printing.printouts import RuleLink, printouts_of
from searoom.printing.reference import Topic, brief, marked_as_ours, set_reference
from searoom.printing.rulings import Rulings, edition_line
from searoom.printing.typeset import heading, paragraphs, words

MOST_PAGES = 60

_MARGIN = 10 * mm
_BAND = 18 * mm
_GUTTER = 20


class TooLong(Refusal):
    def __init__(self, pages: int, most: int) -> None:
        super().__init__(
            tr(
                "This kit would be {pages} pages long, and the limit is {most}. "
                "Check its ranges, its sizes and its number of ships.",
                pages=pages,
                most=most,
            )
        )
        self.pages = pages


class KitPage(NamedTuple):
    """`draw` fills the space under the title, from its bottom left corner. `room_on_kit` gives its size."""

    title: str
    """With none, the page has no ruler either."""
    advice: str
    draw: Callable[[Pen], None]
    note: str = ""
    """The line that names the edition."""


def room_on_kit(paper: str) -> tuple[float, float]:
    """The pages lie on their side, so that a stick of ten inches fits in one piece."""
    down, across = PAPERS[paper.lower()]
    return across - 2 * _MARGIN, down - 2 * _MARGIN - _BAND


def table_kit(
    game: AnyGame,
    rules: object = None,
    paper: str = "a4",
    state: State | None = None,
    most_pages: int | None = None,
    link: RuleLink | None = None,
) -> bytes:
    pages = kit_pages(game, rules, paper, state, link)
    if len(pages) > (most := most_pages or MOST_PAGES):
        raise TooLong(len(pages), most)
    return to_kit_pdf(pages, paper, tr("{game}: table kit", game=tr(game.title)))


def kit_pages(
    game: AnyGame,
    rules: object = None,
    paper: str = "a4",
    state: State | None = None,
    link: RuleLink | None = None,
) -> list[KitPage]:
    """They follow the edition in use, and `rules` before that. With a state, they have that state's ships."""
    kit = printouts_of(game)
    if kit is None:
        raise Refusal(tr("{game} has no table kit.", game=tr(game.title)))
    edition, book = edition_for(game.key), read_page(game.key)
    usual = edition or loads(f"game: {game.key}\nkind: edition")
    rules = rules or usual.state.rules
    width, height = room_on_kit(paper)
    topics = marked_as_ours(kit.topics(rules), {c.number for c in book.clauses if c.badge == "supplied"})
    if own := rule_changes(game, rules, usual.state.rules):
        topics.append(Topic(tr("House rules"), "", [brief("", *(("", str(each)) for each in own))]))
    pages = [
        KitPage(
            tr(game.title),
            tr("The rules in brief, unofficial. A † marks what is ours: the game's authors do not give it."),
            partial(set_reference, topics=topics, edition=edition, width=width, height=height),
        )
    ]
    if edition and Rulings(edition).too_long:
        advice = tr("Each replaces the rulebook's rule of that number.")
        pages += [KitPage(tr("Rulings"), advice, d) for d in flowed(_rulings(edition), 2, width, height)]
    pages += [
        KitPage(section.title, section.advice, partial(_draw_pieces, pieces=pieces))
        for section in kit.sections(rules, state, link)
        for pieces in laid_out(section.pieces, width, height)
        if pieces
    ]
    questions = _open_questions(book, replace(usual, state=changed(usual.state, rules=rules)))
    advice = tr("The published rules leave these open. Tick each of our answers that you agree on.")
    pages += [KitPage(tr("Our open questions"), advice, d) for d in flowed(questions, 3, width, height)]
    note = edition_line(edition, rules, state.table if state else None) if edition else ""
    return [page._replace(note=note) for page in pages]


def to_kit_pdf(pages: Iterable[KitPage], paper: str, title: str) -> bytes:
    width, height = room_on_kit(paper)
    file = BytesIO()
    canvas = Canvas(file, PAPERS[paper.lower()][::-1], invariant=True)
    canvas.setTitle(title)
    canvas.setAuthor("Searoom")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas)
    for page in pages:
        if page.title:
            with pen.at(_MARGIN, _MARGIN + height):
                _band(pen, page, width)
        with pen.at(_MARGIN, _MARGIN):
            page.draw(pen)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_pieces(pen: Pen, pieces: list[tuple[Point, Piece]]) -> None:
    for (x, y), piece in pieces:
        with pen.at(x, y):
            piece.draw(pen)


def _open_questions(book: Page, edition: Scenario) -> list[Flowable]:
    """Less those that the edition has settled by a ruling."""
    wording = Wording(edition)
    return [
        words(
            "[\u00a0\u00a0\u00a0] ",
            (f"{clause.number} {plain(wording.of(clause.title))} ", "bold"),
            plain(wording.of(answer)),
            size=10,
            after=7,
        )
        for clause, answer in open_questions(book)
        if clause.number not in edition.terms.rulings
    ]


def _rulings(edition: Scenario) -> list[Flowable]:
    return [
        part
        for change in changes(edition)
        if change.ruling
        for part in (heading(change.subject, 12), *paragraphs(change.value, 10.5))
    ]


def flowed(
    parts: list[Flowable], columns: int, width: float, height: float
) -> Iterator[Callable[[Pen], None]]:
    """Text in columns, as a drawing for each page that it takes."""
    step = (width + _GUTTER) / columns

    def fill(pen: Pen, parts: list[Flowable]) -> list[Flowable]:
        left = list(parts)
        for i in range(columns):
            frame = Frame(i * step, 0, step - _GUTTER, height, 0, 0, 0, 0)
            frame.addFromList(left, pen.canvas)
            if left and (halves := frame.split(left[0], pen.canvas)):
                frame.add(halves[0], pen.canvas)
                left[:1] = halves[1:]
        return left

    def draw(pen: Pen, parts: list[Flowable]) -> None:
        fill(pen, parts)

    while parts:
        yield partial(draw, parts=parts)
        parts = fill(Pen(Canvas(BytesIO())), parts)


def _band(pen: Pen, page: KitPage, width: float) -> None:
    """A page's title, and a ruler that shows whether the printer kept the scale."""
    room = width - 4 * inch - 25
    pen.write(0, 35, page.title, 18, "bold", room=room)
    pen.write(0, 21, page.advice, 10, "italic", room=room)
    pen.write(0, 8, page.note, 10, "bold", room=room)
    with pen.at(width - 4 * inch - 7, 38):
        for unit, count, name, way in ((cm, 10, tr("cm"), 1), (inch, 4, tr("in"), -1)):
            pen.line((0, 0), (count * unit, 0))
            for i in range(count + 1):
                pen.line((i * unit, 0), (i * unit, 4 * way))
                label = f"{i} {name}" if i == count else str(i)
                pen.write(i * unit, 6 if way > 0 else -11, label, 7, align="center")
        check = tr("Print at actual size (100%), and check this ruler.")
        pen.write(2 * inch, -21, check, 8, "italic", "center", colour=GREY, room=4 * inch)
