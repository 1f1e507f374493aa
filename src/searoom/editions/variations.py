"""A lesson drawn afresh: turned, mirrored and shaken, for as long as it still makes its point."""

from dataclasses import replace
from random import Random

from searoom.core.game import changed
from searoom.core.geometry import Box, Point, Pose, compass, rotated, towards
from searoom.core.refusal import Refusal
from searoom.core.table import Table
from searoom.editions.adapt import Adapted
from searoom.editions.boards import with_poses, with_scenery_moved
from searoom.editions.lessons import adapt_lesson, point_of
from searoom.files.lesson_keys import LessonCondition
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Scenario
from searoom.lessons.goals import judge
from searoom.lessons.script import play_through, slipped
from searoom.play.resolve import set_up_problems

_SHAKES = (1, 1, 0.5, 0.5, 0, 2, 2, 2, 3, 3, 3)
"""Tried in turn. At 1, a ship starts up to `_ASTRAY` of its hull's radius and `_ASKEW` degrees away."""
_ASTRAY, _ASKEW = 0.4, 8


def varied(book: Scenario, edition: Scenario | None, seed: str, *, mirror: bool) -> Adapted:
    """A shipped lesson. Where the edition leaves it too hard or too easy, it keeps the book's rules."""
    random, adapted = Random(seed), adapt_lesson(book, edition, shipped=True)
    for scenario, fits in (adapted, Adapted(book, fits=edition is None)):
        point = point_of(scenario)
        for shake in _SHAKES:
            flipped = mirror and random.random() < 0.5
            candidate = _turned(_shaken(scenario, shake, random), random.randrange(0, 360, 5), flipped)
            same = not set_up_problems(candidate) and point_of(candidate) == point
            if same and _forgives(candidate) and _catches(candidate):
                return Adapted(candidate, fits)
    return adapted


def _shaken(scenario: Scenario, shake: float, random: Random) -> Scenario:
    """The first ship stays, since the lesson's words measure from it."""
    game, state = scenario.game, scenario.state
    poses = {ship.id: ship.pose for ship in state.ships[:1] if ship.pose}
    for ship in state.ships[1:]:
        if ship.pose:
            far = random.uniform(0, shake * _ASTRAY * game.hull(state, ship.id).radius)
            heading = ship.pose.heading + round(shake * random.uniform(-_ASKEW, _ASKEW))
            poses[ship.id] = Pose(*towards(ship.pose.at, random.uniform(0, 360), far), heading)
    return replace(scenario, state=with_poses(state, poses))


def _turned(scenario: Scenario, angle: float, flipped: bool) -> Scenario:
    """About the middle of its ships, which goes to the middle of a square table: no edge is then near."""
    state, lesson, way = scenario.state, scenario.lesson, -1 if flipped else 1
    assert lesson
    middle, side = Box.around(ship.pose.at for ship in state.ships if ship.pose).centre, max(state.table)

    def moved(point: Point) -> Point:
        x, y = rotated((way * (point[0] - middle[0]), point[1] - middle[1]), (0, 0), angle)
        return round(x + side / 2, 4), round(y + side / 2, 4)

    def headed(heading: float) -> float:
        return compass(way * heading + angle)

    def asked(condition: LessonCondition) -> LessonCondition:
        heading = None if condition.heading is None else headed(condition.heading)
        ring = condition.reaches and moved(condition.reaches)
        return condition.model_copy(update={"reaches": ring, "heading": heading})

    poses = {s.id: Pose(*moved(s.pose.at), headed(s.pose.heading)) for s in state.ships if s.pose}
    state = with_scenery_moved(scenario, changed(with_poses(state, poses), table=Table(side, side)), moved)
    lesson = lesson.with_each_order(lesson_terms(scenario.game.key).mirrored) if flipped else lesson
    return replace(
        scenario, state=state, lesson=lesson.with_each_condition(asked).with_keys(arrow=False, first="")
    )


def _catches(scenario: Scenario) -> bool:
    """A mistake that breaks a rule cannot be given. The nearest order that can must not lead to a win."""
    game, state, lesson = scenario.game, scenario.state, scenario.lesson
    assert lesson
    if len(lesson.mistake) != 1 or not game.faults(state, lesson.mistake[0]):
        return True
    given = lesson_terms(game.key).within_limits(state, lesson.mistake[0])
    try:
        options = game.options(play_through(scenario, [given])[0].state)
        return not any(judge(lesson, play_through(scenario, [given, then])[0]).won for then in options)
    except Refusal:
        return False


def _forgives(scenario: Scenario) -> bool:
    """Whether the solution survives a slip in any one order."""
    assert scenario.lesson
    try:
        return all(
            judge(scenario.lesson, play_through(scenario, orders)[0]).won for orders in slipped(scenario)
        )
    except Refusal:
        return False
