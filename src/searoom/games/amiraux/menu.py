"""A finite menu of legal orders for whoever must decide."""

from collections.abc import Iterator
from dataclasses import replace

from searoom.games.amiraux import turn
from searoom.games.amiraux.aiming import open_shots
from searoom.games.amiraux.boarding import BOARDING_POWERS
from searoom.games.amiraux.cards import give_faults, pact_partners
from searoom.games.amiraux.moves import MOST_REORIENT, MOST_TURN, sail, trapped, waters_of
from searoom.games.amiraux.orders import (
    WHENS,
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
    turning,
)
from searoom.games.amiraux.powers import HIDDEN
from searoom.games.amiraux.reach import boarding_runs
from searoom.games.amiraux.shooting import chain_targets
from searoom.games.amiraux.state import Ship, State


def options(state: State) -> list[Order]:
    fleet = turn.to_act(state)
    if fleet is None:
        return []
    if state.phase == "setup":
        return [Begin()]
    if turn.lot_due(state):
        return [Draw()]
    if state.phase == "discussion":
        hand = [card for card in dict.fromkeys(state.fleets[fleet].hand) if card != HIDDEN]
        gifts = [Give(ship.id, card) for ship in state.afloat(fleet) if not ship.power for card in hand]
        return [*(gift for gift in gifts if not give_faults(state, gift)), Pass()]
    if state.phase == "shooting":
        return [*_shots(state, fleet), Pass()]
    ship = turn.asked(state)
    if ship is None:
        return [Fight(*state.fights_due[0])]
    if state.phase == "pacts" and ship.power == "pact":
        return [*(Play(ship.id, fleet=other) for other in pact_partners(state, fleet)), Pass()]
    fitting = {"movement": ("repair",), "evasion": ("evasion",), "boarding": BOARDING_POWERS}.get(
        state.phase, ()
    )
    plays: list[Order] = [Play(ship.id)] if ship.power in fitting else []
    if state.phase == "movement" and not state.held(ship):
        return [*moves(state, ship), *plays]
    return [*plays, Pass()]


def moves(state: State, ship: Ship) -> list[Move]:
    """The slowest and the fastest run with each full turn, every boarding, and what the ship's card adds."""
    waters, kind = waters_of(state, ship), state.kind(ship)
    tries = []
    for distance in (kind.speed, kind.least_move):
        tries.append(Move(ship.id, distance))
        tries += [turning(ship.id, distance, when, way * MOST_TURN) for when in WHENS for way in (-1, 1)]
    if state.rules.turns_per_move > 1:
        tries += [Move(ship.id, kind.least_move, hard, hard, hard) for hard in (-MOST_TURN, MOST_TURN)]
    if trapped(waters):
        tries += [Move(ship.id, -kind.least_move, end=way * MOST_TURN) for way in (0, -1, 1)]
    if ship.power == "anchor":
        for distance in (kind.speed, kind.least_move):
            tries += [Move(ship.id, distance, play=(ship.id,), anchor=when) for when in ("before", "after")]
    plans = [plan for order in tries if not (plan := sail(waters, order)).faults]
    found = [plan.order for plan in plans]
    if plans[0].contact and plans[0].contact.kind == "collision":
        found += [replace(plans[0].order, reorient=way * MOST_REORIENT) for way in (-1, 1)]
    if ship.power == "full-sail":
        found += [
            replace(p.order, play=(ship.id,))
            for p in plans
            if not (p.contact or p.order.middle or p.order.end)
        ]
    return found + boarding_runs(waters)


def _shots(state: State, fleet: int) -> Iterator[Order]:
    shots = open_shots(state, fleet)
    if len(shots) > 1:
        yield FireAll(fleet)
    yield from (Fire(ship.id, seen.side, seen.target) for ship, seen in shots)
    for ship in state.afloat(fleet):
        if ship.power == "chain-shot":
            yield from (Play(ship.id, target) for target in chain_targets(state, ship))
        elif ship.power == "salvo" and not ship.fired and any(ship is shooter for shooter, _ in shots):
            yield Play(ship.id)
