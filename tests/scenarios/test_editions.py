"""Editions as files, what they lend to a scenario, and the house rules that came with them."""

from pathlib import Path

import pytest
from shapely import Point, Polygon

from searoom import Match, Unreadable, check, dumps, from_dict, load, loads, play_game, resolve, to_dict
from searoom.cli.sources import opened
from searoom.core.language import speaking
from searoom.editions.adapt import adapt, adapt_board, why_board_misfits
from searoom.files import shipped
from tests.scenarios.seas import begun, box, sea, ship, turn

STORED = Path(__file__).parent / "stored"
REGATTA = load(STORED / "edition.yaml")


def edition(game="amiraux", **keys):
    return from_dict({"game": game, "kind": "edition", **keys})


def under(scenario, chosen):
    return adapt(scenario, chosen).scenario


def test_a_stored_edition_reads_whole_and_is_written_back():
    terms, rules = REGATTA.edition, REGATTA.state.rules
    assert (REGATTA.kind, REGATTA.name, terms.table, terms.units) == (
        "edition",
        "Spring Regatta",
        (96, 72),
        "cm",
    )
    assert (rules.first_to_move, rules.speed_caravel, rules.length_frigate, rules.beam_frigate) == (
        "frigate",
        18,
        11,
        3,
    )
    assert terms.ruling("A3.3") == "Admirals may point."
    with speaking("fr"):
        assert terms.ruling("A3.3") == "Les amiraux peuvent montrer du doigt."
        assert terms.ruling("A8.7") == "A keg spares the ships of its own fleet."
    assert loads(dumps(REGATTA)) == from_dict(to_dict(REGATTA)) == REGATTA


def test_a_stored_record_with_scenario_rules_ends_as_it_did():
    match = Match(load(STORED / "record.yaml"))
    assert match.outcome[:2] == ((0,), "S5.1")
    assert [each.status for each in match.state.ships] == ["escaped", "afloat", "afloat"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"layout": 2}, "An edition has no 'layout'"),
        ({"rulings": {"G3.1": "No."}}, "not the number of a clause of this game"),
        ({"units": "furlongs"}, "not a known unit"),
        ({"kind": "scenario", "layout": 2, "units": "cm"}, "Only a file with 'kind: edition'"),
    ],
)
def test_a_slip_in_an_edition_is_named(keys, cause):
    with pytest.raises(Unreadable, match=cause):
        edition(**keys)


def test_a_scenarios_own_keys_come_before_the_editions_one_by_one():
    own = {"first_to_move": "caravel", "speed": {"galleon": 9}}
    state = under(from_dict({"game": "amiraux", "layout": 2, "house_rules": own}), REGATTA).state
    rules = state.rules
    assert (rules.first_to_move, rules.speed_galleon, rules.speed_caravel) == ("caravel", 9, 18)
    assert state.table == (96, 72)
    square = {"game": "amiraux", "layout": 2, "table": {"width": 48, "height": 48}}
    assert under(from_dict(square), REGATTA).state.table == (48, 48)


def test_a_stated_default_is_still_stated_once_saved():
    board = from_dict({"game": "amiraux", "layout": 2, "house_rules": {"first_to_move": "caravel"}})
    assert under(loads(dumps(board)), REGATTA).state.rules.first_to_move == "caravel"


def test_no_edition_changes_a_record_or_another_game():
    record = play_game(from_dict({"game": "amiraux", "layout": 2, "house_rules": {"turns": 1}}), 1).record()
    for scenario in (record, load("galleys/open-sea")):
        assert under(scenario, REGATTA) == scenario


def test_a_record_holds_the_rules_that_it_was_played_by():
    match = play_game(
        under(from_dict({"game": "amiraux", "layout": 2, "house_rules": {"turns": 1}}), REGATTA), 1
    )
    assert Match(loads(dumps(match.record()))).state == match.state


