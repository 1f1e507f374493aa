"""The Learn page without a browser."""

import json
import re
from itertools import islice
from pathlib import Path

import pytest

from searoom.core.language import speaking
from searoom.files.reading import load
from searoom.lessons.syllabus import file_of, syllabuses
from searoom.widgets.classroom.page import Classroom
from searoom.widgets.learn.page import Learn
from tests.files.samples import changed
from tests.lessons.test_files import EXAMPLE
from tests.lessons.test_syllabus import GAMES, TASKS
from tests.widgets.monkey import moves
from tests.widgets.reader import Reader

FIRST = "amiraux/set-sail"


def sail(reader, to):
    reader.send(kind="drop", handle="helm-ship", to=to)


def stars(reader, name=FIRST):
    return json.loads(reader.stored[f"lesson/{name}"])["stars"]


def be_shown(reader):
    reader.press("Hint")
    reader.press("Show me")
    for _ in reader.panel.model.lesson.solution:
        reader.act("order" if reader.controls("order") else "take_offer")


@pytest.mark.parametrize("name", TASKS)
def test_a_lesson_opens_by_its_link_with_its_handles_in_view_and_shows_its_answer(name):
    reader, scenario = Reader(Learn(), name, width=335), load(file_of(name))
    assert scenario.notes.partition("{")[0].strip() in reader.text and "{" not in reader.text
    picture = reader.panel.picture(reader.panel.model)
    assert picture.scene.frame.holds([handle.at for handle in picture.handles])
    be_shown(reader)
    assert "That is how it goes." in reader.text and "{" not in reader.text and stars(reader, name) == 1
    assert f"#{scenario.lesson.keys.rule}" in reader.html


def test_a_miss_says_what_happened_and_why_and_earns_nothing():
    reader = Reader(Learn(), "amiraux/long-run")
    reader.press("Sail 10″")
    assert "Not this time." in reader.text and "which does only 1" in reader.text
    assert "Blue's caravel is down to 1 structure" in reader.text
    assert reader.panel.solved_now == ()
    reader.press("Try again")
    assert "Sail 10″" in reader.text and "Not this time." not in reader.text


def test_an_illegal_order_is_refused_with_its_reason():
    reader = Reader(Learn(), "amiraux/standing-still")
    reader.press("Stay put")
    assert "at least 4″" in reader.refusal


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
    for words in ("course 2 of 12", "puzzles 1 of 14", "course 1 of 11", "Go on: Turn"):
        assert words in reader.text
    assert [reader.html.count(f'aria-label="{n} star') for n in (1, 2, 3)] == [1, 1, 2]
    reader.press("Go on")
    assert reader.fragment == "amiraux/no-talking"
    fresh = Reader(Learn(), FIRST)
    sail(fresh, [24, 25])
    assert fresh.stored[f"lesson/{FIRST}"] == stored[f"lesson/{FIRST}"]


@pytest.mark.parametrize(
    "text",
    [None, 3, "", "3", "{", "[" * 5000, '{"format": 2, "stars": 3}', '{"format": 1, "stars": 9}'],
    ids=lambda text: str(text)[:30],
)
def test_damaged_progress_counts_as_none(text):
    assert "Go on" not in Reader(Learn(), stored={f"lesson/{FIRST}": text}).text


def test_progress_made_in_another_tab_shows_at_once():
    reader = Reader(Learn())
    reader.send(kind="stored", key=f"lesson/{FIRST}", text='{"format": 1, "stars": 3}')
    assert "Go on: Steer" in reader.text
    reader.send(kind="stored", key=f"lesson/{FIRST}", text=None)
    assert "Go on" not in reader.text


@pytest.mark.parametrize("game", syllabuses())
def test_skip_passes_through_every_lesson_and_the_last_leads_into_a_game(game):
    course, puzzles, board = syllabuses()[game][:3]
    reader = Reader(Learn(), game)
    assert "The goal" in reader.text and "Your part" in reader.text
    reader.act("take_part", leads=True)
    for name in (*course[1:], *puzzles):
        reader.press("Skip")
        assert reader.fragment == name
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
    assert "Lesson 2 of 11" in reader.text
    reader.send(kind="linked", fragment="")
    assert "Start the course" in reader.text


def test_a_file_of_ones_own_plays_as_text_and_travels_in_its_link():
    reader = Reader(Learn())
    reader.act("open_file", "mine.yaml", upload=changed(EXAMPLE, "Finish it", "<b>Finish</b> her").encode())
    friend = Reader(Learn(), reader.fragment)
    assert "&lt;b&gt;Finish" in friend.html
    sail(friend, [27, 25])
    assert "A ram does 2" in friend.text and friend.panel.solved_now == ()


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


def test_the_big_button_is_what_the_task_asks_for():
    assert "Evade forwards" in Reader(Learn(), "galleys/evade").text
    for name, asked in (
        (FIRST, "Drag along"),
        ("amiraux/whole-turn", "Choose a power"),
        ("amiraux/fire", "Fire"),
    ):
        assert re.search(r'class="[^"]*commit[^>]*>([^<]*)', Reader(Learn(), name).html)[1].startswith(asked)


