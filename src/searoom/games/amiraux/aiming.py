"""Which ships each arc can hit, at what range and with how many dice; and why not the others (A6)."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from math import dist, hypot
from typing import NamedTuple

from searoom.core.dice import Tally
from searoom.core.events import Fault
from searoom.core.frozen import replace
from searoom.core.geometry import TOLERANCE, Outline, Point
from searoom.games.amiraux.faults import Blocked, FireAlly, FiredAlready, NotUnder, OutOfRange, Truce
from searoom.games.amiraux.ships import SIDES, Band, Side
from searoom.games.amiraux.sight import (
    Glimpse,
    Template,
    hull_edges,
    lit,
    look,
    ships_under,
    shore_edges,
    sides_facing,
    sweep,
    template,
)
from searoom.games.amiraux.state import Ship, State

HITS_ON: dict[Band, int] = {"short": 3, "long": 5}
HIT_DAMAGE, SIX_DAMAGE = 1, 2
TALLIES: dict[Band, Tally] = {
    band: Tally((*(HIT_DAMAGE * (face >= least) for face in range(1, 6)), SIX_DAMAGE))
    for band, least in HITS_ON.items()
}
"""The damage that each face does."""


class Sighting(NamedTuple):
    """A ship in plain view and in range: `at` is its nearest visible point."""

    side: Side
    target: str
    range: float
    band: Band
    at: Point


class Aim(NamedTuple):
    """One arc against one ship. With a `fault` it cannot fire, and it may have no `sighting`."""

    side: Side
    target: str
    dice: int
    sighting: Sighting | None
    fault: Fault | None


class Arc(NamedTuple):
    """One template as it lies: `short` and `long` are what is in no shadow, out to each range."""

    side: Side
    template: Template
    short: Outline
    long: Outline


def dice_for(state: State, ship: Ship, side: Side) -> int:
    return state.kind(ship).dice(side) * (2 if ship.salvo else 1)


def arc_of(state: State, ship: Ship, side: Side) -> Arc:
    cone = template(state, ship, side)
    seen = look(state, ship, cone, cone.long)
    return Arc(side, cone, lit(cone, seen, cone.short), lit(cone, seen, cone.long))


def targets(state: State, ship: Ship) -> list[Sighting]:
    """The enemies that a ship's arcs bear on, fired or not: arc by arc, the nearest first."""
    return list(_hostile(state, ship, _known(_Chart(state)).sightings(ship)))


def in_sight(state: State, fleet: int) -> Iterator[tuple[Ship, Sighting]]:
    """The `targets` of each ship of a fleet."""
    chart = _known(_Chart(state))
    for ship in state.afloat(fleet):
        for seen in _hostile(state, ship, chart.sightings(ship)):
            yield ship, seen


def _hostile(state: State, ship: Ship, seen: Sequence[Sighting]) -> Sequence[Sighting]:
    return [s for s in seen if state.hostile(ship, state.ship(s.target))] if state.pacts else seen


def open_shots(state: State, fleet: int) -> list[tuple[Ship, Sighting]]:
    """All that a fleet's unfired arcs bear on."""
    return [(ship, seen) for ship, seen in in_sight(state, fleet) if seen.side not in ship.fired]


def aim(state: State, ship: Ship, side: Side, target: Ship) -> Aim:
    def refused(fault: Fault) -> Aim:
        return Aim(side, target.id, dice, sighting, fault)

    pair, dice = (ship.id, target.id), dice_for(state, ship, side)
    sighting = next((s for s in _known(_Chart(state)).sightings(ship) if s[:2] == (side, target.id)), None)
    if target.fleet == ship.fleet:
        return refused(FireAlly(*pair))
    if not state.hostile(ship, target):
        return refused(Truce(*pair))
    if side in ship.fired:
        return refused(FiredAlready(*pair, side))
    if sighting:
        return Aim(side, target.id, dice, sighting, None)
    cone = template(state, ship, side)
    alone = sweep(cone, hull_edges(state, [target]))
    if not alone:
        return refused(NotUnder(*pair, side, state.rules.arc))
    seen = look(state, ship, cone, max(hypot(*end) for glimpse in alone for end in glimpse[1:]))
    if ranges := [hypot(*glimpse.nearest) for glimpse in seen if glimpse.thing.ship == target.id]:
        return refused(OutOfRange(*pair, min(ranges), cone.long))
    hiding = (glimpse.thing for glimpse in seen if any(_in_line(glimpse, part) for part in alone))
    return refused(Blocked(*pair, side, tuple(dict.fromkeys(hiding))))


def _in_line(a: Glimpse, b: Glimpse) -> bool:
    def left_of(p: Point, q: Point) -> bool:
        return p[0] * max(q[1], TOLERANCE) < q[0] * max(p[1], TOLERANCE)

    return left_of(a.left, b.right) and left_of(b.left, a.right)


class _Chart:
    """What each ship can see, found when first asked. It serves for as long as nothing moves."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.placings = [(s.pose, s.id, s.type, s.own, s.fleet) for s in state.ships if s.status == "afloat"]
        self._seen: dict[str, tuple[Sighting, ...]] = {}

    def __hash__(self) -> int:
        return hash(tuple(self.placings[:1]))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Chart) and (self.placings, self.state.terrain, self.state.rules) == (
            other.placings,
            other.state.terrain,
            other.state.rules,
        )

    @cached_property
    def _middles(self) -> list[tuple[Point, Ship]]:
        return [(ship.pose[:2], ship) for ship in self.state.afloat() if ship.pose]

    @cached_property
    def _reach(self) -> float:
        return self.state.rules.long_range + 2 * max(map(self.state.radius, self.state.ships)) + 1

    def sightings(self, ship: Ship) -> tuple[Sighting, ...]:
        if (seen := self._seen.get(ship.id)) is None:
            at, reach = ship.place.at, self._reach
            near = tuple([other for middle, other in self._middles if dist(middle, at) <= reach])
            seen = self._seen[ship.id] = _sightings(replace(self.state, ships=near), ship)
        return seen


@lru_cache(maxsize=8)
def _known(chart: _Chart) -> _Chart:
    """The first that was made of all the charts like this one."""
    return chart


def _sightings(state: State, ship: Ship) -> tuple[Sighting, ...]:
    found: list[Sighting] = []
    for side in sorted(sides_facing(state, ship), key=SIDES.index):
        cone = template(state, ship, side)
        near = ships_under(state, ship, cone, cone.long)
        enemies = {other.id for other in near if other.fleet != ship.fleet}
        if not enemies:
            continue
        seen = sweep(
            cone, hull_edges(state, near) + (shore_edges(state, cone, cone.long) if state.terrain else [])
        )
        points = [(glimpse.nearest, glimpse.thing.ship) for glimpse in seen if glimpse.thing.ship in enemies]
        for distance, point, target in sorted(
            (hypot(*point), point, target or "") for point, target in points
        ):
            if target in enemies and distance <= cone.long + TOLERANCE:
                enemies.remove(target)
                band: Band = "short" if distance <= cone.short + TOLERANCE else "long"
                found.append(Sighting(side, target, distance, band, cone.tip.point(*point)))
    return tuple(found)
