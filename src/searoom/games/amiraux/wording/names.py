"""Facts as players say them."""

from collections.abc import Callable

from searoom.core.events import Facts, listed, number
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Thing

Phrase = str | Callable[[State, Facts], str]
"""A sentence with facts in braces, or a function that picks one. It is filled once, so names stay text."""


def fleet_name(state: State, fleet: int) -> str:
    return state.fleets[fleet].name or f"Fleet {fleet + 1}"


def ship_name(state: State, ship: str) -> str:
    """Such as "Red's frigate", with its id if the fleet has two of them."""
    found = state.ship(ship)
    fleet = fleet_name(state, found.fleet)
    name = f"{fleet}' {found.type}" if fleet.endswith("s") else f"{fleet}'s {found.type}"
    return f"{name} {ship}" if has_twin(state, found) else name


def has_twin(state: State, ship: Ship) -> bool:
    return sum((other.fleet, other.type) == (ship.fleet, ship.type) for other in state.ships) > 1


def thing_name(state: State, thing: Thing) -> str:
    if thing.ship is not None:
        return ship_name(state, thing.ship)
    if thing.land is None:
        return "the reef at the table's edge"
    land = state.terrain[thing.land]
    return land.name or f"the {land.kind}"


def turn_words(angle: float) -> str:
    return f"{number(abs(angle), 1)}° to {'starboard' if angle > 0 else 'port'}"


def fill(state: State, phrase: Phrase, facts: Facts, **more: str) -> str:
    sentence = phrase if isinstance(phrase, str) else phrase(state, facts)
    return sentence.format_map(_Words(state, {**facts, **more}))


class _Words:
    """Each fact in words, chosen by its key."""

    def __init__(self, state: State, facts: Facts) -> None:
        self.state, self.facts = state, facts

    def __getitem__(self, key: str) -> str:
        state = self.state
        if key in ("effect", "moment"):
            card = CARDS[self.facts["power"]]
            return card.effect if key == "effect" else card.when
        if key == "turning":
            return turn_words(self.facts["angle"])
        value = self.facts[key]
        match key:
            case "ship" | "target" | "other" | "waiting":
                return ship_name(state, value)
            case "ships":
                return listed(ship_name(state, ship) for ship in value)
            case "fleet":
                return fleet_name(state, value)
            case "fleets":
                return listed(fleet_name(state, fleet) for fleet in value)
            case "thing":
                return thing_name(state, value)
            case "things":
                return listed(thing_name(state, thing) for thing in value)
            case "power":
                return CARDS[value].name if value in CARDS else "a card"
            case "at":
                return f"[{number(value[0])}, {number(value[1])}]"
        if isinstance(value, float):
            # A hair past a limit must not read as the limit itself.
            return number(value, 3 if 0.001 < abs(value - round(value, 1)) < 0.005 else 2)
        return str(value)
