"""Where a move would end and what it would meet, without making it (G4, G6.11)."""

from collections.abc import Collection
from itertools import combinations
from math import copysign, degrees, hypot, radians
from typing import Literal, NamedTuple

from searoom.core.contact import first_contact
from searoom.core.geometry import TOLERANCE, Point, Pose, direction
from searoom.games.galleys.bases import base, bow, diagonal, distance_to, pinned_by, ships_near
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.orders import Manoeuvre, Way, Wheel
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.sweep import Swing, pivot, shore_ahead
from searoom.games.galleys.types import TRANSPORT

LEAST_MOVE = 1

Stop = Literal["land", "ship", "edge", "column"]


class Plan(NamedTuple):
    """A move as it would turn out: a wheel of `angle`, then a run of `distance` (negative astern).

    `stop` is what cut it short: land sinks it, `met` is the ship, and "column" is a fellow ship's contact.
    """

    ship: str
    start: Pose
    end: Pose
    distance: float = 0
    angle: float = 0
    stop: Stop | None = None
    met: str | None = None
    land: int | None = None
    rams: bool = False
    followers: tuple["Plan", ...] = ()

    @property
    def run_from(self) -> Pose:
        """Where the wheel ends and the straight run begins."""
        return self.end.ahead(-self.distance) if self.angle else self.start


def wheel_cost(rules: Rules, angle: float) -> float:
    """The arc of the outer front corner (G4.3)."""
    return rules.base_width * radians(abs(angle))


def wheel_angle(rules: Rules, cost: float) -> float:
    return degrees(cost / rules.base_width)


def widest_wheel(state: State, ship: Ship) -> float:
    """In degrees: what its type allows or its rate pays for, whichever is less (G4.1)."""
    return min(state.profile(ship).wheel, wheel_angle(state.rules, state.rate(ship)))


def wheel_pivot(state: State, ship: Ship, angle: float) -> Point:
    return pivot(state.rules, ship.place, angle)


def furthest_back(state: State, ship: Ship) -> float:
    """G4.8."""
    return max(LEAST_MOVE, state.rate(ship) / 2)


def column_rate(state: State, ships: Collection[str]) -> float:
    """The slowest ship's (G6.11). One ship is a column of one."""
    return min(state.rate(state.ship(id)) for id in ships)


def plan(state: State, order: Manoeuvre) -> Plan:
    """Any move or wheel, legal or not. A wheel is followed no further than a right angle."""
    ship = state.ship(order.ship)
    if isinstance(order, Wheel):
        return plan_wheel(state, ship, order.angle, order.distance)
    if order.column:
        return plan_column(state, [ship, *map(state.ship, order.column)], order.distance)
    return plan_straight(state, ship, order.distance)


def plan_straight(state: State, ship: Ship, distance: float, start: Pose | None = None) -> Plan:
    """Ahead it rams what it meets, unless it is a transport (G6.1, G8.5). Astern it only stops."""
    return _run(state, ship, start or ship.place, distance, (ship.id,), may_ram=distance > 0)


def plan_evasion(state: State, ship: Ship, way: Way) -> Plan:
    """A full move that stops unharmed at any ship (G4.9, G4.10)."""
    distance = state.rate(ship) * (1 if way == "ahead" else -1)
    return _run(state, ship, ship.place, distance, (ship.id,), may_ram=False)


def plan_wheel(state: State, ship: Ship, angle: float, then: float = 0) -> Plan:
    """A wheel stops at whatever it meets, and is no ram (G4.3). Only a finished one runs on."""
    rules, start = state.rules, ship.place
    swing = Swing(rules, start, max(-90, min(90, angle)))
    stops: list[tuple[float | None, Stop, str | None, int | None]] = [
        (swing.grounds(land), "land", None, i)
        for i, land in enumerate(state.terrain)
        if state.bars(land, ship)
    ]
    stops += [
        (swing.meets(base(rules, other.place)), "ship", other.id, None)
        for other in ships_near(state, swing.pivot, 1.5 * swing.reach)
        if other.id != ship.id
    ]
    stops.append((swing.leaves(state.table), "edge", None, None))
    made = [(turned, stop, met, land) for turned, stop, met, land in stops if turned is not None]
    if made:
        turned, stop, met, land = min(made, key=lambda contact: round(contact[0], 7))
        return Plan(ship.id, start, swing.after(turned), 0, turned * swing.way, stop, met, land)
    end, angle = swing.after(swing.limit), swing.limit * swing.way
    if then > 0:
        return plan_straight(state, ship, then, end)._replace(start=start, angle=angle)
    return Plan(ship.id, start, end, 0, angle)


