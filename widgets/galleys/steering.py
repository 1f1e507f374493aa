"""Giving a galley its order by hand: the handles of a move or a wheel, and the order that a gesture makes.

A drag gives the nearest legal order, and `limit_marks` shows the limit that it met.
"""

from dataclasses import replace
from functools import partial
from math import ceil, copysign, floor
from typing import Literal

from searoom.core.geometry import Point, Pose, bearing, rotated, swing, towards
from searoom.core.language import template, tr
from searoom.core.scene import Lines, Shape
from searoom.drawing.marks import beside, crossbar
from searoom.games.galleys import judge, moves
from searoom.games.galleys.bases import base, bow, pinned_by
from searoom.games.galleys.columns import followers
from searoom.games.galleys.marks import zone_mark
from searoom.games.galleys.orders import Manoeuvre, Move, Wheel
from searoom.games.galleys.state import State
from searoom.games.galleys.wording import ship_name
from searoom.widgets.toolkit.handles import Gesture, Handle

Grip = Literal["steer", "sail", "port", "starboard"]
"""Where it is held: by its hull, by its ghost, or by the knob off either bow."""
SIDES: dict[Grip, int] = {"port": -1, "starboard": 1}
_KNOB_BEARING = 55
_LIMIT = "#8a5a00"
_LEAST_SWERVE = 20
"""Degrees off its course from which a drag of the ship itself means a wheel."""
# A pointer lands on round numbers.
_RUN_STEP, _ANGLE_STEP = 0.5, 5


def at_rest(ship: str) -> Move:
    """The order of a ship that has been picked and not yet steered."""
    return Move(ship, 0)


def is_at_rest(order: Manoeuvre) -> bool:
    return not order.distance and not (isinstance(order, Wheel) and order.angle)


def in_column(state: State, order: Manoeuvre, wanted: bool = True) -> Move:
    """The same run, with every ship that could follow it in column, or alone."""
    distance = order.distance if isinstance(order, Move) else 0
    return Move(order.ship, distance, followers(state, state.ship(order.ship)) if wanted else ())


def steering_handles(
    state: State, order: Manoeuvre, *, sail: bool = True, wheel: bool = True, reach: float = 5
) -> tuple[Handle[Manoeuvre], ...]:
    """The ship, its ghost and a knob off each bow.

    `reach` is how far the knobs stand from its corners: make it larger on a board that is drawn small.
    """
    # While it wheels one way, the other knob would lie on the measurements. Its own can be dragged across.
    sides = [side for side in SIDES if _angle_to(order, side)] or SIDES
    handles = [_wheel_knob(state, order, side, reach) for side in sides if wheel]
    if not sail:
        return tuple(handles)
    ghost, pose = _sail_handle(state, order), state.ship(order.ship).place
    label = tr("Move {ship}", ship=ship_name(state, order.ship))
    hull = base(state.rules, pose).points
    axis, drag = None if wheel else pose.heading, partial(steered, state, grip="steer")
    own_handle = Handle(f"steer:{order.ship}", label, pose.at, hull, axis=axis, on_drag=drag)
    return (own_handle, *handles, ghost._replace(outline=()) if ghost.outline == hull else ghost)


def steered(state: State, order: Manoeuvre, gesture: Gesture, grip: Grip) -> Manoeuvre:
    """The legal order that is nearest to a drag or a key on one of its handles."""
    if grip in SIDES:
        wanted = _wheeled(state, order, grip, gesture)
    elif grip == "steer" and not gesture.by_key:
        wanted = _led(state, order, gesture)
    else:
        wanted = _sailed(state, order, gesture)
    tries = [wanted]
    if isinstance(wanted, Wheel):
        least = ceil(moves.wheel_angle(state.rules, moves.LEAST_MOVE))
        tries += [replace(wanted, angle=copysign(least, wanted.angle)), order]
    run = wanted if isinstance(wanted, Move) else at_rest(order.ship)
    tries += [
        replace(run, distance=way * moves.LEAST_MOVE) for way in ((-1, 1) if run.distance < 0 else (1, -1))
    ]
    return next((each for each in tries if _is_legal(state, each)), wanted)


def order_to(state: State, ship: str, point: Point) -> Manoeuvre:
    """The legal order that takes it, or turns it, nearest to a point."""
    return steered(state, at_rest(ship), Gesture("", state.ship(ship).place.at, point), "steer")


def limit_words(state: State, order: Manoeuvre) -> str:
    """The limit that an order has met, if any."""
    ship = state.ship(order.ship)
    if isinstance(order, Wheel) and not order.distance:
        return tr("It can wheel no further.") if abs(order.angle) >= _widest(state, order) else ""
    if state.stationary(ship.id) and order.distance == -moves.LEAST_MOVE:
        return tr("It is held fast, so it can only go backwards.")
    if order.distance and abs(order.distance) >= _furthest(state, order, order.distance):
        return "" if moves.plan(state, order).stop else tr("It can go no further.")
    return tr("It must go at least that far.") if order.distance == moves.LEAST_MOVE else ""


def limit_marks(state: State, order: Manoeuvre) -> tuple[Shape, ...]:
    """A bar across the limit that an order has met, and any zone that forbids it to wheel."""
    zones = tuple(zone_mark(state, enemy) for enemy in pinned_by(state, state.ship(order.ship)))
    if not limit_words(state, order):
        return zones
    end, way = moves.plan(state, order).end, -1 if order.distance < 0 else 1
    at = end.point(0, way * state.rules.base_depth / 2)
    bar = crossbar(at, end.heading, state.rules.base_width * 1.5)
    words = tr("shortest move") if abs(order.distance) == moves.LEAST_MOVE else tr("limit")
    return (*zones, Lines((bar,), _LIMIT, 3.5), beside(bar[0], end.heading - 90, words, _LIMIT))


