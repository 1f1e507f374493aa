"""G2: the table, with land that is rolled for or laid by hand."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result
from searoom.core.language import template, tr, trn
from searoom.core.measures import length, on_tape
from searoom.core.scene import Scene
from searoom.core.table import Table
from searoom.editing.land import stretched
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Order
from searoom.games.galleys.state import LARGE_TABLE, SMALL_TABLE, State
from searoom.games.galleys.terrain import roll_terrain, terrain_faults
from searoom.markup.readouts import result, story, verdict
from searoom.widgets.figures.dice_tray import DiceState, throw
from searoom.widgets.figures.figure import Finding, Trial
from searoom.widgets.figures.land import LandFigure
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try
from searoom.widgets.toolkit.controls import choice, row
from searoom.widgets.toolkit.handles import Handle


class SetUpTheTable(LandFigure[State, Order], GalleyFigure):
    """Any scenario. A roll replaces the land. The trial's `seed` gives rolled land its shapes."""

    step = 1
    shortcuts = ("Delete",)
    own_marks = ("zones",)
    clauses = ("G1.8", "G2.2", "G2.3", "G2.4", "G2.5")
    task = template("Roll for land, or add your own and drag it about.")

    def start(self, state: State) -> Try:
        return Trial(state, choices={"land": None, "seed": 0})

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        return roll_terrain(replace(trial.state, terrain=()), dice, Random(trial.choices["seed"]))

    def find(self, trial: Try) -> Found:
        """Land that is out of place is no reason not to roll for new."""
        if self._found is None or self._found[0] is not trial:
            self._found = trial, Finding((), throw(lambda dice: self.rule(trial, dice), trial.faces))
        return self._found[1]

    def scene(self, trial: Try, finding: Found) -> Scene:
        return self.table(trial.state)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return self.land_handles(trial)

    def pressed(self, model: Try, key: str) -> Try:
        return self.remove(model)

    def controls(self, trial: Try) -> Markup:
        tables = {
            table: f"{on_tape(table.width, 'cm')} × {length(table.height, 'cm')}"
            for table in (self.scenario.state.table, SMALL_TABLE, LARGE_TABLE)
        }
        return row(
            self.land_buttons(trial), choice(tr("The table"), self.set_table, tables, trial.state.table)
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        told = finding.result and story(GAME, state, finding.result.events)
        if faults := (*GAME.check(state, setup=False), *terrain_faults(state)):
            more = (verdict(GAME.say(state, fault), "warn", fault.rule) for fault in faults[1:])
            return result(GAME.say(state, faults[0]), *more, told, tone="warn", rule=faults[0].rule)
        kinds = [land.kind for land in state.terrain]
        sentence = tr(
            "The table has {coasts} and {islands}.",
            coasts=trn("{count} coast", "{count} coasts", kinds.count("coast")),
            islands=trn("{count} island", "{count} islands", kinds.count("island")),
        )
        return result(sentence if kinds else tr("The table is all open sea."), told, rule="G2.2")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, tr("Roll for land"))

    def rolled(self, model: Try, change: Callable[[DiceState], DiceState]) -> Try:
        seeded = replace(model, choices={"land": None, "seed": Random().random()})
        rolled = super().rolled(seeded, change)
        result = self.find(rolled).result
        return replace(rolled, state=result.state) if result else rolled

    def set_table(self, model: Try, table: Table) -> Try:
        state = model.state
        terrain = tuple(stretched(land, state.table, table) for land in state.terrain)
        return model.edit(state=replace(state, table=table, terrain=terrain))
