"""Carrying out a planned move: sailing, wheeling, backing off, evading and running aground (G4)."""

from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.frozen import replace
from searoom.core.game import Result
from searoom.core.physical import land_name
from searoom.games.galleys.events import (
    Aground,
    Backed,
    ColumnClosed,
    Evaded,
    Sailed,
    StoppedAtEdge,
    StoppedAtShip,
    Wheeled,
)
from searoom.games.galleys.losses import sink
from searoom.games.galleys.moves import Plan, plan_evasion, wheel_cost
from searoom.games.galleys.orders import Manoeuvre, Move, Way, Wheel
from searoom.games.galleys.ramming import ram_of, strike
from searoom.games.galleys.state import State
from searoom.games.galleys.types import TRANSPORT


def sail(state: State, order: Manoeuvre, move: Plan, dice: Dice) -> Result[State]:
    """Make a move as it was planned, with the ram that it may end in."""
    if isinstance(order, Move) and order.distance < 0:
        return _back_off(state, move)
    events: list[Event] = []
    if isinstance(order, Wheel):
        events.append(Wheeled(move.ship, move.angle, wheel_cost(state.rules, move.angle)))
    if isinstance(order, Move) or move.distance:
        column = tuple(part.ship for part in move.followers)
        events.append(Sailed("G6.11" if column else "G4.1", move.ship, move.distance, column))
    ram = ram_of(state, move)
    rule = "G6.11" if move.followers else "G4.3"
    state, arrival = _arrive(state, move, "G8.5" if state.ship(move.ship).like == TRANSPORT else rule)
    events += arrival
    if ram:
        state, blows = strike(state, ram, dice)
        events += blows
    return Result(state, tuple(events))


def evade(state: State, ship: str, way: Way) -> Result[State]:
    move = plan_evasion(state, state.ship(ship), way)
    state, arrival = _arrive(state, move, "G4.10")
    return Result(state, (Evaded(ship, way, abs(move.distance)), *arrival))


def _back_off(state: State, move: Plan) -> Result[State]:
    """G4.7, G4.8."""
    backed = Backed(move.ship, abs(move.distance), tuple(state.locked_with(move.ship)))
    state = state.freed(move.ship).with_ships(replace(state.ship(move.ship), disordered=True))
    state, arrival = _arrive(state, move, "G4.8")
    return Result(state, (backed, *arrival))


def _arrive(state: State, move: Plan, stop_rule: str) -> Result[State]:
    """Put the ships where they end. `stop_rule` is the clause by which meeting a ship is no ram."""
    parts, events = (move, *move.followers), list[Event]()
    state = state.with_ships(*[replace(state.ship(part.ship), pose=part.end) for part in parts])
    for part in parts:
        if part.land is not None:
            events.append(Aground(part.ship, land_name(state.terrain, part.land), part.land))
            state, sinking = sink(state, {part.ship: "G4.5"})
            events += sinking
        elif part.stop == "edge":
            events.append(StoppedAtEdge(part.ship))
        elif part.met is not None and not part.rams:
            events.append(StoppedAtShip(stop_rule, part.ship, part.met))
    if all(part.stop == "column" for part in parts):
        events.append(ColumnClosed(move.ship))
    return Result(state, tuple(events))
