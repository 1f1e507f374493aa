"""What one file holds: a set-up, a position, the record of a game or an edition."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from searoom.core.game import AnyGame, State
from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.drawing.svg import to_svg
from searoom.files.document import Kind
from searoom.files.edition import Edition
from searoom.files.lesson_keys import LessonCondition, LessonKeys


class Step(NamedTuple):
    """An order and the faces that it rolls, in order. `dice` is None where the file lists none."""

    order: object
    dice: tuple[int, ...] | None = None
    caption: str = ""
    """What a battle report says of it."""


@dataclass(frozen=True)
class Lesson:
    """The learner has the first fleet. The lists of steps are here as orders, and all else is in `keys`."""

    keys: LessonKeys
    opening: tuple[object, ...] = ()
    replies: tuple[object, ...] = ()
    solution: tuple[object, ...] = ()
    mistake: tuple[object, ...] = ()

    def with_keys(self, **keys: object) -> Self:
        return replace(self, keys=self.keys.model_copy(update=keys))

    def with_each_order(self, change: Callable[[object], object]) -> Self:
        lists = self.opening, self.replies, self.solution, self.mistake
        return type(self)(self.keys, *(tuple(map(change, orders)) for orders in lists))

    def with_each_condition(self, change: Callable[[LessonCondition], LessonCondition]) -> Self:
        goal, misses = (tuple(map(change, each)) for each in (self.keys.goal, self.keys.misses))
        return self.with_keys(goal=goal, misses=misses)


@dataclass(frozen=True)
class Scenario:
    game: AnyGame
    state: State
    """The game's own state, before any step."""
    kind: Kind = "scenario"
    name: str = ""
    notes: str = ""
    steps: tuple[Step, ...] = ()
    lesson: Lesson | None = None
    edition: Edition | None = None
    """What a file of the kind "edition" says."""
    stated: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    """The house rules, and "table", that its file gave. Even a default comes before an edition's."""

    @property
    def terms(self) -> Edition:
        """`edition`, where it must be one."""
        if self.edition is None:
            raise Refusal(tr("This is not an edition: it has no line 'kind: edition'."))
        return self.edition

    def _repr_svg_(self) -> str:
        return to_svg(
            self.game.scene(self.state, zones=self.kind == "scenario"), title=self.name or tr("The table")
        )
