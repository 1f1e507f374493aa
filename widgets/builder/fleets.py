"""The Fleets pane, and what a game adds to the others: its `fleets_pane` subclasses this one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic, cast

from markupsafe import Markup

from searoom.core.game import S, State, changed
from searoom.core.language import template, tr
from searoom.core.registry import screens_of
from searoom.markup.readouts import flag
from searoom.markup.tags import join, tag
from searoom.widgets.builder.editor import Pane
from searoom.widgets.builder.model import Design, select_fleet
from searoom.widgets.toolkit.controls import button, text_field

_MOST_NAME = 40


class FleetsPane(Pane, Generic[S]):
    """As it stands, for a game with no `fleets_pane`: its fleets can be named and selected."""

    roll_label = template("Add random islands")

    def html(self, model: Design) -> Markup:
        return join(*(self._named(i, fleet.name) for i, fleet in enumerate(model.state.fleets)))

    def beside_size(self, model: Design) -> Markup:
        """Fields for the Table pane, in the row of the table's size."""
        return Markup()

    def under_size(self, model: Design) -> Markup:
        return Markup()

    def for_selection(self, model: Design) -> Markup:
        """Controls for the Edit pane."""
        return Markup()

    def state(self, model: Design) -> S:
        """A pane is only ever shown a board of its own game."""
        return cast(S, model.state)

    def on_state(self, model: Design, change: Callable[[S], S]) -> Design:
        """Controls drawn `within` this act on the game's state."""
        return self.edit(model, replace(model.scenario, state=change(self.state(model))))

    def name_fleet(self, model: Design, name: str, fleet: int) -> Design:
        fleets = list(model.state.fleets)
        fleets[fleet] = changed(fleets[fleet], name=name[:_MOST_NAME].strip() or fleets[fleet].name)
        return self.on_state(model, partial(changed, fleets=tuple(fleets)))

    def _named(self, fleet: int, name: str) -> Markup:
        rename = partial(self.name_fleet, fleet=fleet)
        return tag(
            "div",
            flag(fleet),
            text_field(tr("Name of fleet {number}", number=fleet + 1), rename, name, maxlength=_MOST_NAME),
            button(
                tr("Select"), partial(select_fleet, fleet=fleet), aria_label=tr("Select {fleet}", fleet=name)
            ),
            class_="controls named-fleet",
        )


def fleets_pane_for(game: str) -> type[FleetsPane[State]]:
    pane = screens_of(game).fleets_pane
    return pane() if pane else FleetsPane
