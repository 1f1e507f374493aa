"""What the galley figures share: their frame, what the dice left on the board, and a ship to steer."""

from dataclasses import replace

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result, changed
from searoom.core.geometry import Box
from searoom.core.language import listed, tr, trn
from searoom.core.scene import Scene
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.names import type_name
from searoom.games.galleys.orders import Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.state import State
from searoom.markup.readouts import changes, result, story
from searoom.widgets.figures.figure import Figure, Finding, Trial
from searoom.widgets.galleys.figures.scenes import aftermath, as_ordered
from searoom.widgets.galleys.forecasts import forecast
from searoom.widgets.galleys.steering import is_at_rest, limit_marks, steered, steering_handles, steers
from searoom.widgets.toolkit.handles import Gesture, Handle
from searoom.widgets.toolkit.ship_handles import ship_handles

Try = Trial[State, Order]
Found = Finding[State]


class GalleyFigure(Figure[State, Order]):
    """It shows the odds until the dice are rolled, and then the table as they left it."""

    game_key = GAME.key
    window: tuple[float, float] | None = None
    """The width and height to show about the middle of the table, with the book's bases."""

    def framing(self, trial: Try) -> Box | None:
        if self.window is None or not self.in_book:
            return super().framing(trial)
        book, rules = Rules(), trial.state.rules
        factor = max(1, rules.base_width / book.base_width, rules.base_depth / book.base_depth)
        (x, y), (across, up) = trial.state.table.centre, (side * factor / 2 for side in self.window)
        return Box(x - across, y - up, x + across, y + up)

    def scene(self, trial: Try, finding: Found) -> Scene:
        if finding.result and finding.throw.rolls:
            return aftermath(finding.result.state, zones=self.shows("zones"))
        return super().scene(trial, finding)

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return ()

    def explain(self, trial: Try, finding: Found) -> Markup:
        if trial.orders and not (finding.result and finding.throw.rolls):
            return forecast(trial.state, trial.orders[-1]) or super().explain(trial, finding)
        if finding.result is None:
            return super().explain(trial, finding)
        after, events = finding.result
        harm = changes(GAME, trial.state, after) or self.unharmed(trial, after)
        return result(harm, story(GAME, trial.state, events))

    def unharmed(self, trial: Try, after: State) -> str:
        """The sentence for dice that did no damage."""
        shaken = [s.id for s in after.afloat if s.disordered and not trial.state.ship(s.id).disordered]
        if shaken:
            ships = listed(GAME.ship_name(after, ship) for ship in shaken)
            return trn(
                "No damage, but {ships} is disordered.",
                "No damage, but {ships} are disordered.",
                len(shaken),
                ships=ships,
            )
        return tr("No ship is damaged.")


class Steered(GalleyFigure):
    """The reader steers the ship of the position's last step."""

    wheels = False
    sails = True
    moves_along = True
    """Whether she is drawn where the order ends. If not, she stays and her ghost goes."""

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        """To be at rest is no order, and so breaks no rule."""
        return Result(trial.state) if is_at_rest(order_of(trial)) else super().rule(trial, dice)

    def scene(self, trial: Try, finding: Found) -> Scene:
        if trial.orders and is_at_rest(order_of(trial)):
            return self.table(trial.state)
        if finding.faults or (finding.result and finding.throw.rolls):
            return super().scene(trial, finding)
        if not (self.moves_along and self.shows("orders")):
            return super().scene(trial, finding)
        ordered = as_ordered(trial.state, order_of(trial), zones=self.shows("zones"))
        return ordered.marked(*limit_marks(trial.state, order_of(trial)))

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return steering_handles(trial.state, order_of(trial), sail=self.sails, wheel=self.wheels)

    def dragged(self, model: Try, gesture: Gesture) -> Try:
        if steers(gesture):
            return model.edit(orders=(steered(model.state, order_of(model), gesture),))
        return super().dragged(model, gesture)

    def explain(self, trial: Try, finding: Found) -> Markup:
        if is_at_rest(order_of(trial)):
            return result(
                tr("{ship} has not moved yet.", ship=GAME.ship_name(trial.state, order_of(trial).ship))
            )
        return super().explain(trial, finding)


def order_of(trial: Try) -> Manoeuvre:
    order = trial.orders[-1]
    assert isinstance(order, Move | Wheel)
    return order


def with_ship(trial: Try, ship: str, **changes: object) -> Try:
    return trial.edit(state=trial.state.with_ships(changed(trial.state.ship(ship), **changes)))


def set_type(trial: Try, type: str, ship: str) -> Try:
    return with_ship(trial, ship, type=type)


def set_disordered(trial: Try, on: bool) -> Try:
    """Of the target, which every position calls "b"."""
    return with_ship(trial, "b", disordered=on)


def with_fleet(trial: Try, index: int, **changes: object) -> Try:
    fleets = tuple(changed(f, **changes) if i == index else f for i, f in enumerate(trial.state.fleets))
    return trial.edit(state=replace(trial.state, fleets=fleets))


def hull_handle(state: State, ship: str) -> Handle:
    """With a ring on her, to say that she can be dragged."""
    return ship_handles(GAME, state, ship, turn=False)[0]._replace(knob="move")


def type_choices(*types: str) -> dict[str, str]:
    return {type: tr("{type}", type=type_name(type)) for type in types}


def tap_handle(state: State, ship: str, label: str, *, selected: bool = False) -> Handle:
    hull = ship_handles(GAME, state, ship, turn=False)[0]
    return hull._replace(label=label, drags=False, selected=selected)


def ship_of(gesture: Gesture) -> str:
    return gesture.handle.partition(":")[2]
