"""The board: it is given a scene and handles, reports drags, taps and keys, and knows no rules."""

from collections.abc import Callable, Iterable, Sequence
from math import isfinite
from typing import Generic, Literal, NamedTuple, Protocol

from markupsafe import Markup

from searoom.core.geometry import Box, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.scene import Scene
from searoom.drawing.svg import elements, to_svg
from searoom.drawing.viewport import Viewport, rulers_and_scale
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Gesture, Glide, Handle, brought, nudged, overlay, under_controls
from searoom.widgets.toolkit.landmarks import Landmark, unlit
from searoom.widgets.toolkit.panel import Answer, Message, Panel, Stale
from searoom.widgets.toolkit.script_words import board_words

BOARD = Markup('<div data-board data-key="board"></div>')
"""Where the board goes in a panel's markup. Its height is capped by the style `--board-height`."""

_STILL_WIDTH = 480
_MOST_ZOOM = 25
_MOST_NUMBER = 1e6


class Picture(NamedTuple, Generic[M]):
    scene: Scene
    handles: tuple[Handle[M], ...] = ()
    """Later ones lie on top."""
    glides: tuple[Glide, ...] = ()
    sea: Literal["pan", "box", "line", "path"] = "pan"
    """What a drag on open sea does. But for "pan", it is a gesture; a finger still scrolls past "box"."""
    tap_to_move: bool = True
    """Whether a tap on a handle and then on the sea counts as a drag."""


class Snapshot(NamedTuple):
    """What stands for a board in a saved notebook, or on a club's still page."""

    scene: Scene
    title: str = ""
    task: str = ""


class Painter(Protocol):
    """What a host hands to a board. What `prepare` and `paint` return goes to the browser with the answer."""

    def prepare(self) -> Answer:
        """The reader has come near."""

    def forget(self) -> None:
        """The browser may have wiped what was painted."""

    def paint(self, scene: Scene, view: Viewport, ratio: float) -> Answer: ...


