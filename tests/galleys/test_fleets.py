from dataclasses import replace

import pytest

from searoom.files.reading import load
from searoom.games.galleys.fleets import fleet_cost, fleet_faults, ship_cost
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import LISTS
from searoom.games.galleys.state import Fleet
from searoom.games.galleys.victory import standing
from searoom.games.galleys.wording import roster
from tests.galleys.tables import cited, ship, table

# The printed lists once more, as least-most, star and points from moneris up to deceris.
PRINTED = {
    "athens": "0-8:16 0-8:17 4-16*20",
    "greek-cities": "0-8:11 0-8:12 4-12*15",
    "persia": "0-10:11 0-10:12 4-20*15",
    "syracuse": "0-8:11 0-8:12 4-12*15 0-1*17",
    "carthage": ". 0-2:12 0-4:15 0-8*17 4-12*22",
    "rome-first-punic": ". 0-2:7 0-4:10 0-8*15 4-12*20",
    "rome-second-punic": ". . 0-2:15 0-8*17 4-12*22",
    "hellenistic": "0-2:11 0-2:12 0-4:15 0-4:17 2-10:22 1-3*27 1-3*27 1-3*35",
    "late-rome": "0-2:11 0-2:12 0-4:15 0-4:17 4-12*22 0-2*27 0-2*27 0-2*35",
    "pirates": "0-6*16 0-6*17 0-6*20 0-4*22 0-8*27",
}
SIZES = ["moneris", "biremis", "triremis", "quadriremis", "quinqueremis", "hexeris", "hepteris", "deceris"]


def fleet(key, *extra, core="triremis", enemy=None, points=400, rules=None, **keys):
    """Four ships of one type, the first the flagship, and any others."""
    ships = [ship(f"r{i}", type=core, flagship=i == 0) for i in range(4)]
    return table(*ships, *extra, red={"list": key, **keys}, blue={"list": enemy}, points=points, rules=rules)


def broken(state):
    return cited(state, fleet_faults(state, 0))


def several(count, **keys):
    return [ship(f"x{i}", **keys) for i in range(count)]


@pytest.mark.parametrize("key", PRINTED)
def test_the_list_is_as_printed(key):
    found = [
        f"{a.least}-{a.most}{'*' if a.star else ':'}{a.points[type]}"
        if (a := LISTS[key].allowance(type))
        else "."
        for type in SIZES
    ]
    assert " ".join(found).rstrip(". ") == PRINTED[key]


@pytest.mark.parametrize("key", PRINTED)
def test_each_list_has_a_ready_legal_fleet_that_spends_its_points(key):
    scenario = load(f"galleys/fleets/{key}")
    assert scenario.notes and scenario.state.fleets[0].list == key
    assert GAME.check(scenario.state, setup=True) == []
    assert 195 < fleet_cost(scenario.state, 0).total <= 200


def test_g9_1_every_fault_comes_at_once_with_the_number_found_and_the_limit():
    state = fleet("athens", *several(9, type="moneris"), ship("great", type="deceris"), points=200)
    state = state.with_ships(ship("r0", type="biremis"))
    counted = [(fault.rule, fault.found, fault.limit) for fault in fleet_faults(state, 0)]
    points = 17 + 3 * 20 + 9 * 16 + 35 + 20 + 10
    assert counted == [("G9.1", points, 200), ("G9.1", 0, 1), ("G9.1", 1, 0), ("G9.1", 9, 8), ("G9.1", 3, 4)]
    for fault in fleet_faults(state, 0):
        assert all(str(count) in GAME.say(state, fault) for count in (fault.found, fault.limit))


def test_g9_1_a_fleet_has_one_list_one_leader_and_fresh_ships():
    assert broken(fleet(None)) == broken(fleet("athens", ship("x", flagship=True))) == ["G9.1"]
    assert broken(fleet("athens", ship("x", disordered=True))) == ["G9.1"]
    assert broken(fleet("athens", ship("x", damage=1))) == [], "S1.4 allows a damaged start"
    assert (broken(fleet("athens", points=110)), broken(fleet("athens", points=109))) == ([], ["G9.1"])


def test_g9_2_and_g9_3_marines_cost_5_each_up_to_s():
    assert ship_cost(Fleet("", "athens"), ship("r", marines=2)).total == 30
    assert broken(fleet("athens", ship("x", marines=2))) == []
    assert broken(fleet("athens", ship("x", marines=3), ship("y", type="biremis", marines=1))) == ["G9.3"] * 2


