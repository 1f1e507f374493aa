"""What the desk keeps, through the messages that a browser sends. Its look is tested in a real one."""

from searoom.widgets.amiraux.tournament.desk import KEY, SET_ASIDE, TournamentDesk


def opened(kept=None):
    desk = TournamentDesk()
    desk.answer({"kind": "opened", "address": "", "fragment": "", "stored": {KEY: kept} if kept else {}})
    return desk


def act(desk, name, value=""):
    return desk.answer({"kind": "act", "name": name, "value": value, "now": 1e12})


def saved(desk):
    return {effect["key"]: effect["text"] for effect in desk.browser.take()[0] if effect["kind"] == "store"}


def playing():
    desk = opened()
    act(desk, "one_game", "2")
    act(desk, "begin")
    return desk


def test_a_tap_that_bounces_is_entered_once():
    desk = playing()
    for length in (0, 0, 1):
        act(desk, "enter", f'{length} {{"kind": "damage", "ships": ["rf"], "points": 3}}')
    assert desk.model.table.ledger.state.ship("rf").structure == 14


def test_a_second_tab_follows_and_does_not_write_back():
    first, second = playing(), opened()
    second.answer({"kind": "stored", "key": KEY, "text": saved(first)[KEY]})
    assert second.model.tournament == first.model.tournament
    assert saved(second) == {}


def test_what_cannot_be_read_is_set_aside_and_not_overwritten():
    newer = '{"kind": "tournament", "format": 2}'
    desk = opened(newer)
    assert "newer Searoom" in desk.html(desk.model)
    assert saved(desk) == {SET_ASIDE: newer}


def test_clearing_the_desk_can_be_taken_back():
    desk = playing()
    before = desk.model.tournament
    act(desk, "start_afresh")
    assert not desk.model.tournament.teams
    act(desk, "take_back")
    assert opened(saved(desk)[KEY]).model.tournament == before


def test_a_bad_list_changes_nothing():
    desk = opened()
    assert "Lines 1 and 2" in act(desk, "add_teams", {"teams": "Gulls\ngulls"})["refusal"]
    assert saved(desk) == {}
