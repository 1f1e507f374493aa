"""Captains play for the objectives and the score, and a playtest tells of both."""

from gettext import NullTranslations
from math import inf
from random import Random

import pytest

from searoom import Match, from_dict, load, play_game, playtest
from searoom.core.language import speaking
from searoom.files import shipped
from searoom.games.amiraux.captain.passage import Passage
from searoom.games.amiraux.orders import Fire, Pass
from searoom.play.captains import advice
from searoom.play.fairness import Played, Report
from searoom.play.objectives import destination_of, prizes
from searoom.play.playtest import begin, reports
from searoom.play.routes import meeting, run_into
from searoom.play.trials import in_turn
from tests.scenarios.seas import area, begun, both_games, box, sea, ship

FAR = ship("b", 92, 8, heading=0, arrives=99)
EXIT = area("Exit", 5, 62, 35, 75)
ESCAPE = {"fleet": "Red", "escape": "Exit", "wins": True}


@both_games
def test_a_captain_runs_for_the_exit_round_a_shoal(game):
    shoal = {"kind": "shoal", "outline": box(0, 38, 26, 44)}
    board = sea(game, ship("r", 20, 12), FAR, turns=12, areas=[EXIT], terrain=[shoal], objectives=[ESCAPE])
    for seed in range(3):
        match = play_game(board, seed)
        assert match.outcome[:2] == ((0,), "S5.1")
        assert not [event for event in match.log if event.kind in ("aground", "collision")]


@both_games
def test_a_captain_is_in_the_area_to_hold_when_it_is_judged(game):
    hold = {"fleet": "Red", "hold": "Strait", "by_turn": 7, "wins": True}
    board = sea(
        game, ship("r", 20, 12), FAR, turns=9, areas=[area("Strait", 35, 35, 60, 60)], objectives=[hold]
    )
    assert [play_game(board, seed).outcome[:2] for seed in range(3)] == [((0,), "S5.1")] * 3


def test_a_captain_fetches_the_treasure_that_wins():
    keys = {"treasure": [[26, 30], [40, 52]], "objectives": [{"fleet": "Red", "treasure": 2, "wins": True}]}
    assert play_game(sea("amiraux", ship("r", 20, 12), FAR, turns=8, **keys), 1).outcome.rule == "S5.1"


def test_a_ship_is_sent_for_treasure_though_a_friend_is_nearer_to_all_of_it():
    ships = ship("r", 30, 40), ship("r2", 50, 12, type="frigate"), FAR
    keys = {"treasure": [[30, 50], [36, 40]], "objectives": [{"fleet": "Red", "treasure": 2, "wins": True}]}
    state = begun("amiraux", *ships, turns=12, **keys).state
    assert [Passage(state, state.ship(id)).route.mark for id in ("r", "r2")] == [(30, 50), (36, 40)]


def test_a_runner_gives_a_wide_berth_to_an_enemy_that_lies_beyond_its_next_move():
    for side in (-1, 1):
        ships = ship("r", 20, 12), ship("b", 20 + side, 34, heading=180, type="frigate")
        match = begun("amiraux", *ships, turns=12, areas=[EXIT], objectives=[ESCAPE])
        while match.state.ship("r").pose.y == 12:
            match.apply(advice(match).order)
        assert (match.state.ship("r").pose.x - 20) * side < -2


@both_games
def test_an_escape_by_any_ship_hangs_on_the_nearest_but_all_run(game):
    ships = ship("r", 20, 40), ship("r2", 20, 12), ship("r3", 40, 12), FAR
    state = begun(game, *ships, turns=12, areas=[EXIT], objectives=[ESCAPE | {"ships": 1}]).state
    assert list(prizes(state, 1, 10)) == ["r"]
    assert all(destination_of(state, each, 10, 12).leaves for each in state.ships[:3])


@pytest.mark.parametrize(("pace", "reach", "y"), [(1, 0, 30), (1, 30, 10), (0.1, 0, 100)])
def test_a_hunter_steers_for_the_first_point_of_a_run_that_it_can_reach_in_time(pace, reach, y):
    assert meeting((0, 0), (0, 100), (20, 40), pace, reach) == pytest.approx((0, y))


@pytest.mark.parametrize(("heading", "run"), [((0, 1), 12), ((0.6, 0.8), 15), ((1, 0), inf), ((0, -1), inf)])
def test_the_run_into_an_area_is_to_its_near_edge(heading, run):
    way_out = begun("galleys", ship("r", 20, 12), FAR, areas=[EXIT]).state.area("Exit")
    assert run_into(way_out, 20, 50, *heading) == pytest.approx(run)


