"""What a game supplies for its debrief, as `Parts.valuation`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from searoom.core.events import Event
from searoom.core.game import O, S, State
from searoom.core.language import Noun, template, trc, trn
from searoom.core.later import Words
from searoom.core.registry import parts_of
from searoom.core.scenario.parts import LOST


class Attack(NamedTuple):
    """One roll against one ship: the strength that it `took`, and the chance of each loss beforehand."""

    fleet: int
    ship: str
    target: str
    took: int
    odds: Mapping[int, Fraction]
    left: int
    """The target's strength before it."""
    boarding: bool = False

    @property
    def exact_mean(self) -> Fraction:
        return Fraction(sum(loss * chance for loss, chance in self.odds.items()))

    @property
    def mean(self) -> float:
        return float(self.exact_mean)

    @property
    def variance(self) -> float:
        return float(sum(loss * loss * chance for loss, chance in self.odds.items())) - self.mean**2


class Remark(NamedTuple):
    """Sentences about an order, with the clause and the lesson (`GAME/NAME`) that they turn on."""

    kind: str
    words: Words
    rule: str
    lesson: str


class Outlook(Protocol):
    """What an order is expected to come to, before its dice."""

    @property
    def points(self) -> float:
        """In the game's own score: the fleet's gain less its enemy's."""

    @property
    def aims(self) -> float:
        """What a captain adds for the longer run, such as closing in. It excuses, and never accuses."""

    @property
    def rash(self) -> bool:
        """Whether it throws something away by itself, whatever the enemy does: as by running aground."""

    @property
    def later(self) -> float:
        """The part of `points` that falls beyond the horizon, such as a card that is kept."""

    @property
    def merit(self) -> float:
        """How well it would serve as the thing done well."""


V = TypeVar("V", bound=Outlook)


class Choice(ABC, Generic[S, O, V]):
    """One thing to decide, such as where one ship goes, as the deciding fleet sees it."""

    view: S
    fleet: int
    ship: str | None
    """None if it is the whole fleet's."""

    @abstractmethod
    def covers(self, order: O) -> bool:
        """Whether this legal order settles it."""

    @abstractmethod
    def advised(self) -> Iterable[O]:
        """The few legal orders that are likeliest to be best."""

    @abstractmethod
    def others(self) -> Iterable[O]:
        """More of them, for a closer look."""

    @abstractmethod
    def outlook(self, order: O) -> V: ...

    @abstractmethod
    def fault(self, given: V, better: V, order: O) -> Remark:
        """What the difference is. `order` is the better one."""

    @abstractmethod
    def praise(self, given: V) -> Remark:
        """Asked only of an outlook with merit."""

    @abstractmethod
    def margin(self, state: S) -> float:
        """How the fleet stands in a later state, in the units of `Outlook.points`."""

    @abstractmethod
    def worth(self, attack: Attack, loss: int) -> float:
        """What it does to `margin` if an attack takes this much."""

    @abstractmethod
    def within_horizon(self, state: S) -> S | None:
        """The state from which a trial plays on, or None once it has gone far enough."""


class Valuation(Generic[S, O]):
    """As it stands, a fleet's score is its strength afloat, and no roll or order is judged."""

    score_name = template("Strength afloat")
    damage = ""
    """How a loss of strength is said, with the blank `amount`. Empty if `attacks` are not counted."""
    as_good = 0.0
    """An order that costs no more than this is about as good as the best."""
    mistake = 0.0
    """One that costs this much is worth a player's time."""
    plainly_bad = 0.0
    """A beginner is warned of one that costs this much, and of a rash one that is not `as_good`."""

    def cost_words(self, cost: float) -> str:
        return trn("{count} point", "{count} points", round(cost))

    def scores(self, state: S) -> tuple[float, ...]:
        """Each fleet's, if the game ended now."""
        return tuple(
            sum(ship.strength for ship in state.ships if ship.fleet == fleet and ship.status not in LOST)
            for fleet in range(len(state.fleets))
        )

    def attacks(self, before: S, order: O, events: Sequence[Event]) -> Iterable[Attack]:
        """The rolls of one step that were made against an enemy."""
        return ()

    def choices(self, view: S, order: O) -> Sequence[Choice[S, O, Any]]:
        """What a legal order settles. Nothing, if it is of a kind that is not judged."""
        return ()


def subjects(name: Noun) -> tuple[Noun, Noun]:
    """A ship's name for one sentence, and "it" for the next."""
    it = Noun(trc("a ship with a feminine name", "it") if name.feminine else trc("a ship", "it"))
    it.feminine = name.feminine
    return name, it


@cache
def valuation_for(game: str) -> Valuation[State, object]:
    supplied = parts_of(game).valuation
    return supplied() if supplied else Valuation()
