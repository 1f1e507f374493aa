"""Areas, zones, a free set-up, shoals and ships of one's own (S1, S2, S6)."""

import pytest

from searoom import Match, Unreadable, from_dict, load, resolve, to_dict
from searoom.core.scenario.ships import waived
from tests.scenarios.seas import (
    HEAVY,
    LIGHT,
    area,
    begun,
    both_games,
    box,
    broken,
    sea,
    ship,
    turn,
)

FAR = ship("b", 90, 10)
SHOAL = {"kind": "shoal", "outline": box(10, 26, 30, 40)}
BOARDS = {"amiraux": "amiraux/two-fleets", "galleys": "galleys/open-sea"}


@both_games
def test_s1_1_an_area_blocks_nothing_and_includes_its_line(game):
    match = turn(begun(game, ship("r", 20, 20), FAR, areas=[area("Bay", 10, 24, 30, 40)]), r=8)
    assert match.state.ship("r").pose.at == pytest.approx((20, 28))
    bay = match.state.area("Bay")
    assert [bay.covers(at) for at in ((20, 24), (10, 40), (20, 23.99), (30.01, 30))] == [1, 1, 0, 0]


def in_own_zone(game, outline, heading=90):
    """A legal board whose first fleet lies in the middle of the table, in a column heading east."""
    data = to_dict(load(BOARDS[game]))
    state = from_dict(data).state
    if data.pop("layout", None):
        ships = [
            {"id": s.id, "type": s.type, "at": s.pose.at, "heading": s.pose.heading} for s in state.ships
        ]
        data["fleets"] = [{"ships": ships[:3]}, {"ships": ships[3:]}]
    for i, each in enumerate(data["fleets"][0]["ships"]):
        each |= {"at": [20 + i // 3 * 9, 20 + i % 3 * 5], "heading": heading}
    data["fleets"][0]["deploy_in"] = "roads"
    return from_dict(data | {"areas": [{"name": "Roads", "outline": outline}]})


@both_games
def test_s1_2_every_hull_lies_wholly_in_a_zone_of_its_own_and_faces_any_way(game):
    assert broken(in_own_zone(game, box(10, 10, 47, 40))) == []
    assert broken(in_own_zone(game, box(10, 10, 47, 40), heading=270)) == []
    assert set(broken(in_own_zone(game, box(19, 10, 47, 40)))) == {"S1.2"}, "Centres are in, and sterns out."
    notched = [[10, 10], [19.9, 10], [20, 21], [20.1, 10], [47, 10], [47, 40], [10, 40]]
    assert broken(in_own_zone(game, notched)) == ["S1.2"]


def test_s1_2_a_galley_fleet_deploys_in_its_own_zone():
    ships = {"id": "r1"}, {"id": "r2"}, FAR
    keys = {"areas": [area("East", 70, 40, 100, 70)], "red": {"deploy_in": "East"}}
    match = begun("galleys", *ships, **keys)
    match.apply({"roll": "off"}, [6, 6, 1, 1])
    with pytest.raises(Exception, match="wholly inside East"):
        match.apply({"deploy": "r1", "at": [40, 10]})
    match.apply({"deploy_rest": "line"})
    corners = [point for id in ("r1", "r2") for point in match.game.hull(match.state, id).points]
    assert all(69.999 <= x <= 100 and 40 <= y <= 70 for x, y in corners)


@both_games
def test_s1_3_a_free_set_up_turns_rules_into_advice_but_allows_nothing_impossible(game):
    ships = ship("r", 50, 50), ship("b", 60, 50)
    strict, free = sea(game, *ships, free_setup=False), sea(game, *ships)
    assert broken(strict) and not broken(free)
    assert [fault.rule for fault in waived(free.game, free.state)] == broken(strict)
    for impossible in (ship("b", 50.5, 50), ship("b", 100, 50), ship("b", 20, 30)):
        assert broken(sea(game, ships[0], impossible, terrain=[SHOAL])) == [None]


def after_sailing(game, type, shoal=SHOAL, **keys):
    match = turn(
        begun(game, ship("r", 20, 20, type=type), ship("r2", 50, 20), FAR, terrain=[shoal], **keys), r=8
    )
    return match.state.ship("r")


@both_games
def test_s2_1_a_shoal_is_sea_to_the_light_and_land_to_the_heavy(game):
    assert after_sailing(game, LIGHT[game]).pose.y == pytest.approx(28)
    heavy = after_sailing(game, HEAVY[game])
    # A collision costs 1 structure (A5.5), and a galley that touches land sinks (G4.5).
    expected = {"amiraux": (24, "afloat", 14), "galleys": (22, "sunk", heavy.strength)}[game]
    assert (round(heavy.pose.y, 2), heavy.status, heavy.strength) == expected


@both_games
def test_s2_1_a_shoals_own_list_replaces_the_usual_one(game):
    shoal = SHOAL | {"clears": [HEAVY[game]]}
    assert after_sailing(game, HEAVY[game], shoal).pose.y == pytest.approx(28)
    assert after_sailing(game, LIGHT[game], shoal).pose.y < 25
    assert after_sailing(game, LIGHT[game], SHOAL | {"clears": []}).pose.y < 25


@pytest.mark.parametrize(("kind", "left"), [("shoal", 11), ("island", 15)])
def test_s2_1_a_shoal_blocks_no_fire(kind, left):
    land = {"kind": kind, "outline": box(22, 10, 24, 30)}
    shot = {"fire": "r", "side": "starboard", "target": "b", "dice": [6, 6]}
    board = sea(
        "amiraux", ship("r", 20, 20), ship("b", 26, 20), terrain=[land], kind="position", steps=[shot]
    )
    assert resolve(board).state.ship("b").structure == left


@both_games
def test_s2_1_shoals_count_as_neither_islands_nor_coasts(game):
    def with_land(kind):
        data = to_dict(load(BOARDS[game]))
        y = load(BOARDS[game]).state.table.height / 2
        lands = [{"kind": kind, "outline": box(x, y - 1, x + 2, y + 1)} for x in range(14, 35, 3)]
        return broken(from_dict(data | {"terrain": lands}))

    assert with_land("shoal") == []
    assert with_land("island") or game == "amiraux"


def test_s6_1_a_brig_has_her_own_numbers_and_all_else_of_a_caravel():
    brig = {
        "like": "caravel",
        "speed": 12,
        "structure": 8,
        "shots": [4, 1, 0, 0],
        "hull": [4, 1],
        "trophy": 3,
    }
    ships = ship("r", 20, 20, type="brig"), ship("b", 14, 32, structure=4)
    steps = [{"move": "r", "distance": 12}, {"fire": "r", "side": "port", "target": "b", "dice": [3] * 4}]
    board = sea(
        "amiraux",
        *ships,
        ship_types={"brig": brig},
        terrain=[SHOAL | {"outline": box(18, 26, 22, 28)}],
        kind="position",
        steps=steps,
    )
    state = resolve(board).state
    assert (state.ship("r").pose.y, state.ship("r").structure, state.ship("b").status) == (32, 8, "sunk")
    assert sorted(y for _, y in board.game.hull(state, "r").points)[::4] == pytest.approx([30, 34])
    shot = {"fire": "b", "side": "starboard", "target": "r", "dice": [6, 6]}
    ships = ship("r", 20, 20, type="brig", structure=1), ship("b", 14, 20)
    board = sea("amiraux", *ships, ship_types={"brig": brig}, kind="position", steps=[shot])
    assert resolve(board).state.fleets[1].trophies == 3


def test_s6_1_a_liburna_has_her_own_numbers_and_all_else_of_a_biremis():
    types = {"liburna": {"like": "biremis", "m": 10, "i": 2}}
    ships = ship("r", 20, 20, type="liburna"), ship("b", 20, 38, heading=180)
    ram = {"move": "r", "distance": 10, "dice": [1] * 4}  # VBU 2, and I 2.
    result = resolve(
        sea(
            "galleys",
            *ships,
            ship_types=types,
            terrain=[SHOAL | {"outline": box(10, 26, 30, 28)}],
            kind="position",
            steps=[ram],
        )
    )
    assert (result.problems, result.state.locks) == ((), (("r", "b"),))


@both_games
def test_s6_1_an_own_type_stands_in_for_its_like_in_a_legal_fleet(game):
    data = to_dict(in_own_zone(game, box(10, 10, 47, 40)))
    for each in data["fleets"][0]["ships"]:
        data.setdefault("ship_types", {})[f"new {each['type']}"] = {"like": each["type"]}
        each["type"] = f"new {each['type']}"
    assert broken(from_dict(data)) == []
    assert turn(
        Match(sea(game, ship("r", 9, 9, type="x", name="Wasp"), FAR, ship_types={"x": {"like": LIGHT[game]}}))
    )
    if game == "galleys":
        data["ship_types"]["new triremis"]["points"] = 200
        assert broken(from_dict(data))


def test_a_list_of_ones_own_has_its_limits_and_prices():
    def faults(count, points):
        line = {"type": "triremis", "least": 2, "most": 3, "points": points, "flagship": True}
        ships = [{"id": f"r{i}", "type": "triremis", "flagship": i == 0} for i in range(count)]
        fleet = {"list": "Rhodes", "ships": ships}
        return broken(
            from_dict({"game": "galleys", "fleet_lists": {"rhodes": {"ships": [line]}}, "fleets": [fleet]})
        )

    assert faults(2, 20) == faults(3, 20) == []
    assert faults(1, 20) and faults(4, 20) and faults(3, 70)


@both_games
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"areas": [area("Bay", 0, 0, 9, 9), area("bay", 0, 0, 5, 5)]}, "Two areas"),
        ({"red": {"deploy_in": "Bai"}, "areas": [area("Bay", 0, 0, 9, 9)]}, "Did you mean 'Bay'"),
        ({"terrain": [SHOAL | {"clears": ["canoe"]}]}, "not a known ship type"),
        ({"terrain": [SHOAL | {"kind": "island", "clears": []}]}, "Only a shoal"),
        ({"ship_types": {"x": {"like": "x"}}}, "not a known ship type"),
        ({"objectives": [{"fleet": "Red", "wins": True}]}, "exactly one of"),
        ({"objectives": [{"fleet": "Red", "sink": ["b"]}]}, "either 'wins: true' or"),
        ({"objectives": [{"fleet": "Red", "sink": ["zz"], "wins": True}]}, "zz"),
        ({"objectives": [{"fleet": "Pink", "sink": ["b"], "wins": True}]}, "Pink"),
        ({"objectives": [{"fleet": "Red", "hold": "Bay", "points": 1}]}, "No area is called"),
        ({"objectives": [{"fleet": "Red", "escape": "Bay", "of": ["b"], "wins": True}]}, "another fleet"),
    ],
)
def test_a_slip_in_the_scenario_rules_is_named(game, keys, cause):
    with pytest.raises(Unreadable, match=cause):
        sea(game, ship("r", 50, 50), FAR, **keys)
