"""The keys under `lesson`, which make a position into a task."""

import re
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from searoom.core.language import listed, template, tr
from searoom.core.registry import games
from searoom.files.document import Model
from searoom.files.fields import (
    Count,
    Flag,
    Heading,
    Name,
    Number,
    OneOrMore,
    Point,
    ShipRef,
    Text,
    Whole,
    one_of,
)
from searoom.files.spelling import quoted

Fate = Literal["afloat", "sunk", "captured", "locked", "free", "disordered", "steady"]
Way = Literal["left", "right"]
Control = Literal["timing", "boarding", "arcs", "rowing", "wheels"]

STEP_KEYS = ("opening", "replies", "solution", "mistake")
SHIP_TESTS = ("is_", "loses", "loses_at_least", "loses_at_most", "reaches", "heading", "treasure")
TESTS = (*SHIP_TESTS, "happens", "saw", "never", "wins")


def _clause(typed: str) -> str:
    if not re.fullmatch(r"[A-Z][0-9]{1,2}\.[0-9]{1,2}", typed.upper()):
        example = listed((f"{game.letter}5.1" for game in games().values()), either=True)
        raise ValueError(
            tr(
                "Expected a clause's number, such as {example}, but found {found}.",
                example=example,
                found=quoted(typed),
            )
        )
    return typed.upper()


Clause = Annotated[Name, AfterValidator(_clause)]
Row = Annotated[tuple[Annotated[Whole, Field(ge=1, le=6)], ...], Field(min_length=1), OneOrMore]


class LessonEvent(Model):
    """A kind of event in the log, narrowed by any of its facts."""

    event: Annotated[tuple[Name, ...], OneOrMore] = Field(min_length=1, description="Any of these kinds.")
    rule: Clause | None = Field(None, description="The clause that it cites.")
    ship: Annotated[tuple[ShipRef, ...], OneOrMore] = ()
    target: Annotated[tuple[ShipRef, ...], OneOrMore] = ()
    how: Annotated[tuple[Name, ...], OneOrMore] = Field(
        (), description="Its side, range, moment, way, cause or power."
    )
    to: Annotated[Way, one_of(template("way to turn"), get_args(Way))] | None = None
    passed: Flag | None = None
    points: Count | None = Field(None, description="Its damage, or its hits.")
    dice: Count | None = Field(None, description="How many were rolled.")


def _one_or_more(given: object) -> object:
    return [given] if isinstance(given, dict) else given


Events = Annotated[tuple[LessonEvent, ...], OneOrMore, BeforeValidator(_one_or_more)]


class LessonCondition(Model):
    """Something about how an attempt came out. It holds if all of its tests do."""

    ship: Annotated[tuple[ShipRef, ...], OneOrMore] = Field(
        (), description="Of several ships, losses and treasure are added up, and other tests hold for each."
    )
    is_: Annotated[Fate, one_of(template("state of a ship"), get_args(Fate))] | None = Field(None, alias="is")
    loses: Count | None = Field(None, description="Exactly this much of its strength.")
    loses_at_least: Count | None = None
    loses_at_most: Count | None = None
    reaches: Point | None = Field(None, description="The point by which it is dragged ends in a ring here.")
    within: Annotated[Number, Field(gt=0)] = Field(2, description="The radius of that ring.")
    heading: Heading | None = None
    give_or_take: Annotated[Number, Field(ge=0, le=180)] = Field(
        15, description="Degrees either side of that."
    )
    treasure: Count | None = Field(None, description="It ends with at least this much aboard.")
    happens: Clause | None = Field(None, description="The log cites this clause.")
    saw: Events = Field((), description="Each of these happened.")
    never: Events = Field((), description="None of these happened.")
    wins: Flag | None = Field(None, description="The learner's fleet is the game's only winner.")

    @property
    def tests(self) -> list[str]:
        return [test for test in TESTS if getattr(self, test) not in (None, ())]

    @model_validator(mode="after")
    def _has_its_ship(self) -> Self:
        asked = [test.rstrip("_") for test in self.tests if test in SHIP_TESTS]
        if asked and not self.ship:
            raise ValueError(tr("'{key}' needs a 'ship' to say whom it is about.", key=asked[0]))
        if self.ship and not asked:
            raise ValueError(tr("Say what becomes of this ship, such as 'is: sunk' or 'loses: 2'."))
        return self


class LessonGoal(LessonCondition):
    say: Name = Field("", description="The goal in the writer's own words.")

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.tests:
            raise ValueError(
                tr("A goal needs something to judge, such as {example}.", example="{ship: b, is: sunk}")
            )
        if (self.saw or self.never) and not self.say:
            raise ValueError(tr("A goal with 'saw' or 'never' needs a 'say', to put it in words."))
        return self


class LessonMiss(LessonCondition):
    """The first that holds explains a miss. One with no test always holds."""

    why: Text
    unmet: Annotated[Whole, Field(ge=1)] | None = Field(
        None, description="The goal of this number is not met."
    )
    at_once: Flag = Field(False, description="It ends the attempt as soon as it holds.")


class LessonCoaching(Model):
    """What a coach says, once, at the first of the learner's decisions that its topic bears on."""

    when: Name
    say: Text
    rule: Clause | None = None


class LessonKeys(Model):
    rule: Clause | None = Field(None, description="The clause that the lesson teaches.")
    goal: Annotated[tuple[LessonGoal, ...], Field(min_length=1)]
    at_once: Flag = Field(False, description="The lesson is won as soon as its goal holds.")
    orders: Annotated[Whole, Field(ge=1)] | None = Field(None, description="The most that the learner gives.")
    turns: Annotated[Whole, Field(ge=1)] = Field(1, description="The most turns, counting the one under way.")
    hint: Text = ""
    learned: Text = Field("", description="What is said on success.")
    misses: tuple[LessonMiss, ...] = ()
    dice: Annotated[tuple[Row, ...], OneOrMore] = Field((), description="The faces of each roll in turn.")
    lots: Annotated[tuple[Annotated[Whole, Field(ge=1, le=4)], ...], OneOrMore] = Field(
        (1,), min_length=1, description="Which of the fleets still in it each lot falls to."
    )
    hide: Annotated[
        tuple[Annotated[Control, one_of(template("control"), get_args(Control))], ...], OneOrMore
    ] = ()
    arrow: Flag = Field(False, description="An arrow shows the solution's first drag.")
    first: Name = Field("", description="What the big button says until the learner has done something.")
    crew: Annotated[tuple[ShipRef, ...], OneOrMore] = Field(
        (), description="The learner's ships that others sail."
    )
    coach: tuple[LessonCoaching, ...] = ()
    assumes: Annotated[tuple[Name, ...], OneOrMore] = Field(
        (), description="House rules that it cannot do without."
    )
    opening: object = None
    replies: object = None
    solution: object = None
    mistake: object = None
