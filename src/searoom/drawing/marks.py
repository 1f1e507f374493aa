"""What a referee would lay on the table to explain something: measurements, arrows, ghosts and rings."""

from math import dist

from searoom.core import palette, planar
from searoom.core.geometry import Outline, Point, arc, bearing, between, direction, towards
from searoom.core.language import tr
from searoom.core.scene import Area, Label, Lines, Shape
from searoom.core.table import Table


def shortened(name: str, most: int) -> str:
    """Words go from the middle, since sister ships' names often begin alike. Only a long word is cut."""
    if len(name) <= most:
        return name
    *first, last = name.split() or [""]
    while first and len(f"{' '.join(first)} … {last}") > most:
        first.pop()
    if first or len(last) <= most:
        return " ".join((*first, "…", last)) if first else last
    return f"{name[: (most - 1) // 2].rstrip()}…{name[-(most // 2) :].lstrip()}"


def disc(centre: Point, radius: float, fill: str | None, stroke: str | None = None, width: float = 1) -> Area:
    points = tuple(towards(centre, angle, radius) for angle in range(0, 360, 20))
    return Area(points, fill, stroke, width, solid=fill is not None)


def ring(centre: Point, radius: float, colour: str = palette.INK, *, dashed: bool = False) -> Area:
    return Area(arc(centre, radius, 0, 360)[:-1], None, colour, 1.5, dashed=dashed)


def ghost(outline: Outline, colour: str = palette.INK) -> Area:
    """A ship where it was, or where it would be."""
    return Area(outline, palette.WHITE, colour, 1.6, opacity=0.4, dashed=True, solid=True)


def on_table(area: Area, table: Table) -> tuple[Area, ...]:
    """What is left of an area when it stops at the table's edge."""
    if table.box.holds(area.points):
        return (area,)
    if len(area.points) < 3:
        return ()
    inside = planar.polygon(area.points) & planar.rectangle(table.box)
    return tuple(area._replace(points=ring) for ring in inside.outlines())


def crossbar(at: Point, heading: float, size: float) -> Outline:
    """A short line across a course."""
    return towards(at, heading - 90, size / 2), towards(at, heading + 90, size / 2)


def beside(at: Point, heading: float, text: str, colour: str = palette.INK, *, pixels: float = 10) -> Label:
    """A label that stands clear of a point, on the side given by `heading`."""
    dx, dy = direction(heading)
    label = Label(at, text, colour, style="bold", nudge=(dx * pixels, dy * (pixels + 3)))
    return label if abs(dx) < 0.4 else label._replace(align="left" if dx > 0 else "right")


def measure(
    start: Point, end: Point, text: str, colour: str = palette.INK, *, tick: float = 0.4, side: int = 1
) -> tuple[Shape, ...]:
    """A dimension line, its text on the right going from `start` to `end` (the left if `side` is -1)."""
    course = bearing(start, end)
    strands = ((start, end), crossbar(start, course, tick), crossbar(end, course, tick))
    return Lines(strands, colour, 1.5), beside(between(start, end), course + 90 * side, text, colour)


def arrow(
    path: Outline, colour: str = palette.INK, *, head: float = 0.5, dashed: bool = False
) -> tuple[Shape, ...]:
    tip = path[-1]
    tail = next((point for point in reversed(path) if dist(point, tip) > 1e-6), None)
    if tail is None:
        return ()
    back = bearing(tip, tail)
    barbs = (towards(tip, back - 24, head), tip, towards(tip, back + 24, head))
    return Lines((path,), colour, 2, dashed), Area(barbs, colour, colour, solid=True)


def burst(at: Point, radius: float) -> Area:
    """A star where something strikes."""
    points = tuple(towards(at, i * 22.5, radius * (0.45 if i % 2 else 1)) for i in range(16))
    return Area(points, palette.COIN, palette.BAD, 1.2)


def pennant(fleet: int, at: Point, size: float) -> Area:
    """A fleet's pennant, flying east from `at`."""
    colours = palette.fleet_colours(fleet)
    points = tuple((at[0] + x * size, at[1] + (y - 0.5) * size * 0.75) for x, y in colours.pennant)
    return Area(points, colours.colour, palette.INK)


def wreck(fleet: int, at: Point, size: float) -> tuple[Shape, ...]:
    """A chart's sign for a wreck: a bow and a mast above the water. The ship itself has left the table."""

    def sized(*points: Point) -> Outline:
        return tuple((at[0] + x * size, at[1] + y * size) for x, y in points)

    water = sized((-0.9, -0.3), (0.9, -0.3)), sized((-0.5, -0.52), (0.5, -0.52))
    return (
        Area(sized((-0.9, -0.55), (0.9, -0.55), (0.9, 0.3), (-0.25, 0.85), (-0.9, 0.45)), solid=True),
        Area(sized((-0.6, -0.3), (0.75, 0.3), (0.5, -0.3)), palette.FADED),
        Lines((*water, sized((0.1, 0), (-0.25, 0.8))), palette.FADED, 1.1),
        Area(sized((-0.25, 0.8), (-0.8, 0.42), (-0.1, 0.45)), palette.fleet_colours(fleet).colour),
        Label(at, tr("wreck"), palette.FADED, 11, style="italic", nudge=(0, -20), least_scale=18 / size),
    )
