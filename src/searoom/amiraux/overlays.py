"""What a referee would lay over the table: a move's path and contact, templates and their shadows."""

from math import dist

from searoom.amiraux.aiming import Sighting, arc_of, targets
from searoom.amiraux.approach import Approach
from searoom.amiraux.moving import plan_move
from searoom.amiraux.orders import Fight, Fire, FireAll, Give, Move, Order, Play
from searoom.amiraux.reach import reach
from searoom.amiraux.sailing import Contact, Plan, Turn
from searoom.amiraux.ships import Side
from searoom.amiraux.shooting import nearest_shots
from searoom.amiraux.sight import template
from searoom.amiraux.state import Ship, State
from searoom.core import palette
from searoom.core.events import number
from searoom.core.geometry import Pose, arc, between, towards
from searoom.core.marks import arrow, beside, burst, crossbar, ghost, ring
from searoom.core.scene import Area, Lines, Shape


def order_marks(state: State, order: Order) -> tuple[Shape, ...]:
    named = {getattr(order, key, None) for key in ("ship", "target", "other", "board")} | {
        *getattr(order, "play", ())
    }
    if not named <= {None, *(ship.id for ship in state.afloat())}:
        return ()
    match order:
        case Move():
            return plan_marks(plan_move(state, order))
        case Fire():
            ship = state.ship(order.ship)
            shots = [seen for seen in targets(state, ship) if seen[:2] == (order.side, order.target)]
            return arc_marks(state, ship, order.side) + (shot_marks(state, ship, shots[0]) if shots else ())
        case FireAll():
            return tuple(
                mark
                for ship, seen in nearest_shots(state, order.fleet)
                for mark in arc_marks(state, ship, seen.side) + shot_marks(state, ship, seen)
            )
        case Fight():
            return (burst(between(state.ship(order.ship).place.at, state.ship(order.other).place.at), 0.7),)
        case Play() if order.target is not None:
            return arrow((state.ship(order.ship).place.at, state.ship(order.target).place.at), dashed=True)
        case Play() | Give():
            ship = state.ship(order.ship)
            return (ring(ship.place.at, state.kind(ship).radius + 0.3, palette.GOLD),)
    return ()


def reach_marks(state: State, ship: Ship) -> tuple[Shape, ...]:
    """Where her centre can end in open water."""
    region = reach(state, ship)
    lines = (region.line, region.astern) if region.astern else (region.line,)
    return (
        Area(region.start, palette.ACCENT, palette.ACCENT, 1, 0.1),
        Area(region.middle, palette.ACCENT, None, 1, 0.1),
        Lines(lines, palette.ACCENT, 1, dashed=True),
    )


def arc_marks(state: State, ship: Ship, side: Side) -> tuple[Shape, ...]:
    """A template: dark at short range, pale at long, and empty where it is in shadow."""
    found = arc_of(state, ship, side)
    cone, colour = found.template, palette.fleet_colours(ship.fleet).colour
    band = arc(cone.tip.at, cone.short, cone.tip.heading - cone.half, cone.tip.heading + cone.half)
    return (
        Area(found.long, colour, None, 1, 0.16),
        Area(found.short, colour, None, 1, 0.22),
        Area(cone.outline(cone.long), None, colour, 1),
        Lines((band,), colour, 1),
    )


def shot_marks(state: State, ship: Ship, seen: Sighting) -> tuple[Shape, ...]:
    tip = template(state, ship, seen.side).tip
    label = beside(
        between(tip.at, seen.at), tip.heading - 90, f"{number(seen.range, 1)} in, {seen.band}", pixels=16
    )
    return Lines(((tip.at, seen.at),), palette.INK, 1.5, dashed=True), burst(seen.at, 0.45), label


def plan_marks(plan: Plan) -> tuple[Shape, ...]:
    state, ship, kind = plan.waters.state, plan.waters.ship, plan.waters.kind
    colour = palette.BAD if plan.faults else palette.ACCENT
    turns = plan.turns
    outside = 90 if turns and turns[0].angle < 0 else -90
    marks: list[Shape] = [ghost(state.hull(ship, plan.end).points, colour), *arrow(plan.path, colour)]
    if legs := plan.legs:
        middle = legs[0].start.ahead(legs[0].distance * 0.6)
        side = middle.heading + outside
        marks.append(
            beside(towards(middle.at, side, kind.beam / 2), side, f"{number(plan.sailed, 1)} in", colour)
        )
    for turn in turns:
        marks += _turn_marks(turn, kind.length * 0.75, colour)
    if plan.approach:
        marks += _approach_marks(state, ship, plan.approach)
    elif plan.contact:
        marks += _contact_marks(plan, plan.contact)
    return tuple(marks)


def _turn_marks(turn: Turn, radius: float, colour: str) -> list[Shape]:
    at, old = turn.end.at, turn.start.heading
    sweep = arc(at, radius, old, old + turn.angle)
    label = beside(
        sweep[0], old - (90 if turn.angle > 0 else -90), f"{number(abs(turn.angle), 0)}°", colour, pixels=5
    )
    return [Lines(((at, sweep[0]),), colour, 1, dashed=True), *arrow(sweep, colour, head=0.3), label]


def _contact_marks(plan: Plan, contact: Contact) -> list[Shape]:
    state, point = plan.waters.state, plan.contact_point
    if point is None or contact.kind == "stop":
        return []
    marks: list[Shape] = []
    if contact.kind == "ram" and (half := _along(plan, plan.waters.kind.least_move)):
        size = plan.waters.kind.beam * 1.8
        marks.append(Lines((crossbar(half.at, half.heading, size),), palette.INK, 2))
        marks.append(
            beside(towards(half.at, half.heading + 90, size / 2), half.heading + 90, "half speed", pixels=4)
        )
    if (push := contact.push) and contact.thing.ship is not None:
        marks.append(ghost(state.hull(state.ship(contact.thing.ship), push.end).points, palette.BAD))
        if dist(push.start.at, push.end.at) > 0.2:
            marks += arrow((push.start.at, push.end.at), palette.BAD, head=0.35)
    lost = contact.damage + (contact.push.damage if contact.push else 0)
    return [
        *marks,
        burst(point, 0.55),
        beside(point, contact.pose.heading - 120, f"−{lost}", palette.BAD, pixels=16),
    ]


def _along(plan: Plan, distance: float) -> Pose | None:
    """Where the ship is after so much of her run, or would be if she sailed on."""
    for leg in plan.legs:
        if distance <= leg.distance or leg is plan.legs[-1]:
            return leg.start.ahead(distance)
        distance -= leg.distance
    return None


def _approach_marks(state: State, ship: Ship, found: Approach) -> list[Shape]:
    colour = palette.BAD if found.faults else palette.GOOD
    words = f"keels {number(found.angle, 0)}° apart, gap {number(found.gap, 1)} in"
    away = state.ship(found.target).place.heading + (90 if found.side == "starboard" else -90)
    label = beside(towards(found.run_end.at, away, state.kind(ship).beam), away, words, colour)
    if found.faults:
        return [label]
    return [
        Area(state.hull(ship, found.run_end).points, None, palette.FADED, 1, dashed=True),
        Lines((found.seam,), colour, 4),
        label,
    ]
