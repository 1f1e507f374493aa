"""Adding land to a table where there is room for it, and taking it away."""

from collections.abc import Iterable
from random import Random

from searoom.core import planar, shores
from searoom.core.game import Game, O, S, State
from searoom.core.geometry import Point, towards
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.shores import Side
from searoom.core.table import Land
from searoom.editing.land import SIDES, coast_on, ground_of, side_of, turned
from searoom.editing.names import edge_name
from searoom.files.limits import MOST_LANDS

Terrain = tuple[Land, ...]

_TRIES = 80
_MOST_ISLANDS = 6
_ISLANDS_ACROSS = 7
"""A new island, and a new coast's depth, is about this fraction of the table's shorter side."""


def added(terrain: Terrain, *lands: Land) -> Terrain:
    if len(terrain) + len(lands) > MOST_LANDS:
        raise Refusal(tr("A table can hold at most {most} pieces of land.", most=MOST_LANDS))
    return (*terrain, *lands)


def swapped(terrain: Terrain, index: int, land: Land) -> Terrain:
    return (*terrain[:index], land, *terrain[index + 1 :])


def removed(terrain: Terrain, index: int) -> Terrain:
    return terrain[:index] + terrain[index + 1 :]


def with_island(game: Game[S, O], state: S, random: Random) -> Terrain:
    """A natural-looking island, in free water."""
    size = min(state.table) / _ISLANDS_ACROSS * random.uniform(0.85, 1.15)
    return added(state.terrain, shores.island(free_water(game, state, size / 2, random), size, random))


def with_coast(game: Game[S, O], state: S, random: Random, side: Side | None = None) -> Terrain:
    """A coast on one side, or else on the first that has none: the flanks, then south and north."""
    taken = {side_of(state.table, land) for land in state.terrain}
    free = [each for each in SIDES if each not in taken and side in (each, None)]
    if not free:
        raise Refusal(
            tr("{edge} has a coast already.", edge=edge_name(side))
            if side
            else tr("Every side has a coast already.")
        )
    depth = min(state.table) / (_ISLANDS_ACROSS + 1)
    ships = planar.together(_hulls(game, state))
    return added(state.terrain, coast_on(state.table, free[0], depth, random, ships))


def scattered(state: State, count: int, random: Random, avoid: Iterable[Point] = ()) -> Terrain:
    """With more islands, alike for each of so many seats, and clear of land and of every ship's way."""
    table, short = state.table, min(state.table)
    poses = (ship.pose for ship in state.ships if ship.pose and ship.status == "afloat")
    things = [*(planar.line([p.at, p.ahead(short / 6).at]) for p in poses), *map(planar.spot, avoid)]
    things += map(ground_of, state.terrain)
    terrain: list[Land] = []
    for _ in range(_TRIES):
        at = towards(table.centre, random.uniform(0, 360), random.uniform(0.12, 0.42) * short)
        island = shores.island(at, random.uniform(0.09, 0.17) * short, random)
        copies = [turned(island, i * 360 / count, table.centre) for i in range(count)]
        others = planar.together([*things, *map(ground_of, terrain + copies[1:])])
        water = planar.rectangle(table.box).grown(-short / 16)
        if not ground_of(island).is_near(others, short / 14) and all(
            water.contains(ground_of(copy)) for copy in copies
        ):
            terrain += copies
        if len(terrain) + count > _MOST_ISLANDS:
            break
    return added(state.terrain, *terrain)


def free_water(
    game: Game[S, O], state: S, radius: float, random: Random, avoid: Iterable[Point] = ()
) -> Point:
    """The middle of the widest open water, or nearly, clear of ships, land and the points to avoid."""
    width, height = state.table
    things = planar.together([*_hulls(game, state), *map(ground_of, state.terrain), *map(planar.spot, avoid)])
    # Ships yet to be deployed will want the water near the edges.
    spots = [(random.uniform(0.15, 0.85) * width, random.uniform(0.33, 0.67) * height) for _ in range(_TRIES)]
    spots += [(random.uniform(0.1, 0.9) * width, random.uniform(0.1, 0.9) * height) for _ in range(_TRIES)]
    room = things.distances(spots) if things else [2 * radius]
    x, y = max(zip(room, spots, strict=False), key=lambda pair: min(pair[0], 2 * radius))[1]
    return round(x, 1), round(y, 1)


def _hulls(game: Game[S, O], state: S) -> list[planar.Region]:
    return [planar.polygon(game.hull(state, ship.id).points) for ship in state.ships if ship.pose]
