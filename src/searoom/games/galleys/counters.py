"""One galley, drawn within her true base. Forty are painted at once, so each has few shapes."""

from functools import lru_cache

from searoom.core import palette
from searoom.core.geometry import Outline, Point, Pose, towards
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.games.galleys.bases import base
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.state import Ship
from searoom.games.galleys.types import TRANSPORT

# The artwork is laid out on a base of 4 by 8, and stretched to the base in use.
_SIDE = ((0, 3.05), (0.4, 2.6), (0.8, 1.8), (1, 0.8), (1, -1.3), (0.82, -2.4), (0.45, -3.2), (0.12, -3.75))
_RAM = ((-0.3, 2.7), (-0.2, 3.55), (0, 4), (0.2, 3.55), (0.3, 2.7))
_CRACK = ((-1, 0.1), (-0.45, -0.16), (-0.1, 0.16), (0.35, -0.14), (1, 0.12))
_OARS_FROM, _OARS_TO = 1.9, -2.2
_BANKS = {"moneris": 1, "biremis": 2, TRANSPORT: 0}


@lru_cache(maxsize=512)
def counter(rules: Rules, ship: Ship, pose: Pose, name: str, corvus: bool) -> tuple[Shape, ...]:
    """Disorder shows as a broken outline and oars askew, damage as cracks, and each marine as a shield."""
    colours = palette.fleet_colours(ship.fleet)
    wide, deep = rules.base_width / 4, rules.base_depth / 8
    beam = 1.3 if ship.type == TRANSPORT else 0.55 + 0.085 * ship.size

    def placed(points: Outline) -> Outline:
        return pose.place([(x * wide, y * deep) for x, y in points])

    hull = tuple((x * beam, y) for x, y in _SIDE + tuple((-x, y) for x, y in reversed(_SIDE[1:])))
    pennant = tuple((x * 1.6, y * 1.15 - 3.85) for x, y in colours.pennant)
    outline = base(rules, pose).points
    shapes: list[Shape] = [
        Area(outline, colours.colour, colours.colour, 1, 0.06 if ship.disordered else 0.2, ship.disordered)
    ]
    if ship.type != TRANSPORT:
        shapes.append(Lines(tuple(map(placed, _oars(ship, beam))), palette.SHORE))
        shapes.append(Area(placed(_RAM), palette.GOLD, palette.INK, 0.75))
    shapes.append(Area(placed(hull), palette.DECK, colours.colour, 2))
    if fittings := _fittings(ship, beam, corvus):
        shapes.append(Lines(tuple(map(placed, fittings)), palette.INK, 1.5))
    if ship.damage:
        shapes.append(Lines(tuple(map(placed, _cracks(ship.damage, beam))), palette.BAD, 1.5))
    shapes.append(Area(placed(pennant), colours.colour, palette.INK, 0.75))
    if ship.flagship:
        star = tuple(towards((0, -1.7), i * 36, 0.38 if i % 2 else 0.9) for i in range(10))
        shapes.append(Area(placed(star), palette.GOLD, palette.INK, 0.75))
    return (*shapes, *_labels(rules, ship, pose, name))


def _oars(ship: Ship, beam: float) -> list[Outline]:
    """Each bank adds a row of shorter oars between the last one's."""
    banks = _BANKS.get(ship.type, 3)
    count = (4 if banks == 3 else 6 - banks) * banks
    oars: list[Outline] = []
    for i in range(count):
        y = _OARS_FROM + (_OARS_TO - _OARS_FROM) * i / (count - 1)
        reach = 1.92 - (1.92 - beam) * 0.22 * (i % banks)
        for way in (1, -1):
            sweep = ((i * 3 + way) % 5 - 2) * 0.3 if ship.disordered else -0.35
            oars.append(((way * beam * 0.7, y), (way * reach, y + sweep)))
    return oars


def _fittings(ship: Ship, beam: float, corvus: bool) -> list[Outline]:
    """Marines on the foredeck, the corvus over the bow, and a transport's yard."""
    marines = min(ship.marines, 8)
    abreast = 1 if marines == 1 else 2 if marines <= 6 else 3
    places = [((i % abreast - (abreast - 1) / 2) * 0.52, 1.95 - i // abreast * 0.5) for i in range(marines)]
    fittings = [_shield(place) for place in places]
    if corvus:
        fittings.append(((-0.14, 2.3), (-0.14, 3.4), (0.14, 3.4), (0.14, 2.3), (-0.14, 2.3)))
    if ship.type == TRANSPORT:
        fittings.append(((-1.85, -1.2), (-beam / 2, -0.85), (beam / 2, -0.85), (1.85, -1.2)))
    return fittings


def _shield(at: Point) -> Outline:
    return tuple(towards(at, angle, 0.12) for angle in range(0, 361, 72))


def _cracks(count: int, beam: float) -> list[Outline]:
    """One for each VBU lost."""
    rows = (-0.9, 0.85, -1.35, 1.3, -1.8, 1.75, -2.25)[:count]
    return [tuple((x * beam * 0.9, y + row) for x, y in _CRACK) for row in rows]


def _labels(rules: Rules, ship: Ship, pose: Pose, name: str) -> tuple[Label, ...]:
    """Her name once there is room for it, and then her VBU as well."""
    name = name if len(name) <= 12 else f"{name[:11]}…"
    scale = max(3, len(name)) * 5 / rules.base_width
    vbu = f"VBU {ship.vbu}/{ship.size}" if ship.damage else f"VBU {ship.vbu}"
    colour = palette.BAD if ship.damage else palette.INK
    strength = Label(pose.at, vbu, colour, 11, least_scale=44 / rules.base_width)
    if not name:
        return (strength,)
    title = Label(pose.at, name, size=11, style="bold", least_scale=min(scale, 11))
    return title, strength._replace(nudge=(0, -12))
