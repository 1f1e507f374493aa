"""G4: wheeling, the zone of control, running aground, backing off and evading."""

from dataclasses import replace
from functools import partial
from math import copysign, dist

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Pose
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.core.refusal import Refusal
from searoom.core.scene import Label, Scene
from searoom.drawing.marks import measure
from searoom.games.galleys.bases import ZONE_DEPTH, controls
from searoom.games.galleys.deployment import set_out, undeployed
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import wheel_area, zone_mark
from searoom.games.galleys.moves import plan
from searoom.games.galleys.moving import evade
from searoom.games.galleys.orders import Move, Way, Wheel
from searoom.games.galleys.state import Ship, State
from searoom.markup.readouts import result, story
from searoom.widgets.figures.figure import Trial
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Steered,
    Try,
    helm_handles,
    order_of,
    set_disordered,
    set_type,
    type_choices,
    with_ship,
)
from searoom.widgets.galleys.forecasts import evasion_result, ram_in
from searoom.widgets.galleys.steering import Grip, at_rest, is_at_rest, steered
from searoom.widgets.toolkit.controls import choice, row, toggle
from searoom.widgets.toolkit.handles import Gesture, Handle


class Moving(Steered):
    """Any scenario. The ship with the last move is steered, or else the nearest to an enemy."""

    own_marks: tuple[str, ...] = ("names", "orders", "control")
    clauses: tuple[str, ...] = ("G4.1", "G4.2", "G4.3")
    task = template(
        "Drag a ship forwards to row, or to one side to turn. Tap another ship to steer that one."
    )

    def start(self, state: State) -> Try:
        for fleet in range(len(state.fleets)):
            state = set_out(state, undeployed(state, fleet)) if undeployed(state, fleet) else state
        if not state.afloat:
            raise Refusal(tr("This figure needs a ship on the table, and that scenario has none."))
        for step in reversed(self.scenario.steps):
            if isinstance(step.order, Move | Wheel) and not GAME.faults(state, step.order, free=True):
                return Trial(state, (step.order,))

        def sea_room(ship: Ship) -> float:
            return min(
                (dist(ship.place.at, s.place.at) for s in state.afloat if s.fleet != ship.fleet), default=0
            )

        return _charging(Trial(state), min(state.afloat, key=sea_room).id)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        if self.in_book:
            return super().handles(trial)
        afloat = trial.state.afloat
        others = (ship.id for ship in afloat if ship.id != order_of(trial).ship)
        hulls = (h for ship in others for h in self.ship_handles(trial, ship, turn=len(afloat) < 5))
        return *hulls, *helm_handles(trial)

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return model if gesture.turning else _charging(model, ship)


def _charging(trial: Try, ship: str) -> Try:
    """Straight into whatever it can reach, or else at rest."""
    charge = Move(ship, trial.state.rate(trial.state.ship(ship)))
    rams = not GAME.faults(trial.state, charge, free=True) and ram_in(trial.state, charge)
    return trial.edit(orders=(charge if rams else at_rest(ship),))


class Wheeling(Steered):
    window = (26, 22)
    wheels = True
    clauses = ("G4.1", "G4.2")

    def scene(self, trial: Try, finding: Found) -> Scene:
        scene = super().scene(trial, finding)
        if not (swing := _stern_swing(trial)):
            return scene
        start, rules = trial.state.ship(self.actor).place, trial.state.rules
        side = copysign(rules.base_width / 2, swing)
        near, far = (start.point(x, -rules.base_depth / 2 - 0.8) for x in (side, side + swing))
        text = tr("the stern swings {length}", length=length(abs(swing), "cm"))
        return scene.marked(*measure(near, far, text, palette.BAD, tick=0.8, side=1 if swing > 0 else -1))

    def controls(self, trial: Try) -> Markup:
        ship = trial.state.ship(self.actor)
        types = type_choices("triremis", "deceris")
        return row(
            choice(tr("Type of ship"), self.set_type, types, ship.type),
            toggle(tr("Damaged"), self.set_damaged, bool(ship.damage)),
        )

    def set_damaged(self, model: Try, on: bool) -> Try:
        return _still_legal(with_ship(model, replace(model.state.ship(self.actor), damage=int(on))))

    def set_type(self, model: Try, type: str) -> Try:
        return _still_legal(set_type(model, type, self.actor))


def _still_legal(trial: Try) -> Try:
    """Its order, cut down to what a slower ship can do."""
    order = order_of(trial)
    if is_at_rest(order):
        return trial
    grip: Grip = "sail" if isinstance(order, Move) else "starboard" if order.angle > 0 else "port"
    return trial.edit(orders=(steered(trial.state, order, Gesture("", (0, 0), (0, 0)), grip),))


