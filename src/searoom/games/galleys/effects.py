"""The rams and sinkings among a step's events."""

from collections.abc import Iterable

from searoom.core.events import Event
from searoom.drawing.effects import Effect
from searoom.games.galleys.bases import bow
from searoom.games.galleys.drawing import ship_shapes
from searoom.games.galleys.events import Aground, Rammed, Sunk
from searoom.games.galleys.state import State


def effects(after: State, events: Iterable[Event]) -> tuple[Effect, ...]:
    """`after` is the state that the events led to."""
    found: list[Effect] = []
    for event in events:
        if not isinstance(event, Rammed | Aground | Sunk):
            continue
        ship, rules = after.ship(event.ship), after.rules
        if ship.pose and isinstance(event, Sunk):
            found.append(
                Effect("sinking", ship.pose.at, rules.base_depth / 2, ship=ship_shapes(after, ship.id))
            )
        elif ship.pose:
            found.append(Effect("crash", bow(rules, ship.pose), rules.base_width * 0.7))
    return tuple(found)
