"""What is seen to happen for a moment after a step: a shot, a crash, a sinking."""

from typing import Literal, NamedTuple

from searoom.core.geometry import Point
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
