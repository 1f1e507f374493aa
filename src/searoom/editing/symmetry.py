"""Giving every seat the same: a piece rotated or mirrored round the middle of the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from math import dist
from typing import Literal

from searoom.core import planar
from searoom.core.game import changed
from searoom.core.geometry import Point, Pose, rotated
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.table import Land, Table
from searoom.editing.land import ground_of, is_valid, redrawn, side_of
from searoom.editing.piece import Piece, Scenery
from searoom.editing.scenario_rules import areas_as_land, with_area
from searoom.editing.selection import (
    indexes_in,
    outlines,
    places,
    ships_in,
    tidy,
    tokens_of,
    with_tokens,
)
from searoom.editing.setup import amended, setup_of
from searoom.editing.terrain import added, swapped
from searoom.files.scenario import Scenario

Symmetry = Literal["rotate", "mirror"]
Image = Callable[[Point], Point]

_SAME = 0.05


def to_every_seat(scenario: Scenario, pieces: Sequence[Piece], how: Symmetry) -> Scenario:
    """Land, areas and tokens are copied, unless they are there already. A ship's place goes to its like."""
    table, terrain, tokens = scenario.state.table, scenario.state.terrain, list(tokens_of(scenario))
    images = _images(scenario, how)
    for i in indexes_in(pieces, "land"):
        terrain = swapped(terrain, i, _joined(table, terrain[i], images))
        for copy in _copies(terrain[i], images):
            if side_of(table, terrain[i]) and not (side_of(table, copy) and table.box.holds(copy.outline)):
                raise Refusal(tr("A copy of this coast would not lie along a side. Use islands instead."))
            if not any(_alike(copy, land) for land in terrain):
                terrain = added(terrain, copy)
    for i, image in product(indexes_in(pieces, "token"), images):
        if all(dist(image(tokens[i]), other) > _SAME for other in tokens):
            tokens.append(image(tokens[i]))
    fair = with_tokens(amended(scenario, terrain=terrain), tokens)
    for area in (areas_as_land(scenario)[i] for i in indexes_in(pieces, "area")):
        for copy in _copies(area, images):
            if not any(_alike(copy, other) for other in areas_as_land(fair)):
                fair = with_area(fair, copy.outline, area.name)
    if ships := ships_in(pieces):
        if how == "mirror":
            raise Refusal(tr("A mirror would swap a ship's left and right, so ships can only be rotated."))
        fair = _with_ships_rotated(fair, ships)
    if not _strays(scenario) >= _strays(fair):
        raise Refusal(
            tr("A copy would lie off the table. Try Mirror, or move the piece nearer to the middle.")
        )
    if fair == scenario:
        raise Refusal(tr("Every fleet has the same already."))
    return fair


def _strays(scenario: Scenario) -> set[Piece]:
    """The pieces that are not wholly on the table."""
    box, tokens = scenario.state.table.box, tokens_of(scenario)
    shapes = outlines(scenario) | {Scenery("token", i): (at,) for i, at in enumerate(tokens)}
    return {piece for piece, outline in shapes.items() if not box.holds(outline)}


def _images(scenario: Scenario, how: Symmetry) -> list[Image]:
    seats, centre = setup_of(scenario).seats(scenario.state), scenario.state.table.centre
    count, first = len(seats), seats[0][1]
    # A mirror stands between each pair of neighbours. Two mirrors make a turn, which an odd count
    # needs for every seat, and an even count for every other.
    stride = 1 if how == "rotate" or count % 2 else 2
    images: list[Image] = [
        partial(rotated, centre=centre, angle=i * 360 / count) for i in range(stride, count, stride)
    ]
    if how == "mirror":
        axes = {(first + (i + 0.5) * 360 / count) % 180 for i in range(count)}
        images += [partial(_mirrored, Pose(centre[0], centre[1], axis)) for axis in sorted(axes)]
    return images


def _mirrored(axis: Pose, point: Point) -> Point:
    aside, along = axis.local(point)
    return axis.point(-aside, along)


def _copies(land: Land, images: Sequence[Image]) -> list[Land]:
    return [redrawn(replace(land, name=""), map(image, land.outline)) for image in images]


def _joined(table: Table, land: Land, images: Sequence[Image]) -> Land:
    """Land that lies across its own copies becomes one piece with them, unless that would enclose water."""
    ground = ground_of(land)
    copies = [
        c for c in _copies(land, images) if side_of(table, c) == side_of(table, land) and not _alike(c, land)
    ]
    touching = [other for other in map(ground_of, copies) if other.meets(ground)]
    whole = planar.merged([ground, *touching]).simplified(_SAME / 10)
    if not touching or not whole.is_solid:
        return land
    joined = redrawn(land, whole.outlines()[0])
    return joined if is_valid(joined) else land


def _alike(a: Land, b: Land) -> bool:
    if dist(a.box.centre, b.box.centre) > _SAME:
        return False
    return planar.ring(a.outline).mismatch(planar.ring(b.outline)) <= _SAME


def _with_ships_rotated(scenario: Scenario, ids: Sequence[str]) -> Scenario:
    """Each ship's like in another fleet is the one of the same type and the same place on the roster."""
    state, afloat = scenario.state, places(scenario)
    seats = dict(setup_of(scenario).seats(state))
    fleets = {state.ship(id).fleet for id in ids}
    if len(fleets) > 1 or not fleets <= seats.keys():
        raise Refusal(tr("Select ships of one fleet, and the other fleets will copy them."))
    poses = {}
    for ship in map(state.ship, ids):
        sisters = {f: [s.id for s in state.ships if (s.fleet, s.type) == (f, ship.type)] for f in seats}
        place = sisters[ship.fleet].index(ship.id)
        for fleet, seat in seats.items():
            if fleet != ship.fleet and place < len(sisters[fleet]):
                pose = afloat[ship.id].pivoted(state.table.centre, seat - seats[ship.fleet])
                poses[sisters[fleet][place]] = Pose(*tidy(pose.at), round(pose.heading, 3) % 360)
    if not poses:
        raise Refusal(tr("No other fleet has a ship of the same type to put in this place."))
    return amended(scenario, ships=tuple(changed(s, pose=poses.get(s.id, s.pose)) for s in state.ships))
