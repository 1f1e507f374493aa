"""What a drag, a tap or a key does, with each tool."""

from dataclasses import replace
from math import dist

from searoom.core.geometry import Box, Outline, Point
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.shores import Side
from searoom.core.table import Land
from searoom.editing import kinds, land, terrain
from searoom.editing import selection as pieces
from searoom.editing.piece import Piece, Scenery
from searoom.editing.setup import amended
from searoom.files.scenario import Scenario
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, selecting, use_tool
from searoom.widgets.toolkit.handles import Gesture
from searoom.widgets.toolkit.land_handles import LandPart, land_dragged

GRID = 1
SNAP_TURN = 15


class Gestures(Pane):
    def sea_dragged(self, model: Design, gesture: Gesture) -> Design:
        if model.tool == "ruler":
            start, to = _snapped(model, gesture.start), _snapped(model, gesture.to)
            return replace(model, sketch=(start, to) if dist(start, to) else (to,))
        if gesture.preview:
            return model
        # A tap that slips a little is still a corner.
        if model.tool == "draw" and Box.around(gesture.path).radius >= min(model.state.table) / 100:
            return self._drawn_round(model, gesture.path, 400 if model.underlay else 200)
        if model.tool != "select":
            return self.sea_tapped(model, gesture)
        boxed = pieces.inside(model.scenario, Box.around([gesture.start, gesture.to]))
        kept = model.selection if gesture.shift or model.several else ()
        return replace(model.with_selection(*dict.fromkeys((*kept, *boxed))), tab="edit")

    def sea_tapped(self, model: Design, gesture: Gesture, closes: bool = False) -> Design:
        """`closes` is for a tap on the first corner of an outline."""
        at = _snapped(model, gesture.to)
        if model.tool == "ruler":
            return replace(model, sketch=(*model.sketch[:1], at) if len(model.sketch) == 1 else (at,))
        if model.tool == "draw":
            again = at in model.sketch[:1] + model.sketch[-1:]
            if (again or closes) and len(model.sketch) > 2:
                return self.finish(model)
            return model if again else replace(model, sketch=(*model.sketch, at))
        if model.tool == "coast":
            return self.coast(
                model, min(land.SIDES, key=lambda s: land.distance_from_side(model.state.table, s, at))
            )
        return model if model.several or gesture.shift else model.with_selection()

    def piece_dragged(self, model: Design, gesture: Gesture, piece: Piece) -> Design:
        """To drag a piece that is not selected is to select it."""
        if piece not in model.selection:
            model = model.with_selection(*(model.selection if model.several else ()), piece)
        return self.selection_dragged(model, gesture)

    def selection_dragged(self, model: Design, gesture: Gesture) -> Design:
        gesture = _fitted(model, gesture, place=not gesture.turning)
        moved = pieces.moved(model.scenario, model.selection, (0, 0) if gesture.turning else gesture.by)
        return self._dropped(model, gesture, pieces.turned(moved, model.selection, gesture.turn))

    def piece_tapped(self, model: Design, gesture: Gesture, piece: Piece) -> Design:
        if not (gesture.shift or model.several):
            return replace(model.with_selection(piece), tab="edit", point=None)
        others = [each for each in model.selection if each != piece]
        return replace(
            model.with_selection(*(others if piece in model.selection else [*others, piece])), tab="edit"
        )

    def knob_dragged(self, model: Design, gesture: Gesture, part: LandPart) -> Design:
        if model.shape is None:
            return model
        gesture = _fitted(model, gesture, place=part.kind in ("point", "split"))
        lands = land_dragged(
            model.state.table, pieces.shapes_like(model.scenario, model.shape), gesture, part
        )
        point = {"point": part.point, "split": part.point + 1}.get(part.kind)
        return self._dropped(model, gesture, with_land(model, lands[part.piece]), point)

    def knob_tapped(self, model: Design, gesture: Gesture, part: LandPart) -> Design:
        if part.kind == "split":
            return self.knob_dragged(model, gesture, part)
        return replace(model, point=part.point, tab="edit") if part.kind == "point" else model

    def knob_pressed(self, model: Design, key: str, part: LandPart) -> Design:
        return self.pressed(model, key, point=part.point if part.kind == "point" else None)

    def _dropped(
        self, model: Design, gesture: Gesture, scenario: Scenario, point: int | None = None
    ) -> Design:
        if gesture.preview:
            return replace(model, dragging=scenario)
        model = self.edit(
            model, scenario, f"nudge {gesture.handle} {model.selection}" if gesture.by_key else ""
        )
        return replace(model, point=point, tab="check" if model.tab == "check" else "edit")

    def pressed(
        self, model: Design, key: str, piece: Piece | None = None, point: int | None = None
    ) -> Design:
        """`piece` or `point` is what has the keyboard's focus."""
        if model.browsing:
            return model
        if key == "Escape":
            return use_tool(model, "select").with_selection()
        if model.tool in ("map", "picture"):
            return model
        if key == "Ctrl+a":
            return selecting(model, *pieces.outlines(model.scenario))
        if key in ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"):
            return (self.editor.undo if key == "Ctrl+z" else self.editor.redo)(model)
        if piece and piece not in model.selection:
            model = model.with_selection(piece)
        if key == "Ctrl+d":
            return self.duplicate(model)
        if model.tool == "draw":
            return replace(model, sketch=model.sketch[:-1])
        if point is not None:
            model = replace(model, point=point)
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
        piece = Scenery("token", len(pieces.tokens_of(model.scenario)))
        return self._with_new(model, pieces.with_token_added(model.scenario, self.editor.random), piece)

    def take_pen(self, model: Design) -> Design:
        self.browser.focus("[data-handle=pen]")
        return replace(model, pen=model.pen or (model.sketch or (model.state.table.centre,))[-1])

    def finish(self, model: Design) -> Design:
        return self._drawn_round(model, model.sketch, 10_000)

    def duplicate(self, model: Design) -> Design:
        if not model.selection:
            return model
        scenario, copies = pieces.duplicated(model.scenario, model.selection)
        return self._with_new(model, scenario, *copies)

    def remove(self, model: Design) -> Design:
        return self.edit(model.with_selection(), pieces.without(model.scenario, model.selection))

    def remove_point(self, model: Design) -> Design:
        if model.shape is None or model.point is None:
            return model
        shore = land.validated(land.without_point(pieces.shape(model.scenario, model.shape), model.point))
        return self.edit(replace(model, point=None), with_land(model, shore))

    def _drawn_round(self, model: Design, path: Outline, fineness: float) -> Design:
        detail = min(model.state.table) / fineness
        return self._with_new(model, *kinds.drawn(model.scenario, path, model.drawing, detail))

    def _with_land(self, model: Design, lands: terrain.Terrain) -> Design:
        return self._with_new(model, amended(model.scenario, terrain=lands), Scenery("land", len(lands) - 1))

    def _with_new(self, model: Design, scenario: Scenario, *new: Piece) -> Design:
        return replace(
            self.edit(model, scenario).with_selection(*new),
            tool="select",
            sketch=(),
            framing=None,
            tab="edit",
        )


