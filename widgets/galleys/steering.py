"""Giving a galley her order by hand: the handles of a move or a wheel, and the order that a gesture makes.

Nothing is refused here. An order that goes too far is still made, so that the engine can say why it is wrong.
"""

from dataclasses import replace
from math import copysign, floor

from searoom.core.geometry import Pose, rotated, towards
from searoom.games.galleys import moves
from searoom.games.galleys.bases import base, bow
from searoom.games.galleys.columns import followers
from searoom.games.galleys.orders import Manoeuvre, Move, Wheel
from searoom.games.galleys.state import State
from searoom.games.galleys.wording import ship_name
from searoom.widgets.handles import Gesture, Handle

SIDES = {"port": -1, "starboard": 1}
_KNOB_BEARING = 55
_MOST_ANGLE = 120
# A pointer lands on round numbers, and one that overshoots a limit by no more than the slack means the limit.
_RUN_STEP, _RUN_SLACK = 0.5, 1.2
_ANGLE_STEP, _ANGLE_SLACK = 5, 9


def at_rest(ship: str) -> Move:
    """The order of a ship that has been picked and not yet steered."""
    return Move(ship, 0)


def is_at_rest(order: Manoeuvre) -> bool:
    return not order.distance and not (isinstance(order, Wheel) and order.angle)


def in_column(state: State, order: Manoeuvre, wanted: bool = True) -> Move:
    """The same run, with every ship that could follow her in column, or alone."""
    distance = order.distance if isinstance(order, Move) else 0
    return Move(order.ship, distance, followers(state, state.ship(order.ship)) if wanted else ())


def steers(gesture: Gesture) -> bool:
    """Whether a gesture is on one of `steering_handles`."""
    return gesture.handle.partition(":")[0] in ("sail", *SIDES)


def steering_handles(
    state: State, order: Manoeuvre, *, sail: bool = True, wheel: bool = True, reach: float = 5
) -> tuple[Handle, ...]:
    """Her ghost ("sail:ID"), sliding along the keel, and a knob off each bow ("port:ID", "starboard:ID").

    `reach` is how far the knobs stand from her corners: make it larger on a board that is drawn small.
    """
    # While she wheels one way, the other knob would lie on the measurements. Hers can be dragged across.
    sides = [side for side in SIDES if _angle_to(order, side)] or SIDES
    handles = [_wheel_knob(state, order, side, reach) for side in sides if wheel]
    return (*handles, _sail_handle(state, order)) if sail else tuple(handles)


def steered(state: State, order: Manoeuvre, gesture: Gesture) -> Manoeuvre:
    """The order after a drag or a key on one of its handles."""
    kind = gesture.handle.partition(":")[0]
    return _wheeled(state, order, kind, gesture) if kind in SIDES else _sailed(state, order, gesture)


def _run(state: State, order: Manoeuvre) -> tuple[Manoeuvre, Pose]:
    """The order that sailing would change, and where its straight part begins."""
    ship = state.ship(order.ship)
    if isinstance(order, Move):
        return order, ship.place
    if not state.rules.wheel_and_advance:
        return at_rest(ship.id), ship.place
    return order, ship.place.pivoted(moves.wheel_pivot(state, ship, order.angle), order.angle)


def _reached(state: State, run: Manoeuvre) -> float:
    """How far the ghost goes: to whatever stops her, unless it is going to get out of the way."""
    return moves.plan(state, run).distance if run.distance and not run.evade else run.distance


def _sail_handle(state: State, order: Manoeuvre) -> Handle:
    run, start = _run(state, order)
    ghost = start.ahead(_reached(state, run))
    at = bow(state.rules, ghost)
    label = f"Row {ship_name(state, order.ship)} ahead or astern"
    return Handle(
        f"sail:{order.ship}", label, at, base(state.rules, ghost).points, "move", axis=start.heading
    )


def _angle_to(order: Manoeuvre, side: str) -> float:
    return order.angle if isinstance(order, Wheel) and order.angle * SIDES[side] > 0 else 0


def _wheel_knob(state: State, order: Manoeuvre, side: str, reach: float) -> Handle:
    ship, way = state.ship(order.ship), SIDES[side]
    pivot = moves.wheel_pivot(state, ship, way)
    at = rotated(
        towards(pivot, ship.place.heading + way * _KNOB_BEARING, reach), pivot, _angle_to(order, side)
    )
    return Handle(f"{side}:{ship.id}", f"Wheel {ship_name(state, ship.id)} to {side}", at, pivot=pivot)


def _sailed(state: State, order: Manoeuvre, gesture: Gesture) -> Manoeuvre:
    run, start = _run(state, order)
    was = _reached(state, run)
    asked = was + start.local(gesture.to)[1] - start.local(gesture.start)[1]
    limit = _run_left(state, run) if asked > 0 else moves.furthest_back(state, state.ship(run.ship))
    distance = _snapped(asked, was, limit, _RUN_STEP, _RUN_SLACK, by_key=gesture.by_key)
    if distance > limit and moves.plan(state, replace(run, distance=limit)).stop:
        # She is stopped on the way in any case, so a long pull at a target simply means full speed.
        distance = limit
    return replace(run, distance=distance)


def _run_left(state: State, order: Manoeuvre) -> float:
    if isinstance(order, Move):
        return moves.column_rate(state, (order.ship, *order.column))
    left = state.rate(state.ship(order.ship)) - moves.wheel_cost(state.rules, order.angle)
    return max(0, floor(left * 100) / 100)


def _wheeled(state: State, order: Manoeuvre, side: str, gesture: Gesture) -> Manoeuvre:
    was = _angle_to(order, side)
    limit = floor(moves.widest_wheel(state, state.ship(order.ship)) * 10) / 10
    angle = _snapped(was + gesture.turn, was, limit, _ANGLE_STEP, _ANGLE_SLACK, by_key=gesture.by_key)
    # A key stays on its own side, or its knob would vanish from under the keyboard.
    if not angle or (gesture.by_key and angle * SIDES[side] < 0):
        return at_rest(order.ship)
    wheel = Wheel(order.ship, max(-_MOST_ANGLE, min(_MOST_ANGLE, angle)))
    if state.rules.wheel_and_advance and isinstance(order, Wheel):
        return replace(wheel, distance=min(order.distance, _run_left(state, wheel)))
    return wheel


def _snapped(asked: float, was: float, limit: float, step: float, slack: float, *, by_key: bool) -> float:
    """A key stops once at the limit, and goes past it at the next press."""
    if by_key:
        value, at_limit = round(asked, 2), abs(was) < limit < abs(asked)
    else:
        value, at_limit = round(asked / step) * step, limit - step / 2 <= abs(asked) <= limit + slack
    return copysign(limit, asked) if at_limit else value + 0
