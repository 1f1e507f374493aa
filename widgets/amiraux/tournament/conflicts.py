"""The question that a merge asks where both copies have changed one thing."""

from functools import partial
from math import ceil

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.games.amiraux.tournament.merging import ABSENT, TWICE, Conflict, PartConflict, PlaceConflict
from searoom.games.amiraux.tournament.seating import SLOTS, Tournament, TournamentTable
from searoom.games.amiraux.tournament.teams import Team, isolated
from searoom.games.amiraux.tournament.versions import team_keys
from searoom.games.amiraux.victory import standings
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import copies, differences
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.amiraux.tournament.parts import told
from searoom.widgets.toolkit.controls import button, row

_ENTRIES_SHOWN = 3


def conflict_view(desk: DeskModel, conflict: Conflict) -> Markup:
    title, options = _part(desk, conflict) if isinstance(conflict, PartConflict) else _place(conflict)
    answers = (
        tag(
            "div",
            tag("ul", *details),
            row(button(label, partial(copies.answer, key=conflict.key, option=option))),
            class_="answer",
        )
        for option, label, details in options
    )
    return tag("div", tag("h3", title), *answers, class_="conflict", data_key=conflict.key)


Options = list[tuple[str, str, list[Markup]]]


def _part(desk: DeskModel, conflict: PartConflict) -> tuple[str, Options]:
    both, name = list(conflict.options.values()), conflict.name
    team = next((isolated(found.name) for copy in both if (found := _team(copy, name))), "")
    titles = {
        "draw": tr("The two have different draws. Which stands, with its games?"),
        "edition": tr("The two have different rules. Which stand?"),
        "team": tr("Both have changed {team}. Which is right?", team=team),
        "absent": tr("Is {team} absent?", team=team),
        "table": tr("Both have changed the {slot} table. Which is right?", slot=name),
        "clock": tr("Both have changed the {slot} clock. Which is right?", slot=name),
        "queue": tr("The two have different waiting lists. Which is right?"),
    }
    options = []
    for option, copy in sorted(conflict.options.items(), key=lambda item: item[1] is not desk.tournament):
        label = tr("Keep what is here") if copy is desk.tournament else tr("Take the copy's")
        details = [tag("li", words) for words in _version(conflict, copy, desk.browser.now)]
        if conflict.subject == "table":
            [other] = (each for each in both if each is not copy)
            details += _own_entries(copy.table(name), other.table(name))
        options.append((option, label, details))
    return titles[conflict.subject], options


def _version(conflict: PartConflict, copy: Tournament, now: float) -> list[str]:
    team = _team(copy, conflict.name)
    match conflict.subject:
        case "draw":
            return [differences.draw_words(copy), *differences.contents(copy)]
        case "edition":
            return [differences.edition_words(copy)]
        case "queue":
            return [differences.names(copy.waiting)]
        case "clock":
            minutes = ceil(copy.table(conflict.name).clock.remaining(now) / 60)
            left = trn("{count} minute left", "{count} minutes left", minutes)
            return [left, tr("Running") if copy.table(conflict.name).clock.running else tr("Paused")]
        case "table":
            return _table(copy.table(conflict.name))
    if team is None:
        return [tr("The team is removed.")]
    if conflict.subject == "team":
        return [differences.players_words(team)]
    return [differences.place_words(copy, team.name)]


def _table(table: TournamentTable) -> list[str]:
    if not table.ledger:
        return [
            tr("No game has begun."),
            differences.names(table.teams) or tr("No team has a seat here yet."),
        ]
    scores = (
        trn("{team}: {count} point", "{team}: {count} points", line.points, team=isolated(team))
        for team, line in zip(table.teams, sorted(standings(table.ledger.state)), strict=True)
    )
    return [differences.game_words(table), " · ".join(scores)]


def _own_entries(table: TournamentTable, other: TournamentTable) -> list[Markup]:
    """From the first entry at which two scores of one game part ways."""
    if not (table.ledger and other.ledger):
        return []
    ours, theirs = table.ledger.entries, other.ledger.entries
    first = next((at for at, entry in enumerate(ours) if theirs[at : at + 1] != (entry,)), len(ours))
    items = [item for moment in table.ledger.moments[first + 1 :][:_ENTRIES_SHOWN] for item in told(moment)]
    heading = tr("They differ from entry {number}:", number=first + 1)
    return [tag("li", join(heading, tag("ul", *items)))] if items else []


def _place(conflict: PlaceConflict) -> tuple[str, Options]:
    team = isolated(conflict.name)
    if len(conflict.tables) > 1:
        title = tr("{team} has a seat at both tables. Where does it play?", team=team)
    else:
        title = tr("The two disagree about {team}. Which is right?", team=team)
    options = []
    for option in conflict.options:
        lost = [table for table in conflict.tables if table.ledger and option not in (table.slot, TWICE)]
        details = [tr("{game}: this goes.", game=differences.game_words(table)) for table in lost]
        if option in SLOTS:
            label = tr("It plays at {slot}", slot=option)
        elif option == TWICE:
            label = tr("It played both")
            details = [tr("Both games are kept, and the team is listed once for each.")]
        else:
            label = tr("It is absent") if option == ABSENT else tr("It is removed")
        options.append((option, label, [tag("li", words) for words in details]))
    return title, options


def _team(copy: Tournament, key: str) -> Team | None:
    keys = team_keys(copy)
    return next((team for team in copy.teams if keys[team.name] == key), None)
