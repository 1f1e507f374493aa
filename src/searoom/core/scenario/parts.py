"""What a scenario adds to a game's state: areas, objectives, reinforcements and ship types of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist
from typing import ClassVar, Literal, NamedTuple, Protocol, cast

from searoom.core.contact import Body, overlaps
from searoom.core.game import Fleet, Ship, State
from searoom.core.geometry import TOLERANCE, Box, Outline, Point, edges, encloses, nearest_on
from searoom.core.table import Land

LETTER = "S"
LOST = ("sunk", "captured")

Goal = Literal["sink", "escape", "treasure", "hold", "protect"]
ObjectiveStatus = Literal["open", "met", "failed"]
StatValue = float | tuple[float, ...]


@dataclass(frozen=True)
class NamedArea:
    name: str
    outline: Outline

    @cached_property
    def box(self) -> Box:
        return Box.around(self.outline)

    def covers(self, point: Point) -> bool:
        """Inside it or on its line (S1.1)."""
        return self.box.holds((point,)) and (
            encloses(self.outline, point)
            or any(dist(point, nearest_on(point, a, b)) <= TOLERANCE for a, b in edges(self.outline))
        )

    def holds(self, hull: Body) -> bool:
        """Wholly inside it (S1.2). It may be concave, so no part of its line may cut the hull."""
        return all(map(self.covers, (*hull.points, (hull.x, hull.y)))) and not any(
            overlaps(hull, Body((a, b))) for a, b in edges(self.outline) if a != b
        )


class OwnType(NamedTuple):
    """A printed type with some numbers changed, each under its key in a file (S6.1)."""

    name: str
    like: str
    changes: tuple[tuple[str, StatValue], ...] = ()


@dataclass(frozen=True)
class Objective:
    """It wins outright, or else is worth `points` (S4, S5)."""

    fleet: int
    goal: Goal
    area: str = ""
    """To escape by, or to hold."""
    ships: tuple[str, ...] = ()
    """To sink, to protect, or that may escape. With none, any ship of the fleet may."""
    count: int = 0
    """Of ships to escape, or of treasure. With 0, every ship that may escape must."""
    by_turn: int | None = None
    wins: bool = False
    points: int = 0
    status: ObjectiveStatus = "open"


@dataclass(frozen=True, kw_only=True)
class ScenarioShip:
    """A ship that waits (S3.1) has the status "waiting", and its place as its pose."""

    name: str = ""
    arrives: int | None = None
    own: OwnType | None = None
    """The scenario's own type that it `type` names, if it is no printed one."""
    treasure = 0
    """A field, in a game that has treasure."""


class AnyShip(Ship, Protocol):
    @property
    def name(self) -> str: ...
    @property
    def arrives(self) -> int | None: ...
    @property
    def own(self) -> OwnType | None: ...
    @property
    def treasure(self) -> int: ...
    @property
    def like(self) -> str:
        """Its printed type, or the one that its own is like."""


class AnyFleet(Fleet, Protocol):
    @property
    def deploy_in(self) -> str | None:
        """The area that is its zone (S1.2)."""

    @property
    def notes(self) -> str:
        """Its own briefing."""


@dataclass(frozen=True, kw_only=True)
class ScenarioParts:
    SHALLOW: ClassVar[tuple[str, ...]] = ()
    """The types that clear a shoal which lists none."""

    areas: tuple[NamedArea, ...] = ()
    objectives: tuple[Objective, ...] = ()
    ship_types: tuple[OwnType, ...] = ()
    free_setup: bool = False

    def area(self, name: str) -> NamedArea:
        return {area.name: area for area in self.areas}[name]

    def own_type(self, name: str) -> OwnType | None:
        return next((own for own in self.ship_types if own.name == name), None)

    def clears(self, land: Land) -> tuple[str, ...]:
        """The types to which it is open sea (S2.1)."""
        return () if land.kind != "shoal" else self.SHALLOW if land.clears is None else land.clears

    def bars(self, land: Land, ship: AnyShip) -> bool:
        """Whether it is land to it."""
        return land.kind != "shoal" or {ship.type, ship.like}.isdisjoint(self.clears(land))


class ScenarioState(State, Protocol):
    """The state of any game that has the scenario rules."""

    @property
    def fleets(self) -> Sequence[AnyFleet]: ...
    @property
    def ships(self) -> Sequence[AnyShip]: ...
    @property
    def areas(self) -> tuple[NamedArea, ...]: ...
    @property
    def objectives(self) -> tuple[Objective, ...]: ...
    @property
    def ship_types(self) -> tuple[OwnType, ...]: ...
    @property
    def free_setup(self) -> bool: ...

    def ship(self, ship: str, /) -> AnyShip: ...
    def area(self, name: str) -> NamedArea: ...
    def own_type(self, name: str) -> OwnType | None: ...
    def clears(self, land: Land) -> tuple[str, ...]: ...
    def bars(self, land: Land, ship: AnyShip) -> bool: ...


def scenario_parts(state: State) -> ScenarioState | None:
    """For shared code: the same state, or None if its game has no scenario rules."""
    return cast("ScenarioState", state) if isinstance(state, ScenarioParts) else None


def own_briefings(state: State) -> dict[int, str]:
    """By fleet, for those that have one."""
    extras = scenario_parts(state)
    return {i: fleet.notes for i, fleet in enumerate(extras.fleets if extras else ()) if fleet.notes.strip()}


def aimed_at(state: ScenarioState) -> set[str]:
    """The ships that objectives name. Pictures give their names at any scale."""
    return {ship for objective in state.objectives for ship in objective.ships}
