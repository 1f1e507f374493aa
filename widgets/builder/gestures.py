"""What a drag, a tap or a key does, with each tool."""

from math import dist

from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.shores import Side
from searoom.core.table import Land
from searoom.editing import kinds, land, terrain
from searoom.editing import selection as pieces
from searoom.editing.setup import amended
from searoom.files.scenario import Scenario
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, selecting, use_tool
from searoom.widgets.toolkit.handles import Gesture
from searoom.widgets.toolkit.land_handles import land_dragged

GRID = 1
SNAP_TURN = 15

_PIECES = ("ship", "land", "area", "token")


class Gestures(Pane):
    def previewed(self, model: Design, gesture: Gesture) -> Design:
        if model.tool == "ruler":
            return _measuring(model, gesture)
        if not gesture.handle or model.tool == "draw":
            return model

        model = _holding(model, gesture)
        return model.but(dragging=_after(model, gesture, preview=True))

    def dragged(self, model: Design, gesture: Gesture) -> Design:
        if model.tool == "ruler":
            return _measuring(model, gesture)
        if model.tool == "draw":
            if gesture.handle == "pen":
                return model.but(pen=_pen_moved(model, gesture))
            # A tap that slips a little is still a corner.
            slip = Box.around(gesture.path).radius < min(model.state.table) / 100
            fineness = 400 if model.underlay else 200
            return self.tapped(model, gesture) if slip else self._drawn_round(model, gesture.path, fineness)
        if model.tool == "coast":
            return self.tapped(model, gesture)
        if not gesture.handle:
            boxed = pieces.inside(model.scenario, Box.around([gesture.start, gesture.to]))
            kept = model.picked if gesture.shift or model.several else ()
            return model.picking(*dict.fromkeys((*kept, *boxed))).but(tab="edit")
        model = _holding(model, gesture)
        run = f"nudge {gesture.handle} {model.picked}" if gesture.by_key else ""
        model = self.edit(model, _after(model, gesture), run)
        return model.but(point=_point_of(gesture.handle), tab="check" if model.tab == "check" else "edit")

    def tapped(self, model: Design, gesture: Gesture) -> Design:
        kind, at = gesture.handle.partition(":")[0], _snapped(model, gesture.to)
        if model.tool == "ruler":
            return model.but(sketch=(*model.sketch[:1], at) if len(model.sketch) == 1 else (at,))
        if model.tool == "draw":
            again = at in model.sketch[:1] + model.sketch[-1:]
            if (again or gesture.handle == "corner:0") and len(model.sketch) > 2:
                return self.finish(model)
            return model if again else model.but(sketch=(*model.sketch, at))
        if model.tool == "coast":
            return self.coast(model, min(land.SIDES, key=lambda s: land.offing(model.state.table, s, at)))
        if kind == "split":
            return self.dragged(model, gesture)
        if kind == "point":
            return model.but(point=_point_of(gesture.handle), tab="edit")
        if not kind:
            return model if model.several or gesture.shift else model.picking()
        if kind not in _PIECES:
            return model
        if gesture.shift or model.several:
            others = [piece for piece in model.picked if piece != gesture.handle]
            wanted = others if gesture.handle in model.picked else [*others, gesture.handle]
            return model.picking(*wanted).but(tab="edit")
        return model.picking(gesture.handle).but(tab="edit", point=None)

    def pressed(self, model: Design, key: str, handle: str) -> Design:
        if model.browsing:
            return model
        if key == "Escape":
            return use_tool(model, "select").picking()
        if model.tool in ("map", "picture"):
            return model
        if key == "Ctrl+a":
            return selecting(model, *pieces.outlines(model.scenario))
        if key in ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"):
            return (self.editor.undo if key == "Ctrl+z" else self.editor.redo)(model)
        if handle.partition(":")[0] in _PIECES and handle not in model.picked:
            model = model.picking(handle)
        if key == "Ctrl+d":
            return self.duplicate(model)
        if model.tool == "draw":
            return model.but(sketch=model.sketch[:-1])
        if handle.startswith("point:"):
            model = model.but(point=_point_of(handle))
        # The handle that has the keyboard is about to go.
        self.browser.focus(".board-handles")
        return self.remove(model) if model.point is None else self.remove_point(model)

    def island(self, model: Design) -> Design:
        return self._with_land(
            model, terrain.with_island(model.scenario.game, model.state, self.editor.random)
        )

    def coast(self, model: Design, side: Side) -> Design:
        return self._with_land(
            model, terrain.with_coast(model.scenario.game, model.state, self.editor.random, side)
        )

    def token(self, model: Design) -> Design:
        piece = f"token:{len(pieces.tokens_of(model.scenario))}"
        return self._with_new(model, pieces.with_token_added(model.scenario, self.editor.random), piece)

    def take_pen(self, model: Design) -> Design:
        self.browser.focus("[data-handle=pen]")
        return model.but(pen=model.pen or (model.sketch or (model.state.table.centre,))[-1])

    def finish(self, model: Design) -> Design:
        return self._drawn_round(model, model.sketch, 10_000)

    def duplicate(self, model: Design) -> Design:
        if not model.picked:
            return model
        scenario, copies = pieces.duplicated(model.scenario, model.picked)
        return self._with_new(model, scenario, *copies)

    def remove(self, model: Design) -> Design:
        return self.edit(model.picking(), pieces.without(model.scenario, model.picked))

    def remove_point(self, model: Design) -> Design:
        if model.shape is None or model.point is None:
            return model
        shore = land.sound(land.without_point(pieces.shape(model.scenario, model.shape), model.point))
        return self.edit(model.but(point=None), with_land(model, shore))

    def _drawn_round(self, model: Design, path: Outline, fineness: float) -> Design:
        detail = min(model.state.table) / fineness
        return self._with_new(model, *kinds.drawn(model.scenario, path, model.drawing, detail))

    def _with_land(self, model: Design, lands: terrain.Terrain) -> Design:
        return self._with_new(model, amended(model.scenario, terrain=lands), f"land:{len(lands) - 1}")

    def _with_new(self, model: Design, scenario: Scenario, *new: str) -> Design:
        return (
            self.edit(model, scenario).picking(*new).but(tool="select", sketch=(), framing=None, tab="edit")
        )


