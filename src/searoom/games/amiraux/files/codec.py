"""How Le Choc des Amiraux is read from a file and written to one."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from searoom.core.geometry import Point
from searoom.core.language import template, tr
from searoom.core.measures import length
from searoom.files.codec import Codec, Nesting, Plain
from searoom.files.document import Kind
from searoom.games.amiraux.files.keys import AmirauxDocument
from searoom.games.amiraux.files.states import read_state, ship_keys, write_state
from searoom.games.amiraux.files.steps import STEPS, write_order
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Order
from searoom.games.amiraux.powers import CARDS
from searoom.games.amiraux.ships import TYPES
from searoom.games.amiraux.state import State

_NESTING: Nesting = {
    "speed": {name: f"speed_{name}" for name in TYPES},
    "hull": {name: (f"length_{name}", f"beam_{name}") for name in TYPES},
}
_WORDS: dict[str, str] = {
    **{str(name): name for name in TYPES},
    **{str(key): card.name for key, card in CARDS.items()},
    "structure": template("structure"),
    "treasure": template("treasure"),
    "power": template("power"),
    "chained": template("chained"),
    "fired": template("fired"),
    "salvo": template("salvo"),
    "evading": template("evading"),
    "shot": template("hurt by gunfire"),
    "choice": template("choice"),
}


class AmirauxCodec(Codec[AmirauxDocument, State, Order]):
    game = GAME
    document = AmirauxDocument
    nesting = _NESTING
    report_words = _WORDS
    steps = STEPS

    read_state = staticmethod(read_state)
    write_order = staticmethod(write_order)

    def write_state(self, state: State, kind: Kind) -> Plain:
        return write_state(state)

    def contradictions(self, state: State) -> Iterator[tuple[tuple[str, ...], str]]:
        def said(value: float) -> str:
            return length(value, GAME.unit, exact=True)

        rules = state.rules
        if rules.short_range > rules.long_range:
            cause = tr(
                "Short range, {short}, cannot be beyond long range, {long}.",
                short=said(rules.short_range),
                long=said(rules.long_range),
            )
            yield ("short_range", "long_range"), cause
        for name, kind in rules.classes.items():
            if kind.beam > kind.length:
                cause = tr(
                    "A hull's beam, {beam}, cannot be more than its length, {length}.",
                    beam=said(kind.beam),
                    length=said(kind.length),
                )
                yield (f"beam_{name}",), cause
            if kind.length > min(state.table):
                cause = tr(
                    "A ship {length} long does not fit a table {width} across.",
                    length=said(kind.length),
                    width=said(min(state.table)),
                )
                yield (f"length_{name}",), cause

    def with_points_moved(self, state: State, move: Callable[[Point], Point]) -> State:
        return replace(state, treasure=tuple(map(move, state.treasure)))

    def ship_report(self, state: State, ship: str) -> Plain:
        return {"type": state.ship(ship).type, **ship_keys(state.ship(ship))}


CODEC = AmirauxCodec()
