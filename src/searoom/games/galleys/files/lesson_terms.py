"""What a lesson's goals may ask of a galley."""

from searoom.files.lesson_terms import LessonTerms
from searoom.games.galleys.bases import bow
from searoom.games.galleys.state import State

TERMS = LessonTerms[State](
    "VBU",
    statuses=("afloat", "sunk", "captured"),
    opposites={
        ("locked", "free"): State.locked_with,
        ("disordered", "steady"): lambda state, ship: state.ship(ship).disordered,
    },
    leading_point=lambda state, pose: ("bow", bow(state.rules, pose)),
)
