"""How each team fared, and what it has earned (A11.2 to A11.5)."""

from typing import NamedTuple

from searoom.core.language import tr
from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable
from searoom.games.amiraux.tournament.sheet import to_csv
from searoom.games.amiraux.tournament.teams import CREW, Team
from searoom.games.amiraux.victory import Standing, verdict
from searoom.games.amiraux.wording import explain

EXPLOITS_EACH = 5
EXPLOITS_FOR_WINNING = 20
SOLARS_A_TREASURE = 50

_TAKING_PART = CREW * EXPLOITS_EACH
_MEASURES = ("ships", "structure", "trophies", "points", "powers", "treasure")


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
    found += [Placing(teams[name], tr("Lost by default")) for name in tournament.defaulted]
    found += [Placing(teams[name], tr("On the waiting list")) for name in tournament.waiting]
    return found or [Placing(team, tr("Entered")) for team in tournament.teams]


def result_rows(tournament: Tournament) -> list[dict[str, str | int | bool]]:
    """For programs: a row for each team of each finished game, with keys that no language changes."""
    return [
        {
            "team": placing.team.name,
            "players": ", ".join(placing.team.players),
            "slot": placing.slot,
            "won": placing.exploits > _TAKING_PART,
            **{key: getattr(placing.standing, key, 0) for key in _MEASURES},
            "exploits": placing.exploits,
            "solars": placing.solars,
        }
        for placing in placings(tournament)
        if placing.exploits
    ]


def results_csv(tournament: Tournament, separator: str = ",") -> bytes:
    """Excel expects semicolons wherever the decimal mark is a comma."""
    measures = [
        tr("Ships afloat"),
        tr("Structure"),
        tr("Trophies"),
        tr("Points"),
        tr("Powers in hand"),
        tr("Treasure"),
    ]
    rows: list[list[str | int]] = [
        [
            tr("Team"),
            tr("Players"),
            tr("Slot"),
            tr("Result"),
            *measures,
            tr("Exploits"),
            tr("Solars"),
            tr("Why"),
        ]
    ]
    for team, result, slot, line, exploits, solars, why in placings(tournament):
        scores = line and (line.ships, line.structure, line.trophies, line.points, line.powers, line.treasure)
        who = team.name, ", ".join(team.players), slot, result
        rows.append([*who, *(scores or [""] * len(measures)), exploits, solars, " ".join(why)])
    return to_csv(rows, separator)


def _at_table(table: TournamentTable, teams: dict[str, Team]) -> list[Placing]:
    seated = [teams[name] for name in table.teams]
    if table.walkover:
        exploits = _TAKING_PART + EXPLOITS_FOR_WINNING
        return [
            Placing(
                seated[0], tr("Won by default"), table.slot, exploits=exploits, why=(tr("No opponent came."),)
            )
        ]
    if not (table.ledger and table.ledger.over):
        return [
            Placing(team, tr("Playing") if table.ledger else tr("Yet to play"), table.slot) for team in seated
        ]
    state = table.ledger.state
    found = verdict(state)
    winners = found.outcome.winners
    why = tuple(explain(state, found))
    ranked = state.rules.scoring == "ranked"
    lines = sorted(
        found.standings,
        key=lambda s: (s.fleet in winners, s.ships > 0, s.structure * ranked, s.points, s.powers),
        reverse=True,
    )
    return [
        Placing(
            seated[line.fleet],
            _result(line, winners),
            table.slot,
            line,
            _TAKING_PART + EXPLOITS_FOR_WINNING * (line.fleet in winners),
            SOLARS_A_TREASURE * line.treasure,
            why,
        )
        for line in lines
    ]


def _result(line: Standing, winners: tuple[int, ...]) -> str:
    if line.fleet in winners:
        return tr("Won") if len(winners) == 1 else tr("Shared the win")
    return tr("Lost") if line.ships else tr("Lost every ship")