def reloaded(reader):
    return Reader(Learn(), reader.fragment, {key: text for key, text in reader.stored.items() if text})


def test_a_miss_a_reload_and_a_solve_is_not_a_first_time():
    reader = Reader(Learn(), FIRST)
    sail(reader, [24, 21])
    reader = reloaded(reader)
    assert "short of the ring" in reader.text
    reader.press("‹ Lessons")
    reader = reloaded(reader)
    reader.act("lesson", name=FIRST)
    sail(reader, [24, 25])
    assert "First time!" not in reader.text and stars(reader) == 2
    reader.press("Once more")
    sail(reader, [24, 25])
    assert "First time!" not in reader.text and stars(reader) == 3
    newcomer = Reader(Learn(), FIRST)
    sail(newcomer, [24, 25])
    assert "First time!" in newcomer.text


def test_an_attempt_that_was_stored_half_way_goes_on():
    """Never edit the sample."""
    stored = json.loads((Path(__file__).parent / "attempt-1.json").read_text(encoding="utf-8"))
    reader = Reader(Learn(), "amiraux/turning-too-far", stored)
    assert len(reader.panel.model.script.given) == 1 and reader.panel.model.hinted
    sail(reader, [28, 22])
    assert stars(reader, "amiraux/turning-too-far") == 2
    reader.send(kind="linked", fragment="amiraux/board")
    reader.press("Skip")
    assert reader.fragment == "amiraux/coached-game"


@pytest.mark.parametrize("steps", [[{"move": "nobody"}], [{"move": "you", "distance": 99}], [3], "x"])
def test_a_damaged_attempt_starts_afresh(steps):
    reader = Reader(Learn(), FIRST)
    sail(reader, [24, 21])
    key = f"lesson/{FIRST}/attempt"
    reader.stored[key] = json.dumps(json.loads(reader.stored[key]) | {"steps": steps})
    assert reloaded(reader).panel.model.stage == "ordering"


def test_an_attempt_that_no_longer_fits_its_layout_is_no_miss():
    reader = Reader(Learn(), FIRST)
    sail(reader, [24, 21])
    key = f"lesson/{FIRST}/attempt"
    reader.stored[key] = json.dumps(json.loads(reader.stored[key]) | {"rules": "0" * 10, "marks": []})
    attempt = reloaded(reader).panel.model
    assert (attempt.stage, attempt.script.given, attempt.missed) == ("ordering", (), False)


def test_a_captain_is_told_not_to_confer_and_skips_the_admirals_lessons():
    reader = Reader(Learn())
    reader.act("course", game="amiraux")
    assert "Three people share a fleet" in reader.text and "may not confer" in reader.text
    reader.press("I will be a captain")
    seen = [reader.fragment]
    while reader.fragment != "amiraux/coached-game":
        reader.press("Skip")
        seen.append(reader.fragment)
    assert set(syllabuses()["amiraux"].course) - set(seen) == {"amiraux/power", "amiraux/whole-turn"}
    reader.back()
    assert "Start the course" in reader.text


@pytest.mark.parametrize("name", GAMES)
def test_a_coached_game_says_each_thing_once_outlasts_a_reload_and_ends(name):
    reader, said = Reader(Learn(), name), []
    while (attempt := reader.panel.model).stage != "over":
        said += re.findall(r'class="learn-coach".*?</p>', reader.html)
        if len(attempt.script.given) == 7:
            reader = reloaded(reader)
            assert reader.panel.model.match.state == attempt.match.state
        reader.press("Hint")
        reader.act("order")
    # Any game has a first move and a second turn. What else comes up depends on the dice.
    assert len(said) == len(set(said)) >= 4 and "{" not in "".join(said)
    assert stars(reader, name) >= 2 and "Play a full game" in reader.text


def test_starting_a_coached_game_again_asks_once_there_is_something_to_lose():
    reader = Reader(Learn(), "amiraux/coached-game")
    while not reader.panel.model.script.given:
        reader.act("order" if reader.controls("order") else "take_offer")
    with pytest.raises(AssertionError, match="No button"):
        reader.press("Start again")
    assert "Every move of this game will be lost" in reader.text
    reader.press("Wipe this game")
    assert not reader.panel.model.script.given


def test_a_lessons_ship_is_named_by_its_type_in_french_too():
    with speaking("fr"):
        reader = Reader(Learn(), FIRST)
    assert "La caravelle rouge · 10" in [
        getattr(each, "text", "") for each in reader.panel.painter.scene.shapes
    ]


@pytest.mark.parametrize(("name", "arrow"), [("amiraux/steer", False), ("galleys/row", True)])
def test_a_class_is_shown_the_way_only_in_a_courses_first_lesson(name, arrow):
    def has_arrow(reader):
        return any(getattr(mark, "stroke", "") == "#d95f00" for mark in reader.panel.painter.scene.marks)

    room = Reader(Classroom(), f"class={name.partition('/')[0]}")
    room.act("project")
    room.press("Next")
    assert room.panel.model.attempt.name == name and has_arrow(Reader(Learn(), name))
    assert has_arrow(room) == ("orange arrow" in room.text) == arrow
