"""The order of play (A3): who is asked what, and when.

Whether a player is asked never depends on the face of a card, so being asked gives nothing away.
"""

from itertools import dropwhile

from searoom.core.dice import Dice, Listed
from searoom.core.events import Event
from searoom.core.frozen import replace
from searoom.core.scenario.objectives import judge_game, judge_turn
from searoom.core.scenario.ships import arrive
from searoom.games.amiraux import purposes
from searoom.games.amiraux.cards import can_give, pact_partners
from searoom.games.amiraux.events import (
    FightPaused,
    FiringOrder,
    GameOver,
    MovingOrder,
    StaysChained,
    StaysLocked,
    TurnBegan,
)
from searoom.games.amiraux.layouts import clockwise
from searoom.games.amiraux.lots import first_then_clockwise, shuffled
from searoom.games.amiraux.ships import ShipType
from searoom.games.amiraux.shooting import can_fire, cease_fire
from searoom.games.amiraux.state import Log, Pair, Phase, Ship, State
from searoom.games.amiraux.victory import last_fleet, verdict

_NEXT: dict[Phase, Phase] = {
    "discussion": "pacts",
    "pacts": "movement",
    "movement": "aiming",
    "aiming": "shooting",
    "shooting": "evasion",
    "evasion": "boarding",
    "boarding": "discussion",
}


def seating(state: State) -> tuple[int, ...]:
    return state.seats or tuple(range(len(state.fleets)))


def asked(state: State) -> Ship | None:
    """The one ship whose decision it is, if it is a ship's."""
    if state.ships_due:
        return state.ship(state.ships_due[0])
    if state.fights_due:
        return next((s for s in map(state.ship, state.fights_due[0]) if s.power and not s.choice), None)
    return None


def to_act(state: State) -> int | None:
    if state.phase == "over" or not state.fleets:
        return None
    if ship := asked(state):
        return ship.fleet
    if state.fleets_due:
        return state.fleets_due[0]
    if state.fights_due:
        return state.ship(state.fights_due[0][0]).fleet
    return next((fleet for fleet in seating(state) if state.afloat(fleet)), 0)


def lot_due(state: State) -> bool:
    return state.phase == "aiming" or (state.phase == "movement" and not state.ships_due)


def begin(state: State, log: Log) -> State:
    seats = state.seats or clockwise(state)
    state = replace(state, turn=max(state.turn, 1), seats=() if list(seats) == sorted(seats) else seats)
    state = cease_fire(state, log)
    return finish(state, log) if last_fleet(state) else open_phase(state, "discussion", log)


def finish(state: State, log: Log) -> State:
    """The game ends by its own rules."""
    return _over(judge_game(state, log), log)


def _over(state: State, log: Log) -> State:
    result = verdict(state)
    log.append(GameOver(result.outcome.rule, result.outcome, result))
    return replace(state, phase="over", fleets_due=(), types_due=(), ships_due=(), fights_due=())


def open_phase(state: State, phase: Phase, log: Log) -> State:
    """The start of a phase, with everybody who may have a part in it still due."""
    state = replace(state, phase=phase, fleets_due=(), types_due=(), ships_due=(), fights_due=())
    if phase == "discussion":
        log.append(TurnBegan(state.turn, state.rules.turns))
        state = _arrivals(state, log)
    if phase in ("discussion", "shooting"):
        return replace(state, fleets_due=seating(state))
    if phase in ("pacts", "evasion"):
        ships = [ship for ship in state.ships if _has_a_say(state, ship)]
        if state.seats:
            ships.sort(key=lambda ship: state.seats.index(ship.fleet))
        return replace(state, ships_due=tuple([ship.id for ship in ships]))
    if phase == "movement":
        return replace(state, types_due=state.rules.moving_order)
    if phase == "boarding":
        for a, b in state.locked:
            if not fights_on(state, (a, b)):
                log.append(FightPaused(a, b))
        return replace(state, fights_due=state.locked)
    return state


