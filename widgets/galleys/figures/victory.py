"""G8: how near each fleet is to breaking, and the missions against pirates."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.game import Status
from searoom.core.language import template, tr
from searoom.core.scene import Scene
from searoom.drawing.marks import beside
from searoom.games.galleys.bases import bow
from searoom.games.galleys.state import Mission, State
from searoom.games.galleys.types import TRANSPORT
from searoom.games.galleys.victory import ship_vd, standing, vd_lost
from searoom.games.galleys.victory import verdict as outcome_of
from searoom.games.galleys.wording.results import headline, standing_text
from searoom.markup.readouts import Tone, flag, result
from searoom.markup.tags import join, tag
from searoom.widgets.figures.figure import Trial
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Try,
    with_fleet,
    with_ship,
)
from searoom.widgets.galleys.figures.scenes import aftermath
from searoom.widgets.toolkit.controls import choice, row, toggle
from searoom.widgets.toolkit.handles import Gesture, Handle

_MISSIONS: dict[Mission | None, str] = {"escort": template("Escort"), "repression": template("Repression")}
_TAPS = {
    "afloat": template("Sink {ship}"),
    "sunk": template("Capture {ship}"),
    "captured": template("Bring back {ship}"),
}
_NEXT: dict[Status, Status] = {"afloat": "sunk", "sunk": "captured", "captured": "afloat"}


class Breaking(GalleyFigure):
    """Tap a ship to sink it, again to capture it, and again to bring it back."""

    window = (50, 35)
    own_marks = ()
    clauses = ("G8.1", "G8.2", "G8.3")

    def start(self, state: State) -> Try:
        return _at_turn(Trial(super().start(state).state), last=False)

    def scene(self, trial: Try, finding: Found) -> Scene:
        state = trial.state
        worths = (
            beside(
                bow(state.rules, ship.place),
                ship.place.heading,
                tr("{worth} VD", worth=vd_lost(ship) or ship_vd(ship)),
                palette.INK if ship.in_play else palette.BAD,
                pixels=7,
            )._replace(size=11)
            for ship in state.ships
        )
        return aftermath(state).marked(*worths)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return tuple(self.tap_handle(trial, ship.id, _TAPS[ship.status]) for ship in trial.state.ships)

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return with_ship(model, replace(model.state.ship(ship), status=_NEXT[model.state.ship(ship).status]))

    def controls(self, trial: Try) -> Markup:
        return row(_last_turn(trial.state))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, outcome = trial.state, outcome_of(trial.state)
        tracks = (break_track(state, fleet) for fleet in range(len(state.fleets)))
        if outcome is None:
            return join(*tracks, result(tr("No fleet has broken, so the battle goes on."), rule="G8.3"))
        tone: Tone = "good" if outcome.winners else "plain"
        return join(*tracks, result(headline(state, outcome), tone=tone, rule=outcome.rule))


class Missions(Breaking):
    """The same against pirates. Only an escort brings the position's transports."""

    def start(self, state: State) -> Try:
        trial = _at_turn(super().start(state), last=True)
        return trial.choose(transports=tuple(ship for ship in trial.state.ships if ship.type == TRANSPORT))

    def controls(self, trial: Try) -> Markup:
        missions = {mission: tr(words) for mission, words in _MISSIONS.items()}
        chosen = trial.state.fleets[0].mission
        return row(choice(tr("The mission"), self.set_mission, missions, chosen), _last_turn(trial.state))

    def set_mission(self, model: Try, mission: Mission | None) -> Try:
        ships = [ship for ship in model.state.ships if ship.type != TRANSPORT]
        ships += model.choices["transports"] if mission == "escort" else ()
        state = replace(model.state, ships=tuple(sorted(ships, key=lambda ship: ship.fleet)))
        return with_fleet(model.edit(state=state), 0, replace(state.fleets[0], mission=mission))


def break_track(state: State, fleet: int) -> Markup:
    """A box for each VD that a fleet can lose before it breaks, crossed off as it is lost."""
    worth = standing(state, fleet)
    boxes = (tag("i", class_=i < worth.lost and "lost") for i in range(worth.break_point))
    words = standing_text(state.fleets[fleet].name, worth)
    return tag(
        "div",
        tag("p", flag(fleet), words),
        tag("div", *boxes, class_="boxes", style=f"color: {palette.fleet_colours(fleet).colour}"),
        class_="break-track",
    )


def _at_turn(trial: Try, last: bool) -> Try:
    turns = trial.state.rules.turns
    return trial.edit(state=replace(trial.state, turn=turns if last else turns // 2, phase="orders"))


def _last_turn(state: State) -> Markup:
    return toggle(tr("It is the last turn"), _at_turn, state.turn >= state.rules.turns)
