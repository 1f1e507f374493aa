"""What the desk keeps, through the messages that a browser sends. Its look is tested in a real one."""

import json
import re
from pathlib import Path

import pytest

from searoom.games.amiraux.tournament import stored
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.teams import Team
from searoom.widgets.amiraux.tournament.desk import TournamentDesk
from tests.tournament.scorer import drawn
from tests.widgets.reader import Reader

KEY = "tournament/desk"


def opened(kept=None):
    return Reader(TournamentDesk(), stored={KEY: kept} if kept else {})


def playing():
    desk = opened()
    desk.press("2 fleets")
    desk.press("Start the game")
    return desk


REGATTA = {
    "edition-in-use/amiraux": json.dumps(
        {
            "format": 1,
            "id": "a",
            "text": "format: 1\ngame: amiraux\nkind: edition\nname: Spring Regatta\nunits: cm\n"
            "house_rules: {first_to_move: frigate, scoring: ranked, turns: 5}\nrulings: {A3.3: No pointing.}",
        }
    )
}


def reloaded(desk, **more):
    kept = {key: text for key, text in (desk.stored | more).items() if text is not None}
    return Reader(TournamentDesk(), desk.fragment, kept)


def seated(count):
    return opened(stored.dumps(drawn(count)))


def now(desk):
    return desk.panel.model.tournament


def hit(desk, ship, points):
    desk.act("ask", ships=(ship,))
    desk.press(f"{points} damage")


def start(desk, slot):
    desk.press(slot)
    desk.press("Start the game")
    return desk


def open_copy(desk, of):
    desk.press("Results")
    desk.act("open_copy", "copy.json", upload=stored.dumps(now(of)).encode())


def twice(desk, action, **arguments):
    """The second tap was made before the answer to the first was drawn."""
    seen, key = desk.render, desk.controls(action, **arguments)[0]
    for _ in range(2):
        desk.send(kind="act", control=key, value={"seed": "tar"}, render=seen)


def test_a_tap_that_bounces_is_done_once():
    desk = seated(10)
    absent = now(desk).tables[0].teams[0]
    twice(desk, "default", name=absent)
    assert now(desk).defaulted == (absent,)
    twice(desk, "draw")
    assert now(desk).seed == "tar"
    desk.press("Teams")
    twice(desk, "remove")
    assert len(now(desk).teams) == 9
    twice(start(desk, "11:00"), "enter", entry=Entry("next"))
    assert "Caravels move in this order" in desk.text


def test_a_second_tab_follows_and_does_not_write_back():
    first, second = playing(), opened()
    second.send(kind="stored", key=KEY, text=first.stored[KEY])
    assert second.panel.model.tournament == first.panel.model.tournament
    assert second.stored == {}


def test_what_cannot_be_read_is_reported_and_left_as_it_is():
    newer = '{"kind": "tournament", "format": 2}'
    desk = opened(newer)
    assert "newer Searoom" in desk.text
    assert desk.stored == {KEY: newer}


def test_clearing_asks_and_can_be_undone_after_a_reload():
    desk = playing()
    hit(desk, "rf", 3)
    before = now(desk)
    desk.press("Teams")
    desk.press("Clear the desk")
    assert "2 teams and their seats The 11:00 game, in turn 1, with 1 entry" in desk.text
    assert now(desk) == before
    desk.press("Yes, clear")
    desk = reloaded(desk)
    assert not now(desk).teams
    desk.press("Bring back")
    assert now(reloaded(desk)) == before
    assert "Recently deleted" not in desk.text


def test_an_abandoned_game_comes_back_beside_what_was_scored_since():
    desk = start(start(seated(8), "14:00"), "11:00")
    hit(desk, "rf", 3)
    desk.press("Abandon")
    desk.press("Yes, abandon")
    desk.press("14:00")
    hit(desk, "bf", 4)
    desk = reloaded(desk)
    desk.press("11:00")
    desk.press("Bring back")
    first, second = (table.ledger.state for table in now(reloaded(desk)).tables)
    assert (first.ship("rf").structure, second.ship("bf").structure) == (17, 16)


def test_two_scorers_copies_merge():
    ours, theirs = start(seated(8), "14:00"), start(seated(8), "11:00")
    hit(ours, "rf", 3)
    hit(theirs, "rf", 5)
    open_copy(ours, theirs)
    ours.press("Merge the two")
    assert [table.ledger.state.ship("rf").structure for table in now(reloaded(ours)).tables] == [15, 17]