def _is_legal(state: State, order: Manoeuvre) -> bool:
    """Whoever's turn it is, and whatever its target answers."""
    under_way = judge.activation_of(state, order.ship) is not None
    return not is_at_rest(order) and not judge.faults(state, replace(order, evade=None), free=not under_way)


def _led(state: State, order: Manoeuvre, gesture: Gesture) -> Manoeuvre:
    """The ship itself is dragged: along its course it rows, and off it it wheels to face that way."""
    pose = state.ship(order.ship).place
    aside, ahead = pose.local(gesture.to)
    off = swing(pose.heading, bearing(pose.at, gesture.to))
    if abs(aside) > state.rules.base_width / 3 and _LEAST_SWERVE < abs(off) < 180 - _LEAST_SWERVE:
        wheel = Wheel(order.ship, _snapped(off, _widest(state, order), _ANGLE_STEP))
        if _is_legal(state, wheel):
            return wheel
    run = order if isinstance(order, Move) else at_rest(order.ship)
    return replace(run, distance=_snapped(ahead, _furthest(state, run, ahead), _RUN_STEP))


def _furthest(state: State, order: Manoeuvre, way: float) -> float:
    return _run_left(state, order) if way > 0 else moves.furthest_back(state, state.ship(order.ship))


def _widest(state: State, order: Manoeuvre) -> float:
    return floor(moves.widest_wheel(state, state.ship(order.ship)) * 10) / 10


def _run(state: State, order: Manoeuvre) -> tuple[Manoeuvre, Pose]:
    """The order that sailing would change, and where its straight part begins."""
    ship = state.ship(order.ship)
    if isinstance(order, Move):
        return order, ship.place
    if not state.rules.wheel_and_advance:
        return at_rest(ship.id), ship.place
    return order, ship.place.pivoted(moves.wheel_pivot(state, ship, order.angle), order.angle)


def _reached(state: State, run: Manoeuvre) -> float:
    """How far the ghost goes: to whatever stops it, unless it is going to get out of the way."""
    return moves.plan(state, run).distance if run.distance and not run.evade else run.distance


def _sail_handle(state: State, order: Manoeuvre) -> Handle[Manoeuvre]:
    run, start = _run(state, order)
    ghost = start.ahead(_reached(state, run))
    at = bow(state.rules, ghost)
    label = tr("Row {ship} forwards or backwards", ship=ship_name(state, order.ship))
    hull, drag = base(state.rules, ghost).points, partial(steered, state, grip="sail")
    return Handle(f"sail:{order.ship}", label, at, hull, "move", axis=start.heading, on_drag=drag)


def _angle_to(order: Manoeuvre, side: Grip) -> float:
    return order.angle if isinstance(order, Wheel) and order.angle * SIDES[side] > 0 else 0


def _wheel_knob(state: State, order: Manoeuvre, side: Grip, reach: float) -> Handle[Manoeuvre]:
    ship, way = state.ship(order.ship), SIDES[side]
    pivot = moves.wheel_pivot(state, ship, way)
    at = rotated(
        towards(pivot, ship.place.heading + way * _KNOB_BEARING, reach), pivot, _angle_to(order, side)
    )
    label = template("Turn {ship} to the right") if way > 0 else template("Turn {ship} to the left")
    label, drag = tr(label, ship=ship_name(state, ship.id)), partial(steered, state, grip=side)
    return Handle(f"{side}:{ship.id}", label, at, pivot=pivot, on_drag=drag)


def _sailed(state: State, order: Manoeuvre, gesture: Gesture) -> Manoeuvre:
    run, start = _run(state, order)
    was = _reached(state, run)
    asked = was + start.local(gesture.to)[1] - start.local(gesture.start)[1]
    if isinstance(run, Wheel):
        asked = max(asked, 0)
    step = 0.01 if gesture.by_key else _RUN_STEP
    return replace(run, distance=_snapped(asked, _furthest(state, run, asked), step))


def _run_left(state: State, order: Manoeuvre) -> float:
    if isinstance(order, Move):
        return moves.column_rate(state, (order.ship, *order.column))
    left = state.rate(state.ship(order.ship)) - moves.wheel_cost(state.rules, order.angle)
    return max(0, floor(left * 100) / 100)


def _wheeled(state: State, order: Manoeuvre, side: Grip, gesture: Gesture) -> Manoeuvre:
    was = _angle_to(order, side)
    angle = _snapped(was + gesture.turn, _widest(state, order), 0.1 if gesture.by_key else _ANGLE_STEP)
    # A key stays on its own side, or its knob would vanish from under the keyboard.
    if not angle or (gesture.by_key and angle * SIDES[side] < 0):
        angle = SIDES[side]
    wheel = Wheel(order.ship, angle)
    if state.rules.wheel_and_advance and isinstance(order, Wheel):
        return replace(wheel, distance=min(order.distance, _run_left(state, wheel)))
    return wheel


def _snapped(asked: float, limit: float, step: float) -> float:
    return copysign(limit, asked) if abs(asked) >= limit - step / 2 else round(round(asked / step) * step, 2)
