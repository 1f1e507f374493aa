"""What an order is expected to come to by the end of its turn, part by part."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from searoom.games.amiraux.captain.worth import PRICES
from searoom.games.amiraux.moves import Contact
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.ships import Band


class Shot(NamedTuple):
    ship: str
    target: str
    dice: int
    band: Band
    left: int
    """The target's structure."""


@dataclass(frozen=True)
class Outlook:
    """Each part is in points, for the fleet that decides. The facts behind them are for the words."""

    crash: float = 0
    ram: float = 0
    fire: float = 0
    danger: float = 0
    boarding: float = 0
    card: float = 0
    """What a card that is played does for its own ship."""
    later: float = 0
    """Less than none for a card that is played: what it was worth to keep."""
    aims: float = 0
    contact: Contact | None = None
    boards: str | None = None
    shots: tuple[Shot, ...] = ()
    shots_taken: tuple[Shot, ...] = ()
    played: Power | None = None
    saved: int = 0
    """The structure that a repair or an evasion gives back."""
    moved: bool = False
    then: Order | None = None
    """The best move to follow a repair, or a first move under full sail. The facts are of both together."""
    guns: Literal["held", "all"] | None = None
    """Whether the order holds the rest of a fleet's fire, or fires it all."""

    @property
    def points(self) -> float:
        return self.crash + self.ram + self.fire + self.danger + self.boarding + self.card + self.later

    @property
    def rash(self) -> bool:
        return self.crash < 0 or self.later < 0 or self.guns == "held"

    @property
    def merit(self) -> float:
        """Any move that meets nothing has a little, so that there is always something to name."""
        if not self.moved:
            return (
                self.saved / 2 if self.saved >= PRICES["evasion"] else 0.05 * self.fire * (self.guns == "all")
            )
        if self.crash or self.then or self.points < 0 or self.boarding < 0:
            return 0
        return self.points + 0.01 if self.shots or self.ram or self.boards or not self.contact else 0
