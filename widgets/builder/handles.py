"""The handles on the builder's board, for the tool in hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from searoom.core import palette
from searoom.core.geometry import Box, Point, towards
from searoom.core.language import tr
from searoom.core.scene import Area, Scene
from searoom.editing import selection as pieces
from searoom.editing.land import side_of
from searoom.editing.piece import Piece, Scenery, ShipPiece
from searoom.editing.scenario_rules import areas_as_land
from searoom.editing.setup import setup_of
from searoom.widgets.builder.gestures import Gestures, pen_dragged, ruler_dragged
from searoom.widgets.builder.model import Design
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.handles import Handle
from searoom.widgets.toolkit.land_handles import land_handles


def with_handles(model: Design, scene: Scene, gestures: Gestures) -> Picture[Design]:
    handles: list[Handle[Design]] = []
    tap = gestures.sea_tapped
    if model.tool == "draw":
        for i, at in enumerate(model.sketch):
            handles.append(
                Handle(f"corner:{i}", tr("Close the outline"), at, on_tap=partial(tap, closes=not i))
            )
        if model.pen:
            handles.append(
                Handle("pen", tr("The pen"), model.pen, knob="move", on_drag=pen_dragged, on_tap=tap)
            )
        return Picture(scene, tuple(handles), sea="path", tap_to_move=False)
    if model.tool == "ruler":
        for i, at in enumerate(model.sketch):
            label = tr("End {number} of the ruler", number=i + 1)
            handles.append(Handle(f"ruler:{i}", label, at, on_drag=partial(ruler_dragged, end=i), on_tap=tap))
        return Picture(scene, tuple(handles), sea="line", tap_to_move=False)
    if model.tool == "select" and not model.dragging:
        handles += _selecting(model, gestures)
    return Picture(scene, tuple(handles), sea="box", tap_to_move=False)


def _selecting(model: Design, gestures: Gestures) -> Iterator[Handle[Design]]:
    scenario, state, shape = model.scenario, model.state, model.shape
    outlines = pieces.outlines(scenario)
    found: dict[Piece, Handle[Design]] = {}
    areas: Sequence[Handle[Design]] = land_handles(state.table, areas_as_land(scenario))
    terrain: Sequence[Handle[Design]] = land_handles(state.table, state.terrain)
    found |= {Scenery("area", i): handle for i, handle in enumerate(areas)}
    found |= {Scenery("land", i): handle for i, handle in enumerate(terrain)}
    if token := setup_of(scenario).token:
        for i, at in enumerate(pieces.tokens_of(scenario)):
            found[Scenery("token", i)] = Handle("", tr(token.move, number=i + 1), at)
    for id, pose in pieces.places(scenario).items():
        found[ShipPiece(id)] = Handle("", tr("Move {ship}", ship=scenario.game.ship_name(state, id)), pose.at)
    held, several = (
        [point for piece in model.selection for point in outlines[piece]],
        len(model.selection) > 1,
    )
    ghost = (Area(Box.around(held).corners, None, palette.ACCENT, dashed=True),) if several else ()
    for piece, handle in found.items():
        yield handle._replace(
            id=str(piece),
            outline=outlines[piece],
            selected=piece in model.selection,
            ghost=ghost if piece in model.selection else (),
            on_drag=partial(gestures.piece_dragged, piece=piece),
            on_tap=partial(gestures.piece_tapped, piece=piece),
            on_key=partial(gestures.pressed, piece=piece),
        )
    if shape:
        lands = pieces.shapes_like(scenario, shape)
        # A coast always shows its points.
        points = bool(model.closeup or side_of(state.table, lands[shape.index]))
        yield from land_handles(
            state.table,
            lands,
            shape.index,
            points=points,
            frame=not points,
            point=model.point,
            on_drag=gestures.knob_dragged,
            on_tap=gestures.knob_tapped,
            on_key=gestures.knob_pressed,
        )[len(lands) :]
    if pieces.ships_in(model.selection) or several:
        yield _turning_knob(model, held)._replace(on_drag=gestures.selection_dragged)


def _turning_knob(model: Design, held: Sequence[Point]) -> Handle[Design]:
    """Off the first ship's bow, unless that is off the table."""
    scenario, table = model.scenario, model.state.table
    centre, heading = pieces.middle(scenario, model.selection), pieces.heading(scenario, model.selection)
    spots = []
    for way in (heading, heading + 180, heading + 90, heading - 90):
        dx, dy = towards((0, 0), way, 1)
        reach = max((x - centre[0]) * dx + (y - centre[1]) * dy for x, y in held)
        spots.append(towards(centre, way, reach + min(table) / 16))
    at = next((spot for spot in spots if table.box.holds([spot])), spots[0])
    return Handle("turn", tr("Turn the selection"), at, pivot=centre)
