"""Small parts that several of the desk's views share."""

from functools import partial

from markupsafe import Markup

from searoom.core.events import Event
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.tournament.entries import Entry, Moment
from searoom.markup.readouts import cite, dice, flag
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.tournament.scorer import enter
from searoom.widgets.controls import button


def entry_button(
    label: object, entry: Entry, primary: bool = False, disabled: bool = False, **more: object
) -> Markup:
    return button(label, partial(enter, entry=entry), primary=primary, disabled=disabled, **more)


def fleet_name(state: State, fleet: int) -> Markup:
    return join(flag(fleet), tag("bdi", state.fleets[fleet].name))


def fleet_ships(state: State, fleet: int) -> list[Ship]:
    """Smallest first, sunk or not, so that a ship never changes its place on the page."""
    return sorted((s for s in state.ships if s.fleet == fleet), key=lambda s: state.kind(s).initiative)


def ship_name(state: State, ship: str) -> Markup:
    return tag("span", flag(state.ship(ship).fleet), GAME.ship_name(state, ship))


def told(moment: Moment) -> list[Markup]:
    """What an entry did, as list items."""
    return [tag("li", _line(moment.state, event)) for event in moment.events]


def _line(state: State, event: Event) -> Markup:
    text = event.facts["text"] if event.kind == "note" else GAME.say(state, event)
    rolls = (dice(roll) for roll in event.rolls if event.kind == "boarding_total")
    return join(*rolls, text, " ", cite(event.rule))
