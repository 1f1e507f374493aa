"""Edits that could harm what they were not for, each with its right result."""

from dataclasses import replace
from itertools import combinations

import pytest

from searoom.core.contact import overlaps
from searoom.core.geometry import Box
from searoom.core.physical import land_name
from searoom.core.scenario.parts import NamedArea, Objective
from searoom.core.scene import Area, Label
from searoom.core.table import Land, Table
from searoom.drawing.marks import shortened
from searoom.editing import scenario_rules as rules
from searoom.editing.land import ground_of
from searoom.editing.resizing import with_table
from searoom.editing.review import review
from searoom.editing.setup import amended, setup_of
from searoom.files.reading import load_shipped, loads
from searoom.files.writing import dumps
from searoom.play.captains import play_game
from searoom.play.resolve import check, resolve
from searoom.widgets.builder.picture import scene_of
from tests.design.boards import PLAIN, laden, opened, plain, salamis
from tests.printouts.measuring import pages

GAMES = pytest.mark.parametrize("game", PLAIN)


def shortened_to(board, turns):
    return amended(board, rules=replace(board.state.rules, turns=turns))


def gaps(state):
    return [ground_of(a).distance(ground_of(b)) for a, b in combinations(state.terrain, 2)]


def sheet(page):
    page.act("download", kind="pdf")
    return " ".join(" ".join(each.extract_text().split()) for each in pages(page.downloads.popitem()[1]))


@pytest.mark.parametrize("free", [True, False])
def test_a_traced_strait_keeps_its_width_on_a_larger_table_and_back(free):
    page = opened(amended(salamis("galleys"), free_setup=free))
    before = page.design.state
    page.act("limit", "300")
    assert page.design.state.table == (120, 120) and "keeps its place and shape" in page.told[-1]
    assert gaps(page.design.state) == pytest.approx(gaps(before))
    page.act("limit", str(before.points))
    areas = [[ground_of(land).area for land in each.terrain] for each in (before, page.design.state)]
    assert areas[1] == pytest.approx(areas[0])


def test_a_coast_on_a_map_is_carried_to_the_new_edge_or_cut_by_it():
    state = amended(
        salamis("amiraux"), terrain=(Land("coast", ((40, 40), (48, 40), (48, 48), (40, 48))),)
    ).state
    assert {*with_table(state, Table(60, 50)).terrain[0].outline} >= {(40, 40), (60, 40), (60, 50), (40, 50)}
    assert with_table(state, Table(44, 48)).terrain[0].box == Box(40, 40, 44, 48)
    assert with_table(state, Table(30, 48)).terrain == state.terrain


def test_a_layout_changes_only_positions():
    page = opened(laden("amiraux", 1))
    page.act("add_ship", fleet=2)
    page.drop("ship:gf", (24, 24))
    before = page.design.state
    page.act("layout", 4)
    after = page.design.state
    assert after.ship("gf").pose == load_shipped("amiraux/four-fleets").state.ship("gf").pose
    assert [replace(s, pose=None) for s in after.ships] == [replace(s, pose=None) for s in before.ships]
    assert replace(after, ships=before.ships) == before


def test_swapping_edges_swaps_start_areas_and_leaves_no_ship_on_land():
    areas = NamedArea("Bay", Box(0, 0, 40, 30).corners), NamedArea("Roads", Box(0, 50, 40, 80).corners)
    board = amended(plain("galleys"), areas=areas, free_setup=True)
    board = amended(board, terrain=(Land("coast", Box(42, 0, 80, 80).corners),))
    page = opened(rules.with_zone(rules.with_zone(board, 0, "Bay"), 1, "Roads"))
    page.act("with_edges_swapped")
    state = page.design.state
    assert [fleet.deploy_in for fleet in state.fleets] == ["Roads", "Bay"] and not page.design.review.faults
    assert all(areas[1 - ship.fleet].covers(ship.pose.at) for ship in state.ships)


def test_a_reinforcement_keeps_its_turn_and_its_place_is_kept_clear():
    board = plain("galleys")
    late = board.state.ships[0].id
    page = opened(rules.with_arrival(board, [late], 3))
    page.tap(f"ship:{late}")
    page.press("Take off the table")
    assert page.design.state.ship(late).arrives == 3 and "keeps its turn" in page.told[-1]
    for formation in ("line", "column"):
        page.act("set_out", fleet=0, formation=formation)
        hulls = [board.game.hull(page.design.state, ship.id) for ship in page.design.state.ships]
        assert not any(overlaps(a, b) for a, b in combinations(hulls, 2))


def test_a_duplicated_galley_is_removed_where_it_was_made():
    page = opened(plain("galleys"))
    before = page.design.state
    page.tap(f"ship:{before.ships[1].id}")
    page.press("Duplicate")
    page.act("remove")
    assert page.design.state == before


