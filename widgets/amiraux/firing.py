"""Templates, shadows and salvos; and two ships that fire at the same moment (A6)."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import Dice, odds
from searoom.core.events import number
from searoom.core.game import Result
from searoom.core.geometry import Box, bearing, swing, towards
from searoom.core.palette import FADED
from searoom.core.scene import Label, Scene, Shape
from searoom.games.amiraux.aiming import Aim, aim, open_shots
from searoom.games.amiraux.orders import Fire, FireAll
from searoom.games.amiraux.overlays import arc_marks, shot_marks
from searoom.games.amiraux.ships import FACING, SIDES
from searoom.games.amiraux.sight import template
from searoom.games.amiraux.state import Ship, State
from searoom.markup.readouts import objections, odds_chart, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.chances import aim_words, salvo_chart, salvo_sentence
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hit_marks, hull_points
from searoom.widgets.controls import choice, row
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Gesture, Handle


class FiringArcs(Example):
    """The first ship fires. `target` is the enemy that the reader last picked."""

    def start(self, state: State) -> Try:
        order = self.scenario.steps[0].order
        return Trial(state, choices={"target": isinstance(order, Fire) and order.target})

    def framing(self, trial: Try) -> Box:
        state = trial.state
        broadside = template(state, state.ships[0], "starboard")
        reach = towards(broadside.tip.at, broadside.tip.heading, min(broadside.long, 24) - 1.5)
        return frame_round([*hull_points(state), reach], 2.6)

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        shot = _chosen(trial)
        orders = (Fire(trial.state.ships[0].id, shot.side, shot.target),) if shot else ()
        return super().rule(replace(trial, orders=orders), dice)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, shooter, shot = trial.state, trial.state.ships[0], _chosen(trial)
        if finding.faults:
            return self.game.scene(state)
        marks = [mark for side in SIDES for mark in arc_marks(state, shooter, side)] + _bands(state, shooter)
        if shot and shot.sighting:
            marks += shot_marks(state, shooter, shot.sighting)[:2]
        after, events = finding.result or (state, ())
        return self.game.scene(after).marked(*marks, *hit_marks(state, events))

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        """Only the shooter's heading needs a knob. The others turn by key."""
        shooter, shot = trial.state.ships[0], _chosen(trial)
        return tuple(
            handle._replace(selected=bool(shot and handle.id == f"ship:{shot.target}"))
            for handle in super().handles(trial)
            if not handle.pivot or handle.id == f"turn:{shooter.id}"
        )

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        ship = gesture.handle.partition(":")[2]
        return model.choose(target=ship) if ship and model.state.ship(ship).fleet else model

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, shot = trial.state, _chosen(trial)
        if finding.throw.result and finding.throw.rolls:
            return super().explain(trial, finding)
        lines = []
        # The chosen shot comes last, next to its chart and its dice.
        for each in sorted(_aims(state), key=lambda each: (each == shot, not each.fault)):
            if each.fault:
                lines.append(objections(self.game, state, [each.fault]))
                continue
            name = self.game.ship_name(state, each.target)
            chances = "" if each == shot else f" {salvo_sentence(state, each)}"
            words = join(tag("b", name), f", {each.side} guns, {aim_words(each)}.{chances}")
            lines.append(verdict(words, "good", "A6.6"))
        return join(tag("div", *lines, class_="targets"), shot and salvo_chart(state, shot))


class Exchange(Example):
    """Each fleet fires all that bears, in the order that the reader gives."""

    asides = ("damage", "trophy")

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

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return tuple(handle for handle in super().handles(trial) if not handle.pivot)

    def controls(self, trial: Try) -> Markup:
        fleets = {i: f"{fleet.name} rolls first" for i, fleet in enumerate(trial.state.fleets)}
        return row(choice("The lot", self.roll_first, fleets, trial.choices["first"]))

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not _volleys(trial):
            return verdict("Neither ship has the other under a template.", "warn", "A6.3")
        if finding.result:
            return super().explain(trial, finding)
        floating = odds(lambda dice: tuple(ship.afloat for ship in self.rule(trial, dice).state.ships))
        red, blue = (fleet.name for fleet in trial.state.fleets)
        names = {(False, False): "both", (False, True): red, (True, False): blue, (True, True): "neither"}
        bars = {name: floating.get(fate, 0) for fate, name in names.items()}
        return odds_chart(bars, "Who sinks", "The odds are the same whoever rolls first.")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, "Fire")

    def roll_first(self, model: Try, fleet: int) -> Try:
        return model.choose(first=fleet)


def _volleys(trial: Try) -> tuple[FireAll, ...]:
    first = trial.choices["first"]
    return tuple(FireAll(fleet) for fleet in (first, 1 - first) if open_shots(trial.state, fleet))


def _aims(state: State) -> list[Aim]:
    """For each enemy, the arc that comes nearest to hitting her."""
    shooter, found = state.ships[0], []
    for target in state.afloat():
        if target.fleet != shooter.fleet:
            off = bearing(shooter.place.at, target.place.at) - shooter.place.heading
            sides = sorted(SIDES, key=lambda side: abs(swing(off, FACING[side])))
            tries = [aim(state, shooter, side, target) for side in sides]
            found.append(min(tries, key=lambda a: 0 if not a.fault else 1 + (a.fault.kind == "not_under")))
    return found


def _chosen(trial: Try) -> Aim | None:
    """The shot at the reader's target, or failing that at any."""
    shots = [each for each in _aims(trial.state) if not each.fault]
    return min(shots, key=lambda each: each.target != trial.choices["target"], default=None)


def _bands(state: State, ship: Ship) -> list[Shape]:
    """The two ranges, written along the edges of one template."""
    cone = template(state, ship, "starboard")
    marks = list[Shape]()
    for band, far, side in (("short", cone.short, 1), ("long", cone.long, -1)):
        at = towards(cone.tip.at, cone.tip.heading + side * cone.half, far)
        marks.append(Label(at, f"{band} {number(far)}", FADED, 11, style="italic", nudge=(-8, -side * 9)))
    return marks
