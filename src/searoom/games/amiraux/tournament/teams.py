"""A list of teams, typed, pasted or uploaded."""

import re
from collections import Counter
from typing import NamedTuple

from searoom.core.events import counted
from searoom.core.refusal import Refusal
from searoom.files.spelling import fold, quoted
from searoom.games.amiraux.tournament.sheet import SEPARATORS, SheetRow, rows_of, text_of

CREW = 3
MOST_TEAMS = 200
MOST_PLAYERS = 12
LONGEST_NAME = 60

_TEAM = re.compile(r"(nomde?l?|nameof(the|your)?|your)?(team|equipe|equipage|fleet|flotte)s?(name)?")
_NAME = re.compile(r"names?|noms?")
_PLAYER = re.compile(r"ad?miral|captain|capitaine|player|joueu|member|membre|participant")
_NOT_A_NAME = re.compile(r"mail|courriel|phone|number|nombre|count")
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=([^\r\n"])"?[^\S\r\n]*(?=[\r\n])', re.IGNORECASE)
_TOTAL = re.compile(r"(grand |sub|sous-)?totals?\b[^a-z]*(teams|équipes)?", re.IGNORECASE)
_FENCE = re.compile(r"^```\w*\r?$", re.MULTILINE)
_ROLE = re.compile(r"ad?miral|\w*(captain|capitaine)\w*|(player|joueur)\d")
_LIST_MARK = re.compile(r"\A(\d{1,3}[.)]|[-*•]) ")


class Team(NamedTuple):
    name: str
    players: tuple[str, ...] = ()


class TeamList(NamedTuple):
    teams: tuple[Team, ...]
    notes: tuple[str, ...]
    """What was passed over, so that nothing is dropped in silence."""


class _Header(NamedTuple):
    row: SheetRow
    team: int
    players: tuple[int, ...]


def read_teams(source: str | bytes) -> TeamList:
    """One team a row: under a header that names the columns, or else its name and then its players."""
    rows = _split(_FENCE.sub("", text_of(source)))
    notes: list[str] = []
    header = _header(rows)
    entries = _under(header, rows, notes) if header else _plain(rows, notes)
    teams: dict[str, tuple[int, Team]] = {}
    for line, team in entries:
        _check(line, team)
        first, known = teams.get(team.name.casefold(), (line, team))
        if first != line and header and len(header.players) == 1:  # A row for each player.
            _check(line, team := known._replace(players=tuple(dict.fromkeys(known.players + team.players))))
        elif first != line:
            raise Refusal(f"Lines {first} and {line} both name {quoted(team.name)}. Remove or rename one.")
        teams[team.name.casefold()] = first, team
    if not teams:
        raise Refusal("There are no teams in this list. Give one team a line: its name, then its players.")
    if len(teams) > MOST_TEAMS:
        raise Refusal(f"This list has {len(teams)} teams, and the limit is {MOST_TEAMS}.")
    return TeamList(tuple(team for _, team in teams.values()), tuple(notes))


def _split(text: str) -> list[SheetRow]:
    if stated := _SEPARATOR_LINE.match(text):
        return rows_of(text[stated.end() :], stated[1])

    def fit(rows: list[SheetRow]) -> tuple[int, int]:
        header = _header(rows)
        return len(header.row.cells) if header else 0, sum(len(row.cells) > 1 for row in rows)

    return max((rows_of(text, separator) for separator in SEPARATORS), key=fit)


def _header(rows: list[SheetRow]) -> _Header | None:
    """The fullest row near the top that heads a column of teams: a title may say "Teams" too."""
    found = []
    for row in rows[:20]:
        words = [fold(re.sub(r"\(.*", "", cell[:100])) for cell in row.cells]
        teams = [i for i, word in enumerate(words) if _TEAM.fullmatch(word)]
        names = [i for i, word in enumerate(words) if _NAME.fullmatch(word)]
        players = [i for i, word in enumerate(words) if _PLAYER.search(word) and not _NOT_A_NAME.search(word)]
        if teams or names:
            found.append(_Header(row, (teams or names)[0], tuple(players or (names if teams else ()))))
    return max(found, key=lambda header: len(header.row.filled), default=None)


def _under(header: _Header, rows: list[SheetRow], notes: list[str]) -> list[tuple[int, Team]]:
    if above := [row for row in rows if row.line < header.row.line]:
        notes.append(f"Passed over {counted(len(above), 'line')} above the header.")
    entries: list[tuple[int, Team]] = []
    for row in rows:
        if row.line <= header.row.line or row.filled == header.row.filled:
            continue
        name = row.cell(header.team)
        cells = [row.cell(column) for column in header.players]
        if len(cells) == 1:
            cells = re.split(r"\s*[,;/]\s*", cells[0])
            if not name and entries and any(cells):  # The team's cell is merged down over its players.
                name = entries[-1][1].name
        if not name:
            notes.append(f"Passed over line {row.line}, which names no team.")
        elif _is_remark(row):
            notes.append(f"Passed over line {row.line}, {quoted(row.filled[0])}.")
        else:
            entries.append((row.line, Team(name, tuple(filter(None, cells)))))
    return entries


def _plain(rows: list[SheetRow], notes: list[str]) -> list[tuple[int, Team]]:
    if rows and sum(bool(_ROLE.fullmatch(fold(cell[:100]))) for cell in rows[0].filled) >= CREW:
        raise Refusal(f"Line {rows[0].line} looks like a header, but no column is headed Team. Head one so.")
    widths = Counter(len(row.filled) > 1 for row in rows)
    if widths[False] == 1 < widths[True] and len(rows[0].filled) == 1 and rows[1].line > rows[0].line + 1:
        notes.append(f"Took {quoted(rows[0].filled[0])} for a title.")
        rows = rows[1:]
    numbered = all(len(row.filled) > 1 and row.filled[0].isdigit() for row in rows)
    bulleted = all(_LIST_MARK.match(row.filled[0]) for row in rows)
    entries = []
    for row in rows:
        name, *players = row.filled[numbered:]
        if bulleted:
            name = _LIST_MARK.sub("", name)
        if len(players) == CREW - 1 and ": " in name:  # Typed as "Team: one, two, three".
            name, _, first = name.rpartition(": ")
            players.insert(0, first)
        entries.append((row.line, Team(name.strip(), tuple(players))))
    return entries


def _is_remark(row: SheetRow) -> bool:
    first, *rest = row.filled
    no_players = not any(letter.isalpha() for cell in rest for letter in cell)
    return no_players and (first.startswith("# ") or bool(_TOTAL.fullmatch(first)))


def _check(line: int, team: Team) -> None:
    if not team.name:
        raise Refusal(f"Line {line} has players but no team name.")
    for name in (team.name, *team.players):
        if len(name) > LONGEST_NAME:
            raise Refusal(
                f"Line {line}: {quoted(name)} is longer than the limit of {LONGEST_NAME} letters for a name. "
                "Is a separator or a closing quotation mark missing?"
            )
    if len(team.players) > MOST_PLAYERS:
        raise Refusal(
            f"Line {line} gives {quoted(team.name)} more than {MOST_PLAYERS} players. Give one team a line."
        )
