"""G7: a boarding round by round, with the corvus or without, and several ships against one."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import template, tr
from searoom.core.scene import Scene
from searoom.games.galleys.boarding import begun, boarding_faults
from searoom.games.galleys.game import GAME
from searoom.games.galleys.odds import boarding_odds, round_odds
from searoom.games.galleys.orders import Fight
from searoom.games.galleys.state import State
from searoom.markup.readouts import odds_chart, percent, result
from searoom.markup.tags import tag
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Try,
    ship_of,
    tap_handle,
    with_fleet,
    with_ship,
)
from searoom.widgets.galleys.forecasts import boarding_forecast
from searoom.widgets.toolkit.controls import button, row, stepper, toggle
from searoom.widgets.toolkit.handles import Gesture, Handle

_WITH_CORVUS, _WITHOUT = "rome-first-punic", "rome-second-punic"


class _Melee(GalleyFigure):
    clauses = ("G7.3", "G7.4")

    def scene(self, trial: Try, finding: Found) -> Scene:
        """The dice are counted under the board, where there is room."""
        return super().scene(trial, finding) if finding.result else GAME.scene(trial.state)

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, tr("Roll the round"))


class Boarding(_Melee):
    """The Roman "r" boards "b". The trial's `opening` is the table before the first round."""

    window = (22, 10)

    def start(self, state: State) -> Try:
        return _begin(super().start(state))

    def controls(self, trial: Try) -> Markup:
        state = trial.state
        marines = (
            stepper(
                tr("Marines of {fleet}", fleet=state.fleets[s.fleet].name),
                partial(self.set_marines, ship=s.id),
                s.marines,
                0,
                state.profile(s).marines,
            )
            for s in state.ships
        )
        return row(*marines, toggle(tr("Boarding bridge (corvus)"), self.set_corvus, _has_corvus(state)))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        if finding.result or state.boardings:
            return super().explain(trial, finding)
        chance = boarding_odds(_corvus(trial, not _has_corvus(state)).state, "r", "b").captured("b")
        text = (
            template("Without the corvus, {fleet} would win {chance} of the time.")
            if _has_corvus(state)
            else template("With the corvus, {fleet} would win {chance} of the time.")
        )
        other = tr(text, fleet=state.fleets[0].name, chance=percent(chance))
        return boarding_forecast(state, "r", "b", tag("p", other))

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if finding.result is None:
            return super().dice_tray(trial, finding)
        goes_on = bool(finding.result.state.boardings)
        return row(
            button(tr("Next round") if goes_on else tr("Board again"), self.fight_on, primary=True),
            button(tr("Pick up the dice"), self.pick_up),
        )

    def pick_up(self, model: Try) -> Try:
        return model.edit()

    def fight_on(self, model: Try) -> Try:
        result = self.find(model).result
        if result and result.state.boardings:
            return model.edit(state=result.state)
        return _begin(_opening(model))

    def set_marines(self, model: Try, count: int, ship: str) -> Try:
        return _begin(with_ship(_opening(model), ship, marines=count))

    def set_corvus(self, model: Try, on: bool) -> Try:
        return _begin(_corvus(_opening(model), on))


def _begin(trial: Try) -> Try:
    return trial.choose(opening=trial.state)


def _opening(trial: Try) -> Try:
    return trial.edit(state=trial.choices["opening"])


def _has_corvus(state: State) -> bool:
    return state.profile(state.ship("r")).corvus


def _corvus(trial: Try, on: bool) -> Try:
    return with_fleet(trial, 0, list=_WITH_CORVUS if on else _WITHOUT)


class ThreeAgainstOne(_Melee):
    """Every ship of the first fleet has rammed "b". A tap sends her marines across, or leaves them aboard."""

    window = (34, 26)

    def start(self, state: State) -> Try:
        return super().start(state).choose(refused=())

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        state, boarders = trial.state, trial.state.fighting("b")
        return tuple(
            tap_handle(
                state,
                ship.id,
                tr("Board with {ship}", ship=GAME.ship_name(state, ship.id)),
                selected=ship.id in boarders,
            )
            for ship in state.ships_of(0)
        )

    def tapped(self, model: Try, gesture: Gesture) -> Try:
        state, ship = model.state, ship_of(gesture)
        if not ship:
            return model
        if ship in state.fighting("b"):
            state = replace(state, boardings=tuple(b for b in state.boardings if b.starter != ship))
        elif faults := boarding_faults(state, state.ship(ship), state.ship("b")):
            return model.choose(refused=tuple(faults))
        else:
            state = begun(state, ship, "b")
        orders = tuple(Fight(main, "b") for main in state.fighting("b")[:1])
        return model.edit(state=state, orders=orders).choose(refused=())

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not trial.orders:
            return result(tr("No ship has boarded."))
        state = trial.state
        if finding.result:
            return super().explain(trial, finding)
        if refused := trial.choices["refused"]:
            return result(GAME.say(state, refused[0]), tone="warn", rule=refused[0].rule)
        losses, whole = round_odds(state, state.fighting("b")[0], "b").loss("b"), state.ship("b").vbu
        bars = {tr("captured") if loss == whole else str(loss): p for loss, p in losses.items()}
        title = tr("Strength (VBU) that {ship} loses in this round", ship=GAME.ship_name(state, "b"))
        return boarding_forecast(state, state.fighting("b")[0], "b", odds_chart(bars, title))
