"""What the words of a lesson's goals mean in a game. One that says nothing gets the defaults."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from searoom.core.game import S, State
from searoom.core.geometry import Point, Pose
from searoom.core.registry import about
from searoom.files.lesson_keys import Fate


@dataclass(frozen=True)
class LessonTerms(Generic[S]):
    strength: str
    """As it is written within a sentence."""
    statuses: tuple[Fate, ...] = ("afloat", "sunk")
    opposites: Mapping[tuple[Fate, Fate], Callable[[S, str], object]] = field(default_factory=dict)
    """A ship afloat is the first of a pair if its test holds, and otherwise the second."""
    treasure_aboard: Callable[[S, str], int] | None = None
    leading_point: Callable[[S, Pose], tuple[str, Point]] = lambda state, pose: ("middle", pose.at)
    """The name and place of the knob that moves a ship, since that is what a learner drags into a ring."""

    def knows(self, fate: Fate) -> bool:
        return any(fate in group for group in (self.statuses, *self.opposites))

    def fate(self, state: S, ship: str, asked: Fate) -> Fate:
        """What is so of a ship, in the respect that was asked about."""
        status = state.ship(ship).status
        for pair, test in self.opposites.items():
            if status == "afloat" and asked in pair:
                return pair[0] if test(state, ship) else pair[1]
        return status


def lesson_terms(key: str) -> LessonTerms[State]:
    game, part = about(key), "files.lesson_terms:TERMS"
    return game.part(part) if game.has_part(part) else LessonTerms(game.strength)
