"""Paint shapes as PNG."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import pairwise
from math import dist

from PIL import Image, ImageColor, ImageDraw, ImageFont

from searoom.core.geometry import Outline, between
from searoom.core.palette import PAPER
from searoom.core.scene import DASH, Area, Label, Lines, Shape
from searoom.drawing.viewport import Viewport
from searoom.printing.lettering import picture_font

_FINER = 3  # Pillow draws hard edges, so the picture is painted this much larger, and shrunk.
_BAND = 200  # Rows painted at a time, to keep the larger picture out of memory.
_LONGEST_LABEL = 200


def to_png(shapes: tuple[Shape, ...], view: Viewport, ratio: float) -> bytes:
    """A picture with `ratio` pixels for each of the view's."""
    width, height = max(1, round(view.width * ratio)), max(1, round(view.height * ratio))
    picture, zoom = Image.new("RGB", (width, height)), ratio * _FINER
    for top in range(0, height, _BAND):
        band = Image.new("RGB", (width * _FINER, _BAND * _FINER), PAPER)
        part = Viewport(view.left, view.top - top / ratio / view.scale, view.scale * zoom, *band.size)
        draw = ImageDraw.Draw(band, "RGBA")
        for shape in shapes:
            if isinstance(shape, Label):
                _write(draw, shape, part, zoom)
            else:
                _paint(draw, shape, part, zoom)
        picture.paste(band.reduce(_FINER), (0, top))
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _paint(draw: ImageDraw.ImageDraw, shape: Area | Lines, view: Viewport, zoom: float) -> None:
    width = shape.width * zoom
    for strand in shape.strands if isinstance(shape, Lines) else (shape.points + shape.points[:1],):
        points = tuple(map(view.pixel, strand))
        if (
            len(points) < 2
            or all(y < -width for _, y in points)
            or all(y > view.height + width for _, y in points)
        ):
            continue
        if isinstance(shape, Area) and shape.fill:
            draw.polygon(points, (*ImageColor.getrgb(shape.fill)[:3], round(shape.opacity * 255)))
        if shape.stroke:
            for piece in _dashes(points, zoom) if shape.dashed else (points,):
                draw.line(piece, shape.stroke, max(1, round(width)))
                for x, y in piece:
                    draw.ellipse((x - width / 2, y - width / 2, x + width / 2, y + width / 2), shape.stroke)


def _dashes(points: Outline, zoom: float) -> Iterator[Outline]:
    dash, period = DASH[0] * zoom, sum(DASH) * zoom
    phase = 0.0
    for start, end in pairwise(points):
        length = dist(start, end)
        for i in range(min(int((phase + length) / period) + 1, 2000) if length else 0):
            low, high = max(0, i * period - phase), min(length, i * period + dash - phase)
            if low < high:
                yield between(start, end, low / length), between(start, end, high / length)
        phase = (phase + length) % period


def _write(draw: ImageDraw.ImageDraw, label: Label, view: Viewport, zoom: float) -> None:
    x, y = view.pixel(label.at)
    x, y, size = x + label.nudge[0] * zoom, y - label.nudge[1] * zoom, label.size * zoom
    if -size < y < view.height + size and -view.width < x < 2 * view.width:
        text, file = picture_font(label.text[:_LONGEST_LABEL], label.style)
        font = _sized(file, round(size))
        anchor = {"left": "ls", "center": "ms", "right": "rs"}[label.align]
        halo = round(1.5 * zoom) if label.halo else 0
        draw.text(
            (x, y + size * 0.35), text, label.colour, font, anchor, stroke_width=halo, stroke_fill=PAPER
        )


@cache
def _sized(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, max(1, size))
