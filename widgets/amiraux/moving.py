"""A ship steered by her ghost: a plain move, a collision, a way out of a trap (A4, A5.5)."""

from collections.abc import Callable
from dataclasses import replace
from math import copysign

from markupsafe import Markup

from searoom.core.geometry import Box
from searoom.core.scene import Scene
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.reach import reach
from searoom.games.amiraux.state import State
from searoom.widgets.actions import within
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points
from searoom.widgets.amiraux.helm_controls import backing_control, reorient_control, when_control
from searoom.widgets.amiraux.steering import Helm, helm_handles, helm_marks, steered
from searoom.widgets.controls import row
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle


class Moving(Example):
    def start(self, state: State) -> Try:
        order = self.scenario.steps[0].order
        assert isinstance(order, Move)
        return with_helm(Trial(state), Helm.of(within_speed(state, order)))

    def framing(self, trial: Try) -> Box:
        state = trial.state
        ship = state.ship(helm_of(trial).order.ship)
        kind, region = state.kind(ship), reach(state, ship)
        ends = [ship.place.point(0, kind.speed + kind.length / 2), *region.start]
        if region.astern:
            rocks = ship.place.place((side * kind.least_move * 0.6, kind.least_move) for side in (-1, 1))
            ends = [ship.place.point(0, -kind.least_move - kind.length / 2 - 0.5), *rocks]
        return frame_round([*hull_points(state), *ends], 1.8)

    def scene(self, trial: Try, finding: Found) -> Scene:
        return self.table(trial.state, trial.orders).marked(*helm_marks(trial.state, helm_of(trial)))

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return helm_handles(trial.state, helm_of(trial))

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        return with_helm(model, steered(model.state, helm_of(model), gesture))

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        return model if gesture.handle else self.dragged(model, gesture)

    def controls(self, trial: Try) -> Markup:
        """One at a time, so that the result below stays where it is."""
        state, helm = trial.state, helm_of(trial)
        with within(_at_the_helm):
            return row(
                backing_control(state, helm) or reorient_control(state, helm) or when_control(state, helm)
            )


def _at_the_helm(trial: Try, change: Callable[[Helm], Helm]) -> Try:
    return with_helm(trial, change(helm_of(trial)))


def helm_of(trial: Try) -> Helm:
    helm: Helm = trial.choices["helm"]
    return helm


def with_helm(trial: Try, helm: Helm) -> Try:
    return trial.edit(orders=(helm.order,), choices={"helm": helm})


def within_speed(state: State, order: Move) -> Move:
    """An example's move, brought within whatever speed the house rules give the ship."""
    kind = state.kind(state.ship(order.ship))
    least = 0 if order.board or order.distance < 0 else kind.least_move
    most = kind.least_move if order.distance < 0 else kind.speed
    return replace(order, distance=copysign(max(least, min(most, abs(order.distance))), order.distance))
