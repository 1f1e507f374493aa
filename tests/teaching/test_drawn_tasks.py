"""Every task that the check draws can be passed by a thumb, and is failed by its mistake."""

from dataclasses import replace

import pytest

from searoom.core.events import Illegal
from searoom.editions.lessons import adapt_lesson
from searoom.editions.variations import varied
from searoom.files.reading import load
from searoom.games.amiraux.aiming import targets
from searoom.games.amiraux.orders import Move
from searoom.games.amiraux.reach import open_water
from searoom.lessons.script import play_through
from searoom.lessons.syllabus import file_of, syllabuses
from searoom.widgets.amiraux.steering import order_to
from tests.editions.random_editions import random_edition
from tests.lessons.test_syllabus import slips, wins

PITFALLS = [pitfall for syllabus in syllabuses().values() for pitfall in syllabus.check]
each_pitfall = pytest.mark.parametrize("pitfall", PITFALLS, ids=lambda pitfall: pitfall.lesson)


def thumbs(state, book, order):
    """The slips that the lessons forgive. An edition's longer moves are drawn smaller, and slip further."""
    for slip in slips(order):
        if isinstance(order, Move):
            scale = state.kind(state.ship(order.ship)).speed / book.kind(book.ship(order.ship)).speed
            slip = replace(slip, distance=order.distance + (slip.distance - order.distance) * scale)
        yield slip


def assert_fair(drawn, book):
    game, solution, mistake = drawn.game, drawn.lesson.solution, drawn.lesson.mistake
    assert wins(drawn, solution)
    for i, order in enumerate(solution):
        state = play_through(drawn, solution[:i])[0].state
        for slip in thumbs(state, book.state, order):
            assert game.faults(state, slip) or wins(drawn, (*solution[:i], slip, *solution[i + 1 :])), slip
    try:
        assert not wins(drawn, mistake)
    except Illegal:
        # The board gives the nearest legal move for a drag that breaks a rule. That must not pass either.
        (wrong,), state = mistake, drawn.state
        aim = open_water(state.ship(wrong.ship).place, wrong.distance, "start", wrong.start).at
        first = order_to(state, wrong.ship, aim)
        match, script = play_through(drawn, [first])
        assert not wins(drawn, [first])
        if not script.is_over(match):
            rings = [
                order_to(match.state, wrong.ship, g.reaches) for g in drawn.lesson.keys.goal if g.reaches
            ]
            assert not any(wins(drawn, [first, then]) for then in (*rings, *game.options(match.state)))


@each_pitfall
def test_by_the_book_each_draw_is_new_and_fair(pitfall):
    book = load(file_of(pitfall.lesson))
    draws = [varied(book, None, str(seed), mirror=not pitfall.sided) for seed in range(5)]
    for drawn, fits in draws:
        assert fits and not drawn.lesson.keys.arrow
        assert_fair(drawn, book)
    assert len({book.state.ships[0].pose, *(drawn.state.ships[0].pose for drawn, _ in draws)}) == 6
    assert varied(book, None, "0", mirror=not pitfall.sided) == draws[0]


@each_pitfall
@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 10))]
)
def test_under_an_edition_it_is_fair_and_has_the_rules_that_it_says(pitfall, seed):
    book = load(file_of(pitfall.lesson))
    edition = random_edition(book.game.key, seed)
    drawn, fits = varied(book, edition, str(seed), mirror=not pitfall.sided)
    assert_fair(drawn, book)
    theirs = adapt_lesson(book, edition, shipped=True).scenario
    assert drawn.state.rules == (theirs if fits else book).state.rules


def test_the_guns_that_are_said_to_point_at_the_caravel_do():
    book = load("amiraux/lessons/standing-still")
    for seed in range(30):
        state = varied(book, None, str(seed), mirror=True).scenario.state
        assert targets(state, state.ship("you"))


@each_pitfall
def test_a_lesson_that_names_a_side_is_never_mirrored(pitfall):
    book = load(file_of(pitfall.lesson))
    keys = book.lesson.keys
    words = " ".join([book.notes, keys.learned, *(g.say for g in keys.goal), *(m.why for m in keys.misses)])
    sides = any(event.to for miss in keys.misses for event in (*miss.saw, *miss.never))
    assert pitfall.sided == (
        sides or any(w in words for w in ("your left", "the left", "your right", "the right."))
    )
