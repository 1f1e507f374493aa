from html import unescape
from textwrap import dedent

import pytest

from searoom import Match, dumps, loads
from searoom.files.in_use import following
from searoom.files.reading import load_shipped
from searoom.games.amiraux.powers import CARDS
from searoom.play.captains import play_game
from searoom.widgets.play import session as sessions
from searoom.widgets.play.lobby import entered, start
from searoom.widgets.play.lobby_page import set_up_form
from searoom.widgets.play.order_controls import OrderControls
from searoom.widgets.play.page import Play
from searoom.widgets.toolkit.browser_link import Browser
from tests.widgets.reader import Reader

DUEL = """
format: 1
game: amiraux
kind: position
turn: 1
phase: shooting
fleets:
  - {name: Red, ships: [{id: r, type: frigate, at: [24, 24], heading: 0}]}
  - {name: Blue, ships: [{id: b, type: galleon, at: [30, 24], heading: 45}]}
"""


def seated(source, *players, real_dice=False):
    reader = Reader(Play(source))
    for fleet, player in enumerate(players):
        reader.act("set_player", player, fleet=fleet)
    reader.act("set_real_dice", real_dice)
    reader.press("Set sail")
    return reader


def commit(reader):
    """The main button, or the pass that stands under a hand of cards."""
    reader.act("order" if reader.controls("order") else "take_offer")


def test_a_card_is_never_shown_to_the_other_person_at_the_screen():
    reader, keg = seated("amiraux/two-fleets", "person", "person"), CARDS["keg"].name
    assert "Hand the screen to Red" in reader.text
    reader.press("I am Red")
    reader.act("give", "keg")
    commit(reader)
    assert keg in reader.text
    reader.press("Give out no more")
    reader.act("set_whole_log", True)
    assert "Hand the screen to Blue" in reader.text and keg not in reader.text
    reader.press("I am Blue")
    assert keg not in reader.text
    commit(reader)
    # Red is asked about the pact though its card is another, or the silence would tell Blue so.
    assert "Hand the screen to Red" in reader.text and keg not in reader.text


def test_a_double_tap_gives_one_order_and_undo_takes_back_a_persons_last():
    reader = seated("amiraux/two-fleets", "person", "good")
    before = reader.panel.model.match
    tap = {
        "kind": "act",
        "control": reader.controls("take_offer")[0],
        "render": reader.render,
        "value": None,
    }
    reader.send(**tap)
    after = reader.panel.model.match
    reader.send(**tap)
    assert reader.panel.model.match is after and after.at > before.at + 1
    reader.press("Undo")
    assert reader.panel.model.match.state == before.state
    reader.press("Redo")
    assert reader.panel.model.match.state == after.state


def test_a_drag_too_far_lays_out_the_longest_move_and_waits_for_the_button():
    reader = seated("amiraux/two-fleets", "person", "easy")
    commit(reader)
    session = reader.panel.model
    start = session.screen.state.ship(session.ui.draft.ship).pose
    reader.send(kind="drop", handle="helm", to=start.ahead(40).at)
    assert (
        reader.panel.model.ui.draft.order.distance
        == session.screen.state.kind(session.screen.state.ship(session.ui.draft.ship)).speed
    )
    assert reader.panel.model.match is session.match


def test_real_dice_are_asked_for_and_used():
    reader = seated(loads(DUEL), "person", "easy", real_dice=True)
    commit(reader)
    assert reader.panel.model.stage == "rolling"
    reader.act("type_faces", {"faces": "6 7 1"})
    assert (
        reader.refusal is None and 'role="alert"' in reader.html and "7" in reader.panel.model.ui.dice_error
    )
    reader.act("type_faces", {"faces": "6 6 1"})
    assert reader.panel.model.match.state.ship("b").structure == 15 - 4


@pytest.mark.parametrize("board", ["amiraux/three-fleets", "galleys/open-sea"])
def test_a_game_comes_back_from_the_browser_and_from_its_file(board):
    reader = seated(board, "person")
    for _ in range(6):
        reader.press("Hint")
        commit(reader)
    state = reader.panel.model.match.state
    assert Reader(Play(), reader.fragment, reader.stored).panel.model.match.state == state
    reader.press("Save the game")
    (record,) = reader.downloads.values()
    assert Match(loads(record)).state == state
    watcher = Reader(Play())
    watcher.act("open_file", "game.yaml", upload=record)
    assert (watcher.panel.model.stage, watcher.panel.model.match.at) == ("paused", 0)
    watcher.act("step", moment=reader.panel.model.match.at)
    assert watcher.panel.model.match.state == state


