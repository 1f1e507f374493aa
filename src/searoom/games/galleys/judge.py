"""Whose decision it is, and everything that is wrong with an order."""

from collections.abc import Iterator
from math import isfinite

from searoom.core.events import Fault
from searoom.core.frozen import replace
from searoom.core.geometry import TOLERANCE
from searoom.core.physical import physical_faults
from searoom.core.scenario.ships import absence
from searoom.games.galleys import faults as refused
from searoom.games.galleys import moves
from searoom.games.galleys.bases import base, diagonal, pinned_by, ships_near
from searoom.games.galleys.boarding import boarding_faults
from searoom.games.galleys.columns import column_faults
from searoom.games.galleys.deployment import may_hold_back, undeployed, zone_faults
from searoom.games.galleys.moves import LEAST_MOVE
from searoom.games.galleys.orders import (
    Deploy,
    DeployRest,
    EndTurn,
    Evade,
    Fight,
    Hold,
    Manoeuvre,
    Move,
    Order,
    Rally,
    RollOff,
    ShipOrder,
    Wheel,
)
from searoom.games.galleys.ramming import evasion_faults
from searoom.games.galleys.setup_faults import HoldsTooMany
from searoom.games.galleys.state import Activation, Ship, State

_PHASE_RULES = {"opening": "G2.1", "deployment": "G2.7", "reserves": "G2.7", "over": "G8.3"}


def to_act(state: State) -> int | None:
    if state.phase == "over" or not state.fleets:
        return None
    return state.opponent(state.side) if state.activation and state.activation.pending else state.side


def setting_up(state: State) -> bool:
    """Whether the game opens with the defender's roll. With all in place, it would decide nothing."""
    to_deploy = any(undeployed(state, fleet) for fleet in range(len(state.fleets)))
    return state.phase == "opening" and (to_deploy or state.roll_terrain)


def ready(state: State) -> list[Ship]:
    """The ships of the side giving orders that have not finished their activation."""
    return [ship for ship in state.afloat if ship.fleet == state.side and ship.id not in state.activated]


def activation_of(state: State, ship: str) -> Activation | None:
    """The activation under way, if this ship is in it."""
    return state.activation if state.activation and ship in state.activation.ships else None


def may_go_on(state: State, begun: Activation) -> bool:
    """Whether ships that have moved have anything left to decide: to board, or to push on (G3.4, G3.5)."""
    ships = [state.ship(id) for id in begun.ships]
    if begun.rammed:
        return not boarding_faults(state, ships[0], state.ship(begun.rammed))
    fit = not begun.failed and all(ship.in_play for ship in ships)
    return fit and not column_faults(state, begun.ships)


def in_full(state: State, order: Manoeuvre) -> Manoeuvre:
    """A column's further move takes the whole column along, named or not."""
    begun = state.activation
    if isinstance(order, Move) and begun and begun.ships[0] == order.ship and not order.column:
        return replace(order, column=begun.ships[1:])
    return order


def as_first_move(state: State) -> State:
    """The table as a step of a position sees it."""
    return replace(state, activation=None) if state.activation else state


def faults(state: State, order: Order, *, free: bool = False) -> list[Fault]:
    if strangers := list(unknown(state, order)):
        return strangers
    if free and isinstance(order, Move | Wheel | Rally | Fight):
        return list(_own_faults(as_first_move(state), order, free=True))
    if not (free and isinstance(order, Deploy)) and (untimely := list(_untimely(state, order))):
        return untimely
    if isinstance(order, RollOff | Evade):
        return []
    if isinstance(order, EndTurn):
        return [fault for ship in ready(state) for fault in duties(state, ship)]
    if isinstance(order, Deploy | DeployRest):
        return list(_deployment_faults(state, order))
    return list(_own_faults(state, order, free=False))


def duties(state: State, ship: Ship) -> Iterator[Fault]:
    """What it must still do this turn: move (G4.2), or fight on or back off (G7.2)."""
    begun = activation_of(state, ship.id)
    if begun and begun.moves:
        return
    if enemies := state.fighting(ship.id):
        yield refused.MustFight(ship.id, enemies[0])
    elif moves.must_move(state, ship):
        yield refused.MustMove(ship.id, LEAST_MOVE)


def _mentioned(order: Order) -> tuple[tuple[str, ...], tuple[float, ...]]:
    """The ships that an order names, and its measurements."""
    match order:
        case Move():
            return (order.ship, *order.column), (order.distance,)
        case Wheel():
            return (order.ship,), (order.distance, order.angle)
        case Hold() | Rally():
            return (order.ship,), ()
        case Fight():
            return (order.ship, order.target), ()
        case Deploy():
            return (order.ship,), order.pose
    return order.hold if isinstance(order, DeployRest) else (), ()


def unknown(state: State, order: Order) -> Iterator[Fault]:
    """Ships that are not there to be ordered, and measurements that are no numbers."""
    ships, numbers = _mentioned(order)
    for id in ships:
        if id not in state.by_id:
            yield refused.NoSuchShip(id)
        elif (ship := state.ship(id)).status != "afloat":
            yield absence(ship) or refused.Gone(id, sunk=ship.status == "sunk")
        elif (ship.pose is None) != isinstance(order, Deploy | DeployRest):
            yield refused.NotDeployed(id) if ship.pose is None else refused.AlreadyDeployed(id)
    if not all(map(isfinite, numbers)):
        yield refused.NotANumber()


