"""What a referee would lay over the table: a move's path and contact, templates and their shadows."""

from math import dist

from searoom.core import palette
from searoom.core.geometry import Pose, arc, between, swing, towards
from searoom.core.language import number, tr
from searoom.core.measures import length, on_tape
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.drawing.marks import arrow, beside, burst, ghost, on_table, ring
from searoom.games.amiraux.aiming import Sighting, arc_of, targets
from searoom.games.amiraux.approach import Approach
from searoom.games.amiraux.drawing import UNIT
from searoom.games.amiraux.moves import Contact, Plan, Turn
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Fight, Fire, FireAll, Give, Move, Order, Play, ships_named
from searoom.games.amiraux.reach import reach
from searoom.games.amiraux.ships import Side
from searoom.games.amiraux.shooting import nearest_shots
from searoom.games.amiraux.sight import template
from searoom.games.amiraux.state import Ship, State


def order_marks(state: State, order: Order) -> tuple[Shape, ...]:
    if not {*ships_named(order)} <= {ship.id for ship in state.afloat()}:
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
    """Where its centre can end in open water."""
    region = reach(state, ship)
    lines = (region.line, region.astern) if region.astern else (region.line,)
    return (
        *on_table(Area(region.start, palette.ACCENT, palette.ACCENT, 1, 0.1), state.table),
        *on_table(Area(region.middle, palette.ACCENT, None, 1, 0.1), state.table),
        Lines(lines, palette.ACCENT, 1, dashed=True),
    )


def arc_marks(state: State, ship: Ship, side: Side) -> tuple[Shape, ...]:
    """A template: dark at short range, pale at long, and empty where it is in shadow."""
    found = arc_of(state, ship, side)
    cone, colour = found.template, palette.fleet_colours(ship.fleet).colour
    areas = (
        Area(found.long, colour, None, 1, 0.11),
        Area(found.short, colour, None, 1, 0.17),
        Area(cone.outline(cone.long), None, colour, 1),
        Area(cone.outline(cone.short), None, colour, 0.7),
    )
    return tuple(part for area in areas for part in on_table(area, state.table))


def shot_marks(state: State, ship: Ship, seen: Sighting) -> tuple[Shape, ...]:
    cone = template(state, ship, seen.side)
    far = length(seen.range, UNIT, cone.short, cone.long)
    words = (
        tr("{length}, short range", length=far)
        if seen.band == "short"
        else tr("{length}, long range", length=far)
    )
    return (
        Lines(((cone.tip.at, seen.at),), palette.INK, 1.5, dashed=True),
        burst(seen.at, 0.45),
        beside(between(cone.tip.at, seen.at), cone.tip.heading - 90, words, pixels=16),
    )


def plan_marks(plan: Plan, *, measured: bool = True) -> tuple[Shape, ...]:
    """Its path, turns and contact; and if `measured`, the distances that a referee would check."""
    state, ship, kind = plan.waters.state, plan.waters.ship, plan.waters.kind
    colour = palette.BAD if plan.faults else palette.ACCENT
    marks: list[Shape] = [ghost(state.hull(ship, plan.end).points, colour), *arrow(plan.path, colour)]
    if measured:
        marks += _measurements(plan, colour)
    for turn in plan.turns:
        marks += _turn_marks(turn, kind.length * 0.75, colour)
    if plan.approach:
        marks += _approach_marks(state, ship, plan.approach)
    elif plan.contact:
        marks += _contact_marks(plan, plan.contact)
    return tuple(marks)


