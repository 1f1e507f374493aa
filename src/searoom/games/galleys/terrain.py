"""Rolling for coasts and islands, and the limits on those placed by hand (G2.2 to G2.4)."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from searoom.core import planar, shores
from searoom.core.dice import PIPS, Dice
from searoom.core.events import Fault
from searoom.core.game import Result
from searoom.core.geometry import TOLERANCE
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.core.physical import land_name
from searoom.core.table import Land, Table
from searoom.games.galleys.bases import base
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH
from searoom.games.galleys.events import TerrainRolled
from searoom.games.galleys.setup_faults import CoastAdrift, CoastsTogether, TooMuchLand
from searoom.games.galleys.state import Flank, RolledLand, State

COAST_NEEDS = (5, 6)
ISLAND_NEEDS = (5, 6, 6)
COAST_DEPTH = 10
ISLAND_LEAST, ISLAND_MOST = 8, 15
LAND_APART = 10

_ROLLED: dict[RolledLand, tuple[str, tuple[int, ...], str]] = {
    "coast": ("G2.2", COAST_NEEDS, template("coast {number}")),
    "island": ("G2.3", ISLAND_NEEDS, template("island {number}")),
}
_TRIES = 60
_FLANKS: tuple[Flank, ...] = ("west", "east")


def roll_terrain(state: State, dice: Dice, random: Random) -> Result[State]:
    """Add to the land already there. The dice say how much; `random` only shapes and places it."""
    events = []
    for kind, (rule, marks, purpose) in _ROLLED.items():
        for count in range(sum(land.kind == kind for land in state.terrain), len(marks)):
            roll = dice.roll(1, PIPS, Later(tr, purpose, number=count + 1))
            passed = roll.total >= marks[count]
            land = (_coast if kind == "coast" else _island)(state, random) if passed else None
            events.append(TerrainRolled(rule, kind, count + 1, marks[count], passed, bool(land), (roll,)))
            if land is None:
                break
            state = replace(state, terrain=(*state.terrain, land))
    return Result(state, tuple(events))


def flanks(table: Table, land: Land) -> list[Flank]:
    """Which of the west and east edges a piece of land reaches."""
    reached = land.box.left <= TOLERANCE, land.box.right >= table.width - TOLERANCE
    return [flank for flank, reaches in zip(_FLANKS, reached, strict=True) if reaches]


def terrain_faults(state: State) -> Iterator[Fault]:
    for kind, (rule, marks, _) in _ROLLED.items():
        pieces = tuple(i for i, land in enumerate(state.terrain) if land.kind == kind)
        if len(pieces) > len(marks):
            yield TooMuchLand(rule, kind, len(pieces), len(marks), pieces)
    coasts = {i: flanks(state.table, land) for i, land in enumerate(state.terrain) if land.kind == "coast"}
    for i, reached in coasts.items():
        if not reached:
            yield CoastAdrift(land_name(state.terrain, i), (i,))
    for flank in _FLANKS:
        if len(coasts) == len(COAST_NEEDS) and all(reached == [flank] for reached in coasts.values()):
            yield CoastsTogether(flank, tuple(coasts))


def _clear_of_ships(state: State, land: Land) -> bool:
    return not any(
        land.within(base(state.rules, ship.place), 1)
        for ship in state.ships
        if ship.pose and ship.status in ("afloat", "waiting")
    )


def _coast(state: State, random: Random) -> Land | None:
    """As deep as leaves water round the ships that the scenario has placed."""
    taken = [flank for land in state.terrain if land.kind == "coast" for flank in flanks(state.table, land)]
    free = sorted((flank for flank in _FLANKS if flank not in taken), key=lambda _: random.random())
    deepest = min(COAST_DEPTH, state.table.width / 4)
    tries = (shores.coast(state.table, flank, deepest / cut, random) for cut in (1, 2, 4) for flank in free)
    return next((land for land in tries if _clear_of_ships(state, land)), None)


def _island(state: State, random: Random) -> Land | None:
    """The first try that is far enough from other land, or else the one that is furthest."""
    width, height = state.table
    room = min(ISLAND_MOST, width, height - 2 * DEPLOYMENT_DEPTH) - 0.1
    others = [planar.polygon(land.outline) for land in state.terrain]
    best, widest = None, 0.0
    for _ in range(_TRIES if room > ISLAND_LEAST else 0):
        across = random.uniform(ISLAND_LEAST + 0.05, room)
        margin = across / 2 + 0.05
        x = random.uniform(margin, width - margin)
        y = random.uniform(DEPLOYMENT_DEPTH + margin, height - DEPLOYMENT_DEPTH - margin)
        land = shores.island((x, y), across, random)
        apart = min(map(planar.polygon(land.outline).distance, others), default=LAND_APART)
        if apart > widest and _clear_of_ships(state, land):
            best, widest = land, apart
        if widest >= LAND_APART:
            break
    return best
