"""G6: the ram, the periplous, the column, and the big ship that takes others down."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from searoom.core import palette
from searoom.core.geometry import Pose, arc, bearing, towards
from searoom.core.language import percent, template, tr, trn
from searoom.core.reader import reader_cache
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.games.galleys.columns import column_faults
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import column_marks
from searoom.games.galleys.moves import plan_straight
from searoom.games.galleys.odds import ram_odds
from searoom.games.galleys.orders import Move, Order
from searoom.games.galleys.state import State
from searoom.games.galleys.types import TRANSPORT, TYPES
from searoom.games.galleys.wording.phrases import dice as dice_count
from searoom.markup.readouts import Tone, result, verdict
from searoom.widgets.figures.figure import Trial
from searoom.widgets.galleys.figures.base import (
    Found,
    GalleyFigure,
    Steered,
    Try,
    order_of,
    type_choices,
    with_ship,
)
from searoom.widgets.galleys.figures.moving import Moving
from searoom.widgets.galleys.forecasts import pool, ram_chart, ram_forecast, ram_in
from searoom.widgets.galleys.steering import at_rest, in_column
from searoom.widgets.toolkit.controls import button, choice, menu, row, toggle
from searoom.widgets.toolkit.handles import TURN_STEP, Gesture, Handle


class FirstRam(Steered):
    """It starts at rest, so that the reader makes the ram."""

    window = (24, 13)

    def start(self, state: State) -> Try:
        return Trial(state, (at_rest(self.actor),))

    def posed(self) -> Try:
        return super().start(self.model.state)


class Ramming(Moving):
    """Any scenario. In the book's duel, either ship can be changed for another type."""

    own_marks = ("names", "orders")
    clauses = ("G6.1", "G6.2", "G6.8")
    task = template("Drag a ship into an enemy, then roll. Tap another ship to ram with it.")

    def controls(self, trial: Try) -> Markup:
        if not self.in_book or [ship.fleet for ship in trial.state.ships] != [0, 1]:
            return Markup()
        rammer, target = trial.state.ship(order_of(trial).ship), trial.state.ships_of(1)[0]
        types = type_choices(*(type for type in TYPES if type != TRANSPORT))
        damaged = partial(self.set_damaged, ship=rammer.id)
        return row(
            menu(tr("The ship that rams"), partial(self.set_type, ship=rammer.id), types, rammer.type),
            menu(tr("Its target"), partial(self.set_type, ship=target.id), types, target.type),
            rammer.size > 1 and toggle(tr("The ship that rams is damaged"), damaged, bool(rammer.damage)),
        )

    def set_type(self, model: Try, type: str, ship: str) -> Try:
        return _within_rate(with_ship(model, replace(model.state.ship(ship), type=type, damage=0)))

    def set_damaged(self, model: Try, on: bool, ship: str) -> Try:
        return _within_rate(with_ship(model, replace(model.state.ship(ship), damage=int(on))))


def _within_rate(trial: Try) -> Try:
    order = order_of(trial)
    rate = trial.state.rate(trial.state.ship(order.ship))
    return trial.edit(orders=(replace(order, distance=min(order.distance, rate)),))


class _Pair(NamedTuple):
    rammer: str
    target: str


