"""The part of the table that a figure shows."""

from collections.abc import Iterable

from searoom.core.game import Game, O, S
from searoom.core.geometry import Box
from searoom.core.scene import Shape, points_of


def action_frame(game: Game[S, O], state: S, marks: Iterable[Shape]) -> Box | None:
    """The ships and the marks, with room around them, a little wider than tall. None if there is no ship."""
    hulls = [game.hull(state, ship.id) for ship in state.ships if ship.pose]
    if not hulls:
        return None
    points = [point for mark in marks for point in points_of(mark)]
    box = Box.around([*points, *(point for hull in hulls for point in hull.points)], 1.3 * hulls[0].radius)
    (x, y), width = box.centre, max(box.width, box.height * 1.25)
    height = max(box.height, width / 1.6)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
