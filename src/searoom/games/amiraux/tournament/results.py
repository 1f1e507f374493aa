"""How each team fared, and what it has earned (A11.2 to A11.5)."""

from typing import NamedTuple

from searoom.games.amiraux.tournament.seating import Table, Tournament
from searoom.games.amiraux.tournament.sheet import to_csv
from searoom.games.amiraux.tournament.teams import CREW, Team
from searoom.games.amiraux.victory import Standing, verdict
from searoom.games.amiraux.wording import explain

EXPLOITS_EACH = 5
EXPLOITS_FOR_WINNING = 20
SOLARS_A_TREASURE = 50

_TAKING_PART = CREW * EXPLOITS_EACH
_SCORES = ("Ships afloat", "Structure", "Trophies", "Points", "Powers in hand", "Treasure")


class Placing(NamedTuple):
    team: Team
    result: str
    slot: str = ""
    standing: Standing | None = None
    """Its line of the score sheet, once its game is over."""
    exploits: int = 0
    solars: int = 0
    why: tuple[str, ...] = ()
    """The result at its table, step by step."""


def placings(tournament: Tournament) -> list[Placing]:
    """Every team, table by table with the winners first, and then those with no seat."""
    teams = {team.name: team for team in tournament.teams}
    found = [p for table in tournament.tables for p in _at_table(table, teams)]
    found += [Placing(teams[name], "Lost by default") for name in tournament.defaulted]
    found += [Placing(teams[name], "On the waiting list") for name in tournament.waiting]
    return found or [Placing(team, "Entered") for team in tournament.teams]


def results_csv(tournament: Tournament) -> bytes:
    rows: list[list[str | int]] = [
        ["Team", "Players", "Slot", "Result", *_SCORES, "Exploits", "Solars", "Why"]
    ]
    for team, result, slot, line, exploits, solars, why in placings(tournament):
        scores = line and (line.ships, line.structure, line.trophies, line.points, line.powers, line.treasure)
        who = team.name, ", ".join(team.players), slot, result
        rows.append([*who, *(scores or [""] * len(_SCORES)), exploits, solars, " ".join(why)])
    return to_csv(rows)


def _at_table(table: Table, teams: dict[str, Team]) -> list[Placing]:
    seated = [teams[name] for name in table.teams]
    if table.walkover:
        exploits = _TAKING_PART + EXPLOITS_FOR_WINNING
        return [
            Placing(seated[0], "Won by default", table.slot, exploits=exploits, why=("No opponent came.",))
        ]
    if not (table.ledger and table.ledger.over):
        return [Placing(team, "Playing" if table.ledger else "Yet to play", table.slot) for team in seated]
    state = table.ledger.state
    found = verdict(state)
    winners = found.outcome.winners
    why = tuple(explain(state, found))
    lines = sorted(found.standings, key=lambda s: (s.fleet not in winners, not s.ships, -s.points))
    return [
        Placing(
            seated[line.fleet],
            "Lost" if line.fleet not in winners else "Won" if len(winners) == 1 else "Shared the win",
            table.slot,
            line,
            _TAKING_PART + EXPLOITS_FOR_WINNING * (line.fleet in winners),
            SOLARS_A_TREASURE * line.treasure,
            why,
        )
        for line in lines
    ]
