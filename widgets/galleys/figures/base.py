"""What the galley figures share: their frame, what the dice left on the board, and a ship to steer."""

from dataclasses import replace
from functools import partial
from math import dist
from typing import cast

from markupsafe import Markup

from searoom.core.dice import Dice
from searoom.core.game import Result
from searoom.core.geometry import Box
from searoom.core.language import listed, tr, trn
from searoom.core.refusal import Refusal
from searoom.core.scene import Scene
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.moves import plan
from searoom.games.galleys.names import type_name
from searoom.games.galleys.orders import Fight, Manoeuvre, Move, Order, Rally, Wheel
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.markup.readouts import changes, result, story
from searoom.widgets.figures.figure import Figure, Finding, Trial
from searoom.widgets.galleys.figures.scenes import aftermath, as_ordered
from searoom.widgets.galleys.forecasts import forecast
from searoom.widgets.galleys.steering import at_rest, is_at_rest, limit_marks, steering_handles
from searoom.widgets.toolkit.handles import Action, Gesture, Handle
from searoom.widgets.toolkit.ship_handles import tap_handle

Try = Trial[State, Order]
Found = Finding[State]


class GalleyFigure(Figure[State, Order]):
    """It shows the odds until the dice are rolled, and then the table as they left it."""

    game_key = GAME.key
    window: tuple[float, float] | None = None
    """The width and height to show about the middle of the table, with the book's bases."""

    def ships_afloat(self) -> tuple[Ship, ...]:
        if not (afloat := cast(State, self.scenario.state).afloat):
            raise Refusal(tr("This figure needs a ship on the table, and that scenario has none."))
        return afloat

    @property
    def last_order(self) -> Manoeuvre | Rally | Fight | None:
        """The position's last step for a ship that is on the table."""
        afloat = {ship.id for ship in self.ships_afloat()}
        orders = (step.order for step in reversed(self.scenario.steps))
        return next(
            (o for o in orders if isinstance(o, Manoeuvre | Rally | Fight) and o.ship in afloat), None
        )

    @property
    def actor(self) -> str:
        """The reader's ship: the one of the last step, or else the first."""
        return order.ship if (order := self.last_order) else self.ships_afloat()[0].id

    @property
    def target(self) -> str:
        """The ship that the last step boards or meets, or else the actor's nearest enemy."""
        state, order = cast(State, self.scenario.state), self.last_order
        if isinstance(order, Fight):
            return order.target
        if isinstance(order, Move) and (met := plan(state, order).met):
            return met
        own = state.ship(self.actor)
        if not (enemies := [ship for ship in state.afloat if ship.fleet != own.fleet]):
            raise Refusal(tr("This figure needs a ship of each fleet on the table."))
        return min(enemies, key=lambda ship: dist(ship.place.at, own.place.at)).id

    @property
    def own_dice(self) -> tuple[int, ...]:
        """The faces that the position gives for its first step."""
        return tuple(face for step in self.scenario.steps[:1] for face in step.dice or ())

    def hull_handle(self, trial: Try, ship: str) -> Handle[Try]:
        """With a ring on it, to say that it can be dragged."""
        return self.ship_handles(trial, ship)[0]._replace(knob="move")

    def tap_handle(self, trial: Try, ship: str, verb: str, *, selected: bool = False) -> Handle[Try]:
        handle = tap_handle(GAME, trial.state, ship, verb, partial(self.ship_tapped, ship=ship), "ship:")
        return handle._replace(selected=selected)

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

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return ()

    def explain(self, trial: Try, finding: Found) -> Markup:
        if trial.orders and not (finding.result and finding.throw.rolls):
            return forecast(trial.state, trial.orders[-1]) or super().explain(trial, finding)
        if finding.result is None:
            return super().explain(trial, finding)
        after, events = finding.result
        harm = changes(GAME, trial.state, after) or self.unharmed(trial, after)
        return result(harm, story(GAME, after, events))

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
    """Whether it is drawn where the order ends. If not, it stays and its ghost goes."""

    def start(self, state: State) -> Try:
        trial = super().start(state)
        moves = trial.orders and isinstance(trial.orders[-1], Manoeuvre)
        return trial if moves else Trial(state, (at_rest(self.actor),))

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

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return helm_handles(trial, sail=self.sails, wheel=self.wheels)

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


def helm_handles(trial: Try, *, sail: bool = True, wheel: bool = True) -> tuple[Handle[Try], ...]:
    def lift(model: Try, gesture: Gesture, steer: Action[Manoeuvre]) -> Try:
        return model.edit(orders=(steer(order_of(model), gesture),))

    return tuple(
        h.lifted(lift) for h in steering_handles(trial.state, order_of(trial), sail=sail, wheel=wheel)
    )


def with_ship(trial: Try, ship: Ship) -> Try:
    return trial.edit(state=trial.state.with_ships(ship))


def set_type(trial: Try, type: str, ship: str) -> Try:
    return with_ship(trial, replace(trial.state.ship(ship), type=type))


def set_disordered(trial: Try, on: bool, ship: str) -> Try:
    return with_ship(trial, replace(trial.state.ship(ship), disordered=on))


def with_fleet(trial: Try, index: int, fleet: Fleet) -> Try:
    fleets = trial.state.fleets
    return trial.edit(state=replace(trial.state, fleets=(*fleets[:index], fleet, *fleets[index + 1 :])))


def type_choices(*types: str) -> dict[str, str]:
    return {type: tr("{type}", type=type_name(type)) for type in types}
