"""The hand of ten powers. Each has a position of its own, played with the card and without it (A8)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from searoom.core.dice import Dice, DiceError, Listed, odds
from searoom.core.events import Illegal, number
from searoom.core.game import Result
from searoom.core.geometry import Box
from searoom.core.palette import GOLD
from searoom.core.planar import polygon
from searoom.core.scene import Area, Scene, Shape
from searoom.files.reading import load_shipped
from searoom.games.amiraux import turn
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.odds import roll_odds
from searoom.games.amiraux.orders import Fight, Fire, Move, Order, Play
from searoom.games.amiraux.overlays import plan_marks
from searoom.games.amiraux.powers import KEG_REACH, POWERS, Power
from searoom.games.amiraux.state import Log, State
from searoom.markup.readouts import flag, percent, table
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.cards import hand, power_card
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hit_marks, hull_points, relocked
from searoom.widgets.amiraux.moving import within_speed
from searoom.widgets.board import BOARD
from searoom.widgets.controls import choice, row
from searoom.widgets.figure import Trial
from searoom.widgets.handles import Handle
from searoom.widgets.house import under

Fates = Mapping[tuple[int, ...], Fraction]
"""The chance of each list of what structure the ships have left."""

_MODES = {"without": "Without the card", "with": "With the card"}


class Powers(Example):
    """A trial holds the position with the card. `_as_played` takes it away again."""

    asides = ("alongside", "pushed", "trophy", "card_returns")

    def start(self, state: State) -> Try:
        return self._dealt(POWERS[0])

    def framing(self, trial: Try) -> Box:
        points = [point for state, _ in self._stages(trial) for point in hull_points(state)]
        points += [point for land in trial.state.terrain for point in land.outline]
        return frame_round(points, 1.2 if trial.state.locked else 2.7, widest=3)

    def dice_tray(self, trial: Try, finding: Found) -> Markup:
        return self.tray(finding, "Roll for both" if trial.state.locked else "")

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        played, log = _as_played(trial), Log()
        state = played.state
        for order in played.orders:
            state = self._step(state, order, dice, log)
        state, events = self.game.settle(state)
        # Every other card shows in what follows from it, but a second move reads like a first.
        told = (e for e in (*log, *events) if e.kind != "revealed" or e.facts["power"] == "full-sail")
        return Result(state, self.pertinent(told))

    def scene(self, trial: Try, finding: Found) -> Scene:
        played, marks = _as_played(trial), list[Shape]()
        state = played.state
        for before, order in () if finding.faults else self._stages(trial):
            if isinstance(order, Move) and not before.held(before.ship(order.ship)):
                marks += plan_marks(plan_move(before, order), measured=False)
            elif isinstance(order, Fire) or (isinstance(order, Play) and order.target):
                marks += self.game.order_marks(before, order)
        after, events = finding.result or (state, ())
        if not any(isinstance(order, Move) for order in trial.orders):
            state = after
        state = state.but(ships=tuple(s.but(chained=after.ship(s.id).chained) for s in state.ships))
        return self.table(state, played.orders).marked(*_blasts(state), *marks, *hit_marks(after, events))

    def handles(self, trial: Try) -> tuple[Handle, ...]:
        return () if trial.state.locked else tuple(h for h in super().handles(trial) if not h.pivot)

    def stage(self, trial: Try) -> Markup:
        power = trial.choices["power"]
        return join(hand(POWERS, self.pick_card, power), power_card(power), BOARD)

    def controls(self, trial: Try) -> Markup:
        situation = tag("p", trial.choices["situation"], class_="aside")
        return join(situation, row(choice("The card", self.set_mode, _MODES, trial.choices["mode"])))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        both = [self._fates(trial.choose(mode=mode)) for mode in _MODES]
        rows = (
            (
                join(flag(ship.fleet), f"{ship.type}, from {ship.structure}"),
                *(_left(fates, i) for fates in both),
            )
            for i, ship in enumerate(state.ships)
        )
        return join(
            table(("Structure left", "Without", "With"), rows, "With and without the card"),
            super().explain(trial, finding),
        )

    def pick_card(self, model: Try, power: Power) -> Try:
        dealt = self._dealt(power)
        self.frame = self.framing(dealt)
        return dealt

    def set_mode(self, model: Try, mode: str) -> Try:
        return model.choose(mode=mode)

    def _dealt(self, power: Power) -> Try:
        example = load_shipped(f"amiraux/figures/power-{power}")
        assert isinstance(example.state, State)
        state = relocked(under(example.state, self.rulings))
        steps = (step.order for step in example.steps if isinstance(step.order, Order))
        orders = tuple(within_speed(state, order) if isinstance(order, Move) else order for order in steps)
        return Trial(state, orders, choices={"power": power, "mode": "with", "situation": example.notes})

    def _step(self, state: State, order: Order, dice: Dice, log: Log) -> State:
        if isinstance(order, Move) and state.held(ship := state.ship(order.ship)):
            log.append(turn.held_event(ship))
            return state
        state, events = self.game.apply(state, order, dice, free=True)
        log += events
        return state

    def _stages(self, trial: Try) -> Iterator[tuple[State, Order | None]]:
        """Each order with the state that it finds, as far as can be known without dice; then what is left."""
        played = _as_played(trial)
        state = played.state
        with suppress(Illegal, DiceError):
            for order in played.orders:
                yield state, order
                state = self._step(state, order, Listed(), [])
            yield state, None

    def _fates(self, trial: Try) -> Fates | None:
        played = _as_played(trial)
        if played.orders and isinstance(played.orders[0], Fight):
            first, second = (Crew(ship.structure, ship.power) for ship in played.state.ships)
            return dict(roll_odds(first, second, played.state.rules).items())
        try:
            return odds(lambda dice: tuple(ship.structure for ship in self.rule(trial, dice).state.ships))
        except Illegal:
            return None


def _as_played(trial: Try) -> Try:
    if trial.choices["mode"] == "with":
        return trial
    # Without full sail, a ship's second move is gone too.
    orders: dict[str, Order] = {}
    for order in trial.orders:
        if isinstance(order, Move):
            orders.setdefault(order.ship, replace(order, play=(), anchor=None))
        elif isinstance(order, Fire | Fight):
            orders[order.ship] = replace(order, play=())
    ships = tuple(ship.but(power=None) for ship in trial.state.ships)
    return replace(trial, state=trial.state.but(ships=ships), orders=tuple(orders.values()))


def _left(fates: Fates | None, ship: int) -> Markup:
    if fates is None:
        return join("not allowed")
    lefts = {left[ship] for left in fates}
    if len(lefts) == 1:
        return tag("b", lefts.pop() or "sunk")
    mean = sum(left[ship] * chance for left, chance in fates.items())
    sunk = sum(chance for left, chance in fates.items() if not left[ship])
    return join(
        tag("b", f"about {number(float(mean), 1)}"), tag("small", f" {percent(sunk)} sunk") if sunk else None
    )


def _blasts(state: State) -> list[Shape]:
    hulls = (polygon(state.hull(ship).points) for ship in state.ships if ship.power == "keg")
    rims = (rim for hull in hulls for rim in hull.grown(KEG_REACH, 4).outlines())
    return [Area(rim, GOLD, GOLD, 1.5, 0.18, dashed=True) for rim in rims]
