from dataclasses import replace
from itertools import combinations
from math import dist
from random import Random

import pytest
import shapely

from searoom.core.dice import Listed
from searoom.core.geometry import Pose
from searoom.core.table import Land, Table
from searoom.files.reading import load
from searoom.games.galleys.columns import column_faults
from searoom.games.galleys.deployment import formed, set_out, undeployed
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.orders import Deploy, DeployRest, Move, RollOff
from searoom.games.galleys.state import table_for
from searoom.games.galleys.terrain import roll_terrain
from tests.galleys.tables import at, cited, island, play, refused, ship, table

OPEN_SEA = load("galleys/open-sea").state
WEST = Land("coast", ((0, 0), (5, 0), (5, 80), (0, 80)))
EAST = Land("coast", ((80, 0), (75, 0), (75, 80), (80, 80)))


def opening(**keys):
    return table(*map(ship, ("r1", "r2", "r3", "b1", "b2")), turn=0, phase="opening", **keys)


def rolled(state, *faces, seed=0):
    dice = Listed(faces)
    terrain = roll_terrain(state, dice, Random(seed)).state.terrain
    dice.finish()
    return terrain


def broken(state):
    return cited(state, GAME.check(state, setup=True))


def test_g1_8_the_table_follows_the_points():
    assert [table_for(points) for points in (200, 299, 300, 400)] == [(80, 80)] * 2 + [(120, 120)] * 2


def test_g2_1_the_higher_total_defends_and_g2_4_a_tie_is_rolled_again():
    state = play(opening(blue={"leader": 3}), RollOff(), 4, 4, 3, 3, 4, 4, 3, 4)
    assert (state.defender, GAME.to_act(state), state.turn) == (1, 1, 0)


def test_g2_8_with_everything_placed_the_first_roll_is_for_the_initiative():
    state = play(table(ship("r", 9, 9), ship("b", 9, 70), turn=0, phase="opening"), RollOff(), 1, 1, 6, 6)
    assert (state.turn, state.phase, state.side) == (1, "orders", 1)


@pytest.mark.parametrize(
    ("faces", "coasts", "islands"),
    [((4, 4), 0, 0), ((5, 5, 5, 5), 1, 1), ((6, 6, 4), 2, 0), ((1, 6, 6, 5), 0, 2), ((5, 6, 5, 6, 6), 2, 3)],
)
def test_g2_2_and_g2_3_each_kind_of_land_stops_at_its_first_failure(faces, coasts, islands):
    assert [land.kind for land in rolled(opening(), *faces)] == ["coast"] * coasts + ["island"] * islands


def test_g2_8_terrain_is_rolled_in_play_only_if_the_scenario_asks():
    assert play(opening(), RollOff(), 6, 6, 1, 1).terrain == ()
    assert len(play(opening(roll_terrain=True), RollOff(), 6, 6, 1, 1, 5, 1, 5, 1).terrain) == 2


def test_g2_8_a_coast_placed_by_hand_is_the_first():
    assert rolled(opening(terrain=(WEST,)), 5, 1) == (WEST,)
    assert rolled(opening(terrain=(WEST,)), 6, 1)[1].box.right == 80


@pytest.mark.parametrize("seed", range(12))
def test_g2_4_rolled_land_keeps_to_its_sizes_and_places(seed):
    terrain = rolled(opening(table=Table(120, 120)), 6, 6, 6, 6, 6, seed=seed)
    west, east = sorted(land.box for land in terrain[:2])
    assert (west.left, east.right) == (0, 120)
    assert max(west.width, east.width) <= 10
    for land in terrain[2:]:
        assert 8 <= max(dist(a, b) for a, b in combinations(land.outline, 2)) <= 15
        assert land.box.bottom >= 25 and land.box.top <= 95
    shapes = [shapely.Polygon(land.outline) for land in terrain]
    assert min(a.distance(b) for a, b in combinations(shapes, 2)) >= 10


def test_g2_6_rolled_land_keeps_off_ships_that_are_placed():
    state = table(ship("r", 6.5, 10), ship("b", 73.5, 70))
    terrain = rolled(state, 6, 6, 1)
    assert terrain and GAME.check(replace(state, terrain=terrain), setup=False) == []


