"""Short ways to fill a ledger and a tournament. Ships are rf, rg, rc (Red), then b, g and p likewise."""

from dataclasses import replace

from searoom.core.dice import Seeded
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.entries import Entry
from searoom.games.amiraux.tournament.ledger import Ledger
from searoom.games.amiraux.tournament.teams import Team

NAMES = ("Red", "Blue", "Green", "Purple")


def game(phase="discussion", fleets=2, **house_rules):
    return go_to(Ledger.open(NAMES[:fleets], house_rules), phase)


def go_to(ledger, phase):
    while ledger.state.phase != phase:
        ledger = ledger.enter(Entry("next"), Seeded(len(ledger.entries)))
    return ledger


def write(ledger, kind, ships="", *more, **named):
    return ledger.enter(Entry(kind, tuple(ships.split()), *more, **named))


def drawn(count, seed="salt"):
    return seating.draw(seating.enter(seating.Tournament(), [Team(f"T{i}") for i in range(count)]), seed)


def begun(tournament, index=0):
    table = tournament.tables[index]
    return tournament.with_table(replace(table, ledger=Ledger.open(table.teams, {})))
