"""G7: a boarding round by round, with the corvus or without, and several ships against one."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from searoom.core.scene import Scene
from searoom.games.galleys.boarding import begun, boarding_faults
from searoom.games.galleys.game import GAME
from searoom.games.galleys.odds import boarding_odds, round_odds
from searoom.games.galleys.orders import Fight
from searoom.games.galleys.state import State
from searoom.markup.readouts import objections, odds_chart, percent, verdict
from searoom.markup.tags import join, tag
from searoom.widgets.controls import button, row, stepper, toggle
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Try,
    ship_of,
    tap_handle,
    with_fleet,
    with_ship,
)
from searoom.widgets.handles import Gesture, Handle

_WITH_CORVUS, _WITHOUT = "rome-first-punic", "rome-second-punic"


class _Melee(GalleyFigure):
    def scene(self, trial: Try, finding: Found) -> Scene:
        """The dice are counted under the board, where there is room."""
        return super().scene(trial, finding) if finding.result else GAME.scene(trial.state)

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, "Roll the round")


class Boarding(_Melee):
    """The Roman "r" boards "b". The trial's `opening` is the table before the first round."""

    window = (22, 10)

    def start(self, state: State) -> Try:
        return _begin(super().start(state))

    def controls(self, trial: Try) -> Markup:
        state = trial.state
        marines = (
            stepper(
                f"Marines of {state.fleets[s.fleet].name}",
                partial(self.set_marines, ship=s.id),
                s.marines,
                0,
                state.profile(s).marines,
            )
            for s in state.ships
        )
        return row(*marines, toggle("Corvus", self.set_corvus, _has_corvus(state)))

    def explain(self, trial: Try, finding: Found) -> Markup:
        told, state = super().explain(trial, finding), trial.state
        if finding.result:
            return told
        if state.boardings:
            return join(tag("p", f"Round {trial.choices['round']}", class_="kicker"), told)
        chance = boarding_odds(_corvus(trial, not _has_corvus(state)).state, "r", "b").captured("b")
        other = f"{'Without' if _has_corvus(state) else 'With'} the corvus, Rome would win {percent(chance)}."
        return join(told, tag("p", other, class_="aside"))

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        if finding.result is None:
            return super().dice_tray(trial, finding)
        goes_on = bool(finding.result.state.boardings)
        return row(
            button("Next round" if goes_on else "Board again", self.fight_on, primary=True),
            button("Pick up the dice", self.pick_up),
        )

    def pick_up(self, model: Try) -> Try:
        return model.edit()

    def fight_on(self, model: Try) -> Try:
        result = self.find(model).result
        if result and result.state.boardings:
            return model.edit(state=result.state).choose(round=model.choices["round"] + 1)
        return _begin(_opening(model))

    def set_marines(self, model: Try, count: int, ship: str) -> Try:
        return _begin(with_ship(_opening(model), ship, marines=count))

    def set_corvus(self, model: Try, on: bool) -> Try:
        return _begin(_corvus(_opening(model), on))


def _begin(trial: Try) -> Try:
    return trial.choose(opening=trial.state, round=1)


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
                state, ship.id, f"Board with {GAME.ship_name(state, ship.id)}", selected=ship.id in boarders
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
            return verdict("Nobody has boarded. Tap a ship to send her marines across.")
        told, state = super().explain(trial, finding), trial.state
        if finding.result:
            return told
        losses = round_odds(state, state.fighting("b")[0], "b").loss("b")
        bars = {"taken" if loss == state.ship("b").vbu else str(loss): p for loss, p in losses.items()}
        chart = odds_chart(bars, f"VBU that {GAME.ship_name(state, 'b')} loses in this round")
        return join(objections(GAME, state, trial.choices["refused"]), told, chart)
