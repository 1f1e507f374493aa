"""The desk takes the check's codes, and keeps them through a merge."""

from functools import partial
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.merging import merge
from searoom.games.amiraux.tournament.teams import Team
from searoom.lessons.readiness import Readiness, pitfalls
from searoom.widgets.amiraux.tournament import readiness
from searoom.widgets.amiraux.tournament.desk import TournamentDesk
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.toolkit.browser_link import Browser
from tests.widgets.reader import Reader

KEY = "tournament/desk"
TEAMS = [Team("Gulls", ("Zoé Roy", "Bo", "Cy")), Team("Wolves", ("Bo", "Di", "Ed")), Team("Late")]
ENTERED = seating.enter(seating.Tournament(), TEAMS)
STILL, _, ARCS, *_, HOARDING = pitfalls("amiraux", True)


def passed(*missed, leads=False, mark=1, name=""):
    return Readiness("amiraux", leads, missed, mark, name)


def opened(fragment="ready", tournament=ENTERED):
    return Reader(TournamentDesk(), fragment, {KEY: stored.dumps(tournament)})


def give(desk, code, player="", team=""):
    desk.act("take_code", {"code": code, "player": player, "team": team})
    return desk.refusal


def test_it_shows_who_is_ready_and_what_was_missed_most():
    desk = opened()
    assert not give(desk, f"https://club.example/check.html#{passed(ARCS, name='zoe').fragment}")
    assert not give(desk, passed(STILL, ARCS, mark=2).code.lower(), "Bo", "Gulls")
    assert not give(desk, passed(HOARDING, leads=True).code, "Cy")
    assert not give(desk, passed(mark=3).code, "<b>Flo</b>", "Late")
    text = Reader(TournamentDesk(), desk.fragment, desk.stored).text
    assert "Gulls 3 of 3 ready Zoé Roy ✓ Ready as a captain" in text and "Cy ✓ Ready as an admiral" in text
    assert "Wolves 0 of 3 ready Bo No code yet" in text and "Late 1 of 3 ready <b>Flo</b> ✓" in text
    assert (
        "missed most Narrow arcs A6.4 Missed by 2 of 4 Standing still A4.1 Missed by 1 of 4 "
        "Giving out powers A8.1 Missed by 1 of 1 Who is ready"
    ) in text
    assert "on trust" in text
    desk.press("Remove the code of Cy")
    assert "Gulls 2 of 3 ready" in desk.text
    desk.press("Undo that")
    assert "Gulls 3 of 3 ready" in desk.text
    give(desk, passed(mark=3).code, "Di")
    assert "Di, of Wolves, is ready. <b>Flo</b> gave the same code." in desk.text


@pytest.mark.parametrize(
    ("code", "player", "cause"),
    [
        ("", "Cy", "Type the code"),
        ("hello", "Cy", "eight letters and digits"),
        ("A000-0001", "Cy", "has a slip"),
        (Readiness("galleys", True, (), 1).code, "Cy", "another game: Galleys"),
        (passed().code, "", "Whose code"),
        (passed().code, "Bo", "Several players"),
        (passed().code, "Nobody", "choose the team"),
    ],
)
def test_it_says_why_it_cannot_take_a_code(code, player, cause):
    desk = opened()
    assert cause in give(desk, code, player) and "✓" not in desk.text


def test_a_results_link_fills_in_the_form_and_a_bad_one_hides_no_team():
    result = passed(name="Di")
    desk = opened(result.fragment)
    assert f'value="{result.code}"' in desk.html and "✓" not in desk.text
    desk = opened("code=A000-0001")
    assert "has a slip" in desk.text and "Wolves" in desk.text


def test_a_copy_with_a_false_code_is_refused():
    desk = opened()
    give(desk, passed().code, "Cy")
    with pytest.raises(Refusal):
        stored.loads(desk.stored[KEY].replace(passed().code, "A000-0001"))


@pytest.mark.parametrize("seed", range(25))
def test_codes_survive_a_merge_either_way_round_and_a_removed_one_stays_removed(seed):
    random, players = Random(seed), ["Zoé Roy", "Cy", "Di", "Ed"]

    def codes(tournament):
        return {check.player: check.code for check in tournament.checks.values()}

    def worked(tournament):
        """And the players whose code was touched."""
        desk, touched = DeskModel(Browser(), tournament, "ready"), random.sample(players, 2)
        for player in touched:
            held = [check for check in desk.tournament.checks.values() if check.player == player]
            fields = {"code": passed(mark=marks.pop()).code, "player": player, "team": ""}
            drop = held and random.random() < 0.5
            desk = (
                partial(readiness.drop_code, check=held[0])
                if drop
                else partial(readiness.take_code, fields=fields)
            )(desk)
        return stored.loads(stored.dumps(desk.tournament)), touched

    marks = random.sample(range(256), 6)
    shared, _ = worked(seating.draw(ENTERED, "salt"))
    (ours, here), (theirs, there) = worked(shared), worked(shared)
    merged = merge(ours, theirs, {})
    assert merged == merge(theirs, ours, {}) == merge(merged, ours, {}) == merge(theirs, merged, {})
    assert merged.tables == shared.tables
    for player in players:
        wanted = {
            codes(copy).get(player) for copy, touched in ((ours, here), (theirs, there)) if player in touched
        }
        assert codes(merged).get(player) in (wanted - {None} or wanted or {codes(shared).get(player)})
