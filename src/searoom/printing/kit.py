"""A game's table kit: a reference, pieces to cut out and a score sheet, at true scale and in greys."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab.lib.units import cm, inch, mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Frame

from searoom.core.game import AnyGame, State
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.editions.changes import changes, rule_changes
from searoom.files.in_use import edition_for
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.printing.cutouts import laid_out
from searoom.printing.paper import PAPERS
from searoom.printing.pen import GREY, Pen
from searoom.printing.printouts import printouts_of
from searoom.printing.reference import Topic, brief, set_reference
from searoom.printing.rulings import Rulings, edition_name
from searoom.printing.typeset import heading, paragraphs

MOST_PAGES = 60

_MARGIN = 10 * mm
_BAND = 18 * mm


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


def table_kit(
    game: AnyGame,
    rules: object = None,
    paper: str = "a4",
    state: State | None = None,
    most_pages: int | None = None,
) -> bytes:
    """It follows the edition in use, and `rules` before that. With a state, it has that state's ships."""
    kit = printouts_of(game)
    if kit is None:
        raise Refusal(tr("{game} has no table kit.", game=tr(game.title)))
    edition = edition_for(game.key)
    usual = (edition or loads(f"game: {game.key}\nfleets: []")).state.rules
    rules = rules or usual
    # The pages lie on their side, so that a stick of ten inches fits in one piece.
    down, across = PAPERS[paper.lower()]
    width, height = across - 2 * _MARGIN, down - 2 * _MARGIN - _BAND
    sheets = [
        (section, pieces)
        for section in kit.sections(rules, state)
        for pieces in laid_out(section.pieces, width, height)
        if pieces
    ]
    file = BytesIO()
    canvas = Canvas(file, (across, down), invariant=True)
    canvas.setTitle(tr("{game}: table kit", game=tr(game.title)))
    canvas.setAuthor("Searoom")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas)

    @contextmanager
    def page(title: str, advice: str) -> Iterator[None]:
        with pen.at(_MARGIN, _MARGIN + height):
            _band(pen, title, advice, edition, width)
        with pen.at(_MARGIN, _MARGIN):
            yield
        canvas.showPage()

    topics = kit.topics(rules)
    if changed := rule_changes(game, rules, usual):
        topics.append(Topic(tr("House rules"), "", [brief("", *(("", str(each)) for each in changed))]))
    with page(tr(game.title), tr("The rules in brief, from Searoom's unofficial rulebook.")):
        set_reference(pen, topics, edition, width, height)
    rulings = _rulings(edition) if edition and Rulings(edition).too_long else []
    while rulings:
        with page(tr("Rulings"), tr("Each replaces the rulebook's rule of that number.")):
            for i in (0, 1):
                _fill(Frame(i * (width + 20) / 2, 0, (width - 20) / 2, height, 0, 0, 0, 0), rulings, canvas)
    if (pages := canvas.getPageNumber() - 1 + len(sheets)) > (most := most_pages or MOST_PAGES):
        raise TooLong(pages, most)
    for section, pieces in sheets:
        with page(section.title, section.advice):
            for (x, y), piece in pieces:
                with pen.at(x, y):
                    piece.draw(pen)
    canvas.save()
    return file.getvalue()


def _rulings(edition: Scenario) -> list[Flowable]:
    return [
        part
        for change in changes(edition)
        if change.ruling
        for part in (heading(change.subject, 12), *paragraphs(change.value, 10.5))
    ]


def _fill(frame: Frame, parts: list[Flowable], canvas: Canvas) -> None:
    """Takes from `parts` all that the frame holds."""
    frame.addFromList(parts, canvas)
    if parts and (halves := frame.split(parts[0], canvas)):
        frame.add(halves[0], canvas)
        parts[:1] = halves[1:]


def _band(pen: Pen, title: str, advice: str, edition: Scenario | None, width: float) -> None:
    """A page's title, and a ruler that shows whether the printer kept the scale."""
    room = width - 4 * inch - 25
    pen.write(0, 35, title, 18, "bold", room=room)
    pen.write(0, 21, advice, 10, "italic", room=room)
    if edition:
        pen.write(0, 8, tr("Edition: {name}", name=edition_name(edition)), 10, "bold", room=room)
    with pen.at(width - 4 * inch - 7, 38):
        for unit, count, name, way in ((cm, 10, tr("cm"), 1), (inch, 4, tr("in"), -1)):
            pen.line((0, 0), (count * unit, 0))
            for i in range(count + 1):
                pen.line((i * unit, 0), (i * unit, 4 * way))
                label = f"{i} {name}" if i == count else str(i)
                pen.write(i * unit, 6 if way > 0 else -11, label, 7, align="center")
        check = tr("Print at actual size (100%), and check this ruler.")
        pen.write(2 * inch, -21, check, 8, "italic", "center", colour=GREY, room=4 * inch)
