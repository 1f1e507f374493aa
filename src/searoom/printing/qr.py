"""A link as a QR code: at the top right of a printout, or on a card."""

from functools import lru_cache
from itertools import accumulate, product
from typing import Any

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from searoom.core.language import tr
from searoom.printing.pen import BLACK, Pen
from searoom.printing.typeset import Illustration, height_of, words

MOST_BYTES = 2809
"""ReportLab makes no code above version 39."""


def with_qr_code(parts: list[Flowable], link: str | None, width: float, height: float) -> list[Flowable]:
    """The code, with as much of the text beside it as is sure to fit the page."""
    if not link:
        return parts
    if len(link.encode()) > MOST_BYTES:
        return [*parts, words((tr("This is too large for a QR code. Share its link or file."), "italic"))]
    code = _code(link)
    narrow = width - code.width
    count = sum(total <= height * 0.4 for total in accumulate(height_of([part], narrow) for part in parts))
    style: list[Any] = [
        (f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")
    ]
    style.append(("VALIGN", (0, 0), (-1, -1), "TOP"))
    return [Table([[parts[:count], code]], [narrow, code.width], style=style), *parts[count:]]


def draw_code(pen: Pen, link: str, x: float, y: float, side: float) -> None:
    """From its bottom left corner. It needs clear paper round it."""
    code = _encoded(link)
    count = code.getModuleCount()
    module, squares = side / count, pen.canvas.beginPath()
    for row, column in product(range(count), repeat=2):
        if code.isDark(row, column):
            squares.rect(x + column * module, y + side - (row + 1) * module, module, module)
    pen.canvas.setFillColor(BLACK)
    pen.canvas.drawPath(squares, stroke=0, fill=1)
    pen.canvas.linkURL(link, (x, y, x + side, y + side), relative=1)


@lru_cache(maxsize=16)
def _encoded(link: str) -> Any:
    code: Any = QRCode(None, QRErrorCorrectLevel.L)
    code.addData(link)
    code.make()
    return code


def _code(link: str) -> Illustration:
    count = _encoded(link).getModuleCount()
    module = max(0.55 * mm, 35 * mm / count)  # Coarse enough for a phone, from an office printer.
    quiet, side = 4 * module, count * module  # The page's own margin keeps the top and the right clear.
    foot = quiet + 10

    def paint(pen: Pen) -> None:
        draw_code(pen, link, 2 * quiet, foot, side)
        pen.write(2 * quiet + side / 2, 2, tr("Open it in Searoom"), 9, "italic", "center", room=side)

    return Illustration(2 * quiet + side, foot + side, paint)
