"""Damage and sinking, with the trophies, treasure and cards that go with it (A8.2, A8.3, A9, A10.4).

Only a keg's blast looks at where ships are, so all else serves a game played with real models too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from searoom.core.contact import within
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.games.amiraux.cards import back_to_hand, spend
from searoom.games.amiraux.events import (
    CardLost,
    CardReturns,
    Cause,
    Damaged,
    HandLost,
    KegBlew,
    NoTrophy,
    Plundered,
    Sunk,
    TreasureLost,
    TrophyTaken,
)
from searoom.games.amiraux.powers import KEG_DAMAGE, KEG_REACH
from searoom.games.amiraux.state import Log, Ship, State

_SINKING_RULES: dict[Cause, str] = {
    "fire": "A6.7",
    "ram": "A5.7",
    "collision": "A5.7",
    "boarding": "A7.3",
    "keg": "A8.7",
}


class Blow(NamedTuple):
    """Damage to one ship. `by` is the fleet that dealt it, and `boarder` its ship in a boarding.

    `rule` is the clause that sets the points, if it is not the one that the ship would sink by.
    """

    ship: str
    points: int
    by: int | None = None
    boarder: str | None = None
    rule: str | None = None


def strike(state: State, cause: Cause, *blows: Blow) -> Result[State]:
    """Deal blows that land together, and sink whatever they finish."""
    log: Log = []
    return Result(deal(state, cause, blows, log), tuple(log))


def deal(state: State, cause: Cause, blows: Sequence[Blow], log: Log) -> State:
    fatal = []
    for blow in blows:
        if blow.points and state.ship(blow.ship).structure:
            state = hurt(state, blow.ship, blow.points, blow.rule or _SINKING_RULES[cause], log)
            if not state.ship(blow.ship).structure:
                fatal.append(blow)
    return sink(state, cause, fatal, log) if fatal else state


def hurt(state: State, ship: str, points: int, rule: str, log: Log) -> State:
    """Take off structure. A ship left with none stays until `sink` takes it."""
    before = state.ship(ship).structure
    after = max(before - points, 0)
    log.append(Damaged(ship, rule, points, before, after))
    return state.with_ship(ship, structure=after)


def sink(state: State, cause: Cause, fatal: Sequence[Blow], log: Log) -> State:
    """All go down together, so that none takes another's treasure, and only then do their kegs go off."""
    wrecks = [state.ship(blow.ship) for blow in fatal]
    for wreck in wrecks:
        state = state.with_ship(wreck.id, status="sunk", structure=0, treasure=0, chained=False, choice=None)
        state = replace(state, locked=tuple(pair for pair in state.locked if wreck.id not in pair))
    for wreck, blow in zip(wrecks, fatal, strict=True):
        log.append(Sunk(wreck.id, _SINKING_RULES[cause], cause))
        state = _trophy(state, wreck, blow.by, log)
        state = _treasure(state, wreck, cause, blow.boarder, log)
        state = _cards(state, wreck, log)
    for wreck in wrecks:
        if wreck.power == "keg":
            state = _explode(state, wreck, log)
    return state


def in_blast(state: State, ship: Ship) -> list[Ship]:
    """The ships that a keg on this one would reach (A8.7)."""
    if ship.pose is None:
        return []
    hull, spared = state.hull(ship), ship.fleet if state.rules.keg_harms == "enemies" else None
    return [
        s
        for s in state.afloat()
        if s.id != ship.id and s.fleet != spared and s.pose and within(hull, state.hull(s), KEG_REACH)
    ]


def _trophy(state: State, wreck: Ship, by: int | None, log: Log) -> State:
    if by is None or by == wreck.fleet:
        log.append(NoTrophy(wreck.id))
        return state
    points = state.kind(wreck).trophy
    total = state.fleets[by].trophies + points
    log.append(TrophyTaken(wreck.id, by, points, total))
    return state.with_fleet(by, trophies=total)


def _treasure(state: State, wreck: Ship, cause: Cause, boarder: str | None, log: Log) -> State:
    if not wreck.treasure:
        return state
    if cause == "boarding" and boarder is not None and (taker := state.ship(boarder)).afloat:
        total = taker.treasure + wreck.treasure
        log.append(Plundered(boarder, wreck.id, wreck.treasure, total))
        return state.with_ship(boarder, treasure=total)
    log.append(TreasureLost(wreck.id, "A9.2" if cause == "fire" else "A9.3", wreck.treasure))
    return state


def _cards(state: State, wreck: Ship, log: Log) -> State:
    admiral = state.has_admiral(wreck.fleet)
    if wreck.power and wreck.power != "keg":
        log.append((CardReturns if admiral else CardLost)(wreck.id, wreck.fleet, wreck.power))
        state = back_to_hand(state.with_ship(wreck.id, power=None), wreck.fleet, wreck.power)
    if wreck.like == "frigate" and not admiral and (hand := state.fleets[wreck.fleet].hand):
        log.append(HandLost(wreck.fleet, len(hand)))
        state = state.with_fleet(wreck.fleet, hand=())
    return state


def _explode(state: State, wreck: Ship, log: Log) -> State:
    victims = tuple(ship.id for ship in in_blast(state, wreck))
    log.append(KegBlew(wreck.id, victims, KEG_DAMAGE, KEG_REACH))
    state = spend(state, wreck.id, log)
    return deal(state, "keg", [Blow(ship, KEG_DAMAGE, wreck.fleet) for ship in victims], log)
