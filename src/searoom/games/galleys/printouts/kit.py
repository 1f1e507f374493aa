"""The pieces for Galleys: wheel gauges, sticks, markers and counters."""

from math import floor

from reportlab.lib.units import cm

from searoom.core.events import number
from searoom.core.geometry import arc, towards
from searoom.core.palette import fleet_colours
from searoom.drawing import marks
from searoom.games.galleys.bases import ZONE_DEPTH
from searoom.games.galleys.columns import COLUMN_GAP
from searoom.games.galleys.deployment import DEPLOYMENT_DEPTH
from searoom.games.galleys.discipline import command_radius
from searoom.games.galleys.fleets import fleet_cost
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.lists import CORVUS_RATE, LISTS
from searoom.games.galleys.moves import wheel_angle, wheel_cost
from searoom.games.galleys.printouts.reference import columns
from searoom.games.galleys.state import Ship, State
from searoom.games.galleys.types import GREAT_WHEEL, TYPES, WHEEL
from searoom.games.galleys.victory import ship_vd, standing
from searoom.printing.cutouts import Piece, Section, card
from searoom.printing.gauges import ray, stick
from searoom.printing.pen import BLACK, GREY, PALE, Align, Pen, rectangle
from searoom.printing.printouts import Printouts
from searoom.printing.typeset import shortened

_ORIGIN = (0.0, 0.0)
_BLANKS = 24
_FACE = 4 * cm, 8 * cm  # A counter's face is drawn at this size, and scaled to the base.


def sections(rules: Rules, state: State | None) -> list[Section]:
    """A state's ships get counters with their numbers on. Without one, the counters are blanks to fill in."""
    rates = sorted({kind.rate for kind in TYPES.values()} | {CORVUS_RATE}, reverse=True)
    sticks = [
        stick(rate, cm, f"M {rate}", {rate / 2: "damaged", rate: f"{rate} cm"}, shaded=rate / 2)
        for rate in rates
    ]
    ruler = stick(
        DEPLOYMENT_DEPTH, cm, "Deployment", {DEPLOYMENT_DEPTH: f"{DEPLOYMENT_DEPTH} cm from your own edge"}
    )
    gauges = [_wheel(rules, -1), _wheel(rules, 1), _zone(rules)]
    gap = stick(COLUMN_GAP, cm, "Column", {COLUMN_GAP: f"gap of {COLUMN_GAP} cm"})
    tokens = [Piece(arc(_ORIGIN, 0.95 * cm, 0, 360)[:-1], _disorder)] * 11
    size = f"Each is {number(rules.base_width)} × {number(rules.base_depth)} cm."
    parts = [
        Section(
            "Gauges and sticks",
            "Lay a gauge ahead of the ship, and wheel her front up to the line of what it costs.",
            [*gauges, *sticks, gap, ruler, *tokens],
        )
    ]
    if state and state.ships:
        for i, fleet in enumerate(state.fleets):
            counters = [
                _counter(rules, i, state, ship) for ship in state.ships_of(i) if ship.status == "afloat"
            ]
            parts.append(
                Section(
                    f"Fleet: {shortened(fleet.name, 30)}", f"{size} Cross off VBU as it is lost.", counters
                )
            )
    else:
        advice = f"{size} Write in the ship's numbers, and black out the VBU that she lacks."
        parts += [
            Section(f"Fleet: {fleet_colours(i).name}", advice, [_counter(rules, i)] * _BLANKS) for i in (0, 1)
        ]
    return parts


def fleet_facts(state: State, fleet: int) -> str:
    side, worth = state.fleets[fleet], standing(state, fleet)
    facts = (
        side.list and f"List: {LISTS[side.list].title}.",
        f"{side.edge.capitalize()} edge. Leader {side.leader:+}, {side.structure} command",
        f"({command_radius(state, fleet)} cm). {fleet_cost(state, fleet).total} points.",
        f"VD {worth.vd}: breaks on losing {worth.break_point}.",
        side.mission and f"Mission: {side.mission}.",
        "If this fleet defends, it rolls for terrain." if state.roll_terrain else None,
    )
    return " ".join(filter(None, facts))


