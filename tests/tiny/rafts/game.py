"""The rules, their words, their picture and their captain."""

from dataclasses import replace
from math import dist
from random import Random

from rafts import ABOUT, events
from rafts.state import Drift, Order, Paddle, Pond, Throw
from searoom.core.contact import Body
from searoom.core.dice import PIPS, Dice
from searoom.core.events import Event, Fault, Illegal, Outcome
from searoom.core.game import Advice, Game, Result, Setting, Skill
from searoom.core.geometry import Pose
from searoom.core.palette import INK, fleet_colours
from searoom.core.physical import physical_faults
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.chart import chart
from searoom.drawing.marks import arrow

STROKE, RANGE, TURNS, SHARPEST = 3, 6, 12, 45

_OUTLINE = ((-1, -1), (-1, 1), (0, 1.5), (1, 1), (1, -1))


def _paddled(state: Pond, order: Paddle) -> Pond:
    raft = state.ship(order.ship)
    return state.with_raft(replace(raft, pose=raft.pose.turned(order.turn).ahead(STROKE)))


class Rafts:
    key, title, unit = ABOUT.key, ABOUT.title, "in"
    settings: tuple[Setting, ...] = (
        Setting("hit_on", "A turnip hits on", ("R1.3",), 4, ((3, "3 or more"), (4, "4 or more"))),
    )

    def check(self, state: Pond, *, setup: bool) -> list[Fault]:
        return physical_faults(state, {raft.id: self.hull(state, raft.id) for raft in state.afloat})

    def to_act(self, state: Pond) -> int | None:
        return None if self.outcome(state) else state.orders_given % len(state.fleets)

    def prompt(self, state: Pond) -> str:
        if outcome := self.outcome(state):
            return self.say(state, outcome)
        return f"{state.fleets[state.orders_given % len(state.fleets)].name}: paddle, throw or drift."

    def options(self, state: Pond) -> list[Order]:
        orders: list[Order] = [Throw(a.id, b.id) for a in state.afloat for b in state.afloat]
        orders += [Paddle(raft.id, turn) for raft in state.afloat for turn in (0, -SHARPEST, SHARPEST)]
        return [order for order in (*orders, Drift()) if not self.faults(state, order)]

    def faults(self, state: Pond, order: Order, *, free: bool = False) -> list[Fault]:
        if not free and self.outcome(state):
            return [events.Over()]
        if isinstance(order, Drift):
            return []
        raft = state.ship(order.ship)
        if not raft.strength or not (free or raft.fleet == self.to_act(state)):
            return [events.NotYours(raft.id)]
        if isinstance(order, Throw):
            target = state.ship(order.target)
            fair = (
                target.strength and target.fleet != raft.fleet and dist(raft.pose.at, target.pose.at) <= RANGE
            )
            return [] if fair else [events.NoTarget(target.id)]
        if abs(order.turn) > SHARPEST:
            return [events.TooSharp(raft.id)]
        return [events.Blocked(raft.id)] if self.check(_paddled(state, order), setup=False) else []

    def apply(self, state: Pond, order: Order, dice: Dice, *, free: bool = False) -> Result[Pond]:
        if faults := self.faults(state, order, free=free):
            raise Illegal(faults)
        state = replace(state, orders_given=state.orders_given + (not free))
        if isinstance(order, Drift):
            return Result(state, (events.Drifted(),))
        if isinstance(order, Paddle):
            return Result(_paddled(state, order), (events.Paddled(order.ship),))
        roll, target = dice.roll(1, PIPS, "the turnip"), state.ship(order.target)
        hit = roll.total >= state.rules.hit_on
        target = replace(target, strength=target.strength - hit)
        thrown = (events.Hit if hit else events.Missed)(target.id, (roll,))
        sunk = () if target.strength else (events.Sunk(target.id),)
        return Result(state.with_raft(target), (thrown, *sunk))

    def settle(self, state: Pond) -> Result[Pond]:
        return Result(state)

    def view(self, state: Pond, fleet: int | None) -> Pond:
        return state

    def outcome(self, state: Pond) -> Outcome | None:
        logs = [sum(r.strength for r in state.ships if r.fleet == i) for i in range(len(state.fleets))]
        if state.turn <= TURNS and sum(map(bool, logs)) > 1:
            return None
        return Outcome(tuple(i for i, left in enumerate(logs) if left == max(logs)), "R1.4", tuple(logs))

    def advise(self, view: Pond, skill: Skill, random: Random) -> Advice[Order]:
        def gap(order: Order) -> float:
            if not isinstance(order, Paddle):
                return 0 if isinstance(order, Throw) else sum(view.table)
            raft = _paddled(view, order).ship(order.ship)
            return min(
                dist(raft.pose.at, other.pose.at) for other in view.afloat if other.fleet != raft.fleet
            )

        return Advice(min(self.options(view), key=gap), "Throw if you can, and otherwise close in.")

    def say(self, state: Pond, what: Event | Fault | Outcome) -> str:
        if not isinstance(what, Outcome):
            assert isinstance(what, events.GameEvent | events.GameFault)
            return events.sentence(what)
        return f"{state.fleets[what.winners[0]].name} win." if len(what.winners) == 1 else "It is a draw."

    def describe(self, state: Pond, order: Order) -> str:
        if isinstance(order, Paddle):
            way = "straight on" if not order.turn else "to the left" if order.turn < 0 else "to the right"
            return f"Paddle {order.ship} {way}"
        return f"Throw from {order.ship} at {order.target}" if isinstance(order, Throw) else "Drift"

    def ship_name(self, state: Pond, ship: str) -> str:
        return f"raft {ship}"

    def hull(self, state: Pond, ship: str, pose: Pose | None = None) -> Body:
        return Body((pose or state.ship(ship).pose).place(_OUTLINE))

    def ship_shapes(self, state: Pond, ship: str, pose: Pose | None = None) -> tuple[Shape, ...]:
        raft = state.ship(ship)
        deck = Area(self.hull(state, ship, pose).points, fleet_colours(raft.fleet).colour, INK)
        return deck, Label((pose or raft.pose).at, f"{ship}: {raft.strength}")

    def scene(self, state: Pond, *, zones: bool = False) -> Scene:
        rafts = (shape for raft in state.afloat for shape in self.ship_shapes(state, raft.id))
        return Scene(state.table, self.unit, (*chart(state.table, state.terrain, RANGE), *rafts))

    def order_marks(self, state: Pond, order: Order) -> tuple[Shape, ...]:
        if isinstance(order, Drift):
            return ()
        end = (
            state.ship(order.target) if isinstance(order, Throw) else _paddled(state, order).ship(order.ship)
        )
        return arrow((state.ship(order.ship).pose.at, end.pose.at), dashed=isinstance(order, Throw))


GAME: Game[Pond, Order] = Rafts()
