"""From one lot or phase to the next, by the engine's order of play, with nobody asked where ships are."""

from dataclasses import replace

from searoom.core.dice import Dice
from searoom.games.amiraux.events import FiringOrder
from searoom.games.amiraux.lots import shuffled
from searoom.games.amiraux.purposes import FIRING_LOT
from searoom.games.amiraux.ships import ShipType
from searoom.games.amiraux.shooting import cease_fire
from searoom.games.amiraux.state import Log, Pair, State
from searoom.games.amiraux.turn import close_phase, draw, fights_on, finish, seating


def moving(state: State) -> ShipType:
    """The type of ship whose move it is."""
    return state.rules.moving_order[-1 - len(state.types_due)]


def next_to_move(state: State) -> ShipType | None:
    due = state.rules.moving_order if state.phase == "discussion" else state.types_due
    return next((kind for kind in due if any(ship.type == kind for ship in state.afloat())), None)


def fights_due(state: State) -> list[Pair]:
    return [pair for pair in state.fights_due if fights_on(state, pair)]


def go_on(state: State, dice: Dice, log: Log) -> State:
    if state.phase == "discussion":
        state = close_phase(close_phase(state, log), log)  # Pacts are entered as they are played.
    if state.phase == "movement" and (kind := next_to_move(state)):
        return draw(replace(state, types_due=state.types_due[state.types_due.index(kind) :]), dice, log)
    if _cards_go_down(state):
        return _sink_first(state, log)
    state = close_phase(replace(state, phase="evasion") if state.phase == "shooting" else state, log)
    if state.phase != "aiming":
        return state
    # Only the players can see who has a target, so every fleet afloat is in the lot.
    fleets, rolls = shuffled([f for f in seating(state) if state.afloat(f)], dice, FIRING_LOT)
    log.append(FiringOrder(tuple(fleets), rolls))
    return replace(state, phase="shooting")


def call_time(state: State, log: Log) -> State:
    """End the game as it stands."""
    return _sink_first(state, log) if _cards_go_down(state) else finish(cease_fire(state, log), log)


def _cards_go_down(state: State) -> bool:
    return any(state.ship(ship).power for ship, _ in state.holed)


def _sink_first(state: State, log: Log) -> State:
    """A keg may yet change who is left, so the phase stays open until the cards have been turned up."""
    return replace(cease_fire(state, log), phase="evasion")
