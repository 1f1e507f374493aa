"""A ram at full speed, with the run-up to be dragged (A5.1 to A5.4)."""

from markupsafe import Markup

from searoom.core.geometry import Box
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.games.amiraux.moves import Plan
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.state import State
from searoom.markup.readouts import facts, result, story
from searoom.widgets.amiraux.example import (
    Example,
    Found,
    Try,
    all_points,
    frame_round,
    leading_ship,
)
from searoom.widgets.amiraux.outcomes import move_words
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.handles import Gesture, Handle

_STICKS = 0.25
"""Within so many inches of half its speed, a dragged run-up is made exactly half."""


class Ramming(Example):
    """Any scenario. The ship with the first move sails straight on at full speed; a tap picks another."""

    clauses = ("A5.1", "A5.2", "A5.3", "A5.4")
    task = template("Drag and turn the ships to line up a ram. Tap a ship to ram with it.")

    def start(self, state: State) -> Try:
        named = [step.order.ship for step in self.scenario.steps if isinstance(step.order, Move)]
        charges = (_charging(Trial(state), ship.id) for ship in state.afloat() if ship.pose)
        named += (plan.order.ship for plan in map(_plan, charges) if _rams(plan))
        return _charging(Trial(state), leading_ship(state, named).id)

    def framing(self, trial: Try) -> Box:
        plan = _plan(trial)
        kind = plan.waters.kind
        farthest = plan.end.point(0, -kind.speed - kind.length / 2)
        return frame_round([*all_points(trial.state), farthest, plan.end.point(0, kind.length / 2 + 4)], 1.3)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        rammer = _plan(trial).waters.ship
        hull, knob = self.ship_handles(trial, rammer.id, turn=True)
        others = [h for h in super().handles(trial) if h.id not in (hull.id, knob.id)]
        if self.in_book:
            return *(h for h in others if not h.pivot), hull._replace(axis=rammer.place.heading, knob="move")
        return *others, hull._replace(knob="move"), knob

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return model if self.in_book else _charging(model, ship)

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        model = super().ship_dragged(model, gesture, ship)
        plan = _plan(model)
        rammer, half = plan.waters.ship, plan.waters.kind.least_move
        if gesture.by_key or gesture.turning or ship != rammer.id or not plan.contact:
            return model
        wanted = half if abs(plan.sailed - half) <= _STICKS else round(plan.sailed * 4) / 4
        return model.edit(
            state=model.state.with_ship(rammer.id, pose=rammer.place.ahead(plan.sailed - wanted))
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        plan, state = _plan(trial), trial.state
        told = finding.result and story(self.game, state, finding.result.events)
        if plan.contact is None:
            ship = self.game.ship_name(state, plan.order.ship)
            return result(tr("{ship} reaches no enemy, so there is no ram.", ship=ship), told, rule="A5.1")
        half = plan.waters.kind.least_move
        measured = _rams(plan) and facts(
            (tr("Sailed before the ram"), length(plan.sailed, "in", half)),
            (tr("Half its speed"), length(half, "in", exact=True)),
        )
        return result(move_words(plan), told, shown=measured or None)


def _charging(trial: Try, ship: str) -> Try:
    return trial.edit(orders=(Move(ship, trial.state.kind(trial.state.ship(ship)).speed),))


def _rams(plan: Plan) -> bool:
    return plan.contact is not None and plan.contact.kind == "ram"


def _plan(trial: Try) -> Plan:
    (order,) = trial.orders
    assert isinstance(order, Move)
    return plan_move(trial.state, order)
