"""What a player can decide. `play` names the ships that reveal their card for an order."""

from dataclasses import dataclass
from typing import Literal

from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.ships import Side

When = Literal["start", "middle", "end"]
WHENS: tuple[When, ...] = ("start", "middle", "end")
TurnTime = Literal["before", "start", "middle", "end", "reorient", "after"]
"""Any time at which a ship turns: "before" and "after" are the anchor's."""


@dataclass(frozen=True)
class Begin:
    """Start the first turn."""


@dataclass(frozen=True)
class Draw:
    """Draw the lot for the order of moving or of firing."""


@dataclass(frozen=True)
class Pass:
    """Give out no more cards, keep a card face down, or hold the rest of a fleet's fire."""


@dataclass(frozen=True)
class Give:
    ship: str
    power: Power


@dataclass(frozen=True)
class Play:
    """Play a ship's card by itself. Chain shot names a `target`, and a pact a `fleet`."""

    ship: str
    target: str | None = None
    fleet: int | None = None


@dataclass(frozen=True)
class Move:
    """Turns are in degrees, positive to starboard. A trapped ship backs off with a negative distance.

    Full sail is played with the first of the two moves; in a position it may go with the second instead.
    """

    ship: str
    distance: float
    start: float = 0
    middle: float = 0
    end: float = 0
    reorient: float = 0
    """The turn to make if the move ends in a collision."""
    board: str | None = None
    play: tuple[str, ...] = ()
    anchor: Literal["before", "after"] | None = None

    @property
    def turns(self) -> dict[When, float]:
        return {
            when: angle
            for when, angle in zip(WHENS, (self.start, self.middle, self.end), strict=True)
            if angle
        }


@dataclass(frozen=True)
class Fire:
    ship: str
    side: Side
    target: str
    play: tuple[str, ...] = ()


@dataclass(frozen=True)
class FireAll:
    """Every arc of a fleet that has not fired does so, at its nearest target."""

    fleet: int


@dataclass(frozen=True)
class Fight:
    """One boarding roll. The first ship's dice come first."""

    ship: str
    other: str
    play: tuple[str, ...] = ()


Order = Begin | Draw | Pass | Give | Play | Move | Fire | FireAll | Fight


def ships_named(order: Order) -> list[str]:
    named: tuple[str | None, ...] = ()
    match order:
        case Give():
            named = (order.ship,)
        case Play():
            named = order.ship, order.target
        case Move(board=other) | Fire(target=other) | Fight(other=other):
            named = order.ship, other, *order.play
    return [ship for ship in named if ship is not None]


def turning(ship: str, distance: float, when: When, angle: float) -> Move:
    """A move with its one turn."""
    start, middle, end = (angle if when == moment else 0 for moment in WHENS)
    return Move(ship, distance, start, middle, end)