def firing(*ships, **keys):
    return advice(
        begun(
            "amiraux", ship("r", 50, 50), *ships, kind="position", turn=3, turns=8, phase="shooting", **keys
        )
    ).order


def test_a_captain_fires_at_the_ship_that_an_objective_names():
    ships = ship("b", 62, 47.9), ship("b2", 63, 52.1)
    for named in ("b", "b2"):
        order = firing(*ships, objectives=[{"fleet": "Red", "sink": [named], "wins": True}])
        assert getattr(order, "target", "b") == named


def test_a_captain_who_is_behind_fires_at_the_leader_and_spares_a_fleet_that_is_behind_too():
    weak, strong = ship("b", 44, 50, structure=9), ship("g", 56, 50, type="frigate")
    assert firing(weak, strong) == Fire("r", "starboard", "g")
    assert firing(weak, strong | {"at": [90, 90]}) == Pass()


@pytest.mark.parametrize(("structure", "closes"), [(10, False), (2, True)])
def test_among_four_fleets_only_a_captain_who_is_behind_seeks_a_fight(structure, closes):
    fleets = [
        {"ships": [{"id": f"s{i}", "type": "caravel", "at": at, "heading": 0, "structure": 10}]}
        for i, at in enumerate(([20, 50], [60, 50], [60, 10], [95, 50]))
    ]
    fleets[0]["ships"][0]["structure"] = structure
    table = {"width": 100, "height": 100}
    match = Match(from_dict({"game": "amiraux", "kind": "position", "table": table, "fleets": fleets}), 1)
    while match.state.ship("s0").pose.at == (20, 50):
        match.apply(advice(match, "good", Random(0)).order)
    assert (match.state.ship("s0").pose.heading < 180) == closes


@both_games
def test_a_reason_is_worded_when_it_is_read(game, monkeypatch):
    match = begun(game, ship("r", 20, 12), FAR, turns=12, areas=[EXIT], objectives=[ESCAPE])
    while not hasattr((given := advice(match, "good", Random(0))).order, "distance"):
        match.apply(given.order)
    assert "escapes when" in given.why
    asked = []
    monkeypatch.setattr(
        "searoom.core.language._catalogue", lambda code: asked.append(code) or NullTranslations()
    )
    with speaking("fr"):
        assert given.why
    assert set(asked) == {"fr"}


def test_a_playtest_says_how_games_were_won_and_how_often_each_objective_was_met():
    objectives = [ESCAPE, {"fleet": "Blue", "sink": ["r"], "points": 2}]
    board = sea("amiraux", ship("r", 20, 50), FAR, areas=[EXIT], objectives=objectives)
    report = playtest(board, 3, jobs=1)
    assert [tuple(each) for each in report.endings] == [(0, "S5.1", "Red won by meeting an objective", 3, 1)]
    assert [(each.fleet, each.games, each.share) for each in report.objectives] == [(0, 3, 1), (1, 0, 0)]
    assert report.wrecks == (), "A ship that has escaped is no wreck."
    row = {"winner": "Red", "rule": "S5.1", "turns": 2, "score_1": 15, "ships_lost_1": 0, "objective_1": True}
    assert [row.items() <= each.items() for each in report.rows()] == [True] * 3
    assert repr(report) == "<Playtest of 3 games: Red 100%, Blue 0%, 0 drawn>"


def test_a_playtest_in_slices_is_the_same_and_each_fleet_hides_in_turn():
    board = sea("amiraux", ship("r", 20, 50), ship("b", 30, 50), turns=2)
    _, *slices, report = reports(begin(board, 16, 5), in_turn)
    assert (report, len(slices) + 1) == (playtest(board, 16, 5, jobs=1), 18)
    assert [game.hider for game in report.hidden] == [0, 1]


@pytest.mark.parametrize(("wins", "pays"), [(4, False), (7, False), (11, True)])
def test_hiding_is_spoken_of_only_if_it_pays_beyond_luck(wins, pays):
    played = tuple(Played(i, i % 3, 8, 2, ()) for i in range(90))
    hidden = tuple(Played(i, int(i < wins), 8, 2, (), hider=hider) for i in range(12) for hider in (1, 2))
    found = Report(("A", "B", "C"), 90, played, hidden).hiding
    assert bool(found) == pays
    assert not found or "B won 11 of 12 games, against 33% when it fought" in found.verdict


def test_each_game_ships_three_scenarios():
    boards = [load(name) for name in shipped.names() if shipped.is_board(name)]
    assert (
        sorted(board.game.key for board in boards if board.state.objectives)
        == ["amiraux"] * 3 + ["galleys"] * 3
    )
    assert "Natural Earth" in load("galleys/salamis-480").notes
