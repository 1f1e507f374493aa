"""Which ships each arc can hit, at what range and with how many dice; and why not the others (A6)."""

from functools import lru_cache
from math import hypot
from typing import Literal, NamedTuple

from searoom.core.dice import Tally
from searoom.core.events import Fault
from searoom.core.geometry import TOLERANCE, Outline, Point
from searoom.games.amiraux.ships import SIDES, Side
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

Band = Literal["short", "long"]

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
    seen = _sightings(_Placings(state), ship.id)
    return [s for s in seen if state.hostile(ship, state.ship(s.target))] if state.pacts else list(seen)


def open_shots(state: State, fleet: int) -> list[tuple[Ship, Sighting]]:
    """All that a fleet's unfired arcs bear on."""
    return [
        (ship, s) for ship in state.afloat(fleet) for s in targets(state, ship) if s.side not in ship.fired
    ]


def aim(state: State, ship: Ship, side: Side, target: Ship) -> Aim:
    def refused(rule: str, kind: str, **facts: object) -> Aim:
        facts |= {"ship": ship.id, "side": side, "target": target.id}
        return Aim(side, target.id, dice, sighting, Fault(rule, kind, facts, (ship.id, target.id)))

    dice = dice_for(state, ship, side)
    sighting = next((s for s in _sightings(_Placings(state), ship.id) if s[:2] == (side, target.id)), None)
    if target.fleet == ship.fleet:
        return refused("A6.7", "fire_ally")
    if not state.hostile(ship, target):
        return refused("A8.14", "truce")
    if side in ship.fired:
        return refused("A6.7", "fired_already")
    if sighting:
        return Aim(side, target.id, dice, sighting, None)
    cone = template(state, ship, side)
    alone = sweep(cone, hull_edges(state, [target]))
    if not alone:
        return refused("A6.3", "not_under", arc=state.rules.arc)
    seen = look(state, ship, cone, max(hypot(*end) for glimpse in alone for end in glimpse[1:]))
    if ranges := [hypot(*glimpse.nearest) for glimpse in seen if glimpse.thing.ship == target.id]:
        return refused("A6.5", "out_of_range", range=min(ranges), most=cone.long)
    hiding = (glimpse.thing for glimpse in seen if any(_in_line(glimpse, part) for part in alone))
    return refused("A6.3", "blocked", things=tuple(dict.fromkeys(hiding)))


def aims(state: State, ship: Ship) -> list[Aim]:
    """Every arc against every ship of the other fleets."""
    others = [other for other in state.afloat() if other.fleet != ship.fleet]
    return [aim(state, ship, side, other) for side in SIDES for other in others]


def _in_line(a: Glimpse, b: Glimpse) -> bool:
    def left_of(p: Point, q: Point) -> bool:
        return p[0] * max(q[1], TOLERANCE) < q[0] * max(p[1], TOLERANCE)

    return left_of(a.left, b.right) and left_of(b.left, a.right)


class _Placings:
    """A state, equal to any other in which all lies as it does: nothing moves during a phase of fire."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.ships = tuple(
            [(s.pose, s.id, s.type, s.own, s.fleet) for s in state.ships if s.status == "afloat"]
        )

    def __hash__(self) -> int:
        return hash(self.ships[:1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Placings) and (self.ships, self.state.terrain, self.state.rules) == (
            other.ships,
            other.state.terrain,
            other.state.rules,
        )


@lru_cache(maxsize=64)
def _sightings(table: _Placings, name: str) -> tuple[Sighting, ...]:
    state = table.state
    ship = state.ship(name)
    found: list[Sighting] = []
    for side in sorted(sides_facing(state, ship), key=SIDES.index):
        cone = template(state, ship, side)
        near = ships_under(state, ship, cone, cone.long)
        enemies = {other.id for other in near if other.fleet != ship.fleet}
        if not enemies:
            continue
        seen = sweep(cone, hull_edges(state, near) + shore_edges(state, cone, cone.long))
        points = [(glimpse.nearest, glimpse.thing.ship) for glimpse in seen if glimpse.thing.ship in enemies]
        for distance, point, target in sorted(
            (hypot(*point), point, target or "") for point, target in points
        ):
            if target in enemies and distance <= cone.long + TOLERANCE:
                enemies.remove(target)
                band: Band = "short" if distance <= cone.short + TOLERANCE else "long"
                found.append(Sighting(side, target, distance, band, cone.tip.point(*point)))
    return tuple(found)
