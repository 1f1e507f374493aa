"""All that the game says to its players: events, refusals, prompts and the names of orders."""

from searoom.core.events import Event, Fault, Outcome
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.events import tell
from searoom.games.amiraux.wording.faults import refuse
from searoom.games.amiraux.wording.names import ship_name
from searoom.games.amiraux.wording.prompts import describe, prompt
from searoom.games.amiraux.wording.results import announce, explain

__all__ = ["describe", "explain", "prompt", "say", "ship_name"]


def say(state: State, what: Event | Fault | Outcome) -> str:
    if isinstance(what, Event):
        return tell(state, what)
    return refuse(state, what) if isinstance(what, Fault) else announce(state, what)
