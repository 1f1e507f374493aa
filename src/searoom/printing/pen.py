"""Draw on a PDF page: a scene's shapes, and the lines and words of a printout. Lengths are in points."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from searoom.core.geometry import Outline, Point
from searoom.core.palette import PAPER, WHITE
from searoom.core.scene import DASH, Area, Label, Lines, Shape
from searoom.printing.lettering import Style, pdf_runs, pdf_width

BLACK = "#000000"
GREY = "#666666"
PALE = "#e4e4e4"

_NON_ZERO = 1  # The rule for filling that SVG and the canvas have.

Align = Literal["left", "center", "right"]


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        canvas.setLineJoin(1)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0) -> Iterator[None]:
        """Draw from another origin, turned anticlockwise. Any clip ends with it."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        self.canvas.rotate(angle)
        yield
        self.canvas.restoreState()

    def clip(self, points: Outline) -> None:
        self.canvas.clipPath(self._path([points], closed=True), stroke=0)

    def line(self, *points: Point, width: float = 0.5, colour: str = BLACK, dash: float = 0) -> None:
        self._stroke(colour, width, (dash, dash) if dash else ())
        self.canvas.drawPath(self._path([points], closed=False))

    def area(
        self, points: Outline, fill: str | None = None, stroke: str | None = BLACK, width: float = 0.7
    ) -> None:
        self._stroke(stroke or BLACK, width, ())
        self.canvas.setFillColor(HexColor(fill or WHITE), alpha=1)
        self.canvas.drawPath(self._path([points], closed=True), stroke=bool(stroke), fill=bool(fill))

    def box(self, x: float, y: float, width: float, height: float, fill: str | None = None) -> None:
        self.area(rectangle(x, y, width, height), fill)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 9,
        style: Style = "plain",
        align: Align = "left",
        *,
        colour: str = BLACK,
        room: float | None = None,
        halo: float = 0,
    ) -> None:
        """One line on the baseline `y`, made smaller if it would be wider than `room`."""
        width = pdf_width(text, size, style)
        if room is not None and width > max(room, 1):
            size, width = size * max(room, 1) / width, max(room, 1)
        self._stroke(WHITE, halo, ())
        self.canvas.setFillColor(HexColor(colour), alpha=1)
        for outlined in (True, False) if halo else (False,):
            self.canvas.saveState()
            line = self.canvas.beginText(x - width * {"left": 0, "center": 0.5, "right": 1}[align], y)
            line.setTextRenderMode(1 if outlined else 0)
            for font, run in pdf_runs(text, style):
                line.setFont(font, size)
                line.textOut(run)
            self.canvas.drawText(line)
            self.canvas.restoreState()

    def paint(self, shapes: Iterable[Shape], scale: float, pixel: float, *, grey: bool = False) -> None:
        """A scene's shapes, at `scale` points to a unit of the table and `pixel` points to a screen pixel."""

        def ink(colour: str, strength: float = 1) -> str:
            return WHITE if colour == PAPER else _greyed(colour, strength) if grey else colour

        self.canvas.saveState()
        self.canvas.setLineCap(1)
        for shape in shapes:
            if isinstance(shape, Label):
                x, y = (shape.at[i] * scale + shape.nudge[i] * pixel for i in (0, 1))
                size, halo = shape.size * pixel, 2.5 * pixel * shape.halo
                y -= 0.35 * size
                self.write(
                    x,
                    y,
                    shape.text[:200],
                    size,
                    shape.style,
                    shape.align,
                    colour=ink(shape.colour),
                    halo=halo,
                )
                continue
            strands = shape.strands if isinstance(shape, Lines) else (shape.points,)
            scaled = [tuple((x * scale, y * scale) for x, y in strand) for strand in strands]
            dash = (DASH[0] * pixel, DASH[1] * pixel) if shape.dashed else ()
            self._stroke(ink(shape.stroke or BLACK), shape.width * pixel, dash)
            filled = False
            if isinstance(shape, Area) and shape.fill:
                self.canvas.setFillColor(HexColor(ink(shape.fill, 0.5)), alpha=shape.opacity)
                filled = True
            if any(scaled):
                path = self._path(scaled, closed=isinstance(shape, Area))
                self.canvas.drawPath(path, stroke=bool(shape.stroke), fill=filled, fillMode=_NON_ZERO)
        self.canvas.restoreState()

    def _stroke(self, colour: str, width: float, dash: tuple[float, ...]) -> None:
        self.canvas.setStrokeColor(HexColor(colour))
        self.canvas.setLineWidth(width)
        self.canvas.setDash(list(dash))

    def _path(self, strands: Iterable[Outline], *, closed: bool) -> PDFPathObject:
        path = self.canvas.beginPath()
        for first, *rest in filter(None, strands):
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
        return path


def rectangle(x: float, y: float, width: float, height: float) -> Outline:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def _greyed(colour: str, strength: float) -> str:
    """Fills are printed at half strength, to spare the toner."""
    red, green, blue = HexColor(colour).rgb()
    return "#" + f"{round(255 - 255 * strength * (1 - 0.3 * red - 0.59 * green - 0.11 * blue)):02x}" * 3
