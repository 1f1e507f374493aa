import pytest

from searoom.files.reading import Unreadable, load, load_shipped
from tests.files.samples import AMIRAUX, changed, problems


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "format 2, newer"),
        ("game: amiraux", "game: amirau", 2, "Did you mean 'amiraux'?"),
        ("game: amiraux", "", 1, "'game' is missing"),
        (
            "kind: position",
            "kind: position\nKind: game",
            4,
            "Duplicate key 'Kind': it is already given on line 3",
        ),
        ("heading: 330", "haeding: 330", 17, "Unknown key 'haeding'. Did you mean 'heading'?"),
        ("heading: 30", "heading:30", 11, "space after the colon"),
        ("type: frigate", "type: frigat", 15, "Did you mean 'frigate'?"),
        ("        type: frigate\n", "", 14, "'type' is missing"),
        ("        at: [40, 40]", "\t\t\t\tat: [40, 40]", 16, "tab"),
        ("heading: 330", "heading: .nan", 17, "not a finite number"),
        ("heading: 330", "heading: 1e999", 17, "not a finite number"),
        ("[40, 40]", "[-.inf, 40]", 16, "not a finite number"),
        ("heading: 330", "heading: north", 17, "Expected a number"),
        ("heading: 330", "heading: 0x10", 17, "Expected a number"),
        ("[40, 40]", "[40,5,40]", 16, "two numbers"),
        ("[40, 40]", "[40, 40", 16, "[ is not closed"),
        ("[7, 2], [7, 6]", "[7, 6], [7, 2], [2, 6]", 7, "crosses itself near [4.5, 4]"),
        ("[7, 2], [7, 6]", "[7, 2]", 7, "three different points"),
        ("arc: 22.5", "ark: 22.5", 5, "Did you mean 'arc'?"),
        ("arc: 22.5", "arc: -4", 5, "but found -4"),
        ("arc: 22.5", "turns: 2.5", 5, "whole number"),
        ("arc: 22.5", "scoring: best", 5, "sum or ranked"),
        ("id: b", "id: r", 14, "Two ships have the id 'r'"),
        ("move: r", "move: x", 19, "No ship has the id 'x'"),
        ("move: r", "mvoe: r", 19, "Did you mean 'move'?"),
        ("Île au Crâne", "Act 1: the rock", 4, "in quotes"),
        ("Île au Crâne", "!!python/name:os.getcwd", 4, "starts with !"),
        ("Île au Crâne", "*star", 4, "in quotes"),
        ("Île au Crâne", "a\x1b[2J", 4, "control character"),
        ("steps:", "---\nsteps:", 19, "second scenario"),
    ],
)
def test_a_problem_has_its_line_and_cause(clean, typed, line, cause):
    ((found_line, found_cause),) = problems(changed(AMIRAUX, clean, typed))
    assert cause in found_cause
    assert found_line == line


def test_all_problems_come_at_once_in_the_order_of_the_file():
    text = AMIRAUX
    for clean, typed in {
        "format: 1": "format: 9",
        "name: Île au Crâne": "kind: position",
        "arc:": "ark:",
        "[7, 2], [7, 6]": "[7, 6], [7, 2], [2, 6]",
        "heading: 30": "heading: .inf",
        "  - name: Blue": "\t- name: Blue",
        "heading: 330": "hedding: 330",
        "move: r, distance: 7.5": "move: x, distance: far",
    }.items():
        text = changed(text, clean, typed)
    assert [line for line, _ in problems(text)] == [1, 4, 5, 7, 11, 12, 17, 19, 19]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("# only this\n", "empty"),
        ("- 1\n", "not a scenario"),
        (b"\x89PNG\x81\x8d", "not a text file"),
    ],
)
def test_what_is_no_scenario_is_named(content, cause):
    assert cause in problems(content)[0][1]


def test_a_file_of_nothing_but_faults_gets_a_short_answer():
    found = problems("game: amiraux\nlayout: 2\nsteps:\n" + "- x\n" * 5000)
    assert len(found) == 101
    assert "more problems" in found[-1][1]


def test_a_missing_file_suggests_a_shipped_name(tmp_path):
    with pytest.raises(Unreadable, match="Did you mean 'amiraux/two-fleets'"):
        load("amiraux/two-fleet")
    with pytest.raises(Unreadable, match="cannot be opened"):
        load(tmp_path)


def test_a_shipped_name_reaches_no_other_file(tmp_path):
    (tmp_path / "own.yaml").write_text(AMIRAUX, encoding="utf-8")
    for name in (str(tmp_path / "own"), "../" * 12 + str(tmp_path / "own.yaml")):
        with pytest.raises(Unreadable, match="no such shipped"):
            load_shipped(name)
