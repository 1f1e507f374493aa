"""Paragraphs and tables for the printouts. All text passes through here, so none of it can become markup."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Frame, KeepInFrame, Paragraph, Table

from searoom.markup.users_text import lines
from searoom.printing.lettering import Style, pdf_runs
from searoom.printing.pen import BLACK, GREY, Pen

Run = str | tuple[str, Style]


def words(
    *pieces: Run,
    size: float = 10,
    before: float = 0,
    after: float = 0,
    colour: str = BLACK,
    lead: bool = False,
    centred: bool = False,
    indent: float = 0,
    bullet: str = "",
) -> Paragraph:
    """A paragraph. With `lead`, it stays on the same page as what follows."""
    styled: list[tuple[str, Style]] = [(p, "plain") if isinstance(p, str) else p for p in pieces]
    runs = [run for text, style in styled for run in pdf_runs(text, style)]
    style = ParagraphStyle(
        "words",
        fontName="Times-Roman",
        fontSize=size,
        leading=size * 1.22,
        spaceBefore=before,
        spaceAfter=after,
        textColor=HexColor(colour),
        keepWithNext=lead,
        alignment=1 if centred else 0,
        leftIndent=indent,
        bulletIndent=max(0, indent - size * 1.4),
        bulletFontName="Times-Roman",
        bulletFontSize=size,
    )
    return Paragraph(
        "".join(f"<font name={quoteattr(font)}>{escape(run)}</font>" for font, run in runs),
        style,
        bullet or None,
    )


def heading(text: str, size: float = 13, *, lead: bool = True) -> Paragraph:
    return words((text, "bold"), size=size, before=size * 0.85, after=size * 0.25, lead=lead)


def grid(
    header: Sequence[str],
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    size: float = 9,
    pad: float = 3,
) -> Table:
    """A table ruled like a book's. A cell is text or a flowable."""
    cells: list[list[object]] = [[words((title, "italic"), size=size) for title in header]]
    cells += [
        [c if isinstance(c, Flowable | list) else words(str(c), size=size) for c in row] for row in rows
    ]
    style: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, 0), 0.7, HexColor(BLACK)),
        ("LINEBELOW", (0, 1), (-1, -1), 0.25, HexColor(GREY)),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (0, 0), (-1, -1), 3),
        ("TOPPADDING", (0, 0), (-1, -1), pad),
        ("BOTTOMPADDING", (0, 0), (-1, -1), pad),
    ]
    return Table(cells, list(widths), style=style, repeatRows=1, hAlign="LEFT", spaceAfter=3)


def set_in(pen: Pen, parts: list[Flowable], x: float, y: float, width: float, height: float) -> None:
    """Set text from the top of a box, smaller if it would overflow."""
    Frame(x, y, width, height, 0, 0, 0, 0).add(KeepInFrame(width, height, parts), pen.canvas)


def height_of(parts: Iterable[Flowable], width: float) -> float:
    return sum(p.wrap(width, 10_000)[1] + p.getSpaceBefore() + p.getSpaceAfter() for p in parts)


def paragraphs(text: str, size: float) -> list[Flowable]:
    """A user's own text, with its line breaks, bold, italics and lists."""
    return [
        words(*runs, size=size, after=size * 0.35, indent=min(depth, 3) * size * 1.8, bullet=bullet)
        for runs, depth, bullet in lines(text)
    ]


def shortened(text: str, most: int) -> str:
    """It keeps its end, which is often all that tells two names apart."""
    return text if len(text) <= most else f"{text[: most - 1 - most // 3]}…{text[-(most // 3) :]}"


class Illustration(Flowable):
    """A drawing of a fixed size among the text."""

    def __init__(self, width: float, height: float, paint: Callable[[Pen], None]) -> None:
        super().__init__()
        self.width, self.height, self._paint = width, height, paint

    def draw(self) -> None:
        self._paint(Pen(self.canv))
