"""From a map's coastlines, which come in pieces and run off its edge, to rings that part land from sea."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, dist, tau
from typing import NamedTuple

from searoom.core import planar
from searoom.core.geometry import Box, Outline, Point, between, encloses

MOST_LOOSE_LINES = 300
_NEARLY_CLOSED = 0.1
"""A line is a ring if its ends are within this share of its radius."""
_ISLANDS_ASKED = 9


class Coastlines(NamedTuple):
    rings: tuple[Outline, ...] = ()
    """Land lies within an odd number of these."""
    guessed: bool = False
    """Whether nothing in the map said which side is land."""


def closed(lines: Sequence[Outline], known: Box, world: Box, *, land_on_left: bool) -> Coastlines | None:
    """Lines that leave the `known` part go straight on to the rim of `world`. None if they are no coast."""
    chains = planar.joined(line for line in lines if line[0] != line[-1])
    loose = [chain for chain in chains if chain[0] != chain[-1]]
    if len(loose) > MOST_LOOSE_LINES:
        return None
    mended, coasts = _bridged(loose, known)
    islands = [line for line in (*lines, *chains) if line[0] == line[-1]] + mended
    if not coasts:
        return Coastlines(tuple(islands))
    halves = [_round_the_rim(coast, known, world) for coast in coasts]

    def is_inside(point: Point) -> bool:
        return sum(encloses(half, point) for half in halves) % 2 == 1

    if islands and not land_on_left:
        asked = islands[:: len(islands) // _ISLANDS_ASKED + 1]
        inverted = 2 * sum(is_inside(island[0]) for island in asked) > len(asked)
    else:
        inverted = not is_inside(_to_the_left(max(coasts, key=len), lines))
    return Coastlines((*islands, *halves, *[world.corners] * inverted), guessed=not land_on_left)


def _bridged(loose: list[Outline], known: Box) -> tuple[list[Outline], list[Outline]]:
    """The rings and the open lines that come of joining ends that are nearer each other than the edge."""
    rings, coasts = list[Outline](), list[Outline]()

    def fits(a: Point, b: Point) -> bool:
        return 2 * dist(a, b) <= max(0, min(*_clearances(a, known), *_clearances(b, known)))

    while loose:
        chain = loose.pop()
        for _ in range(2):
            while ends := [(dist(chain[-1], line[end]), line, end) for line in loose for end in (0, -1)]:
                gap, line, end = min(ends, key=lambda found: found[0])
                if gap >= dist(chain[-1], chain[0]) or not fits(chain[-1], line[end]):
                    break
                loose.remove(line)
                chain += line[::-1] if end else line
            chain = chain[::-1]
        nearly = dist(chain[0], chain[-1]) < _NEARLY_CLOSED * Box.around(chain).radius
        (rings if nearly or fits(chain[0], chain[-1]) else coasts).append(chain)
    return rings, coasts


def _clearances(point: Point, box: Box) -> tuple[float, ...]:
    return point[0] - box.left, point[1] - box.bottom, box.right - point[0], box.top - point[1]


def _round_the_rim(coast: Outline, known: Box, world: Box) -> Outline:
    def way_out(end: Point) -> Point:
        side = min(range(4), key=_clearances(end, known).__getitem__)
        return (end[0], world[side]) if side % 2 else (world[side], end[1])

    first, last, (x, y) = way_out(coast[0]), way_out(coast[-1]), world.centre

    def along(point: Point) -> float:
        return (atan2(point[1] - y, point[0] - x) - atan2(last[1] - y, last[0] - x)) % tau

    return first, *coast, last, *sorted((c for c in world.corners if along(c) < along(first)), key=along)


def _to_the_left(coast: Outline, lines: Sequence[Outline]) -> Point:
    """A point just beside it, on the left as it was drawn. Joining may have reversed it."""
    drawn = coast if any(line[0] == coast[0] for line in lines) else coast[::-1]
    a, b = max(pairwise(drawn), key=lambda edge: dist(*edge))
    x, y = between(a, b, 0.5)
    return x - (b[1] - a[1]) / 1000, y + (b[0] - a[0]) / 1000
