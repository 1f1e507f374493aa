"""What a lesson adds to the board: its goal, drawn, and a frame round the action."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from searoom.core.dice import DiceError
from searoom.core.events import Illegal
from searoom.core.geometry import Box, Point, Pose, bearing
from searoom.core.language import id_label, tr
from searoom.core.palette import GOLD, WHITE
from searoom.core.scene import Area, Label, Lines, Scene, Shape, points_of
from searoom.drawing.marks import ring
from searoom.lessons.goals import LEARNER
from searoom.lessons.script import play_through
from searoom.widgets.learn.attempt import Attempt
from searoom.widgets.play.order_controls import order_controls_for
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import Handle

_GOAL, _GUIDE = "#1c6b45", "#d95f00"
_FEW = 4
_PHONE_PIXELS = 300
_SOONER = 0.65
"""A few ships leave room for their labels at a smaller scale than a battle does."""


def with_goal_marks(attempt: Attempt, scene: Scene, handles: Sequence[Handle[M]]) -> Scene:
    marks = scene.marks
    if attempt.stage == "over":
        marks = attempt.controls.aftermath(attempt.screen.state, missed=not attempt.stars)
    elif attempt.first_drag is not None and not attempt.touched:
        # One idea at first sight: the arrow. Limits and measurements come with the drag.
        marks = tuple(mark for mark in marks if not isinstance(mark, Label))
    if sum(ship.fleet == LEARNER for ship in attempt.screen.state.ships) == 1:
        # Gold says which ship is in hand, and with one ship it is only something more to explain.
        marks = tuple(m for m in marks if not (isinstance(m, Area) and GOLD in (m.fill, m.stroke)))
    shapes = (_label(attempt, shape) if isinstance(shape, Label) else shape for shape in scene.shapes)
    return replace(
        scene, shapes=tuple(shapes), marks=(*_goal_marks(attempt), *marks, *_first_drag(attempt, handles))
    )


def as_set(attempt: Attempt, scene: Scene) -> Scene:
    """With the goal's marks and no others."""
    return replace(scene, marks=tuple(_goal_marks(attempt)))


def _label(attempt: Attempt, label: Label) -> Label:
    """An id such as "foe" is only for the file. The task calls the ship by its type."""
    shown, _, rest = label.text.partition(" · ")
    ids = {id_label(ship.id): ship.id for ship in attempt.screen.state.ships if ship.id.isalpha()}
    if rest and shown in ids:
        name = attempt.game.ship_name(attempt.screen.state, ids[shown])
        label = label._replace(text=tr("{ship} · {strength}", ship=name, strength=rest))
    return label._replace(least_scale=label.least_scale * _SOONER)


def _first_drag(attempt: Attempt, handles: Sequence[Handle[M]]) -> tuple[Shape, ...]:
    order = attempt.first_drag if attempt.has_arrow and not attempt.touched else None
    path = (
        attempt.controls.drag_for(attempt.screen.state, attempt.ui.draft, handles, order)
        if order and attempt.ui.draft
        else ()
    )
    if not (path and attempt.box):
        return ()
    tip, barb = Pose(*path[-1], bearing(path[-2], path[-1])), attempt.box.width / 32
    strands = path, (tip.point(-barb, -barb * 1.3), tip.at, tip.point(barb, -barb * 1.3))
    return Lines(strands, WHITE, 8), Lines(strands, _GUIDE, 4.5)


def frame(attempt: Attempt) -> Box | None:
    """Room for the goal, the first order and the solution. It stays put for the whole lesson."""
    game, moments = attempt.game, list(attempt.match.moments)
    with suppress(Illegal, DiceError):
        moments += play_through(attempt.scenario, attempt.lesson.solution)[0].moments
    hulls = [game.hull(m.state, ship.id) for m in moments for ship in m.state.ships if ship.pose]
    if not hulls or attempt.coached or any(ship.pose is None for ship in attempt.scenario.state.ships):
        return None
    marks = list(_goal_marks(attempt))
    if attempt.ui.draft and attempt.controls.mover(attempt.ui.draft.order):
        # The game's own marks, as a lesson's arcs reach far beyond the action.
        marks += order_controls_for(game).marks(attempt.screen.state, attempt.ui.draft)
    points = [point for hull in hulls for point in hull.points]
    points += [point for mark in marks for point in points_of(mark)]
    box = Box.around(points, 0.8 * min(hull.radius for hull in hulls))
    if (
        not attempt.name
        and len(attempt.scenario.state.ships) > _FEW
        and box.width + box.height > min(attempt.scenario.state.table)
    ):
        return None  # A moment of a whole battle, which is followed as Play follows it.
    pixel = max(box.width, box.height) / _PHONE_PIXELS
    labels = (
        shape for shape in (*game.scene(attempt.screen.state).shapes, *marks) if isinstance(shape, Label)
    )
    box = Box.around([*box.corners, *(end for label in labels for end in _ends(label, pixel))], 0)
    (x, y), least = box.centre, 5 * max(hull.radius for hull in hulls)
    width = max(box.width, box.height, least)
    height = max(box.height, width / 1.3)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _ends(label: Label, pixel: float) -> tuple[Point, Point]:
    """Roughly two corners of its text, with room under it for the scale bar."""
    (x, y), (left, right) = label.at, label.span
    y += label.nudge[1] * pixel
    return (x + left * pixel, y - 2 * label.size * pixel), (x + right * pixel, y + label.size * pixel)


def _goal_marks(attempt: Attempt) -> Iterator[Shape]:
    """A ring for a place to reach, and an arrow for a heading: out of its ring, if it has one."""
    goals, start = attempt.lesson.keys.goal, attempt.scenario.state
    rings = {goal.ship: (goal.reaches, goal.within) for goal in goals if goal.reaches}
    for goal in goals:
        if goal.reaches:
            mark = ring(goal.reaches, goal.within, _GOAL)
            yield from (mark._replace(fill=_GOAL, opacity=0.18), mark._replace(width=2.5))
        if goal.heading is not None and (pose := start.ship(goal.ship[0]).pose):
            size = attempt.game.hull(start, goal.ship[0]).radius
            (x, y), gap = rings.get(goal.ship, (pose.ahead(size * 1.3).at, size * 2.2))
            tail = Pose(x, y, goal.heading).ahead(gap)
            tip, barb = tail.ahead(size * 1.3), size * 0.3
            head = (tip.point(-barb, -barb * 1.3), tip.at, tip.point(barb, -barb * 1.3))
            yield Lines(((tail.at, tip.at), head), _GOAL, 4)
