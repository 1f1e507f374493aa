"""G2: the defender's roll, and both fleets deployed in their order."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from searoom.core import palette
from searoom.core.dice import Dice, Listed
from searoom.core.events import Fault
from searoom.core.game import Result
from searoom.core.language import tr
from searoom.core.scene import Scene
from searoom.drawing.marks import ghost
from searoom.files.scenario import Scenario
from searoom.games.galleys.deployment import may_hold_back, set_out, undeployed
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Deploy, DeployRest, RollOff
from searoom.games.galleys.state import State
from searoom.markup.readouts import objections, result, story
from searoom.widgets.figures.dice_tray import DiceState
from searoom.widgets.figures.figure import Trial
from searoom.widgets.galleys.figures.base import Found, GalleyFigure, Try
from searoom.widgets.toolkit.controls import button, row, stepper
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.ship_handles import carried


class Deployment(GalleyFigure):
    """The trial holds the game so far, and as its orders the places proposed for the ships deploying."""

    step = 1
    own_marks = ("names", "zones")
    clauses = ("G2.1", "G2.7")

    def scenario_of(self, model: Try) -> Scenario:
        return replace(self.scenario, state=self._unrolled.with_ships(*_draft(model).ships), steps=())

    def start(self, state: State) -> Try:
        self._unrolled = state
        return self._after_roll(Trial(state, faces=self.own_dice))

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        return GAME.apply(self._unrolled, RollOff(), dice)

    def scene(self, trial: Try, finding: Found) -> Scene:
        draft = _draft(trial)
        blamed = {ship for fault in _faults(trial) for ship in fault.ships}
        rings = (ghost(GAME.hull(draft, ship).points, palette.BAD) for ship in sorted(blamed))
        return self.table(draft).marked(*rings)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        draft, picked = replace(trial, state=_draft(trial)), trial.choices.get("picked")
        ships = [place.ship for place in _places(trial)]
        return tuple(h for ship in ships for h in self.ship_handles(draft, ship, turn=ship == picked))

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        places = (replace(p, pose=carried(p.pose, gesture)) if p.ship == ship else p for p in _places(model))
        return replace(model, orders=tuple(places), choices={"picked": ship})

    def ship_tapped(self, model: Try, gesture: Gesture, ship: str) -> Try:
        return replace(model, choices={"picked": ship})

    def sea_tapped(self, model: Try, gesture: Gesture) -> Try:
        return replace(model, choices={})

    def controls(self, trial: Try) -> Markup:
        if not trial.orders:
            return Markup()
        state = trial.state
        most = min(may_hold_back(state), len(undeployed(state, state.side)) - 1)
        return row(
            most > 0 and stepper(tr("Ships held back"), self.hold, len(_held(trial)), 0, most),
            button(
                tr("{fleet} is ready", fleet=state.fleets[state.side].name),
                self.ready,
                primary=True,
                disabled=bool(_faults(trial)),
            ),
        )

    def explain(self, trial: Try, finding: Found) -> Markup:
        if finding.result is None:
            return result(tr("The dice will say which fleet defends."), rule="G2.1")
        state, told = trial.state, story(GAME, trial.state, finding.result.events)
        if not trial.orders:
            return result(tr("Both fleets are in place, and the first turn can begin."), told, tone="good")
        return objections(GAME, state, _faults(trial)) or result(GAME.prompt(state), told, rule="G2.7")

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        """The main button is the fleet's, so rolling again is a small one."""
        if finding.result is None:
            return self.tray(finding)
        return row(button(tr("Roll again for the defender"), self.roll_again))

    def rolled(self, model: Try, change: Callable[[DiceState], DiceState]) -> Try:
        return self._after_roll(super().rolled(model, change))

    def hold(self, model: Try, count: int) -> Try:
        waiting = undeployed(model.state, model.state.side)
        kept = waiting[: len(waiting) - count]
        draft = _draft(replace(model, orders=tuple(p for p in _places(model) if p.ship in kept)))
        draft = set_out(draft, [ship for ship in kept if draft.ship(ship).pose is None])
        return replace(model, orders=_proposed(draft, kept))

    def ready(self, model: Try) -> Try:
        state, held = model.state, _held(model)
        for order in (*model.orders, *([DeployRest(held)] if held else [])):
            state = GAME.apply(state, order, Listed()).state
        return self._next_fleet(model, state)

    def _after_roll(self, trial: Try) -> Try:
        result = self.find(trial).result
        return self._next_fleet(trial, result.state if result else self._unrolled)

    def _next_fleet(self, trial: Try, state: State) -> Try:
        waiting = undeployed(state, state.side) if state.phase in ("deployment", "reserves") else []
        now = waiting[: max(1, len(waiting) - may_hold_back(state))]
        return replace(trial, state=state, orders=_proposed(set_out(state, now), now), choices={})


def _proposed(draft: State, ships: list[str]) -> tuple[Deploy, ...]:
    return tuple(Deploy(ship, pose) for ship in ships if (pose := draft.ship(ship).pose))


def _places(trial: Try) -> list[Deploy]:
    return [order for order in trial.orders if isinstance(order, Deploy)]


def _held(trial: Try) -> tuple[str, ...]:
    placed = {place.ship for place in _places(trial)}
    return tuple(ship for ship in undeployed(trial.state, trial.state.side) if ship not in placed)


def _draft(trial: Try) -> State:
    return trial.state.with_ships(*(replace(trial.state.ship(p.ship), pose=p.pose) for p in _places(trial)))


def _faults(trial: Try) -> list[Fault]:
    """Each place is judged with those before it taken."""
    return [
        fault
        for i, place in enumerate(_places(trial))
        for fault in GAME.faults(_draft(replace(trial, orders=trial.orders[:i])), place)
    ]
