"""A ship that moves and then fires at whatever her guns bear on: the opening, and treasure (A9)."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import Dice, Listed
from searoom.core.game import Result
from searoom.core.geometry import Box
from searoom.core.palette import GOLD
from searoom.core.refusal import Refusal
from searoom.core.scene import Area, Scene, Shape
from searoom.drawing.marks import ring
from searoom.games.amiraux import menu
from searoom.games.amiraux.aiming import aim, open_shots
from searoom.games.amiraux.moving import TREASURE_REACH, plan_move
from searoom.games.amiraux.orders import FireAll, Move
from searoom.games.amiraux.overlays import arc_marks, shot_marks
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.state import State
from searoom.markup.readouts import facts, story, verdict
from searoom.markup.tags import join
from searoom.widgets.amiraux.chances import aim_words, salvo_sentence
from searoom.widgets.amiraux.example import (
    Found,
    Try,
    frame_round,
    gold_marks,
    hit_marks,
    hull_points,
    unlabelled,
)
from searoom.widgets.amiraux.moving import Moving, helm_of, with_helm
from searoom.widgets.amiraux.steering import Helm, helm_marks
from searoom.widgets.controls import choice, row
from searoom.widgets.handles import Gesture, Handle

_WAYS = {"board": "Board", "ram": "Ram", "shoot": "Shoot", "fetch": "Fetch"}


class SailAndShoot(Moving):
    idle_arcs = True
    """Whether templates with nothing under them are drawn too."""

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        if open_shots(self.moved(trial.state, helm_of(trial).order).state, 0):
            trial = replace(trial, orders=(*trial.orders, FireAll(0)))
        return super().rule(trial, dice)

    def moved(self, state: State, order: Move) -> Result[State]:
        return self.game.apply(state, order, Listed(), free=True)

    def scene(self, trial: Try, finding: Found) -> Scene:
        if finding.faults:
            return super().scene(trial, finding)
        order = helm_of(trial).order
        after = self.moved(trial.state, order).state
        shots, marks = open_shots(after, 0), list[Shape]()
        marks += unlabelled(helm_marks(trial.state, helm_of(trial)))
        for side in SIDES if after.ship(order.ship).afloat else ():
            template = arc_marks(after, after.ship(order.ship), side)
            if any(seen.side == side for _, seen in shots):
                marks += template
            elif self.idle_arcs:
                marks += (
                    Area(s.points, s.fill, opacity=0.07) for s in template if isinstance(s, Area) and s.fill
                )
        for ship, seen in shots:
            marks += shot_marks(after, ship, seen)
        hits = hit_marks(after, finding.result.events if finding.result else ())
        return self.game.scene(_as_struck(trial.state, finding)).marked(*marks, *hits)

    def controls(self, trial: Try) -> Markup:
        return Markup()

    def explain(self, trial: Try, finding: Found) -> Markup:
        after, events = self.moved(trial.state, helm_of(trial).order)
        shots = open_shots(after, 0)
        if finding.result:
            idle = self.idle_arcs and not shots and len(after.afloat()) > 1
            missed = idle and verdict("No template falls on Blue, so there is no shot.", "warn", "A6.3")
            return join(super().explain(trial, finding), missed)
        aims = (aim(after, ship, seen.side, after.ship(seen.target)) for ship, seen in shots)
        lines = (f"Her {a.side} guns bear at {aim_words(a)}. {salvo_sentence(after, a)}" for a in aims)
        return join(story(self.game, after, events), *(verdict(line, "good", "A6.6") for line in lines))


def _as_struck(state: State, finding: Found) -> State:
    """Every ship where she began, but with the damage that the dice have done."""
    for event in finding.result.events if finding.result else ():
        if event.kind == "damage" and event.rule == "A6.6":
            state = state.with_ship(event.facts["ship"], structure=event.facts["after"])
    return state


class Treasure(SailAndShoot):
    idle_arcs = False
    asides = ("alongside", "damage", "pushed", "holed", "trophy")

    def framing(self, trial: Try) -> Box:
        return frame_round([*hull_points(trial.state), *trial.state.treasure], 2)

    def scene(self, trial: Try, finding: Found) -> Scene:
        reaches = (ring(at, TREASURE_REACH, GOLD, dashed=True) for at in trial.state.treasure)
        return super().scene(trial, finding).marked(*reaches, *gold_marks(trial.state))

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        """To take the helm is to give up a declared boarding, which can only go straight."""
        return super().dragged(with_helm(model, helm_of(model).but(board=None)), gesture)

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return tuple(handle._replace(axis=None) for handle in super().handles(trial))

    def controls(self, trial: Try) -> Markup:
        return row(choice("What to do", self.steer_to, _WAYS, self._way(trial.state, helm_of(trial).order)))

    def explain(self, trial: Try, finding: Found) -> Markup:
        told = super().explain(trial, finding)
        if not finding.result:
            return told
        before, after = (
            state.ship(helm_of(trial).order.ship) for state in (trial.state, finding.result.state)
        )
        lost = sum(event.facts["count"] for event in finding.result.events if event.kind == "treasure_lost")
        carried = f"{before.treasure} + {after.treasure - before.treasure} = {after.treasure}"
        return join(facts(("Treasure aboard Red", carried), ("Lost to the deep", lost)), told)

    def steer_to(self, model: Try, way: str) -> Try:
        state = model.state
        for order in menu.moves(state, state.ship(helm_of(model).order.ship)):
            if not order.end and self._way(state, order) == way:
                return with_helm(model, Helm(order, "middle" if order.middle else "start"))
        raise Refusal("Under your house rules she cannot do that from here. Steer the ghost yourself.")

    def _way(self, state: State, order: Move) -> str:
        if plan_move(state, order).faults:
            return ""
        after, events = self.moved(state, order)
        ways = {"grappled": "board", "ram": "ram", "treasure_found": "fetch"}
        shoot = "shoot" if open_shots(after, 0) else ""
        return next((ways[event.kind] for event in events if event.kind in ways), shoot)
