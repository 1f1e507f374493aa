from collections import Counter
from random import Random

import pytest

from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.teams import Team
from tests.tournament.scorer import begun, drawn

A11_5 = {0: [0, 0], 1: [0, 1], 2: [0, 2], 3: [0, 3], 4: [0, 4], 5: [2, 3], 6: [3, 3], 7: [3, 4], 8: [4, 4]}


def sizes(tournament):
    return sorted(len(table.teams) for table in tournament.tables)


@pytest.mark.parametrize("count", range(2, 12))
def test_a11_5_seats_any_number(count):
    tournament = drawn(count)
    assert sizes(tournament) == A11_5[min(count, 8)]
    assert len(tournament.waiting) == max(count - 8, 0)
    assert tournament.tables[0].slot == "11:00" and tournament.tables[0].teams


def test_a11_1_the_lot_depends_on_the_seed_and_not_on_the_order_of_entry():
    first = drawn(10)
    again = seating.draw(seating.enter(seating.Tournament(), first.teams[::-1]), " salt ")
    assert (again.tables, again.waiting) == (first.tables, first.waiting)
    assert drawn(10, "tar").tables != first.tables


def test_a11_1_every_team_is_as_likely_to_miss_a_place():
    missed = Counter(drawn(9, str(seed)).waiting[0] for seed in range(900))
    assert len(missed) == 9 and all(65 < times < 135 for times in missed.values())


def test_a11_5_the_first_who_waits_takes_the_defaulters_seat():
    before = drawn(10)
    absent = before.tables[1].teams[1]
    now = seating.default(before, absent)
    assert now.tables[1].teams[1] == before.waiting[0]
    assert (now.tables[0], now.waiting, now.defaulted) == (before.tables[0], before.waiting[1:], (absent,))
    assert seating.readmit(now, absent).waiting == (absent, before.waiting[1])


def test_a11_5_nobody_changes_slot_without_need():
    before = drawn(8)
    now = seating.default(before, before.tables[0].teams[0])
    assert [table.teams for table in now.tables] == [before.tables[0].teams[1:], before.tables[1].teams]


def test_a_game_that_has_begun_is_left_alone():
    before = begun(drawn(5))
    now = seating.default(before, before.tables[1].teams[0])
    assert now.tables[0] == before.tables[0] and len(now.tables[1].teams) == 1
    with pytest.raises(Refusal, match="has begun its game"):
        seating.default(now, now.tables[0].teams[0])
    with pytest.raises(Refusal, match="cannot be drawn again"):
        seating.draw(now, "tar")


def test_every_team_stays_in_exactly_one_place():
    random, tournament = Random(2), drawn(9)
    for step in range(400):
        name = random.choice(tournament.teams).name
        if len(tournament.teams) < 3 or random.random() < 0.15:
            tournament = seating.enter(tournament, [Team(f"Late {step}")])
        elif name in tournament.defaulted:
            tournament = seating.readmit(tournament, name)
        else:
            tournament = random.choice([seating.default, seating.withdraw])(tournament, name)
        seated = [name for table in tournament.tables for name in table.teams]
        everyone = [*seated, *tournament.waiting, *tournament.defaulted]
        assert sorted(everyone) == sorted(team.name for team in tournament.teams)
        assert sizes(tournament) == A11_5[min(len(seated) + len(tournament.waiting), 8)]


def test_a11_1_the_clock_runs_ninety_minutes_and_pauses():
    running = Clock().started(1000)
    assert running.remaining(1600) == 80 * 60
    assert running.stopped(1600).started(5000).remaining(5060) == 79 * 60
    assert running.remaining(99_999) == 0
    assert running.moved(300, 99_999).remaining(99_999 + 60) == 240
