"""What an order is expected to come to by the time that the enemy has replied, part by part."""

from dataclasses import dataclass
from typing import NamedTuple

from searoom.games.galleys.ramming import Ram


class Strike(NamedTuple):
    """A ram that is within a ship's reach, and how many moves it takes."""

    ram: Ram
    moves: int = 1
    may_evade: bool = False
    chance: float = 1
    """That the crew passes the tests on the way."""


class Melee(NamedTuple):
    """A boarding's next round: the enemy, and each side's dice."""

    enemy: str
    ours: int
    theirs: int


@dataclass(frozen=True)
class Outlook:
    """Each part is in VD, for the fleet that decides. The facts behind them are for the words."""

    wreck: float = 0
    """Of running aground, or ramming a friend."""
    ram: float = 0
    danger: float = 0
    boarding: float = 0
    aims: float = 0
    aground: tuple[str, int] | None = None
    """The ship, and the piece of land."""
    strike: Strike | None = None
    threat: Strike | None = None
    """The worst ram that it lies open to where this order leaves it."""
    goes_on: bool = False
    """Whether the parts count on further moves."""
    melee: Melee | None = None
    fights: bool = False
    """Whether it is this order that fights the `melee`, and not the enemy's."""
    later: float = 0

    @property
    def points(self) -> float:
        return self.wreck + self.ram + self.danger + self.boarding

    @property
    def rash(self) -> bool:
        outnumbered = self.fights and self.melee is not None and self.melee.ours < self.melee.theirs
        return self.wreck < 0 or (outnumbered and self.boarding < 0)

    @property
    def merit(self) -> float:
        """Any order that is safe has a little, so that there is always something to name."""
        if self.wreck or self.points < 0:
            return 0
        if self.strike:
            return self.ram if self.strike.moves == 1 else 0
        if self.melee:
            return self.boarding * (self.fights and self.melee.ours > self.melee.theirs)
        return 0.001 * (not self.threat and not self.goes_on)
