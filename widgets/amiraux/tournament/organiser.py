"""What the organiser's controls do, outside a game."""

import secrets
from dataclasses import replace

from searoom.core.events import counted
from searoom.core.palette import fleet_colours
from searoom.games.amiraux.tournament import seating, stored
from searoom.games.amiraux.tournament.clock import Clock
from searoom.games.amiraux.tournament.results import results_csv
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.games.amiraux.tournament.teams import Team, read_teams
from searoom.widgets.actions import Upload
from searoom.widgets.amiraux.tournament.model import DeskModel
from searoom.widgets.controls import Fields


def open_tab(desk: DeskModel, tab: str) -> DeskModel:
    return replace(desk, tab=tab, question=None, news="", before=None)


def add_teams(desk: DeskModel, form: Fields) -> DeskModel:
    return _add(desk, form["teams"])


def upload_teams(desk: DeskModel, file: Upload) -> DeskModel:
    return _add(desk, file.content)


def one_game(desk: DeskModel, count: int) -> DeskModel:
    teams = [Team(fleet_colours(fleet).name) for fleet in range(count)]
    drawn = seating.draw(seating.enter(Tournament(), teams), _fresh_seed())
    # Each colour keeps its own pennant.
    table = replace(drawn.tables[0], teams=tuple(team.name for team in teams))
    return DeskModel(desk.browser, drawn.with_table(table), table.slot)


def draw(desk: DeskModel, form: Fields) -> DeskModel:
    drawn = seating.draw(desk.tournament, form["seed"].strip() or _fresh_seed())
    return _did(desk, drawn, "The lot is drawn.")


def withdraw(desk: DeskModel, name: str) -> DeskModel:
    return _reseated(desk, seating.withdraw(desk.tournament, name), f"Removed {name}.")


def default(desk: DeskModel, name: str) -> DeskModel:
    return _reseated(desk, seating.default(desk.tournament, name), f"{name}: lost by default.")


def readmit(desk: DeskModel, name: str) -> DeskModel:
    return _reseated(desk, seating.readmit(desk.tournament, name), f"{name}: back in.")


def abandon(desk: DeskModel) -> DeskModel:
    assert desk.table
    cleared = desk.tournament.with_table(replace(desk.table, ledger=None, clock=Clock()))
    return _did(desk, cleared, f"The {desk.tab} game is abandoned.")


def start_afresh(desk: DeskModel) -> DeskModel:
    return _did(replace(desk, tab="teams"), Tournament(), "The desk is cleared.")


def open_copy(desk: DeskModel, file: Upload) -> DeskModel:
    opened = stored.loads(file.content)
    return _did(replace(desk, tab="draw" if opened.seed else "teams"), opened, f"Opened {file.name}.")


def take_back(desk: DeskModel) -> DeskModel:
    return DeskModel(desk.browser, desk.before, desk.tab, news="Taken back.") if desk.before else desk


def save_copy(desk: DeskModel) -> DeskModel:
    desk.browser.download("tournament.json", stored.dumps(desk.tournament))
    return desk


def download_results(desk: DeskModel) -> DeskModel:
    desk.browser.download("tournament-results.csv", results_csv(desk.tournament))
    return desk


def download_unreadable(desk: DeskModel) -> DeskModel:
    if desk.unreadable:
        desk.browser.download("tournament-unreadable.json", desk.unreadable[0].encode(errors="replace"))
    return replace(desk, unreadable=None)


def _add(desk: DeskModel, source: str | bytes) -> DeskModel:
    teams, notes = read_teams(source)
    entered = seating.enter(desk.tournament, teams)
    new = len(entered.teams) - len(desk.tournament.teams)
    known = [f"{counted(len(teams) - new, 'team')} had already entered."] * (new < len(teams))
    return _reseated(desk, entered, " ".join([f"Added {counted(new, 'team')}.", *known, *notes]))


def _reseated(desk: DeskModel, tournament: Tournament, news: str) -> DeskModel:
    """Name every team that has to be told of a new slot."""
    moves = [
        f"{name} now plays at {table.slot}."
        for table, old in zip(tournament.tables, desk.tournament.tables, strict=True)
        for name in table.teams
        if name not in old.teams
    ]
    return _did(desk, tournament, " ".join([news, *moves]))


def _did(desk: DeskModel, tournament: Tournament, news: str) -> DeskModel:
    desk.browser.focus(".done")
    return replace(desk, tournament=tournament, question=None, news=news, before=desk.tournament)


def _fresh_seed() -> str:
    return f"{secrets.randbelow(1_000_000):06}"
