"""Ordering a move by dragging a ghost ship. It never refuses an order: the engine does, with its reason."""

from dataclasses import replace
from math import copysign, cos, dist, hypot, radians
from typing import NamedTuple

from searoom.core.events import number
from searoom.core.geometry import Point, Pose, direction
from searoom.core.palette import ACCENT
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.games.amiraux.drawing import ship_shapes
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move, When
from searoom.games.amiraux.overlays import plan_marks
from searoom.games.amiraux.powers import ANCHOR_SWING
from searoom.games.amiraux.reach import open_water, order_towards, reach
from searoom.games.amiraux.sailing import MOST_REORIENT, MOST_TURN, Plan
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording import ship_name
from searoom.widgets.handles import TURN_STEP, Gesture, Handle

GHOST, WHEEL = "helm", "helm-turn"
SLACK = 0.6
"""Inches by which a drag may overshoot a limit and still be taken to mean it."""

_LANE = "#9dc0cf"
_SHARPEST = 90
_DEGREES_AN_INCH = 2 * TURN_STEP
"""An arrow key nudges a handle by half an inch, which makes one step of turn."""


class Helm(NamedTuple):
    """An order in the making, and the moment of the turn that a drag sets."""

    order: Move
    when: When = "start"

    @classmethod
    def of(cls, order: Move) -> "Helm":
        return cls(order, next(iter(order.turns), "start") if order.distance > 0 else "start")

    @classmethod
    def ahead(cls, state: State, ship: str) -> "Helm":
        """Straight on, for the least that she must sail."""
        return cls(Move(ship, state.kind(state.ship(ship)).least_move))

    def but(self, **changes: object) -> "Helm":
        return self._replace(order=replace(self.order, **changes))  # type: ignore[arg-type]


def helm_handles(state: State, helm: Helm) -> tuple[Handle, ...]:
    """The ghost, and a knob for a turn that is made on the spot."""
    order, plan = helm.order, plan_move(state, helm.order)
    ship, name = state.ship(order.ship), ship_name(state, order.ship)
    end = plan.approach.run_end if plan.approach else plan.end
    axis = _course(setting_out(state, order).place, order) if _slides(helm) else None
    outline, shapes = state.hull(ship, end).points, ship_shapes(state, ship, end)
    ghost = Handle(GHOST, f"Steer {name}", end.at, outline, "move", axis=axis, ghost=shapes)
    if not (turn := _turn_on_the_spot(state, helm, plan)):
        return (ghost,)
    label = f"Reorient {name}" if turn == "reorient" else f"Turn {name} at the end of her move"
    # Backing off leaves her bow where she was, so the knob goes astern.
    reach_out = copysign(state.kind(ship).length / 2 + 1.3, order.distance)
    return ghost, Handle(WHEEL, label, end.point(0, reach_out), pivot=end.at)


def steered(state: State, helm: Helm, gesture: Gesture, slack: float = SLACK) -> Helm:
    """After a drag or a key on GHOST or WHEEL. A tap on the sea serves too. Small boards want more slack."""
    order, plan = helm.order, plan_move(state, helm.order)
    turn = _turn_on_the_spot(state, helm, plan)
    if gesture.handle == WHEEL or (gesture.by_key and gesture.turn and turn):
        return _wheeled(helm, turn, gesture) if turn else helm
    ship = setting_out(state, order)
    if gesture.by_key:
        return _keyed(state, helm, ship, plan, gesture)
    if order.board is not None or helm.when == "end":
        course = ship.place._replace(heading=_course(ship.place, order))
        distance = course.local(gesture.to)[1] / cos(radians(order.middle / 2))
        return _sailing(state, helm, _snapped_distance(state, ship, distance, slack), None)
    return _towards(state, helm, ship, gesture.to, slack)


def helm_marks(state: State, helm: Helm, *, limits: bool = True) -> tuple[Shape, ...]:
    """Where she may go, and over that the order: its path, measurements and contact."""
    plan = plan_move(state, helm.order)
    free = limits and helm.order.board is None and not state.held(plan.waters.ship)
    return (*(limit_marks(state, helm) if free else ()), *plan_marks(plan))


def limit_marks(state: State, helm: Helm) -> tuple[Shape, ...]:
    """Where her centre can end in open water, with the turn at the moment chosen."""
    ship = setting_out(state, helm.order)
    if helm.when == "middle":
        ship = ship.but(pose=ship.place.turned(helm.order.start))
    kind, region = state.kind(ship), reach(state, ship)
    fan = region.middle if helm.when == "middle" else region.start
    if helm.order.distance < 0 and region.astern:
        return (Lines((region.astern,), _LANE, 7),)
    lanes = [lane for lane in (region.line, region.astern) if lane]
    marks: list[Shape] = [Lines(tuple(lanes), ACCENT, 1, dashed=True)]
    if helm.when == "end":
        marks = [Lines(tuple(lanes), _LANE, 7)]
    else:
        marks.insert(0, Area(fan, ACCENT, ACCENT, 1, 0.11))
    side = -1 if sum(helm.order.turns.values()) > 0 else 1
    for word, distance in (("least", kind.least_move), ("most", kind.speed)):
        corner = open_water(ship.place, distance, helm.when, side * MOST_TURN)
        at = corner.point(side * (1.5 if helm.when == "end" else 1), 0)
        crowded = any(dist(at, other.place.at) < state.kind(other).radius for other in state.afloat())
        if not crowded and not any(land.covers(at) for land in state.terrain):
            marks.append(
                Label(at, f"at {word} {number(distance)}", ACCENT, 11, style="italic", least_scale=11)
            )
    return tuple(marks)


