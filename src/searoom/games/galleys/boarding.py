"""Boarding: who may start one, the dice of a round, and what the round does (G7)."""

from collections.abc import Sequence
from typing import NamedTuple

from searoom.core.dice import Dice
from searoom.core.events import Event, Fault
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.core.language import template, tr
from searoom.core.later import Later
from searoom.games.galleys.cohesion import HITS, Condition, take_test
from searoom.games.galleys.events import BothFall, HitsRolled, Pooled, Struck
from searoom.games.galleys.faults import BoardCrowded, BoardFriend, BoardNoMarines, BoardUnrammed
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.losses import capture
from searoom.games.galleys.names import ship_name
from searoom.games.galleys.state import Boarding, Ship, State
from searoom.games.galleys.sums import Sum, Term

MOST_BOARDERS = 3


class Fighter(NamedTuple):
    """All that a boarding asks of a ship."""

    id: str
    fleet: int
    condition: Condition
    marines: int = 0
    corvus: bool = False

    @classmethod
    def of(cls, state: State, ship: Ship) -> "Fighter":
        return cls(ship.id, ship.fleet, Condition.of(ship), ship.marines, state.profile(ship).corvus)


class Side(NamedTuple):
    """One side of a round, the main ship first (G7.11), with each ship's dice."""

    fighters: tuple[Fighter, ...]
    pools: tuple[Sum, ...]

    @property
    def main(self) -> Fighter:
        return self.fighters[0]


def boarding_faults(state: State, ship: Ship, target: Ship) -> list[Fault]:
    """Why it may not start or go on with a boarding of the target (G7.1, G7.2, G7.9)."""
    if target.id in state.fighting(ship.id):
        return []
    if target.fleet == ship.fleet:
        return [BoardFriend(ship.id, target.id)]
    faults: list[Fault] = []
    if target.id not in state.locked_with(ship.id):
        faults.append(BoardUnrammed(ship.id, target.id))
    if not ship.marines:
        faults.append(BoardNoMarines(ship.id))
    return faults + [
        BoardCrowded(id, MOST_BOARDERS)
        for id in (ship.id, target.id)
        if len(state.fighting(id)) >= MOST_BOARDERS
    ]


def begun(state: State, ship: str, target: str) -> State:
    """With a boarding between the two under way, if there was none."""
    if target in state.fighting(ship):
        return state
    return replace(state, boardings=(*state.boardings, Boarding(ship, target, fresh=True)))


def melee(boardings: Sequence[Boarding], ship: str) -> tuple[Boarding, ...]:
    """The boardings that are fought as one with this ship's, in the order in which they began (G7.10)."""
    ships, count = {ship}, 0
    while len(ships) > count:
        count = len(ships)
        ships.update(*[boarding[:2] for boarding in boardings if not ships.isdisjoint(boarding[:2])])
    return tuple([boarding for boarding in boardings if boarding.starter in ships])


def members(boardings: Sequence[Boarding]) -> list[str]:
    return list(dict.fromkeys(id for boarding in boardings for id in boarding[:2]))


def friends_in(state: State, ship: str, target: str) -> list[str]:
    """The rest of its fleet in the melee that these two are in, or would begin."""
    joined = members(melee(begun(state, ship, target).boardings, ship))
    return [id for id in joined if id != ship and state.ship(id).fleet == state.ship(ship).fleet]


def rolls_now(state: State, ship: str, target: str) -> bool:
    """A melee has one round in a side's turn (G7.10). A ship that comes later only joins it."""
    return state.activated.isdisjoint(friends_in(state, ship, target))


