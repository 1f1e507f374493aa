"""Lessons under other speeds, models and house rules."""

import pytest

from searoom import load, loads
from searoom.editions.lessons import adapt_lesson
from searoom.files.in_use import following
from searoom.lessons.syllabus import file_of
from searoom.widgets.learn.page import Learn
from tests.editions.random_editions import random_edition
from tests.lessons.test_files import EXAMPLE
from tests.lessons.test_page import be_shown
from tests.lessons.test_syllabus import GAMES, NAMES, wins
from tests.widgets.reader import Reader


def edition(rules, game="amiraux", more=""):
    return loads(f"game: {game}\nkind: edition\nname: Club\nhouse_rules: {rules}\n{more}")


def opened(name, under, source=None):
    """As a page opens for a reader who has this edition."""
    with following({under.game.key: under}):
        panel = Learn(source)
        page = panel.linked(panel.model, name) if name else panel.model
        return page, str(panel.html(page))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 4))])
def test_every_lesson_opens_and_its_answer_passes_under_a_random_edition(seed, monkeypatch):
    followed = 0
    for i, name in enumerate(NAMES):
        under = random_edition(name.partition("/")[0], f"{seed} {i}")
        monkeypatch.setattr("searoom.widgets.toolkit.panel.published_editions", {under.game.key: under}.copy)
        reader = Reader(Learn(), name)
        attempt = reader.panel.model
        assert reader.refusal is None and attempt.stage == "ordering", name
        assert ("uses the book's rules" in reader.text) != attempt.fits
        rules = load(file_of(name)).state.rules if not attempt.fits else under.state.rules
        for key in {s.key for s in under.game.settings} - ({"turns"} if name in GAMES else set()):
            assert getattr(attempt.match.state.rules, key) == getattr(rules, key), name
        if name not in GAMES:
            be_shown(reader)
            assert reader.panel.model.stars == 1, name
        followed += attempt.fits
    assert followed >= 0.8 * len(NAMES)


@pytest.mark.parametrize(
    "rules", ["{hull: {frigate: [11, 3]}}", "{speed: {caravel: 5, galleon: 4, frigate: 3}}"]
)
def test_the_whole_course_adapts_to_long_frigates_and_to_half_the_speed(rules):
    for name in (name for name in NAMES[:11] if name.startswith("amiraux/")):
        scenario, fits = adapt_lesson(load(file_of(name)), edition(rules), shipped=True)
        assert fits and wins(scenario, scenario.lesson.solution), name


def test_the_words_have_the_editions_lengths_in_its_units():
    _, page = opened("amiraux/range", edition("{short_range: 10, long_range: 20}", more="units: cm"))
    assert "Within 25.4 cm a die hits" in page and "Out to 50.8 cm" in page


def test_a_lesson_whose_point_the_edition_removes_keeps_the_books_rules():
    attempt, page = opened("galleys/free-wheels", edition("{wheel_and_advance: true}", "galleys"))
    assert not attempt.match.state.rules.wheel_and_advance and "those of “Club”" in page


@pytest.mark.parametrize(("speed", "follows"), [(12, True), (4, False)])
def test_ones_own_lesson_is_never_moved_and_follows_the_edition_if_it_still_works(speed, follows):
    own = loads(EXAMPLE.replace("distance: 5}", "distance: 6, turn: {start: -20}}"))
    attempt, _ = opened("", edition(f"{{speed: {{caravel: {speed}}}}}"), own)
    assert attempt.fits == follows and attempt.match.state.ships == own.state.ships
