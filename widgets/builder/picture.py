"""The board as the builder draws it, with overlays, faults and the ruler."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import dist

from searoom.core import palette, planar
from searoom.core.geometry import Box, Outline, Point, bearing, between
from searoom.core.language import number, tr
from searoom.core.measures import length
from searoom.core.reader import reader_cache
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.drawing.marks import measure
from searoom.editing import selection as pieces
from searoom.editing.kinds import ShapeKind, kind_of
from searoom.editing.land import is_valid
from searoom.editing.piece import Piece, Pieces, Scenery, ShipPiece
from searoom.editing.review import Review, faults
from searoom.editing.scenario_rules import consistent
from searoom.editing.setup import setup_of
from searoom.files.scenario import Scenario
from searoom.widgets.builder.model import Design
from searoom.widgets.gallery import plain_hull

_MOST_LIVE = 3
"""With more ships than this in hand, their overlays wait for the drop."""
_MOST_MARKED = 30
_INKS: dict[ShapeKind, tuple[str, str, float]] = {
    "island": (palette.LAND, palette.SHORE, 0.75),
    "coast": (palette.LAND, palette.SHORE, 0.75),
    "shoal": (palette.SHOAL, palette.SHORE, 0.75),
    "area": (palette.WHITE, palette.ACCENT, 0.3),
}


def scene_of(model: Design) -> Scene:
    if model.dragging:
        return _dragging(model, model.dragging)
    scenario = model.scenario
    scene = _at_rest(scenario, model.overlays, tuple(pieces.ships_in(model.selection)), ())
    scene = scene.marked(*_remarks(scenario, model.review), *_sketch(model))
    return scene.framed(model.closeup or _everything(scenario))


def measured(scenario: Scenario, start: Point, end: Point) -> str:
    return tr(
        "{length} at {bearing}°",
        length=length(dist(start, end), scenario.game.unit),
        bearing=round(bearing(start, end)) % 360,
    )


@reader_cache(3)
def _at_rest(scenario: Scenario, overlays: frozenset[str], chosen: tuple[str, ...], lifted: Pieces) -> Scene:
    """All but what is in hand. Overlays are for the chosen ships, or for all if there are none."""
    rest = consistent(pieces.without_scenery(scenario, lifted))
    state = setup_of(scenario).lifted(rest.state, pieces.ships_in(lifted))
    scene = scenario.game.scene(state, zones="zones" in overlays)
    ships = [ship for ship in chosen or pieces.places(scenario) if ShipPiece(ship) not in lifted]
    return replace(scene, shapes=scene.shapes + _overlays(scenario, overlays, ships), measured=True)


def _overlays(scenario: Scenario, overlays: frozenset[str], ships: Sequence[str]) -> tuple[Shape, ...]:
    setup = setup_of(scenario)
    wanted = [draw for name, draw in (("moves", setup.first_moves), ("arcs", setup.arcs)) if name in overlays]
    ships = [ship for ship in ships if scenario.state.ship(ship).status == "afloat"]
    return tuple(shape for draw in wanted for ship in ships for shape in draw(scenario.state, ship))


def _dragging(model: Design, moved: Scenario) -> Scene:
    ships, state, shapes = pieces.ships_in(model.selection), moved.state, pieces.outlines(moved)
    scene = _at_rest(model.scenario, model.overlays, tuple(ships), model.selection)
    marks: list[Shape] = list(_overlays(moved, model.overlays, ships if len(ships) <= _MOST_LIVE else ()))
    for piece in pieces.shapes_in(model.selection):
        land, (fill, line, opacity) = pieces.shape(moved, piece), _INKS[kind_of(moved, piece)]
        marks.append(Area(land.outline, fill, line if is_valid(land) else palette.BAD, 2, opacity))
    tokens = (shapes[Scenery("token", i)] for i in pieces.indexes_in(model.selection, "token"))
    marks += [Area(token, palette.GOLD, palette.INK) for token in tokens]
    for ship in ships:
        marks += (
            moved.game.ship_shapes(state, ship) if len(ships) <= _MOST_LIVE else (plain_hull(moved, ship),)
        )
    blamed = {piece for fault in faults(moved, setup=False) for piece in fault.pieces}
    marks += [_outlined(moved, p, shapes[p], palette.BAD) for p in sorted(blamed & shapes.keys(), key=str)]
    if model.shape is None:
        x, y = pieces.middle(moved, model.selection)
        heading = f" · {number(pieces.heading(moved, model.selection))}°" if ships else ""
        top = Box.around(point for piece in model.selection for point in shapes[piece]).top
        place = " · ".join(length(n, moved.game.unit) for n in (x, y))
        marks.append(Label((x, top), place + heading, style="bold", nudge=(0, 26)))
    return scene.marked(*marks)


def _remarks(scenario: Scenario, review: Review) -> Iterator[Shape]:
    """Each is numbered as it is in the list. A piece is outlined once, however many name it."""
    shapes, numbers = pieces.outlines(scenario), dict[tuple[Point, int], list[int]]()
    colours: dict[Piece, str] = {}
    for n, remark in enumerate((*review.faults, *review.advice)[:_MOST_MARKED], 1):
        colour = palette.BAD if n <= len(review.faults) else palette.GOLD
        blamed = [piece for piece in remark.pieces if piece in shapes]
        shown = [shapes[piece] for piece in blamed]
        if remark.line:
            yield Lines((remark.line,), colour, 3, dashed=dist(*remark.line) > min(scenario.state.table) / 10)
        else:
            colours = dict.fromkeys(blamed, colour) | colours
        if remark.line:
            numbers.setdefault((between(remark.line[0], remark.line[1]), 1), []).append(n)
        elif shown:
            numbers.setdefault(_clear_of(scenario, blamed[0], Box.around(shown[0])), []).append(n)
    yield from (_outlined(scenario, piece, shapes[piece], colour) for piece, colour in colours.items())
    for (at, up), listed in numbers.items():
        sign, colour = ("✕", palette.BAD) if listed[0] <= len(review.faults) else ("!", "#7a5500")
        yield Label(
            at, f"{sign} {', '.join(map(str, listed[:3]))}", colour, 15, style="bold", nudge=(0, 13 * up)
        )


def _clear_of(scenario: Scenario, piece: Piece, box: Box) -> tuple[Point, int]:
    """Where a piece's number goes, and 1 if above it: on a ship, at the other end from its turning knob."""
    poses = (scenario.state.ship(ship).pose for ship in pieces.ships_in([piece]))
    northward = any(not 90 <= pose.heading <= 270 for pose in poses if pose)
    return ((box.centre[0], box.bottom), -1) if northward else ((box.centre[0], box.top), 1)


