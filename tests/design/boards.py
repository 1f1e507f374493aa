"""Seeded boards that have some of everything that an edit could harm."""

from dataclasses import replace
from functools import cache
from random import Random

from searoom.core.geometry import Box
from searoom.core.scenario.parts import Objective
from searoom.core.table import Land
from searoom.editing import scenario_rules as rules
from searoom.editing.setup import amended, setup_of
from searoom.editing.tracing import traced, with_traced
from searoom.files.geojson import read_map
from searoom.files.links import pack
from searoom.files.reading import load_shipped
from tests.design.test_builder import Page
from tests.design.test_tracing import SALAMIS

PLAIN = {"amiraux": "amiraux/four-fleets", "galleys": "galleys/open-sea"}


def opened(scenario):
    return Page(f"s={pack(scenario)}")


def plain(game):
    """An open sea, with every ship on it."""
    board = load_shipped(PLAIN[game])
    ships = [ship.id for ship in board.state.ships]
    return replace(board, state=setup_of(board).with_ships_placed(board.state, ships))


@cache
def salamis(game):
    board = plain(game)
    terrain, _ = traced(read_map(SALAMIS.read_bytes(), SALAMIS.name), board.state.table)
    return with_traced(amended(board, terrain=()), terrain)


def laden(game, seed):
    """Every ship has a name of its own, by which it can be told from another with its id."""
    chance, board = Random(seed), salamis(game)
    width = board.state.table.width
    shoal = Land("shoal", Box(width * 0.4, 1, width * 0.5, 3).corners, "The Bank")
    fleets = range(len(board.state.fleets))
    ships = [s for fleet in fleets for s in [s for s in board.state.ships if s.fleet == fleet][:3]]
    board = amended(board, terrain=(*board.state.terrain, shoal), ships=tuple(ships))
    board = replace(board, name="Laden", notes="Mind the bank.")
    for side in ("south", "north", None):
        board = rules.with_strip(board, side)
    south, north, middle = (area.name for area in board.state.areas)
    board = rules.with_zone(board, *chance.choice([(0, south), (1, north)]))
    for ship in ships:
        board = rules.with_ship_named(board, ship.id, f"Good Ship {ship.id}")
    ours, theirs = (chance.sample([s.id for s in ships if s.fleet == fleet], 3) for fleet in (0, 1))
    board = rules.with_own_type_added(board)
    own = board.state.ship_types[0]
    board = rules.with_own_type(board, own, own._replace(like=setup_of(board).types[2]))
    board = rules.with_type(board, [ours[0], theirs[1]], own.name)
    board = rules.with_arrival(board, [ours[1], theirs[0]], chance.randint(2, 4))
    for id in (ours[0], theirs[2]):
        full = setup_of(board).full_strength(board.state, id)
        board = rules.with_strength(board, id, chance.randint(1, max(1, full - 1)))
    objectives = (
        Objective(0, "escape", north, tuple(ours[:2]), count=2, wins=True),
        Objective(1, "sink", ships=(ours[0],), points=4),
        Objective(1, "protect", ships=tuple(theirs[:2]), by_turn=3, points=2),
        Objective(0, "hold", middle, points=3),
        *[Objective(1, "treasure", count=5, wins=True)] * (game == "amiraux"),
    )
    return amended(board, objectives=objectives)
