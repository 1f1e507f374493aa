"""The pieces for Le Choc des Amiraux: template, sticks, gauges, counters and cards."""

from math import floor

from reportlab.lib.units import inch, mm

from searoom.core.events import number
from searoom.core.geometry import Outline, Point, Pose, arc, towards
from searoom.core.palette import fleet_colours
from searoom.drawing import marks
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.numbers import NUMBERS
from searoom.games.amiraux.powers import CARDS, Card
from searoom.games.amiraux.printouts.reference import columns
from searoom.games.amiraux.ships import SIDES, ShipClass
from searoom.games.amiraux.state import Fleet, Ship, State
from searoom.printing.cutouts import Piece, Section, card
from searoom.printing.gauges import ray, ship_picture, stick
from searoom.printing.pen import GREY, PALE, Pen, rectangle
from searoom.printing.printouts import Printouts
from searoom.printing.typeset import set_in, shortened, words

_ORIGIN = (0.0, 0.0)
_EAST = Pose(0, 0, 90)
_SHIP_CARD = 83 * mm, 76 * mm
_POWER_CARD = 49 * mm, 76 * mm


def sections(rules: HouseRules, state: State | None) -> list[Section]:
    """Without a state, there are pieces for four fleets."""
    names = [fleet.name for fleet in state.fleets] if state else []
    names = names or [fleet_colours(i).name for i in range(4)]
    sticks = [_stick(kind) for kind in rules.classes.values()]
    return [
        Section(
            "The firing template",
            "Cut out the parts, and glue each on the grey tab of the same number.",
            [_template(rules)],
        ),
        Section(
            "Move sticks and turn gauges",
            "Lay a stick at the foot of the hull.",
            [*[_gauge()] * 3, *sticks],
        ),
        *(
            Section(
                f"Fleet: {shortened(name, 30)}",
                "Counters at true size, treasure, and a card for each captain.",
                _fleet(rules, i, name),
            )
            for i, name in enumerate(names)
        ),
        Section(
            "The ten powers", "Print this page once for each admiral, on card.", map(_power, CARDS.values())
        ),
    ]


def fleet_facts(state: State, fleet: int) -> str:
    trophies = state.fleets[fleet].trophies
    return f"Trophies so far: {trophies}." if trophies else ""


def _fan(radius: float, middle: float, half: float) -> Outline:
    """Its curve has a point on the middle line, so that it measures true there."""
    return (
        _ORIGIN,
        *arc(_ORIGIN, radius, middle - half, middle)[:-1],
        *arc(_ORIGIN, radius, middle, middle + half),
    )


def _template(rules: HouseRules) -> Piece:
    half, reach = rules.arc / 2, max(rules.short_range, rules.long_range)
    short, long = rules.short_range * inch, reach * inch

    def paint(pen: Pen) -> None:
        ray(pen, 90, 0, long)
        for inches in range(1, floor(reach - 0.2) + 1):
            pen.line(*arc(_ORIGIN, inches * inch, 90 - half, 90 + half), width=0.3, colour=GREY)
            pen.write(inches * inch - 3, 3, str(inches), 8, align="right", halo=2)
        pen.line(*arc(_ORIGIN, short, 90 - half, 90 + half), width=2.5)
        bands = [("Short", 0, short, "short_hit")] + [("Long", short, long, "long_hit")] * (long > short)
        for name, start, end, key in bands:
            x, room = start + (end - start) * 0.65, (end - start) * 0.5
            pen.write(
                x, 17, f"{name} range, to {number(end / inch)} in", 14, "bold", "center", room=room, halo=4
            )
            hits = f"Hits on {number(NUMBERS[key])}+. A 6 does {number(NUMBERS['six_damage'])}."
            pen.write(x, -20, hits, 12, align="center", room=room, halo=4)
        pen.write(min(1.55 * inch, long / 2), -10, f"{number(rules.arc)}°", 10, "bold", "center")

    return Piece(_fan(long, 90, half), paint)


def _stick(kind: ShipClass) -> Piece:
    ram = number(NUMBERS["heavy_ram"])
    stops = {
        kind.least_move: f"Half, {number(kind.least_move)} in: sail at least this far",
        kind.speed: f"Past half, a ram does {ram}. At most {number(kind.speed)} in",
    }
    return stick(kind.speed, inch, kind.type.capitalize(), stops, shaded=kind.least_move)


def _gauge() -> Piece:
    most, radius = int(NUMBERS["turn_angle"]), 3.25 * inch

    def paint(pen: Pen) -> None:
        for angle in range(-most + 5, most, 5):
            ray(pen, angle, radius - (16 if angle % 10 == 0 else 9), radius)
            if angle % 10 == 0:
                pen.write(*towards(_ORIGIN, angle, radius - 28), f"{abs(angle)}°", 9, align="center")
        ray(pen, 0, 0, 100, dash=4)
        ray(pen, 0, 128, radius - 33, dash=4)
        for side, name in ((-1, "to port"), (1, "to starboard")):
            pen.write(side * 42, radius * 0.7, f"{most}°", 22, "bold", "center")
            pen.write(side * 42, radius * 0.7 - 14, name, 10, "italic", "center")
        for y, line in ((117, "Tip on the ship's centre,"), (106, "dashes along her keel")):
            pen.write(0, y, line, 9, "italic", "center")

    return Piece(_fan(radius, 0, most), paint)


