"""Things to cut out, laid on pages at true scale. What is too large for a page is tiled, with join marks."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import NamedTuple

from reportlab.lib.units import mm

from searoom.core import planar
from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.printing.pen import GREY, PALE, Pen, rectangle

_GAP = 2.5 * mm
_TAB = 10 * mm


class Piece(NamedTuple):
    """`paint` draws inside `outline`, which is the line to cut along. Both are in points."""

    outline: Outline
    paint: Callable[[Pen], None]

    @property
    def box(self) -> Box:
        return Box.around(self.outline)

    def draw(self, pen: Pen) -> None:
        with pen.at(0, 0):
            pen.clip(self.outline)
            self.paint(pen)
        pen.area(self.outline)


class Section(NamedTuple):
    """Pieces that start on a page of their own."""

    title: str
    advice: str
    pieces: Iterable[Piece]


def card(width: float, height: float, paint: Callable[[Pen], None]) -> Piece:
    return Piece(rectangle(0, 0, width, height), paint)


def laid_out(pieces: Iterable[Piece], width: float, height: float) -> Iterator[list[tuple[Point, Piece]]]:
    """Pages of pieces in rows from the top, each with where its origin goes."""
    page: list[tuple[Point, Piece]] = []
    x, top, row = 0.0, height, 0.0
    for piece in (tile for whole in pieces for tile in _tiles(whole, width, height)):
        box = piece.box
        if x + box.width > width + 0.01:
            x, top, row = 0, top - row - _GAP, 0
        if box.height > top + 0.01 and page:
            yield page
            page, x, top, row = [], 0, height, 0
        page.append(((x - box.left, top - box.top), piece))
        x, row = x + box.width + _GAP, max(row, box.height)
    yield page


def _tiles(piece: Piece, width: float, height: float) -> Iterator[Piece]:
    box, shape = piece.box, planar.polygon(piece.outline)
    xs, ys = _cuts(box.left, box.right, width), _cuts(box.bottom, box.top, height)
    if len(xs) == len(ys) == 2:
        yield piece
        return
    for i in range(len(xs) - 1):
        for j in reversed(range(len(ys) - 1)):
            if (shape & planar.rectangle(Box(xs[i], ys[j], xs[i + 1], ys[j + 1]))).area > 1:
                yield _tile(piece, shape, xs, ys, i, j)


def _cuts(low: float, high: float, room: float) -> list[float]:
    parts = 1 if high - low <= room + 0.01 else ceil((high - low) / (room - _TAB))
    return [low + (high - low) * i / parts for i in range(parts + 1)]


def _tile(piece: Piece, shape: planar.Region, xs: list[float], ys: list[float], i: int, j: int) -> Piece:
    """One part, with a tab on its right and top for the next parts to lie on."""
    cell = Box(xs[i], ys[j], xs[i + 1], ys[j + 1])
    part = shape & planar.rectangle(Box(cell.left, cell.bottom, cell.right + _TAB, cell.top + _TAB))
    outline = part.convex_outline()
    rows = len(ys) - 1
    joins = [
        (2 * (k * rows + j) + 1, (xs[k + 1], cell.bottom), (xs[k + 1], cell.top))
        for k in (i - 1, i)
        if 0 <= k < len(xs) - 2
    ]
    joins += [
        (2 * (i * rows + k) + 2, (cell.left, ys[k + 1]), (cell.right, ys[k + 1]))
        for k in (j - 1, j)
        if 0 <= k < rows - 1
    ]

    def paint(pen: Pen) -> None:
        pen.area(outline, PALE, None)
        with pen.at(0, 0):
            pen.clip(cell.corners)
            pen.area(cell.corners, "#ffffff", None)
            piece.paint(pen)
        for name, start, end in joins:
            seam = shape & planar.line([start, end])
            if seam.length:
                left, bottom, right, top = seam.box
                _join_marks(
                    pen, (left, bottom), max(right - left, top - bottom), name, upright=start[0] == end[0]
                )

    return Piece(outline, paint)


def _join_marks(pen: Pen, start: Point, length: float, name: int, *, upright: bool) -> None:
    """Diamonds across the seam: each part shows half of them, and the tab shows where the other half goes."""
    with pen.at(*start, 90 if upright else 0):
        pen.line((0, 0), (length, 0), dash=3)
        for x in (length * 0.2, length * 0.8):
            pen.area(((x - 5, 0), (x, 5), (x + 5, 0), (x, -5)), GREY, None)
        for y in (9, -15):
            pen.write(length * 0.2 + 9, y, tr("join {number}", number=name), 8, "italic", halo=2)
