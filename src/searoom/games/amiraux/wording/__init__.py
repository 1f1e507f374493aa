"""All that the game says to its players: events, refusals, prompts and the names of orders."""

from searoom.core.events import Event, Fault, Outcome
from searoom.core.physical import PhysicalFault
from searoom.games.amiraux.events import GameEvent
from searoom.games.amiraux.faults import GameFault
from searoom.games.amiraux.state import State
from searoom.games.amiraux.wording.events import event_text
from searoom.games.amiraux.wording.faults import fault_text
from searoom.games.amiraux.wording.names import ship_name
from searoom.games.amiraux.wording.prompts import describe, prompt
from searoom.games.amiraux.wording.results import announce, explain

__all__ = ["describe", "explain", "prompt", "say", "ship_name"]


def say(state: State, what: Event | Fault | Outcome) -> str:
    if isinstance(what, GameEvent):
        return event_text(state, what)
    if isinstance(what, GameFault | PhysicalFault):
        return fault_text(state, what)
    assert isinstance(what, Outcome), what
    return announce(state, what)
