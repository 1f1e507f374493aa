"""Giving out and spending cards (A8.1 to A8.4), and the two played before moving: repair and pact."""

from collections.abc import Collection

from searoom.core.events import Event, Fault
from searoom.games.amiraux.orders import Give
from searoom.games.amiraux.powers import CARDS, HIDDEN, REPAIR, Face, in_order
from searoom.games.amiraux.state import Log, Ship, State


def can_give(state: State, fleet: int) -> bool:
    """Judged only by what every fleet can see."""
    hand = state.fleets[fleet].hand
    return bool(hand) and any(not ship.power for ship in state.afloat(fleet)) and state.has_admiral(fleet)


def give_faults(state: State, order: Give) -> list[Fault]:
    ship = state.ship(order.ship)
    for broken, rule, kind in (
        (not state.has_admiral(ship.fleet), "A8.3", "no_admiral"),
        (ship.power is not None, "A8.1", "has_card"),
        (order.power not in state.fleets[ship.fleet].hand, "A8.4", "not_in_hand"),
        (order.power == "pact" and ship.like != "frigate", "A8.14", "pact_frigate"),
    ):
        if broken:
            return [
                Fault(rule, kind, {"ship": ship.id, "fleet": ship.fleet, "power": order.power}, (ship.id,))
            ]
    return []


def give(state: State, order: Give, log: Log) -> State:
    fleet = state.ship(order.ship).fleet
    hand = list(state.fleets[fleet].hand)
    hand.remove(order.power)
    log.append(Event("A8.1", "given", {"ship": order.ship}, secret={"power": order.power}, owner=fleet))
    return state.with_fleet(fleet, hand=tuple(hand)).with_ship(order.ship, power=order.power)


def timing_faults(ship: Ship, fitting: Collection[str]) -> list[Fault]:
    """Why a ship cannot reveal its card at a moment when only some powers fit."""
    if ship.power is None or ship.power == HIDDEN:
        return [Fault("A8.1", "no_card", {"ship": ship.id}, (ship.id,))]
    if ship.power not in fitting:
        return [
            Fault(CARDS[ship.power].rule, "wrong_moment", {"ship": ship.id, "power": ship.power}, (ship.id,))
        ]
    return []


def reveal(state: State, ship: str, log: Log) -> State:
    """Turn a ship's card face up and spend it. Its effect is the caller's business."""
    power = state.ship(ship).power
    assert power is not None and power != HIDDEN
    log.append(Event(CARDS[power].rule, "revealed", {"ship": ship, "power": power}))
    return spend(state, ship, log)


def spend(state: State, ship: str, log: Log) -> State:
    holder = state.ship(ship)
    state = state.with_ship(ship, power=None, choice=None)
    if holder.power and state.rules.powers_return and state.has_admiral(holder.fleet):
        log.append(Event("A8.4", "used_returns", {"fleet": holder.fleet, "power": holder.power}))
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
    facts = {"ship": ship, "points": REPAIR, "before": before, "after": after, "most": most}
    log.append(Event("A8.10", "repaired", facts))
    return state.with_ship(ship, structure=after)


def pact_partners(state: State, fleet: int) -> list[int]:
    others = (other for other in range(len(state.fleets)) if other != fleet)
    return [other for other in others if state.has_admiral(other) and not state.at_peace(fleet, other)]


def pact_faults(state: State, ship: Ship, named: int | None) -> list[Fault]:
    """Where only one admiral could be named, nobody need be."""
    facts = {"ship": ship.id}
    if ship.like != "frigate":
        return [Fault("A8.14", "pact_frigate", facts, (ship.id,))]
    partners = pact_partners(state, ship.fleet)
    if named in partners or (named is None and len(partners) == 1):
        return []
    return [Fault("A8.14", "pact_partner", {**facts, "fleets": tuple(partners)}, (ship.id,))]


def make_pact(state: State, ship: Ship, named: int | None, log: Log) -> State:
    other = pact_partners(state, ship.fleet)[0] if named is None else named
    state = reveal(state, ship.id, log)
    log.append(Event("A8.14", "pact", {"fleets": (ship.fleet, other)}))
    return state.but(pacts=(*state.pacts, (ship.fleet, other)))
