"""A ship steered by her ghost: a plain move, a collision, a way out of a trap (A4, A5.5)."""

from collections.abc import Callable, Iterable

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
from searoom.widgets.amiraux.helm_controls import backing_control, reorient_control, when_control
from searoom.widgets.amiraux.outcomes import move_words
from searoom.widgets.amiraux.steering import (
    SHIP,
    Helm,
    helm_handles,
    limit_marks,
    limit_words,
    ship_handle,
    steered,
)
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
        return with_helm(Trial(state), next(map(Helm.of, legal), Helm.ahead(state, ship)))

    def framing(self, trial: Try) -> Box:
        state = trial.state
        ship = state.ship(helm_of(trial).order.ship)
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
        state, helm = trial.state, helm_of(trial)
        if mark == "reach":
            free = helm.order.board is None and not state.held(state.ship(helm.order.ship))
            return limit_marks(state, helm) if free else ()
        return super().layer(
            trial.edit(state=state.with_ship(helm.order.ship, pose=plan_of(trial).end)), mark
        )

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        state, helm = trial.state, helm_of(trial)
        others = () if self.in_book else (s.id for s in state.afloat() if s.pose and s.id != helm.order.ship)
        return *(ship_handle(state, s)._replace(id=f"ship:{s}") for s in others), *helm_handles(state, helm)

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        if gesture.handle.startswith("ship:"):
            model, gesture = self.tapped(model, gesture), gesture._replace(handle=SHIP)
        return with_helm(model, steered(model.state, helm_of(model), gesture))

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        if gesture.handle.startswith("ship:"):
            return with_helm(model, Helm.ahead(model.state, gesture.handle.partition(":")[2]))
        return model if gesture.handle else self.dragged(model, gesture)

    def explain(self, trial: Try, finding: Found) -> Markup:
        if finding.result is None:
            return super().explain(trial, finding)
        sentence = f"{move_words(plan_of(trial))} {limit_words(trial.state, helm_of(trial))}".strip()
        return result(sentence, story(self.game, trial.state, finding.result.events))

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


def plan_of(trial: Try) -> Plan:
    return plan_move(trial.state, helm_of(trial).order)
