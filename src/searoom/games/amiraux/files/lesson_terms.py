"""What a lesson's goals may ask of a ship."""

from searoom.files.lesson_terms import LessonTerms
from searoom.games.amiraux.state import State

TERMS = LessonTerms[State](
    "structure",
    opposites={("locked", "free"): State.locked_with},
    treasure_aboard=lambda state, ship: state.ship(ship).treasure,
)
