"""The two rulebooks, held to their engines: the same numbers, the same clauses, a figure in each chapter."""

import json
import re
from pathlib import Path

import pytest

import searoom
from searoom.book.notebooks import RULEBOOK, page_names, read_page
from searoom.core.registry import games
from searoom.files import shipped
from searoom.files.codec import codec_for
from searoom.files.reading import load
from searoom.games.amiraux import layouts
from searoom.games.amiraux import numbers as amiraux_numbers
from searoom.games.amiraux.tournament import clock, results, seating, teams
from searoom.games.galleys import numbers as galleys_numbers

PACKAGE = Path(searoom.__file__).parent
FIXED = {
    "amiraux": {
        **amiraux_numbers.NUMBERS,
        "facing_margin": layouts.FACING_MARGIN,
        "places": seating.PLACES,
        "crew": teams.CREW,
        "slot": clock.SLOT_MINUTES,
        "exploits_each": results.EXPLOITS_EACH,
        "exploits_for_winning": results.EXPLOITS_FOR_WINNING,
        "solars": results.SOLARS_A_TREASURE,
    },
    "galleys": galleys_numbers.NUMBERS,
}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CHAPTERS = {"amiraux": [f"A{i}" for i in range(1, 12)], "galleys": [f"G{i}" for i in range(1, 10)]}

both_books = pytest.mark.parametrize("game", ["amiraux", "galleys"])


def cells(name):
    return json.loads((RULEBOOK / f"{name}.ipynb").read_text(encoding="utf-8"))["cells"]


def text_of(name):
    return "\n".join("".join(cell["source"]) for cell in cells(name) if cell["cell_type"] == "markdown")


def marked(game):
    """Each marked number in a book, as its name and its value."""
    found = re.findall(r'<data value="([^"]*)">([^<]*)</data>', text_of(game))
    assert len(found) == text_of(game).count("<data")
    return [
        (name, WORDS.index(shown.lower()) if shown.isalpha() else float(shown.replace("−", "-")))
        for name, shown in found
    ]


def adjustable(game):
    return {setting.key: setting.default for setting in codec_for(game).game.settings if not setting.choices}


@both_books
def test_every_marked_number_is_the_engines(game):
    defaults = {setting.key: setting.default for setting in codec_for(game).game.settings}
    # A "usual" number is a default that the page leaves alone when a house rule changes it.
    known = {**FIXED[game], **defaults, **{f"usual_{key}": value for key, value in defaults.items()}}
    assert not FIXED[game].keys() & defaults.keys()
    assert [(name, value, known.get(name)) for name, value in marked(game) if value != known.get(name)] == []


@both_books
def test_every_number_of_the_engine_is_in_the_text(game):
    assert (FIXED[game].keys() | adjustable(game).keys()) - {name for name, _ in marked(game)} == set()


@both_books
def test_each_chapter_numbers_its_clauses_without_a_gap_or_a_repeat(game):
    chapters = [chapter for chapter in read_page(game).chapters if chapter.number]
    assert [chapter.number for chapter in chapters] == CHAPTERS[game]
    for chapter in chapters:
        expected = [f"{chapter.number}.{i + 1}" for i in range(len(chapter.clauses))]
        assert sorted(clause.number for clause in chapter.clauses) == sorted(expected)


def test_every_clause_cited_by_the_code_the_scenarios_or_a_page_exists():
    clauses = {clause.number for game in games() for clause in read_page(game).clauses}
    files = [*PACKAGE.rglob("*.py"), *(PACKAGE / "widgets").rglob("*.py")]
    files += (RULEBOOK.parent / "scenarios").rglob("*.yaml")
    sources = {str(path): path.read_text(encoding="utf-8") for path in files}
    sources |= {name: text_of(name) for name in page_names()}
    # The look-ahead passes over an SVG path's arcs.
    cited = {
        (number, source)
        for source, text in sources.items()
        for number in re.findall(r"\b[AG]\d+\.\d+\b(?! [\d.]+ [\d.]+ [01])", text)
    }
    assert len({number for number, _ in cited}) > 100
    assert sorted(each for each in cited if each[0] not in clauses) == []


@both_books
def test_the_opening_and_every_chapter_have_a_figure(game):
    chapters = [c for c in read_page(game).chapters if c.number or "two minutes" in c.title]
    assert len(chapters) == len(CHAPTERS[game]) + 1
    assert [chapter.title for chapter in chapters if not chapter.figures] == []
    assert f'HouseRules("{game}")' in ["".join(cell["source"]) for cell in cells(game)]


@both_books
def test_every_figure_is_a_shipped_position_with_a_caption(game):
    positions = [figure.position for figure in read_page(game).figures if figure.position]
    assert set(positions) <= set(shipped.names(f"{game}/"))
    assert [name for name in positions if not load(name).notes] == []


@pytest.mark.parametrize("name", page_names())
def test_notebooks_are_stored_without_outputs_and_call_one_widget_a_cell(name):
    code = [cell for cell in cells(name) if cell["cell_type"] == "code"]
    assert [cell["id"] for cell in code if cell["outputs"] or cell["execution_count"] is not None] == []
    calls = [cell for cell in code if "setup" not in cell["metadata"].get("tags", ())]
    assert [cell["id"] for cell in calls if "\n" in "".join(cell["source"]).strip()] == []
