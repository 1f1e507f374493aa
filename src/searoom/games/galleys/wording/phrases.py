"""Names, sums and dice in words, for the sentences to be made of."""

from collections.abc import Iterable

from searoom.core.dice import Roll
from searoom.core.events import Facts, listed, number
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Sum, Term

_TERMS = {
    "vbu": "VBU",
    "impetus": "impetus",
    "periplous": "impetus again for the periplous",
    "column": "impetus from {ship}",
    "marines": "marines",
    "corvus": "again for the corvus",
    "support": "for supporting",
    "hits": "for hits",
    "disordered": "for disorder",
    "leader_aboard": "for the leader aboard",
    "at_least_one": "to keep it at 1",
    "flagship": "for the flagship",
    "out_of_command": "for being out of command",
    "later_move": "for moves beyond the second",
    "ship": "for the ship",
    "grade": "for her grade",
    "command": "for the command structure",
    "leader": "for the leader",
}


def fleet_name(state: State, fleet: int) -> str:
    return state.fleets[fleet].name


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def term_text(term: Term) -> str:
    """What a term is for, to follow its number."""
    return "marine" if (term.kind, term.value) == ("marines", 1) else _TERMS[term.kind].format(ship=term.ship)


def added(terms: Iterable[Term]) -> str:
    return "".join(f" {'−' if t.value < 0 else '+'} {abs(t.value)} {term_text(t)}" for t in terms)


def sum_text(working: Sum) -> str:
    """Such as "3 VBU + 2 impetus − 1 for disorder"."""
    return added(working.terms).removeprefix(" + ").strip()


def faces(roll: Roll) -> str:
    return ", ".join(map(str, roll.faces))


def side(angle: float) -> str:
    return "starboard" if angle >= 0 else "port"


def fill(state: State, sentence: str, facts: Facts) -> str:
    """Put facts into a sentence: ships and fleets by name, and measurements rounded. {Ship} has a capital."""
    words: dict[str, object] = {}
    for key, value in facts.items():
        if key in ("ship", "other", "target"):
            value = ship_name(state, value)
        elif key == "others":
            value = listed(ship_name(state, ship) for ship in value)
        elif key == "choices":
            value = listed(value, "or")
        elif key == "fleet":
            value = fleet_name(state, value)
        elif isinstance(value, float):
            # A measurement that is only just over must not read the same as its limit.
            value = number(value, 3 if key == "found" and number(value) == number(facts["limit"]) else 2)
        words[key] = value
        if isinstance(value, str):
            words[capital(key)] = capital(value)
    return sentence.format_map(words)
