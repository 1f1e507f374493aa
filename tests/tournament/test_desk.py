"""What the desk keeps, through the messages that a browser sends. Its look is tested in a real one."""

from searoom.games.amiraux.tournament.entries import Entry
from searoom.widgets.amiraux.tournament.desk import KEY, SET_ASIDE, TournamentDesk
from tests.widgets.reader import Reader


def opened(kept=None):
    return Reader(TournamentDesk(), stored={KEY: kept} if kept else {})


def playing():
    desk = opened()
    desk.press("2 fleets")
    desk.press("Start the game")
    return desk


def test_a_tap_that_bounces_is_entered_once():
    desk = playing()
    desk.act("ask", ships=("rf",))
    (less,) = desk.controls("enter", entry=Entry("correct", ("rf",), -1, counter="structure"))
    first = desk.drawing
    for drawing in (first, first, first + 1):
        desk.send(kind="act", control=less, value=None, drawing=drawing)
    assert desk.panel.model.table.ledger.state.ship("rf").structure == 20 - 2


def test_a_second_tab_follows_and_does_not_write_back():
    first, second = playing(), opened()
    second.send(kind="stored", key=KEY, text=first.stored[KEY])
    assert second.panel.model.tournament == first.panel.model.tournament
    assert second.stored == {}


def test_what_cannot_be_read_is_set_aside_and_not_overwritten():
    newer = '{"kind": "tournament", "format": 2}'
    desk = opened(newer)
    assert "newer Searoom" in desk.text
    assert desk.stored == {KEY: newer, SET_ASIDE: newer}


def test_clearing_the_desk_can_be_taken_back():
    desk = playing()
    before = desk.panel.model.tournament
    desk.press("Teams")
    desk.press("Clear the desk")
    assert not desk.panel.model.tournament.teams
    desk.press("Take it back")
    assert opened(desk.stored[KEY]).panel.model.tournament == before


def test_a_bad_list_changes_nothing():
    desk = opened()
    desk.act("add_teams", {"teams": "Gulls\ngulls"})
    assert "Lines 1 and 2" in desk.refusal
    assert desk.stored == {}
