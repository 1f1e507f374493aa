"""A lesson under an edition, if it can still make its point there."""

from searoom.core.events import Illegal
from searoom.core.refusal import Refusal
from searoom.editions.adapt import Adapted, adapt
from searoom.editions.merging import merged_rules
from searoom.files.scenario import Scenario
from searoom.lessons.goals import fitting_misses, judge
from searoom.lessons.script import play_through


def adapt_lesson(book: Scenario, edition: Scenario | None, *, shipped: bool) -> Adapted:
    """Its solution must still win, and its mistake lose for the same reason."""
    if edition is None or book.lesson is None:
        return Adapted(book)
    rules = merged_rules(book, edition)
    if any(getattr(rules, key) != getattr(book.state.rules, key) for key in book.lesson.keys.assumes):
        return Adapted(book, fits=False)
    point = point_of(book)
    return adapt(book, edition, lambda each: point_of(each) == point, shipped=shipped)


def point_of(scenario: Scenario) -> object:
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
