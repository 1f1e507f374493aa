"""Plain shapes in table units, which the canvas, SVG, PNG and PDF all paint alike.

Line widths, dashes and lettering are in screen pixels, so that they stay legible at any zoom.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from searoom.core.geometry import Box, Outline, Point
from searoom.core.palette import INK
from searoom.core.table import Table

DASH = (6, 4)
TYPEFACE = "Arial, 'Liberation Sans', sans-serif"


class Area(NamedTuple):
    """A closed outline. `opacity` is the fill's. Labels keep off what is `solid`, which must be convex."""

    points: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    opacity: float = 1
    dashed: bool = False
    solid: bool = False
    hatched: bool = False
    """Shaded with slanting strokes of its fill's colour."""


class Lines(NamedTuple):
    """Open lines in one style. Many strands in one shape are much quicker to paint than many shapes."""

    strands: tuple[Outline, ...]
    stroke: str = INK
    width: float = 1
    dashed: bool = False


Drawn = Area | Lines


class Label(NamedTuple):
    """One line of text, centred vertically on `at`, then nudged by pixels (x right, y up).

    Where a table unit is drawn smaller than `least_scale` pixels, it gives way to `brief`, or is left out.
    It is moved, or made brief, to keep clear of hulls and other labels. One with no `halo` stays put.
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
    least_brief_scale: float = 0
    emblem: tuple[Drawn, ...] = ()
    """A small picture under the text, in pixels. With one, the nudge only says which side to try first."""
    brief_emblem: tuple[Drawn, ...] = ()
    leader: bool = True
    """Whether a line leads back to `at` if it is moved far. The name of a stretch of sea has none."""
    spoken: str = ""
    """What a screen reader says of it, if that is more than its text."""

    @property
    def span(self) -> tuple[float, float]:
        """Where its text begins and ends at most, in pixels to the right of `at`."""
        width = _ems(self.text) * self.size * (1.12 if self.style == "bold" else 1)
        left = self.nudge[0] - width * {"left": 0, "center": 0.5, "right": 1}[self.align]
        return left, left + width


Shape = Area | Lines | Label


@lru_cache(maxsize=1024)
def _ems(text: str) -> float:
    def width(letter: str) -> float:
        if letter in " .,:;'!|fijlt()":
            return 0.33
        if letter in "mwMW%…—" or letter >= "\u2e80":
            return 1
        return 0.74 if letter.isupper() else 0.54 if letter.islower() else 0.62

    return sum(map(width, text))


def moved(shape: Drawn, place: Callable[[Outline], Outline]) -> Drawn:
    if isinstance(shape, Area):
        return shape._replace(points=place(shape.points))
    return shape._replace(strands=tuple(map(place, shape.strands)))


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
    covered: tuple[Box, ...] = ()
    """What the page lays over the picture, such as knobs. Labels keep out from under it."""

    @property
    def spoken(self) -> str:
        """All its labels, for a screen reader, whether or not a picture has room for them."""
        labels = (shape for shape in self.shapes + self.marks if isinstance(shape, Label))
        return "; ".join(filter(None, (label.spoken or label.text for label in labels)))

    def marked(self, *marks: Shape) -> "Scene":
        return replace(self, marks=self.marks + marks)

    def framed(self, frame: Box | None) -> "Scene":
        return replace(self, frame=frame)
