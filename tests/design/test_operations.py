"""Shaping land, moving selections, copying to every seat, and undo."""

from dataclasses import replace
from math import dist
from random import Random

import pytest

from searoom.core.geometry import Box, Pose
from searoom.core.refusal import Refusal
from searoom.core.table import Land, Table
from searoom.editing import board as whole
from searoom.editing import land, terrain
from searoom.editing import selection as pieces
from searoom.editing.history import MOST_UNDOS, History
from searoom.editing.piece import Scenery, ShipPiece
from searoom.editing.review import review
from searoom.editing.setup import amended, setup_of
from searoom.editing.symmetry import to_every_seat
from searoom.files.reading import load_shipped, loads
from searoom.files.writing import dumps
from searoom.games.amiraux import editing as amiraux
from searoom.games.galleys import editing as galleys

TABLE = Table(48, 48)
ROCK = Land("island", Box(20, 34, 22, 38).corners, "Rock")
SHORE = Land("coast", ((0, 0), (4, 0), (6, 10), (3, 48), (0, 48)))


def board(name, *lands, **changes):
    return amended(load_shipped(name), terrain=lands, **changes)


def resized(scenario, table):
    return replace(scenario, state=setup_of(scenario).resized(scenario.state, table))


def centres(scenario):
    return sorted((round(x, 2), round(y, 2)) for x, y in (each.box.centre for each in scenario.state.terrain))


def test_an_island_moves_turns_and_scales_about_its_middle():
    assert land.moved(TABLE, ROCK, (1, -2)).box == Box(21, 32, 23, 36)
    assert land.turned(ROCK, 90).box == Box(19, 35, 23, 37)
    assert land.scaled(ROCK, 2).box == Box(19, 32, 23, 40)
    assert land.across(ROCK) == pytest.approx(20**0.5)


def test_a_coast_keeps_to_its_side_however_it_is_dragged():
    assert land.moved(TABLE, SHORE, (2, 9)).outline == ((0, 0), (6, 0), (8, 10), (5, 48), (0, 48))
    assert land.with_point(TABLE, SHORE, 1, (7, 5)).outline[1] == (7, 0)
    for dragged in (land.moved(TABLE, SHORE, (-99, 0)), land.with_point(TABLE, SHORE, 2, (-5, 10))):
        assert land.is_valid(dragged) and land.side_of(TABLE, dragged) == "west"


def test_a_crossed_shore_and_a_two_point_outline_are_refused():
    with pytest.raises(Refusal, match="cross itself"):
        land.validated(land.with_point(TABLE, ROCK, 0, (24, 36)))
    with pytest.raises(Refusal, match="three points"):
        land.without_point(land.without_point(ROCK, 0), 0)


def test_a_hand_drawn_line_loses_the_loop_where_it_overshoots():
    island = land.traced(((9, 10), (15, 10), (20, 10), (20, 20), (10, 20), (10, 9)), 0.1)
    assert sorted(island.outline) == [(10, 10), (10, 20), (20, 10), (20, 20)]
    with pytest.raises(Refusal, match="encloses nothing"):
        land.traced(((1, 1), (2, 2), (3, 3)), 0.1)


@pytest.mark.parametrize("name", ["amiraux/four-fleets", "amiraux/two-fleets", "galleys/twin-islands"])
@pytest.mark.parametrize("seed", range(3))
def test_new_and_rolled_land_lies_in_free_water(name, seed):
    scenario, random = board(name), Random(seed)
    for add in (terrain.with_coast, terrain.with_coast, terrain.with_island):
        scenario = amended(scenario, terrain=add(scenario.game, scenario.state, random))
    assert [land.side_of(scenario.state.table, each) for each in scenario.state.terrain] == [
        "west",
        "east",
        None,
    ]
    assert not review(scenario).faults
    assert not review(whole.with_rolled_terrain(scenario, random)[0]).faults


@pytest.mark.parametrize(
    ("name", "how", "expected"),
    [
        ("amiraux/four-fleets", "rotate", [(12, 21), (21, 36), (27, 12), (36, 27)]),
        ("amiraux/four-fleets", "mirror", [(21, 12), (21, 36), (27, 12), (27, 36)]),
        ("amiraux/two-fleets", "rotate", [(21, 36), (27, 12)]),
        ("amiraux/two-fleets", "mirror", [(21, 36), (36, 21)]),
        ("galleys/open-sea", "rotate", [(21, 36), (59, 44)]),
        ("galleys/open-sea", "mirror", [(21, 36), (21, 44)]),
    ],
)
def test_a_piece_is_copied_to_every_seat_once(name, how, expected):
    fair = to_every_seat(board(name, ROCK), [Scenery("land", 0)], how)
    assert centres(fair) == expected
    with pytest.raises(Refusal, match="already"):
        to_every_seat(fair, [Scenery("land", 0)], how)