def test_two_tabs_on_one_game_each_keep_their_own():
    first = seated("amiraux/two-fleets", "person")
    second = Reader(Play(), first.fragment, first.stored)
    commit(first)
    second.send(kind="stored", key=first.fragment, text=first.stored[first.fragment])
    commit(second)
    assert second.fragment != first.fragment and second.fragment in second.stored


def test_what_cannot_be_played_says_why():
    assert "at least two fleets" in Reader(Play("galleys/fleets/athens")).text
    reader = Reader(Play())
    reader.act("open_file", "mine.yaml", upload=dumps(loads(DUEL)).replace("galleon", "canoe").encode())
    assert "mine.yaml" in reader.refusal and "canoe" in reader.refusal
    assert Reader(Play(), "s=1.broken").refusal


def test_galleys_are_held_back_or_placed_one_by_one():
    reader = seated("galleys/open-sea", "person", "person")
    first, second = (reader.panel.offered[key].arguments["ship"] for key in reader.controls("pick")[:2])
    reader.act("hold_back", ship=second)
    assert reader.panel.model.ui.draft.order.hold == (second,)
    reader.act("pick", ship=first)
    commit(reader)
    state = reader.panel.model.match.state
    assert state.ship(first).pose and not state.ship(second).pose


def test_a_game_with_no_controls_of_its_own_is_played_from_its_options(monkeypatch):
    monkeypatch.setattr(sessions, "order_controls_for", OrderControls)
    reader = seated(loads(DUEL), "person", "easy")
    while reader.panel.model.stage != "over":
        session = reader.panel.model
        options = session.game.options(session.screen.state)
        assert len(reader.controls("take_offer")) == len(options) - 1
        reader.press(session.game.describe(session.screen.state, options[-1]))
        commit(reader)
        assert reader.panel.model.match.moments[session.match.at + 1].step.order == options[-1]
    assert "The end" in reader.text and "of 1 ship left" in reader.text


def finished_game():
    reader = seated(loads(DUEL.replace("turn: 1", "turn: 5\nhouse_rules: {turns: 6}")), "person", "good")
    while reader.panel.model.stage != "over":
        commit(reader)
    return reader


@pytest.mark.parametrize("presses", [("To the start", "Play on from here"), ("Undo",)])
def test_playing_on_from_earlier_in_a_finished_game_makes_a_branch(presses):
    reader = finished_game()
    key, record = reader.fragment, dumps(reader.panel.model.record())
    for label in presses:
        reader.press(label)
    commit(reader)
    assert reader.fragment != key and "branch" in reader.told[-1]
    assert dumps(Reader(Play(), key, reader.stored).panel.model.record()) == record
    listed = Reader(Play(), "", reader.stored).text
    assert "Amiraux: finished" in listed and "(a branch)" in listed
    assert "Red: a person · Blue: the computer, good" in listed


def test_a_lost_game_is_not_good_news():
    sinking = DUEL.replace("heading: 0}", "heading: 0, structure: 1}").replace(
        "turn: 1", "turn: 1\nhouse_rules: {turns: 1}"
    )
    reader = seated(loads(sinking), "person", "good")
    while reader.panel.model.stage != "over":
        commit(reader)
    assert "You lose. Blue wins" in reader.text and "verdict good" not in reader.html


def test_back_returns_to_the_list_and_a_deleted_game_comes_back_after_a_reload():
    reader = Reader(Play())
    reader.act("open_board", name="amiraux/two-fleets")
    reader.press("Set sail")
    key = reader.fragment
    reader.back()
    assert "Your games" in reader.text
    reader.press("Delete")
    assert reader.stored[key] is None and "Your games" not in reader.text
    later = Reader(Play(), "", {key: text for key, text in reader.stored.items() if text})
    later.press("Bring back")
    later.act("resume", id=key.removeprefix("game/"))
    assert later.panel.model.stage == "ordering"


def test_repair_is_not_spent_on_a_whole_ship_without_a_warning():
    position = DUEL.replace("phase: shooting", "phase: movement\ndue: {ships: r}")
    reader = seated(loads(position.replace("heading: 0}", "heading: 0, power: repair}")), "person", "easy")
    reader.press("I am Red, and alone")
    reader.press("Play Makeshift Repair")
    assert reader.panel.model.match.state.ship("r").power == "repair" and "repair nothing" in reader.text
    reader.press("Sail")
    commit(reader)
    assert reader.panel.model.match.state.ship("r").power == "repair"


