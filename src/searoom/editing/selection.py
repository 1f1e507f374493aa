"""Moving, turning, copying and removing any selection of ships, land, areas and tokens."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from string import digits
from typing import Literal

from searoom.core.game import Ship, changed
from searoom.core.geometry import Box, Outline, Point, Pose, rotated
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.table import Land
from searoom.editing import land as shaping
from searoom.editing.piece import Piece, Pieces, Scenery, ShipPiece
from searoom.editing.scenario_rules import areas_as_land, with_area, with_areas_redrawn
from searoom.editing.setup import amended, setup_of
from searoom.editing.terrain import added, free_water, swapped
from searoom.files.scenario import Scenario

TOKEN = 0.6
"""Half the width of a token, for picking it up."""


def ships_in(pieces: Iterable[Piece]) -> list[str]:
    return [piece.id for piece in pieces if piece.kind == "ship"]


def indexes_in(pieces: Iterable[Piece], kind: Literal["land", "area", "token"]) -> list[int]:
    return [piece.index for piece in pieces if piece.kind != "ship" and piece.kind == kind]


def shapes_in(pieces: Iterable[Piece]) -> list[Scenery]:
    """The land and the areas."""
    return [piece for piece in pieces if piece.kind != "ship" and piece.kind != "token"]


def tokens_of(scenario: Scenario) -> tuple[Point, ...]:
    return setup_of(scenario).tokens(scenario.state)


def on_table(scenario: Scenario) -> dict[str, Pose]:
    return {ship.id: ship.pose for ship in scenario.state.ships if ship.pose and ship.status == "afloat"}


def places(scenario: Scenario) -> dict[str, Pose]:
    """Where each ship lies that can be picked up, or will lie when it arrives."""
    return {s.id: s.pose for s in scenario.state.ships if s.pose and s.status in ("afloat", "waiting")}


def shapes_like(scenario: Scenario, piece: Scenery) -> tuple[Land, ...]:
    """All the land if the piece is land, or else all the areas."""
    return areas_as_land(scenario) if piece.kind == "area" else scenario.state.terrain


def shape(scenario: Scenario, piece: Scenery) -> Land:
    return shapes_like(scenario, piece)[piece.index]


def with_shape(scenario: Scenario, piece: Scenery, land: Land) -> Scenario:
    lands = swapped(shapes_like(scenario, piece), piece.index, land)
    return with_areas_redrawn(scenario, lands) if piece.kind == "area" else amended(scenario, terrain=lands)


def outlines(scenario: Scenario) -> dict[Piece, Outline]:
    """Every piece, from the bottom up."""
    state = scenario.state
    return {
        **{Scenery("area", i): area.outline for i, area in enumerate(areas_as_land(scenario))},
        **{Scenery("land", i): land.outline for i, land in enumerate(state.terrain)},
        **{Scenery("token", i): Box.around([at], TOKEN).corners for i, at in enumerate(tokens_of(scenario))},
        **{ShipPiece(ship): scenario.game.hull(state, ship).points for ship in places(scenario)},
    }


def inside(scenario: Scenario, box: Box) -> Pieces:
    """Ships and tokens whose middle is in a box, and land that is wholly in it."""
    return tuple(
        piece
        for piece, outline in outlines(scenario).items()
        if box.holds(outline if shapes_in([piece]) else [Box.around(outline).centre])
    )


def fleet_of(scenario: Scenario, fleet: int) -> Pieces:
    return tuple(ShipPiece(id) for id in places(scenario) if scenario.state.ship(id).fleet == fleet)


def middle(scenario: Scenario, pieces: Sequence[Piece]) -> Point:
    """Where a selection is said to be, and what it turns about."""
    ships, tokens = places(scenario), tokens_of(scenario)
    spots = [ships[ship].at for ship in ships_in(pieces)]
    spots += [shaping.inner_centre(shape(scenario, piece)) for piece in shapes_in(pieces)]
    return Box.around(spots + [tokens[i] for i in indexes_in(pieces, "token")]).centre


def heading(scenario: Scenario, pieces: Sequence[Piece]) -> float:
    """That of the selection's first ship, if it has one."""
    return next((places(scenario)[ship].heading for ship in ships_in(pieces)), 0)


def moved(scenario: Scenario, pieces: Sequence[Piece], by: Point) -> Scenario:
    if not any(by):
        return scenario
    table = scenario.state.table
    return _each(
        scenario,
        pieces,
        lambda at: (at[0] + by[0], at[1] + by[1]),
        0,
        lambda land: shaping.moved(table, land, by),
    )