@pytest.mark.parametrize(("how", "count"), [("rotate", 3), ("mirror", 6)])
def test_three_seats_get_treasure_at_the_same_distances(how, count):
    fair = to_every_seat(board("amiraux/three-fleets", treasure=((30, 30.5),)), [Scenery("token", 0)], how)
    frigates = [ship.pose.at for ship in fair.state.ships if ship.type == "frigate"]
    first, *others = (sorted(dist(seat, at) for at in fair.state.treasure) for seat in frigates)
    assert len(first) == count and others == [pytest.approx(first, abs=0.01)] * 2


def test_a_coast_mirrored_onto_itself_stays_one_coast():
    shore = Land("coast", ((0, 0), (4, 0), (10, 20), (4, 40), (4, 80), (0, 80)))
    (coast,) = to_every_seat(board("galleys/open-sea", shore), [Scenery("land", 0)], "mirror").state.terrain
    assert {(10, 20), (10, 60)} <= set(coast.outline) and land.side_of(Table(80, 80), coast) == "west"
    with pytest.raises(Refusal, match="along a side"):
        to_every_seat(board("amiraux/three-fleets", SHORE), [Scenery("land", 0)], "rotate")


def test_a_ship_rotated_to_every_seat_moves_her_like_in_each_fleet():
    scenario = board("amiraux/four-fleets")
    scenario = replace(scenario, state=scenario.state.with_ship("rc", pose=Pose(14, 42, 140)))
    state = to_every_seat(scenario, [ShipPiece("rc")], "rotate").state
    assert [state.ship(id).pose for id in ("bc", "gc", "pc")] == [(42, 34, 230), (34, 6, 320), (6, 14, 50)]


def test_a_selection_turns_as_one_body():
    scenario = board("galleys/open-sea")
    poses = {"a1": Pose(30, 10, 0), "a2": Pose(40, 10, 0)}
    state = scenario.state.with_ships(*(replace(scenario.state.ship(id), pose=p) for id, p in poses.items()))
    turned = pieces.turned(replace(scenario, state=state), [ShipPiece("a1"), ShipPiece("a2")], 90).state
    assert [turned.ship(id).pose for id in poses] == [(35, 15, 90), (35, 5, 90)]
    column = galleys.formed_up(state, list(poses), "column")
    assert [column.ship(id).pose for id in poses] == [(35, 14.25, 0), (35, 5.75, 0)]


def test_copies_are_new_pieces_beside_the_old():
    scenario = board("amiraux/two-fleets", ROCK, treasure=((24, 24),))
    copied, copies = pieces.duplicated(scenario, [Scenery("land", 0), Scenery("token", 0), ShipPiece("rc")])
    assert copies == (Scenery("land", 1), Scenery("token", 1), ShipPiece("rc2"))
    assert copied.state.terrain[1].box.left > ROCK.box.right
    assert pieces.without(copied, copies) == scenario


def test_shrinking_the_table_flags_what_falls_outside_and_deletes_nothing():
    scenario = load_shipped("galleys/salamis")
    small = resized(
        amended(scenario, terrain=(*scenario.state.terrain, land.moved(TABLE, ROCK, (0, 14)))), Table(80, 50)
    )
    blamed = {piece for fault in review(small).faults for piece in fault.pieces}
    assert [ship.id for ship in small.state.ships if ship.pose] == [ship.id for ship in scenario.state.ships]
    assert Scenery("land", 2) in blamed
    assert [land.side_of(small.state.table, each) for each in small.state.terrain] == ["west", "east", None]
    assert loads(whole.written(small)) == small


def test_a_standard_layout_and_the_usual_galley_table_follow_their_rules():
    large = resized(board("amiraux/four-fleets"), Table(72, 72))
    assert dist(large.state.ship("rf").pose.at, (36, 36)) == pytest.approx(30, abs=0.001)  # A2.4
    assert amiraux.standard_count(large.state) == 4
    assert galleys.with_points(board("galleys/open-sea").state, 300).table == (120, 120)  # G1.8


def test_a_board_that_could_not_be_read_back_is_refused_with_the_reason():
    scenario = board("amiraux/two-fleets")
    armada = tuple(replace(scenario.state.ships[0], id=f"r{n}") for n in range(201))
    with pytest.raises(Refusal, match="200 ships"):
        whole.written(amended(scenario, ships=armada))


def test_a_position_becomes_a_fresh_set_up():
    scenario = board("galleys/twin-islands")
    hurt = scenario.state.with_ships(replace(scenario.state.ships[0], damage=1, disordered=True))
    position = loads(dumps(replace(scenario, kind="position", state=replace(hurt, turn=3, phase="orders"))))
    start = scenario.state.with_ships(replace(scenario.state.ships[0], damage=1))
    assert whole.judged_as(position, "scenario") == replace(scenario, state=start)


def test_history_is_bounded_and_a_run_of_edits_undoes_as_one():
    history = History(0)
    for n in range(1, 1001):
        history = history.then(n)
    assert len(history.past) == MOST_UNDOS
    typed = history.then("a", "name").then("ab", "name")
    assert typed.undone().present == 1000 and typed.undone().redone().present == "ab"
    assert not typed.undone().then("other").future