def _arrivals(state: State, log: Log) -> State:
    return arrive(state, lambda ship: state.hull(state.ship(ship)), log)


def draw(state: State, dice: Dice, log: Log) -> State:
    if state.phase == "aiming":
        fleets, rolls = shuffled(_gunners(state), dice, purposes.FIRING_LOT)
        if fleets:
            log.append(FiringOrder(tuple(fleets), rolls))
        return replace(state, phase="shooting", fleets_due=tuple(fleets))
    kind = state.types_due[0]
    fleets, rolls = first_then_clockwise(_owners(state, kind), dice, purposes.MOVING_LOTS[kind])
    if fleets:
        log.append(MovingOrder(kind, tuple(fleets), rolls))
    ships = tuple([ship.id for fleet in fleets for ship in state.afloat(fleet) if ship.like == kind])
    return replace(state, types_due=state.types_due[1:], ships_due=ships)


def advance(state: State, log: Log) -> State:
    """Go on to the next decision or roll, past everybody who has nothing to do."""
    while state.phase not in ("setup", "over"):
        state = _skip(state, log)
        if state.ships_due or state.fleets_due or state.fights_due:
            break
        if state.phase == "aiming" or state.types_due:
            entrants = _gunners(state) if state.phase == "aiming" else _owners(state, state.types_due[0])
            if len(entrants) > 1:
                break
            state = draw(state, Listed(), log)
        else:
            state = close_phase(state, log)
    return state


def _skip(state: State, log: Log) -> State:
    while state.ships_due and not _has_a_say(state, ship := state.ship(state.ships_due[0])):
        if state.phase == "movement" and ship.afloat:
            log.append(held_event(ship))
        state = replace(state, ships_due=state.ships_due[1:])
    able = can_give if state.phase == "discussion" else can_fire
    while state.fleets_due and not able(state, state.fleets_due[0]):
        state = replace(state, fleets_due=state.fleets_due[1:])
    if state.fights_due:
        return replace(
            state, fights_due=tuple(dropwhile(lambda pair: not fights_on(state, pair), state.fights_due))
        )
    return state


def held_event(ship: Ship) -> Event:
    return StaysChained(ship.id) if ship.chained else StaysLocked(ship.id)


def _has_a_say(state: State, ship: Ship) -> bool:
    if ship.status != "afloat":
        return False
    if state.phase == "movement":
        return bool(ship.power) or not state.held(ship)
    if state.phase == "pacts":
        return bool(ship.power and ship.like == "frigate" and pact_partners(state, ship.fleet))
    return bool(ship.power and ship.shot)


def fights_on(state: State, pair: Pair) -> bool:
    return pair in state.locked and state.hostile(state.ship(pair[0]), state.ship(pair[1]))


def _owners(state: State, kind: ShipType) -> list[int]:
    owners = {ship.fleet for ship in state.ships if ship.like == kind and ship.status == "afloat"}
    return [fleet for fleet in seating(state) if fleet in owners]


def _gunners(state: State) -> list[int]:
    return [fleet for fleet in seating(state) if can_fire(state, fleet)]


def _ends(state: State) -> bool:
    return state.turn >= state.rules.turns or last_fleet(state)


def close_phase(state: State, log: Log) -> State:
    phase = state.phase
    if phase == "movement":
        state = replace(
            state, ships=tuple([replace(s, chained=False) if s.chained else s for s in state.ships])
        )
    elif phase == "evasion":
        state = cease_fire(state, log)
    elif phase == "boarding":
        state, over = judge_turn(replace(state, pacts=()), _ends, log)
        if over:
            return _over(state, log)
    if phase in ("movement", "evasion") and last_fleet(state):
        return finish(state, log)
    return open_phase(
        replace(state, turn=state.turn + 1) if phase == "boarding" else state, _NEXT[phase], log
    )
