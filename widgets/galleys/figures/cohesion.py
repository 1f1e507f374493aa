"""G5: a handful of dice read for hits, and the cohesion test that follows."""

from markupsafe import Markup

from searoom.core.dice import PIPS, Dice, Roll
from searoom.core.events import counted
from searoom.core.game import Result
from searoom.games.galleys.cohesion import HITS, Condition, cohesion, critical_number, take_test
from searoom.games.galleys.odds import hit_odds
from searoom.games.galleys.state import State
from searoom.markup.readouts import die, odds_chart, percent, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.board import Picture
from searoom.widgets.controls import row, stepper, toggle
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try, set_disordered, with_ship
from searoom.widgets.galleys.forecasts import ram_in, working

_MOST_DICE = 20


class HitsAndCohesion(GalleyFigure):
    """Any number of dice against the ship "b". It opens with those of the position's ram."""

    # It is a board that notices the reader coming near, and this figure has none.
    lazy = False

    def start(self, state: State) -> Try:
        trial = super().start(state)
        ram = ram_in(state, trial.orders[0])
        return trial.choose(dice=ram.pool.total if ram else 1)

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        hits = dice.roll(trial.choices["dice"], HITS, "the attack").total
        return Result(
            trial.state,
            (take_test("the target", "the target", _target(trial), hits, dice)[1],) if hits else (),
        )

    def picture(self, model: Try) -> Picture | None:
        return None

    def stage(self, trial: Try) -> Markup:
        return Markup()

    def controls(self, trial: Try) -> Markup:
        ship = trial.state.ship("b")
        return row(
            stepper("Attacker's dice", self.set_pool, trial.choices["dice"], 1, _MOST_DICE),
            stepper("Target's VBU", self.set_vbu, ship.vbu, 1, ship.size),
        ) + row(
            toggle("She is disordered", set_disordered, ship.disordered),
            toggle("Leader aboard", self.set_leader, ship.flagship),
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not finding.throw.rolls:
            chances = hit_odds(trial.choices["dice"])
            bars = {str(hits): chance for hits, chance in chances.items() if hits < 10}
            return odds_chart(bars, "Hits", f"{percent(1 - chances[0])} to score a hit or more.")
        attack, *test = finding.throw.rolls
        if not attack.total:
            return join(_hits(attack), verdict("No hits, so there is no test.", rule="G5.2"))
        ship, critical = _target(trial), critical_number(_target(trial), attack.total)
        rolled = test[0].total if test else None
        return join(
            _hits(attack),
            working(critical, critical.total, "Critical number:"),
            tag("ul", *(_face(ship, attack.total, n, n == rolled) for n in PIPS.worth), class_="test-faces"),
            super().explain(trial, finding)
            if finding.result
            else tag("p", "Now she rolls one die. Pass or fail, she is disordered."),
        )

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, real=True)

    def set_pool(self, model: Try, value: int) -> Try:
        return model.choose(dice=value)

    def set_vbu(self, model: Try, value: int) -> Try:
        return with_ship(model, "b", damage=model.state.ship("b").size - value)

    def set_leader(self, model: Try, on: bool) -> Try:
        return with_ship(model, "b", flagship=on)


def _target(trial: Try) -> Condition:
    return Condition.of(trial.state.ship("b"))


def _hits(roll: Roll) -> Markup:
    """The dice sorted as a player sorts them: a heap for each hit, and then the rest."""
    heaps, heap = [], list[int]()
    for face in sorted(roll.faces, reverse=True):
        heap.append(face)
        if roll.tally.total(heap):
            heaps.append(tag("span", *map(die, heap), class_="dice hit"))
            heap = []
    rest = tag("span", *(die(face, counts=False) for face in heap), class_="dice")
    return tag("p", *heaps, rest, tag("b", counted(roll.total, "hit")), class_="hits")


def _face(ship: Condition, hits: int, face: int, rolled: bool) -> Markup:
    """What one face of the test die would do to her."""
    test = cohesion(ship, hits, face)
    loss = "gone" if not ship.after(test.loss).vbu else f"−{test.loss} VBU" if test.loss else "no loss"
    words = tag("b", "pass" if test.passed else "fail"), " ", tag("span", loss)
    return tag("li", die(face), *words, class_=test.passed and "passed", aria_current=rolled)