def _untimely(state: State, order: Order) -> Iterator[Fault]:
    begun = state.activation
    if isinstance(order, RollOff):
        timely = state.phase in ("opening", "initiative") and bool(state.fleets)
    elif isinstance(order, Deploy | DeployRest):
        timely = state.phase in ("deployment", "reserves")
    else:
        timely = state.phase == "orders" and isinstance(order, Evade) == bool(begun and begun.pending)
    if not timely:
        waiting: refused.Waiting = "evasion" if begun and begun.pending else state.phase
        rule = "G4.10" if waiting == "evasion" else _PHASE_RULES.get(waiting, "G3.1")
        yield refused.NotNow(rule, waiting)
    elif isinstance(order, Deploy | DeployRest):
        for id in order.hold if isinstance(order, DeployRest) else (order.ship,):
            if state.ship(id).fleet != state.side:
                yield refused.NotYours("G2.7", id, state.side)
    elif isinstance(order, ShipOrder):
        if state.ship(order.ship).fleet != state.side:
            yield refused.NotYours("G3.1", order.ship, state.side)
        elif begun and order.ship not in begun.ships and any(duties(state, state.ship(begun.ships[0]))):
            yield refused.Unfinished(begun.ships[0])
        spent = state.activated | set(begun.ships if begun and order.ship not in begun.ships else ())
        for id in (order.ship, *(order.column if isinstance(order, Move) else ())):
            if id in spent:
                yield refused.AlreadyActed(id)


def _deployment_faults(state: State, order: Deploy | DeployRest) -> Iterator[Fault]:
    if isinstance(order, DeployRest):
        held = set(order.hold) & set(undeployed(state, state.side))
        if len(held) > (limit := may_hold_back(state)):
            yield HoldsTooMany(state.side, len(held), limit)
        return
    rules = state.rules
    hulls = {ship.id: base(rules, ship.place) for ship in ships_near(state, order.pose.at, diagonal(rules))}
    found = physical_faults(state, {order.ship: base(rules, order.pose), **hulls})
    yield from (fault for fault in found if order.ship in fault.ships)
    yield from zone_faults(state, state.ship(order.ship), order.pose)


def _own_faults(state: State, order: ShipOrder, *, free: bool) -> Iterator[Fault]:
    ship, begun = state.ship(order.ship), activation_of(state, order.ship)
    if isinstance(order, Hold):
        yield from duties(state, ship)
    elif isinstance(order, Fight):
        yield from boarding_faults(state, ship, state.ship(order.target))
    elif isinstance(order, Rally):
        if not ship.disordered:
            yield refused.InGoodOrder(ship.id)
        elif begun:
            yield refused.RallyLate(ship.id)
    elif begun and begun.rammed:
        yield refused.MovesOver(ship.id)
    else:
        order = in_full(state, order)
        found = list(_manoeuvre_faults(state, ship, order, begun if begun and begun.moves else None))
        if order.evade and not free:
            found.append(refused.EvadeNotYours(ship.id))
        elif order.evade and not found:
            found = evasion_faults(state, moves.plan(state, order))
        yield from found


def _manoeuvre_faults(
    state: State, ship: Ship, order: Manoeuvre, moved: Activation | None
) -> Iterator[Fault]:
    ships = (ship.id, *order.column) if isinstance(order, Move) else (ship.id,)
    if moved and ships != moved.ships:
        yield (refused.ColumnFixed if len(moved.ships) > 1 else refused.ColumnLate)(moved.ships[0])
        return
    if isinstance(order, Move) and order.distance < 0:
        yield from _backing_faults(state, ship, order, moved)
        return
    if state.stationary(ship.id):
        yield refused.Stationary(ship.id, other=state.locked_with(ship.id)[0])
        return
    cost, rate = order.distance, moves.column_rate(state, ships)
    if isinstance(order, Wheel):
        cost += moves.wheel_cost(state.rules, order.angle)
        yield from _wheel_faults(state, ship, order)
    elif order.column:
        yield from column_faults(state, ships)
    if cost > rate + TOLERANCE:
        slowest = min(map(state.ship, ships), key=state.rate)
        halved = slowest.damage and cost <= state.profile(slowest).rate + TOLERANCE
        rule = "G6.11" if slowest.id != ship.id else "G1.5" if halved else "G4.1"
        fault = refused.TooFar if isinstance(order, Move) else refused.WheelTooFar
        yield fault(rule, slowest.id, cost, rate, damaged=bool(slowest.damage))
    elif (
        order.distance >= 0
        and cost < LEAST_MOVE - TOLERANCE
        and not moved
        and _falls_short(state, order, ships)
    ):
        yield refused.TooShort(ship.id, cost, LEAST_MOVE)


def _falls_short(state: State, order: Manoeuvre, ships: tuple[str, ...]) -> bool:
    """A move of under 1U will do if it ends in a ram, as a longer order would have ended there too."""
    bound = any(moves.must_move(state, state.ship(id)) for id in ships)
    return bound and not moves.plan(state, order).rams


def _wheel_faults(state: State, ship: Ship, order: Wheel) -> Iterator[Fault]:
    if abs(order.angle) > (widest := state.profile(ship).wheel) + TOLERANCE:
        yield refused.WheelTooWide(ship.id, found=abs(order.angle), limit=widest)
    if enemies := pinned_by(state, ship):
        yield refused.Pinned(ship.id, enemies[0], (ship.id, *enemies))
    if order.distance < 0:
        yield refused.WheelAndBack(ship.id)
    elif order.distance and not state.rules.wheel_and_advance:
        yield refused.WheelAndAdvance(ship.id)


def _backing_faults(state: State, ship: Ship, order: Move, moved: Activation | None) -> Iterator[Fault]:
    most = moves.furthest_back(state, ship)
    if order.column:
        yield refused.ColumnBacks(ship.id)
    elif moved or not moves.may_back(state, ship):
        yield refused.MayNotBack(ship.id)
    elif not LEAST_MOVE - TOLERANCE <= -order.distance <= most + TOLERANCE:
        yield refused.BackDistance(ship.id, -order.distance, LEAST_MOVE, most)
