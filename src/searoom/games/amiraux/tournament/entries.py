"""What a scorer can write down, and how things stand after it."""

from dataclasses import dataclass
from typing import Literal

from searoom.core.events import Event
from searoom.games.amiraux.powers import Power
from searoom.games.amiraux.state import State

Kind = Literal["next", "end", "damage", "lock", "fight", "give", "play", "keg", "no-keg", "correct"]
Counter = Literal["structure", "treasure", "hand", "card"]


@dataclass(frozen=True)
class Entry:
    """One line of a ledger. These names are stored in browsers and files, so they never change.

    | kind | ships | and |
    | next, end | | on to the next lot or phase; time is called |
    | damage | the one hit | `points`, and the `fleet` that sank it |
    | lock, fight | the boarder and its target | for a fight, the `powers` that each plays |
    | give | each that is given a face-down power | |
    | play | the holder, then any target | its one entry of `powers`; a pact's `fleet` |
    | keg, no-keg | the wreck, then all in the blast | |
    | correct | the ship, or any of the fleet | a `counter`, changed by `points` |
    """

    kind: Kind
    ships: tuple[str, ...] = ()
    points: int = 0
    fleet: int | None = None
    powers: tuple[Power | None, ...] = ()
    counter: Counter | None = None
    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class Moment:
    """The engine's state, with every card face down as a scorer sees it, and what a scorer must add."""

    state: State
    events: tuple[Event, ...] = ()
    """What the last entry did."""
    order: tuple[int, ...] = ()
    """The fleets as the last lot placed them, to move or to fire."""
    used: tuple[tuple[int, Power], ...] = ()
    """Each fleet's powers that are gone for good."""
    wrecks: tuple[str, ...] = ()
    """Ships just sunk with a face-down power. Play waits to hear whether it was the keg."""
