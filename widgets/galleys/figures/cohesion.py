"""G5: a handful of dice read for hits, and the cohesion test that follows."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from markupsafe import Markup

from searoom.core.dice import PIPS, Dice, Roll
from searoom.core.game import Result
from searoom.core.language import percent, tr, trc, trn
from searoom.games.galleys.cohesion import HITS, Condition, cohesion, critical_number, take_test
from searoom.games.galleys.game import GAME
from searoom.games.galleys.odds import hit_odds
from searoom.games.galleys.state import State
from searoom.markup.readouts import die, odds_chart, result, story
from searoom.markup.tags import join, tag
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try, set_disordered, with_ship
from searoom.widgets.galleys.forecasts import ram_in, working
from searoom.widgets.toolkit.board import Picture
from searoom.widgets.toolkit.controls import row, stepper, toggle

_MOST_DICE = 20


class HitsAndCohesion(GalleyFigure):
    """Any number of dice against the target. It opens with those of the position's ram."""

    # It is a board that notices the reader coming near, and this figure has none.
    lazy = False
    clauses = ("G5.1", "G5.2", "G5.3", "G5.4")

    def start(self, state: State) -> Try:
        trial = super().start(state)
        ram = ram_in(state, trial.orders[0]) if trial.orders else None
        return trial.choose(dice=ram.pool.total if ram else 1)

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        hits = dice.roll(trial.choices["dice"], HITS, tr("the attack")).total
        name = GAME.ship_name(trial.state, self.target)
        return Result(
            trial.state,
            (take_test(self.target, name, self._condition(trial), hits, dice),) if hits else (),
        )

    def picture(self, model: Try) -> Picture[Try] | None:
        return None

    def board_html(self, trial: Try) -> Markup:
        """The dice are its picture: the position's own, until the reader rolls."""
        rolls = self.find(trial).throw.rolls
        if not rolls:
            faces = cycle(self.own_dice or PIPS.worth)
            return _hits(Roll(tuple(islice(faces, trial.choices["dice"])), HITS, ""), example=True)
        attack, *test = rolls
        rolled = test[0].total if test else None
        faces_shown = (_face(self._condition(trial), attack.total, n, n == rolled) for n in PIPS.worth)
        return join(_hits(attack), attack.total > 0 and tag("ul", *faces_shown, class_="test-faces"))

    def controls(self, trial: Try) -> Markup:
        ship = trial.state.ship(self.target)
        return row(
            stepper(tr("Attacker's dice"), self.set_pool, trial.choices["dice"], 1, _MOST_DICE),
            stepper(tr("Target's strength (VBU)"), self.set_vbu, ship.vbu, 1, ship.size),
        ) + row(
            toggle(tr("The target is disordered"), partial(set_disordered, ship=ship.id), ship.disordered),
            toggle(tr("The leader is aboard it"), self.set_leader, ship.flagship),
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not finding.throw.rolls:
            chances = hit_odds(trial.choices["dice"])
            bars = {str(hits): chance for hits, chance in chances.items() if hits < 10}
            sentence = tr(
                "Each 6 is a hit, and so is each pair of 5s: {chance} to score at least one.",
                chance=percent(1 - chances[0]),
            )
            return result(sentence, odds_chart(bars, tr("Hits")), rule="G5.1")
        attack, *test = finding.throw.rolls
        if not attack.total:
            return result(tr("There are no hits, so there is no test."), rule="G5.2")
        ship, critical = self._condition(trial), critical_number(self._condition(trial), attack.total)
        sums = working(trial.state, critical, critical.total, tr("Critical number:"))
        if not test:
            return result(
                tr("Now the target rolls one die. Pass or fail, it is disordered."), sums, rule="G5.2"
            )
        taken = cohesion(ship, attack.total, test[0].total)
        if not ship.after(taken.loss).vbu:
            sentence = tr("The target loses all its strength.")
        elif taken.loss:
            sentence = tr("The target loses {loss} strength, and is disordered.", loss=taken.loss)
        else:
            sentence = tr("The target loses no strength, but is disordered.")
        return result(sentence, sums, finding.result and story(GAME, trial.state, finding.result.events))

    def set_pool(self, model: Try, value: int) -> Try:
        return model.choose(dice=value)

    def set_vbu(self, model: Try, value: int) -> Try:
        return with_ship(
            model, replace(model.state.ship(self.target), damage=model.state.ship(self.target).size - value)
        )

    def set_leader(self, model: Try, on: bool) -> Try:
        return with_ship(model, replace(model.state.ship(self.target), flagship=on))

    def _condition(self, trial: Try) -> Condition:
        return Condition.of(trial.state.ship(self.target))


def _hits(roll: Roll, *, example: bool = False) -> Markup:
    """The dice sorted as a player sorts them: a heap for each hit, and then the rest."""
    heaps, heap = [], list[int]()
    for face in sorted(roll.faces, reverse=True):
        heap.append(face)
        if roll.tally.total(heap):
            heaps.append(tag("span", *map(die, heap), class_="dice hit"))
            heap = []
    rest = tag("span", *(die(face, counts=False) for face in heap), class_="dice")
    if example:
        words = trn("Such a roll would be {count} hit.", "Such a roll would be {count} hits.", roll.total)
    else:
        words = tag("b", trn("{count} hit", "{count} hits", roll.total))
    return tag("p", *heaps, rest, words, class_="hits")


def _face(ship: Condition, hits: int, face: int, rolled: bool) -> Markup:
    """What one face of the test die would do to it."""
    test = cohesion(ship, hits, face)
    loss = (
        tr("lost")
        if not ship.after(test.loss).vbu
        else tr("−{loss} VBU", loss=test.loss)
        if test.loss
        else tr("no loss")
    )
    words = tag("b", trc("a test", "pass") if test.passed else trc("a test", "fail")), " ", tag("span", loss)
    return tag("li", die(face), *words, class_=test.passed and "passed", aria_current=rolled)
