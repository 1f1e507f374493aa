"""Reinforcements, objectives, escapes and what they win (S3, S4, S5)."""

import pytest

from searoom import Illegal, Match, dumps, loads
from searoom.core.scenario.briefing import briefing
from tests.scenarios.seas import area, begun, both_games, box, ship, statuses, to_the_end, turn

RED, BLUE = ship("r", 20, 20), ship("b", 80, 20)
RED_2, BLUE_2, BLUE_3 = ship("r2", 40, 20), ship("b2", 65, 20), ship("b3", 90, 50)
EXIT = area("Exit", 10, 27, 45, 60)
ROCK = {"kind": "island", "outline": box(75, 26, 85, 30)}
"""Blue's ship, if she is `DOOMED`, sinks on it by sailing 8."""
DOOMED = {"amiraux": BLUE | {"structure": 1}, "galleys": BLUE}


def red(**keys):
    return {"fleet": "Red", **keys}


def blue(**keys):
    return {"fleet": "Blue", **keys}


def wrecking(game, *objectives, **keys):
    return begun(
        game, RED, RED_2, DOOMED[game], BLUE_2, BLUE_3, terrain=[ROCK], objectives=objectives, **keys
    )


@both_games
def test_s3_1_she_arrives_as_her_turn_begins_and_acts_in_it(game):
    match = begun(game, RED, RED_2 | {"arrives": 3}, BLUE)
    assert turn(match).state.ship("r2").status == "waiting"
    with pytest.raises(Illegal, match="not on the table yet"):
        match.apply({"move": "r2", "distance": 4})
    assert turn(match).state.ship("r2").status == "afloat"
    assert turn(match, r2=7).state.ship("r2").pose.at == pytest.approx((40, 27))


@both_games
def test_s3_1_a_waiting_ship_blocks_nothing_and_waits_while_her_place_is_taken(game):
    match = turn(begun(game, RED, ship("b2", 20, 28, arrives=2), BLUE), r=8)
    assert (match.state.ship("r").pose.y, match.state.ship("b2").status) == (28, "waiting")
    assert turn(match, r=8).state.ship("b2").status == "afloat"
    assert [event.kind for event in match.log if event.rule == "S3.1"] == ["delayed", "arrived"]


def test_s3_2_a_fleet_that_waits_is_not_beaten_and_one_that_never_comes_scores_nothing():
    match = to_the_end(begun("amiraux", RED | {"structure": 3}, BLUE | {"arrives": 9}))
    assert (match.state.turn, *match.outcome) == (4, (0,), "A10.2", (3, 0))


def test_s3_2_a_waiting_galley_counts_in_her_fleets_vd():
    # Of 6 VD it takes 3 to break, where of the 2 on the table it would take 1.
    ships = RED, BLUE, BLUE_2 | {"arrives": 3}, BLUE_3 | {"arrives": 9}
    match = turn(begun("galleys", *ships, terrain=[ROCK]), b=8)
    assert (match.state.ship("b").status, match.outcome) == ("sunk", None)


@both_games
def test_s4_2_a_ship_sunk_by_anyone_is_judged_as_the_turn_ends(game):
    objectives = red(sink=["b"], wins=True), red(sink=["b", "b2"], points=1)
    match = turn(wrecking(game, *objectives), b=8)
    assert (statuses(match)[0], match.state.turn, match.outcome[:2]) == ("met", 1, ((0,), "S5.1"))
    assert statuses(match)[1] != "met"
    sinking = next(i for i, event in enumerate(match.log) if event.kind == "sunk")
    assert game == "galleys" or any(event.kind == "sailed" for event in match.log[sinking:])


@both_games
@pytest.mark.parametrize(("last", "status"), [(1, "failed"), (2, "met")])
def test_s4_2_a_last_turn_must_be_kept(game, last, status):
    ships = RED, DOOMED[game] | {"at": [80, 17]}, BLUE_2, BLUE_3
    match = turn(begun(game, *ships, terrain=[ROCK], objectives=[red(sink=["b"], by_turn=last, wins=True)]))
    assert statuses(turn(match, b=8)) == [status]


def test_s4_2_a_captured_ship_is_as_good_as_sunk():
    match = begun(
        "galleys", RED, BLUE | {"status": "captured"}, BLUE_2, objectives=[red(sink=["b"], wins=True)]
    )
    assert turn(match).outcome.rule == "S5.1"


def test_s4_2_treasure_counts_afloat_or_escaped():
    ships = RED | {"treasure": 2}, ship("r2", 60, 20, treasure=1), BLUE | {"at": [90, 20], "treasure": 9}
    objectives = red(escape="Exit", of=["r"], points=1), red(treasure=4, points=1), red(treasure=5, points=1)
    match = turn(begun("amiraux", *ships, areas=[EXIT], treasure=[[60, 29]], objectives=objectives), r=8)
    assert statuses(match) == ["met", "open", "open"]
    assert statuses(turn(match)) == ["met", "met", "open"]


@both_games
def test_s4_3_hold_is_judged_once_and_needs_the_area_to_oneself(game):
    def held(*ships, **keys):
        areas = [area("Strait", 10, 10, 70, 26)]
        match = turn(begun(game, *ships, areas=areas, objectives=[red(hold="Strait", points=1, **keys)]))
        return statuses(match) + statuses(to_the_end(turn(match, r=8)))

    assert held(RED, BLUE, by_turn=1) == ["met", "met"], "One that has been met stays met."
    assert held(RED, BLUE) == ["open", "failed"]
    assert held(RED, BLUE_2, by_turn=1) == ["failed", "failed"]
    assert held(RED, BLUE, BLUE_2 | {"arrives": 3}, by_turn=1) == ["met", "met"]


