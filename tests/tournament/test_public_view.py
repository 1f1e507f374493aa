"""The desk's second window, for the players."""

import pytest

from searoom.core.dice import Seeded
from searoom.games.amiraux.tournament.entries import Entry
from searoom.widgets.amiraux.tournament import scorer
from searoom.widgets.amiraux.tournament.desk import TournamentDesk
from tests.widgets.reader import Reader

KEY = "tournament/desk"


def playing():
    desk = Reader(TournamentDesk())
    desk.press("2 fleets")
    desk.press("Start the game")
    return desk


def public(desk, fragment="public"):
    return Reader(TournamentDesk(), fragment, {KEY: desk.stored[KEY]})


def enter(desk, entry):
    desk.panel.put(lambda: scorer.enter(desk.panel.model, entry))
    desk.send(kind="tick")


@pytest.mark.parametrize("phases", [0, 1, 4])
def test_two_desks_that_differ_only_in_a_hidden_card_show_the_same_bytes(phases, monkeypatch):
    monkeypatch.setattr(scorer, "Seeded", lambda: Seeded("the same lots"))
    start, shown, kept = playing(), set(), set()
    for holder in ("rf", "rc", "bg"):
        desk = Reader(TournamentDesk(), stored=start.stored)
        enter(desk, Entry("give", (holder,)))
        for _ in range(phases):
            desk.press("Next")
        kept.add(desk.stored[KEY])
        shown.add(public(desk).html)
    assert (len(kept), len(shown)) == (3, 1)
    assert "45 points" in shown.pop()


def test_it_follows_the_scorer_and_times_each_talk_without_storing_anything():
    desk = playing()
    view = public(desk)

    def hear(now):
        view.send(kind="stored", key=KEY, text=desk.stored[KEY], now=now * 1000)

    before = dict(view.stored)
    desk.press("Next")
    hear(1000)
    assert "Turn 1 of 8 Movement" in view.text and "Caravels move in this order" in view.text
    while "Turn 2 of 8" not in desk.text:
        desk.press("Next")
    hear(2000)
    desk.press("A card on each ship")
    hear(2010)
    assert 'data-until="2060000"' in view.html
    assert 'data-until="2060000"' in public(desk, view.fragment).html
    assert view.stored == before