def test_a_file_may_name_an_editions_fleet_list(tmp_path):
    lists = {"rhodes": {"ships": [{"type": "triremis", "most": 3, "flagship": True}]}}
    file = tmp_path / "fleet.yaml"
    file.write_text(
        "game: galleys\nfleets: [{list: rhodes, ships: [{id: r, type: triremis, flagship: true}]}]"
    )
    (club := tmp_path / "club.yaml").write_text(dumps(edition("galleys", fleet_lists=lists)))
    with opened(str(file), [str(club)]) as fleet:
        assert check(loads(dumps(fleet))) == []
    with pytest.raises(Unreadable, match="rhodes"):
        load(file)


@pytest.mark.parametrize("name", [name for name in shipped.names() if shipped.is_board(name)])
def test_every_shipped_board_is_fitted_to_larger_models_on_a_larger_table(name):
    board = load(name)
    larger = edition("galleys", table={"width": 180, "height": 180}, house_rules={"base": [5, 8]})
    terms = REGATTA if board.game.key == "amiraux" else larger
    made = adapt_board(board, terms).scenario
    assert (check(made), made.state.table) == ([], terms.edition.table)
    assert [ship.id for ship in made.state.ships] == [ship.id for ship in board.state.ships]


def test_a_board_that_cannot_be_fitted_says_why():
    board, narrow = load("galleys/open-sea"), edition("galleys", table={"width": 12, "height": 60})
    assert adapt_board(board, narrow) == (board, False)
    assert "cannot be fitted" in why_board_misfits(board, narrow)


def test_plain_data_takes_polygons_and_says_where_a_problem_is():
    board = from_dict({"game": "amiraux", "layout": 2, "terrain": [Polygon(box(20, 20, 24, 24))]})
    assert to_dict(board)["terrain"] == [{"kind": "island", "outline": box(20, 20, 24, 24)}]
    ring = Point(24, 24).buffer(4) - Point(24, 24).buffer(2)
    with pytest.raises(Unreadable, match=r"\['terrain'\]\[0\]: This polygon has a hole"):
        from_dict({"game": "amiraux", "layout": 2, "terrain": [ring]})


@pytest.mark.parametrize(("harms", "friend"), [("all", 10), ("enemies", 15)])
def test_a_keg_may_spare_its_own_fleet(harms, friend):
    ships = ship("r", 20, 20, structure=1, power="keg"), ship("r2", 18, 20), ship("b", 22, 20)
    shot = {"fire": "b", "side": "port", "target": "r", "dice": [6, 6]}
    state = resolve(
        sea("amiraux", *ships, house_rules={"keg_harms": harms}, kind="position", steps=[shot])
    ).state
    assert (state.ship("r2").structure, state.ship("b").structure) == (friend, 10)


@pytest.mark.parametrize(
    ("needed", "abeam", "rules"), [(False, 22, []), (True, 22, ["A8.17"]), (True, 23, [])]
)
def test_the_anchors_swing_may_need_clear_water(needed, abeam, rules):
    # A galleon's stern corners are 2.1 from her centre, and the other's side is 0.625 from hers.
    ships = ship("r", 20, 20, power="anchor"), ship("b", abeam, 20)
    keys = {"house_rules": {"anchor_needs_clear_water": needed}, "kind": "position"}
    result = resolve(sea("amiraux", *ships, **keys, steps=[{"move": "r", "distance": 4, "anchor": "before"}]))
    assert [problem.rule for problem in result.problems] == rules


@pytest.mark.parametrize(("rule", "winners"), [("draw", ()), ("share", (1,))])
def test_when_both_fleets_break_the_smaller_share_may_win(rule, winners):
    # Red has lost 4 VD of 6, and Blue 2 of 4.
    lost = [ship(id, 10 * i + 10, 70, status="sunk") for i, id in enumerate(("r2", "r3", "b2"))]
    match = begun("galleys", ship("r", 20, 20), ship("b", 80, 20), *lost, house_rules={"both_break": rule})
    assert turn(match).outcome[:2] == (winners, "G8.3")
