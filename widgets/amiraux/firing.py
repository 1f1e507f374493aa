"""Templates, shadows and salvos; and two ships that fire at the same moment (A6)."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import Dice, odds
from searoom.core.game import Result
from searoom.core.geometry import Box, bearing, swing, towards
from searoom.core.language import percent, template, tr
from searoom.core.scene import Scene, Shape
from searoom.games.amiraux import sight
from searoom.games.amiraux.aiming import Aim, aim, open_shots
from searoom.games.amiraux.faults import NotUnder
from searoom.games.amiraux.marks import arc_marks, shot_marks
from searoom.games.amiraux.orders import Fire, FireAll
from searoom.games.amiraux.ships import FACING, SIDES
from searoom.games.amiraux.state import Ship, State
from searoom.markup.readouts import odds_chart, result, story, verdict
from searoom.widgets.amiraux.chances import shot_result
from searoom.widgets.amiraux.example import (
    Example,
    Found,
    Try,
    all_points,
    frame_round,
    hit_marks,
    hull_points,
    leading_ship,
)
from searoom.widgets.amiraux.outcomes import fire_words
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.controls import choice, row
from searoom.widgets.toolkit.handles import Gesture, Handle


class FiringArcs(Example):
    """Any scenario. The ship with the first shot fires, or else the first ship.

    A tap on an enemy aims at it, and on a friend hands over the guns.
    """

    own_marks = ("names", "orders", "arcs", "ranges")
    clauses = ("A6.2", "A6.3", "A6.4", "A6.5", "A6.6")
    task = template("Drag the ships until an enemy is in the shaded water, then roll.")

    def start(self, state: State) -> Try:
        shots = [step.order for step in self.scenario.steps if isinstance(step.order, Fire)]
        shooter = leading_ship(state, (shot.ship for shot in shots))
        return Trial(state, choices={"ship": shooter.id, "target": shots[0].target if shots else None})

    def framing(self, trial: Try) -> Box:
        state = trial.state
        cone = sight.template(state, _shooter(trial), "starboard")
        reach = towards(cone.tip.at, cone.tip.heading, cone.long)
        return frame_round([*all_points(state), reach], 2.2)

    def focus(self, trial: Try) -> list[str]:
        return [_shooter(trial).id]

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        shot = _chosen(trial)
        orders = (Fire(_shooter(trial).id, shot.side, shot.target),) if shot else ()
        return super().rule(replace(trial, orders=orders), dice)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, shot = trial.state, _chosen(trial)
        if finding.faults:
            return self.table(state)
        seen = shot.sighting if shot and self.shows("orders") else None
        marks = shot_marks(state, _shooter(trial), seen)[:2] if seen else ()
        after, events = finding.result or (state, ())
        return self.table(after).marked(*marks, *hit_marks(state, events))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        """Only the shooter's heading needs a knob. The others turn by key."""
        state, shooter, shot = trial.state, _shooter(trial), _chosen(trial)
        alone = not self.in_book or len(state.afloat(shooter.fleet)) == 1
        return tuple(
            handle._replace(selected=bool(shot and shot.target == ship.id))
            for ship in state.afloat()
            if ship.pose
            for handle in self.ship_handles(trial, ship.id, turn=alone and ship.id == shooter.id)
        )

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        if model.state.ship(ship).fleet != _shooter(model).fleet:
            return model.choose(target=ship)
        return model if self.in_book else model.choose(ship=ship)

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, shooter, shot = trial.state, _shooter(trial), _chosen(trial)
        if finding.result and finding.throw.rolls:
            after, events = finding.result
            return result(fire_words(state, after), story(self.game, state, events))
        faults = {each.target: each.fault for each in _aims(trial) if each.fault}
        reasons = [verdict(self.game.say(state, f), rule=f.rule) for f in faults.values()]
        if shot:
            return shot_result(state, shooter.id, shot, *reasons)
        if fault := faults.get(trial.choices["target"]):
            return result(self.game.say(state, fault), rule=fault.rule)
        ship = self.game.ship_name(state, shooter.id)
        return result(tr("{ship} has no enemy to fire at.", ship=ship), *reasons, rule="A6.3")


class Exchange(Example):
    """Each fleet fires all that bears, in the order that the reader gives."""

    asides = ("damage", "trophy")
    clauses = ("A6.1",)

    def start(self, state: State) -> Try:
        return Trial(state, choices={"first": 0})

    def framing(self, trial: Try) -> Box:
        return frame_round(hull_points(trial.state), 2.2)

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        return super().rule(replace(trial, orders=_volleys(trial)), dice)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        marks = list[Shape]()
        for ship in () if finding.faults else state.ships:
            shots = [seen for _, seen in open_shots(state, ship.fleet)]
            marks += arc_marks(state, ship, shots[0].side if shots else "starboard")
        after, events = finding.result or (state, ())
        return self.game.scene(after).marked(*marks, *hit_marks(state, events))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return tuple(handle for handle in super().handles(trial) if not handle.pivot)

    def controls(self, trial: Try) -> Markup:
        fleets = {
            i: tr("{fleet} rolls first", fleet=fleet.name) for i, fleet in enumerate(trial.state.fleets)
        }
        return row(choice(tr("Who rolls first"), self.roll_first, fleets, trial.choices["first"]))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        if not _volleys(trial):
            return result(tr("Neither ship can fire at the other."), rule="A6.3")
        if finding.result:
            after, events = finding.result
            return result(fire_words(state, after), story(self.game, state, events))
        floating = odds(lambda dice: tuple(ship.afloat for ship in self.rule(trial, dice).state.ships))
        red, blue = (fleet.name for fleet in state.fleets)
        names = {
            (False, False): tr("both"),
            (False, True): red,
            (True, False): blue,
            (True, True): tr("neither"),
        }
        bars = {name: floating.get(fate, 0) for fate, name in names.items()}
        both = percent(floating.get((False, False), 0))
        sentence = tr("Whoever rolls first, the chance that both sink is {chance}.", chance=both)
        return result(sentence, odds_chart(bars, tr("Who sinks")), rule="A6.1")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, tr("Fire"))

    def roll_first(self, model: Try, fleet: int) -> Try:
        return model.choose(first=fleet)


def _volleys(trial: Try) -> tuple[FireAll, ...]:
    first = trial.choices["first"]
    return tuple(FireAll(fleet) for fleet in (first, 1 - first) if open_shots(trial.state, fleet))


def _shooter(trial: Try) -> Ship:
    return trial.state.ship(trial.choices["ship"])


def _aims(trial: Try) -> list[Aim]:
    """For each enemy, the arc that comes nearest to hitting it."""
    state, shooter, found = trial.state, _shooter(trial), []
    for target in state.afloat():
        if target.pose and target.fleet != shooter.fleet:
            off = bearing(shooter.place.at, target.place.at) - shooter.place.heading
            sides = sorted(SIDES, key=lambda side: abs(swing(off, FACING[side])))
            tries = [aim(state, shooter, side, target) for side in sides]
            found.append(min(tries, key=lambda a: 0 if not a.fault else 1 + isinstance(a.fault, NotUnder)))
    return found


def _chosen(trial: Try) -> Aim | None:
    """The shot at the reader's target, or failing that at any."""
    shots = [each for each in _aims(trial) if not each.fault]
    return min(shots, key=lambda each: each.target != trial.choices["target"], default=None)
