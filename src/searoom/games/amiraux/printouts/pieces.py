"""The pieces for Le Choc des Amiraux: template, sticks, gauges, counters and cards."""

from dataclasses import replace
from math import ceil, floor, sqrt

from reportlab.lib.units import inch, mm

from searoom.core.geometry import Outline, Pose, arc, towards
from searoom.core.language import capital, language, number, template, tr
from searoom.core.measures import shown, shown_unit
from searoom.drawing import marks
from searoom.files.scenario import Scenario
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.numbers import NUMBERS
from searoom.games.amiraux.powers import Card
from searoom.games.amiraux.printouts.reference import inches, move
from searoom.games.amiraux.ships import SIDES, ShipClass
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import fleet_name, has_twin, type_name
from searoom.printing.cutouts import Piece, card
from searoom.printing.gauges import ray, ship_picture, stick, true_size
from searoom.printing.pen import BLACK, GREY, PALE, Pen, rectangle
from searoom.printing.printouts import RuleLink
from searoom.printing.qr import draw_code
from searoom.printing.rulings import Rulings
from searoom.printing.typeset import set_in, shortened, words

_ORIGIN = (0.0, 0.0)
_EAST = Pose(0, 0, 90)
_SHIP_CARD = 83 * mm, 76 * mm
_POWER_CARD = 49 * mm, 76 * mm
_CODE = 19 * mm
_GUNS = {
    "port": template("left dice"),
    "starboard": template("right dice"),
    "bow": template("bow dice"),
    "stern": template("stern dice"),
}
_POWER_TYPES = {
    "boarding": template("Boarding"),
    "combat": template("Combat"),
    "movement": template("Movement"),
    "shooting": template("Shooting"),
}


def _fan(radius: float, middle: float, half: float) -> Outline:
    """Its curve has a point on the middle line, so that it measures true there."""
    return (
        _ORIGIN,
        *arc(_ORIGIN, radius, middle - half, middle)[:-1],
        *arc(_ORIGIN, radius, middle, middle + half),
    )


def firing_template(rules: HouseRules) -> Piece:
    half, reach = rules.arc / 2, max(rules.short_range, rules.long_range)
    short, long = rules.short_range * inch, reach * inch
    unit = shown_unit("in")
    step = 1 if unit == "in" else 2

    def paint(pen: Pen) -> None:
        ray(pen, 90, 0, long)
        for mark in range(step, floor(shown(reach - 0.2, "in")) + 1, step):
            pen.line(*arc(_ORIGIN, true_size(mark, unit), 90 - half, 90 + half), width=0.3, colour=GREY)
            pen.write(true_size(mark, unit) - 3, 3, str(mark), 8, align="right", halo=2)
        pen.line(*arc(_ORIGIN, short, 90 - half, 90 + half), width=2.5)
        bands = [(tr("Short range, to {length}", length=inches(rules.short_range)), 0.0, short, "short_hit")]
        if long > short:
            bands.append((tr("Long range, to {length}", length=inches(reach)), short, long, "long_hit"))
        for name, start, end, key in bands:
            x, room = start + (end - start) * 0.7, (end - start) * 0.45
            hits = tr("Hits on {hit}+. A 6 does {six}.", hit=NUMBERS[key], six=NUMBERS["six_damage"])
            size = min(14, (x - room / 2) * half / 57 / 2.2)  # A narrow template has little room.
            pen.write(x, size * 1.1, name, size, "bold", "center", room=room, halo=4)
            pen.write(x, -size * 1.3, hits, size * 0.86, align="center", room=room, halo=4)
        pen.write(min(1.55 * inch, short / 3), -10, f"{number(rules.arc)}°", 10, "bold", "center")

    return Piece(_fan(long, 90, half), paint)


def move_stick(type: str, kind: ShipClass) -> Piece:
    most = tr(
        "Past half, a ram does {damage}. At most {length}",
        damage=NUMBERS["heavy_ram"],
        length=inches(kind.speed),
    )
    stops = {kind.least_move: tr("Sail at least {length}", length=inches(kind.least_move)), kind.speed: most}
    return stick(kind.speed, "in", capital(shortened(type_name(type), 30)), stops, shaded=kind.least_move)


