"""One way in for every event, fault and outcome."""

from searoom.core.events import Event, Fault, Outcome
from searoom.games.galleys.state import State
from searoom.games.galleys.wording.events import event_text, outcome_text
from searoom.games.galleys.wording.faults import fault_text


def say(state: State, what: Event | Fault | Outcome) -> str:
    if isinstance(what, Event):
        return event_text(state, what)
    return fault_text(state, what) if isinstance(what, Fault) else outcome_text(state, what)
