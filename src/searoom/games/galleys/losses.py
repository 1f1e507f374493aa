"""Ships leaving the table (G6.5, G7.3, G7.8)."""

from collections.abc import Mapping
from dataclasses import replace

from searoom.core.events import Event
from searoom.core.game import Result
from searoom.games.galleys.events import Captured, MarinesLost, SinkingRule, Sunk
from searoom.games.galleys.state import State


def sink(state: State, causes: Mapping[str, SinkingRule]) -> Result[State]:
    """Sink these ships together, each by its clause. Whoever was boarding one loses its marines (G7.9)."""
    events: list[Event] = [Sunk(rule, id) for id, rule in causes.items()]
    boarders = [(state.ship(other), id) for id in causes for other in state.fighting(id)]
    for ship, id in boarders:
        if ship.id not in causes and state.ship(ship.id).marines:
            events.append(MarinesLost(ship.id, id, ship.marines))
            state = state.with_ships(replace(ship, marines=0))
    for id in causes:
        state = state.freed(id).with_ships(replace(state.ship(id), status="sunk"))
    return Result(state, tuple(events))


def capture(state: State, id: str, by: str) -> Result[State]:
    state = state.freed(id).with_ships(replace(state.ship(id), status="captured"))
    return Result(state, (Captured(id, by),))
