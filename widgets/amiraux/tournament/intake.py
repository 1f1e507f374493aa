"""A list of teams on its way in: how it was understood, and the controls that put that right."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trc, trn
from searoom.core.refusal import Refusal
from searoom.games.amiraux.tournament import seating
from searoom.games.amiraux.tournament.columns import HEADER_WITHIN, Role, guess, split
from searoom.games.amiraux.tournament.sheet import UnknownEncoding, text_of
from searoom.games.amiraux.tournament.teams import TeamList, teams_in
from searoom.markup.readouts import verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.model import DeskModel, Intake
from searoom.widgets.amiraux.tournament.organiser import reseated
from searoom.widgets.amiraux.tournament.parts import line
from searoom.widgets.toolkit.actions import Upload
from searoom.widgets.toolkit.controls import Fields, aside, button, menu, row

ROWS_SHOWN = 4
TEAMS_SHOWN = 8
_LETTERS_SHOWN = 40


def keep_typing(desk: DeskModel, text: str) -> DeskModel:
    return replace(desk, typed=text)


def read_typed(desk: DeskModel, form: Fields) -> DeskModel:
    if not form["teams"].strip():
        raise Refusal(tr("Type at least one team's name first."))
    return _begin(replace(desk, typed=form["teams"]), Intake(form["teams"]))


def read_file(desk: DeskModel, file: Upload) -> DeskModel:
    return _begin(desk, Intake(file.content, file.name))


def set_encoding(desk: DeskModel, encoding: str) -> DeskModel:
    old = _intake(desk)
    new = _read(replace(old, encoding=encoding, separator=""))
    same_shape = [len(row.cells) for row in new.rows] == [len(row.cells) for row in old.rows]
    chosen = same_shape and old.layout != guess(list(old.rows))
    return replace(desk, intake=replace(new, layout=old.layout) if chosen else new)


def set_separator(desk: DeskModel, separator: str) -> DeskModel:
    return replace(desk, intake=_read(replace(_intake(desk), separator=separator)))


def set_header(desk: DeskModel, header: int) -> DeskModel:
    intake = _intake(desk)
    return replace(desk, intake=replace(intake, layout=guess(list(intake.rows), header)))


def set_role(desk: DeskModel, role: Role, column: int) -> DeskModel:
    """Only one column holds the teams."""
    intake = _intake(desk)
    roles: list[Role] = ["unused" if old == role == "team" else old for old in intake.layout.roles]
    roles[column] = role
    return replace(desk, intake=replace(intake, layout=intake.layout._replace(roles=tuple(roles))))


def add_teams(desk: DeskModel) -> DeskModel:
    intake = _intake(desk)
    teams = _teams(intake).teams
    enter = partial(seating.enter, teams=teams)
    new = len(enter(desk.tournament).teams) - len(desk.tournament.teams)
    words = [trn("Added {count} team.", "Added {count} teams.", new)]
    if known := len(teams) - new:
        words.append(trn("{count} team had already entered.", "{count} teams had already entered.", known))
    return reseated(replace(desk, intake=None, typed=desk.typed if intake.file else ""), enter, *words)


def give_up(desk: DeskModel) -> DeskModel:
    desk.browser.focus("textarea")
    return replace(desk, intake=None)


def intake_view(intake: Intake) -> Markup:
    try:
        teams, notes = _teams(intake)
        trouble = ""
    except Refusal as refusal:
        teams, notes, trouble = (), (), str(refusal)
    count = len(teams)
    lines = (
        line(tag("bdi", team.name), below=tag("small", *(tag("bdi", name) for name in team.players)))
        for team in teams[:TEAMS_SHOWN]
    )
    more = count > TEAMS_SHOWN and trn(
        "And {count} more team.", "And {count} more teams.", count - TEAMS_SHOWN
    )
    add = count > 0 and button(trn("Add {count} team", "Add {count} teams", count), add_teams, primary=True)
    understood = tag(
        "section",
        tag("h2", tr("Is this right?")),
        aside(tr("Nothing has been added yet.")),
        tag("div", bool(trouble) and verdict(trouble, "bad"), role="status"),
        tag("ul", *lines, class_="roll"),
        more and tag("p", more),
        *(verdict(note, "warn") for note in notes[:TEAMS_SHOWN]),
        len(notes) > TEAMS_SHOWN
        and tag("p", trn("And {count} more note.", "And {count} more notes.", len(notes) - TEAMS_SHOWN)),
        row(add, button(tr("Cancel"), give_up, data_escape=True)),
        class_="card understood",
    )
    reading = tag(
        "section",
        tag("h2", tr("If not, change how it is read")),
        bool(intake.rows) and _columns(intake),
        _settings(intake),
        class_="card",
    )
    return tag("div", understood, reading, class_="columns intake")


def _columns(intake: Intake) -> Markup:
    """Each column with its first cells. They go down the page, since a phone has no room for them across."""
    roles: dict[Role, str] = {
        "team": tr("Team's name"),
        "player": tr("One player"),
        "players": tr("Several players"),
        "first": tr("First name"),
        "last": tr("Last name"),
        "unused": tr("Leave out"),
    }
    header = next((row for row in intake.rows if row.line == intake.layout.header), None)
    first = [row for row in intake.rows if row.line > intake.layout.header][:ROWS_SHOWN]
    columns = []
    for column, role in enumerate(intake.layout.roles):
        number, heading = column + 1, header and _short(header.cell(column))
        label = (
            tr("Column {number}: {heading}", number=number, heading=heading)
            if heading
            else tr("Column {number}", number=number)
        )
        cells = (tag("li", tag("bdi", _short(row.cell(column)) or "–")) for row in first)
        field = menu(label, partial(set_role, column=column), roles, role)
        columns.append(tag("div", field, tag("ul", *cells), class_=role == "unused" and "unused"))
    return tag("div", *columns, class_="sheet")


def _settings(intake: Intake) -> Markup:
    headers = {0: tr("No headings")} | {
        row.line: tr("Line {line}: {words}", line=row.line, words=_short(", ".join(row.filled)))
        for row in intake.rows[:HEADER_WITHIN]
    }
    separators = {",": tr("Commas"), ";": tr("Semicolons"), "\t": tr("Tabs"), "|": tr("Upright bars")}
    encodings = {
        "utf_8": "UTF-8",
        "cp1252": tr("Windows, Western"),
        "mac_roman": tr("Macintosh, Western"),
        "cp850": tr("MS-DOS, Western"),
        "cp1250": tr("Windows, Central European"),
        "cp1251": tr("Windows, Cyrillic"),
        "cp1253": tr("Windows, Greek"),
        "cp1256": tr("Windows, Arabic"),
        "utf_16": "UTF-16",
    }
    encodings.setdefault(intake.encoding, intake.encoding.upper().replace("_", "-") or tr("Choose…"))
    separators.setdefault(intake.separator, intake.separator)
    fields = bool(intake.rows) and join(
        menu(trc("spreadsheet", "Headings"), set_header, headers, intake.layout.header),
        menu(tr("Between the columns"), set_separator, separators, intake.separator),
    )
    letters = isinstance(intake.source, bytes) and menu(
        tr("Encoding: change it if accents look wrong"), set_encoding, encodings, intake.encoding
    )
    return tag("div", fields, letters, class_="reading")


def _begin(desk: DeskModel, intake: Intake) -> DeskModel:
    desk.browser.focus(".understood")
    return replace(desk.at_rest(), intake=_read(intake))


def _read(intake: Intake) -> Intake:
    """Raises Refusal only for what no choice of the organiser's could make readable."""
    try:
        text, encoding = text_of(intake.source, intake.encoding)
    except UnknownEncoding as unknown:
        return Intake(intake.source, intake.file, trouble=str(unknown))
    try:
        separator, rows = split(text, intake.separator)
    except Refusal as refusal:
        return Intake(intake.source, intake.file, encoding, trouble=str(refusal))
    return Intake(intake.source, intake.file, encoding, separator, tuple(rows), guess(rows))


def _teams(intake: Intake) -> TeamList:
    if intake.trouble:
        raise Refusal(intake.trouble)
    return teams_in(list(intake.rows), intake.layout)


def _intake(desk: DeskModel) -> Intake:
    assert desk.intake
    return desk.intake


def _short(cell: str) -> str:
    return cell if len(cell) <= _LETTERS_SHOWN else cell[: _LETTERS_SHOWN - 1] + "…"