def test_objectives_arrivals_and_names_are_shown_and_explain_the_result():
    run = """
    game: amiraux
    kind: position
    turn: 1
    phase: movement
    due: {ships: r}
    ship_types: {brig: {like: caravel, speed: 12}}
    areas: [{name: Open sea, outline: [[0, 26], [20, 26], [20, 48], [0, 48]]}]
    fleets:
      - {name: Red, ships: [{id: r, name: Swift, type: brig, at: [10, 24]}]}
      - name: Blue
        ships: [{id: b, type: galleon, at: [40, 10]}, {id: c, type: brig, at: [30, 10], arrives: 3}]
    objectives: [{fleet: Red, escape: Open sea, wins: true}]
    """
    reader = seated(loads(dedent(run)), "person", "easy")
    assert "Escape through Open sea with every ship. That wins the game. 0 of 1 so far." in reader.text
    assert "Blue's brig arrives as turn 3 begins." in reader.text and "Swift moves" in reader.text
    while reader.panel.model.stage != "over":
        commit(reader)
    assert "You win! Red wins outright by meeting an objective. “Escape through Open sea" in reader.text
    assert "Swift: escaped" in reader.text


@pytest.mark.parametrize(("width", "played_on"), [(60, 60), (14, 48)])
def test_a_new_game_follows_the_edition_if_it_fits_and_a_record_never_does(width, played_on):
    edition = f"game: amiraux\nkind: edition\nname: Club\ntable: {{width: {width}, height: {width}}}\n"
    edition += "house_rules: {hull: {frigate: [11, 3]}}"
    with following({"amiraux": loads(edition)}):
        board = entered(load_shipped("amiraux/four-fleets"), shipped=True)
        assert ("uses the book's numbers" in unescape(set_up_form(board, Browser()))) == (width != played_on)
        assert start(board, Browser()).match.state.table.width == played_on
        record = play_game(loads(DUEL), 1, "easy").record()
        assert entered(record).match.state.rules == record.state.rules


def saved_file(reader, label):
    reader.downloads.clear()
    reader.press(label)
    return reader.downloads.popitem()[1]


def test_a_saved_file_has_the_game_as_it_stands_without_what_was_undone():
    reader = seated("amiraux/two-fleets", "person", "person")
    while len(reader.panel.model.match.record().steps) < 12:
        reader.press("I am") if reader.panel.model.stage == "handing over" else commit(reader)
    whole = reader.panel.model.match.at
    for _ in range(3):
        reader.press("Undo")
    standing = reader.panel.model.match.at
    assert len(loads(saved_file(reader, "Save the game as a file")).steps) == standing <= whole - 3
    reader.press("Pause")
    assert len(loads(saved_file(reader, "Save the game up to here")).steps) == standing
    assert len(loads(saved_file(reader, "Save the game to its last move")).steps) == whole


def test_a_saved_position_opens_with_every_card_face_down():
    keg = CARDS["keg"].name
    table = seated(loads(DUEL.replace("heading: 0}", "heading: 0, power: keg}")), "person", "person")
    reader = Reader(Play())
    reader.act("open_file", "position.yaml", upload=saved_file(table, "Save this position"))
    reader = Reader(Play(), reader.fragment)
    reader.press("Set sail")
    assert keg not in reader.text
    reader.press("I am Red, and alone")
    assert keg in reader.text


def test_a_file_that_is_being_stepped_through_outlasts_a_reload_and_is_listed_once():
    file, reader = dumps(play_game(loads(DUEL), 1, "easy").record()).encode(), Reader(Play())
    for _ in range(2):
        reader.send(kind="linked", fragment="")
        reader.act("open_file", "duel.yaml", upload=file)
    reader.press("Next")
    reader.press("Next")
    assert "move 2 of" in Reader(Play(), reader.fragment, reader.stored).text
    assert len(reader.stored) == 1


def test_the_lobby_folds_away_all_but_the_latest_games():
    [game] = seated(loads(DUEL), "person", "easy").stored.values()
    lobby = Reader(Play(), "", {f"game/{number}": game for number in range(9)})
    assert lobby.html.partition("<details")[0].count("<li") == 2 and "Older games (7)" in lobby.text


def test_a_hint_while_stepping_through_shows_an_order_and_changes_nothing():
    record = play_game(loads(DUEL), 1, "easy").record()
    reader = Reader(Play(record))
    reader.press("Hint")
    # Blue lies abeam, 6″ away, and nothing else is to be decided.
    assert "Hint: Fire" in reader.text and reader.panel.painter.scene.marks
    assert reader.panel.model.match.at == 0 and reader.panel.model.record().steps == record.steps
    reader.press("To the end")
    assert "Hint:" not in reader.text and not reader.controls("hint_here")
