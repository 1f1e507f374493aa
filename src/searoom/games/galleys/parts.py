"""What the game supplies to shared code."""

from typing import TYPE_CHECKING

from searoom.core.hooks import Parts
from searoom.core.lazy import LazyModule

if TYPE_CHECKING:
    import searoom.games.galleys.captain.hiding
    import searoom.games.galleys.debrief.valuation
    import searoom.games.galleys.editing
    import searoom.games.galleys.effects
    import searoom.games.galleys.files.codec
    import searoom.games.galleys.files.lesson_terms
    import searoom.games.galleys.game
    import searoom.games.galleys.printouts.kit
    import searoom.games.galleys.step_odds
    import searoom.games.galleys.syllabus
    import searoom.games.galleys.wording.endings
    from searoom.games.galleys.orders import Order
    from searoom.games.galleys.state import State

    own = searoom.games.galleys
else:
    own = LazyModule(__package__)

PARTS: "Parts[State, Order]" = Parts(
    game=lambda: own.game.GAME,
    codec=lambda: own.files.codec.CODEC,
    setup=lambda: own.editing.SETUP,
    syllabus=lambda: own.syllabus.SYLLABUS,
    lesson_terms=lambda: own.files.lesson_terms.TERMS,
    effects=lambda: own.effects.effects,
    hide=lambda: own.captain.hiding.hide,
    endings=lambda: own.wording.endings.ENDINGS,
    step_odds=lambda: own.step_odds.step_odds,
    valuation=lambda: own.debrief.valuation.VALUATION,
    printouts=lambda: own.printouts.kit.PRINTOUTS,
)
