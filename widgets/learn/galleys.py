"""The orders of galleys, without the controls that a lesson hides."""

from dataclasses import dataclass

from markupsafe import Markup

from searoom.core.scene import Shape
from searoom.files.lesson import Lesson
from searoom.galleys.marks import zone_mark
from searoom.galleys.state import State
from searoom.play.lessons.goals import LEARNER
from searoom.widgets.handles import Handle
from searoom.widgets.play.bridge import Draft
from searoom.widgets.play.galleys import GalleysBridge

_CONTROLS = {"sail": "rowing", "port": "wheels", "starboard": "wheels"}


@dataclass(frozen=True)
class Narrowed(GalleysBridge):
    lesson: Lesson

    def aftermath(self, view: State) -> tuple[Shape, ...]:
        """What explains a miss: the enemy's zones of control."""
        return tuple(zone_mark(view, ship.id) for ship in view.afloat if ship.fleet != LEARNER)

    def handles(self, view: State, draft: Draft, reach: float) -> tuple[Handle, ...]:
        handles = super().handles(view, draft, reach)
        return tuple(h for h in handles if _CONTROLS.get(h.id.partition(":")[0]) not in self.lesson.keys.hide)

    def controls(self, view: State, draft: Draft) -> Markup:
        # The line that explains both kinds of knob would speak of one that is not there.
        return Markup() if {"rowing", "wheels"} & {*self.lesson.keys.hide} else super().controls(view, draft)