class Periplous(GalleyFigure):
    """The rammer goes round its target, always at the same range and pointing at it."""

    window = (37, 32)
    clauses = ("G6.8", "G6.9")

    def start(self, state: State) -> Try:
        ships = self.pair
        order = self.last_order if isinstance(self.last_order, Move) else None
        charge = order or Move(ships.rammer, state.rate(state.ship(ships.rammer)))
        return Trial(_from(state, ships, _bearing(state, ships)), (charge,))

    @property
    def pair(self) -> _Pair:
        return _Pair(self.actor, self.target)

    def scene(self, trial: Try, finding: Found) -> Scene:
        scene = super().scene(trial, finding)
        if finding.result:
            return scene
        sectors = _sectors(_from(trial.state, self.pair, 0), self.pair, trial.orders[0])
        return replace(scene, marks=sectors + scene.marks)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        state = trial.state
        hull = self.hull_handle(trial, self.actor)._replace(
            label=tr("Take the ship round its target"), knob="turn"
        )
        return (hull._replace(pivot=state.ship(self.target).place.at),)

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        angle = _bearing(model.state, self.pair) + gesture.turn
        return model.edit(state=_from(model.state, self.pair, round(angle / TURN_STEP) * TURN_STEP))

    def explain(self, trial: Try, finding: Found) -> Markup:
        ram = ram_in(trial.state, trial.orders[0])
        if finding.result or ram is None:
            return super().explain(trial, finding)
        round_behind = ram.kind == "periplous"
        other = ram_in(_from(trial.state, self.pair, 0 if round_behind else 180), trial.orders[0])
        if other is None:
            return ram_forecast(trial.state, ram)
        text = (
            template("From the front it would be {dice}, and {chance} to sink it.")
            if round_behind
            else template("From behind it would be {dice}, and {chance} to sink it.")
        )
        compared = tr(text, dice=dice_count(other.pool.total), chance=percent(ram_odds(other).sunk))
        return ram_forecast(trial.state, ram, aside=compared)


def _bearing(state: State, ships: _Pair) -> float:
    target = state.ship(ships.target).place
    return bearing(target.at, state.ship(ships.rammer).place.at) - target.heading


def _from(state: State, ships: _Pair, angle: float) -> State:
    """With the rammer so many degrees round from its target's bow, and a short run from it."""
    rules, target = state.rules, state.ship(ships.target).place
    reach = rules.base_depth / 2 + max(rules.base_depth, rules.base_width) / 2 + 3
    course = target.heading + angle
    pose = Pose(*towards(target.at, course, reach), (course + 180) % 360)
    rammer = replace(state.ship(ships.rammer), pose=pose)
    # A club's long bases may leave it out of reach from abeam.
    short = plan_straight(state.with_ships(rammer), rammer, reach).distance - state.rate(rammer)
    return state.with_ships(replace(rammer, pose=pose.ahead(max(0, short))))


@reader_cache(8)
def _sectors(state: State, ships: _Pair, order: Order) -> tuple[Shape, ...]:
    """Where a ram from this range is a periplous. The engine is asked, halving the doubt each time."""
    front, flank = 0.0, 90.0
    while flank - front > 1:
        middle = (front + flank) / 2
        ram = ram_in(_from(state, ships, middle), order)
        front, flank = (front, middle) if ram and ram.kind == "periplous" else (middle, flank)
    target = state.ship(ships.target).place
    radius = target.local(state.ship(ships.rammer).place.at)[1]
    start, end = target.heading + flank, target.heading + 360 - flank
    band = (*arc(target.at, radius + 1, start, end), *arc(target.at, radius - 1, end, start))
    words = Label(target.ahead(-radius - 2.4).at, tr("more dice from here"), palette.GOOD, 12, style="italic")
    return Area(band, palette.GOOD, opacity=0.16), words


