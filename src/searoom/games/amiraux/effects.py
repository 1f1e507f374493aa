"""The shots, crashes and sinkings among a step's events."""

from collections.abc import Iterable

from searoom.core.events import Event, ShipEvent
from searoom.core.geometry import between
from searoom.drawing.effects import Effect
from searoom.games.amiraux.drawing import ship_shapes
from searoom.games.amiraux.events import Collided, Fired, Grappled, KegBlew, Rammed, Sunk, TruceCollided
from searoom.games.amiraux.state import State


def effects(after: State, events: Iterable[Event]) -> tuple[Effect, ...]:
    """`after` is the state that the events led to."""
    found = (_effect(after, event) for event in events if isinstance(event, ShipEvent))
    return tuple(effect for effect in found if effect)


def _effect(state: State, event: ShipEvent) -> Effect | None:
    ship = state.ship(event.ship)
    if ship.pose is None:
        return None
    kind, pose = state.kind(ship), ship.place
    match event:
        case Fired():
            gun = pose.point(*kind.gun(event.side))
            return Effect("hit" if event.points else "miss", event.at, kind.beam, gun)
        case Rammed() | Collided() | TruceCollided():
            return Effect("crash", pose.point(0, kind.length / 2), kind.beam * 1.2)
        case Grappled():
            return Effect("crash", between(pose.at, state.ship(event.target).place.at), kind.beam)
        case KegBlew():
            return Effect("crash", pose.at, kind.length)
        case Sunk():
            return Effect("sinking", pose.at, kind.radius, ship=ship_shapes(state, ship))
    return None
