"""Judging an attempt by how it came out, and saying so."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from searoom.core.events import listed, number
from searoom.core.game import Ship
from searoom.core.geometry import TOLERANCE, swing
from searoom.files.lesson_keys import LessonCondition, LessonGoal, LessonMiss
from searoom.files.lesson_terms import lesson_terms
from searoom.files.scenario import Lesson
from searoom.play.match import Match

LEARNER = 0

_FATES = {"locked": "locked with another ship", "free": "not locked to any ship", "steady": "in good order"}
_DEEDS = {"sunk": "sink", "captured": "capture"}


class GoalCheck(NamedTuple):
    """What was asked for, whether it holds, and what is so instead."""

    wanted: str
    met: bool
    found: str


class Assessment(NamedTuple):
    findings: tuple[GoalCheck, ...]
    """One for each goal."""
    why: str
    """What was learned, or why it missed."""

    @property
    def won(self) -> bool:
        return all(finding.met for finding in self.findings)


def judge(lesson: Lesson, match: Match) -> Assessment:
    """The match as it stands against its first moment. No order is looked at, only what came of it."""
    verdict = Assessment(tuple(_finding(goal, match) for goal in lesson.keys.goal), lesson.keys.learned)
    if verdict.won:
        return verdict
    return verdict._replace(why=next((miss.why for miss in fitting_misses(lesson, match)), ""))


def fitting_misses(lesson: Lesson, match: Match) -> Iterator[LessonMiss]:
    return (miss for miss in lesson.keys.misses if all(test.met for test in _tests(miss, match)))


def _finding(goal: LessonGoal, match: Match) -> GoalCheck:
    tests = list(_tests(goal, match))
    wanted = goal.say or _sentence(listed(test.wanted for test in tests))
    found = dict.fromkeys(_sentence(test.found) + "." for test in tests if not test.met and test.found)
    return GoalCheck(wanted, all(test.met for test in tests), " ".join(found))


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _tests(asked: LessonCondition, match: Match) -> Iterator[GoalCheck]:
    if asked.ship:
        yield from _totals(asked, match)
    for ship in asked.ship:
        yield from _ship_tests(asked, match, ship)
    if asked.happens:
        cited = any(event.rule == asked.happens for event in match.log)
        yield GoalCheck(f"rule {asked.happens} comes into play", cited, "")
    if asked.wins is not None:
        won = bool(match.outcome and match.outcome.winners == (LEARNER,))
        found = "you won" if won else "you did not win" if match.outcome else "the game goes on"
        yield GoalCheck("win the game" if asked.wins else "do not win", won == asked.wins, found)


def _totals(asked: LessonCondition, match: Match) -> Iterator[GoalCheck]:
    start, now, ships = match.moments[0].state, match.state, dict.fromkeys(asked.ship)
    who, ending = _named(match, list(ships)), "s" * (len(ships) == 1)
    terms = lesson_terms(match.game.key)
    unit = terms.strength
    lost = sum(max(0, _strength(start.ship(ship)) - _strength(now.ship(ship))) for ship in ships)
    found = f"{who} lost {lost or 'no'} {unit}"
    if asked.loses is not None:
        yield GoalCheck(f"{who} lose{ending} {asked.loses or 'no'} {unit}", lost == asked.loses, found)
    if (least := asked.loses_at_least) is not None:
        yield GoalCheck(f"{who} lose{ending} at least {least} {unit}", lost >= least, found)
    if (most := asked.loses_at_most) is not None:
        yield GoalCheck(f"{who} lose{ending} at most {most} {unit}", lost <= most, found)
    if asked.treasure is not None and terms.treasure_aboard:
        aboard = sum(terms.treasure_aboard(now, ship) for ship in ships)
        wanted = f"{who} end{ending} with {asked.treasure} treasure"
        yield GoalCheck(wanted, aboard >= asked.treasure, f"{who} ended with {aboard or 'no'} treasure")


def _named(match: Match, ships: list[str]) -> str:
    state = match.state
    fleet = state.ship(ships[0]).fleet
    if len(ships) > 1 and {*ships} == {ship.id for ship in state.ships if ship.fleet == fleet}:
        return "your ships" if fleet == LEARNER else f"{state.fleets[fleet].name}'s ships"
    return listed(match.game.ship_name(state, ship) for ship in ships)


def _ship_tests(asked: LessonCondition, match: Match, id: str) -> Iterator[GoalCheck]:
    ship, who = match.state.ship(id), match.game.ship_name(match.state, id)
    terms, there = lesson_terms(match.game.key), ship.pose if ship.status == "afloat" else None
    gone = f"{who} is {ship.status}" if ship.pose else f"{who} is not on the table"
    if asked.is_:
        fate = terms.fate(match.state, id, asked.is_)
        wanted = f"{who} {'stays' if asked.is_ == 'afloat' else 'ends'} {_FATES.get(asked.is_, asked.is_)}"
        if asked.is_ in _DEEDS:
            wanted = f"{_DEEDS[asked.is_]} {who}"
        yield GoalCheck(wanted, fate == asked.is_, f"{who} is {_FATES.get(fate, fate)}")
    if asked.reaches:
        part, point = terms.leading_point(match.state, there) if there else ("", asked.reaches)
        beyond = dist(point, asked.reaches) - asked.within
        found = f"her {part} ended {number(max(beyond, 0.1), 1)} {match.game.unit} outside the ring"
        yield GoalCheck(
            f"{who} ends in the ring", bool(there) and beyond <= TOLERANCE, found if there else gone
        )
    if asked.heading is not None:
        off = swing(asked.heading, there.heading) if there else 0
        found = f"she points {number(abs(off), 0)}° to {'starboard' if off > 0 else 'port'} of the arrow"
        met = bool(there) and abs(off) <= asked.give_or_take + TOLERANCE
        yield GoalCheck(f"{who} points along the arrow", met, found if there else gone)


def _strength(ship: Ship) -> int:
    return max(0, ship.strength) if ship.status == "afloat" else 0
