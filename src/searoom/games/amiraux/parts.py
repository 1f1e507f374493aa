"""What the game supplies to shared code."""

from typing import TYPE_CHECKING

from searoom.core.hooks import Parts
from searoom.core.lazy import LazyModule

if TYPE_CHECKING:
    import searoom.games.amiraux.arcs
    import searoom.games.amiraux.captain.hiding
    import searoom.games.amiraux.debrief.valuation
    import searoom.games.amiraux.editing
    import searoom.games.amiraux.effects
    import searoom.games.amiraux.files.codec
    import searoom.games.amiraux.files.lesson_terms
    import searoom.games.amiraux.game
    import searoom.games.amiraux.numbers
    import searoom.games.amiraux.printouts.kit
    import searoom.games.amiraux.seats
    import searoom.games.amiraux.step_odds
    import searoom.games.amiraux.syllabus
    import searoom.games.amiraux.wording.endings
    from searoom.games.amiraux.orders import Order
    from searoom.games.amiraux.state import State

    own = searoom.games.amiraux
else:
    own = LazyModule(__package__)

PARTS: "Parts[State, Order]" = Parts(
    game=lambda: own.game.GAME,
    codec=lambda: own.files.codec.CODEC,
    setup=lambda: own.editing.SETUP,
    seating=lambda: own.seats.SEATING,
    syllabus=lambda: own.syllabus.SYLLABUS,
    lesson_terms=lambda: own.files.lesson_terms.TERMS,
    effects=lambda: own.effects.effects,
    hide=lambda: own.captain.hiding.hide,
    endings=lambda: own.wording.endings.ENDINGS,
    step_odds=lambda: own.step_odds.step_odds,
    valuation=lambda: own.debrief.valuation.VALUATION,
    printouts=lambda: own.printouts.kit.PRINTOUTS,
    arcs=lambda: own.arcs.outlines,
    table_numbers=lambda: own.numbers.on_table,
)
