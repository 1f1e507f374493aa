"""Which part of the table a picture shows, and the rulers and scale bar that go with it."""

from math import ceil, floor, log10
from typing import NamedTuple

from searoom.core.events import number
from searoom.core.geometry import Box, Outline, Point
from searoom.core.palette import FADED, INK, PAPER
from searoom.core.scene import Area, Label, Lines, Scene, Shape

RULER = 22
"""Pixels kept for the rulers along a picture's left and bottom edges."""
MARGIN = 8


class Viewport(NamedTuple):
    """A picture of `width` by `height` pixels, whose top left corner shows the table at `left`, `top`."""

    left: float
    top: float
    scale: float
    width: float
    height: float

    @classmethod
    def fitting(cls, scene: Scene, width: float, height: float | None = None) -> "Viewport":
        """The scene's frame as large as fits beside the rulers."""
        frame, border = scene.frame or scene.table.box, RULER + MARGIN
        scale = (width - border) / frame.width
        if height is None:
            height = frame.height * scale + border
        scale = min(scale, (height - border) / frame.height)
        x, y = frame.centre
        shift = RULER - MARGIN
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
    kept: list[Shape] = []
    for shape in shapes:
        if not isinstance(shape, Label):
            kept.append(shape)
        elif shape.brief and (view.scale < shape.least_scale or _is_cut(shape, view)):
            kept.append(shape._replace(text=shape.brief))
        elif shape.least_scale <= view.scale:
            kept.append(shape)
    return tuple(kept)


def _is_cut(label: Label, view: Viewport) -> bool:
    (x, _), (left, right) = view.pixel(label.at), label.span
    return x + left < RULER or x + right > view.width


def painting(scene: Scene, view: Viewport) -> tuple[Shape, ...]:
    """Everything that a painter puts on its paper, in order."""
    return legible(scene.shapes + scene.marks, view) + furniture(scene, view)


def furniture(scene: Scene, view: Viewport) -> tuple[Shape, ...]:
    """Rulers along the picture's edges, and a scale bar."""
    box, pixel = view.box, 1 / view.scale
    left, bottom = box.left + RULER * pixel, box.bottom + RULER * pixel
    major, minor = _spacing(view.scale)
    ticks: list[Outline] = [((left, box.top), (left, bottom), (box.right, bottom))]
    labels: list[Shape] = []
    for upright, low, high, size in (
        (False, left, box.right, scene.table.width),
        (True, bottom, box.top, scene.table.height),
    ):
        for i in range(ceil(max(low, 0) / minor - 1e-6), floor(min(high, size) / minor + 1e-6) + 1):
            at, numbered = i * minor, i % round(major / minor) == 0
            length = (5 if numbered else 3) * pixel
            tick = ((left, at), (left - length, at)) if upright else ((at, bottom), (at, bottom - length))
            ticks.append(tick)
            if numbered and (high - at) * view.scale > 6:
                nudge = (-13.5, 0) if upright else (0, -13)
                labels.append(Label(tick[0], number(at), FADED, 10, nudge=nudge, halo=False))
    x, y, rise = left + 10 * pixel, bottom + 9 * pixel, 4 * pixel
    return (
        Area(Box(box.left, box.bottom, left, box.top).corners, PAPER),
        Area(Box(box.left, box.bottom, box.right, bottom).corners, PAPER),
        Lines(tuple(ticks), FADED),
        *labels,
        Lines((((x, y + rise), (x, y), (x + major, y), (x + major, y + rise)),), INK, 1.5),
        Label((x + major, y), f"{number(major)} {scene.unit}", INK, 11, "left", nudge=(5, 3)),
    )


def _spacing(scale: float) -> tuple[float, float]:
    """Round steps for numbered and plain ticks, the numbers at least 34 pixels apart."""
    power = 10.0 ** floor(log10(34 / scale))
    factor, parts = next(
        (f, parts) for f, parts in ((1, 2), (2, 2), (5, 5), (10, 5)) if f * power * scale >= 34
    )
    return factor * power, factor * power / parts
