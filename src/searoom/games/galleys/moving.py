"""Carrying out a planned move: sailing, wheeling, backing off, evading and running aground (G4)."""

from dataclasses import replace

from searoom.core.dice import Dice
from searoom.core.events import Event
from searoom.core.game import Result
from searoom.games.galleys.losses import sink
from searoom.games.galleys.moves import Plan, plan_evasion, wheel_cost
from searoom.games.galleys.orders import Manoeuvre, Move, Way, Wheel
from searoom.games.galleys.ramming import ram_of, strike
from searoom.games.galleys.state import State
from searoom.games.galleys.terrain import land_name
from searoom.games.galleys.types import TRANSPORT


def sail(state: State, order: Manoeuvre, move: Plan, dice: Dice) -> Result[State]:
    """Make a move as it was planned, with the ram that it may end in."""
    if isinstance(order, Move) and order.distance < 0:
        return _back_off(state, move)
    events = []
    if isinstance(order, Wheel):
        facts = {"ship": move.ship, "angle": move.angle, "cost": wheel_cost(state.rules, move.angle)}
        events.append(Event("G4.3", "wheeled", facts))
    if isinstance(order, Move) or move.distance:
        column = tuple(part.ship for part in move.followers)
        sailed = {"ship": move.ship, "distance": move.distance, "column": column}
        events.append(Event("G6.11" if column else "G4.1", "sailed", sailed))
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
    event = Event("G4.9", "evaded", {"ship": ship, "way": way, "distance": abs(move.distance)})
    return Result(state, (event, *arrival))


def _back_off(state: State, move: Plan) -> Result[State]:
    """G4.7, G4.8."""
    facts = {"ship": move.ship, "distance": abs(move.distance), "others": tuple(state.locked_with(move.ship))}
    state = state.freed(move.ship).with_ships(replace(state.ship(move.ship), disordered=True))
    state, arrival = _arrive(state, move, "G4.8")
    return Result(state, (Event("G4.8", "backed", facts), *arrival))


def _arrive(state: State, move: Plan, stop_rule: str) -> Result[State]:
    """Put the ships where they end. `stop_rule` is the clause by which meeting a ship is no ram."""
    parts, events = (move, *move.followers), []
    state = state.with_ships(*[replace(state.ship(part.ship), pose=part.end) for part in parts])
    for part in parts:
        if part.land is not None:
            events.append(Event("G4.5", "aground", {"ship": part.ship, "land": land_name(state, part.land)}))
            state, sinking = sink(state, {part.ship: "G4.5"})
            events += sinking
        elif part.stop == "edge":
            events.append(Event("G4.6", "stopped_at_edge", {"ship": part.ship}))
        elif part.stop == "ship" and not part.rams:
            events.append(Event(stop_rule, "stopped_at_ship", {"ship": part.ship, "other": part.met}))
    if all(part.stop == "column" for part in parts):
        events.append(Event("G6.11", "column_closed", {"ship": move.ship}))
    return Result(state, tuple(events))
