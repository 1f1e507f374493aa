"""A ram at full speed, with the run-up to be dragged (A5.1 to A5.4)."""

from markupsafe import Markup

from searoom.core.events import number
from searoom.core.geometry import Box
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.sailing import Plan
from searoom.games.amiraux.state import State
from searoom.markup.readouts import facts, verdict
from searoom.markup.tags import join
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hull_points
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle
from searoom.widgets.ship_handles import ship_handles

_STICKS = 0.25
"""Within so many inches of half her speed, a dragged run-up is made exactly half."""


class Ramming(Example):
    def start(self, state: State) -> Try:
        rammer = state.ships[0]
        return Trial(state, (Move(rammer.id, state.kind(rammer).speed),))

    def framing(self, trial: Try) -> Box:
        state, plan = trial.state, _plan(trial)
        kind = plan.waters.kind
        farthest = plan.end.point(0, -kind.speed - kind.length / 2)
        shores = (point for land in state.terrain for point in land.outline)
        ahead = state.ships[1].place.shifted(plan.end.heading, 2).at
        return frame_round([*hull_points(state), *shores, farthest, ahead], 1.3)

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        rammer, target = trial.state.ships
        (hull,) = ship_handles(self.game, trial.state, rammer.id, turn=False)
        run_up = hull._replace(axis=rammer.place.heading, knob="move")
        return (*ship_handles(self.game, trial.state, target.id), run_up)

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        model = super().dragged(model, gesture)
        rammer, plan = model.state.ships[0], _plan(model)
        if gesture.by_key or gesture.handle != f"ship:{rammer.id}" or not plan.contact:
            return model
        half = plan.waters.kind.least_move
        wanted = half if abs(plan.sailed - half) <= _STICKS else round(plan.sailed, 1)
        return model.edit(
            state=model.state.with_ship(rammer.id, pose=rammer.place.ahead(plan.sailed - wanted))
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        plan = _plan(trial)
        contact, kind = plan.contact, plan.waters.kind
        if not contact or contact.kind != "ram":
            miss = verdict("She never reaches Blue, so there is no ram.", "warn", "A5.1")
            return join(miss, super().explain(trial, finding))
        reef = contact.push.damage if contact.push else 0
        measured = facts(
            ("Run-up", f"{number(plan.sailed)} in"),
            ("Half speed", f"{number(kind.least_move)} in"),
            ("Damage", f"{contact.damage} + {reef}" if reef else contact.damage),
            ("Push", f"{number(contact.push.distance if contact.push else 0)} in"),
        )
        return join(measured, super().explain(trial, finding))


def _plan(trial: Try) -> Plan:
    (order,) = trial.orders
    assert isinstance(order, Move)
    return plan_move(trial.state, order)
