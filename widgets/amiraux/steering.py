"""Ordering a move by dragging the ship or its ghost. A drag gives the nearest legal order."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import copysign, cos, hypot, radians
from typing import Literal, NamedTuple, TypedDict, Unpack

from searoom.core.geometry import Point, Pose, direction
from searoom.core.language import tr
from searoom.core.measures import length
from searoom.core.palette import ACCENT
from searoom.core.scene import Area, Lines, Shape
from searoom.drawing.marks import beside, crossbar
from searoom.games.amiraux.drawing import ship_shapes
from searoom.games.amiraux.marks import plan_marks
from searoom.games.amiraux.moves import MOST_REORIENT, MOST_TURN, Plan, trapped, waters_of
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import WHENS, Move, When
from searoom.games.amiraux.powers import ANCHOR_SWING
from searoom.games.amiraux.reach import open_water, order_towards, reach
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording import ship_name
from searoom.widgets.toolkit.actions import M
from searoom.widgets.toolkit.handles import TURN_STEP, Action, Gesture, Handle

SLACK = 0.6
"""Inches within which a drag sticks to straight ahead, or to a limit."""

_OnTheSpot = Literal["end", "reorient"]
_LANE = "#9dc0cf"
_LIMIT = "#8a5a00"
_DEGREES_AN_INCH = 2 * TURN_STEP
"""An arrow key nudges a handle by half an inch, which makes one step of turn."""


class _MoveChanges(TypedDict, total=False):
    distance: float
    start: float
    middle: float
    end: float
    reorient: float
    board: str | None
    play: tuple[str, ...]
    anchor: Literal["before", "after"] | None


class Steering(NamedTuple):
    """An order in the making, and the moment of the turn that a drag sets."""

    order: Move
    when: When = "start"

    @classmethod
    def of(cls, order: Move) -> "Steering":
        return cls(order, next(iter(order.turns), "start") if order.distance > 0 else "start")

    @classmethod
    def ahead(cls, state: State, ship: str) -> "Steering":
        """Straight on, for the least that it must sail."""
        return cls(Move(ship, state.kind(state.ship(ship)).least_move))

    @property
    def angle(self) -> float:
        return self.order.turns.get(self.when, 0)

    def edit(self, **changes: Unpack[_MoveChanges]) -> "Steering":
        return self._replace(order=replace(self.order, **changes))

    def with_turns(self, turns: Mapping[When, float]) -> "Steering":
        """The other turns stay as they are."""
        start, middle, end = ({**self.order.turns, **turns}.get(when, 0) for when in WHENS)
        return self.edit(start=start, middle=middle, end=end)


def ship_handle(state: State, ship: str, on_drag: Action[M]) -> Handle[M]:
    """The ship itself, to be dragged to where it should go."""
    found = state.ship(ship)
    label = tr("Move {ship}", ship=ship_name(state, ship))
    shapes = ship_shapes(state, found, found.place)
    return Handle("helm-ship", label, found.place.at, state.hull(found).points, ghost=shapes, on_drag=on_drag)


def steering_handles(state: State, steering: Steering, on_drag: Action[M]) -> tuple[Handle[M], ...]:
    """Its ghost, a knob for a turn that is made on the spot, and last the ship itself."""
    order, plan = steering.order, plan_move(state, steering.order)
    ship, name = state.ship(order.ship), ship_name(state, order.ship)
    end = plan.approach.run_end if plan.approach else plan.end
    axis = _course(setting_out(state, order).place, order) if _slides(steering) else None
    outline, shapes = state.hull(ship, end).points, ship_shapes(state, ship, end)
    ghost = Handle(
        "helm",
        tr("Steer {ship}", ship=name),
        end.at,
        outline,
        "move",
        axis=axis,
        ghost=shapes,
        on_drag=on_drag,
    )
    own_handle = ship_handle(state, order.ship, on_drag)._replace(axis=axis)
    if not (turn := _turn_on_the_spot(state, steering, plan)):
        return ghost, own_handle
    label = (
        tr("Turn {ship} after the collision", ship=name)
        if turn == "reorient"
        else tr("Turn {ship} at the end of the move", ship=name)
    )
    # Backing off leaves its bow where it was, so the knob goes astern.
    reach_out = copysign(state.kind(ship).length / 2 + 1.3, order.distance)
    return (
        ghost,
        Handle("helm-turn", label, end.point(0, reach_out), pivot=end.at, on_drag=on_drag),
        own_handle,
    )


def steered(state: State, steering: Steering, gesture: Gesture, slack: float = SLACK) -> Steering:
    """After a drag or a key on a handle. A tap on the sea serves too. Small boards want more slack."""
    wanted = _wanted(state, steering, gesture, slack)
    tries = (each for each in _fallbacks(state, wanted) if not plan_move(state, each.order).faults)
    return next(tries, wanted if plan_move(state, steering.order).faults else steering)


def order_to(state: State, ship: str, point: Point) -> Move:
    """The legal move that ends nearest to a point."""
    return steered(state, Steering.ahead(state, ship), Gesture("", state.ship(ship).place.at, point)).order


def limit_words(state: State, steering: Steering) -> str:
    """The limits that an order has met, if any."""
    return " ".join(sentence for _, sentence in _limits(state, steering).values())


def _limits(state: State, steering: Steering) -> dict[str, tuple[str, str]]:
    """For "distance" and "turn", if the order is at that limit: a label for the board, and a sentence."""
    order, kind = steering.order, state.kind(state.ship(steering.order.ship))
    far = length(abs(order.distance), "in", exact=True)
    met = {}
    free = order.board is None and not plan_move(state, order).contact
    if free and order.distance in (kind.speed, -kind.least_move):
        met["distance"] = tr("at most {length}", length=far), tr("It can go no further.")
    elif free and order.distance == kind.least_move:
        met["distance"] = tr("at least {length}", length=far), tr("It must go at least that far.")
    if abs(steering.angle) == MOST_TURN:
        met["turn"] = (
            tr("at most {angle}°", angle=MOST_TURN),
            tr("It can turn no more than {angle}°.", angle=MOST_TURN),
        )
    return met


def _fallbacks(state: State, steering: Steering) -> Iterator[Steering]:
    """The order, and then ever less like it: another boarding run, or a gentler turn where room is short."""
    yield steering
    order = steering.order
    if order.board is not None:
        runs = [i / 4 for i in range(int(state.kind(state.ship(order.ship)).speed * 4) + 1)]
        yield from (
            steering.edit(distance=run) for run in sorted(runs, key=lambda run: abs(run - order.distance))
        )
        return
    for most in range(MOST_TURN - TURN_STEP, -1, -TURN_STEP):
        yield steering.with_turns({when: _within(angle, most) for when, angle in order.turns.items()})


def _wanted(state: State, steering: Steering, gesture: Gesture, slack: float) -> Steering:
    order, plan = steering.order, plan_move(state, steering.order)
    turn = _turn_on_the_spot(state, steering, plan)
    if gesture.turning or (gesture.by_key and gesture.turn and turn):
        return _wheeled(steering, turn, gesture) if turn else steering
    ship = setting_out(state, order)
    if gesture.by_key:
        return _keyed(state, steering, ship, plan, gesture)
    if order.board is not None or steering.when == "end":
        course = ship.place._replace(heading=_course(ship.place, order))
        distance = course.local(gesture.to)[1] / cos(radians(order.middle / 2))
        return _sailing(state, steering, _snapped_distance(state, ship, distance, slack), None)
    return _towards(state, steering, ship, gesture.to, slack)


def steering_marks(state: State, steering: Steering) -> tuple[Shape, ...]:
    """Where it may go, and over that the order: its path, measurements and contact."""
    plan = plan_move(state, steering.order)
    free = steering.order.board is None and not state.held(plan.waters.ship)
    return (*(limit_marks(state, steering) if free else ()), *plan_marks(plan))


def limit_marks(state: State, steering: Steering) -> tuple[Shape, ...]:
    """Where its centre can end in open water, and in bold any edge of that which the order has met."""
    ship = setting_out(state, steering.order)
    if steering.when == "middle":
        ship = replace(ship, pose=ship.place.turned(steering.order.start))
    kind, region = state.kind(ship), reach(state, ship)
    fan = region.middle if steering.when == "middle" else region.start
    if steering.order.distance < 0 and region.astern:
        stop = crossbar(region.astern[1], ship.place.heading, kind.beam * 2)
        return Lines((region.astern,), _LANE, 7), Lines((stop,), _LIMIT, 3.5)
    lanes = [lane for lane in (region.line, region.astern) if lane]
    marks: list[Shape] = [Lines(tuple(lanes), ACCENT, 1, dashed=True)]
    if steering.when == "end":
        marks = [Lines(tuple(lanes), _LANE, 7)]
    else:
        marks.insert(0, Area(fan, ACCENT, ACCENT, 1, 0.11))
    return (*marks, *_edges_met(state, steering, ship))


def _edges_met(state: State, steering: Steering, ship: Ship) -> Iterator[Shape]:
    (order, when), kind, met = steering, state.kind(ship), _limits(state, steering)
    angle = steering.angle
    if "distance" in met:
        edge = [open_water(ship.place, order.distance, when, a) for a in range(-MOST_TURN, MOST_TURN + 1, 5)]
        bar = crossbar(edge[0].at, ship.place.heading, kind.beam * 2)
        yield Lines((bar if when == "end" else tuple(pose.at for pose in edge),), _LIMIT, 3.5)
        # The words go at the end of the edge that is further from the ghost.
        side = -1 if angle > 0 else 1
        at = bar[side > 0] if when == "end" else edge[-(side > 0)].at
        yield beside(at, ship.place.heading + side * 90, met["distance"][0], _LIMIT)
    if "turn" in met and when != "end":
        ends = tuple(open_water(ship.place, run, when, angle).at for run in (kind.least_move, kind.speed))
        yield Lines((ends,), _LIMIT, 3.5)


def setting_out(state: State, order: Move) -> Ship:
    ship = state.ship(order.ship)
    return replace(ship, pose=ship.place.turned(ANCHOR_SWING)) if order.anchor == "before" else ship


def _course(pose: Pose, order: Move) -> float:
    """The bearing of the end of a move from its start."""
    return pose.heading + order.start + order.middle / 2


def _slides(steering: Steering) -> bool:
    return steering.when == "end" or steering.order.board is not None


def _turn_on_the_spot(state: State, steering: Steering, plan: Plan) -> _OnTheSpot | None:
    if steering.order.board is not None:
        return None
    if plan.contact and plan.contact.kind != "stop":
        return "reorient" if plan.contact.kind == "collision" else None
    return "end" if steering.when == "end" or steering.order.distance <= 0 else None


def _wheeled(steering: Steering, turn: _OnTheSpot, gesture: Gesture) -> Steering:
    was, most = (steering.order.end, MOST_TURN) if turn == "end" else (steering.order.reorient, MOST_REORIENT)
    angle = round(was + gesture.turn)
    if not gesture.by_key:
        angle = (
            0 if abs(angle) <= 3 else int(copysign(most, angle)) if -3 <= abs(angle) - most <= 8 else angle
        )
    return (
        steering.edit(end=_within(angle, most))
        if turn == "end"
        else steering.edit(reorient=_within(angle, most))
    )


def _keyed(state: State, steering: Steering, ship: Ship, plan: Plan, gesture: Gesture) -> Steering:
    """An arrow along its course changes the distance, and one across it the turn, so steps stay round."""
    order = steering.order
    course = Pose(0, 0, _course(ship.place, order))
    # Presses made while the line is busy arrive added up, so the two pairs of arrows are taken apart again.
    east, north = (course.local(by) for by in ((gesture.by[0], 0), (0, gesture.by[1])))
    along, across = (north, east) if abs(direction(course.heading)[1]) > 0.7 else (east, north)
    ahead, aside = copysign(hypot(*along), along[1]), copysign(hypot(*across), across[0])
    # Past a contact, less distance would seem to do nothing.
    distance = min(order.distance, round(plan.sailed, 1)) if ahead < 0 and plan.contact else order.distance
    angle = steering.angle + gesture.turn + aside * _DEGREES_AN_INCH
    turned = None if order.board is not None else _within(round(angle), MOST_TURN)
    distance = round(distance + ahead, 2)
    # Nothing between a standstill and its least move is legal, so a key steps over the gap.
    if ahead < 0 < distance < state.kind(ship).least_move and order.board is None:
        distance = 0
    return _sailing(state, steering, distance, turned)


def _towards(state: State, steering: Steering, ship: Ship, point: Point, slack: float) -> Steering:
    order, when = steering
    # With three turns in a move, the one that is not being set bends the course too.
    bend = order.start if when == "middle" else order.middle / 2
    ship = replace(ship, pose=ship.place.turned(bend))
    raw = order_towards(state, ship, point, when, clamp=False)
    distance = raw.distance / (cos(radians(bend)) if when == "start" else 1)
    angle = raw.turns.get(when, 0)
    # How far aside one degree takes the ghost, which is what the hand feels.
    degree = radians(abs(distance)) / (2 if when == "middle" else 1)
    if abs(angle) * degree <= slack / 2:
        angle = 0
    elif (abs(angle) - MOST_TURN) * degree >= -slack / 2:
        distance *= max(cos(radians(abs(angle) - MOST_TURN)), 0.01)
        angle = copysign(MOST_TURN, angle)
    return _sailing(state, steering, _snapped_distance(state, ship, distance, slack), angle)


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
    return round(distance * 4) / 4


def _sailing(state: State, steering: Steering, distance: float, angle: float | None) -> Steering:
    """With a new distance, and unless `angle` is None a new turn. Going astern, it turns last."""
    ship = setting_out(state, steering.order)
    kind = state.kind(ship)
    if steering.order.board is not None:
        return steering.edit(distance=max(0, min(kind.speed, distance)))
    if distance <= 0 and trapped(waters_of(state, ship)):
        distance = max(distance, -kind.least_move)
    else:
        distance = max(kind.least_move, min(kind.speed, distance))
    if distance <= 0:
        return steering.edit(distance=distance, start=0, middle=0)
    if steering.order.distance <= 0 and steering.when != "end":
        steering = steering.edit(end=0)
    return steering.edit(distance=distance).with_turns({} if angle is None else {steering.when: angle})


def _within(value: float, most: float) -> float:
    return max(-most, min(most, value))
