"""G1: the ship types side by side."""

from markupsafe import Markup

from searoom.core import palette
from searoom.core.events import number
from searoom.core.scene import Label, Scene, Shape
from searoom.drawing.marks import arrow, beside
from searoom.games.galleys.bases import bow, stern
from searoom.games.galleys.game import GAME
from searoom.games.galleys.ramming import LEAST_RUN, ram_pool
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.victory import ship_vd
from searoom.markup.readouts import facts
from searoom.markup.tags import join, tag
from searoom.widgets.controls import row, stepper
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try, ship_of, tap_handle, with_ship
from searoom.widgets.galleys.forecasts import pool
from searoom.widgets.handles import Gesture, Handle


class ShipTypes(GalleyFigure):
    """Tap a ship for her numbers, and damage her to see them fall."""

    window = (42, 33)

    def start(self, state: State) -> Try:
        return super().start(state).choose(ship=state.ships[2].id)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state, marks = trial.state, list[Shape]()
        for i, ship in enumerate(state.afloat):
            colour = palette.ACCENT if ship.id == trial.choices["ship"] else palette.FADED
            tip = bow(state.rules, ship.place.ahead(state.rate(ship)))
            marks += arrow((bow(state.rules, ship.place), tip), colour, head=1)
            marks.append(beside(tip, 0, number(state.rate(ship)), colour, pixels=6))
            # In two rows, as a name is wider than a base.
            below = 0, -11 - 15 * (i % 2)
            marks.append(
                Label(stern(state.rules, ship.place), ship.type, colour, 12, style="bold", nudge=below)
            )
        return GAME.scene(state).marked(*marks)

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return tuple(
            tap_handle(trial.state, s.id, f"Look at the {s.type}", selected=s.id == trial.choices["ship"])
            for s in trial.state.afloat
        )

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        return model.choose(ship=ship_of(gesture)) if gesture.handle else model

    def controls(self, trial: Try) -> Markup:
        ship = _chosen(trial)
        name = tag("p", tag("b", ship.type.capitalize()), ", damaged" * bool(ship.damage), class_="ship-name")
        return row(name, stepper("VBU lost", self.set_damage, ship.damage, 0, ship.size - 1))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, ship = trial.state, _chosen(trial)
        profile = state.profile(ship)
        numbers = facts(
            ("M, rate", f"{number(state.rate(ship))} cm"),
            ("VBU, strength", f"{ship.vbu} of {ship.size}" if ship.damage else ship.vbu),
            ("I, impetus", "none now" if ship.damage else profile.impetus),
            ("D, grade", state.grade(ship)),
            ("S, marines", f"up to {profile.marines}" if profile.marines else "none"),
            ("VD, worth", ship_vd(ship)),
        )
        dice = pool(ram_pool(state, [ship], LEAST_RUN, periplous=False), "She rams with")
        return join(
            tag("div", numbers, class_="ship-numbers"),
            dice if profile.impetus else tag("p", "She never rams."),
        )

    def set_damage(self, model: Try, damage: int) -> Try:
        return with_ship(model, _chosen(model).id, damage=damage)


def _chosen(trial: Try) -> Ship:
    return trial.state.ship(trial.choices["ship"])
