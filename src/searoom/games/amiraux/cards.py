"""Giving out and spending cards (A8.1 to A8.4), and the two played before moving: repair and pact."""

from collections.abc import Collection

from searoom.core.events import Fault
from searoom.core.frozen import replace
from searoom.games.amiraux.events import Given, Pact, Repaired, Revealed, UsedReturns
from searoom.games.amiraux.faults import (
    HasCard,
    NoAdmiral,
    NoCard,
    NotInHand,
    PactFrigate,
    PactPartner,
    WrongMoment,
)
from searoom.games.amiraux.orders import Give
from searoom.games.amiraux.powers import CARDS, HIDDEN, REPAIR, Face, in_order
from searoom.games.amiraux.state import Log, Ship, State


def can_give(state: State, fleet: int) -> bool:
    """Judged only by what every fleet can see."""
    hand = state.fleets[fleet].hand
    return bool(hand) and any(not ship.power for ship in state.afloat(fleet)) and state.has_admiral(fleet)


def give_faults(state: State, order: Give) -> list[Fault]:
    ship = state.ship(order.ship)
    if not state.has_admiral(ship.fleet):
        return [NoAdmiral(ship.id, ship.fleet)]
    if ship.power is not None:
        return [HasCard(ship.id)]
    if order.power not in state.fleets[ship.fleet].hand:
        return [NotInHand(ship.id, order.power)]
    return [PactFrigate(ship.id)] if order.power == "pact" and ship.like != "frigate" else []


def give(state: State, order: Give, log: Log) -> State:
    fleet = state.ship(order.ship).fleet
    hand = list(state.fleets[fleet].hand)
    hand.remove(order.power)
    log.append(Given(order.ship, fleet, order.power))
    return state.with_fleet(fleet, hand=tuple(hand)).with_ship(order.ship, power=order.power)


def timing_faults(ship: Ship, fitting: Collection[str]) -> list[Fault]:
    """Why a ship cannot reveal its card at a moment when only some powers fit."""
    if ship.power is None or ship.power == HIDDEN:
        return [NoCard(ship.id)]
    if ship.power not in fitting:
        return [WrongMoment(ship.id, CARDS[ship.power].rule, ship.power)]
    return []


def reveal(state: State, ship: str, log: Log) -> State:
    """Turn a ship's card face up and spend it. Its effect is the caller's business."""
    power = state.ship(ship).power
    assert power is not None and power != HIDDEN
    log.append(Revealed(ship, CARDS[power].rule, power))
    return spend(state, ship, log)


def spend(state: State, ship: str, log: Log) -> State:
    holder = state.ship(ship)
    state = state.with_ship(ship, power=None, choice=None)
    if holder.power and state.rules.powers_return and state.has_admiral(holder.fleet):
        log.append(UsedReturns(holder.fleet, holder.power))
        return back_to_hand(state, holder.fleet, holder.power)
    return state


def back_to_hand(state: State, fleet: int, card: Face) -> State:
    """With no admiral to take it, the card is lost (A8.4)."""
    if not state.has_admiral(fleet):
        return state
    return state.with_fleet(fleet, hand=in_order((*state.fleets[fleet].hand, card)))


def mend(state: State, ship: str, log: Log) -> State:
    """A repair's effect (A8.10), whoever holds the card."""
    before, most = state.ship(ship).structure, state.kind(state.ship(ship)).structure
    after = min(before + REPAIR, most)
    log.append(Repaired(ship, REPAIR, before, after, most))
    return state.with_ship(ship, structure=after)


def pact_partners(state: State, fleet: int) -> list[int]:
    others = (other for other in range(len(state.fleets)) if other != fleet)
    return [other for other in others if state.has_admiral(other) and not state.at_peace(fleet, other)]


def pact_faults(state: State, ship: Ship, named: int | None) -> list[Fault]:
    """Where only one admiral could be named, nobody need be."""
    if ship.like != "frigate":
        return [PactFrigate(ship.id)]
    partners = pact_partners(state, ship.fleet)
    if named in partners or (named is None and len(partners) == 1):
        return []
    return [PactPartner(ship.id, tuple(partners))]


def make_pact(state: State, ship: Ship, named: int | None, log: Log) -> State:
    other = pact_partners(state, ship.fleet)[0] if named is None else named
    state = reveal(state, ship.id, log)
    log.append(Pact((ship.fleet, other)))
    return replace(state, pacts=(*state.pacts, (ship.fleet, other)))