def test_g9_4_a_flagship_is_starred_and_worth_4():
    assert standing(fleet("athens", ship("x", type="moneris")), 0).vd == 4 + 3 * 2 + 1
    assert standing(fleet("athens", ship("x", type="moneris")), 0).break_point == 6
    assert broken(fleet("hellenistic", ship("x", type="hexeris"), core="quinqueremis")) == ["G9.4"]


@pytest.mark.parametrize(
    ("key", "core", "grade", "points"),
    [
        ("syracuse", "triremis", "C", 10),
        ("carthage", "quinqueremis", "A", 27),
        ("rome-first-punic", "quinqueremis", "A", 25),
        ("rome-first-punic", "quinqueremis", "B", None),
        ("athens", "triremis", "B", None),
        ("syracuse", "triremis", "A", None),
    ],
)
def test_g9_5_changes_of_grade(key, core, grade, points):
    state = fleet(key, ship("x", type=core, grade=grade), core=core)
    assert broken(state) == ([] if points else ["G9.5"])
    assert points in (None, ship_cost(state.fleets[0], state.ship("x")).total)


def test_g9_6_persias_half_is_rounded_down_and_leaves_out_transports():
    transports = ship("t1", type="transport"), ship("t2", type="transport")
    escort = {"mission": "escort", "enemy": "pirates"}
    assert broken(fleet("persia", *several(4, grade="A"))) == []
    assert broken(fleet("persia", *several(5, grade="A"), *transports, **escort)) == ["G9.6"]


def test_g9_6_the_great_ships_share_an_allowance_and_do_not_mix():
    def rome(*types):
        return broken(
            fleet("late-rome", *[ship(f"x{i}", type=t) for i, t in enumerate(types)], core="quinqueremis")
        )

    assert rome("hexeris", "hepteris") == rome("deceris", "deceris") == []
    assert (rome("hexeris", "deceris"), rome("hexeris", "hepteris", "hexeris")) == (["G9.6"], ["G9.1"])


@pytest.mark.parametrize(("leader", "points"), [(0, -10), (1, 10), (2, 20), (3, 30), (4, 40)])
def test_g9_7_and_g9_8_command_costs_points(leader, points):
    assert fleet_cost(fleet("persia", leader=leader, command="average"), 0).total == 60 + 12 + points
    assert fleet_cost(fleet("athens", leader=leader, rules={"pay_for_command": False}), 0).total == 80


def test_g9_9_the_structure_is_one_of_the_lists_and_the_cheapest_if_unsaid():
    assert (Fleet("", "persia").structure, Fleet("", "carthage").structure) == ("poor", "average")
    assert (broken(fleet("persia", command="good")), broken(fleet("persia", leader=5))) == (
        ["G9.9"],
        ["G9.7"],
    )


def test_g8_4_whoever_faces_the_pirates_has_a_mission():
    two = several(2, type="transport")
    assert broken(fleet("athens", enemy="pirates", mission="repression")) == []
    assert broken(fleet("athens", *two, enemy="pirates", mission="escort")) == []
    for state in (
        fleet("athens", enemy="pirates"),
        fleet("athens", two[0], enemy="pirates", mission="escort"),
        fleet("athens", *two, enemy="pirates", mission="repression"),
        fleet("athens", enemy="persia", mission="repression"),
    ):
        assert broken(state) == ["G8.4"]


def test_g8_5_transports_count_but_never_lead_or_change_grade():
    state = fleet("syracuse", *several(2, type="transport"), enemy="pirates", mission="escort")
    assert (fleet_cost(state, 0).total, standing(state, 0).vd) == (60 + 20 + 12 + 10, 10 + 16)
    assert broken(state.with_ships(replace(state.ship("x0"), grade="C"))) == ["G8.5"]
    assert broken(state.with_ships(ship("r0"), replace(state.ship("x0"), flagship=True))) == ["G8.5"]


def test_g8_5_two_pirate_fleets_have_no_mission():
    assert broken(fleet("pirates", enemy="pirates")) == []
    assert broken(fleet("pirates", enemy="pirates", mission="repression")) == ["G8.5"]


def test_a_roster_gives_the_totals_and_each_ship():
    lines = roster(fleet("athens", ship("x", marines=1)), 0).splitlines()
    assert lines[:2] == ["Red (Athens): 135 of 400 points", "12 VD; breaks on losing 6"]
    assert lines[-1] == "x: triremis, grade A, 1 marine (M 8, VBU 3, I 2, VD 2): 25 points"
