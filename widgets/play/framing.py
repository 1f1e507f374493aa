"""Fitting a game to a small board: the part of the table to show, and labels no larger than the hulls."""

from dataclasses import replace
from math import dist

from searoom.core.game import AnyGame, State
from searoom.core.geometry import Box, Outline, Point
from searoom.core.palette import fleet_colours
from searoom.core.scene import Label, Scene, points_of
from searoom.drawing.memo import cache_last
from searoom.widgets.play.order_controls import Draft
from searoom.widgets.play.screen import Screen

SMALL_BOARD = 480
"""Pixels. A board that is narrower or lower opens on the ship in hand."""
_LEAST_HULL_FOR_A_BAR = 36
_LEAST_TYPE, _MOST_TYPE = 9, 12


def frame(screen: Screen, size: Point) -> Box | None:
    """None for the whole table. A close-up has the board's own shape, and keeps to the table."""
    close = min(size) < SMALL_BOARD if screen.ui.close_up is None else screen.ui.close_up
    points = (*screen.interest, *_of_interest(screen)) if close and not screen.box else ()
    if not points:
        return screen.box
    table = screen.state.table
    wanted = Box.around(points, min(table) / 14)
    per_pixel = max(min(table) / 2 / min(size), wanted.width / size[0], wanted.height / size[1])
    width, height = (min(pixels * per_pixel, side) for pixels, side in zip(size, table, strict=True))
    left = min(max(wanted.centre[0] - width / 2, 0), table.width - width)
    bottom = min(max(wanted.centre[1] - height / 2, 0), table.height - height)
    return Box(left, bottom, left + width, bottom + height)


@cache_last
def with_small_labels(scene: Scene, game: AnyGame, state: State, scale: float) -> Scene:
    """A ship has its number in its fleet's colour. Its bar and its name wait until the hull is as long."""
    ships = {ship.pose.at: ship for ship in state.ships if ship.pose and ship.status == "afloat"}

    lengths = {
        at: 2 * max(dist(at, p) for p in game.hull(state, ship.id).points) for at, ship in ships.items()
    }
    bars = min(lengths.values(), default=0) * scale >= _LEAST_HULL_FOR_A_BAR

    def small(label: Label) -> Label:
        ship, length, (left, right) = ships[label.at], lengths[label.at], label.span
        bar = max((x for part in label.brief_emblem for x, _ in points_of(part)), default=0)
        return label._replace(
            colour=_as_ink(fleet_colours(ship.fleet).colour),
            size=min(max(round(length * scale / 2.2), _LEAST_TYPE), _MOST_TYPE),
            least_scale=max(label.least_scale, (right - left) / length),
            brief_emblem=label.brief_emblem if bars and bar <= length * scale else (),
        )

    shapes = (small(s) if isinstance(s, Label) and s.emblem and s.at in ships else s for s in scene.shapes)
    return replace(scene, shapes=tuple(shapes))


def _as_ink(colour: str) -> str:
    """Dark enough for small figures to be read in sunlight."""
    return "#" + bytes(round(part * 0.7) for part in bytes.fromhex(colour[1:])).hex()


def _of_interest(screen: Screen) -> Outline:
    """Nothing while another player's ship is under way, since that is watched on the whole table."""
    ui, state, controls, seating = screen.ui, screen.state, screen.controls, screen.view.seating
    if ui.stage == "gliding" and (origin := ui.animation.origin):
        own = any(seat.id in screen.seats for seat in seating.deciders(origin))
        return tuple(pose.at for poses in ui.animation.courses.values() for pose in poses) if own else ()
    if ui.stage in ("ordering", "rolling") and ui.draft:
        return controls.surroundings(screen.acting, ui.draft)
    if ui.stage not in ("talking", "running"):
        return ()
    seats = (*screen.plans, *screen.sketchers) if ui.stage == "talking" else screen.seats
    views = {seat: view for seat in seats if (view := seating.sketching(state, seat))}
    return tuple(at for seat, view in views.items() for at in controls.surroundings(view, Draft(None, seat)))
