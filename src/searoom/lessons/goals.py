"""Judging an attempt by how it came out, and saying so."""

from collections.abc import Iterator
from functools import cached_property
from math import dist
from typing import NamedTuple

from searoom.core.events import Event
from searoom.core.game import Ship
from searoom.core.geometry import TOLERANCE, Point, Pose, bearing, swing
from searoom.core.language import listed, template, tr, trn
from searoom.core.measures import length
from searoom.files.lesson_keys import LessonCondition, LessonGoal, LessonMiss
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Lesson
from searoom.lessons.happenings import fits, happenings
from searoom.lessons.words import worded
from searoom.play.match import Match

LEARNER = 0

_WANTED = {
    "afloat": template("Keep {ship} afloat."),
    "sunk": template("Sink {ship}."),
    "captured": template("Capture {ship}."),
    "locked": template("End with {ship} locked to another ship."),
    "free": template("End with {ship} free of other ships."),
    "disordered": template("End with {ship} disordered."),
    "steady": template("Keep {ship} in good order."),
}
_FOUND = {
    "afloat": template("{ship} is still afloat."),
    "sunk": template("{ship} has sunk."),
    "captured": template("{ship} has been captured."),
    "locked": template("{ship} is locked to another ship."),
    "free": template("{ship} is not locked to any ship."),
    "disordered": template("{ship} is disordered."),
    "steady": template("{ship} is in good order."),
}
_ABSENT = template("{ship} is not on the table.")


class GoalCheck(NamedTuple):
    """What was asked for, whether it holds, and what is so instead."""

    wanted: str
    met: bool
    found: str = ""


class Assessment(NamedTuple):
    findings: tuple[GoalCheck, ...]
    """One for each goal."""
    why: str
    """What was learned, or why it missed. Empty if none of the lesson's reasons is what happened."""

    @property
    def won(self) -> bool:
        return all(finding.met for finding in self.findings)


def judge(lesson: Lesson, match: Match, *, shipped: bool = False) -> Assessment:
    """The match as it stands against its first moment. No order is looked at, only what came of it."""
    inquiry = _Inquiry(lesson, match, shipped)
    verdict = Assessment(tuple(map(inquiry.finding, lesson.keys.goal)), "")
    why = lesson.keys.learned if verdict.won else next((miss.why for miss in inquiry.misses()), "")
    return verdict._replace(why=inquiry.worded(why))


def check_goal(goal: LessonGoal, lesson: Lesson, match: Match) -> GoalCheck:
    return _Inquiry(lesson, match, shipped=False).finding(goal)


def loss(before: Ship, after: Ship) -> int:
    return max(0, _strength(before) - _strength(after))


def fitting_misses(lesson: Lesson, match: Match) -> Iterator[LessonMiss]:
    return _Inquiry(lesson, match, shipped=False).misses()


