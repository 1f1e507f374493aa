"""Two scorers' copies of one tournament, made into one."""

from dataclasses import replace

from searoom.games.amiraux.tournament.seating import Tournament, TournamentTable, reseat
from searoom.games.amiraux.tournament.teams import MOST_TEAMS


def merge(ours: Tournament, theirs: Tournament, *, theirs_win: bool = False) -> Tournament | None:
    """Each game from the copy that has more of it. Where they disagree, ours stands unless `theirs_win`.

    None if they are not one tournament, or if a team would have played twice.
    """
    known = {team.name.casefold() for team in ours.teams}
    new = [team for team in theirs.teams if team.name.casefold() not in known]
    teams = (*ours.teams, *new)
    if not ours.seed or ours.seed != theirs.seed or len(new) == len(theirs.teams) or len(teams) > MOST_TEAMS:
        return None
    tables = [
        other if (theirs_win if _disagree(own, other) else _progress(other) > _progress(own)) else own
        for own, other in zip(ours.tables, theirs.tables, strict=True)
    ]
    played = [name for table in tables if _progress(table) for name in table.teams]
    if len(set(played)) < len(played) or not set(played) <= {team.name for team in teams}:
        return None
    tables = [
        t if _progress(t) else replace(t, teams=tuple(name for name in t.teams if name not in played))
        for t in tables
    ]
    seated = {name for table in tables for name in table.teams}
    everyone = (*ours.waiting, *ours.defaulted, *(team.name for team in teams))
    standing = [name for name in dict.fromkeys(everyone) if name not in seated]
    absent = tuple(name for name in standing if name in (*ours.defaulted, *theirs.defaulted))
    waiting = tuple(name for name in standing if name not in absent)
    merged = replace(ours, teams=teams, tables=tuple(tables), waiting=waiting, defaulted=absent)
    return replace(reseat(replace(merged, by_hand=True)), by_hand=ours.by_hand or theirs.by_hand)


def disputed(ours: Tournament, theirs: Tournament) -> list[str]:
    """The slots whose game both have scored, in different ways."""
    return [own.slot for own, other in zip(ours.tables, theirs.tables, strict=True) if _disagree(own, other)]


def _disagree(own: TournamentTable, other: TournamentTable) -> bool:
    if not (own.ledger and other.ledger):
        return False
    same_start = own.ledger.moments[0].state == other.ledger.moments[0].state
    return not same_start or any(
        a != b for a, b in zip(own.ledger.entries, other.ledger.entries, strict=False)
    )


def _progress(table: TournamentTable) -> int:
    return 2 + len(table.ledger.entries) if table.ledger else int(table.walkover)