def boarding_pool(rules: Rules, fighter: Fighter, *, first_round: bool = False, main: bool = True) -> Sum:
    """G5.5, G7.3, G7.6, G7.10."""
    pool = Sum.of(
        Term("vbu", fighter.condition.vbu, "G7.3"),
        Term("marines", fighter.marines, "G7.3"),
        Term("disordered", -fighter.condition.disordered, "G5.5"),
    ).at_least_one("G5.5")
    if fighter.corvus and first_round:
        pool = pool.plus(Term("corvus", pool.total, "G7.6"))
    if not main and rules.support_dice == "half":
        pool = pool.plus(Term("support", -(pool.total // 2), "G7.10"))
    return pool


def pool_rule(*pools: Sum) -> str:
    return "G7.6" if any(term.kind == "corvus" for pool in pools for term in pool.terms) else "G7.3"


def sides(rules: Rules, fighters: Sequence[Fighter], boardings: Sequence[Boarding]) -> tuple[Side, Side]:
    """The two sides of one melee, the side that started it first. Fighters are in order of joining."""
    fresh = members([boarding for boarding in boardings if boarding.fresh])

    def side(starting: bool) -> Side:
        ours = tuple([fighter for fighter in fighters if (fighter.fleet == fighters[0].fleet) == starting])
        pools = [boarding_pool(rules, f, first_round=f.id in fresh, main=f is ours[0]) for f in ours]
        return Side(ours, tuple(pools))

    return side(True), side(False)


def next_round(state: State, ship: str, target: str) -> tuple[Side, Side]:
    """The sides and dice of the round that these two would fight, the starting side first."""
    boardings = melee(begun(state, ship, target).boardings, ship)
    return sides(state.rules, [Fighter.of(state, state.ship(id)) for id in members(boardings)], boardings)


def struck(ship: Condition, hits: int) -> Condition:
    """Under the house rule that each hit costs 1 VBU."""
    return ship._replace(vbu=max(0, ship.vbu - hits))


def reprieved(before: Condition, starter: Condition, other: Condition) -> Condition:
    """The starter as the round ends: if both fell it wins, and keeps the VBU it had (G7.4, G7.5)."""
    return starter if starter.vbu or other.vbu else starter._replace(vbu=before.vbu)


def fight(state: State, ship: str, target: str, dice: Dice) -> Result[State]:
    """One round of the melee that these two are in. The named ship's side rolls and tests first."""
    starters, others = next_round(state, ship, target)
    ours, theirs = (starters, others) if starters.main.fleet == state.ship(ship).fleet else (others, starters)
    events: list[Event] = []
    scored = [_roll(state, side, first, dice, events) for side, first in ((ours, ship), (theirs, target))]
    left = {
        side.main.id: _suffer(state, side.main, hits, dice, events)
        for side, hits in ((ours, scored[1]), (theirs, scored[0]))
    }
    starter, other = starters.main.id, others.main.id
    if not left[starter].vbu and not left[other].vbu:
        events.append(BothFall(starter, other))
    left[starter] = reprieved(starters.main.condition, left[starter], left[other])
    fought = melee(state.boardings, ship)
    state = replace(
        state, boardings=tuple(b._replace(fresh=False) if b in fought else b for b in state.boardings)
    )
    state = state.with_ships(
        *[replace(state.ship(id).with_vbu(now.vbu), disordered=now.disordered) for id, now in left.items()]
    )
    for loser, winner in ((starter, other), (other, starter)):
        if not left[loser].vbu:
            state, taken = capture(state, loser, winner)
            events += taken
    return Result(state, tuple(events))


def _roll(state: State, side: Side, first: str, dice: Dice, events: list[Event]) -> int:
    hits = 0
    for fighter, pool in sorted(zip(side.fighters, side.pools, strict=True), key=lambda f: f[0].id != first):
        purpose = Later(tr, template("the crew of {ship}"), ship=Later(ship_name, state, fighter.id))
        roll = dice.roll(pool.total, HITS, purpose)
        events.append(HitsRolled(pool_rule(pool), fighter.id, pool, roll.total, (roll,), clash=True))
        hits += roll.total
    if len(side.fighters) > 1:
        events.append(Pooled(side.main.id, hits))
    return hits


def _suffer(state: State, fighter: Fighter, hits: int, dice: Dice, events: list[Event]) -> Condition:
    if not hits:
        return fighter.condition
    if state.rules.boarding_losses == "hits":
        left = struck(fighter.condition, hits)
        events.append(Struck(fighter.id, hits, fighter.condition.vbu, left.vbu))
        return left
    event = take_test(fighter.id, Later(ship_name, state, fighter.id), fighter.condition, hits, dice)
    events.append(event)
    return fighter.condition.after(event.test.loss)
