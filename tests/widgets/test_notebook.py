"""What a teacher uses in a notebook: the books' figures, clauses, and a builder's file."""

import json
import re
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest

import searoom
from searoom import widgets
from searoom.book.notebooks import read_page, rulebooks
from searoom.core.language import speaking
from searoom.widgets.clause import Clause
from tests.widgets.reader import Reader
from tests.widgets.test_figures import edition, storing

ROOT = Path(__file__).parents[2]
PUBLIC = {f"searoom.widgets.{game}.figures" for game in ("amiraux", "galleys")}
FIGURES = [(module, name) for module in sorted(PUBLIC) for name in import_module(module).__all__]
DUEL = searoom.dumps(searoom.load("amiraux/two-fleets"))


@pytest.mark.parametrize(("module", "name"), FIGURES)
def test_each_figure_is_a_documented_ipywidget_with_the_books_position(module, name):
    figure = getattr(import_module(module), name)()
    assert isinstance(figure, ipywidgets.ValueWidget) and figure.panel.in_book
    assert isinstance(figure.value, searoom.Scenario) and figure.value.game.key == module.split(".")[2]
    assert f"`{name}`" in (ROOT / "docs/python.md").read_text("utf-8").partition("## The books' figures")[2]
    figure.close()


def test_the_books_import_only_public_names_and_a_figure_defaults_to_its_first_cell():
    for path in (ROOT / "rulebook").glob("*.ipynb"):
        cells = json.loads(path.read_bytes())["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        assert set(re.findall(r"from (searoom\S*) import", code)) <= {"searoom.widgets", *PUBLIC}, path
    for book in (read_page("index"), *rulebooks()):
        firsts = {cell.widget: cell.position for cell in reversed(book.figures) if cell.position}
        for name, position in firsts.items():
            game, _, file = position.split("/")
            assert import_module(f"searoom.widgets.{game}.figures").POSITIONS[name] == file


def test_a_figure_refuses_a_board_that_does_not_suit_it_and_stays_as_it_was():
    breaking = import_module("searoom.widgets.galleys.figures").Breaking
    with pytest.raises(Exception, match="needs a position like its own"):
        breaking("galleys/open-sea")
    figure = breaking()
    with pytest.raises(Exception, match="needs a position like its own"):
        figure.value = "galleys/open-sea"
    assert figure.panel.scenario_now == breaking().scenario_now


def test_every_clause_can_be_quoted_with_its_badge():
    for clause in (clause for book in rulebooks() for clause in book.clauses):
        html = Clause(clause.number).html(clause.number)
        assert html.count('class="number"') == 1 and f">{clause.badge}</abbr>" in html


def test_a_clause_follows_the_readers_language_and_edition():
    assert "The enemy takes 2 damage" in Reader(Clause("a5.1")).text
    ours = storing(edition(house_rules={"short_range": 6}, rulings={"A5.2": "Half of <b>your</b> order."}))
    assert "including 6″ is short range" in Reader(Clause("A6.5"), stored=ours).text
    assert Reader(Clause("A5.2"), stored=ours).text.endswith("Half of <b>your</b> order. Regatta")
    with speaking("fr"):
        french = Clause("A5.1")
    assert "dégâts" in Reader(french).text


@pytest.mark.parametrize("number", ["", "A", "A5.99", "Z1.1", "5.2"])
def test_a_number_that_is_no_rule_is_refused(number):
    with pytest.raises(Exception, match="There is no rule"):
        widgets.Clause(number)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "duel.yaml").write_text(DUEL)
    return path


def building(file, stored=None, islands=0):
    builder = widgets.Builder(file)
    reader = Reader(builder.panel, stored={key: text for key, text in (stored or {}).items() if text})
    for _ in range(islands):
        reader.press("Island")
    return builder, reader


def land(file):
    return len(searoom.load(file).state.terrain) - len(searoom.loads(DUEL).state.terrain)


def test_a_builder_saves_by_its_button_and_by_save(file):
    builder, reader = building(file)
    assert "no unsaved changes to duel.yaml" in reader.text
    reader.press("Island")
    assert "not yet saved to duel.yaml" in reader.text and land(file) == 0
    reader.press("Save to the file")
    assert "no unsaved changes" in reader.text and land(file) == 1
    reader.press("Island")
    builder.save()
    reader.send(kind="tick")
    assert "no unsaved changes" in reader.text and land(file) == 2
    assert "never saved" not in building(file, reader.stored)[1].text


def test_unsaved_changes_are_offered_back_even_after_others_are_made(file):
    _, first = building(file, islands=2)
    _, second = building(file, first.stored, islands=1)
    second.press("Bring them back")
    second.press("Save to the file")
    assert land(file) == 2
    second.press("Discard them")
    assert "never saved" not in second.text and "Recently deleted" in second.told[-1]


@pytest.mark.parametrize("restored", [False, True])
def test_it_asks_before_replacing_a_file_that_has_changed(file, restored):
    builder, reader = building(file, islands=1)
    file.write_text(theirs := DUEL.replace("Two fleets", "Rose"))
    if restored:
        builder, reader = building(file, reader.stored)
        reader.press("Bring them back")
    with pytest.raises(OSError, match="has changed since"):
        builder.save()
    reader.press("Save to the file")
    assert "has changed since" in reader.text and file.read_text() == theirs
    file.write_text(DUEL.replace("Two fleets", "Ruby"))
    reader.press("Replace the file")
    assert "Ruby" in file.read_text()
    reader.press("Replace the file")
    assert land(file) == 1


def test_it_asks_before_dropping_comments_and_a_hash_in_a_name_is_none(file):
    file.write_text(commented := f"# For Tuesday\n{DUEL}")
    builder, reader = building(file)
    builder.save()
    reader.send(kind="tick")
    reader.press("Island")
    reader.press("Save to the file")
    assert "has comments" in reader.text
    reader.press("Cancel")
    assert file.read_text() == commented
    builder.value = searoom.from_dict(searoom.to_dict(builder.scenario_now) | {"name": "No #1"})
    builder.save(overwrite=True)
    reader.send(kind="tick")
    reader.press("Island")
    builder.save()
    assert land(file) == 2 and searoom.load(file).name == "No #1"


def test_another_board_a_shipped_one_and_a_served_page_write_no_file(file, monkeypatch):
    builder, reader = building(file)
    reader.send(kind="linked", fragment="board=amiraux/skull-rock")
    others = [(builder, reader), building("amiraux/two-fleets", islands=1)]
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    for builder, reader in (*others, building(file, islands=1)):
        assert not reader.controls("save")
        with pytest.raises(OSError, match=r"not the board in|Only a builder"):
            builder.save(overwrite=True)
    assert file.read_text() == DUEL


def test_a_file_that_cannot_be_written_gives_the_cause_and_keeps_the_changes(file):
    _, reader = building(file, islands=1)
    file.unlink()
    file.parent.rmdir()
    reader.press("Save to the file")
    assert "duel.yaml could not be saved" in reader.refusal and "not yet saved" in reader.text


def test_a_puzzles_still_has_its_title_and_task_and_nothing_of_its_answer(monkeypatch):
    monkeypatch.setenv("SEAROOM_STILLS", "1")
    lesson = searoom.to_dict(searoom.load("amiraux/lessons/ram"))
    unsolved = {key: value for key, value in lesson["lesson"].items() if key != "arrow"}
    stills = [widgets.Learn(searoom.from_dict(lesson | keys)).still() for keys in ({}, {"lesson": unsolved})]
    assert "<b>Ram</b>" in stills[0] and "onto the blue galleon" in stills[0]
    assert stills[0] == stills[1]
