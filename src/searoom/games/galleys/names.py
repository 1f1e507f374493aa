"""What a ship is called, on the board and in words."""

from searoom.core.language import Noun, id_label, noun, template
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
    """Her id, unless it is a lone letter that tells her from no other ship of her fleet and type."""
    ship = state.ship(id)
    if len(id) > 1:
        return id_label(ship.id)
    twins = sum([other.type == ship.type and other.fleet == ship.fleet for other in state.ships])
    return id if twins > 1 else ""


def short_name(state: State, id: str) -> Noun:
    """Her own name, or such as "triremis a3", where it is plain whose she is."""
    if id not in state.by_id:
        return Noun(id)
    ship = state.ship(id)
    if ship.name:
        return Noun(ship.name)
    type = type_name(ship.type)
    return _like(type, f"{type} {shown_id(state, id)}".rstrip())


def ship_name(state: State, id: str) -> Noun:
    """Her own name, or such as "Rome's triremis a3". What follows a comma in the fleet's name is left out."""
    short = short_name(state, id)
    if id not in state.by_id or state.ship(id).name:
        return short
    fleet = state.fleets[state.ship(id).fleet].name.partition(",")[0].strip()
    if not fleet:
        return short
    whose = noun("{fleet}'", fleet=fleet) if fleet.endswith("s") else noun("{fleet}'s", fleet=fleet)
    return _like(short, noun("{whose} {ship}", whose=whose, ship=short))


def _like(model: Noun, text: str) -> Noun:
    made = Noun(text)
    made.feminine = model.feminine
    return made
