"""Finding the events that a lesson asks about."""

from itertools import pairwise

from searoom.core.events import Event
from searoom.files.lesson_keys import LessonEvent
from searoom.files.lesson_terms import lesson_terms
from searoom.play.match import Match

_MANNERS = ("side", "band", "when", "way", "cause", "power")


def happenings(match: Match) -> list[Event]:
    """The log, and what the game's terms add to it, such as fire that was held."""
    terms, found = lesson_terms(match.game.key), match.log
    for before, after in pairwise(match.moments[: match.at + 1]):
        found += terms.unlogged(before.state, after.step and after.step.order, after.state)
    return found


def fits(asked: LessonEvent, event: Event) -> bool:
    facts = event.facts
    angle = facts.get("angle", 0)
    return (
        event.kind in asked.event
        and asked.rule in (None, event.rule)
        and (not asked.ship or facts.get("ship") in asked.ship)
        and (not asked.target or facts.get("target", facts.get("other")) in asked.target)
        and (not asked.how or any(facts.get(manner) in asked.how for manner in _MANNERS))
        and asked.passed in (None, facts.get("passed"))
        and asked.points in (None, facts.get("points", facts.get("hits")))
        and asked.dice in (None, sum(len(roll.faces) for roll in event.rolls))
        and asked.to in (None, "right" if angle > 0 else "left" if angle < 0 else "")
    )
