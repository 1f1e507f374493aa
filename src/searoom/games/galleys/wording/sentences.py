"""One way in for every event, fault and outcome."""

from collections.abc import Callable
from functools import partial
from typing import Any

from searoom.core.events import Event, Fault, Outcome
from searoom.core.language import listed
from searoom.core.wording import Fill
from searoom.games.galleys.events import GameEvent
from searoom.games.galleys.faults import GameFault, NamedShip
from searoom.games.galleys.lists import Command
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.setup_faults import Choices
from searoom.games.galleys.state import Edge, Flank, Mission, State
from searoom.games.galleys.wording.events import event_text
from searoom.games.galleys.wording.faults import fault_text
from searoom.games.galleys.wording.phrases import fleet_name, word
from searoom.games.galleys.wording.results import outcome_text

_OWN_TYPES: dict[object, Callable[[Any], str]] = {
    Choices: lambda choices: listed(map(word, choices), either=True),
    **dict.fromkeys((Edge, Flank, Command, Mission), word),
}


def say(state: State, what: Event | Fault | Outcome) -> str:
    if isinstance(what, Outcome):
        return outcome_text(state, what)
    name = partial(ship_name, state)
    fill = Fill(what, "cm", name, partial(fleet_name, state), {NamedShip: name, **_OWN_TYPES})
    if isinstance(what, GameEvent):
        return event_text(state, what, fill)
    assert isinstance(what, GameFault), what
    return fault_text(what, fill)
