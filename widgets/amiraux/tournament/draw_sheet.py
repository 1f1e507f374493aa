"""The draw, for the organiser's print pack."""

from searoom.core.language import tr
from searoom.games.amiraux.tournament.checks import roster
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.widgets.amiraux.tournament.copies import DESK, TOURNAMENTS
from searoom.widgets.teach.draws import Draw, Seats
from searoom.widgets.toolkit.browser_link import Browser


def _seats(browser: Browser) -> Seats:
    tournament = TOURNAMENTS.get(browser, DESK) or Tournament()
    players = {team.name: tuple(roster(tournament, team)) for team in tournament.teams}
    lists = {tr("The {slot} table", slot=table.slot): table.teams for table in tournament.tables}
    lists[tr("Waiting list")] = tournament.waiting
    return {title: {team: players[team] for team in teams} for title, teams in lists.items() if teams}


DRAW = Draw(TOURNAMENTS, _seats)
