"""The hand of ten powers. Each has a position of its own, played with the card and without it (A8)."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import cast

from markupsafe import Markup

from searoom.core.dice import Dice, DiceError, Listed, odds
from searoom.core.events import Illegal
from searoom.core.game import Result
from searoom.core.geometry import Box
from searoom.core.language import number, percent, template, tr
from searoom.core.palette import GOLD
from searoom.core.planar import polygon
from searoom.core.scene import Area, Scene, Shape
from searoom.editions.figures import adapt_figure
from searoom.editions.rehearsal import clauses_played
from searoom.files.in_use import edition_for
from searoom.files.reading import load_shipped
from searoom.games.amiraux import turn
from searoom.games.amiraux.boarding import Crew
from searoom.games.amiraux.events import Evaded, Evading, KegBlew, Repaired, Revealed, StaysChained
from searoom.games.amiraux.marks import plan_marks
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.odds import roll_odds
from searoom.games.amiraux.orders import Fight, Fire, Move, Order, Play
from searoom.games.amiraux.powers import KEG_REACH, POWERS, Power
from searoom.games.amiraux.state import Log, State
from searoom.games.amiraux.wording.names import type_name
from searoom.markup.readouts import changes, flag, result, story, table
from searoom.markup.tags import join, tag
from searoom.widgets.amiraux.cards import hand, power_card
from searoom.widgets.amiraux.example import Example, Found, Try, frame_round, hit_marks, hull_points
from searoom.widgets.figures.figure import Trial
from searoom.widgets.toolkit.board import BOARD
from searoom.widgets.toolkit.controls import choice, row
from searoom.widgets.toolkit.handles import Handle

Fates = Mapping[tuple[int, ...], Fraction]
"""The chance of each list of what structure the ships have left."""

_MODES = {"without": template("Without the card"), "with": template("With the card")}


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
        return self.tray(finding, tr("Roll for both") if trial.state.locked else "")

    def rule(self, trial: Try, dice: Dice) -> Result[State]:
        played, log = _as_played(trial), Log()
        state = played.state
        for order in played.orders:
            state = self._step(state, order, dice, log)
        state, events = self.game.settle(state)
        # Every other card shows in what follows from it, but a second move reads like a first.
        told = (e for e in (*log, *events) if not isinstance(e, Revealed) or e.power == "full-sail")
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
        state = replace(state, ships=tuple(replace(s, chained=after.ship(s.id).chained) for s in state.ships))
        return self.table(state).marked(*_blasts(state), *marks, *hit_marks(after, events))

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return () if trial.state.locked else tuple(h for h in super().handles(trial) if not h.pivot)

    def board_html(self, trial: Try) -> Markup:
        power = trial.choices["power"]
        return join(
            hand(POWERS, self.pick_card, power, trial.state.rules),
            power_card(power, trial.state.rules),
            BOARD,
        )

    def controls(self, trial: Try) -> Markup:
        modes = {mode: tr(words) for mode, words in _MODES.items()}
        return row(choice(tr("The card"), self.set_mode, modes, trial.choices["mode"]))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state = trial.state
        both = [self._fates(trial.choose(mode=mode)) for mode in _MODES]
        rows = (
            (join(flag(s.fleet), type_name(s.type)), s.structure, *(_left(fates, i) for fates in both))
            for i, s in enumerate(state.ships)
        )
        head = (tr("Structure"), tr("Before"), tr("Without"), tr("With"))
        compared = table(head, rows, tr("With and without the card"))
        sentence = tr(trial.choices["situation"])
        if finding.result is None:
            return result(sentence, shown=compared)
        after, events = finding.result
        said, mended = [sentence], state
        for event in events:
            if isinstance(event, Repaired):
                mended = mended.with_ship(event.ship, structure=event.after)
            if isinstance(event, Repaired | Evaded | Evading | StaysChained | KegBlew):
                said.append(self.game.say(state, event))
        said.append(changes(self.game, mended, after) or tr("No ship is damaged."))
        return result(" ".join(said), story(self.game, state, events), shown=compared)

    def pick_card(self, model: Try, power: Power) -> Try:
        dealt = self._dealt(power)
        self.own_frame = self.framing(dealt)
        return dealt

    def set_mode(self, model: Try, mode: str) -> Try:
        return model.choose(mode=mode)

    def _dealt(self, power: Power) -> Try:
        book = load_shipped(f"amiraux/figures/power-{power}")
        example, self.fits = adapt_figure(book, edition_for(self.game.key), shipped=True)
        self.clauses = tuple(clauses_played(example))
        state = cast(State, example.state)
        orders = tuple(cast(Order, step.order) for step in example.steps)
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
    ships = tuple(replace(ship, power=None) for ship in trial.state.ships)
    return replace(trial, state=replace(trial.state, ships=ships), orders=tuple(orders.values()))


def _left(fates: Fates | None, ship: int) -> Markup:
    if fates is None:
        return join(tr("not allowed"))
    lefts = {left[ship] for left in fates}
    if len(lefts) == 1:
        return tag("b", lefts.pop() or tr("sunk"))
    mean = sum(left[ship] * chance for left, chance in fates.items())
    sunk = sum(chance for left, chance in fates.items() if not left[ship])
    return join(
        tag("b", tr("about {number}", number=number(float(mean), 1))),
        " ",
        tag("small", tr("{chance} sunk", chance=percent(sunk))) if sunk else None,
    )


def _blasts(state: State) -> list[Shape]:
    hulls = (polygon(state.hull(ship).points) for ship in state.ships if ship.power == "keg")
    rims = (rim for hull in hulls for rim in hull.grown(KEG_REACH, 4).outlines())
    return [Area(rim, GOLD, GOLD, 1.5, 0.18, dashed=True) for rim in rims]