@both_games
def test_s4_3_protect_is_judged_once(game):
    objectives = [
        blue(protect=ships, points=1, by_turn=last)
        for ships, last in ((["b2"], 2), (["b2"], None), (["b", "b2"], None))
    ]
    match = turn(wrecking(game, *objectives), b=8)
    assert statuses(match)[:2] == ["open", "open"]
    assert statuses(turn(match))[:2] == ["met", "open"]
    assert statuses(to_the_end(match))[::2] == ["met", "failed"]
    assert statuses(match)[1] == "met"


@both_games
def test_s4_4_only_a_ship_that_counts_leaves_and_only_by_ending_her_move_there(game):
    ships = RED, RED_2, ship("b", 30, 20), ship("r3", 12, 20), ship("r4", 70, 20)
    areas = [area("Exit", 10, 23, 45, 25)]
    match = begun(
        game, *ships, areas=areas, objectives=[red(escape="Exit", of=["r", "r3"], ships=2, wins=True)]
    )
    state = turn(match, r=5, r2=4, b=4, r3=8).state
    assert [state.ship(id).status for id in ("r", "r2", "b", "r3")] == ["escaped", *["afloat"] * 3]
    assert (statuses(match), briefing(match.game, state)[0].standing) == (["open"], "1 of 2 so far.")
    with pytest.raises(Illegal, match="has escaped"):
        match.apply({"move": "r", "distance": 4})
    assert Match(loads(dumps(match.record()))).state == loads(dumps(match.position())).state == state


@pytest.mark.parametrize(
    ("game", "target", "step"),
    [
        ("galleys", ship("b", 20, 36, heading=180), {"move": "r", "distance": 8, "dice": [1] * 5}),
        ("amiraux", ship("b", 21.5, 28), {"move": "r", "distance": 8, "board": "b"}),
    ],
)
def test_s4_4_a_ship_that_ends_locked_stays(game, target, step):
    keys = {
        "areas": [EXIT],
        "objectives": [red(escape="Exit", wins=True)],
        "kind": "position",
        "steps": [step],
    }
    state = begun(game, RED, target, **keys).state
    assert state.area("Exit").covers(state.ship("r").pose.at)
    assert (state.ship("r").status, state.locked_with("r")) == ("afloat", ["b"])


def test_s4_4_a_ship_that_is_pushed_in_stays():
    keys = {"areas": [EXIT], "objectives": [red(escape="Exit", wins=True)], "kind": "position"}
    state = begun(
        "amiraux", ship("r", 20, 26.5), ship("b", 20, 18), **keys, steps=[{"move": "b", "distance": 8}]
    ).state
    assert (state.ship("r").pose.y, state.ship("r").status) == (pytest.approx(27.5), "afloat")


def test_s4_4_an_escaped_fleet_keeps_its_structure_and_the_game_is_scored():
    keys = {"areas": [EXIT], "objectives": [red(escape="Exit", points=2)]}
    match = turn(begun("amiraux", RED | {"structure": 14}, BLUE, **keys), r=8)
    assert (match.state.turn, *match.outcome) == (1, (0,), "A10.2", (16, 15))


def test_s4_4_an_escaped_galley_is_not_lost():
    keys = {"areas": [EXIT], "objectives": [red(escape="Exit", points=1)]}
    match = turn(begun("galleys", RED, BLUE, BLUE_2, **keys), r=8)
    assert (match.state.turn, *match.outcome) == (1, (0,), "G8.3", (1, 0))


def test_s4_4_with_two_other_fleets_left_the_game_goes_on():
    keys = {"areas": [EXIT], "objectives": [red(escape="Exit", points=1)]}
    match = to_the_end(turn(begun("amiraux", RED, BLUE, ship("g", 55, 20), **keys), r=8))
    assert (match.state.turn, *match.outcome) == (4, (0,), "A10.2", (16, 15, 15))


@both_games
def test_s5_1_an_outright_win_comes_before_the_games_own_ending(game):
    # Blue's only ship sinks, which beats or breaks Blue, but Blue wanted that.
    match = turn(
        begun(game, RED, DOOMED[game], terrain=[ROCK], objectives=[blue(sink=["b"], wins=True)]), b=8
    )
    assert match.outcome[:2] == ((1,), "S5.1")
    assert "Blue wins outright" in match.prompt


@both_games
def test_s5_1_fleets_that_win_together_share_the_win(game):
    objectives = red(protect=["r"], by_turn=2, wins=True), blue(protect=["b"], by_turn=2, wins=True)
    match = to_the_end(begun(game, RED, BLUE, objectives=objectives))
    assert (match.state.turn, match.outcome[:2]) == (2, ((0, 1), "S5.1"))


@pytest.mark.parametrize("scoring", ["sum", "ranked"])
def test_s5_2_points_add_to_the_score(scoring):
    keys = {"objectives": [red(protect=["r"], points=4)], "house_rules": {"scoring": scoring}}
    assert to_the_end(begun("amiraux", RED | {"structure": 12}, BLUE, **keys)).outcome == (
        (0,),
        "A10.2",
        (16, 15),
    )


@pytest.mark.parametrize(("points", "last", "rule"), [(3, 1, "G8.1"), (2, 4, "G8.3")])
def test_s5_2_points_add_to_the_enemys_vd_lost(points, last, rule):
    objective = red(protect=["r"], by_turn=1, points=points)
    match = to_the_end(begun("galleys", RED, BLUE, BLUE_2, BLUE_3, objectives=[objective]))
    assert (match.state.turn, *match.outcome) == (last, (0,), rule, (points, 0))