class _Inquiry:
    def __init__(self, lesson: Lesson, match: Match, shipped: bool) -> None:
        self.keys, self.match, self.shipped = lesson.keys, match, shipped
        self.game, self.terms = match.game, lesson_terms(match.game.key)
        self.start, self.now = match.moments[0].state, match.state

    @cached_property
    def events(self) -> list[Event]:
        return happenings(self.match)

    def worded(self, text: str) -> str:
        return worded(text, self.game, self.start, shipped=self.shipped)

    def misses(self) -> Iterator[LessonMiss]:
        for miss in self.keys.misses:
            if self.holds(miss) and not (miss.unmet and self.holds(self.keys.goal[miss.unmet - 1])):
                yield miss

    def holds(self, asked: LessonCondition) -> bool:
        return all(test.met for test in self.tests(asked))

    def finding(self, goal: LessonGoal) -> GoalCheck:
        tests = list(self.tests(goal))
        wanted = self.worded(goal.say) or " ".join(test.wanted for test in tests).removesuffix(".")
        found = dict.fromkeys(test.found for test in tests if not test.met and test.found)
        return GoalCheck(wanted, all(test.met for test in tests), " ".join(found))

    def tests(self, asked: LessonCondition) -> Iterator[GoalCheck]:
        if asked.ship:
            yield from self._totals(asked)
        for ship in asked.ship:
            yield from self._ship_tests(asked, ship)
        if asked.happens:
            cited = any(event.rule == asked.happens for event in self.match.log)
            yield GoalCheck(tr("Bring rule {rule} into play.", rule=asked.happens), cited)
        for patterns, wanted in ((asked.saw, True), (asked.never, False)):
            for pattern in patterns:
                yield GoalCheck("", any(fits(pattern, event) for event in self.events) == wanted)
        if asked.wins is not None:
            outcome = self.match.outcome
            won = bool(outcome and outcome.winners == (LEARNER,))
            found = tr("You won.") if won else tr("You did not win.") if outcome else tr("The game goes on.")
            yield GoalCheck(
                tr("Win the game.") if asked.wins else tr("Do not win."), won == asked.wins, found
            )

    def _totals(self, asked: LessonCondition) -> Iterator[GoalCheck]:
        ships = dict.fromkeys(asked.ship)
        who = listed(self.game.ship_name(self.now, ship) for ship in ships)
        lost = sum(loss(self.start.ship(id), self.now.ship(id)) for id in ships)
        found = tr("Damage to {ships}: {lost}.", ships=who, lost=lost)
        if len(ships) == 1:
            found = (
                tr("{ship} took {lost} damage.", ship=who, lost=lost)
                if lost
                else tr("{ship} took no damage.", ship=who)
            )
        if asked.loses == 0:
            yield GoalCheck(tr("Keep {ships} from harm.", ships=who), not lost, found)
        elif (exactly := asked.loses) is not None:
            yield GoalCheck(
                tr("Do {damage} damage to {ships}.", damage=exactly, ships=who), lost == exactly, found
            )
        if (least := asked.loses_at_least) is not None:
            yield GoalCheck(
                tr("Do at least {damage} damage to {ships}.", damage=least, ships=who), lost >= least, found
            )
        if (most := asked.loses_at_most) is not None:
            yield GoalCheck(
                tr("Allow at most {damage} damage to {ships}.", damage=most, ships=who), lost <= most, found
            )
        if (treasure := asked.treasure) is not None:
            aboard = sum(self.terms.treasure(self.now, ship) for ship in ships)
            wanted = trn(
                "End with {count} treasure aboard {ships}.",
                "End with {count} treasures aboard {ships}.",
                treasure,
                ships=who,
            )
            yield GoalCheck(
                wanted, aboard >= treasure, tr("Treasure aboard {ships}: {count}.", ships=who, count=aboard)
            )

    def _ship_tests(self, asked: LessonCondition, id: str) -> Iterator[GoalCheck]:
        ship, who = self.now.ship(id), self.game.ship_name(self.now, id)
        there = ship.pose if ship.status == "afloat" else None
        gone = tr(_FOUND.get(ship.status, _ABSENT) if ship.pose else _ABSENT, ship=who)
        if asked.is_:
            fate = self.terms.fate(self.now, id, asked.is_)
            yield GoalCheck(
                tr(_WANTED[asked.is_], ship=who), fate == asked.is_, tr(_FOUND.get(fate, _ABSENT), ship=who)
            )
        if asked.reaches:
            wanted = tr("Bring {ship} into the ring.", ship=who)
            if there:
                point = self.terms.leading_point(self.now, there)
                beyond = dist(point, asked.reaches) - asked.within
                far = length(beyond, self.game.unit, 0)
                found = tr(
                    _astray(self.start.ship(id).pose or there, point, asked.reaches), ship=who, far=far
                )
            yield GoalCheck(wanted, beyond <= TOLERANCE, found) if there else GoalCheck(wanted, False, gone)
        if asked.heading is not None:
            off = swing(asked.heading, there.heading) if there else 0
            if off > 0:
                found = tr("{ship} points {angle}° to the right of the arrow.", ship=who, angle=round(off))
            else:
                found = tr("{ship} points {angle}° to the left of the arrow.", ship=who, angle=round(-off))
            met = bool(there) and abs(off) <= asked.give_or_take + TOLERANCE
            yield GoalCheck(
                tr("Point {ship} along the green arrow.", ship=who), met, found if there else gone
            )


def _astray(start: Pose, end: Point, ring: Point) -> str:
    """Which way it missed the ring, as seen from where it set out."""
    aside, ahead = Pose(*ring, bearing(start.at, ring)).local(end)
    if abs(aside) > abs(ahead):
        if aside > 0:
            return template("{ship} ended {far} to the right of the ring.")
        return template("{ship} ended {far} to the left of the ring.")
    return (
        template("{ship} went {far} past the ring.")
        if ahead > 0
        else template("{ship} stopped {far} short of the ring.")
    )


def _strength(ship: Ship) -> int:
    return 0 if ship.status in ("sunk", "captured") else max(0, ship.strength)
