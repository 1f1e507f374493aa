"""Everything that there is to know about a game at one moment."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, TypedDict, Unpack, cast

from searoom.core.contact import Body
from searoom.core.events import Event
from searoom.core.frozen import replace
from searoom.core.game import Status
from searoom.core.geometry import Point, Pose
from searoom.core.scenario.parts import ScenarioParts, ScenarioShip
from searoom.core.table import Land, Table
from searoom.games.amiraux.house_rules import STANDARD, HouseRules
from searoom.games.amiraux.powers import HIDDEN, POWERS, Face
from searoom.games.amiraux.ships import ShipClass, ShipType, Side, hull_at, own_class

TABLE = Table(48, 48)

Phase = Literal[
    "setup", "discussion", "pacts", "movement", "aiming", "shooting", "evasion", "boarding", "over"
]
"""A3.1's four, and the moments between: pacts open movement, and "aiming" is the lot for firing."""

CardChoice = Literal["play", "keep", "hidden"]
Pair = tuple[str, str]
Log = list[Event]
"""What a rule reports as it goes. It is the only thing that a rule ever changes."""


@dataclass(frozen=True)
class Ship(ScenarioShip):
    id: str
    fleet: int
    type: str
    pose: Pose | None
    """None in a game played with real models, where only the bookkeeping is ours."""
    structure: int
    treasure: int = 0
    power: Face | None = None
    status: Status = "afloat"
    chained: bool = False
    """It loses its next move (A8.11)."""
    fired: tuple[Side, ...] = ()
    salvo: bool = False
    evading: bool = False
    shot: int = 0
    """Structure lost to this phase's fire, which an evasion would give back."""
    choice: CardChoice | None = None
    """What it has secretly decided to do with its card in the coming boarding roll."""

    @property
    def like(self) -> ShipType:
        """Its printed type, or the one that its own is like (S6.1)."""
        return cast("ShipType", self.own.like if self.own else self.type)

    @cached_property
    def face_down(self) -> "Ship":
        """As other fleets see it, if it holds a card."""
        return replace(self, power=HIDDEN, choice=self.choice and HIDDEN)

    @property
    def strength(self) -> int:
        return self.structure

    @property
    def afloat(self) -> bool:
        return self.status == "afloat"

    @property
    def place(self) -> Pose:
        """Its pose, for the rules that cannot do without one."""
        if self.pose is None:
            raise ValueError(f"The ship {self.id} is not on the table.")
        return self.pose


class ShipChanges(TypedDict, total=False):
    pose: Pose | None
    structure: int
    treasure: int
    power: Face | None
    status: Status
    chained: bool
    fired: tuple[Side, ...]
    salvo: bool
    evading: bool
    shot: int
    choice: CardChoice | None


@dataclass(frozen=True)
class Fleet:
    name: str
    hand: tuple[Face, ...] = POWERS
    trophies: int = 0
    deploy_in: str | None = None
    notes: str = ""

    @cached_property
    def face_down(self) -> "Fleet":
        return replace(self, hand=(HIDDEN,) * len(self.hand))


class FleetChanges(TypedDict, total=False):
    hand: tuple[Face, ...]
    trophies: int


class LastStep(NamedTuple):
    """What a position's step leaves for the next: open fire, or a move that did or did not meet anything."""

    kind: Literal["fire", "sailed", "contact"]
    ship: str = ""


@dataclass(frozen=True)
class State(ScenarioParts):
    SHALLOW: ClassVar[tuple[str, ...]] = ("caravel",)

    fleets: tuple[Fleet, ...] = ()
    ships: tuple[Ship, ...] = ()
    rules: HouseRules = STANDARD
    table: Table = TABLE
    terrain: tuple[Land, ...] = ()
    treasure: tuple[Point, ...] = ()
    locked: tuple[Pair, ...] = ()
    """Boardings, in the order in which they locked."""
    pacts: tuple[tuple[int, int], ...] = ()
    turn: int = 0
    phase: Phase = "setup"
    seats: tuple[int, ...] = ()
    """The fleets clockwise round the table; if empty, as they are listed."""
    fleets_due: tuple[int, ...] = ()
    """Still to give out powers, or to fire."""
    types_due: tuple[ShipType, ...] = ()
    """Still to draw their lot and move."""
    ships_due: tuple[str, ...] = ()
    """Still to move, or to be asked about a pact or an evasion."""
    fights_due: tuple[Pair, ...] = ()
    holed: tuple[tuple[str, int], ...] = ()
    """Ships that will sink as this phase's fire ends, each with the fleet that took its last point."""
    last_step: LastStep | None = None

    def ship(self, ship: str) -> Ship:
        for found in self.ships:
            if found.id == ship:
                return found
        raise KeyError(ship)

    def kind(self, ship: Ship) -> ShipClass:
        if ship.own:
            return own_class(self.rules.classes[ship.like], ship.own)
        return self.rules.classes[ship.type]

    def radius(self, ship: Ship) -> float:
        return self.kind(ship).radius if ship.own else self.rules.radii[ship.type]

    @property
    def largest_radius(self) -> float:
        """Of any type that may be in this game."""
        if not self.ship_types:
            return max(self.rules.radii.values())
        own = [own_class(self.rules.classes[each.like], each).radius for each in self.ship_types]
        return max(*self.rules.radii.values(), *own)

    def hull(self, ship: Ship, pose: Pose | None = None) -> Body:
        return hull_at(self.kind(ship), pose or ship.place)

    def afloat(self, fleet: int | None = None) -> list[Ship]:
        return [s for s in self.ships if s.status == "afloat" and (fleet is None or s.fleet == fleet)]

    def has_admiral(self, fleet: int) -> bool:
        """One who waits or has escaped is not lost, and still has the cards."""
        return any(s.fleet == fleet and s.like == "frigate" and s.status != "sunk" for s in self.ships)

    def at_peace(self, fleet: int, other: int) -> bool:
        return (fleet, other) in self.pacts or (other, fleet) in self.pacts

    def hostile(self, ship: Ship, other: Ship) -> bool:
        return ship.fleet != other.fleet and not (self.pacts and self.at_peace(ship.fleet, other.fleet))

    def locked_with(self, ship: str) -> list[str]:
        return [a if b == ship else b for a, b in self.locked if ship in (a, b)]

    def held(self, ship: Ship) -> bool:
        """Whether a boarding or chains keep it from moving."""
        return ship.chained or any(ship.id in pair for pair in self.locked)

    def with_ship(self, ship: str, **changes: Unpack[ShipChanges]) -> "State":
        return replace(self, ships=tuple([replace(s, **changes) if s.id == ship else s for s in self.ships]))

    def with_fleet(self, fleet: int, **changes: Unpack[FleetChanges]) -> "State":
        return replace(
            self,
            fleets=tuple([replace(f, **changes) if i == fleet else f for i, f in enumerate(self.fleets)]),
        )

    def seen_by(self, fleet: int | None) -> "State":
        """With the other fleets' cards face down (A8.1). How many they hold, and where, is no secret."""
        fleets = [f if i == fleet else f.face_down for i, f in enumerate(self.fleets)]
        ships = [s.face_down if s.power and s.fleet != fleet else s for s in self.ships]
        return replace(self, fleets=tuple(fleets), ships=tuple(ships))