def turn_gauge() -> Piece:
    most, radius = int(NUMBERS["turn_angle"]), 3.25 * inch

    def paint(pen: Pen) -> None:
        for angle in range(-most + 5, most, 5):
            ray(pen, angle, radius - (16 if angle % 10 == 0 else 9), radius)
            if angle % 10 == 0:
                pen.write(*towards(_ORIGIN, angle, radius - 28), f"{abs(angle)}°", 9, align="center")
        ray(pen, 0, 0, 92, dash=4)
        ray(pen, 0, 136, radius - 33, dash=4)
        for side, name in ((-1, tr("to the left")), (1, tr("to the right"))):
            pen.write(side * 42, radius * 0.7, f"{most}°", 22, "bold", "center")
            pen.write(side * 42, radius * 0.7 - 14, name, 10, "italic", "center", room=76)
        how = tr("Put the tip on the ship's centre, and the dashes along the ship.")
        set_in(pen, [words((how, "italic"), size=9, centred=True)], -52, 96, 104, 36)

    return Piece(_fan(radius, 0, most), paint)


def _name(state: State, ship: Ship) -> str:
    """What tells it from the rest of its fleet."""
    type = capital(type_name(ship.type))
    return shortened(ship.name or (f"{type} {ship.id}" if has_twin(state, ship) else type), 40)


def counter(state: State, ship: Ship) -> Piece:
    kind = state.kind(ship)
    whole = replace(state, ships=(replace(ship, pose=_EAST, structure=kind.structure, chained=False),))

    def paint(pen: Pen) -> None:
        ship_picture(pen, GAME, whole, ship.id, inch)
        for side in SIDES:  # A notch where each arc's template goes.
            x, y = (along * inch for along in _EAST.point(*kind.gun(side)))
            pen.area(((x - 5, y), (x, y + 5), (x + 5, y), (x, y - 5)), BLACK, None)
        x, y = -kind.length * inch * 0.25, 3 - kind.beam * inch / 2
        pen.write(x, y, _name(state, ship), 9, "bold", "center", room=kind.length * inch * 0.42, halo=3)

    return Piece(tuple((x * inch, y * inch) for x, y in _EAST.place(kind.outline)), paint)


def coin() -> Piece:
    def paint(pen: Pen) -> None:
        pen.area(arc(_ORIGIN, 10.3 * mm, 0, 360)[:-1], PALE, GREY, 0.4)
        pen.write(0, -3.5, tr("Treasure"), 11, "italic", "center", room=18 * mm)

    return Piece(arc(_ORIGIN, 12 * mm, 0, 360)[:-1], paint)


