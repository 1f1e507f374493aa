"""The Learn page without a browser."""

import json
from itertools import islice
from pathlib import Path

import pytest

from searoom.files.reading import load
from searoom.lessons.progress import read_stars
from searoom.lessons.syllabus import file_of, syllabuses
from searoom.widgets import Learn
from tests.files.samples import changed
from tests.lessons.test_files import EXAMPLE
from tests.lessons.test_syllabus import NAMES
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader

FIRST = "amiraux/set-sail"


def sail(reader, to):
    reader.send(kind="drop", handle="helm", to=to)
    reader.act("order")


def stars(reader, name=FIRST):
    return json.loads(reader.stored[f"lesson/{name}"])["stars"]


def be_shown(reader):
    reader.press("Hint")
    reader.press("Show me")
    for _ in reader.panel.model.lesson.solution:
        reader.act("order")


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_opens_by_its_link_with_its_handles_in_view_and_shows_its_answer(name):
    reader, scenario = Reader(Learn(), name, width=335), load(file_of(name))
    assert scenario.notes in reader.text and f"#{scenario.lesson.keys.rule}" in reader.html
    picture = reader.panel.picture(reader.panel.model)
    assert picture.scene.frame.holds([handle.at for handle in picture.handles])
    be_shown(reader)
    assert scenario.lesson.keys.learned in reader.text and stars(reader, name) == 1


def test_a_miss_says_what_happened_and_why_and_stores_nothing():
    reader = Reader(Learn(), "amiraux/long-run")
    reader.press("Sail 10 in")
    assert "Not this time." in reader.text and "such a ram does only 1" in reader.text
    assert "rams Blue's caravel after 3 in" in reader.text
    assert reader.stored == {}
    reader.press("Try again")
    assert "Sail 10 in" in reader.text and "Not this time." not in reader.text


def test_an_illegal_order_is_refused_with_its_reason():
    reader = Reader(Learn(), "amiraux/standing-still")
    reader.press("Stay put")
    assert "must sail at least 4 in" in reader.refusal


def test_a_miss_or_a_hint_costs_a_star_and_the_best_result_is_kept():
    reader = Reader(Learn(), FIRST)
    sail(reader, [24, 21])
    reader.press("Try again")
    sail(reader, [24, 25])
    assert stars(reader) == 2
    reader.press("Once more")
    sail(reader, [24, 25])
    assert stars(reader) == 3
    reader.press("Once more")
    reader.press("Hint")
    sail(reader, [24, 25])
    assert 'aria-label="2 stars"' in reader.html and stars(reader) == 3


def test_progress_that_the_first_release_stored_is_read_and_is_what_is_stored_today():
    """Never edit the sample: every later release must read it."""
    stored = json.loads((Path(__file__).parent / "progress-1.json").read_text(encoding="utf-8"))
    reader = Reader(Learn(), stored=stored)
    for words in ("course 2 of 10", "puzzles 1 of 14", "course 1 of 10", "Go on: Wheel"):
        assert words in reader.text
    assert [reader.html.count(f'aria-label="{n} star') for n in (1, 2, 3)] == [1, 1, 2]
    reader.press("Go on")
    assert reader.fragment == "amiraux/turn-last"
    fresh = Reader(Learn(), FIRST)
    sail(fresh, [24, 25])
    assert fresh.stored.items() < stored.items()


@pytest.mark.parametrize(
    "text",
    [None, 3, "", "3", "{", "[" * 5000, '{"format": 2, "stars": 3}', '{"format": 1, "stars": 9}'],
    ids=lambda text: str(text)[:30],
)
def test_damaged_progress_counts_as_none(text):
    assert read_stars(text) == 0
    assert "Go on" not in Reader(Learn(), stored={f"lesson/{FIRST}": text}).text


def test_progress_made_in_another_tab_shows_at_once():
    reader = Reader(Learn())
    reader.send(kind="stored", key=f"lesson/{FIRST}", text='{"format": 1, "stars": 3}')
    assert "Go on: Steer" in reader.text
    reader.send(kind="stored", key=f"lesson/{FIRST}", text=None)
    assert "Go on" not in reader.text


@pytest.mark.parametrize("game", syllabuses())
def test_skip_passes_through_every_lesson_and_both_ends_lead_into_a_game(game):
    course, puzzles, board = syllabuses()[game]
    reader = Reader(Learn(), game)
    for name in (*course[1:], *puzzles):
        reader.press("Skip")
        assert reader.fragment == name
        if name in (course[-1], puzzles[-1]):
            be_shown(reader)
            assert f'href="play.ipynb#board={board}"' in reader.html
    assert "Skip" not in reader.text


@pytest.mark.parametrize(
    ("fragment", "refusal"),
    [
        ("amiraux/nothing", "There is no lesson called “amiraux/nothing”"),
        ("board=amiraux/two-fleets", "That is not a lesson"),
        ("s=1.eJzLSM3J", "link"),
    ],
)
def test_a_bad_link_is_told_and_leaves_the_list(fragment, refusal):
    reader = Reader(Learn(), fragment)
    assert refusal in reader.refusal and "Start the course" in reader.text


def test_a_link_within_the_page_changes_the_lesson():
    reader = Reader(Learn(), FIRST)
    reader.send(kind="linked", fragment="Galleys%2Fwheel")
    assert "Task 2 of 10" in reader.text
    reader.send(kind="linked", fragment="")
    assert "Start the course" in reader.text


def test_a_file_of_ones_own_plays_as_text_and_travels_in_its_link():
    reader = Reader(Learn())
    reader.act("open_file", "mine.yaml", upload=changed(EXAMPLE, "Finish her", "<b>Finish</b> her").encode())
    friend = Reader(Learn(), reader.fragment)
    assert "&lt;b&gt;Finish" in friend.html
    sail(friend, [27, 25])
    assert "A ram does 2" in friend.text and friend.stored == {}


@pytest.mark.parametrize(
    ("clean", "slip", "refusal"),
    [
        ("hint:", "hnit:", "mine.yaml, line 18"),
        ("[27, 25]", "[24, 17]", "overlap"),
        (EXAMPLE[EXAMPLE.index("\nlesson:") :], "\n", "That is not a lesson"),
    ],
    ids=["a slip", "a fault", "no lesson"],
)
def test_a_bad_file_is_told_and_leaves_the_list(clean, slip, refusal):
    reader = Reader(Learn())
    reader.act("open_file", "mine.yaml", upload=changed(EXAMPLE, clean, slip).encode())
    assert refusal in reader.refusal and "Start the course" in reader.text and not reader.fragment


@pytest.mark.parametrize("name", ["amiraux/whole-turn", "galleys/whole-turn", "galleys/loose-column"])
def test_nothing_that_a_learner_can_do_is_a_fault(name):
    reader, stages = Reader(Learn(), name), set()
    for message in islice(moves(reader, name), 100):
        if message.get("control") not in (*reader.controls("contents"), *reader.controls("lesson")):
            reader.send(**message)
        stages.add(reader.panel.model.stage)
    assert stages == {"ordering", "over"}


def test_a_ram_that_the_learner_may_evade_is_shown_as_a_threat():
    assert "If she stands, she is rammed" in Reader(Learn(), "galleys/evade").text
