"""Names, sums and dice in words, for the sentences' blanks."""

from collections.abc import Callable, Iterable
from math import copysign

from searoom.core.dice import Roll
from searoom.core.language import template, tr, trn
from searoom.games.galleys.names import type_name
from searoom.games.galleys.state import State
from searoom.games.galleys.sums import Sum, Term
from searoom.games.galleys.types import TYPES

_TERMS = {
    "vbu": template("VBU"),
    "impetus": template("impetus"),
    "periplous": template("impetus again for the periplous"),
    "column": template("impetus from {ship}"),
    "corvus": template("again for the corvus"),
    "support": template("for supporting"),
    "hits": template("for hits"),
    "disordered": template("for disorder"),
    "leader_aboard": template("for the leader aboard"),
    "at_least_one": template("to keep it at 1"),
    "flagship": template("for the flagship"),
    "out_of_command": template("for being out of command"),
    "later_move": template("for moves beyond the second"),
    "ship": template("for the ship"),
    "grade": template("for its grade"),
    "command": template("for the command structure"),
    "leader": template("for the leader"),
    "captures": template("for captures"),
    "objectives": template("for enemy objectives"),
}
_WORDS = {
    "south": template("south"),
    "north": template("north"),
    "west": template("west"),
    "east": template("east"),
    "good": template("good"),
    "average": template("average"),
    "poor": template("poor"),
    "escort": template("escort"),
    "repression": template("repression"),
}


def fleet_name(state: State, fleet: int) -> str:
    return state.fleets[fleet].name


def word(key: str) -> str:
    """An edge, a command structure, a mission or a type of ship. A grade is its letter."""
    return type_name(key) if key in TYPES else tr(_WORDS[key]) if key in _WORDS else key


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def term_text(term: Term, name: Callable[[str], str] = str) -> str:
    """What a term is for, to follow its number. `name` names the ship that it comes from."""
    if term.kind == "marines":
        return trn("marine", "marines", term.value)
    return tr(_TERMS[term.kind], ship=name(term.ship or ""))


def added(terms: Iterable[Term], name: Callable[[str], str] = str) -> str:
    return "".join(f" {'−' if t.value < 0 else '+'} {abs(t.value)} {term_text(t, name)}" for t in terms)


def sum_text(working: Sum, name: Callable[[str], str] = str) -> str:
    """Such as "3 VBU + 2 impetus − 1 for disorder"."""
    return added(working.terms, name).removeprefix(" + ").strip()


def faces(roll: Roll) -> str:
    return ", ".join(map(str, roll.faces))


def dice(count: int) -> str:
    return trn("{count} die", "{count} dice", count)


def hits(count: int) -> str:
    return trn("{count} hit", "{count} hits", count)


def side(angle: float) -> str:
    """A wheel that was stopped at once is of 0° or −0°."""
    return tr("the right") if copysign(1, angle) > 0 else tr("the left")
