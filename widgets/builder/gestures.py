"""What a drag, a tap or a key does, with each tool."""

from math import dist

from searoom.core.geometry import Box, Outline, Point
from searoom.core.refusal import Refusal
from searoom.core.table import Land
from searoom.editing import land, terrain
from searoom.editing import selection as pieces
from searoom.editing.setup import amended
from searoom.files.scenario import Scenario
from searoom.widgets.builder.model import Desk
from searoom.widgets.builder.workbench import Workbench
from searoom.widgets.handles import Gesture
from searoom.widgets.land import land_dragged

GRID = 1
SNAP_TURN = 15

_PIECES = ("ship", "land", "treasure")


class Gestures(Workbench):
    previews_markup = False
    shortcuts = ("Delete", "Backspace", "Escape", "Ctrl+a", "Ctrl+d", "Ctrl+y", "Ctrl+z", "Ctrl+Shift+z")

    def previewed(self, model: Desk, gesture: Gesture) -> Desk:
        if model.tool == "ruler":
            return _measuring(model, gesture)
        if not gesture.handle:
            return model
        desk = _holding(model, gesture)
        return desk.but(dragging=_after(desk, gesture, preview=True))

    def dragged(self, model: Desk, gesture: Gesture) -> Desk:
        if model.tool == "ruler":
            return _measuring(model, gesture)
        if model.tool == "draw":
            # A tap that slips a little is still a corner.
            slip = Box.around(gesture.path).radius < min(model.state.table) / 100
            return self.tapped(model, gesture) if slip else self._drawn_round(model, gesture.path, 200)
        if model.tool == "coast":
            return self.tapped(model, gesture)
        if not gesture.handle:
            boxed = pieces.inside(model.scenario, Box.around([gesture.start, gesture.to]))
            kept = model.picked if gesture.shift or model.several else ()
            return model.picking(*dict.fromkeys((*kept, *boxed))).but(tab="edit")
        desk = _holding(model, gesture)
        run = f"nudge {gesture.handle} {desk.picked}" if gesture.by_key else ""
        desk = self.edit(desk, _after(desk, gesture), run)
        return desk.but(point=_point_of(gesture.handle), tab="check" if desk.tab == "check" else "edit")

    def tapped(self, model: Desk, gesture: Gesture) -> Desk:
        kind, at = gesture.handle.partition(":")[0], _snapped(model, gesture.to)
        if model.tool == "ruler":
            return model.but(sketch=(*model.sketch[:1], at) if len(model.sketch) == 1 else (at,))
        if model.tool == "draw":
            closes = gesture.handle == "corner:0" and len(model.sketch) > 2
            return self.do_finish(model, "") if closes else model.but(sketch=(*model.sketch, at))
        if model.tool == "coast":
            return self.do_coast(model, min(land.SIDES, key=lambda s: land.offing(model.state.table, s, at)))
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

    def pressed(self, model: Desk, key: str, handle: str) -> Desk:
        if model.browsing:
            return model
        if key == "Escape":
            return self.do_tool(model, "select").picking()
        if key == "Ctrl+a":
            return self.do_tool(model, "select").picking(*pieces.outlines(model.scenario)).but(tab="edit")
        if key in ("Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"):
            return (self.do_undo if key == "Ctrl+z" else self.do_redo)(model, "")
        if handle.partition(":")[0] in _PIECES and handle not in model.picked:
            model = model.picking(handle)
        if key == "Ctrl+d":
            return self.do_duplicate(model, "")
        if model.tool == "draw":
            return model.but(sketch=model.sketch[:-1])
        if handle.startswith("point:"):
            model = model.but(point=_point_of(handle))
        # The handle that has the keyboard is about to go.
        self.browser.focus(".board-handles")
        return self.do_remove(model, "") if model.point is None else self.do_remove_point(model, "")

    def do_tool(self, model: Desk, tool: str) -> Desk:
        if tool not in ("draw", "coast", "ruler") or tool == model.tool:
            return model.but(tool="select", sketch=())
        width, height = model.state.table
        ends = ((width / 3, height / 2), (width * 2 / 3, height / 2)) if tool == "ruler" else ()
        return model.picking().but(tool=tool, sketch=ends, tab="edit")

    def do_island(self, model: Desk, _: str) -> Desk:
        return self._with_land(model, terrain.with_island(model.scenario.game, model.state, self.random))

    def do_coast(self, model: Desk, asked: str) -> Desk:
        side = next((side for side in land.SIDES if side == asked), None)
        return self._with_land(model, terrain.with_coast(model.scenario.game, model.state, self.random, side))

    def do_treasure(self, model: Desk, _: str) -> Desk:
        piece = f"treasure:{len(pieces.treasure_of(model.scenario))}"
        return self._with_new(model, pieces.with_treasure_added(model.scenario, self.random), piece)

    def do_finish(self, model: Desk, _: str) -> Desk:
        return self._drawn_round(model, model.sketch, 10_000)

    def do_duplicate(self, model: Desk, _: str) -> Desk:
        if not model.picked:
            return model
        scenario, copies = pieces.duplicated(model.scenario, model.picked)
        return self._with_new(model, scenario, *copies)

    def do_remove(self, model: Desk, _: str) -> Desk:
        return self.edit(model.picking(), pieces.without(model.scenario, model.picked))

    def do_remove_point(self, model: Desk, _: str) -> Desk:
        if model.land is None or model.point is None:
            return model
        shore = land.sound(land.without_point(model.state.terrain[model.land], model.point))
        return self.edit(model.but(point=None), with_land(model, shore))

    def _drawn_round(self, desk: Desk, path: Outline, fineness: float) -> Desk:
        island = land.traced(path, min(desk.state.table) / fineness)
        return self._with_land(desk, terrain.added(desk.state.terrain, island))

    def _with_land(self, desk: Desk, lands: terrain.Terrain) -> Desk:
        return self._with_new(desk, amended(desk.scenario, terrain=lands), f"land:{len(lands) - 1}")

    def _with_new(self, desk: Desk, scenario: Scenario, *new: str) -> Desk:
        return self.edit(desk, scenario).picking(*new).but(tool="select", sketch=(), tab="edit")