def _outlined(scenario: Scenario, piece: Piece, outline: Outline, colour: str) -> Area:
    """With no tint, and standing off from a ship, so that it keeps its fleet's colour."""
    if piece.kind == "ship":
        outline = planar.polygon(outline).grown(max(scenario.state.table) / 100, 3).convex_outline()
    return Area(outline, None, colour, 2, dashed=True)


def _sketch(model: Design) -> tuple[Shape, ...]:
    if model.tool == "draw" and model.sketch:
        points, (fill, line, opacity) = (*model.sketch, *filter(None, [model.pen])), _INKS[model.drawing]
        if model.drawing == "coast" or len(points) < 3:
            return (Lines((points,), line, 2, dashed=True),) if points[1:] else ()
        return (Area(points, fill, line, 1.5, opacity, dashed=True),)
    if len(model.sketch) < 2:
        return ()
    start, end = model.sketch
    side = 1 if start[0] > end[0] else -1
    return measure(start, end, measured(model.scenario, start, end), palette.ACCENT, side=side)


def _everything(scenario: Scenario) -> Box | None:
    """What has fallen off the table must stay within reach."""
    table = scenario.state.table
    strays = [
        at for outline in pieces.outlines(scenario).values() if not table.box.holds(outline) for at in outline
    ]
    return Box.around([*table.box.corners, *strays], min(table) / 30) if strays else None
