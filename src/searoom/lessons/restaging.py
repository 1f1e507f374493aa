"""A lesson's position and orders, laid out afresh for other speeds and models."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from searoom.core.contact import Body, gap, overlaps
from searoom.core.game import State, changed
from searoom.core.geometry import Box, Outline, Point, Pose
from searoom.core.refusal import Refusal
from searoom.core.table import Table
from searoom.files.lesson_keys import STEP_KEYS, LessonCondition
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Scenario
from searoom.lessons.script import play_through

_CLOSE = 0.3
"""Of a hull's radius. A smaller gap is a touch, a berth or a push, and is kept as it is."""
_ROOMS = (1, 0.7, 1.4, 0.45, 2)


class _Mark(NamedTuple):
    """A ship at one of the poses that she takes in the book's lesson, and where that now is."""

    ship: str
    old: Pose
    new: Pose


def restagings(book: Scenario, ruled: State) -> Iterator[Scenario]:
    """Layouts under the rules of `ruled`, the likeliest first.

    Each ship's moves grow with her speed. Everything else keeps its bearing from the nearest place that a
    ship already laid out passes through, and its gap from her hull, in proportion to a speed or a range.
    """
    terms, first = lesson_terms(book.game.key), book.state.ships[0].id
    paces = {ship.id: terms.pace(ruled, ship.id) / terms.pace(book.state, ship.id) for ship in ruled.ships}
    ranges = (new / old for new, old in zip(terms.reaches(ruled), terms.reaches(book.state), strict=True))
    tracks, rooms = _tracks(book), dict.fromkeys((paces[first], *ranges, *_ROOMS))
    for room in rooms:
        yield _Layout(book, ruled, paces, tracks, room, keep_gaps=True).scenario()
    for room in rooms:
        yield _Layout(book, ruled, paces, tracks, room, keep_gaps=False).scenario()


def _tracks(book: Scenario) -> dict[str, list[Pose]]:
    """Where each ship starts, and where her own orders take her in the solution and in the mistake."""
    assert book.lesson
    tracks = {ship.id: [ship.pose] for ship in book.state.ships if ship.pose}
    for orders in filter(None, (book.lesson.solution, book.lesson.mistake)):
        with suppress(Refusal):
            for moment in play_through(book, orders)[0].moments:
                ship = getattr(moment.step and moment.step.order, "ship", None)
                if ship in tracks and (pose := moment.state.ship(ship).pose) and pose not in tracks[ship]:
                    tracks[ship].append(pose)
    return tracks


