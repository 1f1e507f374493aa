"""An order drawn over the table: the water swept, the measurements, and what is met."""

from math import copysign

from searoom.core import palette, planar
from searoom.core.geometry import Outline, Pose, arc, bearing, between, towards
from searoom.core.language import number, tr, trn
from searoom.core.measures import length
from searoom.core.scene import Area, Label, Shape
from searoom.drawing.marks import arrow, beside, burst, disc, ghost, measure, on_table
from searoom.games.galleys import judge
from searoom.games.galleys.bases import base, bow, diagonal, meeting_point, pinned_by, stern, zone
from searoom.games.galleys.boarding import boarding_faults, next_round
from searoom.games.galleys.columns import COLUMN_GAP, column_gap
from searoom.games.galleys.deployment import set_out, undeployed
from searoom.games.galleys.drawing import UNIT
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.moves import Plan, plan, plan_evasion, wheel_cost
from searoom.games.galleys.moving import evade
from searoom.games.galleys.orders import Deploy, DeployRest, Evade, Fight, Manoeuvre, Move, Order, Wheel
from searoom.games.galleys.ramming import ram_of
from searoom.games.galleys.state import State
from searoom.games.galleys.sweep import pivot


def order_marks(state: State, order: Order) -> tuple[Shape, ...]:
    """An illegal order is drawn too, so that its reason can be seen."""
    if isinstance(order, Deploy):
        return (ghost(base(state.rules, order.pose).points, palette.ACCENT),)
    if any(judge.unknown(state, order)):
        return ()
    if isinstance(order, DeployRest):
        ships = [id for id in undeployed(state, state.side) if id not in order.hold]
        poses = [ship.pose for ship in map(set_out(state, ships).ship, ships)]
        return tuple(ghost(base(state.rules, pose).points, palette.ACCENT) for pose in poses if pose)
    if isinstance(order, Evade) and state.activation and state.activation.pending:
        return _manoeuvre(state, state.activation.pending, order)
    if isinstance(order, Move | Wheel):
        return _manoeuvre(state, judge.in_full(state, order), Evade(order.evade))
    return _fight(state, order) if isinstance(order, Fight) else ()


def zone_mark(state: State, ship: str) -> Area:
    """A ship's zone of control: hatched, where a base is plain and a ghost is dashed."""
    colour = palette.fleet_colours(state.ship(ship).fleet).colour
    area = Area(zone(state.rules, state.ship(ship).place).points, colour, opacity=0.18, hatched=True)
    return next(iter(on_table(area, state.table)), area._replace(fill=None))


def wheel_area(rules: Rules, start: Pose, angle: float) -> Outline:
    """The water that a wheel sweeps: the base before and after, and the arcs of the corners between."""
    centre, way = pivot(rules, start, angle), copysign(1, angle)
    end = start.pivoted(centre, angle)
    far = bearing(centre, start.point(-way * rules.base_width / 2, -rules.base_depth / 2))
    return (
        centre,
        start.point(way * rules.base_width / 2, -rules.base_depth / 2),
        *arc(centre, diagonal(rules), far, far + angle),
        end.point(-way * rules.base_width / 2, rules.base_depth / 2),
    )


def plan_marks(state: State, move: Plan) -> tuple[Shape, ...]:
    rules, parts = state.rules, (move, *move.followers)
    colour = palette.BAD if any(part.stop == "land" for part in parts) else palette.ACCENT
    marks: list[Shape] = []
    if move.angle:
        marks += _wheel(rules, move, colour)
    for part in parts:
        if part.distance:
            marks.append(Area(base(rules, part.run_from, part.distance).points, colour, opacity=0.06))
        marks.append(ghost(base(rules, part.end).points, colour))
    if move.distance:
        end, half = copysign(rules.base_depth / 2, move.distance), rules.base_width / 2
        marks += arrow((move.run_from.point(0, end), move.end.point(0, end)), colour, head=1)
        ruler = move.run_from.point(half + 0.7, end), move.end.point(half + 0.7, end)
        text = length(abs(move.distance), UNIT)
        marks += measure(*ruler, text, colour, tick=0.8, side=1 if move.distance > 0 else -1)
    return (*marks, *(mark for part in parts for mark in _contact(state, part)))