def turned(scenario: Scenario, pieces: Sequence[Piece], angle: float) -> Scenario:
    """As one body, about its middle. A coast keeps to its side."""
    if not angle:
        return scenario
    table, about = scenario.state.table, middle(scenario, pieces)

    def turn(land: Land) -> Land:
        return land if shaping.side_of(table, land) else shaping.turned(land, angle, about)

    return _each(scenario, pieces, lambda at: rotated(at, about, angle), angle, turn)


def without(scenario: Scenario, pieces: Sequence[Piece]) -> Scenario:
    state = setup_of(scenario).removed(scenario.state, ships_in(pieces))
    return without_scenery(replace(scenario, state=state), pieces)


def without_scenery(scenario: Scenario, pieces: Collection[Piece]) -> Scenario:
    terrain = tuple(land for i, land in enumerate(scenario.state.terrain) if Scenery("land", i) not in pieces)
    tokens = [at for i, at in enumerate(tokens_of(scenario)) if Scenery("token", i) not in pieces]
    areas = (area for i, area in enumerate(areas_as_land(scenario)) if Scenery("area", i) not in pieces)
    return with_tokens(with_areas_redrawn(amended(scenario, terrain=terrain), areas), tokens)


def with_tokens(scenario: Scenario, tokens: Sequence[Point]) -> Scenario:
    if tuple(tokens) == tokens_of(scenario):
        return scenario
    return replace(scenario, state=setup_of(scenario).with_tokens(scenario.state, tuple(map(tidy, tokens))))


def with_token_added(scenario: Scenario, random: Random) -> Scenario:
    """In the very middle if that is free, since it is fair there."""
    state, tokens = scenario.state, tokens_of(scenario)
    at = state.table.centre
    solid = (outline for piece, outline in outlines(scenario).items() if piece.kind != "area")
    if any(Box.around(outline, TOKEN).holds([at]) for outline in solid):
        at = free_water(scenario.game, state, 3 * TOKEN, random, tokens)
    return with_tokens(scenario, (*tokens, at))


def duplicated(scenario: Scenario, pieces: Sequence[Piece]) -> tuple[Scenario, Pieces]:
    """With copies beside the pieces, on the side that has more room; and the copies."""
    state, before = scenario.state, outlines(scenario)
    lands = [replace(state.terrain[i], name="") for i in indexes_in(pieces, "land")]
    if any(shaping.side_of(state.table, land) for land in lands):
        raise Refusal(tr("A coast keeps to its side. Mirror or rotate it to copy it to another."))
    ships = list(state.ships)
    for id in ships_in(pieces):
        ships.append(setup_of(scenario).duplicate(state.ship(id), copy_id(ships, id)))
    ships.sort(key=lambda ship: ship.fleet)
    tokens = tokens_of(scenario)
    scenario = amended(scenario, terrain=added(state.terrain, *lands), ships=tuple(ships))
    scenario = with_tokens(scenario, (*tokens, *(tokens[i] for i in indexes_in(pieces, "token"))))
    for area in (shape(scenario, piece) for piece in shapes_in(pieces) if piece.kind == "area"):
        scenario = with_area(scenario, area.outline, area.name)
    copies = tuple(piece for piece in outlines(scenario) if piece not in before)
    box = Box.around(point for piece in pieces for point in before[piece])
    way = 1 if box.centre[0] <= state.table.centre[0] else -1
    return moved(scenario, copies, (round(way * (box.width + min(state.table) / 20), 1), 0)), copies


def copy_id(ships: Iterable[Ship], id: str) -> str:
    taken, stem = {ship.id.casefold() for ship in ships}, id.rstrip(digits)
    return next(f"{stem}{n}" for n in count(2) if f"{stem}{n}".casefold() not in taken)


def tidy(point: Point) -> Point:
    return round(point[0], 3) + 0.0, round(point[1], 3) + 0.0


def _each(
    scenario: Scenario,
    pieces: Sequence[Piece],
    place: Callable[[Point], Point],
    angle: float,
    reshape: Callable[[Land], Land],
) -> Scenario:
    state, picked = scenario.state, set(pieces)
    ships = tuple(
        changed(ship, pose=Pose(*tidy(place(ship.pose.at)), round(ship.pose.heading + angle, 3) % 360))
        if ship.pose and ShipPiece(ship.id) in picked
        else ship
        for ship in state.ships
    )
    terrain = tuple(
        reshape(land) if Scenery("land", i) in picked else land for i, land in enumerate(state.terrain)
    )
    tokens = [place(at) if Scenery("token", i) in picked else at for i, at in enumerate(tokens_of(scenario))]
    areas = (reshape(a) if Scenery("area", i) in picked else a for i, a in enumerate(areas_as_land(scenario)))
    return with_tokens(with_areas_redrawn(amended(scenario, ships=ships, terrain=terrain), areas), tokens)
