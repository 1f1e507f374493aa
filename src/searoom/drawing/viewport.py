"""Which part of the table a picture shows, and all that is drawn to its scale: labels, border and rulers."""

from dataclasses import replace
from math import ceil, floor, log10
from typing import NamedTuple

from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import number
from searoom.core.measures import length, shown, typed
from searoom.core.palette import FADED, GRID, INK, PAPER
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.drawing.hatching import hatching
from searoom.drawing.labels import extent, placed
from searoom.drawing.memo import cache_last

RULER = 22
"""Pixels kept for the rulers along a measured picture's left and bottom edges."""
MARGIN = 8
_BORDER = 4
_HATCH = 6


class Viewport(NamedTuple):
    """A picture of `width` by `height` pixels, whose top left corner shows the table at `left`, `top`."""

    left: float
    top: float
    scale: float
    width: float
    height: float

    @classmethod
    def fitting(cls, scene: Scene, width: float, height: float | None = None) -> "Viewport":
        """The scene's frame as large as fits, beside any rulers."""
        shift = RULER - MARGIN if scene.measured else 0
        frame, border = scene.frame or scene.table.box, 2 * MARGIN + shift
        scale = (width - border) / frame.width
        if height is None:
            height = frame.height * scale + border
        scale = min(scale, (height - border) / frame.height)
        x, y = frame.centre
        return cls(x - (width + shift) / 2 / scale, y + (height - shift) / 2 / scale, scale, width, height)

    @property
    def box(self) -> Box:
        right, bottom = self.point(self.width, self.height)
        return Box(self.left, bottom, right, self.top)

    def pixel(self, point: Point) -> Point:
        """Pixels from the top left corner, y downward."""
        return (point[0] - self.left) * self.scale, (self.top - point[1]) * self.scale

    def point(self, x: float, y: float) -> Point:
        return self.left + x / self.scale, self.top - y / self.scale


def legible(shapes: tuple[Shape, ...], view: Viewport) -> tuple[Shape, ...]:
    """Shapes as a painter takes them: hatched at this scale, and with their labels placed on top."""
    return _unlettered(shapes, view) + placed(shapes, (), view.scale, view.box)[0]


def layers(scene: Scene, view: Viewport) -> tuple[tuple[Shape, ...], ...]:
    """The table, the marks with the labels that they bring or displace, and the labels at rest.

    A drag changes the second, and seldom the third.
    """
    table, obstacles, window = _table(replace(scene, marks=(), covered=()), view)
    resting, moved = placed(obstacles, scene.marks, view.scale, window, scene.covered)
    return table, _unlettered(scene.marks, view) + moved, resting


@cache_last
def _table(scene: Scene, view: Viewport) -> tuple[tuple[Shape, ...], tuple[Shape, ...], Box]:
    """What is painted, what is to be lettered, and the room for labels."""
    table, window = _unlettered(scene.shapes, view), view.box
    if not scene.measured:
        return table + _border(scene, view), scene.shapes, window
    window = window._replace(left=window.left + RULER / view.scale, bottom=window.bottom + RULER / view.scale)
    bar, words = _scale_bar(scene, view)
    right, top = (side / view.scale for side in extent(words, view.scale)[2:])
    taken = Area(Box(bar.strands[0][0][0], window.bottom, right, top).corners, solid=True)
    return (*table[:1], _grid(scene, view), *table[1:]), (*scene.shapes, taken), window


def painting(scene: Scene, view: Viewport) -> tuple[Shape, ...]:
    """Everything that a painter puts on its paper, in order."""
    table, marks, labels = layers(scene, view)
    return table + marks + labels + rulers_and_scale(scene, view)


def _unlettered(shapes: tuple[Shape, ...], view: Viewport) -> tuple[Shape, ...]:
    drawn: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Area) and shape.hatched and shape.fill:
            strokes = hatching(shape.points, _HATCH / view.scale, -45, view.box)
            drawn += [shape._replace(opacity=shape.opacity / 3), Lines(tuple(strokes), shape.fill, 0.7)]
        elif not isinstance(shape, Label):
            drawn.append(shape)
    return tuple(drawn)


