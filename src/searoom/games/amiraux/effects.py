"""The shots, crashes and sinkings among a step's events."""

from collections.abc import Iterable

from searoom.core.events import Event
from searoom.core.geometry import between
from searoom.drawing.effects import Effect
from searoom.games.amiraux.drawing import ship_shapes
from searoom.games.amiraux.state import State


def effects(after: State, events: Iterable[Event]) -> tuple[Effect, ...]:
    """`after` is the state that the events led to."""
    return tuple(effect for event in events if (effect := _effect(after, event)))


def _effect(state: State, event: Event) -> Effect | None:
    facts = event.facts
    ship = next((ship for ship in state.ships if ship.id == facts.get("ship") and ship.pose), None)
    if ship is None:
        return None
    kind, pose = state.kind(ship), ship.place
    match event.kind:
        case "fired":
            gun = pose.point(*kind.gun(facts["side"]))
            return Effect("hit" if facts["points"] else "miss", facts["at"], kind.beam, gun)
        case "ram" | "collision" | "truce_collision":
            return Effect("crash", pose.point(0, kind.length / 2), kind.beam * 1.2)
        case "grappled":
            return Effect("crash", between(pose.at, state.ship(facts["target"]).place.at), kind.beam)
        case "keg":
            return Effect("crash", pose.at, kind.length)
        case "sunk":
            return Effect("sinking", pose.at, kind.radius, ship=ship_shapes(state, ship))
    return None
