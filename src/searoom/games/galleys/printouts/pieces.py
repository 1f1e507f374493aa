"""The pieces for Galleys: wheel gauges, markers and counters."""

from dataclasses import replace
from math import floor

from reportlab.lib.units import cm

from searoom.core.geometry import Pose, arc, towards
from searoom.core.language import capital, tr
from searoom.core.measures import length, shown_unit, typed
from searoom.games.galleys.bases import ZONE_DEPTH
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.moves import wheel_angle, wheel_cost
from searoom.games.galleys.names import shown_id, type_name
from searoom.games.galleys.printouts.reference import centimetres, rate
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.games.galleys.types import GREAT_WHEEL, TYPES, WHEEL
from searoom.games.galleys.victory import ship_vd
from searoom.printing.cutouts import Piece, card
from searoom.printing.gauges import ray, ship_picture
from searoom.printing.pen import GREY, PALE, Align, Pen, rectangle
from searoom.printing.typeset import set_in, shortened, words

_ORIGIN = (0.0, 0.0)
_FACE = 4 * cm, 8 * cm  # A counter's face is drawn at this size, and scaled to the base.


def wheel_gauge(rules: Rules, side: int) -> Piece:
    """The ship's front starts along the bottom edge and sweeps up to the ray of its cost."""
    radius, front = 8.2 * cm, rules.base_width * cm
    step = typed(1 if shown_unit("cm") == "cm" else 0.5, "cm")

    def heading(angle: float) -> float:
        return side * (angle - 90)

    def paint(pen: Pen) -> None:
        pen.area((_ORIGIN, *arc(_ORIGIN, radius / 2, heading(0), heading(WHEEL))), PALE, GREY, 0.4)
        for angle in range(5, WHEEL, 5):
            ray(pen, heading(angle), radius - (10 if angle % 15 == 0 else 5), radius)
            if angle % 15 == 0:
                x, y = towards(_ORIGIN, heading(angle), radius - 20)
                pen.write(x, y - 3, f"{angle}°", 9, "bold" if angle == GREAT_WHEEL else "plain", "center")
        for count in range(1, floor(wheel_cost(rules, WHEEL) / step) + 1):
            cost = count * step
            course = heading(wheel_angle(rules, cost))
            ray(pen, course, radius * 0.52, radius - 32, 0.7)
            x, y = towards(_ORIGIN, course, radius * 0.7)
            pen.write(
                -side * max(abs(x), 17),
                y - 3,
                length(cost, "cm"),
                10 if front < 7 * cm else 7,
                "bold",
                "center",
                halo=5,
            )
        align: Align = "right" if side > 0 else "left"
        pen.area(arc(_ORIGIN, 7, 0, 360)[:-1], "#000000", None)
        title = tr("Wheel right") if side > 0 else tr("Wheel left")
        pen.write(-side * 8, 58, title, 11, "bold", align, room=88)
        how = tr("Put the dot on the corner that stays still, and this edge along the ship's front.")
        set_in(pen, [words((how, "italic"), size=8.5)], 12 if side < 0 else -98, 8, 86, 44)

    return Piece((_ORIGIN, *arc(_ORIGIN, radius, heading(0), heading(WHEEL))), paint)


def zone_marker(rules: Rules) -> Piece:
    width, depth = rules.base_width * cm, ZONE_DEPTH * cm

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, 0, width, 16), PALE, None)
        pen.write(width / 2, 5, tr("ship's front"), 8.5, "italic", "center", room=width - 4)
        pen.write(width / 2, depth / 2 + 8, tr("Zone of control"), 12, "bold", "center", room=width - 6)
        deep = tr("{length} deep", length=centimetres(ZONE_DEPTH))
        pen.write(width / 2, depth / 2 - 7, deep, 9, "italic", "center", room=width - 6)

    return card(width, depth, paint)


def disorder_marker() -> Piece:
    def paint(pen: Pen) -> None:
        pen.area(arc(_ORIGIN, 0.83 * cm, 0, 360)[:-1], PALE, GREY, 0.4)
        pen.write(0, -3, tr("Disorder"), 10, "italic", "center", room=1.5 * cm)

    return Piece(arc(_ORIGIN, 0.95 * cm, 0, 360)[:-1], paint)


def counter(rules: Rules, fleet: int, state: State | None = None, ship: Ship | None = None) -> Piece:
    width, depth = rules.base_width * cm, rules.base_depth * cm
    scale = min(width / _FACE[0], depth / _FACE[1])

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, depth - 5 * scale, width, 5 * scale), GREY, None)
        for y in (0, depth):  # The middles of front and rear, between which a column is measured.
            pen.area(
                ((width / 2 - 4, y), (width / 2, y + 6), (width / 2 + 4, y), (width / 2, y - 6)),
                "#000000",
                None,
            )
        with pen.at(width / 2, (depth - _FACE[1] * scale) / 2):
            pen.canvas.scale(scale, scale)
            _galley(pen, state or State(fleets=(Fleet(""),) * 2), ship or Ship("", fleet, "triremis"))
            _numbers(pen, state, ship)

    return card(width, depth, paint)


def _galley(pen: Pen, state: State, ship: Ship) -> None:
    """As the board draws it when it is whole, without the rim of its base, which is the counter's own."""
    whole = replace(ship, pose=Pose(0, 0, 0), damage=0, disordered=False)
    with pen.at(0, 158):
        pen.clip(rectangle(-29, -58.5, 58, 117))
        ship_picture(pen, GAME, replace(state, rules=Rules(), ships=(whole,)), ship.id, 15)


def _numbers(pen: Pen, state: State | None, ship: Ship | None) -> None:
    boxes, values = max(kind.vbu for kind in TYPES.values()), [""] * 5
    if state and ship:
        kind = state.profile(ship)
        boxes = ship.vbu
        values = [rate(kind.rate), *map(str, (kind.impetus, ship.marines, state.grade(ship), ship_vd(ship)))]
        name = words(
            (shortened(ship.name or shown_id(state, ship.id) or ship.id, 48), "bold"), size=10.5, centred=True
        )
        set_in(pen, [name], -53, 71, 106, 26)
        traits = (
            capital(type_name(ship.type)),
            ship.flagship and tr("flagship"),
            kind.corvus and tr("corvus"),
        )
        pen.write(0, 63, ", ".join(trait for trait in traits if trait), 9, "italic", "center", room=104)
    else:
        pen.line((-48, 65), (48, 65), colour=GREY)
    for i, (label, value) in enumerate(zip(("M", "I", "S", tr("Grade"), "VD"), values, strict=True)):
        pen.write(-40 + 20 * i, 52, label, 7.5, "italic", "center", room=20)
        pen.write(-40 + 20 * i, 40, value, 12, "bold", "center", room=18)
        if not value:
            pen.line((-47 + 20 * i, 37), (-33 + 20 * i, 37), colour=GREY)
    pen.write(0, 27, "VBU", 7.5, "italic", "center")
    side = min(14, 104 / max(boxes, 1))
    for i in range(boxes):
        x = (i - boxes / 2) * side
        pen.box(x, 10, side, 14)
        pen.write(x + side / 2, 14, str(boxes - i), 9, align="center", colour=GREY, room=side - 1)
