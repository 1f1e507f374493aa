import pytest

from searoom import Match, dumps, loads
from searoom.games.amiraux.powers import CARDS
from searoom.widgets import Play
from searoom.widgets.play import session as sessions
from searoom.widgets.play.order_controls import OrderControls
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
    reader.act("order")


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
    tap = {"kind": "act", "control": reader.controls("order")[0], "drawing": reader.drawing, "value": None}
    reader.send(**tap)
    after = reader.panel.model.match
    reader.send(**tap)
    assert reader.panel.model.match is after and after.at > before.at + 1
    reader.press("Undo")
    assert reader.panel.model.match.state == before.state
    reader.press("Redo")
    assert reader.panel.model.match.state == after.state


def test_an_illegal_order_is_shown_with_its_reason_and_not_carried_out():
    reader = seated("amiraux/two-fleets", "person", "easy")
    commit(reader)
    session = reader.panel.model
    start = session.view.ship(session.draft.ship).pose
    reader.send(kind="drop", handle="helm", to=start.ahead(2.5).at)
    assert "A4.1" in reader.text
    commit(reader)
    assert reader.refusal and reader.panel.model.match is session.match


def test_real_dice_are_asked_for_and_used():
    reader = seated(loads(DUEL), "person", "easy", real_dice=True)
    commit(reader)
    assert reader.panel.model.stage == "rolling"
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
    assert reader.panel.model.draft.order.hold == (second,)
    reader.act("pick", ship=first)
    commit(reader)
    state = reader.panel.model.match.state
    assert state.ship(first).pose and not state.ship(second).pose


def test_a_game_with_no_controls_of_its_own_is_played_from_its_options(monkeypatch):
    monkeypatch.setattr(sessions, "order_controls_for", OrderControls)
    reader = seated(loads(DUEL), "person", "easy")
    while reader.panel.model.stage != "over":
        session = reader.panel.model
        options = session.game.options(session.view)
        assert len(reader.controls("take_offer")) == len(options) - 1
        reader.press(session.game.describe(session.view, options[-1]))
        commit(reader)
        assert reader.panel.model.match.moments[session.match.at + 1].step.order == options[-1]
    assert "The end" in reader.text and "of 1 ships left" in reader.text
