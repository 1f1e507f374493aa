"""Candidates for a figure or a lesson, whose table may be any size that its action needs.

Each ship's moves grow with its pace. Everything else keeps its bearing from the nearest place that a ship
already laid out passes through, and its gap from its hull, in proportion to a speed or a range.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

from searoom.core.contact import Body, overlaps
from searoom.core.game import changed
from searoom.core.geometry import Box, Outline, Point, Pose, between
from searoom.core.planar import polygon
from searoom.core.scenario.parts import scenario_parts
from searoom.core.table import Table
from searoom.editions.boards import with_poses, with_scenery_moved
from searoom.editions.orders import tracks_of, with_orders_legal, with_orders_paced
from searoom.files.lesson_keys import LessonCondition
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Scenario

_CLOSE = 0.3
"""Of a hull's radius. A smaller gap is a touch, a berth or a push, and is kept as it is."""
_ROOMS = (1, 0.7, 1.4, 0.45, 2)
_NUDGES = (0.25, -0.25, 0.5, -0.5, 0.75, -0.75)


class _Waypoint(NamedTuple):
    """A pose that a ship takes in the book, and where that now is."""

    ship: str
    old: Pose
    new: Pose


def position_layouts(book: Scenario, ruled: Scenario) -> Iterator[Scenario]:
    """`ruled` is the same scenario with other house rules."""
    for candidate in _layouts(book, ruled):
        yield candidate
        if candidate.lesson and (mended := with_orders_legal(candidate)) != candidate:
            yield mended


def _layouts(book: Scenario, ruled: Scenario) -> Iterator[Scenario]:
    game, old, new = book.game, book.state, ruled.state
    terms, tracks = lesson_terms(game.key), tracks_of(book)
    lengths = (setting.key for setting in game.settings if setting.unit == game.unit)
    if not tracks or all(getattr(old.rules, key) == getattr(new.rules, key) for key in lengths):
        yield ruled
        return
    paces = {ship: terms.pace(new, ship) / terms.pace(old, ship) for ship in tracks}
    ranges = [now / was for now, was in zip(terms.reaches(new), terms.reaches(old), strict=True)]
    sizes = [game.hull(new, ship).radius / game.hull(old, ship).radius for ship in tracks]
    paced, growth = with_orders_paced(ruled, paces), max(1, *sizes)
    parts = scenario_parts(old)
    if not (book.steps or book.lesson) and (len(tracks) > 2 or (parts and parts.areas)):
        # A line-up or a chart is about its shape, and not about its gaps.
        yield _enlarged(paced, growth)
    rooms = dict.fromkeys([next(iter(paces.values())), *ranges, *_ROOMS])
    layout = partial(_Layout, book, paced, tracks, paces)
    for keep_gaps, room in product((True, False), rooms):
        yield layout(room, keep_gaps).scenario()
    yield _enlarged(paced, growth)
    # Some lengths grow with nothing, such as an evasion. A ship may have to start a little ahead or astern.
    likeliest = layout(next(iter(rooms)), True).scenario()
    poses = {ship.id: ship.pose for ship in likeliest.state.ships if ship.pose}
    for share, ship in product(_NUDGES, poses):
        nudged = poses | {ship: poses[ship].ahead(share * game.hull(new, ship).radius)}
        yield replace(likeliest, state=with_poses(likeliest.state, nudged))


def _enlarged(scenario: Scenario, factor: float) -> Scenario:
    state, move = scenario.state, partial(between, (0, 0), share=factor)
    poses = {s.id: Pose(*move(s.pose.at), s.pose.heading) for s in state.ships if s.pose}
    state = changed(with_poses(state, poses), table=Table(*move(state.table)))
    return replace(scenario, state=with_scenery_moved(scenario, state, move))


