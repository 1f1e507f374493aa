"""What a ship is called, on the board and in words."""

from searoom.games.galleys.state import State


def shown_id(state: State, id: str) -> str:
    """Her id, unless it is a lone letter that tells her from no other ship of her fleet and type."""
    if len(id) > 1:
        return id
    ship = state.ship(id)
    twins = sum([other.type == ship.type and other.fleet == ship.fleet for other in state.ships])
    return id if twins > 1 else ""


def short_name(state: State, id: str) -> str:
    """Such as "triremis a3", where it is plain whose she is."""
    return f"{state.ship(id).type} {shown_id(state, id)}".rstrip() if id in state.by_id else id


def ship_name(state: State, id: str) -> str:
    """Such as "Rome's triremis a3". What follows a comma in the fleet's name is left out."""
    if id not in state.by_id:
        return id
    owner = state.fleets[state.ship(id).fleet].name.partition(",")[0].strip()
    whose = owner and (f"{owner}' " if owner.endswith("s") else f"{owner}'s ")
    return whose + short_name(state, id)
