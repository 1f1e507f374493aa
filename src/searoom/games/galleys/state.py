"""Ships, fleets and everything else that one moment of a game holds."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from searoom.core.frozen import replace
from searoom.core.game import Status
from searoom.core.geometry import Point, Pose
from searoom.core.scenario.parts import ScenarioParts, ScenarioShip
from searoom.core.table import Land, Table
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.lists import LISTS, WITH_CORVUS, Command, FleetList
from searoom.games.galleys.orders import Manoeuvre
from searoom.games.galleys.types import TRANSPORT, TYPES, Grade, ShipType, own_profile

Edge = Literal["south", "north"]
EDGES: tuple[Edge, ...] = ("south", "north")
Flank = Literal["west", "east"]
RolledLand = Literal["coast", "island"]
Mission = Literal["escort", "repression"]
Phase = Literal["opening", "deployment", "reserves", "initiative", "orders", "over"]

POINTS = 200
LARGE_FROM = 300
SMALL_TABLE = Table(80, 80)
LARGE_TABLE = Table(120, 120)


def table_for(points: int) -> Table:
    """G1.8."""
    return SMALL_TABLE if points < LARGE_FROM else LARGE_TABLE


@dataclass(frozen=True)
class Ship(ScenarioShip):
    """`damage` is the VBU that it has lost. With no `grade` it has its list's."""

    id: str
    fleet: int
    type: str
    pose: Pose | None = None
    grade: Grade | None = None
    marines: int = 0
    flagship: bool = False
    damage: int = 0
    disordered: bool = False
    status: Status = "afloat"

    @property
    def like(self) -> str:
        """Its printed type, or the one that its own is like (S6.1)."""
        return self.own.like if self.own else self.type

    @property
    def numbers(self) -> ShipType:
        """Its type's, before any list gives it a corvus: see `State.profile`."""
        return own_profile(TYPES[self.own.like], self.own) if self.own else TYPES[self.type]

    @property
    def size(self) -> int:
        """Its starting VBU (G1.6)."""
        return (self.numbers if self.own else TYPES[self.type]).vbu

    @property
    def vbu(self) -> int:
        return max(0, self.size - self.damage)

    @property
    def strength(self) -> int:
        return self.vbu

    @property
    def in_play(self) -> bool:
        return self.status == "afloat" and self.pose is not None

    @property
    def place(self) -> Pose:
        """Its pose, where it is known to have been deployed."""
        assert self.pose is not None, f"{self.id} is not deployed"
        return self.pose

    def with_vbu(self, vbu: int) -> "Ship":
        return replace(self, damage=self.size - vbu)


@dataclass(frozen=True)
class Fleet:
    """`leader` is the leader's bonus. With no `command` it has its list's cheapest."""

    name: str
    list: str | None = None
    edge: Edge = "south"
    leader: int = 1
    command: Command | None = None
    mission: Mission | None = None
    deploy_in: str | None = None
    own_list: FleetList | None = field(default=None, hash=False)
    """The scenario's own list that `list` names, if it is no printed one."""
    notes: str = ""

    @property
    def fleet_list(self) -> FleetList | None:
        return (self.own_list or LISTS[self.list]) if self.list else None

    @property
    def structure(self) -> Command:
        return self.command or (self.fleet_list.cheapest_command if self.fleet_list else "average")

    def usual_grade(self, type: str) -> Grade:
        return listed.grade if (listed := self.fleet_list) and type != TRANSPORT else "B"


class Boarding(NamedTuple):
    """`fresh` until its first round has been fought."""

    starter: str
    target: str
    fresh: bool = False


@dataclass(frozen=True)
class Activation:
    """The ship, or the column front ship first, that is part way through its orders (G3.1)."""

    ships: tuple[str, ...]
    moves: int = 0
    failed: bool = False
    """It failed the test for its last move, and will end disordered."""
    rammed: str | None = None
    evaded: tuple[str, ...] = ()
    pending: Manoeuvre | None = None
    """A move that waits for its target to evade or stand."""


class _ShipIndex:
    """What is looked up among a state's ships."""

    last: ClassVar["_ShipIndex"]

    def __init__(self, ships: tuple[Ship, ...]) -> None:
        self.ships, self.by_id = ships, {ship.id: ship for ship in ships}
        self.middles = [(ship, ship.pose[:2]) for ship in ships if ship.pose and ship.status == "afloat"]
        self.afloat = tuple([ship for ship, _ in self.middles])
        self.flagships = {ship.fleet: ship for ship in reversed(ships) if ship.flagship}


