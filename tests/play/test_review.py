"""The debrief's measure and luck, on positions whose values follow from the rules."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from searoom import Match, load, loads, play_game, review, save
from searoom.cli import main
from searoom.core.dice import odds
from searoom.games.amiraux.orders import Fire, FireAll, Move, Pass, Play
from searoom.games.galleys import orders as oar
from searoom.games.galleys.odds import boarding_odds, round_odds
from searoom.lessons.syllabus import part_of
from searoom.play.debrief import reviewer
from searoom.play.debrief.measure import Verdict, decisions, plainly_bad
from searoom.play.debrief.reviewer import Reviewer
from searoom.play.debrief.valuation import valuation_for

SHORT = 5 / 6  # A6.6: a 3, 4 or 5 does 1 damage, and a 6 does 2.


def broadside(red="", blue="", turn=3):
    """Red's frigate has Blue's abeam to starboard at short range, and Blue's can fire nothing back."""
    state = loads(f"""
game: amiraux
kind: position
turn: {turn}
fleets:
  - {{name: Red, ships: [{{id: r, type: frigate, at: [24, 24], heading: 0{red}}}]}}
  - {{name: Blue, ships: [{{id: b, type: frigate, at: [31, 24], heading: 45{blue}}}]}}
""")
    return Match(replace(state, state=replace(state.state, phase="shooting", fleets_due=(0,))), 1)


def galleys(ours, theirs, more=""):
    board = loads(f"""
game: galleys
kind: position
turn: 1
fleets:
  - {{name: Carthage, list: carthage, ships: [{{id: c, type: triremis, {ours}}}]}}
  - {{name: Rome, list: rome-first-punic, ships: [{{id: r, {theirs}}}]}}
{more}
""")
    return Match(replace(board, state=replace(board.state, phase="orders")), 1)


def outmanned():
    return galleys(
        "marines: 2, at: [35, 34]",
        "type: quinqueremis, marines: 4, at: [35, 42], heading: 180",
        "locked: [[c, r]]",
    )


def judge(game, view, order):
    verdicts = (decision.verdict(order) for decision in decisions(game, view, order))
    return max(verdicts, key=lambda verdict: verdict.cost, default=Verdict(0, "good"))


def verdict(match, order):
    return judge(match.game, match.view(match.to_act), order)


def test_a_held_broadside_costs_its_mean_damage():
    match = broadside()
    found = verdict(match, Pass())
    assert (found.cost, found.grade, found.better) == (pytest.approx(3 * SHORT), "plainly_bad", FireAll(0))
    assert verdict(match, Fire("r", "starboard", "b")).grade == verdict(match, FireAll(0)).grade == "good"


def test_a_last_point_counts_once_and_brings_its_trophy():
    match = broadside(blue=", structure: 1")
    trophy = match.state.kind(match.state.ship("b")).trophy
    assert verdict(match, Pass()).cost == pytest.approx((1 - (2 / 6) ** 3) * (1 + trophy))


@pytest.mark.parametrize(
    ("faces", "rolled", "degree"), [([6, 6, 6], 6, 2), ([3, 4, 1], 2, 0), ([1, 2, 2], 0, -2)]
)
def test_luck_is_the_roll_against_its_mean_and_never_a_fault(faces, rolled, degree):
    match = broadside()
    match.apply(FireAll(0), faces)
    found = review(match)
    red, blue = found.luck
    assert (red.rolled, red.expected, red.degree) == (rolled, pytest.approx(3 * SHORT), degree)
    assert (blue.rolled, blue.expected, blue.luckiest) == (0, 0, None)
    assert not found.moments
    assert found.clean_text(0) and found.done_well_by(0).step == 1
    assert not found.clean_text(1), "Blue gave no order."


@pytest.mark.parametrize("card", ["evasion", "keg", "potion"])
def test_a_hidden_card_changes_nothing(card):
    def said(power):
        match = broadside(blue=f", structure: 2, power: {power}")
        match.apply(Pass())
        return review(match).rows()

    assert said(card) == said("anchor") != []


def test_a_repair_is_wasted_on_a_sound_ship_and_not_on_a_battered_one():
    for damage, grade in (("", "plainly_bad"), (", structure: 9", "good")):
        match = broadside(red=f", power: repair{damage}")
        view = replace(match.view(0), phase="movement", fleets_due=(), ships_due=("r",))
        assert judge(match.game, view, Play("r")).grade == grade


def test_a_collision_is_plainly_bad_unless_no_move_avoids_it():
    match = broadside()
    view = replace(match.view(0), phase="movement", fleets_due=(), ships_due=("r",))
    reef = view.with_ship("r", pose=view.ship("r").place._replace(y=41))
    assert plainly_bad(match.game, reef, Move("r", 6)).remark.rule == "A5.5"
    assert plainly_bad(match.game, view, match.game.advise(view, "good", Random(1)).order) is None