def _wheel(rules: Rules, side: int) -> Piece:
    """The ship's front starts along the bottom edge and sweeps up to the ray of its cost."""
    radius, front = 8.2 * cm, rules.base_width * cm

    def heading(angle: float) -> float:
        return side * (angle - 90)

    def paint(pen: Pen) -> None:
        pen.area((_ORIGIN, *arc(_ORIGIN, radius / 2, heading(0), heading(WHEEL))), PALE, GREY, 0.4)
        for angle in range(5, WHEEL, 5):
            ray(pen, heading(angle), radius - (10 if angle % 15 == 0 else 5), radius)
            if angle % 15 == 0:
                x, y = towards(_ORIGIN, heading(angle), radius - 20)
                pen.write(x, y - 3, f"{angle}°", 9, "bold" if angle == GREAT_WHEEL else "plain", "center")
        for cost in range(1, floor(wheel_cost(rules, WHEEL)) + 1):
            course = heading(wheel_angle(rules, cost))
            ray(pen, course, radius * 0.52, radius - 32, 0.7)
            x, y = towards(_ORIGIN, course, radius * 0.7)
            pen.write(
                -side * max(abs(x), 17),
                y - 3,
                f"{cost} cm",
                10 if front < 7 * cm else 7,
                "bold",
                "center",
                halo=5,
            )
        align: Align = "right" if side > 0 else "left"
        pen.area(arc(_ORIGIN, 7, 0, 360)[:-1], "#000000", None)
        pen.write(-side * 8, 62, "Wheel to", 11, "bold", align)
        pen.write(-side * 8, 49, "starboard" if side > 0 else "port", 11, "bold", align)
        pen.write(-side * 8, 27, "Dot on the pivot corner,", 8.5, "italic", align)
        pen.write(-side * 8, 16, "this edge along her front", 8.5, "italic", align)

    return Piece((_ORIGIN, *arc(_ORIGIN, radius, heading(0), heading(WHEEL))), paint)


def _zone(rules: Rules) -> Piece:
    width, depth = rules.base_width * cm, ZONE_DEPTH * cm

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, 0, width, 16), PALE, None)
        pen.write(width / 2, 5, "her front", 8.5, "italic", "center", room=width - 4)
        pen.write(width / 2, depth / 2 + 8, "Zone of control", 12, "bold", "center", room=width - 6)
        pen.write(width / 2, depth / 2 - 7, f"{ZONE_DEPTH} cm deep", 9, "italic", "center", room=width - 6)

    return card(width, depth, paint)


def _disorder(pen: Pen) -> None:
    pen.area(arc(_ORIGIN, 0.83 * cm, 0, 360)[:-1], PALE, GREY, 0.4)
    pen.write(0, -3, "Disorder", 10, "italic", "center")


def _counter(rules: Rules, fleet: int, state: State | None = None, ship: Ship | None = None) -> Piece:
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
            _galley(pen, fleet)
            _numbers(pen, state, ship)

    return card(width, depth, paint)


def _galley(pen: Pen, fleet: int) -> None:
    for y in range(104, 184, 7):
        for side in (-1, 1):
            pen.line((side * 12, y), (side * 40, y - 9), width=0.8, colour=GREY)
    starboard = ((0, 218), (3, 204), (11, 190), (16, 168), (17, 130), (14, 104), (7, 88), (0, 84))
    pen.area((*starboard, *((-x, y) for x, y in starboard[-2:0:-1])), GREY if fleet else PALE, width=1)
    pen.line((0, 96), (0, 198), width=0.4, colour=BLACK)
    pen.line((26, 190), (26, 214), width=1)
    pen.paint([marks.pennant(fleet, (26, 206), 22)], 1, 0.9, grey=True)


def _numbers(pen: Pen, state: State | None, ship: Ship | None) -> None:
    boxes, values = max(kind.vbu for kind in TYPES.values()), [""] * 5
    if state and ship:
        kind = state.profile(ship)
        boxes, values = (
            ship.vbu,
            list(map(str, (kind.rate, kind.impetus, ship.marines, state.grade(ship), ship_vd(ship)))),
        )
        pen.write(
            0, 68, f"{shortened(ship.id, 16)}  {ship.type.capitalize()}", 11, "bold", "center", room=102
        )
        pen.write(-51, 205, "Flagship" if ship.flagship else "", 9, "bold")
        pen.write(-51, 194, "Corvus" if kind.corvus else "", 9, "bold")
    else:
        pen.line((-48, 65), (48, 65), colour=GREY)
    for i, (name, value) in enumerate(zip(("M", "I", "S", "D", "VD"), values, strict=True)):
        pen.write(-40 + 20 * i, 53, name, 7.5, "italic", "center")
        pen.write(-40 + 20 * i, 40, value, 12, "bold", "center")
        if not value:
            pen.line((-47 + 20 * i, 37), (-33 + 20 * i, 37), colour=GREY)
    pen.write(0, 27, "VBU", 7.5, "italic", "center")
    for i in range(boxes):
        x = (i - boxes / 2) * 14
        pen.box(x, 10, 14, 14)
        pen.write(x + 7, 14, str(boxes - i), 9, align="center", colour=GREY)


class GalleysPrintouts(Printouts[Rules, State]):
    told = ("flagship", "grade", "marines", "disordered")
    columns = staticmethod(columns)
    sections = staticmethod(sections)
    fleet_facts = staticmethod(fleet_facts)


PRINTOUTS = GalleysPrintouts()
