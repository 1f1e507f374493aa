"""What can be picked up on a board, what the reader did with it, and the overlay that shows it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import dist
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from markupsafe import Markup

from searoom.core.geometry import Box, Outline, Point, Pose, bearing, direction, rotated, swing
from searoom.core.language import tr
from searoom.core.scene import Scene, Shape
from searoom.drawing.effects import Effect
from searoom.drawing.marks import burst
from searoom.drawing.svg import elements
from searoom.drawing.viewport import Viewport
from searoom.markup.tags import join, tag
from searoom.widgets.toolkit.actions import M

Whole = TypeVar("Whole")

TURN_STEP = 5
_FINGERTIP = 22
_KNOB_RADIUS = 11
_RING_REACH = 18
_ZOOM_BUTTON = 44
_ZOOM_INSET = 8
_KNOBS = {
    "move": "M-6 0H6M0-6V6M-4-2-6 0-4 2M4-2 6 0 4 2M-2-4 0-6 2-4M-2 4 0 6 2 4",
    "turn": "M4.6 2A5 5 0 1 1 4-3M4.6-6.4V-2.6H0.8",
    "size": "M-6 0H6M-3-3-6 0-3 3M3-3 6 0 3 3",
    "add": "M-2.5 0H2.5M0-2.5V2.5",
    "point": "",
}
_RINGS = {
    "move": "M-3-15 0-18 3-15M-3 15 0 18 3 15M-15-3-18 0-15 3M15-3 18 0 15 3",
    "turn": "M-8-15A17 17 0 0 1 8-15M6-19 8-15 4-14M8 15A17 17 0 0 1-8 15M-6 19-8 15-4 14",
}
"""On a piece, these knobs are open rings with their arrows outside, so that the piece shows through."""


class Gesture(NamedTuple):
    """A drag, a tap or a nudge by key. `handle` is empty on open sea."""

    handle: str
    start: Point
    to: Point
    """Where the handle's `at` was brought."""
    turn: float = 0
    """Degrees clockwise: about the handle's pivot if it has one, or else by the turning keys."""
    path: Outline = ()
    shift: bool = False
    by_key: bool = False
    turning: bool = False
    """Whether its handle has a pivot."""
    preview: bool = False
    """Whether the drag is still going on, so that the model it makes is shown and thrown away."""

    @property
    def by(self) -> Point:
        return self.to[0] - self.start[0], self.to[1] - self.start[1]


Action = Callable[[M, Gesture], M]
"""What a drag or a tap does: a function of the model, with any other arguments given by `partial`."""


class Handle(NamedTuple, Generic[M]):
    """A piece is gripped by its `outline`; without one the handle is a knob. `label` is read aloud."""

    id: str
    """Its identity on the page, across previews and for the keyboard's focus. Nothing parses it."""
    label: str
    at: Point
    outline: Outline = ()
    knob: Literal["move", "turn", "size", "add", "point", None] = None
    """A button drawn at `at`. On a piece, it says "drag me"."""
    pivot: Point | None = None
    """Dragging turns it about this point."""
    axis: float | None = None
    """It slides only along this heading."""
    ghost: tuple[Shape, ...] = ()
    """What follows the pointer besides the outline."""
    selected: bool = False
    on_drag: Action[M] | None = None
    """Without it, the handle can only be tapped."""
    on_tap: Action[M] | None = None
    on_key: Callable[[M, str], M] | None = None
    """For one of the board's `shortcuts`, pressed while this has the focus."""

    def lifted(self, lift: Callable[[Whole, Gesture, Action[M]], Whole]) -> "Handle[Whole]":
        """The handle for a larger model: `lift(model, gesture, action)` applies an action to its part."""

        def whole(action: Action[M] | None) -> Action[Whole] | None:
            return (lambda model, gesture: lift(model, gesture, action)) if action else None

        return self.inert()._replace(on_drag=whole(self.on_drag), on_tap=whole(self.on_tap))

    def inert(self) -> "Handle[Any]":
        """Without its actions, which never compare equal."""
        return self._replace(on_drag=None, on_tap=None, on_key=None)

    @property
    def shown_knob(self) -> str | None:
        return self.knob or (None if self.outline else "turn" if self.pivot else "point")