@pytest.mark.parametrize(("answer", "left"), [("Keep what is here", 17), ("Take the copy", 15)])
def test_copies_that_disagree_ask_which_to_keep(answer, left):
    ours, theirs = start(seated(8), "11:00"), start(seated(8), "11:00")
    hit(ours, "rf", 3)
    hit(theirs, "rf", 5)
    open_copy(ours, theirs)
    first = now(ours).tables[0].teams[0]
    assert re.search(f"{first}: 42 points.*from entry 1.*20 − 3.*{first}: 40 points.*20 − 5", ours.text)
    ours.press(answer)
    ours.press("Merge the two")
    assert now(ours).tables[0].ledger.state.ship("rf").structure == left


def test_another_tournament_replaces_this_one_only_when_told_and_not_for_good():
    desk, other = playing(), seated(5)
    before = now(desk)
    open_copy(desk, other)
    assert now(desk) == before and not desk.controls("merge_copy")
    desk.press("Replace what is here")
    desk = reloaded(desk)
    assert now(desk) == now(other)
    desk.press("Bring back")
    assert now(desk) == now(other)
    desk.press("Replace what is here")
    assert now(desk) == before


def test_a_team_of_a_finished_table_can_be_removed_and_its_game_brought_back():
    desk = start(seated(3), "11:00")
    hit(desk, "rf", 3)
    desk.press("End the game now")
    before = now(desk)
    desk.press("Teams")
    desk.press("Remove T0")
    assert "The 11:00 game, won by" in desk.text
    desk.press("Yes, remove")
    assert [team.name for team in now(desk).teams] == ["T1", "T2"]
    desk.press("Bring back")
    assert now(desk).tables == before.tables


def test_a_removed_team_comes_back_with_its_players():
    desk = opened()
    desk.act("read_typed", {"teams": "Gulls, Ann, Bo, Cy"})
    desk.press("Add 1 team")
    desk.press("Remove Gulls")
    desk = reloaded(desk)
    desk.press("Bring back")
    assert now(reloaded(desk)).teams == (Team("Gulls", ("Ann", "Bo", "Cy")),)


def test_typed_teams_outlast_a_change_of_tab_and_a_reload():
    desk = opened()
    desk.act("keep_typing", "Gulls, Ann")
    desk.press("Results")
    desk.press("Teams")
    assert "Gulls, Ann" in desk.text and "Gulls, Ann" in reloaded(desk).text
    desk.act("read_typed", {"teams": "Gulls, Ann"})
    desk.press("Add 1 team")
    assert "Gulls, Ann" not in reloaded(desk).text


def test_nothing_is_added_until_the_columns_are_agreed():
    desk = opened()
    desk.act("read_file", "a.csv", upload=b"Chef,Boat,Town\nAnn,Gulls,Brest\n")
    desk.act("set_header", "1")
    desk.act("set_role", "team", column=1)
    desk.act("set_role", "player", column=0)
    desk.act("set_role", "unused", column=2)
    assert desk.stored == {}
    desk.press("Add 1 team")
    assert now(desk).teams == (Team("Gulls", ("Ann",)),)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
@pytest.mark.parametrize("player", ["Zoé", "François"])
def test_the_organiser_can_name_an_encoding_that_is_not_detected(encoding, player):
    desk = opened()
    desk.act("read_file", "a.csv", upload=f"Équipe;Amiral\nLes Écumeurs;{player}".encode(encoding))
    desk.act("set_encoding", encoding)
    desk.press("Add 1 team")
    assert now(desk).teams == (Team("Les Écumeurs", (player,)),)


def test_a_bad_list_changes_nothing():
    desk = opened()
    desk.act("read_typed", {"teams": "Gulls\n" + "x" * 61})
    assert "Line 2" in desk.text and not desk.controls("add_teams") and KEY not in desk.stored


def test_a_move_to_even_the_tables_can_be_declined_and_teams_seated_by_hand():
    desk = seated(5)
    early, late = (table.teams for table in now(desk).tables)
    desk.act("default", name=early[0])
    assert f"{late[0]} now plays at 11:00" in desk.text
    desk.press("Keep each team at its own time")
    assert [table.teams for table in now(desk).tables] == [early[1:], late]
    desk.press(f"Move {late[0]}")
    desk.act("swap", {"other": early[1]})
    desk.press(f"Move {late[1]}")
    desk.press("Take a free seat at 11:00")
    assert [table.teams for table in now(reloaded(desk)).tables] == [(late[0], early[2], late[1]), early[1:2]]


