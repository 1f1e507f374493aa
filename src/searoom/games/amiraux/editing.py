"""Setting up Le Choc des Amiraux: layouts, scattered islands and overlays."""

from collections.abc import Collection
from random import Random

import shapely

from searoom.core import shores
from searoom.core.game import AnyGame, Result
from searoom.core.geometry import Box, bearing, towards
from searoom.core.scene import Shape
from searoom.core.table import Land, Table
from searoom.editing.land import ground_of, turned
from searoom.games.amiraux import game, layouts, overlays
from searoom.games.amiraux.sailing import trapped, waters_of
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import Fleet, Ship, State

GAME: AnyGame = game.GAME
STANDARD_BOARD = "amiraux/four-fleets"
STUCK_RULE = "A4.6"
ARCS = "Arcs"

_TRIES = 80
_MOST_ISLANDS = 6


def empty() -> State:
    return State()


def with_layout(state: State, count: int) -> State:
    """Standard fleets in their seats, under the names that the fleets had if a player gave them."""
    standard = layouts.layout(count, state.table, state.rules)
    fleets = [Fleet(old.name) for old in state.fleets[:count]] + list(standard.fleets[len(state.fleets) :])
    return standard.but(fleets=tuple(fleets), terrain=state.terrain, treasure=state.treasure)


def standard_count(state: State) -> int | None:
    """The standard layout that the ships stand in, whatever their fleets are called."""
    count = len(state.fleets)
    return count if count in layouts.SEATS and with_layout(state, count) == state else None


def seats(state: State) -> list[tuple[int, float]]:
    """Evenly spaced, from the standard seat that is nearest to the first fleet."""
    if len(state.fleets) not in layouts.SEATS:
        return list(enumerate(layouts.SEATS[4]))
    order = layouts.clockwise(state)
    places = [ship.pose.at for ship in state.afloat(0) if ship.pose]
    first = bearing(state.table.centre, Box.around(places).centre) if places else 315
    first = round(first / 15) * 15 if len(order) == 3 else first // 90 * 90 + 45
    return [(fleet, (first + i * 360 / len(order)) % 360) for i, fleet in enumerate(order)]


def resized(state: State, table: Table) -> State:
    """A standard layout follows the table (A2.4). Ships placed by hand stay."""
    count = standard_count(state)
    return with_layout(state.but(table=table), count) if count else state.but(table=table)


def rolled(state: State, random: Random) -> Result[State]:
    """The game has no dice for terrain, so islands are scattered, the same for every seat."""
    table, count, short = state.table, len(seats(state)), min(state.table)
    courses = [shapely.LineString([s.place.at, s.place.ahead(short / 6).at]) for s in state.afloat()]
    things = [*courses, *map(shapely.Point, state.treasure)]
    terrain: list[Land] = []
    for _ in range(_TRIES):
        at = towards(table.centre, random.uniform(0, 360), random.uniform(0.12, 0.42) * short)
        island = shores.island(at, random.uniform(0.09, 0.17) * short, random)
        copies = [turned(island, i * 360 / count, table.centre) for i in range(count)]
        others = shapely.GeometryCollection([*things, *map(ground_of, terrain + copies[1:])])
        water = shapely.box(*table.box).buffer(-short / 16)
        if not ground_of(island).dwithin(others, short / 14) and all(
            water.contains(ground_of(copy)) for copy in copies
        ):
            terrain += copies
        if len(terrain) + count > _MOST_ISLANDS:
            break
    return Result(state.but(terrain=tuple(terrain)))


def afresh(state: State) -> State:
    ships = tuple(
        Ship(s.id, s.fleet, s.type, s.pose, state.kind(s).structure, s.treasure) for s in state.afloat()
    )
    fleets = tuple(Fleet(fleet.name) for fleet in state.fleets)
    return State(fleets, ships, state.rules, state.table, state.terrain, state.treasure)


def lifted(state: State, ships: Collection[str]) -> State:
    return state.but(
        ships=tuple(ship for ship in state.ships if ship.id not in ships),
        locked=tuple(pair for pair in state.locked if not set(pair) & set(ships)),
        fights_due=tuple(pair for pair in state.fights_due if not set(pair) & set(ships)),
        ships_due=tuple(ship for ship in state.ships_due if ship not in ships),
    )


def removed(state: State, ships: Collection[str]) -> State:
    return lifted(state, ships)


def stuck(state: State, ship: str) -> bool:
    alone = State(state.fleets, (state.ship(ship),), state.rules, state.table, state.terrain)
    return trapped(waters_of(alone, alone.ships[0]))


def arcs(state: State, ship: str) -> tuple[Shape, ...]:
    return tuple(mark for side in SIDES for mark in overlays.arc_marks(state, state.ship(ship), side))


def first_moves(state: State, ship: str) -> tuple[Shape, ...]:
    return overlays.reach_marks(state, state.ship(ship))
