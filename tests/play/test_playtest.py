from dataclasses import replace
from threading import Event

import pytest
from distributed import LocalCluster

from searoom.core.geometry import Pose
from searoom.files.reading import load, loads
from searoom.play.captains import RandomCaptain, advice, play_game
from searoom.play.fairness import Played, Report, Wreck, wilson
from searoom.play.match import Match
from searoom.play.playtest import begin, playtest, reports, until_sure
from searoom.play.resolve import RuleBroken
from searoom.play.runners import Job, NoCluster
from searoom.play.sequential import evidence_against

BOARD = loads("game: amiraux\nlayout: 2\nhouse_rules: {turns: 3}")


def tally(*wins, draws=0):
    winners = [fleet for fleet, count in enumerate(wins) for _ in range(count)] + [None] * draws
    played = tuple(Played(i, winner, 8, 2, ()) for i, winner in enumerate(winners))
    return Report(tuple("ABCD"[: len(wins)]), len(played), played)


def test_a_seed_plays_the_same_game_and_another_seed_another():
    first, again, other = (play_game(BOARD, seed).record() for seed in (1, 1, 2))
    assert first == again != other


def test_a_captain_is_one_method_and_is_shown_only_its_own_cards():
    seen = set()

    class Spy(RandomCaptain):
        def choose(self, game, view, random):
            seen.update(view.fleets[0].hand, (ship.power for ship in view.afloat(0)))
            return super().choose(game, view, random)

    assert play_game(BOARD, 1, ["good", Spy()]).outcome
    assert seen - {None} == {"hidden"}


def test_asking_twice_for_a_hint_gives_the_same():
    match = Match(load("amiraux/two-fleets"), 1)
    match.apply(advice(match).order)
    assert advice(match, "random") == advice(match, "random")


def test_wilson_intervals():
    # Newcombe (1998), Statistics in Medicine 17, table II, method 3.
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)
    assert wilson(29, 29) == pytest.approx((0.8830, 1), abs=5e-5)


@pytest.mark.parametrize(
    ("report", "words"),
    [
        (tally(104, 96, 108, 92), "looks fair"),
        (tally(112, 88), "No seat is clearly favoured"),
        (tally(24, 6), "The board favours A, who won 80% of 30 games"),
        (tally(160, 80, 80, 80), "The board favours A, who won 40% of 400 games between computer captains"),
        (tally(140, 68, 144, draws=48), "The board is hard on B"),
        (tally(3, 1), "too early"),
        (tally(6, 0), "too early"),
        (tally(0, 0, draws=5), "Nobody won"),
        (tally(0, 0), "No game"),
    ],
)
def test_the_verdict(report, words):
    assert words in report.verdict


def test_the_shares_that_are_shown_add_up():
    assert tally(138, 102).rates == (0.58, 0.42, 0) and tally(1, 1, draws=1).rates == (0.34, 0.33, 0.33)


def test_a_report_describes_games_that_can_be_watched():
    board, sizes = load("amiraux/two-fleets"), []
    report = playtest(board, 6, 3, jobs=1, progress=lambda so_far: sizes.append(so_far.games))
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1] == sum(seat.wins for seat in report.seats) + report.draws == 6
    game = next(game for game in report.played if game.seed == report.watch_seed)
    match = play_game(board, report.watch_seed)
    assert match.outcome.winners == (game.winner,)
    assert game.wrecks == tuple(Wreck(s.pose.at, s.fleet) for s in match.state.ships if s.status == "sunk")
    before_blows = match.log[: next(i for i, event in enumerate(match.log) if event.clash)]
    assert game.first_contact == sum(event.kind == "turn" for event in before_blows)


def test_the_same_report_on_one_core_on_two_and_on_a_cluster():
    alone = playtest(BOARD, 9, 7, jobs=1)
    assert alone == playtest(BOARD, 9, 7, jobs=2) != playtest(BOARD, 9, 8, jobs=1)
    keys = {
        "host": "127.0.0.1",
        "protocol": "tcp://",
        "scheduler_port": 0,
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **keys) as cluster:
        assert alone == playtest(BOARD, 9, 7, cluster=cluster.scheduler_address)
        assert cluster.workers[0].state.executed_count >= 1


def test_a_cluster_with_no_workers_is_told_how_to_get_one(monkeypatch):
    monkeypatch.setattr("searoom.play.runners._WORKER_SECONDS", 0.1)
    keys = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, processes=False, scheduler_port=0, **keys) as cluster:
        address = cluster.scheduler_address
        with pytest.raises(NoCluster, match=f"no workers. Start one with: dask worker {address}"):
            playtest(BOARD, 9, cluster=address)


def test_a_playtest_can_be_stopped_and_keeps_what_it_has():
    started = Event()

    def study(play):
        for report in reports(begin(BOARD, 1000), play):
            yield report
            if report.games:
                started.set()

    job = Job(study, jobs=2)
    assert started.wait(60)
    job.stop()
    kept = job.wait()
    assert 0 < kept.games < 1000 and (job.poll(), job.error) == ((kept, False), None)
    assert kept.played[0] == playtest(BOARD, 1, jobs=1).played[0]


def ending(share, is_over, games=300):
    """Exactly, by summing over every run of wins and losses: the chance that each game is the last."""
    going, ends = {0: 1.0}, []
    for played in range(1, games + 1):
        going = {w: going.get(w, 0) * (1 - share) + going.get(w - 1, 0) * share for w in range(played + 1)}
        ends.append(sum(going.pop(wins) for wins in list(going) if is_over(wins, played)))
    return ends


def test_a_verdict_read_after_every_game_calls_a_fair_board_unfair_at_most_one_time_in_twenty():
    def alarm(wins, games):
        return evidence_against(0.5, wins, games) >= 20

    for wins, games in [(23, 30), (22, 30), (120, 200), (122, 200)]:
        assert bool(tally(wins, games - wins).outlier) == alarm(wins, games)
    assert 0.02 < sum(ending(0.5, alarm)) <= 0.05
    assert sum(ending(0.8, alarm)[:66]) > 0.95


@pytest.mark.parametrize(("winners", "words"), [([0, 0, 1, 0, 0], "favours Red"), ([0, 1], "looks fair")])
def test_a_playtest_stops_when_it_is_sure(winners, words):
    def play(games):
        fought = (game for game in games if game.hider is None)
        return (Played(game.seed, winners[i % len(winners)], 8, 2, ()) for i, game in enumerate(fought))

    *_, last = until_sure(begin(BOARD, 300), play)
    assert words in last.verdict and last.games <= (66 if last.outlier else 135)


def test_an_impossible_board_is_refused():
    with pytest.raises(RuleBroken, match="table"):
        playtest(replace(BOARD, state=BOARD.state.with_ship("rc", pose=Pose(-5, 0, 0))), 4)
