"""The scenario rules, real coasts and editions in the builder, used without a browser."""

import json
import sys
from dataclasses import replace
from functools import partial
from itertools import islice
from math import dist

import pytest

from searoom.core.geometry import Box
from searoom.core.scenario.parts import NamedArea, Objective, OwnType
from searoom.core.table import Land, Table
from searoom.editing.feasibility import why_infeasible
from searoom.editing.land import ground_of, side_of
from searoom.editing.sea_distance import sea_distance
from searoom.editing.setup import amended
from searoom.editions.adapt import adapt
from searoom.files.links import pack, unpack
from searoom.files.reading import load_shipped, loads
from searoom.play import runners
from searoom.widgets.builder import fairness
from searoom.widgets.builder.page import Builder
from searoom.widgets.galleys.fleet_builder import FleetBuilder
from searoom.widgets.toolkit.storage.kinds import StoredBoard
from tests.design.test_builder import Page, one_turn_of
from tests.design.test_tracing import SALAMIS
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader

BOARDS = ["amiraux/two-fleets", "galleys/open-sea"]


def drawn(page, kind, *path):
    page.act("use_tool", tool="draw")
    page.act("draw", kind)
    page.send(kind="drop", handle="", to=list(path[-1]), path=[list(point) for point in path])


def following(edition):
    return {
        f"edition-in-use/{loads(edition).game.key}": json.dumps({"format": 1, "id": "e", "text": edition})
    }


@pytest.mark.parametrize("name", BOARDS)
def test_an_outline_becomes_each_kind_in_turn(name):
    page = Page(f"board={name}")
    drawn(page, "shoal", (4, 20), (10, 20), (10, 26), (4, 26), (4, 20))
    shallow, *others = page.design.state.SHALLOW
    page.act("clears", False, type=shallow)
    assert page.design.state.terrain[0].clears == tuple(others)
    page.act("make", "area")
    assert not page.design.state.terrain and page.design.state.areas[0].box == (4, 20, 10, 26)
    page.drop("area:0", (8, 23))
    page.act("make", "island")
    assert not page.design.state.areas and page.design.state.terrain[0].box == (5, 20, 11, 26)
    page.act("make", "coast")
    state = page.reloaded().design.state
    assert side_of(state.table, state.terrain[0]) == "west" and state.terrain[0].box.right == 11


@pytest.mark.parametrize(
    ("shore", "area"),
    [
        (((10, -1), (10, 24), (10, 49)), 10 * 48),
        (((38, 47), (38, 38), (47, 38)), 10 * 10),
        (((1, 10), (8, 10), (8, 30), (1, 30)), 8 * 20),
    ],
)
def test_a_shoreline_is_closed_along_the_edge_the_shorter_way(shore, area):
    page = Page("board=amiraux/two-fleets")
    drawn(page, "coast", *shore)
    assert ground_of(page.design.state.terrain[0]).area == area


@pytest.mark.parametrize("name", BOARDS)
def test_objectives_and_zones_follow_their_area_and_go_with_it(name):
    page = Page(f"board={name}")
    page.act("add", goal="escape")
    page.act("set_fleet", "1")
    page.act("set_turn", "6")
    ship = page.design.state.ships[-1].id
    page.act("include", ship)
    page.act("reward", "False")
    page.act("worth", "7")
    page.act("zone", page.design.state.areas[0].name, fleet=0)
    assert not page.design.review.faults
    page.act("area", index=0)
    page.act("name_land", "The <Gate>")
    state = page.reloaded().design.state
    assert state.objectives == (Objective(1, "escape", "The <Gate>", (ship,), 1, 6, False, 7),)
    assert state.fleets[0].deploy_in == "The <Gate>" and "<Gate>" not in page.html
    page.act("kind", "position")
    page.act("kind", "scenario")
    assert page.design.state.objectives == state.objectives and page.design.state.fleets == state.fleets
    page.act("area", index=0)
    page.act("remove")
    assert not page.design.state.objectives and "gone too" in page.told[-1]
    assert page.reloaded().design.state.fleets[0].deploy_in is None