def plan_column(state: State, ships: list[Ship], distance: float) -> Plan:
    """Each sails its own heading, all stop at the first contact, and only the front ship rams (G6.11)."""
    ids = [ship.id for ship in ships]
    alone = [_run(state, s, s.place, distance, ids, may_ram=s is ships[0] and distance > 0) for s in ships]
    closing = [_closing(state.rules, a.place, b.place, abs(distance)) for a, b in combinations(ships, 2)]
    sailed = min([abs(run.distance) for run in alone] + closing)
    together = copysign(sailed, distance)
    cut = Plan(
        ids[0], ships[0].place, ships[0].place, together, 0, "column" if sailed < abs(distance) else None
    )
    front, *rest = [
        (run if abs(run.distance) <= sailed + 1e-9 else cut)._replace(
            ship=run.ship, start=run.start, end=run.start.ahead(together), distance=together
        )
        for run in alone
    ]
    return front._replace(followers=tuple(rest))


def _closing(rules: Rules, a: Pose, b: Pose, limit: float) -> float:
    """How far two ships on slightly different headings both sail before they touch, up to the limit."""
    (ax, ay), (bx, by) = direction(a.heading), direction(b.heading)
    speed = hypot(ax - bx, ay - by)
    if speed < 1e-9:
        return limit
    course = (ax - bx) / speed, (ay - by) / speed
    met = first_contact(base(rules, a), course, limit * speed, base(rules, b))
    return limit if met is None else min(limit, met / speed)


def _run(
    state: State, ship: Ship, start: Pose, distance: float, ignored: Collection[str], *, may_ram: bool
) -> Plan:
    rules, way, limit = state.rules, copysign(1, distance), abs(distance)
    hull, course = base(rules, start), direction(start.heading + (0 if way > 0 else 180))
    (x, y, _), across = start, diagonal(rules)
    lane = (across + rules.base_width) / 2 + 2 * TOLERANCE
    meetings = [
        (reached, other)
        for other in ships_near(state, start.ahead(distance / 2).at, across + limit / 2)
        if other.id not in ignored
        and abs((other.place.x - x) * course[1] - (other.place.y - y) * course[0]) < lane
        and (reached := first_contact(hull, course, limit, base(rules, other.place))) is not None
    ]
    edge = state.table.first_contact(hull, course, limit)
    sailed = min([limit if edge is None else edge] + [reached for reached, _ in meetings])
    shores = [
        (reached, i)
        for i, land in enumerate(state.terrain)
        if (reached := shore_ahead(rules, start, copysign(sailed, way), land)) is not None
        and state.bars(land, ship)
    ]
    if shores:
        sailed, land = min(shores)
        return Plan(ship.id, start, start.ahead(sailed * way), sailed * way, stop="land", land=land)
    end = start.ahead(sailed * way)
    at_once = [other for reached, other in meetings if reached <= sailed + TOLERANCE]
    if not at_once:
        return Plan(ship.id, start, end, sailed * way, stop=None if edge is None else "edge")
    met = at_once[0] if len(at_once) == 1 else _nearest_the_bow(rules, ship, end, at_once)
    return Plan(ship.id, start, end, sailed * way, 0, "ship", met.id, rams=may_ram and ship.like != TRANSPORT)


def _nearest_the_bow(rules: Rules, ship: Ship, pose: Pose, others: list[Ship]) -> Ship:
    """G6.3. Between two equally near, an enemy goes before a friend, and then the first on the roster."""
    gaps = [distance_to(rules, bow(rules, pose), other.place) for other in others]
    nearest = [other for other, gap in zip(others, gaps, strict=True) if gap <= min(gaps) + TOLERANCE]
    return min(nearest, key=lambda other: other.fleet == ship.fleet)


def boxed_in(state: State, ship: Ship) -> bool:
    """Whether every move of 1U is barred or would touch land, the edge or a friend (G4.3)."""

    def is_open(move: Plan) -> bool:
        return move.stop is None or (move.met is not None and state.ship(move.met).fleet != ship.fleet)

    if is_open(plan_straight(state, ship, LEAST_MOVE)):
        return False
    angle = wheel_angle(state.rules, LEAST_MOVE)
    if angle > widest_wheel(state, ship) + TOLERANCE or pinned_by(state, ship):
        return True
    return not any(is_open(plan_wheel(state, ship, angle * way)) for way in (1, -1))


def must_move(state: State, ship: Ship) -> bool:
    """G4.2."""
    return state.rules.must_move and not state.stationary(ship.id) and not boxed_in(state, ship)


def may_back(state: State, ship: Ship) -> bool:
    """G4.6, G4.7."""
    return state.stationary(ship.id) or boxed_in(state, ship)
