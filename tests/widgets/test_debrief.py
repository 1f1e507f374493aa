"""The debrief's screens, another try at a moment, and the guards against a plainly bad order."""

from random import Random

import pytest

from searoom import Match, loads
from searoom.files.reading import load_shipped
from searoom.games.galleys.orders import Fight
from searoom.lessons.syllabus import title_of
from searoom.play.captains import advice, play_game
from searoom.play.debrief.measure import plainly_bad
from searoom.widgets.learn.page import Learn
from searoom.widgets.play.debrief_page import debrief_of
from searoom.widgets.play.order_controls import order_controls_for
from searoom.widgets.play.page import Play
from tests.widgets.reader import Reader
from tests.widgets.test_play import seated

# Red's last broadside is at short range, and Blue has only its stern towards Red.
LAST_SHOT = """
format: 1
game: amiraux
kind: position
turn: 7
phase: shooting
house_rules: {turns: 7}
fleets:
  - {name: Red, ships: [{id: r, type: frigate, at: [24, 24], heading: 0, structure: 9}]}
  - {name: Blue, ships: [{id: b, type: frigate, at: [31, 24], heading: 90}]}
"""
# Red is too far behind to win. Straight ahead lies a broadside into Blue's stern, and it sails away instead.
LAST_TURN = """
format: 1
game: amiraux
kind: position
name: The last turn
turn: 7
phase: movement
due: {ships: [r]}
house_rules: {turns: 7}
fleets:
  - {name: Red, ships: [{id: r, type: frigate, at: [24, 20], heading: 0, structure: 9}]}
  - {name: Blue, ships: [{id: b, type: galleon, at: [32, 24], heading: 90}]}
"""
# Two marines are locked with four and a corvus.
OUTMANNED = """
format: 1
game: galleys
kind: position
turn: 1
fleets:
  - {name: Carthage, list: carthage, ships: [{id: c, type: triremis, marines: 2, at: [35, 34]}]}
  - name: Rome
    list: rome-first-punic
    ships: [{id: r, type: quinqueremis, marines: 4, at: [35, 42], heading: 180}]
locked: [[c, r]]
"""


def lost_by_holding_fire():
    reader = seated(loads(LAST_SHOT), "person", "easy")
    reader.press("Hold fire")
    assert "You lose" in reader.text
    reader.press("See the debrief")
    return reader


def test_a_held_broadside_is_named_shown_and_solved():
    reader = lost_by_holding_fire()
    assert "Red rolled no dice" in reader.text and "Moment 1, in turn 7" in reader.text
    assert "Moment 2" not in reader.text and "clean game" not in reader.text
    assert 'href="learn.ipynb#amiraux/' in reader.html and "amiraux.ipynb#A" in reader.html
    reader.press("See moment 1")
    assert "Given: Hold fire" in reader.text and "Better: Fire" in reader.text
    assert "✓ Better" in [getattr(mark, "text", "") for mark in reader.panel.painter.scene.marks]
    reader.press("Try it again")
    reader.press("Hold fire")
    assert "Not yet" in reader.text and "Better" not in reader.text
    reader.press("Fire")
    reader.act("order")
    assert "Solved!" in reader.text
    reader.press("Back to the debrief")
    reader.press("Close the debrief")
    assert "You lose" in reader.text


def test_a_clean_game_is_told_so_and_suggests_nothing():
    reader = seated(loads(LAST_SHOT), "person", "easy")
    reader.act("order")
    reader.press("See the debrief")
    assert "A clean game" in reader.text and "Moment 1" not in reader.text
    assert not [key for key in reader.stored if key.startswith("lesson/")]


def test_the_debrief_outlasts_a_reload_and_back_closes_it():
    reader = lost_by_holding_fire()
    again = Reader(Play(), reader.fragment, reader.stored)
    assert "Moment 1" in again.text and again.stored == reader.stored
    reader.back()
    assert "You lose" in reader.text and "Moment 1" not in reader.text


