import csv
import io
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from searoom.core.dice import Seeded
from searoom.core.refusal import Refusal
from searoom.games.amiraux.powers import POWERS
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.results import placings, results_csv
from searoom.games.amiraux.tournament.teams import Team
from tests.tournament.scorer import begun, drawn, write

FORMAT_1 = (Path(__file__).parent / "format-1.json").read_text("utf-8")


def played(tournament, *entries):
    table = begun(tournament).tables[0]
    ledger = table.ledger
    for entry in entries:
        ledger = write(ledger, *entry)
    return tournament.with_table(replace(table, ledger=ledger))


def rewards(tournament):
    return [(placing.result, placing.exploits, placing.solars) for placing in placings(tournament)]


def test_a10_2_a11_3_a11_4_powers_break_a_tie_and_the_rewards_follow():
    # Red has 41 + 2 and Green 43 + 0, but Green has given a power out.
    entries = ("damage", "bc", 10, 0), ("damage", "rf", 4), ("damage", "gf", 2), ("give", "gg"), ("end",)
    tournament = played(drawn(3), *entries)
    assert rewards(tournament) == [("Won", 35, 150), ("Lost", 15, 150), ("Lost", 15, 100)]
    winner = placings(tournament)[0]
    assert winner.team.name == tournament.tables[0].teams[0]
    assert "41 + 2 = 43" in winner.why[0] and "powers" in winner.why[1]


def test_a11_5_a_shared_win_a_default_and_a_walkover():
    tournament = played(drawn(5), ("end",))
    tournament = seating.default(tournament, tournament.tables[1].teams[0])
    shared = [("Shared the win", 35, 150)] * 3
    assert rewards(tournament) == [*shared, ("Won by default", 35, 0), ("Lost by default", 0, 0)]


def test_a11_2_a_latecomer_with_no_opponent_wins_nothing():
    tournament = begun(seating.default(drawn(5), "T0"))
    assert ("Yet to play", 0, 0) in rewards(seating.enter(tournament, [Team("Late")]))


def test_a_walkover_is_kept_and_ends_if_the_opponent_comes():
    tournament = stored.loads(stored.dumps(seating.default(drawn(2), "T0")))
    assert rewards(tournament)[0] == ("Won by default", 35, 0)
    assert set(rewards(seating.readmit(tournament, "T0"))) == {("Yet to play", 0, 0)}


def test_nothing_is_earned_before_a_game_ends():
    assert set(rewards(begun(drawn(9)))) == {
        ("Playing", 0, 0),
        ("Yet to play", 0, 0),
        ("On the waiting list", 0, 0),
    }


def test_in_the_csv_no_cell_is_a_formula():
    entered = seating.enter(seating.Tournament(), [Team("=1+1", ("@Zoé",)), Team("B")])
    tournament = seating.draw(entered, "x")
    loser = "rb"[tournament.tables[0].teams.index("B")]
    sinkings = [("damage", loser + kind, 20) for kind in "fgc"]
    text = results_csv(played(tournament, *sinkings, ("end",))).decode("utf-8-sig")
    winner, _ = csv.DictReader(io.StringIO(text))
    assert (winner["Team"], winner["Players"], winner["Exploits"], winner["Solars"]) == (
        "'=1+1",
        "'@Zoé",
        "35",
        "150",
    )
    assert winner["Why"].startswith("'=1+1")


def test_format_1_opens_for_ever():
    tournament = stored.loads(FORMAT_1)
    table = tournament.tables[0]
    assert (table.teams, tournament.defaulted) == (("Gulls", "Les Écumeurs"), ("Terns",))
    assert table.clock == Clock(5400, 1_800_000_000)
    state = table.ledger.state
    assert {s.id: s.structure for s in state.ships} == {
        "rf": 16,
        "rg": 15,
        "rc": 0,
        "bf": 17,
        "bg": 7,
        "bc": 10,
    }
    assert (state.turn, state.phase, state.rules.turns, state.fleets[1].trophies) == (1, "over", 6, 2)
    assert (state.ship("bc").treasure, [len(fleet.hand) for fleet in state.fleets]) == (2, [8, 8])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "newer"),
        ('"tournament"', '"scenario"', "not a saved tournament"),
        ('"defaulted": ["Terns"]', '"defaulted": []', "do not agree"),
        ('"name": "Terns"', '"name": "gulls"', "same name"),
        ('"turns": 6', '"turns": 0', "house rule"),
        ("1800000000", "NaN", "runs_until"),
        ('["rf", "bg"]', '["rf", "xx"]', "Entry 3"),
        ("[3, 4, 2, 3]", "[3, 4, 2, 7]", "not 7"),
        ("{", "[" * 100_000, "not a saved tournament"),
    ],
    ids=range(9),
)
def test_a_damaged_copy_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(Refusal, match=cause):
        stored.loads(FORMAT_1.replace(old, new, 1))


def test_mangled_storage_is_read_or_refused():
    random, outcomes = Random(3), set()
    oddities = [None, -1, 0, 3, 10**30, 1.5, "", "rf", "\ud800", "keg", [], [None], ["bf", "bf"], {}, True]
    for _ in range(400):
        plain = part = json.loads(FORMAT_1)
        while True:
            key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list) and random.random() < 0.9):
                break
            part = part[key]
        part[key] = random.choice(oddities)
        try:
            tournament = stored.loads(json.dumps(plain))
        except Refusal:
            outcomes.add("refused")
        else:
            outcomes.add("read")
            assert stored.loads(stored.dumps(tournament)) == tournament
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("seed", range(6))
def test_any_entries_are_taken_or_refused_and_replay_the_same(seed):
    random, tournament = Random(seed), begun(drawn(2 + seed % 3))
    table = tournament.tables[0]
    ledger, ids = table.ledger, [ship.id for ship in table.ledger.state.ships]
    for _ in range(1500):
        kind = random.choice(["damage", "lock", "fight", "give", "play", "keg", "no-keg", "correct", "next"])
        ships = tuple(random.sample(ids, random.choice([0, 1, 1, 2])))
        ships = ledger.now.wrecks[:1] + ships[:1] if "keg" in kind else ships
        ships = random.choice(ledger.state.locked or [ships]) if kind == "fight" else ships
        powers = tuple(random.choices([*POWERS, *[None] * 10], k=1 + (kind == "fight")))
        counter = random.choice(["structure", "treasure", "hand", "card"])
        entry = Entry(kind, ships, random.choice([-1, 1, 4]), random.choice([None, 0, 1, 5]), powers, counter)
        with suppress(Refusal):
            ledger = ledger.enter(entry, Seeded(random.random()))
    assert len(ledger.entries) > 30
    tournament = tournament.with_table(replace(table, ledger=ledger))
    assert stored.loads(stored.dumps(tournament)) == tournament
