"""Measure what a PDF draws, in points on the paper."""

from io import BytesIO

from pypdf import PdfReader, Transformation

INCH, CM = 72, 72 / 2.54


def pages(pdf):
    return PdfReader(BytesIO(pdf)).pages


def text(page):
    return " ".join(page.extract_text().split())


def all_text(pdf):
    return " ".join(map(text, pages(pdf)))


def says(words, printed):
    """However the lines break and the fonts change."""
    return "".join(words.split()) in "".join(printed.split())


def strokes(page):
    """The points of each line that is stroked, and not filled."""
    found, points, matrices = [], [], [Transformation()]
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            matrices.append(matrices[-1])
        elif operator == b"Q":
            matrices.pop()
        elif operator == b"cm":
            matrices[-1] = Transformation(tuple(map(float, operands))).transform(matrices[-1])
        elif operator in (b"m", b"l"):
            points.append(matrices[-1].apply_on(tuple(operands)))
        elif operator in (b"S", b"n", b"f", b"f*", b"B", b"B*"):
            if operator == b"S" and points:
                found.append(tuple(points))
            points.clear()
    return found


def size(points):
    return tuple(max(along) - min(along) for along in zip(*points, strict=True))


def of_size(lines, width, height=None):
    """To a twentieth of a point."""
    return [
        line
        for line in lines
        for across, up in [size(line)]
        if abs(across - width) < 0.05 and (height is None or abs(up - height) < 0.05)
    ]
