"""The front page's board: one ship to drag, with nothing to read first and no way to go wrong."""

from markupsafe import Markup

from searoom.core.geometry import Box
from searoom.core.language import tr
from searoom.core.palette import ACCENT, BAD, FADED
from searoom.core.scene import Lines, Scene, Shape
from searoom.drawing.marks import arrow, beside, burst, ghost
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.state import State
from searoom.markup.readouts import verdict
from searoom.widgets.amiraux.example import Example, Found, Try, all_points, frame_round, leading_ship
from searoom.widgets.amiraux.moving import plan_of, steering_of, with_steering
from searoom.widgets.amiraux.outcomes import move_words
from searoom.widgets.amiraux.steering import Steering, limit_words, ship_handle, steered
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.handles import Gesture, Handle


class Welcome(Example):
    """Every drag starts from the same place, and gives the nearest legal move. It has no order at first."""

    def start(self, state: State) -> Try:
        ship = leading_ship(state, ())
        return Trial(state, choices={"steering": Steering(Move(ship.id, state.kind(ship).speed))})

    def framing(self, trial: Try) -> Box:
        return frame_round(all_points(trial.state), 1.5)

    def scene(self, trial: Try, finding: Found) -> Scene:
        plan = plan_of(trial)
        state, ship, kind = trial.state, plan.waters.ship, plan.waters.kind
        if not (trial.orders and finding.result):
            way = ship.place.point(0, kind.length / 2 + 0.4), plan.end.point(0, kind.length / 2 - 0.4)
            return self.table(state).marked(*arrow(way, ACCENT, head=kind.beam * 0.7, dashed=True))
        marks: list[Shape] = [
            ghost(state.hull(ship).points, FADED),
            Lines((plan.path,), ACCENT, 1, dashed=True),
        ]
        if plan.contact and plan.contact.lost and (point := plan.contact_point):
            loss = beside(point, 0, f"−{plan.contact.lost}", BAD, pixels=20)._replace(size=20)
            marks += [burst(point, kind.beam * 0.6), loss]
        return self.table(finding.result.state).marked(*marks)

    def posed(self) -> Try:
        return with_steering(self.model, steering_of(self.model))

    def acted(self, trial: Try) -> bool:
        return bool(trial.orders)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        """It is held where it is now."""
        ship = steering_of(trial).order.ship
        state = trial.state.with_ship(ship, pose=plan_of(trial).end) if trial.orders else trial.state
        handle = ship_handle(state, ship, self.sea_tapped)
        return (handle._replace(knob=None if trial.orders else "move", on_tap=self.sail_on),)

    def sea_tapped(self, model: Try, gesture: Gesture) -> Try:
        """A tap on the sea sends it that way, as a drag does."""
        return with_steering(model, steered(model.state, steering_of(model), gesture))

    def sail_on(self, model: Try, gesture: Gesture) -> Try:
        return with_steering(model, steering_of(model))

    def tools(self, model: Try) -> Markup:
        """It has none: each drag starts afresh, and the ways on are beside it."""
        return Markup()

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not trial.orders:
            return verdict(tr("A ship does damage by sailing into an enemy."))
        plan = plan_of(trial)
        rammed = plan.contact is not None and plan.contact.kind == "ram"
        sentence = f"{move_words(plan)} {limit_words(trial.state, steering_of(trial))}".strip()
        return verdict(sentence, "good" if rammed else "plain")
