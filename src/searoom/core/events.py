"""What happened and what was refused, as data that cites its rule. Each kind is a class with typed fields:

    class Pushed(ShipEvent, kind="pushed", rule="A5.3"):
        distance: Length

A kind whose clause varies has `rule` as a field. A class with no kind only lends its fields to others.
Lessons and `--json` use the names of kinds and fields.
"""

from collections.abc import Iterable, Mapping
from dataclasses import FrozenInstanceError, dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple, Self, dataclass_transform

from searoom.core.dice import Roll
from searoom.core.geometry import Point
from searoom.core.refusal import Refusal

# A field's type tells `core.wording` how to say it.
ShipId = Annotated[str, "ship"]
ShipIds = Annotated[tuple[str, ...], "ships"]
FleetIndex = Annotated[int, "fleet"]
FleetIndexes = Annotated[tuple[int, ...], "fleets"]
Length = Annotated[float, "a measured length"]
Limit = Annotated[float, "the longest that a rule allows"]
Minimum = Annotated[float, "the shortest that a rule allows"]
Bound = Annotated[float, "any other number that a rule sets"]


class Record:
    """Each subclass is a frozen dataclass. They share these methods, as generated ones slow imports."""

    kind: str
    types: ClassVar[dict[str, object]] = {}
    """Each field's annotation, in order."""
    _defaults: ClassVar[dict[str, object]] = {}

    def __init_subclass__(cls, **constants: object) -> None:
        if not constants:
            return
        cls.types = cls.types | cls.__annotations__
        cls._defaults = cls._defaults | {name: vars(cls)[name] for name in cls.types if name in vars(cls)}
        cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` spends long on making one.
        dataclass(cls, init=False, repr=False, eq=False)
        for name, value in constants.items():
            setattr(cls, name, value)

    def __init__(self, *values: object, **named: object) -> None:
        fields, types = self.__dict__, self.types
        fields.update(zip(types, values))  # noqa: B905 - a keyword would slow every rule.
        if named or len(values) != len(types):
            repeated = fields.keys() & named
            fields.update(self._defaults | fields | named)
            if repeated or len(values) > len(types) or fields.keys() != types.keys():
                raise TypeError(f"{type(self).__name__} takes {', '.join(types)}")

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def _values(self) -> tuple[object, ...]:
        return tuple(self.__dict__[name] for name in self.types)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and type(other) is type(self) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash((self.kind, self._values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._values()}"


@dataclass_transform(frozen_default=True)
class Event(Record):
    rule: str
    rolls: tuple[Roll, ...] = ()
    clash: bool = False
    """Enemies came to blows: a shot, a ram or a boarding."""
    secret: str = ""
    """The field that only the fleet `owner` may know. For all others it is None."""
    owner: int | None = None

    def __init_subclass__(
        cls, *, kind: str = "", rule: str = "", clash: bool = False, secret: str = ""
    ) -> None:
        super().__init_subclass__(kind=kind, rule=rule, clash=clash, secret=secret)

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        """What is no secret, by name, for lesson files. Code reads the fields."""
        return {name: self.__dict__[name] for name in self.types if name != self.secret}

    def seen_by(self, fleet: int | None) -> Self:
        """The event as one fleet knows it; with None, as an onlooker does."""
        if not self.secret or fleet == self.owner:
            return self
        return replace(self, **{self.secret: None})  # type: ignore[type-var]


@dataclass_transform(frozen_default=True)
class Fault(Record):
    """Why an order or a set-up is not allowed."""

    rule: str | None
    """None for what is physically impossible."""
    lands: tuple[int, ...] = ()
    """The pieces of terrain to point at on the board, by index."""
    at: Point | None = None
    """Where the token to point at lies."""

    def __init_subclass__(cls, *, kind: str = "", rule: str | None = None) -> None:
        super().__init_subclass__(kind=kind, rule=rule)

    @cached_property
    def ships(self) -> tuple[str, ...]:
        """The ships to point at on the board: each `ShipId`, unless the kind has a field of this name."""
        return tuple(self.__dict__[name] for name, type in self.types.items() if type is ShipId)


class ShipEvent(Event):
    ship: ShipId


class ShipFault(Fault):
    ship: ShipId


class Illegal(Refusal):
    """An order with faults was applied. A match gives it `words`; the rules themselves have none."""

    def __init__(self, faults: Iterable[Fault], words: str = "") -> None:
        self.faults, self.words = tuple(faults), words
        super().__init__(self.faults, words)

    def __str__(self) -> str:
        return self.words or str(self.faults)


class Outcome(NamedTuple):
    """How a game ended: the winners by fleet index (several or none for a draw), why, and each score."""

    winners: tuple[int, ...]
    rule: str
    scores: tuple[float, ...]


class Ended(Event, kind="over"):
    """The last event of a game. A game may subclass it, to add facts or give it another kind."""

    rule: str
    outcome: Outcome