class Board(Panel[M]):
    """A panel with BOARD in its markup. Subclasses write `picture`, whose handles carry their actions.

    While a drag lasts, its models are shown and thrown away, and the drop starts from the same one.
    Things that change during a drag belong in the scene's marks, which repaint alone.

    A gesture does nothing if, since the render that the reader saw, a press or a link has changed the
    picture, or a tick its handles. The reader's own gestures, steps and typing may follow each other freely.
    """

    step = 0.5
    """How far an arrow key moves a handle, in table units."""
    shortcuts: tuple[str, ...] = ()
    """Keys for `pressed`, such as "Delete", "Escape", "d", "Ctrl+z" and "Ctrl+Shift+z"."""

    def __init__(self, model: M) -> None:
        super().__init__(model)
        self.painter: Painter | None = None
        """Until it has one, the board is a still picture."""
        self._size: tuple[float, ...] = ()
        self._zoom: tuple[float, ...] = ()
        self._view: Viewport | None = None
        self._frame: Box | None = None
        self._handles: dict[str, Handle[M]] = {}
        self._mid_drag = False
        self._since = 0
        """The first render in which gestures are still good."""
        self._picture: Picture[M] | None = None

    def picture(self, model: M) -> Picture[M] | None:
        """None while the markup has no board in it."""
        raise NotImplementedError

    def snapshot(self, model: M) -> Snapshot | None:
        picture = self.picture(model)
        return Snapshot(picture.scene) if picture else None

    def landmarks(self, model: M) -> Iterable[Landmark]:
        """What a word in the book's text may light."""
        return ()

    def sea_dragged(self, model: M, gesture: Gesture) -> M:
        """A drag that began on no handle, if the picture's `sea` takes one."""
        return model

    def sea_tapped(self, model: M, gesture: Gesture) -> M:
        return model

    def previewed_parts(self, model: M) -> Markup | None:
        """The elements, each with its `data-key`, that a drag can change. With None, all is drawn again."""
        return None

    def pressed(self, model: M, key: str) -> M:
        """One of `shortcuts`, unless the handle that has the focus takes it."""
        return model

    @property
    def size(self) -> Point:
        """The board's width and height in pixels, or a guess at them while it is a still picture."""
        return (
            (max(60, self._size[0]), max(60, self._size[1])) if self._size else (_STILL_WIDTH, _STILL_WIDTH)
        )

    def fit(self) -> None:
        """Undo the reader's zoom."""
        self._zoom = ()

    def first(self) -> Answer:
        return super().first() | {"shortcuts": self.shortcuts}

    def put(self, make: Callable[[], M]) -> Answer:
        self._mid_drag = False
        answer = super().put(make)
        self._since = self._render
        return answer | {"since": self._since}

    def _words(self) -> dict[str, str]:
        return super()._words() | board_words()

    def _handle(self, message: Message, buffers: Sequence[bytes]) -> Answer:
        # News that arrives during a drag must not paint over its preview.
        kind = message.get("kind")
        self._mid_drag = kind == "preview" or (self._mid_drag and kind in ("tick", "stored"))
        match message:
            case {"kind": "preview", "render": int(seen)} if seen < self._since:
                self._mid_drag = False
                return self._drawn(self.model)
            case {"kind": "drop" | "tap" | "nudge", "render": int(seen)} if seen < self._since:
                raise Stale
            case {"kind": "look", "approach": True}:
                return self.painter.prepare() if self.painter else {}
            case {"kind": "look", "size": size, "zoom": zoom}:
                self._size = _numbers(size, 3) if size and self.painter else ()
                self._zoom = _numbers(zoom, 3) if zoom else ()
                if self.painter:
                    self.painter.forget()
                return self._drawn(self.model)
            case {"kind": "preview"}:
                return self._preview(message)
        before, pressed_in = self._picture, self._pressed_in
        answer = super()._handle(message, buffers)
        if kind in ("tick", "linked") or self._pressed_in != pressed_in:
            after = self.picture(self.model) if self._mid_drag else self._picture
            if _layout(before, whole=kind != "tick") != _layout(after, whole=kind != "tick"):
                self._since = self._render
        return answer | {"since": self._since}

    def _next(self, model: M, message: Message, buffers: Sequence[bytes]) -> M:
        match message:
            case {"kind": "drop" | "nudge"}:
                gesture = self._gesture(message)
                return self._drag(model, gesture) if gesture else model
            case {"kind": "tap", "handle": str(name)}:
                handle = self._handles.get(name)
                if name and not handle:
                    return model
                to = handle.at if handle and "to" not in message else _point(message.get("to"))
                gesture = Gesture(name, to, to, shift=bool(message.get("shift")))
                action = handle.on_tap if handle else self.sea_tapped
                return action(model, gesture) if action else model
            case {"kind": "key", "key": str(key), "handle": str(name)} if key in self.shortcuts:
                handle = self._handles.get(name)
                return (handle.on_key if handle and handle.on_key else self.pressed)(model, key)
            case {"kind": "cancel"}:
                return model
        return super()._next(model, message, buffers)

    def _drag(self, model: M, gesture: Gesture) -> M:
        action = self._handles[gesture.handle].on_drag if gesture.handle else self.sea_dragged
        return action(model, gesture) if action else model

    def _gesture(self, message: Message) -> Gesture | None:
        """None if its handle has gone since the browser last heard."""
        name, shift = str(message.get("handle")), bool(message.get("shift"))
        if not name and isinstance(points := message.get("path"), list) and points:
            path = tuple(_point(point) for point in points)
            return Gesture("", path[0], _point(message.get("to")), path=path, shift=shift)
        handle = self._handles.get(name)
        if handle is None or not handle.on_drag:
            return None
        if message["kind"] == "nudge":
            east, north, turns = _numbers(message.get("by"), 3)
            return nudged(handle, east, north, turns, self.step)
        return brought(handle, _point(message.get("to")), shift=shift)

    def _preview(self, message: Message) -> Answer:
        gesture = self._gesture(message)
        if gesture is None or self._view is None:
            return {}
        model = self._drag(self.model, gesture._replace(preview=True))
        self.browser.drop()
        picture = self.picture(model)
        painted = self._paint(picture, self._view) if picture else {}
        if (parts := self.previewed_parts(model)) is None:
            return painted | super()._shown(model)
        return painted | ({"parts": str(parts)} if parts else {})

    def _shown(self, model: M) -> Answer:
        return super()._shown(model) | ({} if self._mid_drag else self._drawn(model))

    def _drawn(self, model: M) -> Answer:
        self._picture = picture = self.picture(model)
        self._view, self._handles = None, {h.id: h for h in picture.handles} if picture else {}
        if picture is None:
            return {}
        scene = picture.scene
        frame = scene.frame or scene.table.box
        if frame != self._frame:
            self._frame, self._zoom = frame, ()
        aspect: Answer = {"aspect": round(min(2.2, max(0.8, frame.width / frame.height)), 3)}
        if not self._size:
            return aspect | {"still": to_svg(scene, _STILL_WIDTH)}
        self._view = view = self._viewport(scene)
        return aspect | {
            **self._paint(picture, view),
            "view": view,
            "zoomed": bool(self._zoom),
            "handles": str(
                unlit(self.landmarks(model), view)
                + overlay(picture.handles, picture.glides, view, scene.spoken)
            ),
            "rulers": elements(rulers_and_scale(scene, view), view),
            "sea": picture.sea,
            "tap_to_move": picture.tap_to_move,
        }

    def _paint(self, picture: Picture[M], view: Viewport) -> Answer:
        scene = under_controls(picture.scene, picture.handles, view, zoomed=bool(self._zoom))
        return self.painter.paint(scene, view, self._size[2]) if self.painter else {}

    def _viewport(self, scene: Scene) -> Viewport:
        """The frame, or what the reader zoomed to, kept to a sensible scale and over the table."""
        width, height = self.size
        if not self._zoom:
            return Viewport.fitting(scene, width, height)
        left, top, asked = self._zoom
        least = Viewport.fitting(scene.framed(None), width, height).scale * 0.8
        scale = min(max(asked, least), least * _MOST_ZOOM)
        x, y = Viewport(left, top, max(asked, 1e-3), width, height).box.centre
        x, y = min(max(x, 0), scene.table.width), min(max(y, 0), scene.table.height)
        return Viewport(x - width / 2 / scale, y + height / 2 / scale, scale, width, height)


def _layout(picture: Picture[M] | None, *, whole: bool) -> object:
    return picture and ([handle.inert() for handle in picture.handles], whole and picture.scene.shapes)


def _numbers(sent: object, count: int) -> tuple[float, ...]:
    if isinstance(sent, list | tuple) and len(sent) == count:
        numbers = tuple(
            n for n in sent if isinstance(n, int | float) and abs(n) < _MOST_NUMBER and isfinite(n)
        )
        if len(numbers) == count:
            return numbers
    raise Refusal(tr("That is nowhere on the table."))


def _point(sent: object) -> Point:
    x, y = _numbers(sent, 2)
    return x, y
