"""How Le Choc des Amiraux is read from a file and written to one."""

from searoom.files.codec import Codec, Nesting, Plain
from searoom.files.document import Kind
from searoom.games.amiraux.files.keys import AmirauxDocument
from searoom.games.amiraux.files.states import read_state, ship_keys, write_state
from searoom.games.amiraux.files.steps import STEPS, AnyStep, write_order
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.ships import TYPES
from searoom.games.amiraux.state import State

_NESTING: Nesting = {
    "speed": {name: f"speed_{name}" for name in TYPES},
    "hull": {name: (f"length_{name}", f"beam_{name}") for name in TYPES},
}


class AmirauxCodec(Codec[AmirauxDocument, State, Order]):
    game = GAME
    document = AmirauxDocument
    nesting = _NESTING
    steps = STEPS

    read_state = staticmethod(read_state)
    write_order = staticmethod(write_order)

    def read_order(self, step: AnyStep, state: State) -> Order:
        return step.order(state)

    def write_state(self, state: State, kind: Kind) -> Plain:
        return write_state(state)

    def ship_report(self, state: State, ship: str) -> Plain:
        return {"type": state.ship(ship).type, **ship_keys(state.ship(ship))}


CODEC = AmirauxCodec()
