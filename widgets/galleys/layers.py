"""What an author can have drawn about a ship, on any figure."""

from searoom.core import palette
from searoom.core.measures import length
from searoom.core.scene import Shape
from searoom.drawing.marks import arrow, beside
from searoom.games.galleys.bases import bow, controls
from searoom.games.galleys.marks import zone_mark
from searoom.games.galleys.state import State
from searoom.widgets.figures.view import Layers


def _reach(state: State, ship: str) -> tuple[Shape, ...]:
    pose, rate = state.ship(ship).place, state.rate(state.ship(ship))
    tip = bow(state.rules, pose.ahead(rate))
    words = beside(tip, pose.heading, length(rate, "cm", exact=True), palette.FADED)
    return *arrow((bow(state.rules, pose), tip), palette.FADED, head=1, dashed=True), words


def _control(state: State, ship: str) -> tuple[Shape, ...]:
    """The zones of its enemies."""
    fleet = state.ship(ship).fleet
    return tuple(zone_mark(state, s.id) for s in state.afloat if s.fleet != fleet and controls(state, s))


LAYERS: Layers[State] = {"control": _control, "reach": _reach}