def column_marks(state: State, ships: tuple[str, ...]) -> tuple[Shape, ...]:
    """Each gap of a column, measured from stern to bow."""
    marks: list[Shape] = []
    for ahead, behind in zip(map(state.ship, ships), map(state.ship, ships[1:]), strict=False):
        gap = column_gap(state, ahead, behind)
        colour = palette.GOOD if round(gap, 3) <= COLUMN_GAP else palette.BAD
        ends = stern(state.rules, ahead.place), bow(state.rules, behind.place)
        starboard = behind.place.heading + 90
        clear = towards(between(*ends), starboard, state.rules.base_width / 2)
        marks.append(measure(*ends, "", colour, tick=0.8)[0])
        marks.append(
            beside(clear, starboard, tr("gap {length}", length=length(gap, UNIT, COLUMN_GAP)), colour)
        )
    return tuple(marks)


def _manoeuvre(state: State, order: Manoeuvre, answer: Evade) -> tuple[Shape, ...]:
    marks: tuple[Shape, ...] = ()
    move = plan(state, order)
    if isinstance(order, Wheel):
        marks += tuple(zone_mark(state, enemy) for enemy in pinned_by(state, state.ship(order.ship)))
    else:
        marks += column_marks(state, (order.ship, *order.column))
    if answer.way and move.met:
        escape = plan_evasion(state, state.ship(move.met), answer.way)
        marks += plan_marks(state, escape)
        state = evade(state, move.met, answer.way).state
        move = plan(state, order)
    return marks + plan_marks(state, move)


def _wheel(rules: Rules, move: Plan, colour: str) -> tuple[Shape, ...]:
    centre = pivot(rules, move.start, move.angle)
    outward = move.start.heading - copysign(90, move.angle)
    path = arc(centre, rules.base_width, outward, outward + move.angle)
    text = tr(
        "{angle}° costs {length}",
        angle=number(abs(move.angle), 1),
        length=length(wheel_cost(rules, move.angle), UNIT),
    )
    return (
        Area(wheel_area(rules, move.start, move.angle), colour, opacity=0.1),
        *arrow(path, colour, head=0.8),
        disc(centre, 0.25, colour),
        beside(path[-1], outward + move.angle, text, colour),
    )


def _contact(state: State, move: Plan) -> tuple[Shape, ...]:
    rules = state.rules
    if move.land is not None:
        shore = planar.ring(state.terrain[move.land].outline)
        at, _ = planar.polygon(base(rules, move.end).points).shortest_line(shore)
        return burst(at, 1.2), beside(at, bearing(move.end.at, at), tr("Sinks"), palette.BAD, pixels=16)
    if move.met is None:
        return ()
    at = meeting_point(rules, move.end, state.ship(move.met).place)
    if (ram := ram_of(state, move)) is None:
        return (disc(at, 0.4, palette.INK, palette.WHITE),)
    note = _note(rules, move, _ram_words(ram.kind, ram.pool.total))
    return (*([zone_mark(state, move.met)] if ram.kind != "friend" else []), burst(at, 1.2), note)


def _ram_words(kind: str, dice: int) -> str:
    if kind == "periplous":
        return trn("Periplous: {count} die", "Periplous: {count} dice", dice)
    if kind == "friend":
        return trn("Rams a friend: {count} die", "Rams a friend: {count} dice", dice)
    return trn("Ram: {count} die", "Ram: {count} dice", dice)


def _note(rules: Rules, move: Plan, text: str) -> Label:
    """Off its port bow, and reaching aft, so as to keep off what it strikes."""
    pose = move.end
    note = beside(
        pose.point(-rules.base_width / 2, rules.base_depth / 4), pose.heading - 90, text, palette.BAD
    )
    if note.align != "center":
        return note
    corner = pose.point(-rules.base_width / 2, rules.base_depth / 2 - 0.5)
    return note._replace(at=corner, align="right" if corner[0] > pose.x else "left")


def _fight(state: State, order: Fight) -> tuple[Shape, ...]:
    if boarding_faults(state, state.ship(order.ship), state.ship(order.target)):
        return ()
    return tuple(
        Label(
            state.ship(f.id).place.at,
            trn("{count} die", "{count} dice", pool.total),
            palette.BAD,
            style="bold",
            nudge=(0, 15),
        )
        for side in next_round(state, order.ship, order.target)
        for f, pool in zip(side.fighters, side.pools, strict=True)
    )
