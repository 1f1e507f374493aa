"""Facts as players say them."""

from collections.abc import Callable
from functools import partial
from typing import Any, assert_never

from searoom.core.events import Record
from searoom.core.geometry import Point
from searoom.core.language import Noun, id_label, listed, noun, number, tr, trc
from searoom.core.measures import length
from searoom.core.physical import land_name
from searoom.core.wording import Fill, fleet_ship
from searoom.games.amiraux.powers import CARDS, Face, Power
from searoom.games.amiraux.ships import Side
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Thing


def fleet_name(state: State, fleet: int) -> str:
    return state.fleets[fleet].name or tr("Fleet {number}", number=fleet + 1)


def ship_name(state: State, ship: str) -> Noun:
    """Its own name, or such as "Red's frigate", with its id if the fleet has two of them."""
    found = state.ship(ship)
    if found.name:
        return Noun(found.name)
    id = id_label(found.id) if has_twin(state, found) else ""
    return fleet_ship(fleet_name(state, found.fleet), type_name(found.type), id)


def type_name(type: str) -> Noun:
    """Bare, to label a ship or follow a number."""
    printed = {"caravel": noun("caravel"), "galleon": noun("galleon"), "frigate": noun("frigate")}
    return printed.get(type, Noun(type))


def short_name(state: State, ship: str) -> Noun:
    """Such as "the frigate", where it is plain whose it is."""
    found = state.ship(ship)
    if found.name or found.own or has_twin(state, found):
        return ship_name(state, ship)
    names = {"caravel": noun("the caravel"), "galleon": noun("the galleon"), "frigate": noun("the frigate")}
    return names[found.type]


def has_twin(state: State, ship: Ship) -> bool:
    return sum((other.fleet, other.type) == (ship.fleet, ship.type) for other in state.ships) > 1


def thing_name(state: State, thing: Thing) -> Noun:
    if thing.ship is not None:
        return ship_name(state, thing.ship)
    if thing.land is None:
        return noun("the reef at the table's edge")
    return land_name(state.terrain, thing.land)


def power_name(power: str | None) -> Noun:
    return next((noun(card.name) for key, card in CARDS.items() if key == power), noun("a card"))


def side_name(side: Side) -> str:
    """Port and starboard are left and right, for those who have not learnt them."""
    match side:
        case "port":
            return tr("left")
        case "starboard":
            return tr("right")
        case "bow":
            return trc("guns", "bow")
        case "stern":
            return trc("guns", "stern")
    assert_never(side)


def turn_words(angle: float) -> str:
    degrees = number(abs(angle), 1 if abs(angle) >= 0.05 else 3)
    return (
        tr("{angle}° to the right", angle=degrees) if angle > 0 else tr("{angle}° to the left", angle=degrees)
    )


def filler(state: State, record: Record) -> Fill:
    own: dict[object, Callable[[Any], str]] = {
        Thing: partial(thing_name, state),
        tuple[Thing, ...]: lambda things: listed(thing_name(state, thing) for thing in things),
        Side: side_name,
        Point: lambda at: f"[{length(at[0], 'in')}, {length(at[1], 'in')}]",
        **dict.fromkeys((Power, Face, Face | None), power_name),
    }
    return Fill(record, "in", partial(ship_name, state), partial(fleet_name, state), own)
