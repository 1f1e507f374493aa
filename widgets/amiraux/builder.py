"""What Le Choc des Amiraux adds to the builder: its standard layouts."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.editing.piece import ShipPiece
from searoom.games.amiraux.editing import standard_count, with_layout, with_ship_added
from searoom.games.amiraux.layouts import SEATS
from searoom.games.amiraux.state import State
from searoom.markup.readouts import cite, flag
from searoom.markup.tags import join, tag
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.model import Design, selecting
from searoom.widgets.toolkit.controls import aside, button, choice, row


class LayoutsPane(FleetsPane[State]):
    def html(self, model: Design) -> Markup:
        counts = {count: trn("{count} fleet", "{count} fleets", count) for count in SEATS}
        note = tr("A layout puts every ship back at its start. Land, areas and treasure stay.")
        return join(
            tag("h2", tr("Standard layouts")),
            choice(tr("Layout"), self.layout, counts, standard_count(self.state(model)) or 0),
            aside(note, " ", cite("A2.4")),
            super().html(model),
            bool(model.state.fleets) and aside(tr("Add a ship to a fleet, and then choose its type:")),
            row(
                *(
                    button(
                        join(flag(i), "+"),
                        partial(self.add_ship, fleet=i),
                        aria_label=tr("Add a ship to {fleet}", fleet=fleet.name),
                    )
                    for i, fleet in enumerate(model.state.fleets)
                )
            ),
        )

    def add_ship(self, model: Design, fleet: int) -> Design:
        more = self.on_state(model, partial(with_ship_added, fleet=fleet))
        (new,) = {ship.id for ship in more.state.ships} - {ship.id for ship in model.state.ships}
        return selecting(more, ShipPiece(new))

    def layout(self, model: Design, count: int) -> Design:
        return self.on_state(model.with_selection(), partial(with_layout, count=count))
