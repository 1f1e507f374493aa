"""A figure's position, laid out for the reader's edition so that it still makes its point."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from searoom.core.dice import Seeded
from searoom.core.events import Event, Illegal
from searoom.core.game import changed
from searoom.core.refusal import Refusal
from searoom.core.registry import screens_of
from searoom.files.scenario import Scenario
from searoom.files.under_edition import fitted, under


class Staged(NamedTuple):
    scenario: Scenario
    adapted: bool = True
    """False if it keeps its own sizes and distances, as the edition's would spoil it."""


def staged_for(book: Scenario, edition: Scenario | None) -> Staged:
    """One of the book's figures. Its steps must come to what they do with the book's sizes and distances."""
    if edition is None:
        return Staged(book)
    game, rules = book.game, edition.state.rules
    readings = {s.key: getattr(rules, s.key) for s in game.settings if s.choices or s.key == "turns"}
    plain = with_rules(book, changed(book.state.rules, **readings))
    if book.kind == "scenario":
        with suppress(Refusal):
            board = fitted(book, edition)
            if _played(board)[0] == _played(plain)[0]:
                return Staged(board)
        return Staged(plain, adapted=False)
    if plain.state.rules == rules:
        return Staged(plain)
    stagings, point = screens_of(game.key).stagings, _point(plain)
    tries = stagings()(plain, rules) if stagings else [with_rules(plain, rules)]
    return next((Staged(each) for each in tries if _point(each) == point), Staged(plain, adapted=False))


def ruled_for(own: Scenario, edition: Scenario | None) -> Staged:
    """An author's scenario, whose ships are not ours to move."""
    with suppress(Refusal):
        ruled = under(own, edition)
        if ruled is own or len(_played(ruled)[0]) <= len(_played(own)[0]):
            return Staged(ruled)
    return Staged(own, adapted=False)


def with_rules(scenario: Scenario, rules: object) -> Scenario:
    """A position at the last turn stays at the last turn."""
    state, was = scenario.state, getattr(scenario.state.rules, "turns", None)
    last = getattr(rules, "turns", state.turn)
    turn = last if state.turn == was else min(state.turn, last)
    return replace(scenario, state=changed(state, rules=rules, turn=turn))


def clauses_played(scenario: Scenario) -> set[str]:
    return {event.rule for event in _played(scenario)[1] if event.rule}


def _played(scenario: Scenario) -> tuple[list[str], list[Event], list[int]]:
    """Its faults, its events and the strength of each ship, with dice that are the same every time."""
    game, state, dice = scenario.game, scenario.state, Seeded(0)
    faults, events = game.check(state, setup=False), list[Event]()
    try:
        for step in () if faults else scenario.steps:
            state, more = game.apply(state, step.order, dice, free=scenario.kind == "position")
            events += more
    except Illegal as illegal:
        faults = list(illegal.faults)
    return [fault.kind for fault in faults], events, [ship.strength for ship in state.ships]


def _point(scenario: Scenario) -> object:
    """What comes of it, leaving out every measurement."""
    faults, events, strengths = _played(scenario)
    told = [(e.kind, [fact for fact in e.facts.values() if isinstance(fact, str | bool)]) for e in events]
    return faults, told, strengths
