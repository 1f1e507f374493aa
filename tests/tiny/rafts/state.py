"""A moment of a game, and the three orders."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from searoom.core.game import Status
from searoom.core.geometry import Pose
from searoom.core.table import Land, Table

LOGS = 2
POND = Table(24, 24)


@dataclass(frozen=True)
class Rules:
    hit_on: int = 4


@dataclass(frozen=True)
class Fleet:
    name: str


@dataclass(frozen=True)
class Raft:
    id: str
    fleet: int
    pose: Pose
    strength: int = LOGS
    type: str = "raft"

    @property
    def status(self) -> Status:
        return "afloat" if self.strength else "sunk"


@dataclass(frozen=True)
class Pond:
    rules: Rules
    table: Table
    terrain: tuple[Land, ...]
    fleets: tuple[Fleet, ...]
    ships: tuple[Raft, ...]
    orders_given: int = 0

    @property
    def turn(self) -> int:
        return self.orders_given and 1 + self.orders_given // max(1, len(self.fleets))

    @property
    def afloat(self) -> list[Raft]:
        return [raft for raft in self.ships if raft.strength]

    def ship(self, ship: str, /) -> Raft:
        return next(raft for raft in self.ships if raft.id == ship)

    def with_raft(self, new: Raft) -> "Pond":
        return replace(self, ships=tuple(new if raft.id == new.id else raft for raft in self.ships))


class Paddle(NamedTuple):
    ship: str
    turn: float


class Throw(NamedTuple):
    ship: str
    target: str


@dataclass(frozen=True)
class Drift:
    pass


Order = Paddle | Throw | Drift
