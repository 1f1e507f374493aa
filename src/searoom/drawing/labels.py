"""Find every label a place clear of the hulls, of the other labels and of the picture's edge.

The work is in pixels with y upward: table units times the scale.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import dist, floor, inf

from searoom.core.geometry import Box, Outline, Point, bearing, direction, edges, encloses, nearest_on
from searoom.core.palette import FADED
from searoom.core.scene import Area, Label, Lines, Shape, moved, points_of

_SWINGS = (0, 25, -25, 90, -90, 55, -55, 180, 120, -120, 150, -150)
_GAPS = (3, 12, 24, 40, 60, 85)
"""Pixels between a label and what it names, in the order tried. Past the first, a line joins the two."""
_CELL = 64
_AIR = 1


class _Paper:
    """What is taken, as convex outlines filed by the squares that they touch."""

    def __init__(self, window: Box) -> None:
        self.window = window
        self._cells: dict[tuple[int, int], list[tuple[Box, Outline]]] = defaultdict(list)

    def take(self, outline: Outline) -> None:
        box = Box.around(outline, _AIR)
        for cell in self._under(box):
            self._cells[cell].append((box, outline))

    def is_free(self, box: Box) -> bool:
        left, bottom, right, top = self.window
        if box.left < left or box.right > right or box.bottom < bottom or box.top > top:
            return False
        return not any(
            _meet(box, bounds) and not _apart(box, outline)
            for cell in self._under(box)
            for bounds, outline in self._cells[cell]
        )

    def at(self, point: Point) -> Outline:
        """The outline that covers a point, or else the point alone."""
        near = self._cells[floor(point[0] / _CELL), floor(point[1] / _CELL)]
        return next((outline for _, outline in near if encloses(outline, point)), (point,))

    def _under(self, box: Box) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = self.window
        return product(
            range(floor(max(box.left, left) / _CELL), floor(min(box.right, right) / _CELL) + 1),
            range(floor(max(box.bottom, bottom) / _CELL), floor(min(box.top, top) / _CELL) + 1),
        )


def placed(shapes: Sequence[Shape], scale: float, window: Box) -> tuple[Shape, ...]:
    """The labels among the shapes, with their emblems and leading lines, ready to paint over the rest.

    Later labels choose first, so a measurement has the better of a name. `window` is in table units.
    """
    paper = _Paper(Box(*(side * scale for side in window)))
    labels = [s for s in shapes if isinstance(s, Label) and (s.brief or s.least_scale <= scale)]
    # A label stays while any of what it names might be seen.
    seen = Box.around(window.corners, 12 / scale)
    labels = [label for label in labels if (label.text or label.emblem) and seen.holds((label.at,))]
    if not labels:
        return ()
    for shape in shapes:
        if isinstance(shape, Area) and shape.solid:
            paper.take(tuple([(x * scale, y * scale) for x, y in shape.points]))
    subjects = [paper.at((label.at[0] * scale, label.at[1] * scale)) for label in labels]
    for label in labels:
        if not label.halo:
            paper.take(extent(label, scale).corners)
    found = [
        _place(label, subject, scale, paper) if label.halo else (label,)
        for label, subject in zip(reversed(labels), reversed(subjects), strict=True)
    ]
    drawn = [shape for parts in reversed(found) for shape in parts]
    return tuple(sorted(drawn, key=lambda shape: isinstance(shape, Label)))


def extent(label: Label, scale: float) -> Box:
    """The room that a label takes, with its emblem under its text."""
    x, y = label.at[0] * scale, label.at[1] * scale + label.nudge[1]
    (left, right), half = label.span, label.size * 0.55 * bool(label.text)
    if not label.emblem:
        return Box(x + left, y - half, x + right, y + half)
    emblem, middle = _emblem_box(label), x + (left + right) / 2
    wide = max(right - left, emblem.width) / 2
    return Box(middle - wide, y - half - emblem.height, middle + wide, y + half)


def _emblem_box(label: Label) -> Box:
    return Box.around([point for part in label.emblem for point in points_of(part)], 0.5)


def _place(label: Label, subject: Outline, scale: float, paper: _Paper) -> tuple[Shape, ...]:
    """Near and short is better than far and whole. With no room anywhere, it is left out."""
    forms = [label] if label.least_scale <= scale else []
    forms += [label._replace(text=label.brief, emblem=label.brief_emblem)] if label.brief else []
    boxes = [extent(form, scale) for form in forms]
    anchor = label.at[0] * scale, label.at[1] * scale
    heading = bearing((0, 0), label.nudge) if any(label.nudge) else 180
    if not label.emblem and paper.is_free(boxes[0]):
        paper.take(boxes[0].corners)
        return (forms[0],)
    for gap, (form, box), swing in product(_GAPS, zip(forms, boxes, strict=True), _SWINGS):
        spot = _outside(subject, anchor, heading + swing, gap, box)
        if paper.is_free(spot):
            paper.take(spot.corners)
            nudge = form.nudge[0] + spot.left - box.left, form.nudge[1] + spot.top - box.top
            leader = _leader(subject, spot, scale) if gap > _GAPS[0] else ()
            return (*leader, *_emblem(form, spot, scale), form._replace(nudge=nudge, emblem=()))
    return ()


def _outside(subject: Outline, anchor: Point, heading: float, gap: float, box: Box) -> Box:
    """A box of the same size, `gap` beyond the subject along a heading."""
    (dx, dy), (x, y), wide, high = direction(heading), anchor, box.width / 2, box.height / 2
    out = max([(px - x) * dx + (py - y) * dy for px, py in subject]) + gap
    x, y = x + dx * out, y + dy * out
    # The box's nearest corner comes to that point, or the middle of its side if the heading is near square.
    x, y = x + wide * max(-1, min(1, 2 * dx)), y + high * max(-1, min(1, 2 * dy))
    return Box(x - wide, y - high, x + wide, y + high)


def _leader(subject: Outline, box: Box, scale: float) -> tuple[Shape, ...]:
    nearest = [nearest_on(box.centre, *edge) for edge in edges(subject)] if subject[1:] else subject
    x, y = min(nearest, key=lambda point: dist(point, box.centre))
    end = min(max(x, box.left), box.right) / scale, min(max(y, box.bottom), box.top) / scale
    return (Lines((((x / scale, y / scale), end),), FADED, 0.8),)


def _emblem(label: Label, spot: Box, scale: float) -> list[Shape]:
    if not label.emblem:
        return []
    own = _emblem_box(label)
    dx, dy = spot.centre[0] - own.centre[0], spot.bottom - own.bottom
    return [
        moved(part, lambda points: tuple([((x + dx) / scale, (y + dy) / scale) for x, y in points]))
        for part in label.emblem
    ]


def _meet(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top


def _apart(box: Box, outline: Outline) -> bool:
    """Whether one of the outline's sides has the whole box beyond it."""
    (x, y), wide, high = box.centre, box.width / 2 + _AIR, box.height / 2 + _AIR
    for (ax, ay), (bx, by) in edges(outline):
        nx, ny, low, far = by - ay, ax - bx, inf, -inf
        for px, py in outline:
            along = (px - x) * nx + (py - y) * ny
            low, far = min(low, along), max(far, along)
        if max(low, -far) > abs(nx) * wide + abs(ny) * high:
            return True
    return False