@pytest.mark.parametrize(
    ("name", "ship", "like", "label", "change"),
    [
        (BOARDS[0], "rc", "caravel", "Structure", ("structure", 8)),
        (BOARDS[1], "a2", "triremis", "Strength", ("vbu", 8)),
    ],
)
def test_a_named_ship_of_ones_own_type_arrives_later(name, ship, like, label, change):
    page = Page(f"board={name}")
    page.act("add_type")
    page.act("name_type", like.upper(), index=0)
    assert "is taken" in page.refusal
    page.act("like", like, index=0)
    page.act("listed_fleet", fleet=0)
    page.act("retype", "New type", ships=(ship,))
    page.act("name_type", "Brig", index=0)
    page.fill(label, "8")
    page.act("name_ship", "Concordia", ship=ship)
    page.act("arrives", "3", ships=(ship,))
    found = page.reloaded().design.state.ship(ship)
    assert (found.name, found.arrives, found.status, found.strength) == ("Concordia", 3, "waiting", 8)
    assert found.own == OwnType("Brig", like, (change,)) and not page.design.review.faults
    page.act("drop_type", index=0)
    page.drop(f"ship:{ship}", (24, 24))
    found = page.design.state.ship(ship)
    assert (found.type, found.pose.at) == (like, (24, 24))


def test_a_free_set_up_makes_a_broken_rule_advice():
    page = Page("board=amiraux/two-fleets")
    page.act("add_ship", fleet=0)
    assert [fault.rule for fault in page.design.review.faults] == ["A1.1"]
    page.act("free", True)
    assert not page.design.review.faults and [each.rule for each in page.design.review.waived] == ["A1.1"]


WALL, GAP = Box(20, 0, 22, 48), Box(20, 0, 22, 44)


@pytest.mark.parametrize(
    ("objective", "land", "said"),
    [
        # The caravel sails 10 a turn, and 10 more once with full sail. The exit is 35 from her.
        ({"by_turn": 4}, None, ""),
        ({"by_turn": 3}, None, "needs luck"),
        ({"by_turn": 2}, None, "out of reach by turn 2"),
        # Round the wall's north end it is 41.8, and then 20 more.
        ({"by_turn": 4}, Land("island", GAP.corners), "to go, and can make 50″ at most"),
        ({}, Land("island", GAP.corners), ""),
        ({}, Land("island", WALL.corners), "bar the way"),
        ({}, Land("shoal", WALL.corners), ""),
        ({}, Land("shoal", WALL.corners, clears=()), "bar the way"),
        ({"count": 2}, None, "needs 2 ships"),
        ({"goal": "treasure", "count": 3}, None, "only 2 treasures"),
        ({"goal": "sink", "ships": ("b",), "by_turn": 4}, None, "not on the table by turn 4"),
    ],
)
def test_advice_catches_an_objective_that_cannot_be_met(objective, land, said):
    board = loads("""
game: amiraux
fleets:
  - ships: [{id: a, type: caravel, at: [5, 5], treasure: 1}]
  - ships: [{id: b, type: frigate, at: [30, 30], treasure: 1, arrives: 5}]
""")
    aim = replace(Objective(0, "escape", "Out", count=1, wins=True), **objective)
    exit = NamedArea("Out", Box(40, 0, 48, 48).corners)
    found = why_infeasible(
        amended(board, areas=(exit,), objectives=(aim,), terrain=(land,) if land else ()), 0
    )
    assert said in found and bool(found) == bool(said)


@pytest.mark.parametrize(
    ("walls", "true"),
    [
        ([GAP], dist((5, 5), (20, 44)) + 20),
        ([Box(20, 0, 22, 19.9), Box(20, 20, 22, 48)], dist((5, 5), (20, 19.9)) + 20),
        ([Box(10, 0, 13, 40), Box(25, 8, 28, 48)], dist((5, 5), (10, 40)) + 3 + dist((13, 40), (25, 8)) + 15),
    ],
    ids=["cape", "hairline strait", "zigzag"],
)
def test_the_distance_by_sea_is_never_overstated(walls, true):
    land = tuple(Land("island", wall.corners) for wall in walls)
    assert 0.85 * true < sea_distance(Table(48, 48), land, Box(40, 0, 48, 48).corners, ((5, 5),)) <= true