def test_a_team_let_back_in_is_told_where_it_stands():
    desk = seated(9)
    name = now(desk).tables[0].teams[0]
    desk.act("default", name=name)
    desk.press("Let back in")
    assert f"{name} is first on the waiting list" in desk.text and "is back in" not in desk.text


def test_capitals_in_the_seed_make_no_difference():
    assert drawn(9, "Salt ") == drawn(9, "salt") != drawn(9, "tar")


def test_a_waiting_boarding_is_not_passed_over_in_silence():
    desk = playing()
    desk.press("Next")
    desk.act("ask", ships=("rf",))
    desk.press("It boards")
    desk.act("enter", entry=Entry("lock", ("rf", "bg")))
    while "Next: turn 2" not in desk.text:
        desk.press("Next")
    desk.press("Next: turn 2")
    assert "1 boarding has not been rolled" in desk.text and "Turn 1 of 8" in desk.text
    desk.press("Go on without rolling")
    assert "Turn 2 of 8" in desk.text


def test_undo_says_what_it_undid_and_a_lot_once_heard_stands():
    desk = start(seated(4), "11:00")
    hit(desk, "rf", 3)
    desk.press("Undo")
    assert f"Undone: 3 damage to {now(desk).tables[0].teams[0]}'s frigate." in desk.text
    orders = set()
    for _ in range(5):
        desk.press("Next")
        orders.add(now(desk).tables[0].ledger.now.order)
        desk.press("Undo")
        desk = reloaded(desk)
    assert len(orders) == 1


def test_a_table_follows_the_edition_that_it_began_under():
    desk = start(reloaded(seated(8), **REGATTA), "11:00")
    desk = reloaded(desk, **dict.fromkeys(REGATTA))
    for words in ("Next: frigates move", "Turn 1 of 5", "45 structure", "Spring Regatta", "it began with"):
        assert words in desk.text
    assert "Next: caravels move" in start(desk, "14:00").text
    desk = reloaded(desk, **REGATTA)
    assert "Next: caravels move" in desk.text and "the book's own" in desk.text
    desk.press("11:00")
    assert "No pointing." in desk.text


def test_a_stored_tournament_with_an_edition_seats_by_hand_and_a_lot_heard():
    desk = opened((Path(__file__).parent / "format-1-edition.json").read_text())
    desk.press("Next: frigates move")
    assert now(desk).by_hand and "Spring Regatta" in desk.text
    assert now(desk).tables[0].ledger.now.order == (2, 0, 1)


def test_a_running_clock_is_on_the_page_under_every_tab():
    desk = playing()
    desk.press("Results")
    assert "data-until" in desk.html


def test_results_for_a_french_spreadsheet_and_for_a_program():
    desk = playing()
    hit(desk, "rf", 3)
    assert desk.panel.results_now == []
    desk.press("End the game now")
    desk.press("All the results")
    desk.press("CSV for Excel in French")
    assert desk.downloads["tournament-results.csv"].decode("utf-8-sig").startswith('"Team";"Players";')
    rows = [(row["team"], row["won"], row["points"], row["exploits"]) for row in desk.panel.results_now]
    assert rows == [("Blue", True, 45, 35), ("Red", False, 42, 15)]


def second_scorer(desk, **stored):
    desk.press("Results")
    desk.press("Save a copy")
    other = Reader(TournamentDesk(), stored=stored)
    other.act("open_copy", "copy.json", upload=desk.downloads["tournament.json"])
    for each in (desk, other):
        each.press("Draw")
    return other


def test_an_absence_and_a_player_arrive_from_the_other_copy():
    ours = seated(8)
    theirs, absent = second_scorer(ours), now(ours).tables[0].teams[0]
    theirs.act("default", name=absent)
    theirs.press("Teams")
    theirs.act("read_typed", {"teams": "T3, Ann"})
    theirs.press("Add 1 team")
    open_copy(ours, theirs)
    assert f"{absent} is absent" in ours.text and "T3 has these players: Ann." in ours.text
    ours.press("Merge the two")
    assert now(reloaded(ours)) == now(theirs)