def ship_card(state: State, ship: Ship) -> Piece:
    (width, height), kind = _SHIP_CARD, state.kind(ship)
    inside = width - 24
    across = max(10, ceil(sqrt(kind.structure * 4)))
    across += ceil(kind.structure / across) * inside / across > 66
    box = inside / across
    facts = [tr("Sails {range}", range=move(kind)), tr("Trophy {points}", points=kind.trophy)]
    if ship.name:
        facts.insert(0, capital(type_name(ship.type)))
    if ship.status == "waiting":
        facts.append(tr("Arrives in turn {turn}", turn=ship.arrives))

    def paint(pen: Pen) -> None:
        pen.area(rectangle(0, height - 36, width, 36), PALE, None)
        pen.paint([marks.pennant(ship.fleet, (12, height - 18), 22)], 1, 0.8, grey=True)
        pen.write(42, height - 18, _name(state, ship), 16, "bold", room=width - 54)
        pen.write(
            42, height - 30, shortened(fleet_name(state, ship.fleet), 40), 10, "italic", room=width - 54
        )
        pen.write(12, height - 54, "  ·  ".join(facts), 10.5, room=inside)
        for i, side in enumerate(SIDES):
            x = 12 + (i + 0.5) * inside / 4
            pen.write(x, height - 80, str(kind.dice(side)), 18, "bold", "center")
            pen.write(x, height - 92, tr(_GUNS[side]), 8.5, "italic", "center", room=inside / 4 - 3)
        pen.write(12, height - 113, tr("Structure: cross off each point lost"), 9, "italic", room=inside)
        for i in range(kind.structure):
            x, y, left = 12 + i % across * box, height - 118 - (i // across + 1) * box, kind.structure - i
            pen.box(x, y, box, box)
            pen.write(x + box / 2, y + box * 0.33, str(left), box * 0.47, align="center", colour=GREY)
            if left > ship.structure:
                pen.line((x, y), (x + box, y + box), width=1.2)
        for start, end, label in (
            (12, width * 0.61, tr("Captain")),
            (width * 0.64, width - 12, tr("Treasure")),
        ):
            pen.write(start, 16, label, 9, "italic", room=(end - start) * 0.6)
            pen.line((start, 12), (end, 12), colour=GREY)

    return card(width, height, paint)


def power_card(
    state: State, fleet: int, power: Card, edition: Scenario | None, link: RuleLink | None
) -> Piece:
    """Its face above its back, to fold: the two layers and the back's pattern keep the face from showing."""
    width, height = _POWER_CARD

    def paint(pen: Pen) -> None:
        with pen.at(width, height, 180):
            _card_back(pen, state, fleet)
        pen.line((0, height), (width, height), dash=3)
        with pen.at(0, height):
            _card_face(pen, power, state.rules, Rulings(edition), link(power.rule) if link else "")

    return card(width, 2 * height, paint)


def _card_back(pen: Pen, state: State, fleet: int) -> None:
    width, height = _POWER_CARD
    with pen.at(0, 0):
        pen.clip(rectangle(6, 6, width - 12, height - 12))
        for x in range(-ceil(height), ceil(width), 5):
            pen.line((x, 0), (x + height, height), width=1.1, colour=GREY)
            pen.line((x, height), (x + height, 0), width=1.1, colour=GREY)
    pen.box(22, height / 2 - 24, width - 44, 48, PALE)
    pen.paint([marks.pennant(fleet, (width / 2 - 9, height / 2 + 9), 18)], 1, 0.8, grey=True)
    name = shortened(fleet_name(state, fleet), 24)
    pen.write(width / 2, height / 2 - 16, name, 12, "bold", "center", room=width - 52)


def _card_face(pen: Pen, power: Card, rules: HouseRules, rulings: Rulings, link: str) -> None:
    width, height = _POWER_CARD
    pen.area(rectangle(0, height - 24, width, 24), PALE, None)
    pen.write(9, height - 15.5, tr(_POWER_TYPES[power.type]).upper(), 8.5, "bold", room=width - 50)
    pen.write(width - 9, height - 15.5, power.rule, 8.5, align="right")
    pen.write(width / 2, height - 44, tr(power.name), 15, "bold", "center", room=width - 16)
    if language() != "fr":
        pen.write(width / 2, height - 57, power.french, 10.5, "italic", "center", room=width - 16)
    pen.line((width * 0.35, height - 64), (width * 0.65, height - 64))
    ruled, code = power.rule in rulings.texts, _CODE + 6 if link else 0
    foot = code + 12 if link else 8 if ruled else 52
    effect = words(*rulings.instead(power.rule, power.effect_under(rules)), size=11.5)
    set_in(pen, [effect], 10, foot, width - 20, height - 70 - foot)
    if link:
        draw_code(pen, link, width - 8 - _CODE, 8, _CODE)
    if not ruled:
        pen.line((10, foot - 3), (width - 10, foot - 3), width=0.3, colour=GREY)
        when = tr("Played {when}.", when=tr(power.when))
        set_in(pen, [words((when, "italic"), size=9)], 10, 6, width - 20 - code, foot - 13)
