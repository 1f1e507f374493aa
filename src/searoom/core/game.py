"""What everything above the games may ask of one. States and orders are frozen; rules are pure functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import (
    Any,
    Generic,
    Literal,
    NamedTuple,
    Protocol,
    TypedDict,
    TypeVar,
    Unpack,
    overload,
    runtime_checkable,
)

from searoom.core.contact import Body
from searoom.core.dice import Dice
from searoom.core.events import Event, Fault, Outcome
from searoom.core.geometry import Pose
from searoom.core.later import Words
from searoom.core.scene import Scene, Shape
from searoom.core.table import Land, Table

Status = Literal["afloat", "sunk", "captured", "waiting", "escaped"]
Skill = Literal["easy", "good"]


class Ship(Protocol):
    """The little that can be said of a ship in any game. Each game's is a frozen dataclass."""

    @property
    def id(self) -> str: ...
    @property
    def fleet(self) -> int: ...
    @property
    def type(self) -> str: ...
    @property
    def pose(self) -> Pose | None:
        """None until it is deployed. One that has left keeps its last, and one that waits has its place."""

    @property
    def status(self) -> Status: ...
    @property
    def strength(self) -> int:
        """Its structure or VBU: what damage comes off."""


class Fleet(Protocol):
    @property
    def name(self) -> str: ...


class State(Protocol):
    """Each game's is a frozen dataclass with at least these fields."""

    @property
    def rules(self) -> object:
        """The house rules: a frozen dataclass with a field for each of the game's settings."""

    @property
    def table(self) -> Table: ...
    @property
    def terrain(self) -> tuple[Land, ...]: ...
    @property
    def fleets(self) -> Sequence[Fleet]: ...
    @property
    def ships(self) -> Sequence[Ship]: ...
    @property
    def turn(self) -> int:
        """0 before play begins."""

    def ship(self, ship: str, /) -> Ship: ...


@runtime_checkable
class ShipOrder(Protocol):
    """An order that is given to one ship."""

    @property
    def ship(self) -> str: ...


@runtime_checkable
class RunOrder(ShipOrder, Protocol):
    @property
    def distance(self) -> float: ...


@runtime_checkable
class WheelOrder(ShipOrder, Protocol):
    @property
    def angle(self) -> float: ...


T = TypeVar("T")
S = TypeVar("S", bound=State)
_Ship = TypeVar("_Ship", bound=Ship)
_Fleet = TypeVar("_Fleet", bound=Fleet)
O = TypeVar("O")  # noqa: E741


class Result(NamedTuple, Generic[S]):
    state: S
    events: tuple[Event, ...] = ()


class Advice(NamedTuple, Generic[O]):
    order: O
    reason: Words

    @property
    def why(self) -> str:
        return str(self.reason)


SettingValue = bool | int | float | str


@dataclass(frozen=True)
class Setting:
    """One house rule: a choice among labelled values, or else a number between limits.

    Its labels are templates: give them to `tr` as they are shown.
    """

    key: str
    label: str
    clauses: tuple[str, ...]
    default: SettingValue
    choices: tuple[tuple[SettingValue, str], ...] = ()
    least: float = 0
    most: float = 0
    step: float = 1
    unit: str = ""


class Game(Protocol[S, O]):
    """With `free`, an order is a step of a position: it ignores whose turn it is, and is a first move."""

    key: str
    title: str
    """Both are taken from its `About`."""
    unit: str
    settings: tuple[Setting, ...]

    def check(self, state: S, *, setup: bool) -> list[Fault]:
        """All that is physically impossible; with `setup`, every broken rule of setting up as well."""

    def to_act(self, state: S) -> int | None:
        """The fleet that must decide, or None once the game is over. Rolls happen inside orders."""

    def prompt(self, state: S) -> str:
        """Whose decision it is and what they can do, in a sentence."""

    def options(self, state: S) -> Sequence[O]:
        """A finite menu of legal orders, never empty until the game is over.

        It has a single entry only where there is nothing to decide.
        """

    def faults(self, state: S, order: O, *, free: bool = False) -> list[Fault]: ...

    def apply(self, state: S, order: O, dice: Dice, *, free: bool = False) -> Result[S]:
        """Carry out an order, or raise Illegal."""

    def settle(self, state: S) -> Result[S]:
        """Close what a position's last free step left open, such as a phase of simultaneous fire."""

    def view(self, state: S, fleet: int | None) -> S:
        """The state as one fleet knows it; with None, as an onlooker does."""

    def outcome(self, state: S) -> Outcome | None: ...

    def advise(self, view: S, skill: Skill, random: Random) -> Advice[O]:
        """What a computer captain would order, and why."""

    def say(self, state: S, what: Event | Fault | Outcome) -> str:
        """Plain text for players. An event or a fault holds its own facts, and the state gives names."""

    def describe(self, state: S, order: O) -> str:
        """An order in a few words, fit for a button. `state` is the one before it, which has its cards."""

    def ship_name(self, state: S, ship: str) -> str: ...

    def hull(self, state: S, ship: str, pose: Pose | None = None) -> Body:
        """A ship's true outline, where it is or at another pose."""

    def ship_shapes(self, state: S, ship: str, pose: Pose | None = None) -> tuple[Shape, ...]:
        """A ship as it is drawn, where it is or at another pose."""

    def scene(self, state: S, *, zones: bool = False) -> Scene:
        """The table as it stands, with the deployment zones if asked."""

    def order_marks(self, state: S, order: O) -> tuple[Shape, ...]:
        """An order drawn over the state before it: path, contact, template and measurements."""


AnyGame = Game[State, object]
"""Whichever game. Its states and orders come from itself, so the registry's one cast to this is sound."""


class StateChanges(TypedDict, total=False):
    rules: object
    table: Table
    terrain: tuple[Land, ...]
    fleets: Sequence[Fleet]
    ships: Sequence[Ship]
    turn: int
    areas: tuple[object, ...]
    objectives: tuple[object, ...]
    ship_types: tuple[object, ...]
    free_setup: bool


class ShipChanges(TypedDict, total=False):
    id: str
    fleet: int
    name: str
    type: str
    own: object
    pose: Pose | None
    status: Status
    arrives: int | None


@overload
def changed(frozen: S, /, **changes: Unpack[StateChanges]) -> S: ...
@overload
def changed(frozen: _Ship, /, **changes: Unpack[ShipChanges]) -> _Ship: ...
@overload
def changed(
    frozen: _Fleet, /, *, name: str = ..., deploy_in: str | None = ..., notes: str = ...
) -> _Fleet: ...
@overload
def changed(frozen: RunOrder, /, *, distance: float) -> RunOrder: ...
@overload
def changed(frozen: WheelOrder, /, *, angle: float) -> WheelOrder: ...
def changed(frozen: Any, /, **changes: object) -> Any:
    """`dataclasses.replace` for shared code, which knows a game's objects only by their protocols."""
    return replace(frozen, **changes)


def with_settings(rules: T, values: Mapping[str, object]) -> T:
    """House rules with other values, by the keys of the game's settings. An unknown key fails."""
    return replace(rules, **values)  # type: ignore[type-var]
