"""The three types of ship (A1.3 to A1.5), and the outline that is both drawn and collided."""

from functools import lru_cache
from math import hypot
from typing import Any, Literal, NamedTuple

from searoom.core.contact import Body
from searoom.core.geometry import Outline, Point, Pose, direction
from searoom.core.scenario.parts import OwnType

ShipType = Literal["caravel", "galleon", "frigate"]
Side = Literal["port", "starboard", "bow", "stern"]
Band = Literal["short", "long"]

SIDES: tuple[Side, ...] = ("port", "starboard", "bow", "stern")
FACING: dict[Side, float] = {"port": -90, "starboard": 90, "bow": 0, "stern": 180}
STRAIGHT_SHARE = 0.75
"""How much of a hull's length has parallel sides."""


class ShipClass(NamedTuple):
    """A row of the ship table. House rules change the last three: see `HouseRules.classes`."""

    type: ShipType
    initiative: int
    shots: tuple[int, int, int, int]
    structure: int
    trophy: int
    speed: float
    length: float
    beam: float

    @property
    def least_move(self) -> float:
        return self.speed / 2

    @property
    def radius(self) -> float:
        """From its centre to a corner of its stern, the farthest part of the hull."""
        return hypot(self.length, self.beam) / 2

    @property
    def shoulder(self) -> float:
        """How far forward of the centre the straight sides end."""
        return self.length * (STRAIGHT_SHARE - 0.5)

    @property
    def outline(self) -> Outline:
        """In the ship's own frame, clockwise from the bow."""
        x, y, shoulder = self.beam / 2, self.length / 2, self.shoulder
        return (0, y), (x, shoulder), (x, -y), (-x, -y), (-x, shoulder)

    def dice(self, side: Side) -> int:
        return self.shots[SIDES.index(side)]

    def gun(self, side: Side) -> Point:
        """Where an arc's template has its tip, in the ship's own frame (A6.4)."""
        if side in ("port", "starboard"):
            return (self.beam / 2 if side == "starboard" else -self.beam / 2), 0
        return 0, (self.length / 2 if side == "bow" else -self.length / 2)


CLASSES: dict[ShipType, ShipClass] = {
    "caravel": ShipClass("caravel", 1, (2, 2, 1, 1), 10, 2, 10, 3, 1),
    "galleon": ShipClass("galleon", 2, (2, 2, 1, 1), 15, 4, 8, 4, 1.25),
    "frigate": ShipClass("frigate", 3, (3, 3, 2, 2), 20, 6, 6, 5, 1.5),
}
TYPES = tuple(CLASSES)


@lru_cache(maxsize=256)
def own_class(printed: ShipClass, own: OwnType) -> ShipClass:
    """S6.1. Its `type` is still the printed one."""
    changes: dict[str, Any] = dict(own.changes)
    length, beam = changes.pop("hull", (printed.length, printed.beam))
    return printed._replace(length=length, beam=beam, **changes)


class Hull(Body):
    """A ship's pentagon at a pose. Its circle and axes are known, and need not be worked out."""

    __slots__ = ()

    def __init__(self, kind: ShipClass, pose: Pose) -> None:
        self.points = pose.place(kind.outline)
        self.x, self.y, self.radius = pose.x, pose.y, kind.radius
        s, c = direction(pose.heading)
        rise, run = kind.length / 2 - kind.shoulder, kind.beam / 2
        slope = hypot(rise, run)
        x, y = rise / slope, run / slope
        self._axes = [(c, -s), (s, c), (x * c + y * s, y * c - x * s), (y * s - x * c, y * c + x * s)]


@lru_cache(maxsize=512)
def hull_at(kind: ShipClass, pose: Pose) -> Body:
    return Hull(kind, pose)
