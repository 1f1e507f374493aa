"""Parallel strokes that fill an outline, as an engraver shades."""

from collections import defaultdict
from math import ceil, inf

from searoom.core.geometry import Box, Outline, Pose, edges


def hatching(outline: Outline, step: float, angle: float = 0, within: Box | None = None) -> list[Outline]:
    """Level strokes `step` apart, or turned clockwise by `angle`. Those that miss `within` are not made."""
    frame = Pose(0, 0, angle)
    levels = [frame.local(corner)[1] for corner in within.corners] if within else [-inf, inf]
    rows: dict[int, list[float]] = defaultdict(list)
    for (ax, ay), (bx, by) in edges(tuple(map(frame.local, outline))):
        low, high = max(min(ay, by), min(levels)), min(max(ay, by), max(levels))
        for row in range(ceil(low / step), ceil(high / step)):
            rows[row].append(ax + (bx - ax) * (row * step - ay) / (by - ay))
    return [
        frame.place(((start, row * step), (end, row * step)))
        for row, crossings in rows.items()
        for start, end in zip(sorted(crossings)[::2], sorted(crossings)[1::2], strict=False)
    ]
