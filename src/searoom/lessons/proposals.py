"""From an answer that has been played to a lesson: its script, and the goals that the answer meets."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Literal, NamedTuple

from searoom.core.game import Ship, ShipOrder
from searoom.files.lesson_keys import Fate, LessonGoal
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Lesson
from searoom.lessons.goals import LEARNER, loss
from searoom.lessons.script import Script
from searoom.play.match import Match

Blank = Literal["loses_at_least", "loses_at_most", "treasure", "within", "give_or_take"]

_ANGLES = (5, 10, 15, 30, 45)
_RINGS = (0.5, 1, 1.5, 2, 3, 5, 8)


class Proposal(NamedTuple):
    """A goal that the answer meets, with any of `values` in its blank."""

    goal: LessonGoal
    blank: Blank | None = None
    values: tuple[float, ...] = ()
    is_feat: bool = False
    """Whether it is something gained, and so likely to be the point."""

    def filled(self, value: float) -> LessonGoal:
        return self.goal.model_copy(update={self.blank: value}) if self.blank else self.goal

    def covers(self, goal: LessonGoal) -> bool:
        return goal == self.filled(getattr(goal, self.blank) if self.blank else 0)


def lesson_from(match: Match, script: Script) -> Lesson:
    """The others reply as they did. It ends with the turn if the answer did, and else with its last order."""
    steps = [(before.state, after.step) for before, after in pairwise(match.moments[: match.at + 1])]
    replies = tuple(step.order for state, step in steps if step and not script.asks(match.game, state))
    found = proposals(match, script)
    feats = [each.goal for each in found if each.is_feat]
    goals = feats or [each.goal for each in found if each.blank == "within"] or [found[0].goal]
    lesson = script.lesson.with_keys(
        goal=tuple(goals), orders=None if script.is_over(match) else len(script.given)
    )
    return replace(lesson, replies=replies, solution=script.given)


def proposals(match: Match, script: Script) -> list[Proposal]:
    """Never empty. What was done to the enemy comes first."""
    start, ordered = match.moments[0].state, {o.ship for o in script.given if isinstance(o, ShipOrder)}
    afloat = [ship for ship in start.ships if ship.status == "afloat"]
    own = [ship for ship in afloat if ship.fleet == LEARNER]
    found = []
    if len(start.fleets) > 1 and match.outcome and match.outcome.winners == (LEARNER,):
        found.append(Proposal(_goal(wins=True), is_feat=True))
    found += [each for ship in afloat if ship.fleet != LEARNER for each in _against(match, ship)]
    for ship in [ship for ship in own if ship.id in ordered] or own[:1]:
        lost = loss(ship, match.state.ship(ship.id))
        spared = Proposal(
            _goal(ship=ship.id, loses_at_most=lost), "loses_at_most", tuple(range(lost, lost + 4))
        )
        found += [*_for(match, ship), spared]
    return found


def _against(match: Match, ship: Ship) -> Iterator[Proposal]:
    lost = loss(ship, match.state.ship(ship.id))
    fates = list(_new_fates(match, ship, "sunk", "captured", "locked", "disordered"))
    gone = bool({"sunk", "captured"} & {*fates})
    for fate in fates:
        yield Proposal(_goal(ship=ship.id, **{"is": fate}), is_feat=gone or not lost)
    if lost:
        goal = _goal(ship=ship.id, loses_at_least=lost)
        yield Proposal(goal, "loses_at_least", tuple(range(1, lost + 1)), is_feat=not gone)


def _for(match: Match, ship: Ship) -> Iterator[Proposal]:
    terms, start, end = lesson_terms(match.game.key), match.moments[0].state, match.state
    now = end.ship(ship.id)
    if (aboard := terms.treasure(end, ship.id)) > terms.treasure(start, ship.id):
        yield Proposal(_goal(ship=ship.id, treasure=aboard), "treasure", tuple(range(1, aboard + 1)), True)
    if now.status != "afloat" or not now.pose:
        return
    for fate in _new_fates(match, ship, "free", "steady"):
        yield Proposal(_goal(ship=ship.id, **{"is": fate}), is_feat=True)
    if now.pose != ship.pose:
        place = [round(figure, 1) for figure in terms.leading_point(end, now.pose)]
        yield Proposal(_goal(ship=ship.id, reaches=place), "within", _RINGS)
        yield Proposal(_goal(ship=ship.id, heading=round(now.pose.heading) % 360), "give_or_take", _ANGLES)
    yield Proposal(_goal(ship=ship.id, **{"is": "afloat"}))


def _new_fates(match: Match, ship: Ship, *fates: Fate) -> Iterator[Fate]:
    terms = lesson_terms(match.game.key)
    for fate in fates:
        before, after = (terms.fate(state, ship.id, fate) for state in (match.moments[0].state, match.state))
        if fate in terms.fates and before != fate == after:
            yield fate


def _goal(ship: str | tuple[str, ...] = (), **tests: object) -> LessonGoal:
    return LessonGoal.model_validate({"ship": [ship] if isinstance(ship, str) else list(ship), **tests})
