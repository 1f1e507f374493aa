"""A seat is a ship. She moves, fires and plays her own card, and the admiral gives powers and the pact."""

from searoom.games.amiraux import turn
from searoom.games.amiraux.aiming import in_sight, open_shots
from searoom.games.amiraux.orders import Fire, FireAll, Order, Play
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
            return all(ship.id == seat.id for ship, _ in open_shots(state, seat.fleet))
        return not isinstance(order, Fire | Play) or order.ship == seat.id

    def may_use_secret(self, state: State) -> bool:
        return self.is_private(state) or any(ship.power for ship in _deciding(state))

    def is_private(self, state: State) -> bool:
        ship = turn.asked(state)
        return state.phase == "discussion" or bool(ship and (state.phase != "movement" or state.held(ship)))

    def has_secrets(self, state: State) -> bool:
        return any(ship.power for ship in state.ships)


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
