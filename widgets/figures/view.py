"""The frame and the marks that an author may choose for a figure, and keeping drags within the frame."""

from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from numbers import Real
from typing import Literal

from searoom.core.game import S, State
from searoom.core.geometry import Box, between
from searoom.core.language import listed, tr
from searoom.core.refusal import Refusal
from searoom.core.registry import screens_of
from searoom.core.scene import Shape
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Gesture, Handle

Frame = Box | Literal["table"] | None
Layers = Mapping[str, Callable[[S, str], Iterable[Shape]]]
"""What can be drawn about one ship, under the name that asks for it."""

COMMON_MARKS = ("grid", "names", "orders", "zones")

_LEAST_SIDE, _FARTHEST = 1, 1e4
_INSET = 0.01


def layers_of(game_key: str) -> Layers[State]:
    return (screens_of(game_key).layers or dict)()


def checked_frame(frame: object) -> Frame:
    if frame is None:
        return None
    if isinstance(frame, str) and frame == "table":
        return "table"
    given = list(frame) if isinstance(frame, Iterable) else []
    sides = [float(side) for side in given if isinstance(side, Real)]
    if len(given) != 4 or len(sides) != 4 or not all(isfinite(s) and abs(s) < _FARTHEST for s in sides):
        raise Refusal(tr('A frame is None, "table", or four numbers: west, south, east and north.'))
    box = Box(*sides)
    if min(box.width, box.height) < _LEAST_SIDE:
        raise Refusal(
            tr("A frame's east must be at least 1 beyond its west, and its north beyond its south.")
        )
    return box


def checked_marks(marks: object, game_key: str) -> tuple[str, ...] | None:
    if marks is None:
        return None
    known = sorted({*COMMON_MARKS, *layers_of(game_key)})
    names = list(marks) if isinstance(marks, Iterable) and not isinstance(marks, str) else [marks]
    for name in names:
        if name not in known:
            raise Refusal(
                tr(
                    "There is no mark “{name}”. The marks are {known}.",
                    name=str(name)[:40],
                    known=listed(known),
                )
            )
    return tuple(dict.fromkeys(map(str, names)))


def kept_in(frame: Box, handle: Handle[M], gesture: Gesture) -> Gesture:
    """The gesture, cut short where its piece would leave the frame. A coast is held by its middle."""
    if handle.pivot:
        return gesture
    piece = Box.around(handle.outline if handle.outline and _clear(frame, handle) else (handle.at,))
    inset, (dx, dy) = min(frame.width, frame.height) * _INSET, gesture.by
    east = _between(dx, frame.left + inset - piece.left, frame.right - inset - piece.right)
    north = _between(dy, frame.bottom + inset - piece.bottom, frame.top - inset - piece.top)
    if (east, north) == (dx, dy):
        return gesture
    if handle.axis is None:
        return gesture._replace(to=(gesture.start[0] + east, gesture.start[1] + north))
    share = min((got / asked for got, asked in ((east, dx), (north, dy)) if abs(asked) > 1e-9), default=0)
    return gesture._replace(to=between(gesture.start, gesture.to, share))


def _clear(frame: Box, handle: Handle[M]) -> bool:
    return all(frame.left < x < frame.right and frame.bottom < y < frame.top for x, y in handle.outline)


def _between(value: float, least: float, most: float) -> float:
    """Staying put is always allowed."""
    return max(min(least, 0), min(max(most, 0), value))