class Column(GalleyFigure):
    """The ships astern slide along their keels, and those that are close enough follow the front one."""

    window = (48, 15)
    own_marks = ("orders",)
    clauses = ("G6.10",)

    @property
    def _line(self) -> tuple[str, ...]:
        """The actor, and then the rest of its fleet."""
        ships = self.ships_afloat()
        (front,) = (ship for ship in ships if ship.id == self.actor)
        return front.id, *(ship.id for ship in ships if ship.fleet == front.fleet and ship is not front)

    def start(self, state: State) -> Try:
        order = self.last_order
        return Trial(
            state,
            (
                order
                if isinstance(order, Move)
                else in_column(state, Move(self.actor, state.rate(state.ship(self.actor)))),
            ),
        )

    def scene(self, trial: Try, finding: Found) -> Scene:
        """Without the ghosts, each of which would hide the next ship and the gap."""
        if finding.result:
            return super().scene(trial, finding)
        state, order = trial.state, order_of(trial)
        marks = [m for m in GAME.order_marks(state, order) if not (isinstance(m, Area) and m.opacity < 1)]
        loose = [pair for pair in pairwise(self._line) if pair[1] not in _following(trial)]
        return GAME.scene(state).marked(
            *marks, *(mark for pair in loose for mark in column_marks(state, pair))
        )

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        state = trial.state
        return tuple(
            self.hull_handle(trial, ship)._replace(axis=state.ship(ship).place.heading)
            for ship in self._line[1:]
        )

    def ship_dragged(self, model: Try, gesture: Gesture, ship: str) -> Try:
        """The ships behind it keep their distance."""
        state, line = model.state, self._line
        run = state.ship(ship).place.local(gesture.to)[1]
        run = run if gesture.by_key else round(run / self.step) * self.step
        moved = [state.ship(id) for id in line[line.index(ship) :]]
        depth, ahead = state.rules.base_depth, state.ship(line[line.index(ship) - 1])
        edge = (self.own_frame or state.table.box).left, moved[-1].place.y
        # It stops at the ship ahead, and the last ship at the edge of the picture.
        least, most = (
            moved[-1].place.local(edge)[1] + depth * 0.6,
            moved[0].place.local(ahead.place.at)[1] - depth,
        )
        run = min(most, max(min(0, least), run))
        state = state.with_ships(*(replace(each, pose=each.place.ahead(run)) for each in moved))
        return model.edit(state=state, orders=(in_column(state, order_of(model)),))

    def explain(self, trial: Try, finding: Found) -> Markup:
        state, ram = trial.state, ram_in(trial.state, trial.orders[0])
        if finding.result or ram is None:
            return super().explain(trial, finding)
        broken = [verdict(GAME.say(state, f), rule=f.rule) for f in column_faults(state, self._line)[:1]]
        count, dice = 1 + len(_following(trial)), dice_count(ram.pool.total)
        if broken:
            sentence = trn(
                "The gap is too wide, so {count} ship rams alone: {dice}.",
                "The gap is too wide, so only {count} ships ram together: {dice}.",
                count,
                dice=dice,
            )
        else:
            sentence = tr("All the ships are close enough to ram together: {dice}.", dice=dice)
        tone: Tone = "warn" if broken else "good"
        return result(
            sentence, *broken, pool(state, ram.pool), ram_chart(state, ram), tone=tone, rule="G6.10"
        )


def _following(trial: Try) -> tuple[str, ...]:
    order = order_of(trial)
    return order.column if isinstance(order, Move) else ()


class DraggedUnder(Steered):
    """The target keeps its VBU whatever its type, so that only its size differs."""

    window = (32, 19)

    def handles(self, trial: Try) -> tuple[Handle[Try], ...]:
        return ()

    def controls(self, trial: Try) -> Markup:
        types = type_choices("triremis", "quadriremis")
        worst = button(tr("Roll the worst"), self.roll_worst, disabled=not self._fits(trial))
        return row(
            choice(tr("The target"), self.set_type, types, trial.state.ship(self.target).type, named=True),
            worst,
        )

    def set_type(self, model: Try, type: str) -> Try:
        return with_ship(
            model,
            replace(
                model.state.ship(self.target),
                type=type,
                damage=max(0, TYPES[type].vbu - model.state.ship(self.target).vbu),
            ),
        )

    def roll_worst(self, model: Try) -> Try:
        return model.edit(faces=self.own_dice or ())

    def _fits(self, trial: Try) -> bool:
        """Whether the position's own dice, for the ram and then the test, are as many as it rolls."""
        ram = ram_in(trial.state, trial.orders[0])
        return ram is not None and ram.pool.total + 1 == len(self.own_dice)
