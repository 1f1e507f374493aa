"""The table as it stands: ships under sail within their true outlines, treasure, grapples and zones."""

from functools import lru_cache

from searoom.core import palette
from searoom.core.geometry import Box, Outline, Point, Pose, between, direction
from searoom.core.language import id_label, tr
from searoom.core.scenario.parts import aimed_at
from searoom.core.scene import Area, Drawn, Label, Lines, Scene, Shape, moved
from searoom.drawing.areas import area_shapes, waiting
from searoom.drawing.chart import chart
from searoom.drawing.emblems import Token, emblem
from searoom.drawing.marks import pennant, shortened, wreck
from searoom.drawing.memo import cache_last
from searoom.games.amiraux.layouts import zone_of, zones
from searoom.games.amiraux.ships import ShipClass
from searoom.games.amiraux.state import Ship, State
from searoom.games.amiraux.wording.names import has_twin, type_name

UNIT = "in"

_MASTS = {"caravel": (-0.06,), "galleon": (0.07, -0.2), "frigate": (0.15, -0.05, -0.25)}
"""Where the masts stand, as shares of the length forward of the centre."""
_SCARS = ((0.22, -0.1), (-0.22, 0.03), (-0.2, -0.3), (0.04, 0.33), (0.22, -0.4))
_NAMED_FROM = 11  # Pixels to the inch. On a smaller picture, the names of a fleet would hide the sea.
_LONGEST_NAME = 24
_PLANKS = "#d9b77e"
_SCORCH = "#2b2320"


@cache_last
def scene(state: State, *, zones: bool = False) -> Scene:
    on_the_sea = [*(zone_shapes(state) if zones else ()), *area_shapes(state, zones=zones)]
    aimed = aimed_at(state)
    shapes = list(chart(state.table, state.terrain, 6, on_the_sea))
    for ship in state.ships:
        if ship.pose and ship.status == "sunk":
            shapes += wreck(ship.fleet, ship.place.at, state.kind(ship).beam)
        elif ship.pose and ship.status == "waiting":
            shapes += waiting(ship, state.hull(ship).points, ship.id in aimed)
    for at in state.treasure:
        shapes += treasure_shapes(at)
    afloat = [ship for ship in state.afloat() if ship.pose]
    for ship in afloat:
        shapes += ship_shapes(state, ship)
    shapes += [_grapples(state, state.ship(a), state.ship(b)) for a, b in state.locked if state.ship(a).pose]
    for ship in sorted(afloat, key=lambda ship: ship.id in aimed):  # The last has first choice of a place.
        shapes.append(_label(state, ship, ship.id in aimed))
    return Scene(state.table, UNIT, tuple(shapes))


def ship_shapes(state: State, ship: Ship, pose: Pose | None = None) -> tuple[Shape, ...]:
    return _placed(state.kind(ship), ship.fleet, ship.structure, ship.chained, pose or ship.place)


@lru_cache(maxsize=256)
def _placed(kind: ShipClass, fleet: int, structure: int, chained: bool, pose: Pose) -> tuple[Shape, ...]:
    """Every page of a room draws the same ships, and most have not moved."""
    return tuple(moved(shape, pose.place) for shape in _model(kind, fleet, structure, chained))


def treasure_shapes(at: Point) -> tuple[Shape, ...]:
    """A chest."""
    place = Pose(*at, 0).place
    chest = (-0.55, -0.38), (0.55, -0.38), (0.55, 0.15), (0.4, 0.4), (-0.4, 0.4), (-0.55, 0.15)
    bands = ((-0.55, 0.08), (0.55, 0.08)), ((0, 0.18), (0, -0.12))
    return Area(place(chest), palette.COIN, palette.INK, 1.2, solid=True), Lines(
        tuple(map(place, bands)), palette.INK, 1.2
    )


def zone_shapes(state: State) -> list[Shape]:
    """The quarters, each with its fleet's name and pennant. A fleet with an area deploys there instead."""
    fleets = [i for i, fleet in enumerate(state.fleets) if not fleet.deploy_in]
    if state.free_setup or (state.fleets and not fleets):
        return []
    holders = {zone_of(state, fleet): fleet for fleet in reversed(fleets)}
    shapes: list[Shape] = []
    for i, zone in enumerate(zones(state.table)):
        fleet = holders.get(i)
        colour = palette.RIM if fleet is None else palette.fleet_colours(fleet).colour
        inside = Box.around(zone.corners, -min(state.table) / 160)
        shapes.append(Area(inside.corners, None, colour, 1, dashed=True))
        if fleet is not None:
            # By the table's middle line, clear of the corners, where the fleets and the zoom button are.
            west, north = zone.left == 0, zone.bottom > 0
            at = inside.right if west else inside.left, inside.top if north else inside.bottom
            inward, flag = (-1 if west else 1, -1 if north else 1), (pennant(fleet, (0, 0), 14),)
            shapes.append(Label(at, state.fleets[fleet].name, style="italic", nudge=inward, emblem=flag))
    return shapes


