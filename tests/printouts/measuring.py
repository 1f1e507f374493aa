"""Measure what a PDF draws, in points on the paper."""

from io import BytesIO

from pypdf import PdfReader
from shapely import MultiPoint

INCH, CM = 72, 72 / 2.54


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def text(page):
    return " ".join(page.extract_text().split())


def strokes(page):
    """The points of each line that is stroked, and not filled."""
    found, points = [], []

    def visit(operator, operands, matrix, _):
        a, b, c, d, e, f = matrix
        if operator in (b"m", b"l"):
            x, y = map(float, operands)
            points.append((a * x + c * y + e, b * x + d * y + f))
        elif operator in (b"S", b"n", b"f", b"f*", b"B", b"B*"):
            if operator == b"S" and points:
                found.append(tuple(points))
            points.clear()

    page.extract_text(visitor_operand_before=visit)
    return found


def size(points):
    left, bottom, right, top = MultiPoint(points).bounds
    return right - left, top - bottom


def of_size(lines, width, height=None):
    """To a twentieth of a point."""
    return [
        line
        for line in lines
        if abs(size(line)[0] - width) < 0.05 and (height is None or abs(size(line)[1] - height) < 0.05)
    ]
