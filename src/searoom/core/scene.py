"""Plain shapes in table units, which the canvas, SVG, PNG and PDF all paint alike.

Line widths, dashes and lettering are in screen pixels, so that they stay legible at any zoom.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from searoom.core.geometry import Box, Outline, Point
from searoom.core.palette import INK
from searoom.core.table import Table

DASH = (6, 4)


class Area(NamedTuple):
    """A closed outline. `opacity` is the fill's."""

    points: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    dashed: bool = False


class Lines(NamedTuple):
    """Open lines in one style. Many strands in one shape are much quicker to paint than many shapes."""

    strands: tuple[Outline, ...]
    stroke: str = INK
    width: float = 1
    dashed: bool = False


class Label(NamedTuple):
    """One line of text, centred vertically on `at`, then nudged by pixels (x right, y up).

    Where a table unit is drawn smaller than `least_scale` pixels, it gives way to `brief`, or is left out.
    It also gives way to `brief` where the picture's edge would cut it.
    """

    at: Point
    text: str
    colour: str = INK
    size: float = 13
    align: Literal["left", "center", "right"] = "center"
    style: Literal["plain", "bold", "italic"] = "plain"
    nudge: Point = (0, 0)
    halo: bool = True
    least_scale: float = 0
    brief: str = ""

    @property
    def span(self) -> tuple[float, float]:
        """Roughly where its text begins and ends, in pixels to the right of `at`."""
        width = len(self.text) * self.size * 0.5
        left = self.nudge[0] - width * {"left": 0, "center": 0.5, "right": 1}[self.align]
        return left, left + width


Shape = Area | Lines | Label


def points_of(shape: Shape) -> Outline:
    if isinstance(shape, Lines):
        return tuple(point for strand in shape.strands for point in strand)
    return shape.points if isinstance(shape, Area) else (shape.at,)


@dataclass(frozen=True)
class Scene:
    """`shapes` is the table as it stands. `marks` lie over it, and repaint without it during a drag."""

    table: Table
    unit: str
    shapes: tuple[Shape, ...]
    marks: tuple[Shape, ...] = ()
    frame: Box | None = None
    """The part worth looking at; the whole table if None."""
    measured: bool = False
    """Whether it is for measuring from, and so has axes, a grid and a scale bar."""

    def marked(self, *marks: Shape) -> "Scene":
        return replace(self, marks=self.marks + marks)

    def framed(self, frame: Box | None) -> "Scene":
        return replace(self, frame=frame)