class Glide(NamedTuple):
    """A ship, drawn at the first pose, that sails through the rest. Leave it out of the scene meanwhile."""

    shapes: tuple[Shape, ...]
    poses: tuple[Pose, ...]
    seconds: float = 0.6
    effects: tuple[Effect, ...] = ()


def happening(effects: Sequence[Effect]) -> tuple[Glide, ...]:
    """A game's effects, for a picture's `glides`. They play once as they appear, and leave nothing behind."""
    return (Glide((), (), effects=tuple(effects)),) if effects else ()


def brought(handle: Handle[M], to: Point, *, shift: bool = False) -> Gesture:
    """The gesture that brings a handle as near to a point as it can go."""
    if handle.axis is not None:
        course = Pose(*handle.at, handle.axis)
        to = course.ahead(course.local(to)[1]).at
    turn = swing(bearing(handle.pivot, handle.at), bearing(handle.pivot, to)) if handle.pivot else 0
    return Gesture(handle.id, handle.at, to, turn, shift=shift, turning=bool(handle.pivot))


def nudged(handle: Handle[M], east: float, north: float, turns: float, step: float) -> Gesture:
    """The gesture for so many presses of the arrow and turning keys."""
    x, y = handle.at
    turn = turns * TURN_STEP
    if handle.pivot:
        turn += (east + north) * TURN_STEP
        to = rotated(handle.at, handle.pivot, turn)
    elif handle.axis is not None:
        dx, dy = direction(handle.axis)
        # Any arrow moves it a whole step: the way that the arrow leans, or else up and right go forward.
        lean = east * dx + north * dy
        steps = (abs(east) + abs(north)) * (1 if lean > 0 else -1) if abs(lean) > 1e-6 else east + north
        to = x + dx * steps * step, y + dy * steps * step
    else:
        to = x + east * step, y + north * step
    return Gesture(handle.id, handle.at, to, turn, by_key=True, turning=bool(handle.pivot))


def under_controls(scene: Scene, handles: Sequence[Handle[M]], view: Viewport, *, zoomed: bool) -> Scene:
    """The scene, knowing where the knobs and the zoom buttons will hide it."""
    knobs = (
        Box.around([handle.at], (_RING_REACH if handle.outline else _KNOB_RADIUS + 1) / view.scale)
        for handle in handles
        if handle.shown_knob in ("move", "turn", "size")
    )
    wide = _ZOOM_BUTTON * (3 if zoomed else 1)
    corners = (
        view.point(view.width - wide + _ZOOM_INSET, _ZOOM_BUTTON - _ZOOM_INSET),
        view.point(view.width, 0),
    )
    return replace(scene, covered=(*knobs, Box.around(corners, 0)))


def overlay(
    handles: Sequence[Handle[M]], glides: Sequence[Glide], view: Viewport, spoken: str = ""
) -> Markup:
    """`spoken` tells a screen reader what is painted underneath."""
    return join(
        spoken and tag("g", role="img", aria_label=spoken, data_key="spoken"),
        *(_glide(glide, view) for glide in glides if glide.poses),
        *(_effect(effect, view) for glide in glides for effect in glide.effects),
        *(_handle(handle, view) for handle in handles),
    )


