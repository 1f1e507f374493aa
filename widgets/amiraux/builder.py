"""What Le Choc des Amiraux adds to the builder: its standard layouts."""

from functools import partial

from markupsafe import Markup

from searoom.core.language import tr, trn
from searoom.games.amiraux.editing import standard_count, with_layout
from searoom.games.amiraux.layouts import SEATS
from searoom.games.amiraux.state import State
from searoom.markup.readouts import cite
from searoom.markup.tags import join, tag
from searoom.widgets.builder.fleets import FleetsPane
from searoom.widgets.builder.model import Design
from searoom.widgets.controls import choice


class LayoutsPane(FleetsPane[State]):
    def html(self, model: Design) -> Markup:
        counts = {count: trn("{count} fleet", "{count} fleets", count) for count in SEATS}
        note = tr("A layout puts every ship back at its start. Land and treasure stay.")
        return join(
            tag("h2", tr("Standard layouts")),
            choice(tr("Layout"), self.layout, counts, standard_count(self.state(model)) or 0),
            tag("p", note, " ", cite("A2.4"), class_="aside"),
            super().html(model),
        )

    def layout(self, model: Design, count: int) -> Design:
        return self.on_state(model.picking(), partial(with_layout, count=count))


PANE = LayoutsPane
