"""What a game supplies for printing. Without it there is no table kit, and the set-up sheet says less."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from reportlab.platypus import Flowable

from searoom.core.game import AnyGame, State
from searoom.core.geometry import Point
from searoom.core.registry import about
from searoom.printing.cutouts import Section

R = TypeVar("R", contravariant=True)
S = TypeVar("S", bound=State, contravariant=True)


class Printouts(Protocol[R, S]):
    """`R` is the game's house rules."""

    told: Sequence[str] = ()
    """The keys of a ship's report that a set-up sheet gives beside her type."""

    def columns(self, rules: R, width: float) -> list[list[Flowable]]:
        """The one-page reference, in three columns."""

    def sections(self, rules: R, state: S | None) -> list[Section]:
        """The pieces to cut out: for a state's own fleets, or else for any."""

    def fleet_facts(self, state: S, fleet: int) -> str:
        """What a set-up sheet says under a fleet's name."""

    def tokens(self, state: S) -> list[tuple[str, Point]]:
        """What lies on the table besides ships and land."""
        return []


def printouts_of(game: AnyGame) -> Printouts[object, State] | None:
    own, part = about(game.key), "printouts.kit:PRINTOUTS"
    return own.part(part) if own.has_part(part) else None