def _stern_swing(trial: Try) -> float:
    """How far the stern goes beyond where its side was, positive to starboard."""
    order, rules = order_of(trial), trial.state.rules
    if not isinstance(order, Wheel) or not order.angle:
        return 0
    swept = wheel_area(rules, Pose(0, 0, 0), abs(plan(trial.state, order).angle))
    return copysign(-min(x for x, _ in swept) - rules.base_width / 2, -order.angle)


class ZoneOfControl(GalleyFigure):
    """The ship is dragged about with its order to wheel, before the target."""

    window = (26, 19)
    clauses = ("G4.4",)

    def start(self, state: State) -> Try:
        return Trial(
            state, (order if isinstance(order := self.last_order, Wheel) else Wheel(self.actor, 30),)
        )

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        enemy, rules, zone = state.ship(self.target), state.rules, zone_mark(state, self.target)
        near, far = (
            enemy.place.point(rules.base_width / 2 + 0.7, rules.base_depth / 2 + y) for y in (0, ZONE_DEPTH)
        )
        depth = measure(
            near, far, tr("zone: {length}", length=length(ZONE_DEPTH, "cm", exact=True)), tick=0.8
        )
        shown = zone if controls(state, enemy) else zone._replace(fill=None)
        wheel = () if finding.faults else GAME.order_marks(state, order_of(trial))
        # The wheel's cost is told under the board, where it cannot lie on the zone's measure.
        return GAME.scene(state).marked(shown, *depth, *(m for m in wheel if not isinstance(m, Label)))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return (self.hull_handle(trial, self.actor),)

    def controls(self, trial: Try) -> Markup:
        return row(
            toggle(
                tr("The enemy is disordered"),
                partial(set_disordered, ship=self.target),
                trial.state.ship(self.target).disordered,
            )
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        ship = GAME.ship_name(trial.state, self.actor)
        if controls(trial.state, trial.state.ship(self.target)):
            sentence = tr("{ship} is outside the zone, so it may turn.", ship=ship)
        else:
            sentence = tr("A disordered enemy has no zone, so {ship} may turn.", ship=ship)
        return result(sentence, tone="good", rule="G4.4")

    def objection(self, trial: Try, finding: Found) -> Markup:
        """To be held is this figure's point, and no mistake of the reader's."""
        if finding.faults[0].rule != "G4.4":
            return super().objection(trial, finding)
        ship = GAME.ship_name(trial.state, self.actor)
        return result(tr("{ship} is in the enemy's zone, so it may not turn.", ship=ship), rule="G4.4")


class Grounding(Steered):
    """Its hull is dragged to a new place, and it wheels from there."""

    window = (29, 21)
    clauses = ("G4.5", "G4.6")
    wheels = True
    sails = False
    moves_along = False

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return (self.hull_handle(trial, self.actor), *super().handles(trial))

    def explain(self, trial: Try, finding: Found) -> Markup:
        ship = GAME.ship_name(trial.state, self.actor)
        if finding.result and finding.result.state.ship(self.actor).status == "sunk":
            return result(
                tr("{ship} touches land as it turns, and sinks.", ship=ship), tone="warn", rule="G4.5"
            )
        return result(tr("{ship} turns clear of the land.", ship=ship), tone="good", rule="G4.5")


class BackingOff(Steered):
    window = (24, 13)
    clauses = ("G4.7", "G4.8")


class Evasion(Steered):
    window = (34, 28)
    clauses = ("G4.9", "G4.10")

    def controls(self, trial: Try) -> Markup:
        target = trial.state.ship(self.target)
        answers: dict[Way | None, str] = {
            None: tr("Stay"),
            "ahead": tr("Evade forwards"),
            "astern": tr("Evade backwards"),
        }
        types = type_choices("biremis", "triremis")
        return row(
            choice(tr("The target's answer"), self.set_evasion, answers, order_of(trial).evade),
            choice(tr("The target"), partial(set_type, ship=self.target), types, target.type),
            toggle(tr("Disordered"), partial(set_disordered, ship=self.target), target.disordered),
        )

    def scene(self, trial: Try, finding: Found) -> Scene:
        """A target that may not evade is shown standing."""
        standing = trial.edit(orders=(replace(order_of(trial), evade=None),))
        return (
            super().scene(standing, self.find(standing)) if finding.faults else super().scene(trial, finding)
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        order = order_of(trial)
        if finding.throw.rolls or not (order.evade and plan(trial.state, order).met):
            return super().explain(trial, finding)
        state, events = evade(trial.state, self.target, order.evade)
        return evasion_result(state, order, self.target, story(GAME, state, events))

    def set_evasion(self, model: Try, way: Way | None) -> Try:
        return model.edit(orders=(replace(order_of(model), evade=way),))
