"""The table as it stands: ships under sail within their true outlines, treasure, grapples and zones."""

from functools import lru_cache
from math import hypot

from searoom.core import palette
from searoom.core.geometry import Box, Outline, Point, Pose, between, direction
from searoom.core.scene import Area, Label, Lines, Scene, Shape
from searoom.drawing.chart import chart
from searoom.drawing.marks import disc, pennant
from searoom.games.amiraux.layouts import zone_of, zones
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import has_twin

UNIT = "in"

_MASTS = {"caravel": (0.1, -0.2), "galleon": (0.2, -0.02, -0.24), "frigate": (0.22, 0.01, -0.2)}
"""Where the masts stand, as shares of the length forward of the centre."""
_GUNS = {"caravel": (0.17, -0.09), "galleon": (0.11, -0.11), "frigate": (0.135, -0.075, -0.285)}
_SCARS = ((0.2, -0.1), (-0.2, 0.12), (-0.18, -0.31), (0.08, 0.33), (0.2, -0.42))
_NAMED_FROM = 9  # Pixels to the inch. On a smaller picture, the names of a fleet would run together.
_WOOD = "#8a6a3b"
_SCORCH = "#2b2320"


def scene(state: State, *, zones: bool = False) -> Scene:
    shapes = list(chart(state.table, state.terrain, 6, zone_shapes(state) if zones else ()))
    for ship in state.ships:
        if ship.pose and not ship.afloat:
            shapes += _wreck(state, ship)
    for at in state.treasure:
        shapes += treasure_shapes(at)
    afloat = [ship for ship in state.afloat() if ship.pose]
    for ship in afloat:
        shapes += ship_shapes(state, ship)
    shapes += [_grapples(state, state.ship(a), state.ship(b)) for a, b in state.locked if state.ship(a).pose]
    for ship in afloat:
        shapes += _labels(state, ship)
    return Scene(state.table, UNIT, tuple(shapes))


def ship_shapes(state: State, ship: Ship, pose: Pose | None = None) -> tuple[Shape, ...]:
    pose = pose or ship.place
    model = _model(state.kind(ship), ship.fleet, ship.structure, ship.chained, min(ship.treasure, 3))
    return tuple(
        shape._replace(points=pose.place(shape.points))
        if isinstance(shape, Area)
        else shape._replace(strands=tuple(pose.place(strand) for strand in shape.strands))
        for shape in model
    )


def treasure_shapes(at: Point) -> tuple[Shape, ...]:
    """A chest."""
    place = Pose(*at, 0).place
    chest = (-0.55, -0.38), (0.55, -0.38), (0.55, 0.15), (0.4, 0.4), (-0.4, 0.4), (-0.55, 0.15)
    bands = ((-0.55, 0.08), (0.55, 0.08)), ((0, 0.18), (0, -0.12))
    return Area(place(chest), "#f0b429", palette.INK, 1.2), Lines(tuple(map(place, bands)), palette.INK, 1.2)


def zone_shapes(state: State) -> list[Shape]:
    holders = {zone_of(state, fleet): fleet for fleet in reversed(range(len(state.fleets)))}
    shapes: list[Shape] = []
    for i, zone in enumerate(zones(state.table)):
        fleet = holders.get(i)
        colour = None if fleet is None else palette.fleet_colours(fleet).colour
        shapes.append(Area(zone.corners, colour, palette.FADED, 1, 0.09, dashed=True))
        if fleet is not None:
            size = min(state.table) / 32
            west, north = zone.left == 0, zone.bottom > 0
            # Clear of the corners, where a board has its scale bar and its zoom button.
            x = zone.left + size * 0.6 if west else zone.right - size * (6.2 if north else 1.6)
            y = zone.top - size if north else zone.bottom + size * 2.9
            label = Label((x + size if west else x, y), state.fleets[fleet].name, style="bold")
            shapes.append(pennant(fleet, (x, y), size))
            shapes.append(label._replace(align="left" if west else "right", nudge=(5 if west else -5, 0)))
    return shapes


@lru_cache(maxsize=512)
def _model(
    kind: ShipClass, fleet: int, structure: int, chained: bool, coins: int
) -> tuple[Area | Lines, ...]:
    """A ship in her own frame. Lengths below are shares of her beam and of her length."""
    colours = palette.fleet_colours(fleet)

    def sized(*points: Point) -> Outline:
        return tuple((x * kind.beam, y * kind.length) for x, y in points)

    half_deck = (0.17, 0.345), (0.29, 0.23), (0.32, 0), (0.3, -0.31)
    deck = sized((0, 0.43), *half_deck, *((-x, y) for x, y in reversed(half_deck)))
    guns = tuple(sized((side * 0.24, y), (side * 0.45, y)) for y in _GUNS[kind.type] for side in (-1, 1))
    shapes: list[Area | Lines] = [
        Area(kind.outline, colours.colour, palette.INK, 1.2),
        Area(deck, "#d9b77e"),
        Lines((*guns, sized((0, 0.3), (0, 0.49))), palette.INK, 1.2),
        Area(
            sized(*((0.54 * y - 0.27, -0.335 - 0.145 * x) for x, y in colours.pennant)),
            palette.WHITE,
            palette.INK,
            0.6,
        ),
    ]
    lost = 1 - structure / kind.structure
    for i, (x, y) in enumerate(_SCARS):
        if lost > i / len(_SCARS):
            shapes.append(_scar(*sized((x, y))[0], kind.beam * 0.24))
    masts = _MASTS[kind.type]
    for i, y in enumerate(masts):
        torn = structure <= 0 or lost >= (i + 1) / (len(masts) + 1) + 0.1
        shapes += _sail(kind, y * kind.length, torn)
    shapes += [
        disc(sized((0.13 * i, -0.285))[0], kind.beam * 0.11, "#f0b429", palette.INK, 0.6)
        for i in (0, 1.3, -1.3)[:coins]
    ]
    if chained:
        links = [sized((-0.5, y), (0.5, y + rise)) for y, rise in ((-0.3, 0.45), (0.15, -0.45))]
        shapes.append(Lines(tuple(links), palette.INK, 2.5, dashed=True))
    return tuple(shapes)


