"""A figure of the whole table, whose land can be added, selected, dragged and removed."""

from dataclasses import replace
from functools import partial
from random import Random

from markupsafe import Markup

from searoom.core.game import O, S, changed
from searoom.core.language import tr
from searoom.editing.terrain import Terrain, removed, with_coast, with_island
from searoom.markup.tags import join
from searoom.widgets.figures.figure import Figure, Trial
from searoom.widgets.toolkit.controls import button
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.land_handles import LandPart, land_dragged, land_handles


class LandFigure(Figure[S, O]):
    """The trial's `land` is the piece that is selected, if any."""

    selects = True
    """Whether to add or drag a piece is to select it."""

    def framing(self, trial: Trial[S, O]) -> None:
        return None

    def land_handles(self, trial: Trial[S, O], *, frame: bool = True) -> tuple[Handle[Trial[S, O]], ...]:
        return land_handles(
            trial.state.table,
            trial.state.terrain,
            trial.choices.get("land"),
            splits=False,  # At this scale, knobs between the points would leave a finger no shore to hold.
            frame=frame,
            on_drag=self.land_dragged,
            on_tap=lambda model, _, part: _selecting(model, part.piece),
            on_key=lambda model, _, part: self.remove(model.choose(land=part.piece)),
        )

    def land_buttons(self, trial: Trial[S, O], remove_label: str | None = None) -> Markup:
        unselected = trial.choices.get("land") is None
        return join(
            button(tr("Add island"), partial(self.add, kind="island")),
            button(tr("Add coast"), partial(self.add, kind="coast")),
            button(tr("Remove"), self.remove, disabled=unselected, aria_label=remove_label),
        )

    def land_dragged(self, model: Trial[S, O], gesture: Gesture, part: LandPart) -> Trial[S, O]:
        terrain = land_dragged(model.state.table, model.state.terrain, gesture, part)
        return _laid(model, terrain, part.piece if self.selects else model.choices.get("land"))

    def sea_tapped(self, model: Trial[S, O], gesture: Gesture) -> Trial[S, O]:
        return _selecting(model, None)

    def add(self, model: Trial[S, O], kind: str) -> Trial[S, O]:
        terrain = (with_coast if kind == "coast" else with_island)(self.game, model.state, Random())
        return _laid(model, terrain, len(terrain) - 1 if self.selects else None)

    def remove(self, model: Trial[S, O]) -> Trial[S, O]:
        index = model.choices.get("land")
        return model if index is None else _laid(model, removed(model.state.terrain, index), None)


def _laid(trial: Trial[S, O], terrain: Terrain, selected: int | None) -> Trial[S, O]:
    return trial.edit(state=changed(trial.state, terrain=terrain)).choose(land=selected)


def _selecting(trial: Trial[S, O], land: int | None) -> Trial[S, O]:
    """The dice stay as they lie."""
    return replace(trial, choices={**trial.choices, "land": land})
