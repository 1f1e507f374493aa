"""One galley, drawn within its true base. Forty are painted at once, so each has few shapes."""

from functools import lru_cache

from searoom.core import palette
from searoom.core.geometry import Outline, Point, Pose, towards
from searoom.core.scene import Area, Lines, Shape
from searoom.games.galleys.bases import base
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.state import Ship
from searoom.games.galleys.types import TRANSPORT

# The artwork is laid out on a base of 4 by 8, and stretched to the base in use.
_BOW = 3.2
_SIDE = ((0, 0), (0.6, 0.1), (1, 0.3), (1, 0.68), (0.7, 0.88), (0.15, 1))
"""Shares of its half beam, and of its length from the bow."""
_RAM = ((-0.3, 2.8), (0, 4), (0.3, 2.8))
_CRACK = ((-1, 0.1), (-0.4, -0.16), (0.1, 0.16), (1, -0.12))
_BANKS = {"moneris": 1, "biremis": 2}


@lru_cache(maxsize=512)
def counter(rules: Rules, ship: Ship, pose: Pose, corvus: bool) -> tuple[Shape, ...]:
    """A greater ship is longer and broader, with more banks of oars. A transport has a sail instead.

    Disorder shows as a yellow base and oars askew, damage as cracks, and each marine as a shield.
    """
    colours, sails = palette.fleet_colours(ship.fleet), ship.like == TRANSPORT
    wide, deep, size = rules.base_width / 4, rules.base_depth / 8, min(ship.size, 7)
    beam, long = (1.35, 6.0) if sails else (0.42 + 0.115 * size, 4.5 + 0.34 * size)
    bow = 3.8 if sails else _BOW

    def placed(points: Outline) -> Outline:
        return pose.place([(x * wide, y * deep) for x, y in points])

    def hull(breadth: float, inset: float) -> Outline:
        side = [(x * breadth, bow - inset - y * (long - 2 * inset)) for x, y in _SIDE]
        return placed((*side, *((-x, y) for x, y in side[:0:-1])))

    plate, rim = (palette.COIN, palette.GOLD) if ship.disordered else (palette.WHITE, palette.RIM)
    shapes: list[Shape] = [Area(base(rules, pose).points, plate, rim, 0.8, 0.45, solid=True)]
    if not sails:
        shapes.append(Lines(tuple(map(placed, _oars(ship, beam, long))), palette.SHORE, 0.8))
        shapes.append(Area(placed(_RAM), palette.GOLD, palette.INK, 0.6))
    shapes += [
        Area(hull(beam, 0), colours.colour, palette.INK, 0.8),
        Area(hull(beam * 0.42, 0.7), palette.DECK),
    ]
    if sails:
        sail = (-1.85, -0.5), (-1.2, 0.4), (0, 0.75), (1.2, 0.4), (1.85, -0.5), (0, -0.25)
        shapes.append(Area(placed(sail), palette.WHITE, palette.INK, 0.8))
    if marks := _fittings(ship, beam, corvus):
        shapes.append(Lines(tuple(map(placed, marks)), palette.INK, 1.5))
    if ship.damage:
        shapes.append(Lines(tuple(map(placed, _cracks(ship.damage, beam, long))), palette.INK, 1.3))
    stern = bow - long
    pennant = tuple((0.75 + x * 1.15, -3.9 + y * 0.95) for x, y in colours.pennant)
    shapes.append(Area(placed(pennant), colours.colour, palette.INK, 0.6))
    if ship.flagship:
        star = tuple(towards((0, stern + 1.4), i * 36, 0.4 if i % 2 else 0.95) for i in range(10))
        shapes.append(Area(placed(star), palette.COIN, palette.INK, 0.7))
    return tuple(shapes)


def _oars(ship: Ship, beam: float, long: float) -> list[Outline]:
    """Each bank adds a row of shorter oars between the last one's."""
    banks = _BANKS.get(ship.like, 3)
    count = (4, 6, 9)[banks - 1] + (3 if ship.size > 4 else 0)
    oars: list[Outline] = []
    for i in range(count):
        y = _BOW - long * (0.22 + 0.55 * i / (count - 1))
        reach = 1.92 - (1.92 - beam) * 0.22 * (i % banks)
        for way in (1, -1):
            sweep = ((i * 3 + way) % 5 - 2) * 0.3 if ship.disordered else -0.35 * (reach - beam)
            oars.append(((way * beam * 0.7, y), (way * reach, y + sweep)))
    return oars


def _fittings(ship: Ship, beam: float, corvus: bool) -> list[Outline]:
    """Marines on the foredeck, and the corvus over the bow."""
    marines = min(ship.marines, 8)
    abreast = 1 if marines <= 3 else 2
    places = [
        ((i % abreast - (abreast - 1) / 2) * beam * 0.5, 1.8 - i // abreast * 0.55) for i in range(marines)
    ]
    fittings = [_shield(place) for place in places]
    if corvus:
        fittings.append(((-0.14, 2.3), (-0.14, 3.4), (0.14, 3.4), (0.14, 2.3), (-0.14, 2.3)))
    return fittings


def _shield(at: Point) -> Outline:
    return tuple(towards(at, angle, 0.1) for angle in range(0, 361, 90))


def _cracks(count: int, beam: float, long: float) -> list[Outline]:
    """One for each VBU lost."""
    rows = (0.6, 0.42, 0.69, 0.51, 0.33, 0.78, 0.24)[:count]
    return [tuple((x * beam, y + _BOW - row * long) for x, y in _CRACK) for row in rows]
