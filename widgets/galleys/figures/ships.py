"""G1: the ship types side by side."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.language import template, tr
from searoom.core.measures import length, on_tape
from searoom.core.scene import Label, Scene, Shape
from searoom.drawing.marks import arrow, beside
from searoom.games.galleys.bases import bow, stern
from searoom.games.galleys.game import GAME
from searoom.games.galleys.names import type_name
from searoom.games.galleys.ramming import LEAST_RUN, ram_pool
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import TRANSPORT
from searoom.games.galleys.victory import ship_vd
from searoom.games.galleys.wording.phrases import dice as dice_count
from searoom.markup.readouts import facts, result
from searoom.markup.tags import tag
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try, with_ship
from searoom.widgets.galleys.forecasts import pool
from searoom.widgets.toolkit.controls import row, stepper
from searoom.widgets.toolkit.handles import Gesture, Handle


class ShipTypes(GalleyFigure):
    """Tap a ship for its numbers, and damage it to see them fall."""

    window = (44, 32)
    own_marks = ()
    clauses = ("G1.3", "G1.4", "G1.5")

    def start(self, state: State) -> Try:
        return super().start(state).choose(ship=self.ships_afloat()[:3][-1].id)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, marks = trial.state, list[Shape]()
        for i, ship in enumerate(state.afloat):
            colour = palette.ACCENT if ship.id == trial.choices["ship"] else palette.FADED
            tip = bow(state.rules, ship.place.ahead(state.rate(ship)))
            marks += arrow((bow(state.rules, ship.place), tip), colour, head=1)
            marks.append(beside(tip, 0, on_tape(state.rate(ship), "cm", exact=True), colour, pixels=6))
            # In two rows, as a name is wider than a base.
            below = 0, -11 - 15 * (i % 2)
            marks.append(
                Label(
                    stern(state.rules, ship.place),
                    type_name(ship.type),
                    colour,
                    12,
                    style="bold",
                    nudge=below,
                )
            )
        return GAME.scene(state).marked(*marks)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        verb, chosen = template("Look at {ship}"), trial.choices["ship"]
        return tuple(self.tap_handle(trial, s.id, verb, selected=s.id == chosen) for s in trial.state.afloat)

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return model.choose(ship=ship)

    def controls(self, trial: Try) -> Markup:
        ship = _chosen(trial)
        return row(stepper(tr("Damage"), self.set_damage, ship.damage, 0, ship.size - 1))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, ship = trial.state, _chosen(trial)
        profile = state.profile(ship)
        rate = length(state.rate(ship), "cm", exact=True)
        numbers = facts(
            (tr("Move (M)"), rate),
            (tr("Strength (VBU)"), ship.vbu),
            (tr("Impetus (I)"), 0 if ship.damage else profile.impetus),
            (tr("Crew's grade (D)"), state.grade(ship)),
            (tr("Most marines (S)"), profile.marines),
            (tr("Worth (VD)"), ship_vd(ship)),
        )
        dice = ram_pool(state, [ship], LEAST_RUN, periplous=False)
        rams = ship.like != TRANSPORT
        text = (
            template("{ship} rows {length}, has strength {vbu}, and rams with {dice}.")
            if rams
            else template("{ship} rows {length}, has strength {vbu}, and never rams.")
        )
        sentence = tr(
            text, ship=GAME.ship_name(state, ship.id), length=rate, vbu=ship.vbu, dice=dice_count(dice.total)
        )
        table = tag("div", numbers, class_="ship-numbers")
        return result(sentence, table, rams and pool(state, dice), rule="G1.3")

    def set_damage(self, model: Try, damage: int) -> Try:
        return with_ship(model, replace(_chosen(model), damage=damage))


def _chosen(trial: Try) -> Ship:
    return trial.state.ship(trial.choices["ship"])
