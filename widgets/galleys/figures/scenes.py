"""The table as an order would leave it, and as its dice have left it."""

from dataclasses import replace

from searoom.core import palette
from searoom.core.language import tr
from searoom.core.scenario.parts import LOST
from searoom.core.scene import Area, Label, Scene, Shape
from searoom.drawing.marks import ghost
from searoom.games.galleys.bases import base
from searoom.games.galleys.game import GAME
from searoom.games.galleys.moves import Plan, plan, plan_evasion
from searoom.games.galleys.moving import evade
from searoom.games.galleys.orders import Manoeuvre
from searoom.games.galleys.state import State


def as_ordered(state: State, order: Manoeuvre, *, zones: bool = False) -> Scene:
    """Each ship that moves is drawn where it ends, over its wake, with an outline where it began."""
    parts = [part for part in _parts(state, order) if part.end != part.start]
    rest = state
    for part in parts:
        rest = rest.freed(part.ship).with_ships(replace(state.ship(part.ship), pose=None))
    ghosts = {base(state.rules, part.end).points for part in parts}
    marks = [m for m in GAME.order_marks(state, order) if not (isinstance(m, Area) and m.points in ghosts)]
    return GAME.scene(rest, zones=zones).marked(
        *(ghost(base(state.rules, part.start).points, palette.FADED) for part in parts),
        *(mark for mark in marks if not _stands_out(mark)),
        *(shape for part in parts for shape in GAME.ship_shapes(state, part.ship, part.end)),
        *filter(_stands_out, marks),
    )


def aftermath(state: State, *, zones: bool = False) -> Scene:
    """The table, with an outline where each lost ship was."""
    marks: list[Shape] = []
    for ship in state.ships:
        if ship.status in LOST and ship.pose:
            marks.append(ghost(base(state.rules, ship.pose).points, palette.FADED))
            word = tr("sunk") if ship.status == "sunk" else tr("captured")
            marks.append(Label(ship.pose.at, word, palette.BAD, 11, style="bold"))
    return GAME.scene(state, zones=zones).marked(*marks)


def _parts(state: State, order: Manoeuvre) -> list[Plan]:
    move = plan(state, order)
    if not (order.evade and move.met):
        return [move, *move.followers]
    escape = plan_evasion(state, state.ship(move.met), order.evade)
    return [escape, plan(evade(state, move.met, order.evade).state, order)]


def _stands_out(mark: Shape) -> bool:
    """Words, and the star of a contact."""
    return isinstance(mark, Label) or (isinstance(mark, Area) and mark.stroke == palette.WHITE)