def with_land(model: Design, shore: Land) -> Scenario:
    """The board with this in place of the land or the area that is selected."""
    if model.shape is None:
        raise Refusal(tr("Select one piece of land first."))
    return pieces.with_shape(model.scenario, model.shape, shore)


def pen_dragged(model: Design, gesture: Gesture) -> Design:
    """An arrow key takes it further than it does a piece, so that a shore is not a hundred presses."""
    stride = max(2, round(min(model.state.table) / 12)) if gesture.by_key else 1
    x, y = (start + by * stride for start, by in zip(gesture.start, gesture.by, strict=True))
    return model if gesture.preview else replace(model, pen=_on_table(model, (x, y)))


def ruler_dragged(model: Design, gesture: Gesture, end: int) -> Design:
    to = gesture.to if gesture.by_key else _snapped(model, gesture.to)
    return replace(model, sketch=tuple(to if i == end else at for i, at in enumerate(model.sketch)))


def _fitted(model: Design, gesture: Gesture, *, place: bool) -> Gesture:
    """A pointer's turn snaps, by the first ship's heading. With `place`, so does its point."""
    if gesture.by_key:
        return gesture
    heading, step = pieces.heading(model.scenario, model.selection), SNAP_TURN if model.snap else 1
    to = _snapped(model, _on_table(model, gesture.to)) if place and any(gesture.by) else gesture.to
    return gesture._replace(
        to=to, turn=gesture.turn and round((heading + gesture.turn) / step) * step - heading
    )


def _on_table(model: Design, point: Point) -> Point:
    width, height = model.state.table
    return min(max(point[0], 0), width), min(max(point[1], 0), height)


def _snapped(model: Design, point: Point) -> Point:
    step = GRID if model.snap else 0.1
    return pieces.tidy((round(point[0] / step) * step, round(point[1] / step) * step))