def test_a_map_is_framed_and_becomes_land_and_a_bad_one_changes_nothing():
    page = Page("board=galleys/open-sea")
    before = page.scenario
    page.act("use_tool", tool="coast")
    Reader.act(page, "open_map", "sea.geojson", upload=b'{"type": "FeatureCollection", "features": []}')
    assert "no land" in page.refusal
    Reader.act(page, "open_map", "salamis.geojson", upload=SALAMIS.read_bytes())
    for label, value in (("Longitude", "23.65"), ("Latitude", "37.83"), ("Width (km)", "1")):
        page.fill(label, value)
    page.press("Use this part")
    assert "no land in that part" in page.refusal and page.scenario == before and not page.stored
    for label, value in (("Longitude", "23,48"), ("Latitude", "37.93"), ("Width (km)", "20")):
        page.fill(label, value)
    page.press("Use this part")
    state = page.reloaded().design.state
    assert state.free_setup and [land.kind for land in state.terrain if land.covers((40, 40))] == ["island"]
    assert "set-up is now free" in page.text


def test_a_picture_keeps_its_place_and_is_in_no_file_or_link():
    page = Page("board=amiraux/two-fleets")
    plain = pack(page.scenario)
    page.act("use_tool", tool="draw")
    page.act("lay", "")
    assert "could not be shown" in page.refusal
    page.act("lay", "123 200 100")
    assert page.design.underlay.box == (-24, 0, 72, 48)
    page.drop("picture-size", (30, 24))
    page.drop("picture", (25, 24))
    assert page.reloaded().design.underlay.box == (1, 12, 49, 36) and pack(page.scenario) == plain


def test_a_pictures_place_as_browsers_store_it_is_read_and_goes_when_its_board_has():
    place = '{"format": 1, "id": "42", "box": [-24.0, 0.0, 72.0, 48.0], "strength": 0.6}'
    board = StoredBoard(saved=1, file="game: amiraux\nlayout: 2").dumps()
    page = Reader(Builder(), "mine=a", {"board/1/a": board, "picture/1/a": place, "picture/1/gone": place})
    assert page.panel.model.underlay == ("42", (-24, 0, 72, 48), 0.6)
    assert page.stored["picture/1/gone"] is None


def test_with_no_threads_a_playtest_runs_a_slice_at_a_time_and_reports_the_objectives(monkeypatch):
    board = one_turn_of(load_shipped("amiraux/two-fleets"))
    aim = Objective(0, "protect", ships=("rf",), wins=True)
    page = Page(f"s={pack(amended(board, objectives=(aim,)))}")
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "joblib", None)
    monkeypatch.setattr(fairness, "MOST_UNTIL_SURE", 3)
    monkeypatch.setattr(runners, "_SLICE_SECONDS", 0)
    page.panel.reply({"kind": "act", "control": page.controls("playtest")[0], "render": 99, "value": None})
    page.send(kind="tick")
    assert "1 game, of at most 3" in page.text
    page.act("island")
    page.act("show_tab", tab="check")
    # No frigate can be sunk in one turn from so far.
    assert "after 3 games" in page.text and "Red won by meeting an objective 100%" in page.text
    assert "from being lost until the game ends. 100%" in page.text


@pytest.mark.parametrize("name", BOARDS)
def test_any_run_of_scenario_edits_is_stored(name):
    page = Page(f"board={name}")
    for goal in ("sink", "escape", "hold"):
        page.act("add", goal=goal)
    page.act("add_type")
    page.act("listed_fleet", fleet=0)
    for i, message in enumerate(islice(moves(page, name), 40)):
        if message.get("control") not in page.controls("browse") + page.controls("download"):
            page.send(**message)
        if i % 6 == 5:
            page.act("show_tab", tab="scenario")
    assert page.reloaded().scenario == page.scenario