@pytest.mark.parametrize(
    ("terrain", "rules"),
    [
        ((WEST, EAST, island(30, 5, 32, 7)), []),
        ((WEST, WEST), ["G2.2"]),
        ((WEST, EAST, EAST), ["G2.2"]),
        ((replace(island(30, 30, 40, 40), kind="coast"),), ["G2.2"]),
        (tuple(island(x, 30, x + 2, 32) for x in (10, 20, 30, 40)), ["G2.3"]),
    ],
)
def test_g2_2_and_g2_3_limit_land_placed_by_hand(terrain, rules):
    assert broken(replace(OPEN_SEA, terrain=terrain)) == rules


def test_g2_4_the_fleets_face_each_other():
    fleets = tuple(replace(fleet, edge="south") for fleet in OPEN_SEA.fleets)
    assert broken(replace(OPEN_SEA, fleets=fleets)) == ["G2.4"]


@pytest.mark.parametrize(
    ("pose", "rules"),
    [
        (Pose(40, 21, 0), []),
        (Pose(40, 21.01, 0), ["G2.5"]),
        (Pose(40, 23, 90), []),
        (Pose(40, 21, 30), ["G2.5"]),
        (Pose(40, 3, 0), [None]),
        (Pose(6, 10, 0), [None]),
        (Pose(7, 10, 0), ["G4.5"]),
    ],
)
def test_g2_5_and_g2_6_the_whole_base_lies_in_the_zone(pose, rules):
    state = play(opening(terrain=(WEST,)), RollOff(), 6, 6, 1, 1)
    assert refused(state, Deploy("r1", pose)) == rules
    assert (
        broken(replace(OPEN_SEA, terrain=(WEST,)).with_ships(replace(OPEN_SEA.ships[0], pose=pose))) == rules
    )


def test_g2_6_a_ship_that_is_placed_stays_and_keeps_her_water():
    state = play(play(opening(), RollOff(), 6, 6, 1, 1), Deploy("r1", Pose(40, 21, 0)))
    assert refused(state, Deploy("r1", Pose(20, 10, 0))) == ["G2.6"]
    assert refused(state, Deploy("r2", Pose(43, 21, 0))) == [None]
    state = play(state, DeployRest())
    assert state.ship("r1").pose == (40, 21, 0)
    assert GAME.check(state, setup=False) == []


def test_g2_7_the_defender_then_the_attacker_then_the_ships_held_back():
    state = play(opening(red={"leader": 2}), RollOff(), 6, 6, 1, 1)
    assert refused(state, Deploy("b1", Pose(40, 70, 180))) == ["G2.7"]
    assert refused(state, DeployRest(("r1", "r2", "r3"))) == ["G2.7"]
    state = play(state, DeployRest(("r2", "r3")))
    assert (GAME.to_act(state), undeployed(state, 0)) == (1, ["r2", "r3"])
    assert refused(state, DeployRest(("b1",))) == refused(state, Move("r1", 5)) == ["G2.7"]
    state = play(state, DeployRest())
    assert (GAME.to_act(state), refused(state, DeployRest(("r2",)))) == (0, ["G2.7"])
    state = play(play(state, Deploy("r2", Pose(9, 9, 0))), Deploy("r3", Pose(19, 9, 0)))
    assert (state.turn, GAME.options(state)) == (1, [RollOff()])


def test_g2_9_a_fleet_with_no_room_is_told_so_and_can_still_play():
    state = replace(OPEN_SEA, table=Table(9, 80))
    assert broken(state) == ["G2.5", "G2.5"]
    state = play(state, RollOff(), 6, 6, 1, 1)
    for _ in ("defender", "attacker", "the defender's leftovers"):
        state = play(state, DeployRest())
    assert state.turn == 1 and undeployed(state, 0)


def test_ships_set_out_in_column_make_one():
    assert column_faults(set_out(opening(), ["r1", "r2", "r3"], "column"), ["r1", "r2", "r3"]) == []
    assert formed(Rules(), 2, Pose(40, 10, 90), "column") == [at(45, 10, 90), at(35, 10, 90)]
    assert formed(Rules(), 2, Pose(40, 10, 0), "line") == [at(37, 10, 0), at(43, 10, 0)]
