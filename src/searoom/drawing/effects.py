"""What is seen to happen for a moment after a step: a shot, a crash, a sinking."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from searoom.core.events import Event
from searoom.core.game import AnyGame, State
from searoom.core.geometry import Point
from searoom.core.registry import parts_of
from searoom.core.scene import Shape


class Effect(NamedTuple):
    """It happens `at` a point, and is `size` table units in radius."""

    kind: Literal["hit", "miss", "crash", "sinking"]
    at: Point
    size: float
    gun: Point | None = None
    """Where a shot comes from."""
    ship: tuple[Shape, ...] = ()
    """What goes under."""


def effects_in(game: AnyGame, after: State, events: Iterable[Event]) -> tuple[Effect, ...]:
    """`after` is the state that the events led to. A game need not supply any."""
    effects = parts_of(game.key).effects
    return effects()(after, events) if effects else ()
