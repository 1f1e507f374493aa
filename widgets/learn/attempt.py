"""A lesson on the table: a session whose dice and opponents follow a script."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from searoom.core.game import State
from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.registry import screens_of
from searoom.files.scenario import Lesson, Scenario
from searoom.lessons.goals import LEARNER, Assessment, judge
from searoom.lessons.script import Script
from searoom.lessons.words import worded
from searoom.widgets.play.order_controls import Draft, OrderControls, order_controls_for
from searoom.widgets.play.screen import CONTROLS, Screen
from searoom.widgets.play.session import Session
from searoom.widgets.toolkit.storage.kinds import (
    MOST_STARS,
)


@dataclass(frozen=True, kw_only=True)
class Attempt(Session):
    source: Scenario
    """The lesson as it was written."""
    scenario: Scenario
    """As it is adapted to the reader's edition."""
    script: Script
    name: str = ""
    """Its place in the syllabus. A reader's own lesson has none."""
    bookmark: str = ""
    """Where its orders are kept, if not under its name."""
    tested: bool = False
    """It is part of a check, so it has no help and no second try."""
    fits: bool = True
    """False if it cannot follow the reader's edition."""
    box: Box | None = None
    missed: bool = False
    """Whether an earlier attempt did."""
    hinted: bool = False
    shown: bool = False
    """The solution's orders are laid on the board, one after another."""
    repeated: bool = False
    """It has been solved before."""
    touched: bool = False
    """Whether the learner has yet done anything to the first order."""
    has_arrow: bool = True
    """If not, a guided lesson still asks for a drag, but does not show where to."""

    @property
    def lesson(self) -> Lesson:
        return self.script.lesson

    @property
    def coached(self) -> bool:
        return bool(self.lesson.keys.coach)

    @property
    def marks(self) -> tuple[str, ...]:
        """The flags that outlast a reload, by their stored names."""
        flags = {"hinted": self.hinted, "missed": self.missed, "repeated": self.repeated, "shown": self.shown}
        return tuple(name for name, on in flags.items() if on)

    def with_marks(self, marks: Collection[str]) -> Self:
        hinted, missed, shown = "hinted" in marks, "missed" in marks, "shown" in marks
        repeated = self.repeated or "repeated" in marks
        return replace(self, hinted=hinted, missed=missed, shown=shown, repeated=repeated)

    def steps(self, after: int = 0) -> tuple[dict[str, Any], ...]:
        """The orders that have been given, but for the first so many, as a file has them."""
        return tuple(map(self.match.written, self.script.given[after:]))

    @cached_property
    def controls(self) -> OrderControls[State, object]:
        narrowed = screens_of(self.game.key).lesson_controls
        return narrowed()(self.lesson) if narrowed else order_controls_for(self.game)

    @cached_property
    def verdict(self) -> Assessment:
        return judge(self.lesson, self.match, shipped=bool(self.name))

    @property
    def stars(self) -> int:
        """None until it is solved."""
        if self.stage != "over" or not self.verdict.won:
            return 0
        if self.coached and (outcome := self.match.outcome):
            return MOST_STARS - (outcome.winners != (LEARNER,))
        return 1 if self.shown else MOST_STARS - (self.missed or self.hinted)

    @property
    def first_drag(self) -> object:
        """The order that an arrow points the way to, until one has been given."""
        guided = self.lesson.keys.arrow and self.stage == "ordering" and not (self.script.given or self.shown)
        return next(iter(self.lesson.solution), None) if guided else None

    def worded(self, text: str) -> str:
        return worded(text, self.game, self.scenario.state, shipped=bool(self.name))

    @cached_property
    def screen(self) -> Screen:
        first, guided = self.lesson.keys.first, self.first_drag is not None
        step = "" if self.touched or self.script.given or self.shown else self.worded(first)
        if guided and not self.touched:
            step = tr("Drag along the orange arrow") if self.has_arrow else tr("Drag your ship")
        place = ".handle:has(.knob)" if guided else f"{CONTROLS}, .handle.tap-only" if first else CONTROLS
        return replace(super().screen, box=self.box, first_step=step, wanted_at=place)

    def asks_a_person(self, state: State) -> bool:
        return self.script.asks(self.game, state)

    def is_over(self) -> bool:
        return self.script.is_over(self.match)

    def settled(self) -> Self:
        attempt = super().settled()
        order = attempt.suggested() if attempt.stage == "ordering" else None
        return attempt.drafting(order) if order is not None and attempt.can_stand(order) else attempt

    def redrafted(self, draft: Draft[object]) -> Self:
        return replace(super().redrafted(draft), touched=True)

    def proposal(self, view: State) -> Draft[object]:
        return super().proposal(view) if self.coached else self.controls.propose(view, self.ui.draft)

    def computer_order(self) -> object:
        return self.script.reply(self.match)

    def carried_out(self, order: object) -> Self:
        script, faces = self.script.after(self.match, order)
        return replace(self.moved(order, faces), script=script)

    def suggested(self) -> object:
        """The order that the lesson lays on the board for this decision, if it has one."""
        if self.shown:
            return self.script.next_of_solution()
        return None if self.script.given else next(iter(self.lesson.opening), None)

    def can_stand(self, order: object) -> bool:
        """Whether it is legal, or else a move by a ship that may move now, whose fault can be shown."""
        state = self.match.state
        if not self.game.faults(state, order):
            return True
        ship = self.controls.mover(order)
        return ship is not None and ship in map(self.controls.mover, self.game.options(state))