def _handle(handle: Handle[M], view: Viewport) -> Markup:
    x, y = _pixel(handle.at, view)
    grip: dict[str, object] = {"at": (x, y), "drags": bool(handle.on_drag)}
    parts = [tag("circle", class_="reach", cx=x, cy=y, r=_FINGERTIP)]
    if handle.pivot:
        grip["pivot"] = px, py = _pixel(handle.pivot, view)
        parts.append(tag("path", class_="tether", d=f"M{px} {py}L{x} {y}"))
    if handle.axis is not None:
        dx, dy = direction(handle.axis)
        grip["axis"] = dx, -dy
    if handle.ghost:
        parts.append(tag("g", Markup(elements(handle.ghost, view)), class_="carried"))
    if handle.outline:
        corners = " ".join("{},{}".format(*_pixel(point, view)) for point in handle.outline)
        parts.append(tag("polygon", class_="grip", points=corners))
    if knob := handle.shown_knob:
        ring = _RINGS.get(knob) if handle.outline else None
        arrows = ring or _KNOBS[knob]
        face = (
            tag("circle", r={"point": 6, "add": 5}.get(knob, _KNOB_RADIUS)),
            arrows and tag("path", d=arrows),
        )
        classes = ["knob", knob, bool(ring) and "open"]
        parts.append(tag("g", *face, class_=classes, transform=f"translate({x} {y})"))
    return tag(
        "g",
        *parts,
        class_=["handle", handle.selected and "selected", not handle.on_drag and "tap-only"],
        data_handle=handle.id,
        data_key=handle.id,
        data_grip=json.dumps(grip),
        role="button",
        tabindex=0,
        aria_label=tr("{piece}, selected", piece=handle.label) if handle.selected else handle.label,
    )


def _glide(glide: Glide, view: Viewport) -> Markup:
    first, legs = glide.poses[0], list(pairwise(glide.poses))
    turns = list(accumulate((swing(a.heading, b.heading) for a, b in legs), initial=0.0))
    # A turn on the spot takes as long as a short run.
    efforts = [dist(a.at, b.at) * view.scale + abs(swing(a.heading, b.heading)) + 0.01 for a, b in legs]
    total = sum(efforts) or 1
    x0, y0 = _pixel(first.at, view)
    frames = [
        {
            "offset": min(1, effort / total),
            "transform": f"translate({x}px, {y}px) rotate({turn}deg) translate({-x0}px, {-y0}px)",
        }
        for (x, y), turn, effort in zip(
            (_pixel(pose.at, view) for pose in glide.poses),
            turns,
            accumulate(efforts, initial=0.0),
            strict=True,
        )
    ]
    motion = json.dumps({"frames": frames, "seconds": glide.seconds})
    return tag("g", Markup(elements(glide.shapes, view)), class_="glide", data_glide=motion, data_key=motion)


def _effect(effect: Effect, view: Viewport) -> Markup:
    (x, y), radius = _pixel(effect.at, view), round(max(12, effect.size * view.scale), 1)
    parts: list[Markup] = []
    if effect.gun:
        gx, gy = _pixel(effect.gun, view)
        parts.append(tag("circle", class_="smoke", cx=gx, cy=gy, r=radius * 0.7))
        flight = f"--from: translate({gx - x:.1f}px, {gy - y:.1f}px)"
        parts.append(tag("circle", class_="ball", cx=x, cy=y, r=3, style=flight))
    if effect.ship:
        parts.append(tag("g", Markup(elements(effect.ship, view)), class_="going-down"))
    if effect.kind in ("hit", "crash"):
        parts.append(
            tag("g", Markup(elements((burst(effect.at, radius / view.scale),), view)), class_="flash")
        )
    else:
        parts += [tag("circle", class_="ripple", cx=x, cy=y, r=radius * share) for share in (0.6, 1)]
    # The key is in table units, so that a zoom does not play it again.
    key = f"{effect.kind} {effect.at} {effect.gun}"
    return tag("g", *parts, class_=["effect", f"effect-{effect.kind}"], data_key=key, aria_hidden="true")


def _pixel(point: Point, view: Viewport) -> Point:
    x, y = view.pixel(point)
    return round(x, 2), round(y, 2)
