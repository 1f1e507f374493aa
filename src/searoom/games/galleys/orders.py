"""Everything that a player can decide."""

from dataclasses import dataclass
from typing import Literal

from searoom.core.geometry import Pose

Way = Literal["ahead", "astern"]
WAYS: tuple[Way, ...] = ("ahead", "astern")


@dataclass(frozen=True)
class RollOff:
    """Both sides roll: to see who defends as the game opens (G2.1), and for each turn's initiative (G3.1)."""


@dataclass(frozen=True)
class Deploy:
    ship: str
    pose: Pose


@dataclass(frozen=True)
class DeployRest:
    """Set out in line all the ships still to deploy, except those that the defender holds back (G2.7)."""

    hold: tuple[str, ...] = ()


@dataclass(frozen=True)
class Move:
    """Straight ahead, or backing off if the distance is negative. `column` follows it, in order.

    `evade` answers for the target in a step of a position. In a game its owner answers, with `Evade`.
    """

    ship: str
    distance: float
    column: tuple[str, ...] = ()
    evade: Way | None = None


@dataclass(frozen=True)
class Wheel:
    """Positive to starboard. `distance` is the straight run that `wheel_and_advance` allows after it."""

    ship: str
    angle: float
    distance: float = 0
    evade: Way | None = None


@dataclass(frozen=True)
class Evade:
    """The answer of a light ship about to be rammed. With no way, it stands and takes it."""

    way: Way | None


@dataclass(frozen=True)
class Rally:
    """Take the test first and choose an order after. Any other order takes the test by itself."""

    ship: str


@dataclass(frozen=True)
class Fight:
    """Board an enemy held by a ram, or fight the next round of a boarding."""

    ship: str
    target: str


@dataclass(frozen=True)
class Hold:
    """The ship does nothing more this turn. An order to another ship says as much."""

    ship: str


@dataclass(frozen=True)
class EndTurn:
    """Every ship of the side that has not yet acted holds."""


Manoeuvre = Move | Wheel
ShipOrder = Move | Wheel | Rally | Fight | Hold
Order = RollOff | Deploy | DeployRest | Evade | EndTurn | ShipOrder