def with_land(desk: Desk, shore: Land) -> Scenario:
    """The board with this in place of the land that is selected."""
    if desk.land is None:
        raise Refusal("Select one piece of land first.")
    return amended(desk.scenario, terrain=terrain.swapped(desk.state.terrain, desk.land, shore))


def _holding(desk: Desk, gesture: Gesture) -> Desk:
    """To drag a piece that is not selected is to select it."""
    if gesture.handle.partition(":")[0] not in _PIECES or gesture.handle in desk.picked:
        return desk
    return desk.picking(*(desk.picked if desk.several else ()), gesture.handle)


def _after(desk: Desk, gesture: Gesture, *, preview: bool = False) -> Scenario:
    scenario, kind = desk.scenario, gesture.handle.partition(":")[0]
    if not gesture.by_key:
        gesture = gesture._replace(turn=_snapped_turn(desk, gesture.turn))
        if kind in (*_PIECES, "point", "split") and gesture.to != gesture.start:
            width, height = desk.state.table
            to = min(max(gesture.to[0], 0), width), min(max(gesture.to[1], 0), height)
            gesture = gesture._replace(to=_snapped(desk, to))
    if kind == "turn":
        return pieces.turned(scenario, desk.picked, gesture.turn)
    if kind in _PIECES:
        return pieces.turned(pieces.moved(scenario, desk.picked, gesture.by), desk.picked, gesture.turn)
    lands = land_dragged(desk.state.table, desk.state.terrain, gesture, preview=preview)
    return amended(scenario, terrain=lands)


def _snapped(desk: Desk, point: Point) -> Point:
    step = GRID if desk.snap else 0.1
    return pieces.tidy((round(point[0] / step) * step, round(point[1] / step) * step))


def _snapped_turn(desk: Desk, turn: float) -> float:
    """It is the first ship's heading that snaps, or else the turn itself."""
    ships, step = pieces.ships_in(desk.picked), SNAP_TURN if desk.snap else 1
    heading: float = pieces.on_table(desk.scenario)[ships[0]].pose.heading if ships else 0
    return turn and round((heading + turn) / step) * step - heading


def _point_of(handle: str) -> int | None:
    kind, *numbers = handle.split(":")
    return int(numbers[1]) + (kind == "split") if kind in ("point", "split") else None


def _measuring(desk: Desk, gesture: Gesture) -> Desk:
    to = gesture.to if gesture.by_key else _snapped(desk, gesture.to)
    if not gesture.handle:
        start = _snapped(desk, gesture.start)
        return desk.but(sketch=(start, to) if dist(start, to) else (to,))
    return desk.but(
        sketch=tuple(to if gesture.handle == f"ruler:{i}" else at for i, at in enumerate(desk.sketch))
    )