@pytest.mark.parametrize("begun", [False, True])
def test_a_team_that_both_copies_have_seated_is_named_and_asked_about(begun):
    ours = seated(9)
    theirs, [waiting] = second_scorer(ours), now(ours).waiting
    for desk, table in zip((ours, theirs), now(ours).tables, strict=True):
        desk.act("default", name=table.teams[0])
        if begun:
            hit(start(desk, table.slot), "rf", 3)
    open_copy(ours, theirs)
    assert f"{waiting} has a seat at both tables" in ours.text
    ours.press("It played both" if begun else "It plays at 14:00")
    ours.press("Merge the two")
    merged = now(reloaded(ours))
    assert len(merged.defaulted) == 2
    if begun:
        assert [table.teams[0] for table in merged.tables] == [waiting, f"{waiting} (14:00)"]
        assert [table.ledger.state.ship("rf").structure for table in merged.tables] == [17, 17]
    else:
        assert merged.table_of(waiting).slot == "14:00" and len(merged.tables[0].teams) == 3


def test_a_copy_carries_the_edition_or_the_book_whatever_the_other_device_has_chosen():
    theirs = reloaded(second_scorer(reloaded(seated(8), **REGATTA)))
    for words in ("Next: frigates move", "Turn 1 of 5", "Spring Regatta", "No pointing."):
        assert words in start(reloaded(theirs), "14:00").text
    theirs = second_scorer(seated(8), **REGATTA)
    assert "Turn 1 of 8" in start(theirs, "14:00").text
    theirs.press("11:00")
    theirs.press("Use this device's “Spring Regatta”")
    assert "Turn 1 of 5" in start(theirs, "11:00").text


def test_a_game_that_would_put_out_another_asks_first_and_neither_is_lost():
    desk = start(seated(8), "11:00")
    hit(desk, "rf", 3)
    first = now(desk).tables[0]
    for label in ("Abandon", "Yes, abandon", "Draw"):
        desk.press(label)
    desk.act("draw", {"seed": "tar"})
    start(desk, "11:00").press("End the game now")
    since = now(desk)
    desk.press("Bring back")
    assert now(desk) == since and ": this goes." in desk.text
    desk.press("Cancel")
    desk.press("Bring back")
    desk.press("Yes, bring it back")
    assert now(desk).tables[0] == first and now(desk).teams == since.teams
    desk = reloaded(desk)
    for label in ("Results", "Bring back", "Yes, bring it back"):
        desk.press(label)
    assert now(desk).tables[0] == since.tables[0]


@pytest.mark.parametrize("count", [5, 10])
def test_a_removed_team_comes_back_to_its_place(count):
    desk = seated(count)
    desk.act("default", name=now(desk).tables[1].teams[0])
    desk.press("Teams")
    before = now(desk)
    for team in before.teams:
        desk.press(f"Remove {team.name}")
        desk.press("Bring back")
        assert now(desk) == before


def test_a_team_whose_seat_has_been_played_from_is_told_where_it_stands():
    desk = seated(10)
    name = now(desk).tables[0].teams[1]
    desk.press("Teams")
    desk.press(f"Remove {name}")
    start(desk, "11:00").press("Teams")
    desk.press("Bring back")
    assert f"no longer has its seat at 11:00. {name} is number 1 on the waiting list" in desk.text


def test_each_entry_that_is_undone_is_named_and_can_be_redone():
    desk = playing()
    desk.press("Next")
    hit(desk, "rf", 3)
    before = now(desk).tables[0].ledger.entries
    for _ in range(2):
        desk.press("Undo")
    desk.act("pause_or_resume")
    assert "Undone: the caravels' move" in desk.text and "Undone: 3 damage" in desk.text
    for _ in range(2):
        desk.press("Redo")
    assert now(desk).tables[0].ledger.entries == before and "Undone" not in desk.text
    desk.press("Undo")
    hit(desk, "bf", 1)
    assert not desk.controls("redo")


def test_deleted_tournaments_of_the_same_teams_can_be_told_apart():
    desk = seated(4)
    for other in (opened(stored.dumps(drawn(4, "tar"))), start(seated(4), "11:00"), seated(2)):
        open_copy(desk, other)
        desk.press("Replace what is here")
    for words in ("“salt” · T0", "“tar” · T0", "“salt” · The 11:00 game, in turn 1"):
        assert words in desk.text
