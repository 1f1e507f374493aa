"""What happened and what was refused, as data that cites its rule. Each game words them in one place."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from searoom.core.dice import Roll
from searoom.core.refusal import Refusal

Facts = Mapping[str, Any]
_NO_FACTS: Facts = MappingProxyType({})


class Event(NamedTuple):
    rule: str
    kind: str
    facts: Facts = _NO_FACTS
    rolls: tuple[Roll, ...] = ()
    clash: bool = False
    """Enemies came to blows: a shot, a ram or a boarding."""
    secret: Facts = _NO_FACTS
    """Further facts that only the fleet `owner` may know."""
    owner: int | None = None

    def seen_by(self, fleet: int | None) -> "Event":
        """The event as one fleet knows it; with None, as an onlooker does."""
        return self._replace(secret=_NO_FACTS) if self.secret and fleet != self.owner else self


class Fault(NamedTuple):
    """Why an order or a set-up is not allowed. `rule` is None for what is physically impossible."""

    rule: str | None
    kind: str
    facts: Facts = _NO_FACTS
    ships: tuple[str, ...] = ()
    """The ships, and by index the pieces of terrain, to point at on the board."""
    lands: tuple[int, ...] = ()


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
