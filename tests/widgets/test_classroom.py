"""Choosing a course, and showing it on a projector with no server."""

import pytest

from searoom.core.language import speaking
from searoom.files import shipped
from searoom.widgets.classroom.page import Classroom
from tests.widgets.reader import Reader

OWN = shipped.path_of("amiraux/lessons/steer").read_bytes().replace(b"name: Steer", b"name: <b>Ours</b>")


@pytest.mark.parametrize(("game", "language"), [("amiraux", "en"), ("galleys", "fr")])
def test_each_rule_is_shown_with_a_solution_that_can_be_played(game, language):
    with speaking(language):
        teacher = Reader(Classroom(), f"class={game}")
    teacher.act("project")
    solved = 0
    while 'data-slide="end"' not in teacher.html:
        teacher.act("turn", by=1)
        while 'data-slide="rule"' in teacher.html and teacher.controls("order"):
            teacher.act("order")
        solved += "learn-said won" in teacher.html
    assert solved == 6


def test_the_teacher_can_make_a_mistake_and_try_again():
    teacher = Reader(Classroom(), "class=amiraux&step=2")
    teacher.send(kind="drop", handle="helm-ship", to=[24, 24])
    assert "You did not turn" in teacher.text
    teacher.press("Once more")
    teacher.send(kind="drop", handle="helm-ship", to=[27, 23.5])
    assert "Solved!" in teacher.text


def test_a_clubs_own_course_is_kept_by_its_address():
    teacher = Reader(Classroom("amiraux/lessons/ram"))
    teacher.act("add_file", "ours.yaml", upload=OWN)
    teacher.act("move_up", at=1)
    teacher.act("project")
    teacher.act("turn", by=1)
    again = Reader(Classroom(), teacher.fragment)
    assert again.panel.lessons_now == ("<b>Ours</b>", "Ram")
    assert "<h2>&lt;b&gt;Ours" in again.html and "Step 2 of 6" in again.text
    teacher.back()
    assert "Show the course on a projector" in teacher.text


@pytest.mark.parametrize(
    ("lessons", "cause"),
    [
        ("galleys/row", "another game"),
        ("amiraux/coached-game", "a whole game"),
        ("amiraux/nonesuch", "no lesson called"),
        ("1.abc", "cut short"),
        (",".join(["amiraux/ram"] * 21), "from 1 to 20"),
    ],
)
def test_a_course_that_cannot_be_taught_is_refused_with_its_cause(lessons, cause):
    assert cause in Reader(Classroom(), f"class=amiraux&lessons={lessons}").refusal
