"""A list of teams, typed, pasted or uploaded."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from searoom.core.language import tr, trn
from searoom.core.refusal import Refusal
from searoom.files.spelling import quoted
from searoom.games.amiraux.tournament.columns import Layout, Role, guess, split
from searoom.games.amiraux.tournament.sheet import SheetRow, text_of

CREW = 3
MOST_TEAMS = 200
MOST_PLAYERS = 12
LONGEST_NAME = 60

_TOTAL = re.compile(r"(grand |sub|sous-)?totals?\b[^a-z]*(teams|équipes)?", re.IGNORECASE)
_LIST_MARK = re.compile(r"\A(\d{1,3}[.)]|[-*•]) ")
_SLIGHT = re.compile("[\u0300-\u036f\\s'\u2018\u2019\u02bc`]")


class Team(NamedTuple):
    name: str
    players: tuple[str, ...] = ()


class TeamList(NamedTuple):
    teams: tuple[Team, ...]
    notes: tuple[str, ...]
    """What was passed over, so that nothing is dropped in silence."""


def identity(name: str) -> str:
    """Equal for two spellings of one team, whatever their capitals, accents, spaces and apostrophes."""
    return _SLIGHT.sub("", unicodedata.normalize("NFKD", name.casefold().replace("œ", "oe")))


def isolated(name: str) -> str:
    """A name to go in a sentence. One written from right to left must not turn round what follows it."""
    leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if leftward else name


def read_teams(source: str | bytes) -> TeamList:
    """The list as it is first understood, before the organiser changes anything."""
    _, rows = split(text_of(source).text)
    return teams_in(rows, guess(rows))


def teams_in(rows: list[SheetRow], layout: Layout) -> TeamList:
    if rows and "team" not in layout.roles:
        raise Refusal(tr("No column holds the teams' names. Choose the column that does."))
    notes: list[str] = []
    teams: dict[str, tuple[int, Team]] = {}
    by_player = _row_for_each_player(layout)
    for line, team in _entries(rows, layout, notes):
        _check(line, team)
        first, known = teams.get(identity(team.name), (line, team))
        if first != line and by_player and team.players:
            _check(line, team := known._replace(players=known.players + team.players))
        elif first != line:
            notes.append(
                tr(
                    "{name} on line {line} is the same team as {known} on line {first}. It is entered once.",
                    name=isolated(team.name),
                    line=line,
                    known=isolated(known.name),
                    first=first,
                )
            )
            if known.players and team.players not in ((), known.players):
                notes.append(tr("The players on line {line} are left out.", line=line))
            team = known._replace(players=known.players or team.players)
        teams[identity(team.name)] = first, team
    if not teams and any(_players(row, layout) for row in rows if row.line > layout.header):
        raise Refusal(tr("The column of teams' names is empty. Choose another, or fill it in."))
    if not teams:
        raise Refusal(
            tr("There are no teams in this list. Give one team a line: its name, then its players.")
        )
    require_room(len(teams))
    return TeamList(tuple(team for _, team in teams.values()), tuple(notes))


def require_room(teams: int) -> None:
    if teams > MOST_TEAMS:
        raise Refusal(tr("That makes {count} teams, and the limit is {most}.", count=teams, most=MOST_TEAMS))


def _row_for_each_player(layout: Layout) -> bool:
    return bool(layout.header) and sum(role in ("player", "players", "first") for role in layout.roles) == 1


def _entries(rows: list[SheetRow], layout: Layout, notes: list[str]) -> Iterator[tuple[int, Team]]:
    headings = next((row.filled for row in rows if row.line == layout.header), None)
    if above := sum(row.line < layout.header for row in rows):
        notes.append(
            trn(
                "Left out {count} line above the headings.",
                "Left out {count} lines above the headings.",
                above,
            )
        )
    rows = [row for row in rows if row.line > layout.header and row.filled != headings]
    if not headings and _has_title(rows):
        notes.append(tr("Took {words} for a title.", words=quoted(rows.pop(0).filled[0])))
    column = layout.roles.index("team") if rows else 0
    bulleted = all(_LIST_MARK.match(row.cell(column)) for row in rows)
    last = ""
    for row in rows:
        name, players = row.cell(column), _players(row, layout)
        name = _LIST_MARK.sub("", name) if bulleted else name
        if not headings and len(players) == CREW - 1 and ": " in name:  # Typed as "Team: one, two, three".
            name, _, first = name.rpartition(": ")
            players.insert(0, first)
        if not name and players and _row_for_each_player(layout):  # The team's cell is merged down.
            name = last
        if not name.strip():
            notes.append(tr("Left out line {line}, which names no team.", line=row.line))
        elif _is_remark(row):
            notes.append(tr("Left out line {line}, {words}.", line=row.line, words=quoted(row.filled[0])))
        else:
            last = name.strip()
            yield row.line, Team(last, tuple(players))


def _players(row: SheetRow, layout: Layout) -> list[str]:
    def cells(wanted: Role) -> list[str]:
        return [row.cell(i) for i, role in enumerate(layout.roles) if role == wanted]

    names = [
        name
        for i, role in enumerate(layout.roles)
        for name in (row.items(i) if role == "players" else [row.cell(i)] if role == "player" else [])
    ]
    names += map(" ".join, zip_longest(cells("first"), cells("last"), fillvalue=""))
    return [name.strip() for name in names if name.strip()]


def _has_title(rows: list[SheetRow]) -> bool:
    """One lone cell, then a gap, then rows of several cells."""
    lone = [len(row.filled) == 1 for row in rows]
    return len(rows) > 2 and lone[0] and not any(lone[1:]) and rows[1].line > rows[0].line + 1


def _is_remark(row: SheetRow) -> bool:
    first, *rest = row.filled
    no_players = not any(letter.isalpha() for cell in rest for letter in cell)
    return no_players and (first.startswith("# ") or bool(_TOTAL.fullmatch(first)))


def _check(line: int, team: Team) -> None:
    for name in (team.name, *team.players):
        if len(name) > LONGEST_NAME:
            raise Refusal(
                tr(
                    "Line {line}: {name} is longer than the limit of {most} letters for a name. "
                    "Is a separator or a closing quotation mark missing?",
                    line=line,
                    name=quoted(name),
                    most=LONGEST_NAME,
                )
            )
    if len(team.players) > MOST_PLAYERS:
        raise Refusal(
            tr(
                "Line {line} gives {name} more than {most} players. Give one team a line.",
                line=line,
                name=quoted(team.name),
                most=MOST_PLAYERS,
            )
        )