def _measurements(plan: Plan, colour: str) -> list[Shape]:
    """The distance goes inside the turn, whose angle is written outside, and across from other words."""
    state, kind, legs, found = plan.waters.state, plan.waters.kind, plan.legs, plan.approach
    inside = -90 if plan.turns and plan.turns[0].angle < 0 else 90
    marks: list[Shape] = []
    if found:
        target = state.ship(found.target).place
        inside = 90 if found.run_end.local(target.at)[0] > 0 else -90
        words = tr(
            "{angle}° apart, gap {gap}", angle=number(found.angle, 0), gap=length(found.gap, UNIT, exact=True)
        )
        away = target.heading + (90 if found.side == "starboard" else -90)
        verdict = palette.BAD if found.faults else palette.GOOD
        marks.append(beside(towards(found.run_end.at, away, kind.beam), away, words, verdict))
    if legs:
        # Going astern, the arc of its turn lies across the middle of the run.
        middle = legs[0].start.ahead(legs[0].distance * (0.5 if legs[0].distance > 0 else 0.15))
        side, limits = middle.heading + inside, (kind.least_move, kind.speed)
        *first, last = (abs(leg.distance) for leg in legs)
        sums = " + ".join([*(on_tape(run, UNIT) for run in first), length(last, UNIT, *limits)])
        marks.append(beside(towards(middle.at, side, kind.beam / 2), side, sums, colour))
    if plan.contact and plan.contact.kind == "ram" and (half := _along(plan, kind.least_move)):
        # After a turn, the mark reaches past the old course and the angle that is written beside it.
        swung = abs(plan.waters.ship.place.local(half.at)[0])
        side, out = half.heading - inside, kind.beam * 0.9 + swung
        marks.append(Lines(((half.at, towards(half.at, side, out)),), palette.INK, 2))
        marks.append(beside(towards(half.at, side, out), side, tr("half speed"), pixels=4))
    return marks


def _turn_marks(turn: Turn, radius: float, colour: str) -> list[Shape]:
    at, old = turn.end.at, turn.start.heading
    sweep = arc(at, radius, old, old + turn.angle)
    label = beside(
        sweep[0], old - (90 if turn.angle > 0 else -90), f"{number(abs(turn.angle), 0)}°", colour, pixels=5
    )
    marks = [Lines(((at, sweep[0]),), colour, 1, dashed=True), *arrow(sweep, colour, head=0.3)]
    # A reorientation's angle would be written on whatever it struck.
    return marks if turn.when == "reorient" else [*marks, label]


def _contact_marks(plan: Plan, contact: Contact) -> list[Shape]:
    state, point = plan.waters.state, plan.contact_point
    if point is None or contact.kind == "stop":
        return []
    marks: list[Shape] = []
    if (push := contact.push) and contact.thing.ship is not None:
        marks.append(ghost(state.hull(state.ship(contact.thing.ship), push.end).points, palette.BAD))
        if dist(push.start.at, push.end.at) > 0.2:
            marks += arrow((push.start.at, push.end.at), palette.BAD, head=0.35)
    return [*marks, burst(point, 0.55), _loss(plan, contact)._replace(size=17)]


def _loss(plan: Plan, contact: Contact) -> Label:
    """Beside the ship that takes it: beyond one that is rammed, or on the free side of one that collides."""
    state = plan.waters.state
    if contact.kind == "ram" and contact.thing.ship is not None:
        ship = state.ship(contact.thing.ship)
        pose = contact.push.end if contact.push else ship.place
        side = 1 if swing(pose.heading, contact.pose.heading) > 0 else -1
    else:
        ship, pose = plan.waters.ship, plan.end
        side = 1 if plan.turns and plan.turns[0].angle < 0 else -1
    at = pose.point(side * state.kind(ship).beam / 2, 0)
    return beside(at, pose.heading + side * 90, f"−{contact.lost}", palette.BAD, pixels=8)


def _along(plan: Plan, distance: float) -> Pose | None:
    """Where the ship is after so much of its run, or would be if it sailed on."""
    for leg in plan.legs:
        if distance <= leg.distance or leg is plan.legs[-1]:
            return leg.start.ahead(distance)
        distance -= leg.distance
    return None


def _approach_marks(state: State, ship: Ship, found: Approach) -> list[Shape]:
    if found.faults:
        return []
    return [
        Area(state.hull(ship, found.run_end).points, None, palette.FADED, 1, dashed=True),
        Lines((found.seam,), palette.GOOD, 4),
    ]
