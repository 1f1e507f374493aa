"""The orders of galleys, without the controls that a lesson hides."""

from collections.abc import Sequence

from searoom.core.geometry import Outline, rotated
from searoom.core.language import tr
from searoom.core.palette import FADED
from searoom.core.scene import Area, Label, Shape
from searoom.files.scenario import Lesson
from searoom.games.galleys.bases import base, bow, stern
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import zone_mark
from searoom.games.galleys.moves import wheel_pivot
from searoom.games.galleys.orders import Move, Order, Wheel
from searoom.games.galleys.state import State
from searoom.lessons.goals import LEARNER
from searoom.widgets.galleys.orders import GalleysControls
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Handle


class GalleysLessonControls(GalleysControls):
    has_lines = False

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(GAME)
        self.hidden = lesson.keys.hide

    def aftermath(self, view: State, *, missed: bool) -> tuple[Shape, ...]:
        """Where each lost ship was, and after a miss the enemy's zones of control."""
        marks: list[Shape] = [zone_mark(view, s.id) for s in view.afloat if missed and s.fleet != LEARNER]
        for ship in view.ships:
            if ship.pose and ship.status in ("sunk", "captured"):
                marks.append(Area(base(view.rules, ship.pose).points, None, FADED, dashed=True))
            if ship.pose and ship.status == "captured":
                marks.append(Label(ship.pose.at, tr("captured"), style="italic"))
        return tuple(marks)

    def drag_for(
        self, view: State, draft: Draft[Order], handles: Sequence[Handle[M]], order: Order
    ) -> Outline:
        if isinstance(order, Move):
            start = view.ship(order.ship).place
            leading = bow if order.distance > 0 else stern
            return start.at, leading(view.rules, start.ahead(order.distance))
        if not isinstance(order, Wheel):
            return ()
        pivot = wheel_pivot(view, view.ship(order.ship), order.angle)
        more = order.angle - (draft.order.angle if isinstance(draft.order, Wheel) else 0)
        for knob in handles:
            if knob.pivot == pivot:
                return tuple(rotated(knob.at, pivot, more * i / 12) for i in range(13))
        return ()