class _Layout:
    def __init__(
        self,
        book: Scenario,
        ruled: State,
        paces: dict[str, float],
        tracks: dict[str, list[Pose]],
        room: float,
        *,
        keep_gaps: bool,
    ) -> None:
        """Without `keep_gaps`, it is the distances between middles that are kept in proportion."""
        self.book, self.ruled, self.paces, self.room, self.keep_gaps = book, ruled, paces, room, keep_gaps
        self.old_hull, self.new_hull = partial(book.game.hull, book.state), partial(book.game.hull, ruled)
        self.tracks, self.marks = tracks, list[_Mark]()
        first, *waiting = tracks
        self._lay(first, tracks[first][0], tracks[first][0].at)
        while waiting:
            choices = ((id, pose) for id in waiting for pose in tracks[id])
            id, pose = min(choices, key=lambda choice: self._nearest(self.old_hull(*choice))[0])
            self._lay(
                id, pose, self._place(self.old_hull(id, pose), pose.at, partial(self._hull_at, id, pose))
            )
            waiting.remove(id)

    def scenario(self) -> Scenario:
        book, lesson = self.book, self.book.lesson
        assert lesson
        shores = [self._shore(land.outline) for land in book.state.terrain]
        # The sea round the action grows with it, so that no edge comes nearer than in the book's lesson.
        was = Box.around(mark.old.at for mark in self.marks)
        now = Box.around(mark.new.at for mark in self.marks)
        sizes = (
            self.new_hull(m.ship, m.new).radius / self.old_hull(m.ship, m.old).radius for m in self.marks
        )
        grown, (west, south) = max(1, *self.paces.values(), *sizes), was.corners[0]
        east, north = west * grown - now.corners[0][0], south * grown - now.corners[0][1]
        width = (book.state.table.width - was.width) * grown + now.width
        height = (book.state.table.height - was.height) * grown + now.height

        def shifted(point: Point) -> Point:
            return point[0] + east, point[1] + north

        starts = {m.ship: Pose(*shifted(m.new.at), m.new.heading) for m in reversed(self.marks)}
        state = changed(
            self.ruled,
            table=Table(width, height),
            ships=tuple(changed(ship, pose=starts.get(ship.id)) for ship in self.ruled.ships),
            terrain=tuple(
                replace(land, outline=tuple(map(shifted, shore)))
                for land, shore in zip(book.state.terrain, shores, strict=True)
            ),
        )
        rings = {
            key: tuple(self._ringed(condition, shifted) for condition in getattr(lesson.keys, key))
            for key in ("goal", "misses")
        }
        orders = {key: tuple(map(self._scaled, getattr(lesson, key))) for key in STEP_KEYS}
        return replace(
            book, state=state, lesson=changed(lesson, keys=lesson.keys.model_copy(update=rings), **orders)
        )

    def _lay(self, ship: str, by: Pose, at: Point) -> None:
        pace = self.paces[ship]
        for pose in self.tracks[ship]:
            new = Pose(at[0] + (pose.x - by.x) * pace, at[1] + (pose.y - by.y) * pace, pose.heading)
            self.marks.append(_Mark(ship, pose, new))

    def _hull_at(self, ship: str, pose: Pose, at: Point) -> Body:
        return self.new_hull(ship, Pose(*at, pose.heading))

    def _nearest(self, body: Body) -> tuple[float, _Mark]:
        """Two ships that are in one place at different times say nothing of each other's room."""
        hulls = ((self.old_hull(mark.ship, mark.old), mark) for mark in self.marks)
        gaps = ((inf if overlaps(hull, body) else gap(hull, body), mark) for hull, mark in hulls)
        return min(gaps, key=lambda found: round(found[0], 3))

    def _place(self, body: Body, middle: Point, body_at: Callable[[Point], Body]) -> Point:
        clear, (ship, old, new) = self._nearest(body)
        close = clear < _CLOSE * self.old_hull(ship, old).radius

        def out(share: float) -> Point:
            return new.x + (middle[0] - old.x) * share, new.y + (middle[1] - old.y) * share

        if not (close or self.keep_gaps):
            return out(self.room)
        hull, wanted = self.new_hull(ship, new), clear if close else clear * self.room
        low, high = 0.0, 32.0
        for _ in range(22):
            share = (low + high) / 2
            low, high = (low, share) if gap(hull, body_at(out(share))) > wanted else (share, high)
        return out(high)

    def _shore(self, outline: Outline) -> Outline:
        x, y = Box.around(outline).centre
        size = self.paces[self.marks[0].ship]

        def at(middle: Point) -> Body:
            return Body(
                tuple((middle[0] + (px - x) * size, middle[1] + (py - y) * size) for px, py in outline)
            )

        return at(self._place(Body(outline), (x, y), at)).points

    def _ringed(self, asked: LessonCondition, shifted: Callable[[Point], Point]) -> LessonCondition:
        if not asked.reaches:
            return asked
        terms, start = (
            lesson_terms(self.book.game.key),
            next(m for m in self.marks if m.ship == asked.ship[0]),
        )
        old, new = terms.leading_point(self.book.state, start.old), terms.leading_point(self.ruled, start.new)
        pace = self.paces[start.ship]
        centre = new[0] + (asked.reaches[0] - old[0]) * pace, new[1] + (asked.reaches[1] - old[1]) * pace
        return asked.model_copy(update={"reaches": shifted(centre), "within": asked.within * pace})

    def _scaled(self, order: object) -> object:
        distance = getattr(order, "distance", 0)
        return (
            changed(order, distance=round(distance * self.paces[getattr(order, "ship", "")], 4))
            if distance
            else order
        )
