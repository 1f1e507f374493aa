"""A seat is a ship. It moves, fires and plays its own card, and the admiral gives powers and the pact."""

from collections.abc import Collection, Sequence
from typing import get_args

from searoom.core.events import Event
from searoom.core.frozen import replace
from searoom.games.amiraux import turn
from searoom.games.amiraux.aiming import in_sight, open_shots
from searoom.games.amiraux.cards import can_give
from searoom.games.amiraux.events import Revealed
from searoom.games.amiraux.orders import Fire, FireAll, Order, Pass, Play
from searoom.games.amiraux.ships import Side
from searoom.games.amiraux.shooting import nearest_shots
from searoom.games.amiraux.state import Ship, State
from searoom.play.seats import Seat, Seating


class ShipSeating(Seating[State, Order]):
    def seats(self, state: State) -> tuple[Seat, ...]:
        return tuple(Seat(ship.id, ship.fleet) for ship in state.ships)

    def deciders(self, state: State) -> tuple[Seat, ...]:
        return tuple(Seat(ship.id, ship.fleet) for ship in _deciding(state))

    def owns(self, state: State, seat: Seat, order: Order) -> bool:
        """Only fire has several deciders. Any of them may end it, as the rules have only a fleet's pass."""
        if state.phase != "shooting":
            return True
        if isinstance(order, FireAll):
            return all(ship.id == seat.id for ship, _ in open_shots(state, order.fleet))
        return not isinstance(order, Fire | Play) or order.ship == seat.id

    def may_use_secret(self, state: State) -> bool:
        return self.is_private(state) or any(ship.power for ship in _deciding(state))

    def is_private(self, state: State) -> bool:
        ship = turn.asked(state)
        return state.phase == "discussion" or bool(ship and (state.phase != "movement" or state.held(ship)))

    def has_secrets(self, state: State) -> bool:
        return any(ship.power for ship in state.ships)

    def has_secret(self, state: State, seat: str) -> bool:
        return bool(state.ship(seat).power)

    def declining(self, state: State, seat: str) -> Order | None:
        if state.phase == "shooting":
            shots = open_shots(state, state.ship(seat).fleet)
            return None if any(ship.id == seat for ship, _ in shots) else Pass()
        return Pass() if state.phase != "discussion" and self.is_private(state) else None

    def reveals(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, Revealed) for event in events)

    def together(self, state: State) -> Sequence[int]:
        fleets = [
            fleet for fleet in state.fleets_due if state.phase == "discussion" and can_give(state, fleet)
        ]
        return fleets if len(fleets) > 1 else ()

    def brought_forward(self, state: State, fleet: int) -> State:
        return replace(state, fleets_due=(fleet, *(other for other in state.fleets_due if other != fleet)))

    def narrowed(self, view: State, seats: Collection[str]) -> State:
        others = _other_gunners(view, seats)
        if not others:
            return view
        ships = [replace(s, fired=get_args(Side), power=None) if s.id in others else s for s in view.ships]
        return replace(view, ships=tuple(ships))

    def steps_for(self, state: State, seats: Collection[str], order: Order) -> Sequence[Order]:
        if not _other_gunners(state, seats):
            return (order,)
        if isinstance(order, FireAll):
            shots = nearest_shots(self.narrowed(state, seats), order.fleet)
            return [Fire(ship.id, seen.side, seen.target) for ship, seen in shots]
        return () if isinstance(order, Pass) else (order,)

    def is_talk(self, before: State, state: State) -> bool:
        """A turn in which no power can be given has no step of discussion, and still has its talk (A3.2)."""
        opening = before.phase in ("setup", "discussion") or before.turn != state.turn
        return opening and state.phase in ("discussion", "pacts", "movement")

    def ends_talk(self, state: State) -> bool:
        return state.phase in ("pacts", "movement")

    def sketching(self, view: State, seat: str) -> State | None:
        ship = view.ship(seat)
        if not ship.afloat or view.held(ship):
            return None
        return replace(view, phase="movement", ships_due=(seat,), fleets_due=(), fights_due=())

    def still_to_move(self, state: State) -> Sequence[Sequence[str]]:
        if state.phase not in ("discussion", "pacts", "movement"):
            return ()
        moving = state.phase == "movement"
        free = [ship for ship in state.afloat() if not state.held(ship)]
        drawn = [[id] for id in state.ships_due if moving and state.ship(id) in free]
        kinds = state.types_due if moving else state.rules.moving_order
        return drawn + [ids for kind in kinds if (ids := [ship.id for ship in free if ship.like == kind])]


def _other_gunners(state: State, seats: Collection[str]) -> set[str]:
    return {ship.id for ship in _deciding(state)} - {*seats} if state.phase == "shooting" else set()


def _deciding(state: State) -> list[Ship]:
    fleet = turn.to_act(state)
    if fleet is None:
        return []
    if state.phase in ("discussion", "pacts"):
        ships = [ship for ship in state.ships if ship.fleet == fleet]
        return [ship for ship in ships if ship.like == "frigate" and ship.status != "sunk"][:1] or ships[:1]
    if state.phase == "shooting":
        # Any face-down card might be chain shot, as in `shooting.can_fire`.
        able = {
            ship.id
            for ship, seen in in_sight(state, fleet)
            if seen.side not in ship.fired or (ship.power and seen.band == "short")
        }
        return [ship for ship in state.ships if ship.id in able]
    asked = turn.asked(state)
    return [asked] if asked else []


SEATING = ShipSeating
