"""What a ship is called, on the board and in words."""

from searoom.core.language import Noun, id_label, noun, template, tr
from searoom.core.wording import fleet_ship
from searoom.games.galleys.state import State

_TYPES = {
    "moneris": template("moneris"),
    "biremis": template("biremis"),
    "triremis": template("triremis"),
    "quadriremis": template("quadriremis"),
    "quinqueremis": template("quinqueremis"),
    "hexeris": template("hexeris"),
    "hepteris": template("hepteris"),
    "deceris": template("deceris"),
    "transport": template("transport"),
}


def type_name(type: str) -> Noun:
    return noun(_TYPES[type]) if type in _TYPES else Noun(type)


def shown_id(state: State, id: str) -> str:
    """What tells it from the rest of its fleet: "#3" for the id r3, unless another there has that number.

    A lone letter is left out if there is no other ship of its fleet and type.
    """
    ship = state.ship(id)
    others = [other for other in state.ships if other.fleet == ship.fleet and other is not ship]
    if number := _number(id):
        return id if any(_number(other.id) == number for other in others) else tr("#{number}", number=number)
    if len(id) > 1:
        return id_label(ship.id)
    return id if any(other.type == ship.type for other in others) else ""


def _number(id: str) -> str:
    return id[1:] if id[:1].isalpha() and id[1:].isdecimal() else ""


def short_name(state: State, id: str) -> Noun:
    """Its own name, or such as "triremis #3", where it is plain whose it is."""
    if id not in state.by_id:
        return Noun(id)
    ship = state.ship(id)
    if ship.name:
        shared = sum(other.name == ship.name for other in state.ships) > 1
        return Noun(f"{ship.name} ({id})" if shared else ship.name)
    type = type_name(ship.type)
    made = Noun(f"{type} {shown_id(state, id)}".rstrip())
    made.feminine = type.feminine
    return made


def ship_name(state: State, id: str) -> Noun:
    """Its own name, or such as "Rome's triremis #3". A fleet's name is cut at a comma, if it stays unique."""
    short = short_name(state, id)
    if id not in state.by_id or state.ship(id).name:
        return short
    cut, index = [fleet.name.partition(",")[0].strip() for fleet in state.fleets], state.ship(id).fleet
    if not (fleet := cut[index] if cut.count(cut[index]) == 1 else state.fleets[index].name):
        return short
    ship = state.ship(id)
    return fleet_ship(fleet, type_name(ship.type), shown_id(state, id))
