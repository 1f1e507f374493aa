"""Small parts that several of the desk's views share."""

from functools import partial
from typing import Any

from markupsafe import Markup

from searoom.core.events import Event
from searoom.core.language import capital, tr
from searoom.games.amiraux.events import CrewRolled
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament.entries import Entry, Moment
from searoom.games.amiraux.tournament.seating import Tournament
from searoom.games.amiraux.wording.names import type_name
from searoom.markup.readouts import cite, dice, flag
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament import organiser
from searoom.widgets.amiraux.tournament.scorer import enter
from searoom.widgets.toolkit.controls import button, row


def card(title: str, *contents: object, rule: str | None = None) -> Markup:
    return tag("section", tag("h2", title, " ", cite(rule)), *contents, class_="card", data_key=title)


def line(name: object, *controls: object, below: object = None) -> Markup:
    """An item of a list of teams."""
    return tag("li", tag("div", tag("span", name), below), *controls)


def tab_button(label: str, tab: str) -> Markup:
    return button(label, partial(organiser.open_tab, tab=tab), primary=True)


def nothing_yet(tournament: Tournament) -> Markup:
    """Stands in for a tab whose time has not come."""
    if len(tournament.teams) < 2:
        words, onward = tr("A game needs at least two teams."), tab_button(tr("Enter the teams"), "teams")
    else:
        words, onward = tr("No team has a seat here yet."), tab_button(tr("Go to the draw"), "draw")
    return tag("div", tag("p", words), row(onward), class_="card")


def entry_button(label: object, entry: Entry, primary: bool = False, **more: Any) -> Markup:
    return button(label, partial(enter, entry=entry), primary=primary, **more)


def fleet_name(state: State, fleet: int) -> Markup:
    return join(flag(fleet), tag("bdi", state.fleets[fleet].name))


def fleet_ships(state: State, fleet: int) -> list[Ship]:
    """Smallest first, sunk or not, so that a ship never changes its place on the page."""
    return sorted((s for s in state.ships if s.fleet == fleet), key=lambda s: state.kind(s).initiative)


def type_label(ship: Ship) -> str:
    return capital(type_name(ship.type))


def ship_label(state: State, ship: str) -> Markup:
    return tag("span", flag(state.ship(ship).fleet), capital(GAME.ship_name(state, ship)))


def told(moment: Moment) -> list[Markup]:
    """What an entry did, as list items."""
    return [tag("li", _told(moment.state, event)) for event in moment.events]


def _told(state: State, event: Event) -> Markup:
    rolls = (dice(roll) for roll in event.rolls if isinstance(event, CrewRolled))
    return join(*rolls, GAME.say(state, event), " ", cite(event.rule))
