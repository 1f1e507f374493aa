"""A game's table kit: a one-page reference, and pieces to cut out, at true scale and in greys."""

from io import BytesIO

from reportlab.lib.units import cm, inch, mm
from reportlab.pdfgen.canvas import Canvas

from searoom.core.game import AnyGame, State
from searoom.core.refusal import Refusal
from searoom.files.reading import loads
from searoom.printing.cutouts import laid_out
from searoom.printing.paper import PAPERS
from searoom.printing.pen import GREY, Pen
from searoom.printing.printouts import printouts_of
from searoom.printing.reference import changed_rules, topic
from searoom.printing.typeset import set_in

_MARGIN = 10 * mm
_BAND = 18 * mm
_GUTTER = 7 * mm


def table_kit(game: AnyGame, rules: object = None, paper: str = "a4", state: State | None = None) -> bytes:
    """Sizes and numbers follow any house rules. With a state, the counters are those of its own fleets."""
    kit = printouts_of(game)
    if kit is None:
        raise Refusal(f"{game.title} has no table kit.")
    rules = rules or loads(f"game: {game.key}\nfleets: []").state.rules
    # The pages lie on their side, so that a stick of ten inches fits in one piece.
    down, across = PAPERS[paper.lower()]
    width, height = across - 2 * _MARGIN, down - 2 * _MARGIN - _BAND
    file = BytesIO()
    canvas = Canvas(file, (across, down), invariant=True)
    canvas.setTitle(f"{game.title}: table kit")
    canvas.setAuthor("Searoom")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas)

    column = (width - 2 * _GUTTER) / 3
    columns = kit.columns(rules, column)
    if changed := changed_rules(game, rules):
        min(columns, key=lambda parts: sum(p.wrap(column, height)[1] for p in parts)).extend(
            topic("House rules", "as used on this page", changed)
        )
    _band(pen, game.title, "A reference for the table, from Searoom's unofficial rulebook.", width, height)
    for i, parts in enumerate(columns):
        set_in(pen, parts, _MARGIN + i * (column + _GUTTER), _MARGIN, column, height)
    canvas.showPage()

    for title, advice, pieces in kit.sections(rules, state):
        for page in laid_out(pieces, width, height):
            _band(pen, title, advice, width, height)
            for (x, y), piece in page:
                with pen.at(_MARGIN + x, _MARGIN + y):
                    piece.draw(pen)
            canvas.showPage()
    canvas.save()
    return file.getvalue()


def _band(pen: Pen, title: str, advice: str, width: float, height: float) -> None:
    """A page's title, and a ruler that shows whether the printer kept the scale."""
    with pen.at(_MARGIN, _MARGIN + height):
        room = width - 4 * inch - 25
        pen.write(0, 35, title, 18, "bold", room=room)
        pen.write(0, 19, advice, 10, "italic", room=room)
        with pen.at(width - 4 * inch - 7, 38):
            for unit, count, name, way in ((cm, 10, "cm", 1), (inch, 4, "in", -1)):
                pen.line((0, 0), (count * unit, 0))
                for i in range(count + 1):
                    pen.line((i * unit, 0), (i * unit, 4 * way))
                    label = f"{i} {name}" if i == count else str(i)
                    pen.write(i * unit, 6 if way > 0 else -11, label, 7, align="center")
            pen.write(
                2 * inch,
                -21,
                "Print at actual size (100%), and check this ruler.",
                8,
                "italic",
                "center",
                colour=GREY,
            )