_ShipIndex.last = _ShipIndex(())


@dataclass(frozen=True)
class State(ScenarioParts):
    SHALLOW: ClassVar[tuple[str, ...]] = ("moneris", "biremis")

    fleets: tuple[Fleet, ...] = ()
    ships: tuple[Ship, ...] = ()
    table: Table = SMALL_TABLE
    terrain: tuple[Land, ...] = ()
    rules: Rules = field(default_factory=Rules)
    points: int = POINTS
    roll_terrain: bool = False
    locks: tuple[tuple[str, str], ...] = ()
    """Pairs held together by a ram, the rammer first."""
    boardings: tuple[Boarding, ...] = ()
    """In the order in which they began. Each is between ships that are locked."""
    turn: int = 0
    phase: Phase = "opening"
    defender: int | None = None
    first: int = 0
    """The fleet that won this turn's initiative."""
    side: int = 0
    """The fleet that is deploying or giving orders."""
    activated: frozenset[str] = frozenset()
    activation: Activation | None = None
    fleet_lists: tuple[tuple[str, FleetList], ...] = field(default=(), hash=False)
    """The scenario's own, each with its key."""

    @property
    def lists(self) -> dict[str, FleetList]:
        """Every list on offer. One of the scenario's own replaces a printed one of the same key."""
        return LISTS | dict(self.fleet_lists)

    @cached_property
    def _index(self) -> _ShipIndex:
        """Most steps leave the ships as they were, and then the new state shares the old one's."""
        if (index := _ShipIndex.last).ships is not self.ships:
            index = _ShipIndex.last = _ShipIndex(self.ships)
        return index

    @property
    def by_id(self) -> dict[str, Ship]:
        return self._index.by_id

    @property
    def afloat(self) -> tuple[Ship, ...]:
        """The ships on the table."""
        return self._index.afloat

    @property
    def middles(self) -> list[tuple[Ship, Point]]:
        return self._index.middles

    @cached_property
    def held(self) -> frozenset[str]:
        """The ships that are stationary."""
        return frozenset([id for pair in self.locks for id in pair])

    def ship(self, id: str) -> Ship:
        return self._index.by_id[id]

    def ships_of(self, fleet: int) -> tuple[Ship, ...]:
        return tuple([ship for ship in self.ships if ship.fleet == fleet])

    def with_ships(self, *changed: Ship) -> "State":
        """With these in place of the ships of the same ids."""
        new = {ship.id: ship for ship in changed}
        return replace(self, ships=tuple([new.get(ship.id, ship) for ship in self.ships]))

    def opponent(self, fleet: int) -> int:
        """The other fleet. A fleet alone on the table takes both turns as one."""
        return (fleet + 1) % max(1, len(self.fleets))

    def profile(self, ship: Ship) -> ShipType:
        """Its type as its fleet's list builds it."""
        listed, like = self.fleets[ship.fleet].fleet_list, ship.like
        printed = (WITH_CORVUS if listed and like in listed.corvus else TYPES)[like]
        return own_profile(printed, ship.own) if ship.own else printed

    def grade(self, ship: Ship) -> Grade:
        return ship.grade or self.fleets[ship.fleet].usual_grade(ship.like)

    def rate(self, ship: Ship) -> float:
        """How far it may go in one move (G1.5)."""
        return self.profile(ship).rate / (2 if ship.damage else 1)

    def flagship(self, fleet: int) -> Ship | None:
        return self._index.flagships.get(fleet)

    def locked_with(self, id: str) -> list[str]:
        return [b if a == id else a for a, b in self.locks if id in (a, b)]

    def stationary(self, id: str) -> bool:
        """G4.7."""
        return id in self.held

    def fighting(self, id: str) -> list[str]:
        """The enemies in a boarding with it."""
        return [b if a == id else a for a, b, _ in self.boardings if id in (a, b)]

    def freed(self, id: str) -> "State":
        """With it rams and boardings ended."""
        return replace(
            self,
            locks=tuple(pair for pair in self.locks if id not in pair),
            boardings=tuple(boarding for boarding in self.boardings if id not in boarding[:2]),
        )