@lru_cache(maxsize=512)
def _model(kind: ShipClass, fleet: int, structure: int, chained: bool) -> tuple[Drawn, ...]:
    """A ship in its own frame. Lengths below are shares of its beam and of its length."""
    colours = palette.fleet_colours(fleet)

    def sized(*points: Point) -> Outline:
        return tuple((x * kind.beam, y * kind.length) for x, y in points)

    half_deck = (0.13, 0.33), (0.23, 0.22), (0.26, 0), (0.23, -0.32)
    deck = sized((0, 0.4), *half_deck, *((-x, y) for x, y in reversed(half_deck)))
    masts = _MASTS[kind.type]
    ports = [0.2 - 0.48 * (i + 0.5) / (2 * len(masts) + 1) for i in range(2 * len(masts) + 1)]
    guns = tuple(sized((side * 0.28, y), (side * 0.44, y)) for y in ports for side in (-1, 1))
    flag = sized(*((0.5 * y - 0.25, -0.35 - 0.125 * x) for x, y in colours.pennant))
    shapes: list[Drawn] = [
        Area(kind.outline, colours.colour, palette.INK, 1, solid=True),
        Area(deck, _PLANKS),
        Lines((*guns, sized((0, 0.3), (0, 0.49))), palette.INK, 0.9),
        Area(flag, palette.WHITE),
    ]
    lost = 1 - structure / kind.structure
    shapes += [
        _scar(*sized(at)[0], kind.beam * 0.19) for i, at in enumerate(_SCARS) if lost > i / len(_SCARS)
    ]
    for i, y in enumerate(masts):
        torn = structure <= 0 or lost >= (i + 1) / (len(masts) + 1) + 0.1
        shapes += _sail(kind, y * kind.length, len(masts), torn)
    if chained:
        links = [sized((-0.5, y), (0.5, y + rise)) for y, rise in ((-0.3, 0.45), (0.15, -0.45))]
        shapes.append(Lines(tuple(links), palette.INK, 2.5, dashed=True))
    return tuple(shapes)


def _sail(kind: ShipClass, mast: float, masts: int, torn: bool) -> list[Drawn]:
    """A yard with its sail bellying forward. A lone mast carries one great lateen, aslant."""
    half, belly = kind.beam * 0.49, kind.length * (0.26, 0.18, 0.135)[masts - 1]
    slant = kind.length * 0.13 if masts == 1 else 0
    spread = [i / 4 - 1 for i in range(9)]
    yard = tuple((x * half, mast - x * slant + belly * 0.2 * (1 - x * x)) for x in spread)
    leech = [
        (x * half, mast - x * slant + belly * (1 - x * x) ** 0.55 * (0.4 if torn and i % 2 else 1))
        for i, x in enumerate(spread)
    ]
    return [
        Area((*leech, *yard[-2:0:-1]), "#c9c3b4" if torn else palette.WHITE, palette.INK, 0.5),
        Lines((yard,), palette.INK, 1),
    ]


def _scar(x: float, y: float, size: float) -> Area:
    spikes = (direction(i * 36 + 10) for i in range(10))
    points = [
        (x + dx * size * (0.5 if i % 2 else 1), y + dy * size * (0.5 if i % 2 else 1))
        for i, (dx, dy) in enumerate(spikes)
    ]
    return Area(tuple(points), _SCORCH)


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


def _label(state: State, ship: Ship, aimed: bool) -> Label:
    """Its name and structure, over its pennant, its bar and its tokens. It goes astern if there is room."""
    # An id such as "rg" says nothing to a player, unless it is all that tells two galleons apart.
    plain = ship.type if ship.own else type_name(ship.type)
    name = ship.name or (id_label(ship.id) if len(ship.id) > 2 or has_twin(state, ship) else plain)
    short = shortened(name, _LONGEST_NAME)
    text = tr("{ship} · {structure}", ship=short, structure=ship.structure)
    full = state.kind(ship).structure
    tokens: list[Token] = ["coin"] * min(ship.treasure, 6)
    if ship.power:
        tokens.append("card")
    return Label(
        ship.place.at,
        text if ship.structure else tr("{ship} · sinking", ship=short),
        size=12,
        style="bold",
        nudge=direction(ship.place.heading + 180),
        least_scale=_NAMED_FROM,
        brief=text if aimed else str(ship.structure),
        spoken=tr(
            "{fleet}: {ship}, structure {left} of {full}, treasure {treasure}",
            fleet=state.fleets[ship.fleet].name,
            ship=name,
            left=ship.structure,
            full=full,
            treasure=ship.treasure,
        ),
        emblem=emblem(ship.fleet, ship.structure, full, tuple(tokens)),
        brief_emblem=emblem(ship.fleet, ship.structure, full, tuple(tokens), small=True),
    )
