"""All that is worth telling a designer: the engine's faults, and advice that breaks no rule."""

from collections.abc import Collection, Iterator
from math import dist
from typing import NamedTuple

from searoom.core import planar
from searoom.core.events import Fault
from searoom.core.geometry import TOLERANCE, Box, Pose, between, edges
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.physical import LandOffTable, land_name
from searoom.core.scenario.parts import scenario_parts
from searoom.core.scenario.ships import waived
from searoom.editing.feasibility import objective_advice
from searoom.editing.land import SIDES, ground_of
from searoom.editing.names import edge_name
from searoom.editing.piece import Piece, Pieces, Scenery, ShipPiece
from searoom.editing.selection import on_table, tokens_of
from searoom.editing.setup import Remark, setup_of
from searoom.files.scenario import Scenario


class Review(NamedTuple):
    faults: tuple[Remark, ...] = ()
    advice: tuple[Remark, ...] = ()
    waived: tuple[Remark, ...] = ()
    """The broken rules that a free set-up makes advice (S1.3). They are not marked on the board."""


def review(scenario: Scenario) -> Review:
    setup = scenario.kind == "scenario" or (scenario.kind == "game" and not scenario.state.turn)
    found = faults(scenario, setup=setup)
    found += tuple(empty_fleets(scenario)) if setup else ()
    misplaced = {piece for fault in found if fault.rule is None for piece in fault.pieces}
    own = setup_of(scenario).advice(scenario.state)
    advice = (
        *objective_advice(scenario),
        *narrow_channels(scenario),
        *stuck_ships(scenario, misplaced),
        *own,
    )
    excused = waived(scenario.game, scenario.state) if setup else ()
    return Review(found, advice, tuple(_remark(scenario, fault) for fault in excused))


def faults(scenario: Scenario, *, setup: bool) -> tuple[Remark, ...]:
    return tuple(_remark(scenario, fault) for fault in scenario.game.check(scenario.state, setup=setup))


def _remark(scenario: Scenario, fault: Fault) -> Remark:
    return Remark(_said(scenario, fault), fault.rule, _blamed(scenario, fault))


def empty_fleets(scenario: Scenario) -> Iterator[Remark]:
    """A free set-up waives the rules that would have said so."""
    extras = scenario_parts(scenario.state)
    for index, fleet in enumerate(extras.fleets if extras and extras.free_setup else ()):
        if all(ship.fleet != index for ship in scenario.state.ships):
            yield Remark(tr("{fleet} has no ships. Give it some, under Fleets.", fleet=fleet.name))


def narrow_channels(scenario: Scenario) -> Iterator[Remark]:
    """Gaps between shores, or between a shore and the edge, that the widest ship cannot pass."""
    game, state = scenario.game, scenario.state
    upright = Pose(0, 0, 0)
    beams = {ship.id: Box.around(game.hull(state, ship.id, upright).points).width for ship in state.ships}
    if not beams or not state.terrain:
        return
    widest, count = max(beams, key=beams.__getitem__), len(state.terrain)
    south, east, north, west = map(planar.line, edges(state.table.box.corners))
    shapes = [*map(ground_of, state.terrain), west, east, south, north]
    names: list[str] = [land_name(state.terrain, i) for i in range(count)]
    names += [edge_name(side) for side in SIDES]
    shoals = {i for i, land in enumerate(state.terrain) if land.kind == "shoal"}
    index, within = planar.Index(shapes), beams[widest] - TOLERANCE
    pairs = [
        (a, b) for a in range(count) for b in index.near(shapes[a], within) if a < b and not shoals & {a, b}
    ]
    for a, b in pairs:
        ends = shapes[a].shortest_line(shapes[b])
        ashore = any(i < count for i in index.meeting(planar.spot(between(*ends))))
        if dist(*ends) > TOLERANCE and not ashore and state.table.box.holds(ends):
            text = tr(
                "The gap between {one} and {other} is only {gap} wide. The widest ship needs {width}.",
                one=names[a],
                other=names[b],
                gap=length(dist(*ends), game.unit, beams[widest]),
                width=length(beams[widest], game.unit, exact=True),
            )
            yield Remark(text, None, tuple(Scenery("land", i) for i in (a, b) if i < count), ends)


def stuck_ships(scenario: Scenario, but: Collection[Piece] = ()) -> Iterator[Remark]:
    setup, state = setup_of(scenario), scenario.state
    for ship in on_table(scenario):
        if ShipPiece(ship) not in but and setup.stuck(state, ship):
            name = scenario.game.ship_name(state, ship)
            text = tr(
                "There is no safe first move for {ship}: land or the table's edge is in the way.", ship=name
            )
            yield Remark(text, setup.stuck_rule, (ShipPiece(ship),))


def _said(scenario: Scenario, fault: Fault) -> str:
    state = scenario.state
    if isinstance(fault, LandOffTable):
        (index,) = fault.lands
        if not (ground_of(state.terrain[index]) & planar.rectangle(state.table.box)).area:
            name = land_name(state.terrain, index)
            return tr("{land} is off the table. Move it in, or make the table larger.", land=name)
    return scenario.game.say(state, fault)


def _blamed(scenario: Scenario, fault: Fault) -> Pieces:
    tokens = (i for i, at in enumerate(tokens_of(scenario)) if at == fault.at)
    return (
        *(ShipPiece(ship) for ship in fault.ships),
        *(Scenery("token", i) for i in tokens),
        *(Scenery("land", i) for i in fault.lands),
    )
