"""G2: the table, with land that is rolled for or laid by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result
from searoom.core.language import template, tr, trn
from searoom.core.measures import length, on_tape
from searoom.core.scene import Scene
from searoom.core.table import Table
from searoom.editing.land import stretched
from searoom.editing.terrain import removed, with_coast, with_island
from searoom.games.galleys.game import GAME
from searoom.games.galleys.state import LARGE_TABLE, SMALL_TABLE, State
from searoom.games.galleys.terrain import roll_terrain, terrain_faults
from searoom.markup.readouts import result, story, verdict
from searoom.widgets.figures.dice_tray import DiceState, throw
from searoom.widgets.figures.figure import Finding, Trial
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try
from searoom.widgets.toolkit.controls import button, choice, row
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.land_handles import LandPart, land_dragged, land_handles


class SetUpTheTable(GalleyFigure):
    """Any scenario. A roll replaces the land. The trial's `seed` gives rolled land its shapes."""

    step = 1
    shortcuts = ("Delete",)
    own_marks = ("zones",)
    clauses = ("G1.8", "G2.2", "G2.3", "G2.4", "G2.5")
    task = template("Roll for land, or add your own and drag it about.")

    def framing(self, trial: Try) -> None:
        return None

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
        # Adding points is left to the builder: at this scale their knobs would hide the shore.
        return land_handles(
            trial.state.table,
            trial.state.terrain,
            trial.choices["land"],
            splits=False,
            on_drag=self.land_dragged,
            on_tap=lambda model, _, part: _selecting(model, part.piece),
            on_key=lambda model, _, part: self.remove(model.choose(land=part.piece)),
        )

    def land_dragged(self, model: Try, gesture: Gesture, part: LandPart) -> Try:
        terrain = land_dragged(model.state.table, model.state.terrain, gesture, part)
        return model.edit(state=replace(model.state, terrain=terrain)).choose(land=part.piece)

    def sea_tapped(self, model: Try, gesture: Gesture) -> Try:
        return _selecting(model, None)

    def pressed(self, model: Try, key: str) -> Try:
        return self.remove(model)

    def controls(self, trial: Try) -> Markup:
        tables = {
            table: f"{on_tape(table.width, 'cm')} × {length(table.height, 'cm')}"
            for table in (self.scenario.state.table, SMALL_TABLE, LARGE_TABLE)
        }
        return row(
            button(tr("Add island"), partial(self.add, kind="island")),
            button(tr("Add coast"), partial(self.add, kind="coast")),
            button(tr("Remove"), self.remove, disabled=trial.choices["land"] is None),
            choice(tr("The table"), self.set_table, tables, trial.state.table),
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

    def add(self, model: Try, kind: str) -> Try:
        terrain = (with_coast if kind == "coast" else with_island)(GAME, model.state, Random())
        return model.edit(state=replace(model.state, terrain=terrain)).choose(land=len(terrain) - 1)

    def remove(self, model: Try) -> Try:
        if model.choices["land"] is None:
            return model
        terrain = removed(model.state.terrain, model.choices["land"])
        return model.edit(state=replace(model.state, terrain=terrain)).choose(land=None)

    def set_table(self, model: Try, table: Table) -> Try:
        state = model.state
        terrain = tuple(stretched(land, state.table, table) for land in state.terrain)
        return model.edit(state=replace(state, table=table, terrain=terrain))


def _selecting(trial: Try, land: int | None) -> Try:
    """The dice stay as they lie."""
    return replace(trial, choices={**trial.choices, "land": land})