@pytest.mark.parametrize("board", ["amiraux/two-fleets", "galleys/pirates-lair"])
def test_every_moment_of_a_record_refuses_its_order_and_accepts_the_better(board):
    match = play_game(load_shipped(board), 3, ["random", "easy"])
    reader = Reader(Play(match.record()))
    reader.press("See the debrief")
    moments = debrief_of(reader.panel.model).moments
    assert 1 <= len(moments) <= 3
    for moment in moments:
        reader.act("go_to", str(moment.step - 1))
        assert reader.panel.painter.scene.marks and moment.text in reader.text
        reader.act("trying", step=moment.step)
        debrief = debrief_of(reader.panel.model)
        assert debrief.screen.state == match.game.view(match.moments[moment.step - 1].state, 0)
        if moment.decision.covers(moment.order):
            assert debrief.give(moment.order).missed_by == pytest.approx(moment.cost)
        assert debrief.give(moment.better_order).solved == {moment.step}
        reader.press("‹ Debrief")
    assert "Well done, in turn" in reader.text
    reader.press("Luckiest roll")
    roll = debrief_of(reader.panel.model).match
    assert any(event.rolls for event in roll.moments[roll.at + 1].events) and 'class="die' in reader.html
    reader.act("of_fleet", 1)
    assert {moment.fleet_index for moment in debrief_of(reader.panel.model).review.moments} <= {1}
    assert debrief_of(reader.panel.model).review.judged == (1,)


def test_a_game_counts_once_though_its_orders_were_saved_and_read_again():
    reader = seated(loads(LAST_TURN), "person", "easy")
    reader.send(kind="drop", handle="helm", to=[19, 26])
    reader.act("order")
    reader.press("See the debrief")
    stored = Reader(Play(), reader.fragment, reader.stored).stored
    assert "it came up in 1 game " in Reader(Learn(), "", stored).text


def test_a_beginner_is_warned_once_and_may_go_on():
    reader = Reader(Play(loads(LAST_SHOT)))
    reader.act("set_warns", True)
    reader.press("Set sail")
    reader = Reader(Play(), reader.fragment, reader.stored)
    reader.press("Hold fire")
    assert "Careful" in reader.text and reader.panel.model.match.at == 0
    reader.press("Give it anyway: Hold fire")
    assert "You lose" in reader.text and "Careful" not in reader.text
    reader.press("Undo")
    reader.act("order")
    assert reader.panel.model.match.at > 0 and "Careful" not in reader.text


def test_two_marines_are_not_sent_against_four_and_a_corvus():
    reader = seated(loads(OUTMANNED), "person", "easy")
    session = reader.panel.model
    assert Fight("c", "r") in session.game.options(session.match.state)
    assert session.ui.draft.order != Fight("c", "r")


@pytest.mark.parametrize("board", ["amiraux/skull-rock", "galleys/pirates-lair"])
def test_the_main_button_never_proposes_a_plainly_bad_order(board):
    match, random, mended = Match(load_shipped(board), 1), Random(1), 0
    game, controls = match.game, order_controls_for(match.game)
    while match.to_act is not None and match.at < 60:
        view = match.view(match.to_act)
        order = controls.propose_soundly(view, None).order
        mended += order != controls.propose(view, None).order
        if not game.faults(view, order):
            assert not plainly_bad(game, view, order)
        match.apply(advice(match, "easy", random).order)
    assert mended


def test_learn_suggests_the_lesson_of_a_moment_until_it_is_solved():
    played = lost_by_holding_fire()
    [moment] = debrief_of(played.panel.model).moments
    stored = Reader(Play(), played.fragment, played.stored).stored
    reader = Reader(Learn(), "", stored)
    assert f"{title_of(moment.lesson)} Le Choc des Amiraux: it came up in 1 game" in reader.text
    reader.act("lesson", name=moment.lesson)
    while reader.panel.model.stage != "over":
        reader.press("Hint") if reader.controls("hint") else reader.act("show")
        if reader.panel.model.shown:
            reader.act("order")
    reader.press("‹ Lessons")
    assert "call for" not in reader.text


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
def test_a_coached_game_has_a_debrief(game):
    reader = Reader(Learn(), f"{game}/coached-game")
    while reader.panel.model.stage != "over":
        reader.act("order" if reader.controls("order") else "take_offer")
    reader.press("See the debrief")
    assert "Was it the dice?" in reader.text and debrief_of(reader.panel.model).review.judged == (0,)
    reader.act("go_to", "0")
    assert all(ship.status != "sunk" for ship in debrief_of(reader.panel.model).screen.state.ships)
    reader.press("Close the debrief")
    assert "Once more" in reader.text
