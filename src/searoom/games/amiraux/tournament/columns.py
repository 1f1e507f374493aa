"""A guess at what each column of a list of teams holds. The organiser sees it, and can change it."""

import re
from typing import Literal, NamedTuple

from searoom.files.spelling import fold
from searoom.games.amiraux.tournament.sheet import SEPARATORS, SheetRow, rows_of

Role = Literal["team", "player", "players", "first", "last", "unused"]
"""A cell of `players` holds several. The first `first` name goes with the first `last` name, and so on."""

MOST_COLUMNS = 60
HEADER_WITHIN = 20

_OF = r"(nom(de|du)?(l|la|votre|ton|notre)?|nameof(the|your)?|(whatis)?your|votre)?"
_TEAM = re.compile(
    _OF + r"(team|equipe)s?(name|no|number)?"
    r"|(what|which|quel|comment|enter|indiquez)\w*(team|equipe)(s?name|(is|be)?called|named|areyou(in|on)?|etesvous)?"
)
_MAYBE_TEAM = re.compile(_OF + r"(equipage|fleet|flotte)s?(name)?")
_NAME = re.compile(r"(full)?names?|noms?")
_FIRST = re.compile(r"firstname|givenname|forename|prenom")
_LAST = re.compile(r"lastname|surname|familyname|nomdefamille")
_WHO = r"^(who(is|are|will|s|play)|qui(joue|sont|fait|compose))"
_STAMP = re.compile(r"timestamp|horodat(eur|age)|(start|completion)time|heurede(debut|fin)|submitted(at|on)")
_PLAYER = re.compile(
    r"ad?miral|captain|capitaine|player|joueu|member|membre|participant|^(frigate|fregate|gall?[ei]on|caravel)"
    "|" + _WHO
)
_SEVERAL = re.compile(
    r"(captain|capitaine|player|joueur|joueuse|member|membre|participant|^name|^nom)s|" + _WHO
)
_NOT_A_NAME = re.compile(r"mail|courriel|phone|number|nombre|count")
_ROLE = re.compile(r"ad?miral|\w*(captain|capitaine)\w*|(player|joueur)\d")
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=([^\r\n"])"?[^\S\r\n]*(?=[\r\n])', re.IGNORECASE)
_FENCE = re.compile(r"^```\w*\r?$", re.MULTILINE)


class Layout(NamedTuple):
    header: int
    """The line that holds the headings, or 0. It and all above it are passed over."""
    roles: tuple[Role, ...]


def split(text: str, separator: str | None = None) -> tuple[str, list[SheetRow]]:
    """The rows by that separator, or else by the one that the text names or that fits it best."""
    text = _FENCE.sub("", text)
    if stated := _SEPARATOR_LINE.match(text):
        text, separator = text[stated.end() :], separator or stated[1]

    def fit(reading: tuple[str, list[SheetRow]]) -> tuple[int, int, bool]:
        mark, rows = reading
        header, wide = _header(rows), sum(len(row.cells) > 1 for row in rows)
        return len(header.cells) if header else 0, wide, mark == "," and not wide

    return max(((mark, rows_of(text, mark)) for mark in separator or SEPARATORS), key=fit)


def guess(rows: list[SheetRow], header: int | None = None) -> Layout:
    """With `header`, the line of the headings is the organiser's choice."""
    headings = _header(rows) if header is None else next((row for row in rows if row.line == header), None)
    line = headings.line if headings else 0
    body = [row for row in rows if row.line > line]
    width = min(max((len(row.cells) for row in rows), default=0), MOST_COLUMNS)
    columns = [[cell for row in body if (cell := row.cell(i))] for i in range(width)]
    roles = _by_heading([_word(headings.cell(i)) for i in range(width)], columns) if headings else []
    return Layout(line, tuple(roles if any(role != "unused" for role in roles) else _by_place(columns)))


def _word(cell: str) -> str:
    return fold(re.sub(r"\(.*", "", cell[:100]))


def _header(rows: list[SheetRow]) -> SheetRow | None:
    """The fullest row of headings near the top: a title may say "Teams" too, and a team be called Flotte."""
    found = []
    for row in rows[:HEADER_WITHIN]:
        words = [_word(cell) for cell in row.filled[:MOST_COLUMNS]]
        players = any(_PLAYER.search(word) or _FIRST.search(word) for word in words)
        top = row is rows[0]
        if (
            any(map(_TEAM.fullmatch, words))
            or (any(map(_NAME.fullmatch, words)) and (top or players))
            or (any(map(_MAYBE_TEAM.fullmatch, words)) and players)
            or (top and any(map(_STAMP.fullmatch, words)))
            or (top and sum(bool(_ROLE.fullmatch(word)) for word in words) > 2)
        ):
            found.append(row)
    return max(found, key=lambda row: len(row.filled), default=None)


def _by_heading(words: list[str], columns: list[list[str]]) -> list[Role]:
    named = [
        i for kind in (_TEAM, _MAYBE_TEAM, _NAME) for i, word in enumerate(words) if kind.fullmatch(word)
    ]
    team = min(named, key=lambda i: _numbers(columns[i]), default=None)
    if team is None and any(map(_STAMP.fullmatch, words)):
        # A form's questions are in its author's own words, so the first that may be the team is taken.
        free = (i for i, word in enumerate(words) if not (_STAMP.fullmatch(word) or _NOT_A_NAME.search(word)))
        asked = [i for i in free if columns[i] and not _numbers(columns[i]) and not _PLAYER.search(words[i])]
        team = min(asked, key=lambda i: not re.search("team|equipe", words[i]), default=None)
    split_names = any(map(_FIRST.search, words))
    players = any(_PLAYER.search(word) and not _NOT_A_NAME.search(word) for word in words)
    roles: list[Role] = []
    for i, word in enumerate(words):
        role: Role = "unused"
        if i == team:
            role = "team"
        elif _NOT_A_NAME.search(word) or _numbers(columns[i]):
            role = "unused"
        elif _FIRST.search(word):
            role = "first"
        elif _LAST.search(word) or (split_names and word.startswith(("nom", "name"))):
            role = "last"
        elif _PLAYER.search(word) or (_NAME.fullmatch(word) and not players):
            role = "players" if _SEVERAL.search(word) else "player"
        elif not word and columns[i] and roles[-1:] in (["player"], ["players"]):
            role = "player"  # One heading is merged across several columns.
        roles.append(role)
    return roles


def _by_place(columns: list[list[str]]) -> list[Role]:
    filled = [i for i, cells in enumerate(columns) if cells]
    if len(filled) > 1 and _numbers(columns[filled[0]]):
        del filled[0]
    return [
        "unused" if i not in filled else "team" if i == filled[0] else "player" for i in range(len(columns))
    ]


def _numbers(cells: list[str]) -> bool:
    """Whether a column holds only figures, such as row numbers or dates."""
    return (
        bool(cells)
        and not any(letter.isalpha() for cell in cells for letter in cell)
        and all(cell[0].isdigit() for cell in cells)
    )
