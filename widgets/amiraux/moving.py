"""A ship steered by its ghost: a plain move, a collision, a way out of a trap (A4, A5.5)."""

from collections.abc import Callable, Iterable
from functools import partial

from markupsafe import Markup

from searoom.core.geometry import Box, Point
from searoom.core.language import template
from searoom.core.scene import Scene, Shape
from searoom.games.amiraux.marks import plan_marks
from searoom.games.amiraux.moves import Plan
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.reach import reach
from searoom.games.amiraux.state import State
from searoom.markup.readouts import result, story
from searoom.widgets.amiraux.example import (
    Example,
    Found,
    Try,
    all_points,
    frame_round,
    leading_ship,
)
from searoom.widgets.amiraux.outcomes import move_words
from searoom.widgets.amiraux.steering import (
    Steering,
    limit_marks,
    limit_words,
    ship_handle,
    steered,
    steering_handles,
)
from searoom.widgets.amiraux.steering_controls import backing_control, reorient_control, when_control
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.actions import within
from searoom.widgets.toolkit.controls import row
from searoom.widgets.toolkit.handles import Gesture, Handle


class Moving(Example):
    """Any scenario. The ship with the first move is steered, or else the first ship; a tap picks another."""

    own_marks: tuple[str, ...] = ("names", "orders", "reach")
    clauses: tuple[str, ...] = ("A4.1", "A4.2", "A4.3")
    task = template("Drag a ship to where it should sail. Tap another ship to steer that one.")

    def start(self, state: State) -> Try:
        moves = [step.order for step in self.scenario.steps if isinstance(step.order, Move)]
        ship = leading_ship(state, (move.ship for move in moves)).id
        legal = (m for m in moves if m.ship == ship and not self.game.faults(state, m, free=True))
        return with_steering(Trial(state), next(map(Steering.of, legal), Steering.ahead(state, ship)))

    def framing(self, trial: Try) -> Box:
        state = trial.state
        ship = state.ship(steering_of(trial).order.ship)
        ends = list[Point]()
        for each in [ship] if self.in_book else [s for s in state.afloat() if s.pose]:
            kind, region = state.kind(each), reach(state, each)
            if region.astern:
                ends.append(each.place.point(0, -kind.least_move - kind.length / 2 - 1))
            else:
                ends += [each.place.point(0, kind.speed + kind.length / 2), *region.start]
        return frame_round([*all_points(state), *ends], 1.8)

    def scene(self, trial: Try, finding: Found) -> Scene:
        marks = plan_marks(plan_of(trial)) if self.shows("orders") else ()
        return self.table(trial.state).marked(*marks)

    def layer(self, trial: Try, mark: str) -> Iterable[Shape]:
        """The guns are shown from where the move ends."""
        state, steering = trial.state, steering_of(trial)
        if mark == "reach":
            free = steering.order.board is None and not state.held(state.ship(steering.order.ship))
            return limit_marks(state, steering) if free else ()
        return super().layer(
            trial.edit(state=state.with_ship(steering.order.ship, pose=plan_of(trial).end)), mark
        )

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        state, steering = trial.state, steering_of(trial)
        others = (
            () if self.in_book else (s.id for s in state.afloat() if s.pose and s.id != steering.order.ship)
        )
        idle = (
            ship_handle(state, ship, partial(self.ship_dragged, ship=ship))._replace(
                id=f"ship:{ship}", on_tap=partial(self.ship_tapped, ship=ship)
            )
            for ship in others
        )
        return *idle, *steering_handles(state, steering, self.steer)

    def steer(self, model: Try, gesture: Gesture) -> Try:
        return with_steering(model, steered(model.state, steering_of(model), gesture))

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return self.steer(self.ship_tapped(model, gesture, ship), gesture)

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return with_steering(model, Steering.ahead(model.state, ship))

    def sea_tapped(self, model: Try, gesture: Gesture) -> Try:
        return self.steer(model, gesture)

    def explain(self, trial: Try, finding: Found) -> Markup:
        if finding.result is None:
            return super().explain(trial, finding)
        sentence = f"{move_words(plan_of(trial))} {limit_words(trial.state, steering_of(trial))}".strip()
        return result(sentence, story(self.game, trial.state, finding.result.events))

    def controls(self, trial: Try) -> Markup:
        """One at a time, so that the result below stays where it is."""
        state, steering = trial.state, steering_of(trial)
        with within(_on_steering):
            return row(
                backing_control(state, steering)
                or reorient_control(state, steering)
                or when_control(state, steering)
            )


def _on_steering(trial: Try, change: Callable[[Steering], Steering]) -> Try:
    return with_steering(trial, change(steering_of(trial)))


def steering_of(trial: Try) -> Steering:
    steering: Steering = trial.choices["steering"]
    return steering


def with_steering(trial: Try, steering: Steering) -> Try:
    return trial.edit(orders=(steering.order,), choices={"steering": steering})


def plan_of(trial: Try) -> Plan:
    return plan_move(trial.state, steering_of(trial).order)