REGATTA = """
game: amiraux
kind: edition
table: {width: 96, height: 72}
units: cm
house_rules: {turns: 5}
"""
LEAGUE = """
game: galleys
kind: edition
name: League
house_rules: {pay_for_command: false}
fleet_lists:
  illyria: {title: Illyria, ships: [{type: biremis, least: 3, most: 9, points: 10, flagship: true}]}
"""


def test_boards_start_on_the_editions_table_and_lengths_are_typed_in_its_units():
    page = Page(storage=following(REGATTA))
    page.act("empty")
    assert (page.design.state.table, page.design.state.rules.turns) == ((96, 72), 5)
    page.act("browse")
    page.act("shipped", name="amiraux/skull-rock")
    assert page.design.state.terrain[0].covers((48, 36)) and not page.design.review.faults
    page.tap("ship:rf")
    page.fill("From west (cm)", "25,4")
    assert page.design.state.ship("rf").pose.x == 10
    page.act("rulings", own=False)
    page.act("play")
    assert adapt(unpack(page.went), loads(REGATTA)).scenario.state.rules.turns == 8
    assert page.reloaded().design.state.rules.turns == 8


def test_a_shipped_board_that_cannot_be_fitted_uses_the_books_numbers_and_says_so():
    cramped = REGATTA.replace("96, height: 72", "24, height: 24").replace(
        "turns: 5", "hull: {frigate: [12, 4]}"
    )
    page = Page("board=amiraux/the-atoll", following(cramped))
    assert page.design.state == load_shipped("amiraux/the-atoll").state
    assert "uses the rulebook's own numbers" in page.text


def test_a_fleet_of_the_editions_own_list_costs_the_same_on_a_board_or_the_page_says_why():
    buyer = Reader(FleetBuilder(), stored=following(LEAGUE))
    buyer.fill("List", "illyria")
    assert "30 of 200 points" in buyer.text and "This fleet is legal" in buyer.text
    page = Page(storage=buyer.stored)
    page.act("game", "galleys")
    page.act("empty")
    page.act("bring", "own", fleet=0)
    assert "30 of 200 points" in page.text and "in the fleet builder." not in page.text
    page.act("rulings", own=False)
    page.act("show_tab", tab="fleets")
    # An average command is 12, and a leader of +1 is 10 (G9.7).
    assert "costs 52 points on this board, and 30 in the fleet builder" in page.text
    assert (
        "52 of 200 points"
        in Reader(FleetBuilder(), stored={"fleet/galleys": buyer.stored["fleet/galleys"]}).text
    )


def test_a_board_is_given_a_list_of_its_own():
    page = Page("board=galleys/open-sea")
    page.act("add_list", "athens")
    page.act("title", "Corinth", key="Athens 2")
    page.act("set_figure", "6", type="triremis", column="least")
    page.act("set_figure", "18", type="triremis", column="points")
    page.act("leads", False, type="triremis")
    assert "may lead it" in page.refusal
    page.act("bring", "Athens 2", fleet=0)
    # Six at 18, a good command at 20 and a leader at 10.
    assert "138 of 200 points" in page.text and page.reloaded().design.state.fleets[0].name == "Corinth"


def test_what_a_program_shows_takes_the_place_of_nothing_that_is_stored():
    page = Page("board=amiraux/two-fleets")
    page.act("island")
    kept, own = dict(page.stored), page.scenario
    for name in ("amiraux/skull-rock", "galleys/mylae"):
        page.render = page.panel.put(partial(page.panel.showing, name))["render"]
    page.act("show_tab", tab="fleets")
    assert page.stored == kept and page.design.edits.undone().present == own

    buyer = Reader(FleetBuilder())
    buyer.fill("Fleet", "Mine")
    given = Reader(FleetBuilder("galleys/fleets/athens"), stored=buyer.stored)
    assert given.panel.scenario_now.name == "Athens" and given.stored == buyer.stored
    given.press("+ Triremis")
    given.press("Bring back")
    assert given.panel.scenario_now.name == "Mine"
