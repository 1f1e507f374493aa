"""A lesson on the table: a session whose dice and opponents follow a script."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

from searoom.core.geometry import Box
from searoom.core.registry import about
from searoom.core.scene import Shape
from searoom.files.lesson import Lesson
from searoom.files.scenario import Scenario
from searoom.lessons.goals import Verdict, judge
from searoom.lessons.progress import MOST_STARS
from searoom.lessons.script import Script
from searoom.widgets.play.order_controls import OrderControls
from searoom.widgets.play.session import Session


class LessonControls(OrderControls, Protocol):
    def aftermath(self, view: Any, *, missed: bool) -> tuple[Shape, ...]:
        """Marks that help to explain how an attempt came out."""


@dataclass(frozen=True, kw_only=True)
class Trial(Session):
    scenario: Scenario
    script: Script
    name: str = ""
    """Its place in the syllabus. A reader's own lesson has none."""
    box: Box | None = None
    missed: bool = False
    """Whether an earlier attempt did."""
    hinted: bool = False
    shown: bool = False
    """The solution's orders are laid on the board, one after another."""

    @property
    def lesson(self) -> Lesson:
        return self.script.lesson

    @property
    def bridge(self) -> LessonControls:
        bridge: LessonControls = about(self.game.key).screen("lessons:Narrowed")(self.lesson)
        return bridge

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.lesson, self.match)

    @property
    def stars(self) -> int:
        """None until it is solved."""
        if self.stage != "over" or not self.verdict.won:
            return 0
        return 1 if self.shown else MOST_STARS - (self.missed or self.hinted)

    def suggested(self) -> Any:
        """The order that the lesson lays on the board for this decision, if it has one."""
        if self.shown:
            return self.script.next_of_solution()
        return None if self.script.given else next(iter(self.lesson.opening), None)

    def can_stand(self, order: Any) -> bool:
        """Whether it is legal, or else a move by a ship that may move now, whose fault can be shown."""
        state = self.match.state
        if not self.game.faults(state, order):
            return True
        movers = (option.ship for option in self.game.options(state) if hasattr(option, "distance"))
        return hasattr(order, "distance") and order.ship in movers
