"""All that the game says to its players: events, refusals, prompts and the names of orders."""

from searoom.amiraux.state import State
from searoom.amiraux.wording.events import tell
from searoom.amiraux.wording.names import ship_name
from searoom.amiraux.wording.prompts import describe, prompt
from searoom.amiraux.wording.refusals import refuse
from searoom.amiraux.wording.results import announce, explain
from searoom.core.events import Event, Fault, Outcome

__all__ = ["describe", "explain", "prompt", "say", "ship_name"]


def say(state: State, what: Event | Fault | Outcome) -> str:
    if isinstance(what, Event):
        return tell(state, what)
    return refuse(state, what) if isinstance(what, Fault) else announce(state, what)