def _border(scene: Scene, view: Viewport) -> tuple[Shape, ...]:
    """A chart's chequered margin, just outside the table."""
    out, (width, height) = _BORDER / view.scale, scene.table
    bars: list[Outline] = []
    across, up = (2 * max(1, round(7 * side / max(width, height))) + 1 for side in (width, height))
    for edge in (-out / 2, height + out / 2):
        bars += [((width * i / across, edge), (width * (i + 1) / across, edge)) for i in range(1, across, 2)]
    for edge in (-out / 2, width + out / 2):
        bars += [((edge, height * i / up), (edge, height * (i + 1) / up)) for i in range(1, up, 2)]
    return Lines(tuple(bars), FADED, _BORDER - 1), Area(
        Box(-out, -out, width + out, height + out).corners, None, INK
    )


def _grid(scene: Scene, view: Viewport) -> Lines:
    (width, height), box, step = scene.table, view.box, _spacing(scene, view)[0]
    lines: list[Outline] = [((x, 0), (x, height)) for x in _steps(step, box.left, min(box.right, width))]
    lines += [((0, y), (width, y)) for y in _steps(step, box.bottom, min(box.top, height))]
    return Lines(tuple(lines), GRID)


def _steps(step: float, low: float, high: float) -> list[float]:
    return [i * step for i in range(ceil(max(low, 0) / step - 1e-6), floor(high / step + 1e-6) + 1)]


def rulers_and_scale(scene: Scene, view: Viewport) -> tuple[Shape, ...]:
    """Rulers along a measured picture's edges, and a scale bar."""
    if not scene.measured:
        return ()
    box, pixel = view.box, 1 / view.scale
    left, bottom = box.left + RULER * pixel, box.bottom + RULER * pixel
    major, minor = _spacing(scene, view)
    ticks: list[Outline] = [((left, box.top), (left, bottom), (box.right, bottom))]
    labels: list[Shape] = []
    for upright, low, high, size in (
        (False, left, box.right, scene.table.width),
        (True, bottom, box.top, scene.table.height),
    ):
        for at in _steps(minor, low, min(high, size)):
            numbered = round(at / minor) % round(major / minor) == 0
            long = (5 if numbered else 3) * pixel
            tick = ((left, at), (left - long, at)) if upright else ((at, bottom), (at, bottom - long))
            ticks.append(tick)
            if numbered and (high - at) * view.scale > 6:
                nudge = (-13.5, 0) if upright else (0, -13)
                labels.append(
                    Label(tick[0], number(shown(at, scene.unit)), FADED, 10, nudge=nudge, halo=False)
                )
    return (
        Area(Box(box.left, box.bottom, left, box.top).corners, PAPER),
        Area(Box(box.left, box.bottom, box.right, bottom).corners, PAPER),
        Lines(tuple(ticks), FADED),
        *labels,
        *_scale_bar(scene, view),
    )


def _scale_bar(scene: Scene, view: Viewport) -> tuple[Lines, Label]:
    (x, y), rise = view.point(RULER + 10, view.height - RULER - 9), 4 / view.scale
    long = _spacing(scene, view)[0]
    return (
        Lines((((x, y + rise), (x, y), (x + long, y), (x + long, y + rise)),), INK, 1.5),
        Label((x + long, y), length(long, scene.unit, exact=True), INK, 11, "left", nudge=(5, 3)),
    )


def _spacing(scene: Scene, view: Viewport) -> tuple[float, float]:
    """Round steps in the reader's unit for numbered and plain ticks, the numbers at least 34 pixels apart."""
    unit = typed(1, scene.unit)
    scale = view.scale * unit
    power = 10.0 ** floor(log10(34 / scale))
    factor, parts = next(
        (f, parts) for f, parts in ((1, 2), (2, 2), (5, 5), (10, 5)) if f * power * scale >= 34
    )
    return factor * power * unit, factor * power * unit / parts