def test_objectives_go_with_a_fleet_though_its_successor_has_the_same_ids():
    page = opened(plain("galleys"))
    page.act("bring", "rome-first-punic", fleet=0)
    ship = page.design.state.ships[0].id
    board = rules.with_arrival(page.scenario, [ship], 3)
    page = opened(amended(board, objectives=(Objective(1, "sink", ships=(ship,), points=4),)))
    page.act("bring", "rome-first-punic", fleet=0)
    assert page.design.state.ships[0].id == ship and not page.design.state.objectives
    assert page.told[-1].startswith("1 objective named what has gone")


@GAMES
def test_the_survivors_of_a_game_start_the_next_with_their_damage(game):
    match = play_game(shortened_to(plain(game), 3), 2)
    record, ended = match.record(), match.state
    left = {ship.id: ship.strength for ship in ended.ships if ship.status == "afloat"}
    assert any(n < setup_of(record).full_strength(ended, id) for id, n in left.items())
    for source in (record, replace(record, kind="position", state=ended, steps=())):
        page = opened(source)
        page.act("kind", "scenario")
        state = page.reloaded().design.state
        assert {ship.id: ship.strength for ship in state.ships} == left and not state.turn
    page = opened(record)
    page.act("beginning")
    assert (page.scenario.kind, page.design.state) == ("scenario", record.state)


@GAMES
def test_a_ship_that_starts_damaged_is_saved_played_drawn_and_printed_so(game):
    page = opened(plain(game))
    ship = page.design.state.ships[0]
    page.tap(f"ship:{ship.id}")
    page.act("strength", "2")
    board = loads(dumps(page.scenario))
    assert board.state.ship(ship.id).strength == 2 and not check(board)
    played = resolve(play_game(shortened_to(board, 1), 1, "random").record())
    assert not played.problems and next(s for s in played.starts if s.turn).ship(ship.id).strength == 2
    spoken = [shape.spoken for shape in board.game.scene(board.state).shapes if isinstance(shape, Label)]
    assert any(f" 2 of {ship.strength}" in words for words in spoken)
    assert "damaged" in sheet(page)


@GAMES
def test_typing_back_what_the_builder_shows_changes_nothing(game):
    page = opened(amended(laden(game, 1), table=Table(80.0004, 80)))
    before, typed = page.scenario, 0
    for handle in (f"ship:{before.state.ships[0].id}", f"land:{len(before.state.terrain) - 1}"):
        page.tap(handle)
        for tab in ("edit", "table", "scenario"):
            page.act("show_tab", tab=tab)
            for key, value in page.numbers():
                page.send(kind="act", control=key, value=value)
                typed += 1
                assert page.scenario == before and not page.refusal, (page.panel.offered[key].name, value)
    assert typed > 20


@GAMES
def test_a_fleet_with_no_ships_is_a_fault_even_in_a_free_set_up(game):
    board = plain(game)
    board = amended(board, free_setup=True, ships=tuple(s for s in board.state.ships if s.fleet))
    assert [f.text for f in review(board).faults] == [
        f"{board.state.fleets[0].name} has no ships. Give it some, under Fleets."
    ]


def test_faults_tint_nothing_and_outline_each_piece_once():
    board = load_shipped("amiraux/four-fleets")
    page = opened(amended(board, terrain=(Land("island", Box(1, 1, 47, 47).corners),)))
    marks = [mark for mark in scene_of(page.design).marks if isinstance(mark, Area)]
    assert len(marks) == 13 and not any(mark.fill for mark in marks)


def test_land_has_one_name_on_screen_and_on_paper():
    kinds = "island", "shoal", "coast", "island"
    terrain = tuple(Land(kind, Box(0, 20 + 2 * i, 2, 21 + 2 * i).corners) for i, kind in enumerate(kinds))
    assert [land_name(terrain, i) for i in range(4)] == ["island 1", "the shoal", "the coast", "island 2"]
    text = sheet(opened(amended(load_shipped("amiraux/two-fleets"), terrain=terrain)))
    assert all(name in text for name in ("Island 1 (A)", "The shoal (B)", "The coast (C)", "Island 2 (D)"))


@GAMES
def test_what_an_objective_names_keeps_its_name_on_a_small_board_and_on_the_sheet(game):
    board = plain(game)
    id = board.state.ships[0].id
    board = rules.with_ship_named(board, id, "Horse transports")
    board = amended(board, objectives=(Objective(1, "sink", ships=(id,), points=4),))
    labels = [shape for shape in board.game.scene(board.state).shapes if isinstance(shape, Label)]
    assert any("Horse transports" in each.text and "Horse transports" in each.brief for each in labels)
    assert f"Horse transports ({'#1' if game == 'galleys' else id})" in sheet(opened(board))
    assert shortened("The very old horse transports", 24) == "The very … transports"