def test_rowing_aground_costs_the_ship():
    shore = "terrain: [{kind: island, outline: [[30, 20], [40, 20], [40, 25], [30, 25]]}]"
    match = galleys("at: [35, 10]", "type: triremis, at: [70, 70]", shore)
    found = verdict(match, oar.Move("c", 8))
    assert (found.cost, found.grade, found.remark.rule) == (2, "plainly_bad", "G4.5")
    assert verdict(match, oar.Move("c", 1)).grade == "good"


def test_two_marines_are_warned_off_four_and_a_corvus():
    match = outmanned()
    warning = plainly_bad(match.game, match.state, oar.Fight("c", "r"))
    assert warning.remark.kind == "boarding"
    assert verdict(match, warning.better).grade == "good"


def test_many_rounds_come_to_the_whole_boarding():
    state = outmanned().state
    assert round_odds(state, "c", "r", 0).captured("c") == 0
    many, whole = round_odds(state, "c", "r", 12), boarding_odds(state, "c", "r")
    assert float(many.captured("c")) == pytest.approx(float(whole.captured("c")), abs=1e-3)


@pytest.mark.parametrize(
    ("match", "order"),
    [
        (galleys("at: [35, 30]", "type: triremis, at: [35, 42], heading: 90"), oar.Move("c", 8)),
        (galleys("at: [35, 30]", "type: quadriremis, at: [35, 42], heading: 180"), oar.Move("c", 8)),
        (
            galleys(
                "marines: 1, disordered: true, at: [35, 34]",
                "type: triremis, at: [35, 42], heading: 180",
                "locked: [[c, r]]",
            ),
            oar.Fight("c", "r"),
        ),
        (broadside(blue=", structure: 2"), FireAll(0)),
    ],
)
def test_over_every_fall_of_the_dice_luck_is_exactly_zero(match, order):
    def luck(dice):
        events = match.game.apply(match.state, order, dice).events
        attacks = valuation_for(match.game.key).attacks(match.state, order, events)
        return tuple((a.fleet, a.took - sum(loss * share for loss, share in a.odds.items())) for a in attacks)

    results = odds(luck)
    assert len(results) > 1
    for fleet in (0, 1):
        assert sum(
            chance * off for rolls, chance in results.items() for who, off in rolls if who == fleet
        ) == Fraction(0)


@pytest.mark.parametrize("board", ["amiraux/three-fleets", "galleys/twin-islands", "galleys/grain-convoy"])
def test_a_whole_debrief_holds_together_however_it_is_sliced(board):
    scenario = load(board)
    match = play_game(scenario, 1, ["random", *["easy"] * (len(scenario.state.fleets) - 1)])
    sliced, shares = Reviewer(match, [0]), []
    while not sliced.review.done:
        shares.append(sliced.work(0).progress)
    found = review(match.record())
    assert len(shares) > 10 and shares == sorted(shares)
    assert sliced.review.moments == found.moments_of(0) != ()
    assert found.scores[-1] == match.outcome.scores and len(found.scores) == match.at + 1
    assert {each.ship for each in found.sinkings} == {
        s.id for s in match.state.ships if s.status in ("sunk", "captured")
    }
    assert [m.cost for m in found.moments] == sorted((m.cost for m in found.moments), reverse=True)
    for moment in found.moments:
        assert len(found.moments_of(moment.fleet_index)) <= 3
        assert moment.decision.verdict(moment.order).cost == moment.cost
        assert moment.decision.verdict(moment.better_order).grade == "good"
        assert part_of(moment.lesson)
        again = match.copy()
        again.go_to(moment.step - 1)
        again.apply(moment.better)


def test_a_moment_that_trials_do_not_bear_out_is_not_shown(monkeypatch):
    match = broadside()
    match.apply(Pass())
    assert review(match).moments

    def level(*_):
        yield
        return 0

    monkeypatch.setattr(reviewer, "trial", level)
    assert not review(match).moments


def test_the_command_and_a_notebook(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(["review", *map(str, arguments)])
        said = capsys.readouterr()
        return stop.value.code, said.out + said.err

    board, file = load("amiraux/two-fleets"), tmp_path / "game.yaml"
    red, blue = board.state.fleets
    board = replace(board, state=replace(board.state, fleets=(red, replace(blue, name="<i>Blue"))))
    save(play_game(board, 1, ["random", "good"]).record(), file)
    found, report = review(load(file)), json.loads(run(file, "--json", "--lang", "fr")[1])
    assert [(each["fleet"], each["rolled"]) for each in report["luck"]] == [
        (e.fleet, e.rolled) for e in found.luck
    ]
    assert [each["better"] for each in report["moments"]] == [row["better"] for row in found.rows()] != []
    assert found.moments[0].text in run(file)[1]
    assert "&lt;i&gt;Blue" in found._repr_html_() and "<i>" not in found._repr_html_()
    assert run("amiraux/two-fleets")[0] == 2
    file.write_text(file.read_text().replace("distance: ", "distance: 9", 1))
    status, said = run(file, "--json")
    assert status == 1 and json.loads(said)["problems"]
