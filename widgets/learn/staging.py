"""What a lesson adds to the board: its goal, drawn, and a frame round the action."""

from contextlib import suppress

from searoom.core.dice import DiceError
from searoom.core.events import Illegal
from searoom.core.geometry import Box, Point, Pose
from searoom.core.marks import ring
from searoom.core.scene import Lines, Shape, points_of
from searoom.play.lessons.script import play_through
from searoom.widgets.learn.trial import Trial
from searoom.widgets.play.bridge import bridge_for

_GOAL = "#1c6b45"


def goal_marks(trial: Trial) -> tuple[Shape, ...]:
    """A ring for a place to reach, and an arrow for a heading."""
    marks: list[Shape] = []
    for goal in trial.lesson.keys.goal:
        if goal.reaches:
            mark = ring(goal.reaches, goal.within, _GOAL)
            marks += [mark._replace(fill=_GOAL, opacity=0.18), mark._replace(width=2.5)]
        if goal.heading is not None and (pose := trial.scenario.state.ship(goal.ship[0]).pose):
            size = trial.game.hull(trial.scenario.state, goal.ship[0]).radius
            if goal.reaches:
                tail = Pose(*goal.reaches, goal.heading).ahead(goal.within)
            else:
                tail = pose.ahead(size * 1.3)._replace(heading=goal.heading).ahead(size * 2.5)
            tip, barb = tail.ahead(size * 1.3), size * 0.3
            head = (tip.point(-barb, -barb * 1.3), tip.at, tip.point(barb, -barb * 1.3))
            marks.append(Lines(((tail.at, tip.at), head), _GOAL, 4))
    return tuple(marks)


def frame(trial: Trial) -> Box | None:
    """Room for the goal, the first order and the solution. It stays put for the whole lesson."""
    game, moments = trial.game, list(trial.match.moments)
    with suppress(Illegal, DiceError):
        moments += play_through(trial.scenario, trial.lesson.solution)[0].moments
    hulls = [game.hull(m.state, ship.id) for m in moments for ship in m.state.ships if ship.pose]
    if not hulls or any(ship.pose is None for ship in trial.scenario.state.ships):
        return None
    points: list[Point] = [point for hull in hulls for point in hull.points]
    points += [point for mark in goal_marks(trial) for point in points_of(mark)]
    if trial.draft and hasattr(trial.draft.order, "distance"):
        # The game's own marks, as a lesson's arcs reach far beyond the action.
        marks = bridge_for(game).marks(trial.view, trial.draft)
        points += [point for mark in marks for point in points_of(mark)]
    box = Box.around(points, min(hull.radius for hull in hulls))
    (x, y), least = box.centre, 5 * max(hull.radius for hull in hulls)
    width = max(box.width, box.height, least)
    height = max(box.height, width / 1.3)
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