def with_land(model: Design, shore: Land) -> Scenario:
    """The board with this in place of the land or the area that is selected."""
    if model.shape is None:
        raise Refusal(tr("Select one piece of land first."))
    return pieces.with_shape(model.scenario, model.shape, shore)


def _holding(model: Design, gesture: Gesture) -> Design:
    """To drag a piece that is not selected is to select it."""
    if gesture.handle.partition(":")[0] not in _PIECES or gesture.handle in model.picked:
        return model
    return model.picking(*(model.picked if model.several else ()), gesture.handle)


def _after(model: Design, gesture: Gesture, *, preview: bool = False) -> Scenario:
    scenario, kind = model.scenario, gesture.handle.partition(":")[0]
    if not gesture.by_key:
        gesture = gesture._replace(turn=_snapped_turn(model, gesture.turn))
        if kind in (*_PIECES, "point", "split") and gesture.to != gesture.start:
            width, height = model.state.table
            to = min(max(gesture.to[0], 0), width), min(max(gesture.to[1], 0), height)
            gesture = gesture._replace(to=_snapped(model, to))
    if kind == "turn":
        return pieces.turned(scenario, model.picked, gesture.turn)
    if kind in _PIECES:
        return pieces.turned(pieces.moved(scenario, model.picked, gesture.by), model.picked, gesture.turn)
    if model.shape is None:
        return scenario
    lands = land_dragged(
        model.state.table, pieces.shapes_like(scenario, model.shape), gesture, preview=preview
    )
    return with_land(model, lands[int(gesture.handle.split(":")[1])])


def _pen_moved(model: Design, gesture: Gesture) -> Point:
    """An arrow key takes it further than it does a piece, so that a shore is not a hundred presses."""
    width, height = model.state.table
    stride = max(2, round(min(width, height) / 12)) if gesture.by_key else 1
    x, y = (start + by * stride for start, by in zip(gesture.start, gesture.by, strict=True))
    return min(max(x, 0), width), min(max(y, 0), height)


def _snapped(model: Design, point: Point) -> Point:
    step = GRID if model.snap else 0.1
    return pieces.tidy((round(point[0] / step) * step, round(point[1] / step) * step))


def _snapped_turn(model: Design, turn: float) -> float:
    """It is the first ship's heading that snaps, or else the turn itself."""
    ships, step = pieces.ships_in(model.picked), SNAP_TURN if model.snap else 1
    heading = pieces.places(model.scenario)[ships[0]].heading if ships else 0
    return turn and round((heading + turn) / step) * step - heading


def _point_of(handle: str) -> int | None:
    kind, *numbers = handle.split(":")
    return int(numbers[1]) + (kind == "split") if kind in ("point", "split") else None


def _measuring(model: Design, gesture: Gesture) -> Design:
    to = gesture.to if gesture.by_key else _snapped(model, gesture.to)
    if not gesture.handle:
        start = _snapped(model, gesture.start)
        return model.but(sketch=(start, to) if dist(start, to) else (to,))
    return model.but(
        sketch=tuple(to if gesture.handle == f"ruler:{i}" else at for i, at in enumerate(model.sketch))
    )
