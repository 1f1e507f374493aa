"""What the words of a lesson mean in a game. One that says nothing gets the defaults."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from searoom.core.events import Event
from searoom.core.game import S, State
from searoom.core.geometry import Point, Pose
from searoom.core.registry import parts_of
from searoom.files.lesson_keys import Fate


class LessonTerms(Generic[S]):
    fates: ClassVar[tuple[Fate, ...]] = ("afloat", "sunk")
    topics: ClassVar[tuple[str, ...]] = ()
    """What a coach may wait for."""
    has_treasure: ClassVar[bool] = False

    def fate(self, state: S, ship: str, asked: Fate) -> str:
        """What is so of a ship, in the respect that was asked about."""
        return state.ship(ship).status

    def treasure(self, state: S, ship: str) -> int:
        return 0

    def leading_point(self, state: S, pose: Pose) -> Point:
        """The place of the knob that moves a ship, since that is what a learner drags into a ring."""
        return pose.at

    def unlogged(self, before: S, order: object, after: S) -> Iterable[Event]:
        """What a lesson may ask about an order, though the log is silent on it."""
        return ()

    def at_issue(self, state: S, log: Sequence[Event]) -> Iterable[str]:
        """The topics that bear on the decision in hand."""
        return ()

    def blanks(self, state: S) -> Mapping[str, object]:
        """The rules' numbers, and sentences that depend on a house rule, for a lesson's texts."""
        return {}

    def starts(self, state: S) -> Iterable[tuple[str, S]]:
        """The position at each point where the first fleet might begin a puzzle, after its label."""
        return ()

    def is_under_way(self, state: S) -> bool:
        """Whether it is a moment of a game, and not only ships on a table."""
        return state.turn > 0

    def renumbered(self, state: S, places: Sequence[int]) -> S:
        """The fleets, ships and objectives have their new places. This mends all else that names a fleet."""
        return state

    def pace(self, state: S, ship: str) -> float:
        """What the length of its moves is in proportion to, from one edition to another."""
        return 1

    def reaches(self, state: S) -> Sequence[float]:
        """Other lengths that the room between ships may be in proportion to."""
        return ()

    def mirrored(self, order: object) -> object:
        """The same order with left and right exchanged."""
        return order

    def within_limits(self, state: S, order: object) -> object:
        """What the board gives for a drag that asks for too much or too little."""
        return order

    def slips(self, state: S, order: object) -> Iterable[object]:
        """What a thumb might give for an order."""
        return ()


def lesson_terms(key: str) -> LessonTerms[State]:
    return (parts_of(key).lesson_terms or LessonTerms)()
