"""Facts as players say them."""

from collections.abc import Callable
from string import Formatter

from searoom.core.events import Facts
from searoom.core.language import Noun, id_label, listed, noun, number, tr
from searoom.core.measures import length
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.waters import Thing

Phrase = str | Callable[[State, Facts], str]
"""A template whose blanks are named for facts, or a function that says the whole thing."""


def fleet_name(state: State, fleet: int) -> str:
    return state.fleets[fleet].name or tr("Fleet {number}", number=fleet + 1)


def ship_name(state: State, ship: str) -> Noun:
    """Her own name, or such as "Red's frigate", with her id if the fleet has two of them."""
    found = state.ship(ship)
    if found.name:
        return Noun(found.name)
    fleet = fleet_name(state, found.fleet)
    whose = noun("{fleet}'", fleet=fleet) if fleet.endswith("s") else noun("{fleet}'s", fleet=fleet)
    match found.type:
        case "caravel":
            name = noun("{whose} caravel", whose=whose)
        case "galleon":
            name = noun("{whose} galleon", whose=whose)
        case "frigate":
            name = noun("{whose} frigate", whose=whose)
        case own:
            name = noun("{whose} {ship}", whose=whose, ship=own)
            name.feminine = type_name(own).feminine
    if not has_twin(state, found):
        return name
    marked = Noun(f"{name} {id_label(found.id)}")
    marked.feminine = name.feminine
    return marked


def type_name(type: str) -> Noun:
    """Bare, to label a ship or follow a number."""
    printed = {"caravel": noun("caravel"), "galleon": noun("galleon"), "frigate": noun("frigate")}
    return printed.get(type, Noun(type))


def short_name(state: State, ship: str) -> Noun:
    """Such as "the frigate", where it is plain whose she is."""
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
    land = state.terrain[thing.land]
    if land.name:
        return Noun(land.name)
    if land.kind == "shoal":
        return noun("the shoal")
    return noun("the coast") if land.kind == "coast" else noun("the island")


def power_name(power: str | None) -> Noun:
    return next((noun(card.name) for key, card in CARDS.items() if key == power), noun("a card"))


def side_name(side: str) -> str:
    """Port and starboard, for those who have not learnt them."""
    return tr("left") if side == "port" else tr("right")


def turn_words(angle: float) -> str:
    degrees = number(abs(angle), 1)
    return (
        tr("{angle}° to the right", angle=degrees) if angle > 0 else tr("{angle}° to the left", angle=degrees)
    )


def fill(state: State, phrase: Phrase, facts: Facts, **more: object) -> str:
    """`more` has blanks that are already in words."""
    if not isinstance(phrase, str):
        return phrase(state, facts)
    blanks = {key for _, key, _, _ in Formatter().parse(phrase) if key and key not in more}
    return tr(phrase, **{key: _words(state, facts, key) for key in blanks}, **more)


def _words(state: State, facts: Facts, key: str) -> object:
    """A fact in words, chosen by its key. `limit` is the fact `most`, where that is a length."""
    if key == "turning":
        return turn_words(facts["angle"])
    value = facts["most" if key == "limit" else key]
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
            return power_name(value)
        case "side":
            return side_name(value)
        case "at":
            return f"[{length(value[0], 'in')}, {length(value[1], 'in')}]"
        case "speed" | "reach" | "least" | "limit" | "short" | "long":
            return length(value, "in", exact=True)
        case "distance" | "sailed" | "gap" | "shared" | "range":
            return length(value, "in", 0, *_limits(state, facts, key))
    if isinstance(value, float):
        # A hair past a limit must not read as the limit itself.
        close = isinstance(facts.get("most"), float | int) and abs(abs(value) - facts["most"]) < 0.1
        return number(value, 3 if close else 1)
    return value


def _limits(state: State, facts: Facts, key: str) -> list[float]:
    """The lengths that a rule compares this one with."""
    if key == "range":
        return [state.rules.short_range, state.rules.long_range]
    if key == "sailed":
        return [facts["speed"] / 2]
    return [facts[limit] for limit in ("least", "most") if limit in facts]
