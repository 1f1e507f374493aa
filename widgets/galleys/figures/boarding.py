"""G7: a boarding round by round, with the corvus or without, and several ships against one."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.language import percent, template, tr
from searoom.core.scene import Scene
from searoom.games.galleys.boarding import begun, boarding_faults
from searoom.games.galleys.game import GAME
from searoom.games.galleys.odds import boarding_odds, round_odds
from searoom.games.galleys.orders import Fight
from searoom.games.galleys.state import State
from searoom.markup.readouts import odds_chart, result
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Try,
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
    """The actor boards the target. The trial's `opening` is the table before the first round."""

    window = (22, 10)

    def start(self, state: State) -> Try:
        return _begin(super().start(state).edit(orders=(Fight(self.actor, self.target),)))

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
            for s in map(state.ship, (self.actor, self.target))
        )
        return row(*marines, toggle(tr("Boarding bridge (corvus)"), self.set_corvus, self._has_corvus(state)))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        if finding.result or state.boardings:
            return super().explain(trial, finding)
        chance = boarding_odds(
            self._with_corvus(trial, not self._has_corvus(state)).state, self.actor, self.target
        ).captured(self.target)
        text = (
            template("Without the corvus, {fleet} would win {chance} of the time.")
            if self._has_corvus(state)
            else template("With the corvus, {fleet} would win {chance} of the time.")
        )
        other = tr(text, fleet=state.fleets[state.ship(self.actor).fleet].name, chance=percent(chance))
        return boarding_forecast(state, self.actor, self.target, aside=other)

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
        opening = _opening(model)
        return _begin(with_ship(opening, replace(opening.state.ship(ship), marines=count)))

    def set_corvus(self, model: Try, on: bool) -> Try:
        return _begin(self._with_corvus(_opening(model), on))

    def _has_corvus(self, state: State) -> bool:
        return state.profile(state.ship(self.actor)).corvus

    def _with_corvus(self, trial: Try, on: bool) -> Try:
        index = trial.state.ship(self.actor).fleet
        fleet = replace(trial.state.fleets[index], list=_WITH_CORVUS if on else _WITHOUT, own_list=None)
        return with_fleet(trial, index, fleet)


def _begin(trial: Try) -> Try:
    return trial.choose(opening=trial.state)


def _opening(trial: Try) -> Try:
    return trial.edit(state=trial.choices["opening"])


class ThreeAgainstOne(_Melee):
    """Each of the actor's fleet has rammed the target. A tap sends its marines across, or calls them back."""

    window = (34, 26)

    def start(self, state: State) -> Try:
        return super().start(state).choose(refused=())

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        state, boarders = trial.state, trial.state.fighting(self.target)
        return tuple(
            self.tap_handle(trial, ship.id, template("Board with {ship}"), selected=ship.id in boarders)
            for ship in state.ships_of(state.ship(self.actor).fleet)
        )

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        state = model.state
        if ship in state.fighting(self.target):
            state = replace(state, boardings=tuple(b for b in state.boardings if b.starter != ship))
        elif faults := boarding_faults(state, state.ship(ship), state.ship(self.target)):
            return model.choose(refused=tuple(faults))
        else:
            state = begun(state, ship, self.target)
        orders = tuple(Fight(main, self.target) for main in state.fighting(self.target)[:1])
        return model.edit(state=state, orders=orders).choose(refused=())

    def explain(self, trial: Try, finding: Found) -> Markup:
        if not trial.orders:
            return result(tr("No ship has boarded."))
        state = trial.state
        if finding.result:
            return super().explain(trial, finding)
        if refused := trial.choices["refused"]:
            return result(GAME.say(state, refused[0]), tone="warn", rule=refused[0].rule)
        losses, whole = (
            round_odds(state, state.fighting(self.target)[0], self.target).loss(self.target),
            state.ship(self.target).vbu,
        )
        bars = {tr("captured") if loss == whole else str(loss): p for loss, p in losses.items()}
        title = tr("Strength (VBU) that {ship} loses in this round", ship=GAME.ship_name(state, self.target))
        return boarding_forecast(state, state.fighting(self.target)[0], self.target, odds_chart(bars, title))
