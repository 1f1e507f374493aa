"""The standard layouts in their zones, with land to add, move, reshape and remove (A2)."""

from dataclasses import replace
from math import dist
from typing import cast

from markupsafe import Markup

from searoom.core.geometry import bearing
from searoom.core.language import number, template, tr, trn
from searoom.core.measures import length
from searoom.core.palette import BAD, FADED
from searoom.core.physical import land_name
from searoom.core.scene import Scene, Shape
from searoom.drawing.marks import ghost, measure, ring
from searoom.editions.adapt import adapt_board
from searoom.files.in_use import edition_for
from searoom.files.scenario import Scenario
from searoom.games.amiraux.layouts import SEATS, layout, layout_of
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.state import State
from searoom.markup.readouts import objections, result
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.example import Example, Found, Try
from searoom.widgets.figures.figure import Trial
from searoom.widgets.figures.land import LandFigure
from searoom.widgets.toolkit.controls import choice, row
from searoom.widgets.toolkit.handles import Gesture, Handle


class SetUp(LandFigure[State, Order], Example):
    """Any scenario."""

    selects = False
    shortcuts = ("Delete", "Backspace")
    own_marks = ("zones",)
    clauses = ("A2.1", "A2.2", "A2.3", "A2.4")
    task = template("Choose how many fleets play, then add land and drag it about.")

    def start(self, state: State) -> Try:
        return Trial(state)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        blamed = {ship for fault in self.game.check(state, setup=True) if fault.rule for ship in fault.ships}
        rings = (ghost(state.hull(s).points, BAD) for s in state.ships if s.id in blamed and s.pose)
        measured = self.shows("zones") and trial.choices.get("land") is None and layout_of(state)
        return self.table(state).marked(*(_ring(state) if measured else ()), *rings)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return (*super().handles(trial), *self.land_handles(trial, frame=False))

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return model.choose(land=None)

    def controls(self, trial: Try) -> Markup:
        state, chosen = trial.state, trial.choices.get("land")
        counts = {count: trn("{count} fleet", "{count} fleets", count) for count in SEATS}
        name = None if chosen is None else tr("Remove {land}", land=land_name(state.terrain, chosen))
        land = row(self.land_buttons(trial, name))
        return join(row(choice(tr("Fleets"), self.seat, counts, len(state.fleets))), land)

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        if faults := self.game.check(state, setup=True):
            return objections(self.game, state, faults[:2])
        centre, count = state.table.centre, len(state.fleets)
        places = (
            tr(
                "{ship} is {length} from the centre, at {angle}° clockwise from north.",
                ship=self.game.ship_name(state, ship.id),
                length=length(dist(centre, ship.pose.at), "in"),
                angle=number(bearing(centre, ship.pose.at), 0),
            )
            for ship in state.ships
            if ship.pose and ship.like == "frigate"
        )
        sentence = trn(
            "The table is ready for {count} fleet.", "The table is ready for {count} fleets.", count
        )
        return result(sentence, *(tag("p", place) for place in places), tone="good", rule="A2.4")

    def seat(self, model: Try, count: int) -> Try:
        state = model.state
        seated = layout(count, state.table, state.rules)
        if self.in_book and self.fits:
            # The book's stations may be too close together for an edition's models.
            board, fits = adapt_board(Scenario(self.scenario.game, layout(count)), edition_for(self.game.key))
            seated = cast(State, board.state) if fits else seated
        seated = replace(seated, terrain=state.terrain, treasure=state.treasure)
        return model.edit(state=seated, choices={})


def _ring(state: State) -> list[Shape]:
    centre, frigate = state.table.centre, state.ships[0].place.at
    radius = dist(centre, frigate)
    circle = ring(centre, radius, FADED, dashed=True)._replace(width=0.7)
    return [circle, *measure(centre, frigate, length(radius, "in"), FADED, tick=0.8)]