def _fleet(rules: HouseRules, fleet: int, name: str) -> list[Piece]:
    kinds = list(rules.classes.values())[::-1]
    ships = tuple(Ship(kind.type, fleet, kind.type, _EAST, kind.structure) for kind in kinds)
    state = State((Fleet(name),) * (fleet + 1), ships, rules)
    coin = Piece(arc(_ORIGIN, 12 * mm, 0, 360)[:-1], _treasure)
    cards = [_ship_card(kind, fleet, name) for kind in kinds]
    return [*(_counter(state, ship) for ship in ships), *[coin] * 6, *cards]


def _counter(state: State, ship: Ship) -> Piece:
    kind = state.kind(ship)

    def paint(pen: Pen) -> None:
        ship_picture(pen, GAME, state, ship.id, inch)
        for side in SIDES:  # A notch where each arc's template goes.
            x, y = (along * inch for along in _EAST.point(*kind.gun(side)))
            pen.area(((x - 5, y), (x, y + 5), (x + 5, y), (x, y - 5)), "#000000", None)
        x, y = -kind.length * inch * 0.15, 5 - kind.beam * inch / 2
        pen.write(x, y, kind.type.capitalize(), 9, "bold", "center", room=kind.length * inch / 4, halo=3)

    return Piece(tuple((x * inch, y * inch) for x, y in _EAST.place(kind.outline)), paint)


def _treasure(pen: Pen) -> None:
    pen.area(arc(_ORIGIN, 10.3 * mm, 0, 360)[:-1], PALE, GREY, 0.4)
    pen.write(0, -3.5, "Treasure", 11, "italic", "center")


def _ship_card(kind: ShipClass, fleet: int, name: str) -> Piece:
    width, height = _SHIP_CARD
    box = (width - 24) / 10

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, height - 36, width, 36), PALE, None)
        pen.paint([marks.pennant(fleet, (12, height - 18), 22)], 1, 0.8, grey=True)
        pen.write(42, height - 24, kind.type.capitalize(), 17, "bold")
        pen.write(width - 12, height - 23, shortened(name, 30), 11, "italic", "right", room=width - 125)
        moves = f"Sails {number(kind.least_move)} to {number(kind.speed)} in"
        pen.write(
            12,
            height - 54,
            f"{moves}  ·  Initiative {kind.initiative}  ·  Trophy {kind.trophy}",
            10.5,
            room=width - 24,
        )
        for i, side in enumerate(SIDES):
            x = 12 + (i + 0.5) * (width - 24) / 4
            pen.write(x, height - 80, str(kind.dice(side)), 18, "bold", "center")
            pen.write(
                x, height - 92, f"{side} {'die' if kind.dice(side) == 1 else 'dice'}", 8.5, "italic", "center"
            )
        pen.write(12, height - 113, "Structure: cross off each point lost", 9, "italic")
        for i in range(kind.structure):
            x, y = 12 + i % 10 * box, height - 118 - (i // 10 + 1) * box
            pen.box(x, y, box, box)
            pen.write(
                x + box / 2, y + box / 2 - 3.5, str(kind.structure - i), 10, align="center", colour=GREY
            )
        for x, label in ((12, "Captain"), (width * 0.64, "Treasure")):
            pen.write(x, 18, label, 9, "italic")
        pen.line((44, 16), (width * 0.61, 16), colour=GREY)
        pen.line((width * 0.64 + 36, 16), (width - 12, 16), colour=GREY)

    return card(width, height, paint)


def _power(power: Card) -> Piece:
    width, height = _POWER_CARD

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, height - 24, width, 24), PALE, None)
        pen.write(9, height - 15.5, power.type.upper(), 8.5, "bold")
        pen.write(width - 9, height - 15.5, power.rule, 8.5, align="right")
        pen.write(width / 2, height - 50, power.name, 15, "bold", "center", room=width - 16)
        pen.write(width / 2, height - 65, power.french, 10.5, "italic", "center", room=width - 16)
        pen.line((width * 0.35, height - 77), (width * 0.65, height - 77))
        set_in(pen, [words(power.effect, size=11.5)], 10, 52, width - 20, height - 140)
        pen.line((10, 47), (width - 10, 47), width=0.3, colour=GREY)
        set_in(pen, [words((f"Played {power.when}.", "italic"), size=9)], 10, 6, width - 20, 37)

    return card(width, height, paint)


class AmirauxPrintouts(Printouts[HouseRules, State]):
    told = ("treasure", "chained")
    columns = staticmethod(columns)
    sections = staticmethod(sections)
    fleet_facts = staticmethod(fleet_facts)

    def tokens(self, state: State) -> list[tuple[str, Point]]:
        return [("Treasure", point) for point in state.treasure]


PRINTOUTS = AmirauxPrintouts()
