"""What a game supplies for printing. Without it there is no table kit, and the set-up sheet says less."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from searoom.core.game import AnyGame, State
from searoom.core.geometry import Point
from searoom.core.registry import parts_of

if TYPE_CHECKING:
    from searoom.printing.cutouts import Section
    from searoom.printing.reference import Topic

RuleLink = Callable[[str], str]
"""From a clause's number to its address on the web."""

R = TypeVar("R", contravariant=True)
S = TypeVar("S", bound=State, contravariant=True)


class Printouts(Protocol[R, S]):
    """`R` is the game's house rules."""

    def topics(self, rules: R) -> list["Topic"]:
        """The one-page reference."""

    def sections(self, rules: R, state: S | None, link: RuleLink | None) -> list["Section"]:
        """The pieces to cut out and the score sheet: for a state's own fleets, or else for any."""

    def fleet_facts(self, state: S, fleet: int) -> str:
        """What a set-up sheet says under a fleet's name."""

    def type_name(self, type: str) -> str:
        """Of a printed type, or of a scenario's own."""

    def ship_facts(self, state: S, ship: str) -> list[str]:
        """Every number that is needed to play it, and anything else to know of it, in a few words each."""

    def ship_mark(self, state: S, ship: str) -> str:
        """What tells it from the rest of its fleet, as its counter and the briefing have it."""
        return ship

    def tokens(self, state: S) -> list[tuple[str, Point]]:
        """What lies on the table besides ships and land."""
        return []


def printouts_of(game: AnyGame) -> Printouts[object, State] | None:
    printouts = parts_of(game.key).printouts
    return printouts() if printouts else None