def _sail(kind: ShipClass, mast: float, torn: bool) -> list[Area | Lines]:
    """A yard with its sail bellying forward. A caravel's lateen yards slant."""
    yard = Pose(0, mast, 24 if kind.type == "caravel" else 0)
    half, belly = kind.beam * 0.47, min(kind.length * 0.115, kind.beam * 0.42)
    spread = [i / 4 - 1 for i in range(9)]
    canvas = [(x * half, belly * (1 - x * x) * (0.25 if torn and i % 2 else 1)) for i, x in enumerate(spread)]
    return [
        Area(yard.place(canvas), "#b9b4a8" if torn else palette.WHITE, palette.FADED, 0.6),
        Lines((yard.place(((-half, 0), (half, 0))),), palette.INK, 1.3),
        disc(yard.at, kind.beam * 0.06, _WOOD, palette.INK, 0.6),
    ]


def _scar(x: float, y: float, size: float) -> Area:
    spikes = (direction(i * 36 + 10) for i in range(10))
    points = [
        (x + dx * size * (0.5 if i % 2 else 1), y + dy * size * (0.5 if i % 2 else 1))
        for i, (dx, dy) in enumerate(spikes)
    ]
    return Area(tuple(points), _SCORCH)


def _wreck(state: State, ship: Ship) -> list[Shape]:
    """Only a mark on the chart: a sunk ship has left the table."""
    size = state.kind(ship).beam * 0.45
    a, b, c, d = Box.around([ship.place.at], size).corners
    colour = palette.fleet_colours(ship.fleet).colour
    return [
        Area(state.hull(ship).points, None, "#9fb4ba", 1, dashed=True),
        Lines(((a, c), (b, d)), colour, 1.5),
        Label(ship.place.at, "sunk", palette.FADED, 11, style="italic", nudge=(0, -18), least_scale=16),
    ]


def _grapples(state: State, a: Ship, b: Ship) -> Lines:
    """Ropes laced across the seam, along the stretch where the two lie together."""
    mine, theirs = state.kind(a), state.kind(b)
    x, y = a.place.local(b.place.at)
    low, high = max(-mine.length, 2 * y - theirs.length) / 2, min(mine.length, 2 * y + theirs.length) / 2
    if high <= low:
        return Lines(((a.place.at, b.place.at),), palette.INK, 2, dashed=True)
    seam, reach = x * mine.beam / (mine.beam + theirs.beam), min(mine.beam, theirs.beam) * 0.3
    rope = [(seam + reach * (-1) ** i, between((0, low), (0, high), 0.2 + i * 0.1)[1]) for i in range(7)]
    return Lines((a.place.place(rope),), palette.BAD, 2)


def _labels(state: State, ship: Ship) -> list[Shape]:
    """Astern of the ship, or on her free side when she is locked or has her stern to the edge."""
    kind, pose = state.kind(ship), ship.place
    spots = [(0.0, -kind.length / 2), (kind.beam / 2, 0.0), (-kind.beam / 2, 0.0), (0.0, kind.length / 2)]
    others = [other.place for other in state.afloat() if other.pose and other.id != ship.id]

    def crowded(spot: Point) -> bool:
        out = 1 + 1.4 / hypot(*spot)
        x, y = pose.point(spot[0] * out, spot[1] * out)
        return not state.table.box.holds(((x - 1.8, y), (x + 1.8, y))) or any(
            hypot(x - o.x, y - o.y) < 2.4 for o in others
        )

    spot = min(spots, key=crowded)
    at = pose.point(*spot)
    dx, dy = (at[0] - pose.x) / hypot(*spot), (at[1] - pose.y) / hypot(*spot)
    # An id such as "rg" says nothing to a player, unless it is all that tells two galleons apart.
    name = ship.id if len(ship.id) > 2 or has_twin(state, ship) else ship.type
    label = Label(at, f"{name} · {ship.structure}", size=12, style="bold", nudge=(dx * 5, dy * 11))
    label = label._replace(least_scale=_NAMED_FROM, brief=str(ship.structure))
    if abs(dx) > 0.4:
        label = label._replace(align="left" if dx > 0 else "right")
    notes = [
        "sinking" if not ship.structure else "",
        "chained" if ship.chained else "",
        "card" if ship.power else "",
        f"{ship.treasure} treasure" if ship.treasure else "",
    ]
    if not any(notes):
        return [label]
    note = label._replace(brief="", colour=palette.FADED, size=11, style="italic", least_scale=17)
    below = (label.nudge[0], label.nudge[1] + (13 if dy > 0.4 else -13))
    text = ", ".join(filter(None, notes))
    return [label, note._replace(text=text, nudge=below)]
