"""Find every label a place clear of the hulls, of the other labels and of the picture's edge.

The work is in pixels with y upward: table units times the scale.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import dist, floor, inf
from typing import NamedTuple

from searoom.core.geometry import Box, Outline, Point, bearing, direction, edges, encloses, nearest_on
from searoom.core.palette import FADED
from searoom.core.scene import Area, Label, Lines, Shape, moved, points_of
from searoom.drawing.memo import cache_last

_SWINGS = (0, 25, -25, 90, -90, 180, 55, -55, 120, -120, 150, -150)
_GAPS = (3, 12, 24, 40, 60, 85)
"""Pixels between a label and what it names, in the order tried. Past the first, a line joins the two."""
_CELL = 64
_AIR = 1
_UNDER_TEXT = 1.5


class _Paper:
    """What is taken, as convex outlines filed by the squares that they touch. It may lie on another."""

    def __init__(self, window: Box, under: "_Paper | None" = None) -> None:
        self.window = window
        self._sheets: list[dict[tuple[int, int], list[tuple[Box, Outline]]]] = [defaultdict(list)]
        self._sheets += under._sheets if under else []

    def take(self, outline: Outline) -> None:
        box = Box.around(outline, _AIR)
        for cell in self._cells(box):
            self._sheets[0][cell].append((box, outline))

    def near(self, box: Box) -> Iterator[Outline]:
        left, bottom, right, top = box
        for cell in self._cells(box):
            for sheet in self._sheets:
                for (west, south, east, north), outline in sheet.get(cell, ()):
                    if left < east and west < right and bottom < north and south < top:
                        yield outline

    def is_free(self, box: Box) -> bool:
        left, bottom, right, top = self.window
        if box.left < left or box.right > right or box.bottom < bottom or box.top > top:
            return False
        return all(_apart(box, outline) for outline in self.near(box))

    def at(self, point: Point) -> Outline:
        """The outline that covers a point, or else the point alone."""
        return next((o for o in self.near(Box(*point, *point)) if encloses(o, point)), (point,))

    def _cells(self, box: Box) -> Iterator[tuple[int, int]]:
        left, bottom, right, top = self.window
        return product(
            range(floor(max(box.left, left) / _CELL), floor(min(box.right, right) / _CELL) + 1),
            range(floor(max(box.bottom, bottom) / _CELL), floor(min(box.top, top) / _CELL) + 1),
        )


class _Placed(NamedTuple):
    label: Label
    spot: Box
    shapes: tuple[Shape, ...]


def placed(
    shapes: tuple[Shape, ...], marks: Sequence[Shape], scale: float, window: Box, covered: Sequence[Box] = ()
) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    """The labels, with their emblems and leading lines: the table's that stay at rest, and all the others.

    The marks' labels choose first, so a measurement has the better of a name. Boxes are in table units.
    """
    hulls, resting = _at_rest(shapes, scale, window)
    solids, labels = _solids(marks), _labels(marks, scale, window)
    obstacles = _covered(_Paper(hulls.window, hulls), labels, solids, scale)
    covers = tuple(box.corners for box in covered)
    paper = _covered(_Paper(hulls.window, obstacles), (), covers, scale)
    found = _place_all(labels, scale, paper, obstacles)
    added = _covered(_Paper(hulls.window), (), solids + covers, scale)
    for each in found:
        added.take(each.spot.corners)
    kept: list[_Placed] = []
    displaced: list[Label] = []
    for each in resting:
        if not each.label.halo or added.is_free(each.spot):
            kept.append(each)
        else:
            displaced.append(each.label)
    for each in kept if displaced else ():
        paper.take(each.spot.corners)
    return _drawn(kept), _drawn(found + _place_all(displaced, scale, paper, obstacles))


@cache_last
def _at_rest(shapes: tuple[Shape, ...], scale: float, window: Box) -> tuple[_Paper, list[_Placed]]:
    """The table without marks."""
    labels, solids = _labels(shapes, scale, window), _solids(shapes)
    hulls = _covered(_Paper(Box(*(side * scale for side in window))), labels, solids, scale)
    return hulls, _place_all(labels, scale, _Paper(hulls.window, hulls), hulls)


def _labels(shapes: Sequence[Shape], scale: float, window: Box) -> tuple[Label, ...]:
    """A label stays while any of what it names might be seen."""
    left, bottom, right, top = Box.around(window.corners, 12 / scale)
    return tuple(
        s
        for s in shapes
        if isinstance(s, Label)
        and ((s.brief and s.least_brief_scale <= scale) or (s.least_scale <= scale and (s.text or s.emblem)))
        and left <= s.at[0] <= right
        and bottom <= s.at[1] <= top
    )


def _solids(shapes: Sequence[Shape]) -> tuple[Outline, ...]:
    return tuple(shape.points for shape in shapes if isinstance(shape, Area) and shape.solid)


def _covered(paper: _Paper, labels: Sequence[Label], solids: Sequence[Outline], scale: float) -> _Paper:
    """With all that cannot move."""
    for outline in solids:
        paper.take(tuple([(x * scale, y * scale) for x, y in outline]))
    for label in labels:
        if not label.halo:
            paper.take(extent(label, scale).corners)
    return paper


def _place_all(labels: Sequence[Label], scale: float, paper: _Paper, hulls: _Paper) -> list[_Placed]:
    """Later labels choose first."""
    found = [_place(label, scale, paper, hulls) for label in reversed(labels)]
    return [each for each in reversed(found) if each]


def _drawn(found: list[_Placed]) -> tuple[Shape, ...]:
    """The text comes last, so that no leading line crosses it."""
    return (*(shape for each in found for shape in each.shapes[:-1]), *(each.shapes[-1] for each in found))


def extent(label: Label, scale: float) -> Box:
    """The room that a label takes, with its emblem under its text."""
    x, y = label.at[0] * scale, label.at[1] * scale + label.nudge[1]
    (left, right), half = label.span, label.size * 0.55 * bool(label.text)
    if not label.emblem:
        return Box(x + left, y - half, x + right, y + half)
    emblem, middle = _emblem_box(label), x + (left + right) / 2
    wide = max(right - left, emblem.width) / 2
    return Box(middle - wide, y - half - _UNDER_TEXT - emblem.height, middle + wide, y + half)


def _emblem_box(label: Label) -> Box:
    return Box.around([point for part in label.emblem for point in points_of(part)], 0.5)


def _place(label: Label, scale: float, paper: _Paper, hulls: _Paper) -> _Placed | None:
    """Near and short is better than far and whole. With no room anywhere, it is left out."""
    forms = [label] if label.least_scale <= scale else []
    forms += [label._replace(text=label.brief, emblem=label.brief_emblem)] if label.brief else []
    boxes = [extent(form, scale) for form in forms]
    anchor = label.at[0] * scale, label.at[1] * scale
    if not label.halo or (not label.emblem and paper.is_free(boxes[0])):
        paper.take(boxes[0].corners)
        return _Placed(label, boxes[0], (forms[0],))
    subject, heading = hulls.at(anchor), bearing((0, 0), label.nudge) if any(label.nudge) else 180
    for gap, (form, box), swing in product(_GAPS, zip(forms, boxes, strict=True), _SWINGS):
        spot, led = _outside(subject, anchor, heading + swing, gap, box), gap > _GAPS[0]
        if paper.is_free(spot) and (led or not _misleads(spot, subject, hulls)):
            paper.take(spot.corners)
            nudge = form.nudge[0] + spot.left - box.left, form.nudge[1] + spot.top - box.top
            leader = _leader(subject, spot, scale) if led and label.leader else ()
            text = form._replace(nudge=nudge, emblem=())
            return _Placed(label, spot, (*leader, *_emblem(form, spot, scale), text))
    return None


def _misleads(spot: Box, subject: Outline, hulls: _Paper) -> bool:
    """Whether a ship's label would be taken for another's."""
    if len(subject) == 1:
        return False
    middle = spot.centre
    own = dist(middle, _nearest(subject, middle)) - _AIR
    return any(dist(middle, _nearest(hull, middle)) < own for hull in hulls.near(Box.around([middle], own)))


def _nearest(outline: Outline, to: Point) -> Point:
    points = [nearest_on(to, *edge) for edge in edges(outline)] if outline[1:] else outline
    return min(points, key=lambda point: dist(point, to))


def _outside(subject: Outline, anchor: Point, heading: float, gap: float, box: Box) -> Box:
    """A box of the same size, `gap` beyond the subject along a heading."""
    (dx, dy), (x, y), wide, high = direction(heading), anchor, box.width / 2, box.height / 2
    out = max([(px - x) * dx + (py - y) * dy for px, py in subject]) + gap
    x, y = x + dx * out, y + dy * out
    # The box's nearest corner comes to that point, or the middle of its side if the heading is near square.
    x, y = x + wide * max(-1, min(1, 2 * dx)), y + high * max(-1, min(1, 2 * dy))
    return Box(x - wide, y - high, x + wide, y + high)


def _leader(subject: Outline, box: Box, scale: float) -> tuple[Shape, ...]:
    x, y = _nearest(subject, box.centre)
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


def _apart(box: Box, outline: Outline) -> bool:
    """Whether one of the outline's sides has the whole box beyond it."""
    (x, y), wide, high = box.centre, box.width / 2 + _AIR, box.height / 2 + _AIR
    if any(abs(px - x) < wide and abs(py - y) < high for px, py in outline):
        return False
    for (ax, ay), (bx, by) in edges(outline):
        nx, ny, low, far = by - ay, ax - bx, inf, -inf
        for px, py in outline:
            along = (px - x) * nx + (py - y) * ny
            low, far = min(low, along), max(far, along)
        if max(low, -far) > abs(nx) * wide + abs(ny) * high:
            return True
    return False
