"""A debrief, as data. Its sentences are worded when they are read, in the reader's language.

A `step` counts from 1, so the board before it is `match.moments[step - 1]`.
"""

from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from searoom.core.game import AnyGame, Status
from searoom.core.language import number, template, tr
from searoom.core.later import Words
from searoom.files.codec import Plain
from searoom.play.debrief.measure import Decision, cost_words
from searoom.play.debrief.valuation import Attack, Remark, valuation_for
from searoom.play.summaries import review_card

_LUCK = {
    -2: template(
        "The dice were cruel to {fleet}: it dealt {rolled}, where the same rolls average {expected}."
    ),
    -1: template("{fleet} was unlucky: it dealt {rolled}, where the same rolls average {expected}."),
    0: template("{fleet} had ordinary luck: it dealt {rolled}, where the same rolls average {expected}."),
    1: template("{fleet} was lucky: it dealt {rolled}, where the same rolls average {expected}."),
    2: template(
        "The dice were kind indeed to {fleet}: it dealt {rolled}, where the same rolls average {expected}."
    ),
}


class NotableRoll(NamedTuple):
    step: int
    attack: Attack
    words: Words

    @property
    def text(self) -> str:
        return str(self.words)


@dataclass(frozen=True)
class Luck:
    """`rolled` is the strength that its dice took from the enemy, and `expected` those rolls' exact mean."""

    fleet: str
    fleet_index: int
    rolled: int
    expected: float
    variance: float
    luckiest: NotableRoll | None
    """None if no roll beat its mean; `unluckiest` likewise."""
    unluckiest: NotableRoll | None
    damage: str = field(repr=False)

    @property
    def degree(self) -> int:
        """From -2 to 2: by how many whole standard deviations it was lucky."""
        deviations = (self.rolled - self.expected) / sqrt(self.variance) if self.variance > 1e-9 else 0
        return max(-2, min(2, int(deviations)))

    @property
    def text(self) -> str:
        if not self.expected:
            return tr("{fleet} rolled no dice that could harm an enemy.", fleet=self.fleet)
        rolled, expected = tr(self.damage, amount=self.rolled), number(self.expected, 1)
        return tr(_LUCK[self.degree], fleet=self.fleet, rolled=rolled, expected=expected)


class Sinking(NamedTuple):
    step: int
    ship: str
    fleet_index: int
    status: Status
    """"sunk" or "captured"."""


@dataclass(frozen=True)
class Remarked:
    """An order with something to say of it. `ship` is None if the choice was the whole fleet's."""

    step: int
    turn: int
    fleet: str
    fleet_index: int
    ship: str | None
    order: object = field(repr=False)
    remark: Remark = field(repr=False)

    @property
    def text(self) -> str:
        return str(self.remark.words)

    @property
    def rule(self) -> str:
        return self.remark.rule

    @property
    def lesson(self) -> str:
        return self.remark.lesson


@dataclass(frozen=True)
class Moment(Remarked):
    """`better` is `better_order` as a step of a file. `decision` judges another try."""

    cost: float
    better: Plain
    better_order: object = field(repr=False)
    decision: Decision = field(repr=False, compare=False)

    @property
    def cost_text(self) -> str:
        return cost_words(self.decision.game, self.cost)


@dataclass(frozen=True)
class Review:
    """A debrief, or as much of one as is ready. The luck, scores and sinkings are whole from the start."""

    game: AnyGame = field(repr=False)
    luck: tuple[Luck, ...]
    """By fleet. It is empty for a game that does not count its luck."""
    scores: tuple[tuple[float, ...], ...] = field(repr=False)
    """Each fleet's, at the start and after each step."""
    sinkings: tuple[Sinking, ...] = field(repr=False)
    fleets: tuple[str, ...]
    moments: tuple[Moment, ...] = ()
    """The costliest first."""
    done_well: tuple[Remarked, ...] = ()
    """At most one for each fleet."""
    judged: tuple[int, ...] = ()
    """The fleets whose orders have all been judged. Never one that had nothing to judge."""
    progress: float = 0

    @property
    def done(self) -> bool:
        return self.progress >= 1

    @property
    def score_name(self) -> str:
        return tr(valuation_for(self.game.key).score_name)

    def moments_of(self, fleet: int) -> tuple[Moment, ...]:
        return tuple(moment for moment in self.moments if moment.fleet_index == fleet)

    def done_well_by(self, fleet: int) -> Remarked | None:
        return next((each for each in self.done_well if each.fleet_index == fleet), None)

    def clean_text(self, fleet: int) -> str:
        """Empty unless the fleet has been judged, and has no moment."""
        if fleet not in self.judged or self.moments_of(fleet):
            return ""
        return tr(
            "A clean game: we found no order of {fleet} that was a clear mistake.", fleet=self.fleets[fleet]
        )

    def paragraphs(self, fleet: int) -> list[str]:
        """All that is said of one fleet, as plain text."""
        said = [each.text for each in self.luck if each.fleet_index == fleet]
        for moment in self.moments_of(fleet):
            where = {"turn": moment.turn, "step": moment.step, "cost": moment.cost_text, "rule": moment.rule}
            said.append(
                tr("Turn {turn}, step {step}, cost about {cost}. {text} ({rule})", text=moment.text, **where)
            )
        said.append(self.clean_text(fleet))
        if well := self.done_well_by(fleet):
            said.append(
                tr(
                    "Well done in turn {turn}, step {step}. {text}",
                    turn=well.turn,
                    step=well.step,
                    text=well.text,
                )
            )
        return [text for text in said if text] or [tr("There is nothing to judge.")]

    def rows(self) -> list[Plain]:
        """One for each moment, fit for `pandas.DataFrame`."""
        keys = ("step", "turn", "fleet", "ship", "cost", "better", "rule", "lesson", "text")
        return [{key: getattr(moment, key) for key in keys} for moment in self.moments]

    def _repr_html_(self) -> str:
        return review_card((name, self.paragraphs(fleet)) for fleet, name in enumerate(self.fleets))
