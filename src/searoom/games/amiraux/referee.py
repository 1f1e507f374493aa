"""Judge an order and carry it out: in its turn in a game, or freely as a step of a position."""

from typing import Literal

from searoom.core.dice import Dice
from searoom.core.events import Fault, Illegal
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.core.scenario.objectives import OUTRIGHT, outright_winners
from searoom.core.scenario.ships import absence, leave
from searoom.games.amiraux import boarding, cards, moving, shooting, turn
from searoom.games.amiraux.aiming import open_shots
from searoom.games.amiraux.events import Chose
from searoom.games.amiraux.faults import AlreadyOver, GameOnly, IsSunk, NoSuchShip, NoTargets, OutOfTurn
from searoom.games.amiraux.orders import (
    Begin,
    Draw,
    Fight,
    Fire,
    FireAll,
    Give,
    Move,
    Order,
    Pass,
    Play,
    ships_named,
)
from searoom.games.amiraux.state import LastStep, Log, Phase, Ship, State
from searoom.games.amiraux.victory import last_fleet

_PLAYED_IN: dict[Phase, tuple[str, ...]] = {
    "pacts": ("pact",),
    "movement": ("repair",),
    "shooting": ("salvo", "chain-shot"),
    "evasion": ("evasion",),
    "boarding": boarding.BOARDING_POWERS,
}
_PLAYED_ALONE = tuple(power for powers in _PLAYED_IN.values() for power in powers)
_TURN_RULES: dict[Phase, str] = {"movement": "A3.5", "aiming": "A6.1", "shooting": "A6.1", "boarding": "A7.8"}


def faults(state: State, order: Order, *, free: bool = False) -> list[Fault]:
    state = _after_last_step(state, order, [], free)
    if found := _out_of_place(state, order, free):
        return found
    return moving.plan_move(state, order).faults if isinstance(order, Move) else _faults(state, order, free)


def apply(state: State, order: Order, dice: Dice, *, free: bool = False) -> Result[State]:
    log: Log = []
    state = _after_last_step(state, order, log, free)
    if found := _out_of_place(state, order, free):
        raise Illegal(found)
    before = state
    if isinstance(order, Move):
        plan = moving.plan_move(state, order)
        if plan.faults:
            raise Illegal(plan.faults)
        state = moving.carry_out(state, plan, log)
        if state.objectives and not state.held(state.ship(order.ship)):
            state = leave(state, [order.ship], log)
        left: LastStep | None = LastStep("contact" if plan.contact or plan.approach else "sailed", order.ship)
    else:
        if found := _faults(state, order, free):
            raise Illegal(found)
        state = _carry_out(state, order, dice, log, free)
        left = LastStep("fire") if _is_fire(before, order) else None
    if free:
        return Result(replace(state, last_step=left), tuple(log))
    return Result(turn.advance(_next_in_line(before, state, order), log), tuple(log))


def settle(state: State) -> Result[State]:
    """End a position's fire, and look for a last fleet. A moment of a game with no steps is left as it is."""
    log: Log = []
    if state.phase == "over" or not (state.last_step or state.phase == "setup"):
        return Result(replace(state, last_step=None))
    if state.last_step == LastStep("fire") or state.phase == "setup":
        state = shooting.cease_fire(state, log)
        if state.phase in ("aiming", "shooting", "evasion"):
            state = turn.open_phase(state, "boarding", log)
    state = replace(state, last_step=None)
    state = turn.finish(state, log) if state.fleets and last_fleet(state) else turn.advance(state, log)
    return Result(state, tuple(log))


def _is_fire(state: State, order: Order) -> bool:
    if isinstance(order, Play):
        return any(s.id == order.ship and s.power in shooting.SHOOTING_POWERS for s in state.ships)
    return isinstance(order, Fire | FireAll)


def _after_last_step(state: State, order: Order, log: Log, free: bool) -> State:
    """Consecutive fire steps of a position are one phase, which any other step ends."""
    if not free:
        return replace(state, last_step=None) if state.last_step else state
    if (state.last_step == LastStep("fire") or state.holed) and not _is_fire(state, order):
        return shooting.cease_fire(state, log)
    return state