class _Layout:
    """Gaps are multiplied by `room`; or, without `keep_gaps`, the distances between middles are."""

    def __init__(
        self,
        book: Scenario,
        ruled: Scenario,
        tracks: dict[str, list[Pose]],
        paces: dict[str, float],
        room: float,
        keep_gaps: bool,
    ) -> None:
        self.book, self.ruled, self.paces, self.room, self.keep_gaps = book, ruled, paces, room, keep_gaps
        self.old_hull, self.new_hull = (partial(book.game.hull, each.state) for each in (book, ruled))
        self.waypoints, waiting = list[_Waypoint](), dict(tracks)
        ship, (by, *_) = next(iter(tracks.items()))
        at = by.at
        while True:
            for pose in waiting.pop(ship):
                x, y = at[0] + (pose.x - by.x) * paces[ship], at[1] + (pose.y - by.y) * paces[ship]
                self.waypoints.append(_Waypoint(ship, pose, Pose(x, y, pose.heading)))
            if not waiting:
                break
            choices = ((id, pose) for id in waiting for pose in waiting[id])
            ship, by = min(choices, key=lambda choice: self._nearest(self.old_hull(*choice).points)[0])
            at = self._place(self.old_hull(ship, by).points, self.new_hull(ship, by).points, by.at)

    def scenario(self) -> Scenario:
        """The sea round the action grows with it, so that no edge comes nearer than in the book."""
        was, now = Box.around(w.old.at for w in self.waypoints), Box.around(w.new.at for w in self.waypoints)
        sizes = (
            self.new_hull(id, new).radius / self.old_hull(id, old).radius for id, old, new in self.waypoints
        )
        growth = max(1, *self.paces.values(), *sizes)
        shift = partial(_shifted, start=now.corners[0], end=between((0, 0), was.corners[0], growth))
        width, height = self.book.state.table
        table = Table((width - was.width) * growth + now.width, (height - was.height) * growth + now.height)
        starts = {w.ship: w._replace(new=Pose(*shift(w.new.at), w.new.heading)) for w in self.waypoints[::-1]}
        first, state = starts[self.waypoints[0].ship], self.ruled.state
        terrain = tuple(
            replace(land, outline=tuple(map(shift, self._shore(land.outline)))) for land in state.terrain
        )
        carried = partial(self._carried, first.ship, first.old.at, first.new.at)
        state = with_poses(state, {ship: start.new for ship, start in starts.items()})
        state = changed(with_scenery_moved(self.book, state, carried), table=table, terrain=terrain)
        return self._with_rings_moved(replace(self.ruled, state=state), starts)

    def _carried(self, ship: str, old: Point, new: Point, point: Point) -> Point:
        """A place that a ship is to sail to, now that it starts elsewhere and at another pace."""
        return between(new, _shifted(point, old, new), self.paces[ship])

    def _nearest(self, outline: Outline) -> tuple[float, _Waypoint]:
        """Two things that are in one place at different times say nothing of each other's room."""
        shape, hulls = polygon(outline), ((self.old_hull(w.ship, w.old), w) for w in self.waypoints)
        gaps = ((shape.distance(polygon(hull.points)), hull, w) for hull, w in hulls)
        apart = ((inf if not gap and overlaps(hull, Body(outline)) else gap, w) for gap, hull, w in gaps)
        return min(apart, key=lambda found: round(found[0], 3))

    def _place(self, was: Outline, now: Outline, middle: Point) -> Point:
        """The new middle of a thing, given its old and its new outline about the old one."""
        gap, (ship, old, new) = self._nearest(was)
        close = gap < _CLOSE * self.old_hull(ship, old).radius

        def out(share: float) -> Point:
            return new.x + (middle[0] - old.x) * share, new.y + (middle[1] - old.y) * share

        if not (close or self.keep_gaps):
            return out(self.room)
        hull, wanted = polygon(self.new_hull(ship, new).points), gap if close else gap * self.room
        low, high = 0.0, 32.0
        for _ in range(22):
            share = (low + high) / 2
            tried = polygon(tuple(_shifted(point, middle, out(share)) for point in now))
            low, high = (low, share) if hull.distance(tried) > wanted else (share, high)
        return out(high)

    def _shore(self, outline: Outline) -> Outline:
        middle = Box.around(outline).centre
        grown = tuple(between(middle, point, self.paces[self.waypoints[0].ship]) for point in outline)
        placed = self._place(outline, grown, middle)
        return tuple(_shifted(point, middle, placed) for point in grown)

    def _with_rings_moved(self, scenario: Scenario, starts: dict[str, _Waypoint]) -> Scenario:
        lesson, lead = scenario.lesson, lesson_terms(scenario.game.key).leading_point
        if lesson is None:
            return scenario

        def moved(asked: LessonCondition) -> LessonCondition:
            if not asked.reaches:
                return asked
            ship, old, new = starts[asked.ship[0]]
            centre = self._carried(ship, lead(self.book.state, old), lead(scenario.state, new), asked.reaches)
            return asked.model_copy(update={"reaches": centre, "within": asked.within * self.paces[ship]})

        return replace(scenario, lesson=lesson.with_each_condition(moved))


def _shifted(point: Point, start: Point, end: Point) -> Point:
    return point[0] + (end[0] - start[0]), point[1] + (end[1] - start[1])
