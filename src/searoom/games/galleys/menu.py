"""A finite menu of legal orders, for captains, hints and buttons."""

from math import floor

from searoom.games.galleys import judge, moves
from searoom.games.galleys.bases import pinned_by
from searoom.games.galleys.boarding import boarding_faults
from searoom.games.galleys.columns import followers
from searoom.games.galleys.deployment import may_hold_back, set_out, undeployed
from searoom.games.galleys.moves import LEAST_MOVE
from searoom.games.galleys.orders import (
    WAYS,
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Move,
    Order,
    Rally,
    RollOff,
    Wheel,
)
from searoom.games.galleys.state import Ship, State


def options(state: State) -> list[Order]:
    """While a ship is part way through its activation, only its orders are listed."""
    if judge.to_act(state) is None:
        return []
    if state.phase in ("opening", "initiative"):
        return [RollOff()]
    if state.phase != "orders":
        return _deployments(state)
    if begun := state.activation:
        return [*map(Evade, WAYS), Evade(None)] if begun.pending else orders_for(state, begun.ships[0])
    menu = [order for ship in judge.ready(state) for order in orders_for(state, ship.id)]
    holding = sum(isinstance(order, Hold) for order in menu)
    return [*menu, EndTurn()] if holding == len(judge.ready(state)) else menu


def orders_for(state: State, id: str) -> list[Order]:
    """The menu of one ship that is ready to act."""
    ship, begun = state.ship(id), judge.activation_of(state, id)
    menu: list[Order] = [Rally(id)] if ship.disordered and not begun else []
    menu += [
        Fight(id, foe) for foe in state.locked_with(id) if not boarding_faults(state, ship, state.ship(foe))
    ]
    if begun and begun.moves:
        if not begun.rammed:
            menu += _runs(state, id, begun.ships[1:]) if len(begun.ships) > 1 else _alone(state, ship)
        return [*menu, Hold(id)]
    if not state.stationary(id):
        menu += _alone(state, ship)
        if column := followers(state, ship):
            menu += _runs(state, id, column)
    if backs := moves.may_back(state, ship):
        menu += [Move(id, -moves.furthest_back(state, ship)), Move(id, -LEAST_MOVE)]
    if (backs or not state.rules.must_move) and not state.fighting(id):
        menu.append(Hold(id))
    return menu


def _runs(state: State, id: str, column: tuple[str, ...] = ()) -> list[Order]:
    rate = moves.column_rate(state, (id, *column))
    return [Move(id, distance, column) for distance in (rate, max(rate / 2, LEAST_MOVE), LEAST_MOVE)]


def _alone(state: State, ship: Ship) -> list[Order]:
    menu, rules = _runs(state, ship.id), state.rules
    if not pinned_by(state, ship):
        widest = floor(moves.widest_wheel(state, ship))
        for angle in (widest, widest // 2):
            if (cost := moves.wheel_cost(rules, angle)) >= LEAST_MOVE:
                run = floor(state.rate(ship) - cost) if rules.wheel_and_advance else 0
                menu += [Wheel(ship.id, -angle, run), Wheel(ship.id, angle, run)]
    return menu


def _deployments(state: State) -> list[Order]:
    waiting = undeployed(state, state.side)
    menu: list[Order] = [DeployRest()]
    if waiting and (held := may_hold_back(state)):
        menu.append(DeployRest(tuple(waiting[-held:])))
    if waiting and (pose := set_out(state, waiting[:1]).ship(waiting[0]).pose):
        menu.append(Deploy(waiting[0], pose))
    return menu
