"""The one measure of an order, which the list of moments, the puzzle and the beginner's warning all use.

An order's cost is how many points of the game's own score another was expected to do better by, before any
dice and from the deciding fleet's view alone.
"""

from functools import cached_property
from typing import Any, Literal, NamedTuple

from searoom.core.game import AnyGame, State
from searoom.play.debrief.valuation import Choice, Outlook, Remark, valuation_for

Grade = Literal["good", "doubtful", "mistake", "plainly_bad"]
_SAME = 1e-6


class Verdict(NamedTuple):
    """An order that is "good" is about as good as the best, and has no `better` and no `remark`."""

    cost: float
    grade: Grade
    better: object | None = None
    remark: Remark | None = None


class Decision:
    """One choice, in which any legal order that it `covers` can be judged."""

    def __init__(self, game: AnyGame, choice: Choice[State, object, Any]) -> None:
        self.game, self.choice, self.valuation = game, choice, valuation_for(game.key)
        self.ship, self.covers = choice.ship, choice.covers
        self._outlooks: dict[object, Outlook] = {}

    @cached_property
    def advised(self) -> list[object]:
        return list(self.choice.advised())

    @cached_property
    def candidates(self) -> list[object]:
        return list(dict.fromkeys([*self.advised, *self.choice.others()]))

    def outlook(self, order: object) -> Outlook:
        if order not in self._outlooks:
            self._outlooks[order] = self.choice.outlook(order)
        return self._outlooks[order]

    def shortfall(self, order: object, other: object) -> float:
        """How much better the other is, both in points and with a captain's longer aims counted."""
        if other == order:
            return 0
        given, better = self.outlook(order), self.outlook(other)
        return better.points - given.points + min(0, better.aims - given.aims)

    def glance(self, order: object) -> float:
        """The least that it costs, which is quick to find."""
        return max([0, *(self.shortfall(order, other) for other in self.advised)])

    def verdict(self, order: object) -> Verdict:
        """Of equally good orders, the captain's is the one shown."""
        cost, better = 0.0, None
        for other in self.candidates:
            if (shortfall := self.shortfall(order, other)) > cost + _SAME:
                cost, better = shortfall, other
        limits = self.valuation
        if cost <= limits.as_good:
            return Verdict(cost, "good")
        given, best = self.outlook(order), self.outlook(better)
        grade: Grade = "mistake" if cost >= limits.mistake else "doubtful"
        if cost >= limits.plainly_bad or (given.rash and not best.rash):
            grade = "plainly_bad"
        return Verdict(cost, grade, better, self.choice.fault(given, best, better))


def decisions(game: AnyGame, view: State, order: object) -> list[Decision]:
    """What a legal order settles. It may be several things, as when it also ends another ship's go."""
    return [Decision(game, choice) for choice in valuation_for(game.key).choices(view, order)]


def plainly_bad(game: AnyGame, view: State, order: object) -> Verdict | None:
    """For a warning before a legal order is given. It is quick for an order that needs none."""
    limits = valuation_for(game.key)
    suspects = (each for each in decisions(game, view, order) if each.glance(order) > limits.as_good)
    verdicts = (decision.verdict(order) for decision in suspects)
    return next((verdict for verdict in verdicts if verdict.grade == "plainly_bad"), None)


def cost_words(game: AnyGame, cost: float) -> str:
    """Such as "3 points"."""
    return valuation_for(game.key).cost_words(cost)
