"""What an author can have drawn about a ship, on any figure."""

from collections.abc import Iterator

from searoom.core.geometry import towards
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.palette import FADED
from searoom.core.scene import Label, Shape
from searoom.games.amiraux.marks import arc_marks, reach_marks
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.sight import template
from searoom.games.amiraux.state import State
from searoom.widgets.figures.view import Layers


def _arcs(state: State, ship: str) -> Iterator[Shape]:
    return (mark for side in SIDES for mark in arc_marks(state, state.ship(ship), side))


def _ranges(state: State, ship: str) -> Iterator[Shape]:
    """Written along the edges of one template."""
    cone = template(state, state.ship(ship), "starboard")
    short = tr("short: {length}", length=length(cone.short, "in", exact=True))
    long = tr("long: {length}", length=length(cone.long, "in", exact=True))
    for words, far, side in ((short, cone.short, 1), (long, cone.long, -1)):
        at = towards(cone.tip.at, cone.tip.heading + side * cone.half, far)
        yield Label(at, words, FADED, 12, style="italic", nudge=(-8, -side * 9))


def _reach(state: State, ship: str) -> tuple[Shape, ...]:
    return reach_marks(state, state.ship(ship))


LAYERS: Layers[State] = {"arcs": _arcs, "ranges": _ranges, "reach": _reach}
