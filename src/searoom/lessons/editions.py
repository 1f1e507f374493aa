"""A lesson under the reader's edition, if it can still make its point there."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from searoom.core.events import Illegal
from searoom.core.game import changed
from searoom.core.refusal import Refusal
from searoom.files.scenario import Scenario
from searoom.files.under_edition import own_keys
from searoom.lessons.goals import fitting_misses, judge
from searoom.lessons.restaging import restagings
from searoom.lessons.script import play_through


class Adapted(NamedTuple):
    scenario: Scenario
    by_the_book: bool = False
    """It could not follow the edition, and keeps its own rules and numbers."""


def adapted(book: Scenario, edition: Scenario | None, *, shipped: bool) -> Adapted:
    """Its solution must still win, and its mistake lose for the same reason. Only our own ships are moved."""
    if edition is None or book.lesson is None:
        return Adapted(book)
    state, game, own = book.state, book.game, own_keys(book)
    theirs = {s.key: getattr(edition.state.rules, s.key) for s in game.settings if s.key not in own}
    differing = {key for key, value in theirs.items() if value != getattr(state.rules, key)}
    if not differing:
        return Adapted(book)
    if differing.isdisjoint(book.lesson.keys.assumes):
        rules = changed(state.rules, **theirs)
        at_the_end = state.turn == getattr(state.rules, "turns", None)
        ruled = changed(state, rules=rules, turn=getattr(rules, "turns", 0) if at_the_end else state.turn)
        measures = any(s.key in differing and s.unit == game.unit for s in game.settings)
        tries = restagings(book, ruled) if shipped and measures else (replace(book, state=ruled),)
        point = _point(book)
        for staging in tries:
            if _point(staging) == point:
                return Adapted(staging)
            if shipped and (mended := _playable(staging)) != staging and _point(mended) == point:
                return Adapted(mended)
    return Adapted(book, by_the_book=True)


def _playable(scenario: Scenario) -> Scenario:
    """Other rules may call on the ships in another order, or allow a wider ship less of a turn."""
    assert scenario.lesson
    answers = {key: _as_asked(scenario, getattr(scenario.lesson, key)) for key in ("solution", "mistake")}
    return replace(scenario, lesson=changed(scenario.lesson, **answers))


def _as_asked(scenario: Scenario, orders: tuple[object, ...]) -> tuple[object, ...]:
    given, waiting = list[object](), list(orders)
    with suppress(Refusal):
        while waiting:
            state = play_through(scenario, given)[0].state
            tries = ((i, each) for i, order in enumerate(waiting) for each in _gentler(order))
            i, order = next((t for t in tries if not scenario.game.faults(state, t[1])), (0, waiting[0]))
            given.append(order)
            del waiting[i]
    return (*given, *waiting)


def _gentler(order: object) -> list[object]:
    angle = getattr(order, "angle", 0)
    return [order, *(changed(order, angle=round(angle * share)) for share in (0.9, 0.8, 0.75) if angle)]


def _point(scenario: Scenario) -> object:
    """What comes of its solution and of its mistake, leaving out every measurement."""
    lesson, ends = scenario.lesson, list[object]()
    assert lesson
    for orders in (lesson.solution, lesson.mistake):
        try:
            match, script = play_through(scenario, orders)
        except Illegal as illegal:
            ends.append(illegal.faults[0].kind)
        except Refusal:
            return None
        else:
            met = [finding.met for finding in judge(lesson, match).findings]
            why = not all(met) and next((miss.why for miss in fitting_misses(lesson, match)), "")
            ends.append((script.is_over(match), len(script.given), met, why))
    return ends