def setting_out(state: State, order: Move) -> Ship:
    ship = state.ship(order.ship)
    return ship.but(pose=ship.place.turned(ANCHOR_SWING)) if order.anchor == "before" else ship


def _course(pose: Pose, order: Move) -> float:
    """The bearing of the end of a move from its start."""
    return pose.heading + order.start + order.middle / 2


def _slides(helm: Helm) -> bool:
    return helm.when == "end" or helm.order.board is not None


def _turn_on_the_spot(state: State, helm: Helm, plan: Plan) -> str | None:
    if helm.order.board is not None:
        return None
    if plan.contact and plan.contact.kind != "stop":
        return "reorient" if plan.contact.kind == "collision" else None
    return "end" if helm.when == "end" or helm.order.distance <= 0 else None


def _wheeled(helm: Helm, turn: str, gesture: Gesture) -> Helm:
    angle = round(getattr(helm.order, turn) + gesture.turn)
    most = MOST_REORIENT if turn == "reorient" else MOST_TURN
    if not gesture.by_key:
        angle = (
            0 if abs(angle) <= 3 else int(copysign(most, angle)) if -3 <= abs(angle) - most <= 8 else angle
        )
    return helm.but(**{turn: _within(angle, _SHARPEST)})


def _keyed(state: State, helm: Helm, ship: Ship, plan: Plan, gesture: Gesture) -> Helm:
    """An arrow along her course changes the distance, and one across it the turn, so steps stay round."""
    order = helm.order
    course = Pose(0, 0, _course(ship.place, order))
    # Presses made while the line is busy arrive added up, so the two pairs of arrows are taken apart again.
    east, north = (course.local(by) for by in ((gesture.by[0], 0), (0, gesture.by[1])))
    along, across = (north, east) if abs(direction(course.heading)[1]) > 0.7 else (east, north)
    ahead, aside = copysign(hypot(*along), along[1]), copysign(hypot(*across), across[0])
    # Past a contact, less distance would seem to do nothing.
    distance = min(order.distance, round(plan.sailed, 1)) if ahead < 0 and plan.contact else order.distance
    angle = getattr(order, helm.when) + gesture.turn + aside * _DEGREES_AN_INCH
    turned = None if order.board is not None else _within(round(angle), _SHARPEST)
    return _sailing(state, helm, round(distance + ahead, 2), turned)


def _towards(state: State, helm: Helm, ship: Ship, point: Point, slack: float) -> Helm:
    order, when = helm
    # With three turns in a move, the one that is not being set bends the course too.
    bend = order.start if when == "middle" else order.middle / 2
    ship = ship.but(pose=ship.place.turned(bend))
    raw = order_towards(state, ship, point, when, clamp=False)
    distance = raw.distance / (cos(radians(bend)) if when == "start" else 1)
    angle = _within(getattr(raw, when), _SHARPEST)
    # How far aside one degree takes the ghost, which is what the hand feels.
    degree = radians(abs(distance)) / (2 if when == "middle" else 1)
    if abs(angle) * degree <= slack / 2:
        angle = 0
    elif -slack / 2 <= (abs(angle) - MOST_TURN) * degree <= slack:
        angle = copysign(MOST_TURN, angle)
    return _sailing(state, helm, _snapped_distance(state, ship, distance, slack), angle)


def _snapped_distance(state: State, ship: Ship, distance: float, slack: float) -> float:
    kind = state.kind(ship)
    for mark, below, above in (
        (kind.least_move, slack, slack / 3),
        (kind.speed, slack / 2, slack),
        (-kind.least_move, slack, slack / 3),
        (0, slack / 2, slack / 2),
    ):
        if -below <= distance - mark <= above:
            return mark
    return round(distance, 1)


def _sailing(state: State, helm: Helm, distance: float, angle: float | None) -> Helm:
    """With a new distance, and unless `angle` is None a new turn. Going astern, she turns last."""
    distance = _within(distance, 2 * state.kind(state.ship(helm.order.ship)).speed)
    if distance <= 0:
        return helm.but(distance=distance, start=0, middle=0)
    if helm.order.distance <= 0 and helm.when != "end":
        helm = helm.but(end=0)
    return helm.but(distance=distance, **({} if angle is None else {helm.when: angle}))


def _within(value: float, most: float) -> float:
    return max(-most, min(most, value))
