"""What kind of ram a move makes, its dice, and what it does (G6); and who may slip away from it (G4.9)."""

from collections.abc import Iterator
from typing import NamedTuple

from searoom.core.contact import overlaps
from searoom.core.dice import Dice
from searoom.core.events import Event, Fault
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.core.geometry import TOLERANCE
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.games.galleys import faults
from searoom.games.galleys.bases import base, touching_points, zone
from searoom.games.galleys.cohesion import ALWAYS_FAILS, HITS, Condition, take_test
from searoom.games.galleys.dice_tests import Cohesion
from searoom.games.galleys.events import HitsRolled, Locked, RamKind, Rammed, SinkingRule
from searoom.games.galleys.losses import sink
from searoom.games.galleys.moves import Plan
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sums import Sum, Term
from searoom.games.galleys.sweep import Swing
from searoom.games.galleys.types import TYPES

LEAST_RUN = 1
DRAGS_FROM = TYPES["quadriremis"].vbu


class Ram(NamedTuple):
    """A ram about to be rolled. `condition` is the target's as it will test."""

    ship: str
    target: str
    kind: RamKind
    run: float
    pool: Sum
    condition: Condition
    failure_sinks: bool
    target_size: int

    @property
    def rule(self) -> str:
        return {"periplous": "G6.8", "friend": "G6.4"}.get(self.kind, "G6.1")

    def left(self, test: Cohesion) -> Condition:
        """The target after its test. At VBU 0 it sinks (G6.5, G6.8)."""
        return self.condition.after(
            self.condition.vbu if self.failure_sinks and not test.passed else test.loss
        )

    def drags_down(self, test: Cohesion) -> bool:
        """G6.6."""
        return self.target_size >= DRAGS_FROM and test.die == ALWAYS_FAILS and self.left(test).vbu == 0


def ram_kind(state: State, move: Plan, target: Ship) -> RamKind:
    """G6.8, G6.9."""
    rules = state.rules
    if target.fleet == state.ship(move.ship).fleet:
        return "friend"
    contact = touching_points(rules, move.end, target.place)
    if all(target.place.local(point)[1] >= rules.base_depth / 2 - 2 * TOLERANCE for point in contact):
        return "front"
    ahead = zone(rules, target.place)
    entered = overlaps(base(rules, move.run_from, move.distance), ahead)
    if move.angle and not entered:
        swing = Swing(rules, move.start, move.angle)
        entered = overlaps(base(rules, move.start), ahead) or swing.meets(ahead) is not None
    return "through_zone" if entered else "periplous"


def ram_pool(state: State, ships: list[Ship], run: float, *, periplous: bool) -> Sum:
    """The dice of a ship, or of a column front ship first (G5.5, G6.2, G6.3, G6.8, G6.11)."""
    own, *others = [
        state.profile(ship).impetus if run >= LEAST_RUN - TOLERANCE and not ship.damage else 0
        for ship in ships
    ]
    return Sum.of(
        Term("vbu", ships[0].vbu, "G6.2"),
        Term("disordered", -ships[0].disordered, "G5.5"),
        Term("impetus", own, "G6.2"),
        Term("periplous", own if periplous else 0, "G6.8"),
        *[Term("column", impetus, "G6.10", ship.id) for impetus, ship in zip(others, ships[1:], strict=True)],
    ).at_least_one("G5.5")


def ram_of(state: State, move: Plan) -> Ram | None:
    """The ram that a planned move ends in, if it does."""
    if not move.rams or move.met is None:
        return None
    target = state.ship(move.met)
    kind = ram_kind(state, move, target)
    periplous = kind == "periplous"
    ships = [state.ship(part.ship) for part in (move, *move.followers)]
    pool = ram_pool(state, ships, move.distance, periplous=periplous)
    condition = Condition(target.vbu, target.disordered or periplous, target.flagship)
    sinks = periplous and state.rules.periplous_sinks
    return Ram(move.ship, target.id, kind, move.distance, pool, condition, sinks, target.size)


def strike(state: State, ram: Ram, dice: Dice) -> Result[State]:
    """Roll a ram between two ships that are now in contact."""
    events: list[Event] = [
        Rammed(ram.rule, ram.ship, ram.target, ram.kind, ram.run, clash=ram.kind != "friend")
    ]
    purpose = Later(tr, template("the ram by {ship}"), ship=Later(ship_name, state, ram.ship))
    roll = dice.roll(ram.pool.total, HITS, purpose)
    rule = "G6.10" if any(term.kind == "column" for term in ram.pool.terms) else "G6.2"
    events.append(HitsRolled(rule, ram.ship, ram.pool, roll.total, (roll,), clash=False))
    left, tested = ram.condition, None
    if roll.total:
        name = Later(ship_name, state, ram.target)
        tested = take_test(ram.target, name, left, roll.total, dice, failure_sinks=ram.failure_sinks)
        left = ram.left(tested.test)
        events.append(tested)
    target = replace(state.ship(ram.target).with_vbu(left.vbu), disordered=left.disordered)
    state = replace(state.with_ships(target), locks=(*state.locks, (ram.ship, ram.target)))
    if tested is None or left.vbu:
        return Result(state, (*events, Locked(ram.ship, ram.target)))
    causes: dict[str, SinkingRule] = {ram.target: "G6.8" if tested.outright else "G6.5"}
    for other in state.locked_with(ram.target) if ram.drags_down(tested.test) else ():
        causes[other] = "G6.6"
    state, sinkings = sink(state, causes)
    return Result(state, (*events, *sinkings))


def evasion_faults(state: State, move: Plan) -> list[Fault]:
    """Why the target of a planned move may not evade it; nothing if it may (G4.9, G4.10)."""
    if not move.rams or move.met is None:
        return [faults.EvadeNoRam(move.ship)]
    return list(_may_not_evade(state, state.ship(move.met), state.ship(move.ship)))


def _may_not_evade(state: State, ship: Ship, attacker: Ship) -> Iterator[Fault]:
    if ship.fleet == attacker.fleet:
        yield faults.EvadeFriend(ship.id, attacker.id)
    if not state.profile(ship).evades:
        yield faults.EvadeType(ship.id)
    elif attacker.size <= ship.size:
        yield faults.EvadeSize(ship.id, attacker.id, attacker.size, ship.size)
    if ship.disordered:
        yield faults.EvadeDisordered(ship.id)
    if state.stationary(ship.id):
        yield faults.EvadeStationary(ship.id)
    if state.activation and ship.id in state.activation.evaded:
        yield faults.EvadeAgain(ship.id, attacker.id)
