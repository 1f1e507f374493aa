"""The orders of Le Choc des Amiraux, without the controls that a lesson hides."""

from collections.abc import Sequence

from markupsafe import Markup

from searoom.core.geometry import Outline
from searoom.core.scene import Shape
from searoom.files.scenario import Lesson
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.marks import arc_marks
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fire, FireAll, Move, Order
from searoom.games.amiraux.reach import open_water
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import State
from searoom.lessons.goals import LEARNER
from searoom.widgets.amiraux.orders import AmirauxControls
from searoom.widgets.amiraux.steering import Steering
from searoom.widgets.amiraux.steering_controls import steering_controls
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Gesture, Handle


class AmirauxLessonControls(AmirauxControls):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(GAME)
        self.lesson = lesson

    def marks(self, view: State, draft: Draft[Order]) -> tuple[Shape, ...]:
        """In a lesson about sailing to a shot, its ghost has its arcs."""
        marks, order = super().marks(view, draft), draft.order
        if not isinstance(order, Move) or "arcs" in self.lesson.keys.hide or GAME.faults(view, order):
            return marks
        return (*self.arcs(view.with_ship(order.ship, pose=plan_move(view, order).end), order.ship), *marks)

    def aftermath(self, view: State, *, missed: bool) -> tuple[Shape, ...]:
        """What explains a miss: where its guns were pointing."""
        ships = view.afloat(LEARNER)
        return self.arcs(view, ships[0].id) if missed and ships else ()

    def completes(self, view: State, draft: Draft[Order], gesture: Gesture) -> bool:
        """A turn at the end is set after the distance."""
        return draft.mode != "end" or gesture.turning

    def drag_for(
        self, view: State, draft: Draft[Order], handles: Sequence[Handle[M]], order: Order
    ) -> Outline:
        if not isinstance(order, Move):
            return ()
        start = view.ship(order.ship).place
        return start.at, open_water(start, order.distance, "start", order.start).at

    def arcs(self, view: State, ship: str) -> tuple[Shape, ...]:
        kinds = {type(order) for order in self.lesson.solution}
        if not (self.lesson.keys.coach or (Move in kinds and kinds & {Fire, FireAll})):
            return ()
        return tuple(mark for side in SIDES for mark in arc_marks(view, view.ship(ship), side))

    def steering_controls(self, view: State, steering: Steering) -> Markup:
        return steering_controls(view, steering, self.lesson.keys.hide)