def _out_of_place(state: State, order: Order, free: bool) -> list[Fault]:
    """Faults that need no card to be looked at, and so can be told to anybody."""
    for name in ships_named(order):
        try:
            ship = state.ship(name)
        except KeyError:
            return [NoSuchShip(name, tuple(s.id for s in state.ships))]
        if not ship.afloat:
            return [absence(ship) or IsSunk(name)]
    if free:
        return [GameOnly()] if isinstance(order, Begin | Draw) else []
    if state.phase == "over":
        rule = "A10.1" if last_fleet(state) else "A10.5"
        return [AlreadyOver(OUTRIGHT if outright_winners(state) else rule)]
    if _in_turn(state, order):
        return []
    rule, waiting = _TURN_RULES.get(state.phase, "A3.1"), (asked.id,) if (asked := turn.asked(state)) else ()
    return [OutOfTurn(rule, state.phase, turn.to_act(state) or 0, waiting, turn.lot_due(state))]


def _in_turn(state: State, order: Order) -> bool:
    if state.phase == "setup":
        return isinstance(order, Begin)
    if turn.lot_due(state):
        return isinstance(order, Draw)
    ship, fleet = turn.asked(state), state.fleets_due[0] if state.fleets_due else None
    match order:
        case Move() if state.phase == "movement" and ship:
            own_card = order.play in ((), (ship.id,)) and not (order.play and ship.power == "pact")
            return order.ship == ship.id and own_card
        case Pass():
            return fleet is not None or (ship is not None and (state.phase != "movement" or state.held(ship)))
        case Give() if state.phase == "discussion":
            return state.ship(order.ship).fleet == fleet
        case Fire() if state.phase == "shooting":
            shooter = state.ship(order.ship)
            own_card = order.play in ((), (shooter.id,)) and not (order.play and shooter.power == "evasion")
            return shooter.fleet == fleet and own_card
        case FireAll() if state.phase == "shooting":
            return order.fleet == fleet
        case Play():
            return order.ship == ship.id if ship else state.ship(order.ship).fleet == fleet
        case Fight() if state.fights_due and not ship:
            return {order.ship, order.other} == set(state.fights_due[0]) and not order.play
    return False


def _faults(state: State, order: Order, free: bool) -> list[Fault]:
    match order:
        case Give():
            return cards.give_faults(state, order)
        case Fire():
            return shooting.fire_faults(state, order)
        case FireAll() if not open_shots(state, order.fleet):
            return [NoTargets()]
        case Fight():
            return boarding.fight_faults(state, order)
        case Play():
            ship = state.ship(order.ship)
            if wrong := cards.timing_faults(ship, _PLAYED_ALONE if free else _PLAYED_IN.get(state.phase, ())):
                return wrong
            if ship.power == "pact":
                return cards.pact_faults(state, ship, order.fleet)
            return shooting.power_faults(state, ship, order.target)
    return []


def _carry_out(state: State, order: Order, dice: Dice, log: Log, free: bool) -> State:
    match order:
        case Begin():
            return turn.begin(state, log)
        case Draw():
            return turn.draw(state, dice, log)
        case Give():
            return cards.give(state, order, log)
        case Fire():
            return shooting.fire(state, order, dice, log)
        case FireAll():
            return shooting.fire_all(state, order.fleet, dice, log)
        case Fight():
            return boarding.fight(state, order, dice, log)
        case Play():
            return _play(state, state.ship(order.ship), order, log)
    if not free and (ship := turn.asked(state)):
        if state.phase == "boarding":
            return _choose(state, ship, "keep", log)
        if state.phase == "movement":
            log.append(turn.held_event(ship))
    return state


def _play(state: State, ship: Ship, order: Play, log: Log) -> State:
    if ship.power == "pact":
        return cards.make_pact(state, ship, order.fleet, log)
    if ship.power == "repair":
        return cards.mend(cards.reveal(state, ship.id, log), ship.id, log)
    if ship.power in boarding.BOARDING_POWERS:
        return _choose(state, ship, "play", log)
    return shooting.play_power(state, ship, order.target, log)


def _choose(state: State, ship: Ship, choice: Literal["play", "keep"], log: Log) -> State:
    log.append(Chose(ship.id, ship.fleet, choice))
    return state.with_ship(ship.id, choice=choice)


def _next_in_line(before: State, state: State, order: Order) -> State:
    """Strike off whoever has had their say. After a card or a shot, the same player may have more to do."""
    if isinstance(order, Pass) or (isinstance(order, Move) and not moving.moves_again(before, order)):
        return replace(state, ships_due=state.ships_due[1:], fleets_due=state.fleets_due[1:])
    return replace(state, fights_due=state.fights_due[1:]) if isinstance(order, Fight) else state
