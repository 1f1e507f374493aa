"""What lies round one ship, and what it meets when it sails or turns there (A4.4, A4.5)."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import dist, hypot, inf, sqrt
from typing import NamedTuple

from searoom.core.contact import Body, closest, first_contact, overlaps, within
from searoom.core.geometry import TOLERANCE, Box, Point, Pose, direction, edges
from searoom.games.amiraux.ships import hull_at
from searoom.games.amiraux.state import Ship, State

_MOST_TRIES = 3000

Way = tuple[float, float, float]
"""A way clear of something: a unit vector, and how far along it a hull must at least be shifted."""


class Thing(NamedTuple):
    """A ship, a piece of land by its index, or with neither the table's edge."""

    ship: str | None = None
    land: int | None = None


EDGE = Thing()


class Waters:
    """Only what lies within `reach` of the ship's hull is looked at."""

    def __init__(self, state: State, ship: Ship, reach: float) -> None:
        self.state, self.ship = state, ship
        self.kind, self.radius = state.kind(ship), state.radius(ship)
        x, y = at = ship.place.at
        reach += self.radius + TOLERANCE
        farthest = reach + state.largest_radius
        self._ships = [
            (pose[0], pose[1], self.radius + state.radius(other) + 2 * TOLERANCE, other)
            for other in state.ships
            if (pose := other.pose)
            and dist(pose[:2], at) <= farthest
            and other.status == "afloat"
            and other.id != ship.id
        ]
        """Each with how near two centres must come for the hulls to touch."""
        self.lands = [
            (Thing(land=i), land)
            for i, land in enumerate(state.terrain)
            if land.box.left - reach <= x <= land.box.right + reach
            and land.box.bottom - reach <= y <= land.box.top + reach
            and state.bars(land, ship)
        ]

    def _hulls(self, x: float, y: float, reach: float = 0) -> list[tuple[Thing, Body]]:
        """Those that the ship might touch with its centre within `reach` of a point."""
        return [
            (Thing(other.id), self.state.hull(other))
            for ox, oy, near, other in self._ships
            if hypot(ox - x, oy - y) <= near + reach
        ]

    def meet(self, pose: Pose, heading: float, limit: float) -> tuple[float, list[Thing]]:
        """How far the ship goes along a heading, and all that it meets at once if it is stopped."""
        s, c = course = direction(heading)
        x, y, _ = pose
        ships = [
            other
            for ox, oy, near, other in self._ships
            if abs((ox - x) * c - (oy - y) * s) <= near
            and -near <= (ox - x) * s + (oy - y) * c <= limit + near
        ]
        near_edge = self._near_edge(x + s * limit, y + c * limit)
        if not (ships or self.lands or near_edge):
            return limit, []
        hull = hull_at(self.kind, pose)
        found = [
            (first_contact(hull, course, limit, self.state.hull(each)), Thing(each.id)) for each in ships
        ]
        found += [(land.first_contact(hull, course, limit), thing) for thing, land in self.lands]
        if near_edge:
            found.append((self.state.table.first_contact(hull, course, limit), EDGE))
        met = [(distance, thing) for distance, thing in found if distance is not None]
        if not met:
            return limit, []
        first = min(distance for distance, _ in met)
        return first, [thing for distance, thing in met if distance <= first + TOLERANCE]

    def foremost(self, pose: Pose, things: list[Thing]) -> Thing:
        """Of several things met at once, the one that counts: an enemy, then the nearest to the bow."""
        if len(things) == 1:
            return things[0]
        bow = Body((pose.point(0, self.kind.length / 2),))
        return min(things, key=lambda thing: (not self.is_enemy(thing), dist(*self.nearest(bow, thing))))

    def is_enemy(self, thing: Thing) -> bool:
        return thing.ship is not None and self.state.hostile(self.ship, self.state.ship(thing.ship))

    def nearest(self, body: Body, thing: Thing) -> tuple[Point, Point]:
        """The nearest points of a body and a thing."""
        if thing.ship is not None:
            return closest(body, self.state.hull(self.state.ship(thing.ship)))
        if thing.land is None:
            parts = [Body(edge) for edge in edges(self.state.table.box.corners)]
        else:
            parts = list(self.state.terrain[thing.land].shore_near(body.x, body.y, 3 * self.radius))
        return min((closest(body, part) for part in parts), key=lambda pair: dist(*pair))

    def in_the_way(self, pose: Pose) -> list[Thing]:
        """All that the ship would overlap at a pose."""
        hulls, near_edge = self._hulls(pose.x, pose.y), self._near_edge(pose.x, pose.y)
        if not (hulls or self.lands or near_edge):
            return []
        hull = hull_at(self.kind, pose)
        things = [thing for thing, other in hulls if overlaps(hull, other)]
        things += [thing for thing, land in self.lands if land.overlaps(hull)]
        if near_edge and not self.state.table.holds(hull):
            things.append(EDGE)
        return things

    def in_the_circle(self, pose: Pose) -> list[Thing]:
        """All that the ship would sweep in swinging right round about its centre."""
        centre, reach = Body((pose.at,)), self.radius - 2 * TOLERANCE
        things = [thing for thing, other in self._hulls(*pose.at) if within(centre, other, reach)]
        things += [thing for thing, land in self.lands if land.within(centre, reach)]
        inside = self.state.table.box.holds(Box.around([pose.at], self.radius).corners)
        return things if inside else [*things, EDGE]

    def eased(self, pose: Pose) -> Pose | None:
        """The nearest clear pose with this heading, at most a beam away and across nothing (A4.4).

        A hull is clear of a convex thing once it is past any one of a few lines. So the search takes the
        shortest shift found so far, finds something still overlapped, and tries each way clear of that too.
        """
        overlapped = self.in_the_way(pose)
        if not overlapped:
            return pose
        obstacles = list(self._ways_clear(hull_at(self.kind, pose)))
        shifts: list[tuple[float, float, float, tuple[Way, ...]]] = [(0, 0, 0, ())]
        for _ in range(_MOST_TRIES):
            if not shifts:
                break
            length, x, y, taken = heappop(shifts)
            depth, ways = max(
                (min(far - nx * x - ny * y for nx, ny, far in ways), ways) for ways in obstacles
            )
            if depth > TOLERANCE / 2:
                for way in ways:
                    shift = _shortest(way, taken)
                    if shift and hypot(*shift) <= self.kind.beam + TOLERANCE:
                        heappush(shifts, (hypot(*shift), *shift, (*taken, way)))
                continue
            clear = Pose(pose.x + x, pose.y + y, pose.heading)
            if length and not self.in_the_way(clear) and not self._crosses(pose, x, y, overlapped):
                return clear
        return None

    def _near_edge(self, x: float, y: float) -> bool:
        width, height = self.state.table
        margin = self.radius + TOLERANCE
        return not (margin < x < width - margin and margin < y < height - margin)

    def _ways_clear(self, hull: Body) -> Iterator[list[Way]]:
        reach = self.kind.beam + TOLERANCE
        bodies = [other for _, other in self._hulls(hull.x, hull.y, reach)]
        bodies += [
            edge for _, land in self.lands for edge in land.shore_near(hull.x, hull.y, self.radius + reach)
        ]
        for other in bodies:
            if hypot(other.x - hull.x, other.y - hull.y) <= other.radius + self.radius + reach:
                ways: list[Way] = []
                for nx, ny in hull.axes + other.axes:
                    (low, high), (other_low, other_high) = hull.span(nx, ny), other.span(nx, ny)
                    ways += [(nx, ny, other_high - low), (-nx, -ny, high - other_low)]
                yield ways
        for (nx, ny), size in zip(((1, 0), (0, 1)), self.state.table, strict=True):
            low, high = hull.span(nx, ny)
            yield [(nx, ny, -low)]
            yield [(-nx, -ny, high - size)]

    def _crosses(self, pose: Pose, x: float, y: float, overlapped: list[Thing]) -> bool:
        """Whether a shift would drag the hull through something that the turn had left clear."""
        hull, length = hull_at(self.kind, pose), sqrt(x * x + y * y)
        course = x / length, y / length
        met = [
            (first_contact(hull, course, length, other), thing)
            for thing, other in self._hulls(*pose.at, length)
        ]
        met += [(land.first_contact(hull, course, length), thing) for thing, land in self.lands]
        return any(
            at is not None and at < length - TOLERANCE and thing not in overlapped for at, thing in met
        )


def _shortest(way: Way, taken: tuple[Way, ...]) -> Point | None:
    """The shortest shift that lies on one way's line and is past all those already taken."""
    nx, ny, far = way
    low, high = -inf, inf
    for mx, my, other_far in taken:
        slope, short_by = my * nx - mx * ny, other_far - far * (mx * nx + my * ny)
        if slope > 1e-9:
            low = max(low, short_by / slope)
        elif slope < -1e-9:
            high = min(high, short_by / slope)
        elif short_by > TOLERANCE / 4:
            return None
    if low > high:
        return None
    along = min(max(0, low), high)
    return nx * far - ny * along, ny * far + nx * along
