"""The rulebooks, held to their engines: the same numbers, the same clauses, a figure in each chapter."""

import json
import re
from pathlib import Path

import pytest
import yaml

import searoom
from searoom.book.marks import SWITCH, marks, spelt
from searoom.book.notebooks import RULEBOOK, page_names, read_page, rulebooks
from searoom.book.overlay import OWN_TABLE
from searoom.book.prose import plain
from searoom.book.questions import questions
from searoom.core.registry import game_for
from searoom.files import shipped
from searoom.files.reading import load
from searoom.games.amiraux import layouts
from searoom.games.amiraux import numbers as amiraux_numbers
from searoom.games.amiraux.tournament import clock, results, seating, teams
from searoom.games.galleys import numbers as galleys_numbers

PACKAGE = Path(searoom.__file__).parent
FIXED = {
    "amiraux": {
        **amiraux_numbers.NUMBERS,
        "table_width": 48,
        "table_height": 48,
        "facing_margin": layouts.FACING_MARGIN,
        "places": seating.PLACES,
        "crew": teams.CREW,
        "slot": clock.SLOT_MINUTES,
        "exploits_each": results.EXPLOITS_EACH,
        "exploits_for_winning": results.EXPLOITS_FOR_WINNING,
        "solars": results.SOLARS_A_TREASURE,
    },
    "galleys": {**galleys_numbers.NUMBERS, "table_width": 80, "table_height": 80},
}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CHAPTERS = {"amiraux": [f"A{i}" for i in range(1, 12)], "galleys": [f"G{i}" for i in range(1, 10)]}
CHAPTERS["scenarios"] = [f"S{i}" for i in range(1, 7)]

both_books = pytest.mark.parametrize("game", ["amiraux", "galleys"])
every_book = pytest.mark.parametrize("game", CHAPTERS)


def cells(name):
    return json.loads((RULEBOOK / f"{name}.ipynb").read_text(encoding="utf-8"))["cells"]


def text_of(name):
    return "\n".join("".join(cell["source"]) for cell in cells(name) if cell["cell_type"] == "markdown")


def passages(game):
    """All that is written of a game: its book, its answers and its guide, by where each passage is."""
    book = read_page(game)
    found = {cell["id"]: "".join(cell["source"]) for cell in cells(game) if cell["cell_type"] == "markdown"}
    found |= {f"answer {number}": asked.answer for number, asked in questions(book).items()}
    steps = yaml.safe_load((RULEBOOK / f"{game}.guide.yaml").read_bytes())["steps"]
    return found | {f"step {step['id']} {step.get('fleets')}": step["text"] for step in steps}


def marked(game):
    """Each marked number, as its name and its value."""
    text = "\n".join(passages(game).values())
    found = list(marks(text))
    assert len(found) == text.count("<data")
    return [(mark.key, WORDS.index(mark.written) if mark.value is None else mark.value) for mark in found]


def unmarked(text):
    """The sentences that no edition can change, with a # for each marked number."""
    text = re.sub(r"<data.*?</data>", "#", SWITCH.sub("|", text))
    return re.sub(r"\[[AGS][\d.]+\]\(.*?\)|\b[AGS]\d+\.\d+|[*]", "", text)


@both_books
def test_every_marked_number_is_the_engines(game):
    defaults = {setting.key: setting.default for setting in game_for(game).settings}
    known = {**FIXED[game], **defaults}
    assert not FIXED[game].keys() & defaults.keys()
    assert [(name, value, known.get(name)) for name, value in marked(game) if value != known.get(name)] == []


@both_books
def test_every_number_of_the_engine_is_in_the_book_and_the_guide_and_answers_add_none(game):
    in_book = {(mark.key, mark.unit) for mark in marks(text_of(game))}
    assert FIXED[game].keys() <= dict(in_book).keys()
    assert {(mark.key, mark.unit) for text in passages(game).values() for mark in marks(text)} == in_book
    assert {unit for _, unit in in_book} == {"", game_for(game).unit} and len(dict(in_book)) == len(in_book)


@both_books
def test_every_setting_is_marked_in_each_clause_that_it_changes(game):
    clauses = {c.number: c.title + c.text + c.appended for c in read_page(game).clauses}
    # G6.9 says what losing means, whatever comes of it.
    missing = [
        (setting.key, number)
        for setting in game_for(game).settings
        for number in setting.clauses
        if not re.search(f'value="{setting.key}"|data-when="{setting.key}=', clauses[number])
    ]
    assert missing == ([("periplous_sinks", "G6.9")] if game == "galleys" else [])


@both_books
def test_every_switch_has_the_books_wording_and_then_the_other(game):
    wanted = {
        s.key: [spelt(s.default), *(spelt(value) for value, _ in s.choices if value != s.default)]
        for s in game_for(game).settings
        if s.choices
    } | {OWN_TABLE: ["false", "true"]}
    for place, text in passages(game).items():
        found = list(SWITCH.finditer(text))
        assert len(found) == text.count("data-when"), place
        for own, other in zip(found[::2], found[1::2], strict=True):
            assert [own[2], other[2]] == wanted[own[1]] and own[1] == other[1], place
            assert own.end() == other.start() and other[3] and not own[3], place
            assert "<span" not in own[4] + other[4], place


# How each setting is put in words. None of these may stand where an edition cannot change it.
STATED = {
    "amiraux": {
        "a length": r"\d ?(″|cm\b|inch)|\b(an|one|two|half an) inch",
        "turns": r"\b(8|eight) turns|turn (8|eight)\b",
        "arc": r"\b15 ?(°|degrees)",
        "first_to_move": r"caravels? (\w+ )?(first|then)|then (all the |both )?galleons|small ships first",
        "turns_per_move": r"turn (only )?once|one turn in|middle or (at )?the end",
        "ram_at_half": r"more than half your speed|exactly half (its full speed )?does \d",
        "winner_loss_cap": r"before this damage|roll can sink (them )?both",
        "powers_return": r"works only once|gone for good|out of the game|left the ship and the game",
        "keg_harms": r"friend or (enemy|foe)|friend's keg",
        "anchor_needs_clear_water": r"room only where|swing .{0,40}eased",
        "scoring": r"structure (plus|to its) (its |your )?trophies|(best score|highest total) wins",
    },
    "galleys": {
        "a length": r"\d ?(″|cm\b|inch|centimetre)",
        "turns": r"\b(12|twelve) turns|turn (12|twelve)\b",
        "wheel_and_advance": r"either (a straight|rows)|straight (run|ahead) or|not both",
        "must_move": r"(must|has to|duty to) move|excused",
        "periplous_sinks": r"sinks (it )?(outright|at once)|failed (test|roll) sinks|loses, it sinks",
        "boarding_losses": r"find its losses|main ship takes the cohesion|winner is left disordered",
        "support_dice": r"all (its|their) dice",
        "pay_for_command": r"(leader|bonus of \+\d) costs|and command\b|out of your points",
        "both_break": r"both have broken",
    },
}


@both_books
def test_no_setting_or_length_is_stated_where_an_edition_cannot_change_it(game):
    assert {s.key for s in game_for(game).settings if s.choices} <= STATED[game].keys()
    stated = [
        (setting, place, found[0])
        for place, text in passages(game).items()
        for setting, words in STATED[game].items()
        if (found := re.search(words, unmarked(text), re.IGNORECASE))
    ]
    assert stated == []


@both_books
def test_no_word_that_explains_itself_states_what_an_edition_changes(game):
    """Its explanation is plain text, which has no marks."""
    book, settings = read_page(game), {setting.key for setting in game_for(game).settings}
    explained = [t for t in book.terms if any(plain(t.meaning) in said for said in book.meanings.values())]
    assert len(explained) > 5
    for term in explained:
        assert not SWITCH.search(term.meaning), term.name
        assert not any(mark.unit or mark.key in settings for mark in marks(term.meaning)), term.name


def test_a_ship_is_never_she():
    files = [
        *RULEBOOK.glob("*.ipynb"),
        *RULEBOOK.glob("*.yaml"),
        *(RULEBOOK.parent / "scenarios").rglob("*.yaml"),
    ]
    assert [path.name for path in files if re.search(r"(?i)\b(she|hers?)\b", path.read_text("utf-8"))] == []


@every_book
def test_every_clause_has_its_questions_and_an_answer_of_one_sentence(game):
    book = read_page(game)
    assert questions(book).keys() == {clause.number for clause in book.clauses}
    for number, (answer, asked) in questions(book).items():
        assert len(asked) > 1 and plain(answer).endswith(".") and ". " not in plain(answer), number


@pytest.mark.parametrize("name", page_names())
def test_in_jupyter_the_imports_are_folded_and_each_rule_number_leads_to_its_cell(name):
    homes = {
        number: f"{book}.ipynb#cell-id={cell['id']}"
        for book in CHAPTERS
        for cell in cells(book)
        for number in re.findall(r"^(?:\*\*|## )([AGS][\d.]*\d)\b", "".join(cell["source"]), re.MULTILINE)
    }
    link = r"\[([AGS][\d.]+)\]\((.*?)\)"
    assert [(n, to) for n, to in re.findall(link, text_of(name)) if to != homes[n]] == []
    assert re.findall(r"[^*]\b([AGS]\d+\.\d+)", re.sub(link, "", text_of(name))) == []
    setup = [cell["metadata"] for cell in cells(name) if "setup" in cell["metadata"].get("tags", ())]
    assert [each.get("jupyter") for each in setup] == [{"source_hidden": True}]


@every_book
def test_each_chapter_numbers_its_clauses_without_a_gap_or_a_repeat(game):
    chapters = [chapter for chapter in read_page(game).chapters if chapter.number]
    assert [chapter.number for chapter in chapters] == CHAPTERS[game]
    for chapter in chapters:
        expected = [f"{chapter.number}.{i + 1}" for i in range(len(chapter.clauses))]
        assert sorted(clause.number for clause in chapter.clauses) == sorted(expected)


def test_every_clause_cited_by_the_code_the_scenarios_or_a_page_exists():
    clauses = {clause.number for book in rulebooks() for clause in book.clauses}
    files = [*PACKAGE.rglob("*.py"), *(PACKAGE / "widgets").rglob("*.py")]
    files += (RULEBOOK.parent / "scenarios").rglob("*.yaml")
    files += RULEBOOK.glob("*.yaml")
    sources = {str(path): path.read_text(encoding="utf-8") for path in files}
    sources |= {name: text_of(name) for name in page_names()}
    # The look-ahead passes over an SVG path's arcs.
    cited = {
        (number, source)
        for source, text in sources.items()
        for number in re.findall(r"\b[AGS]\d+\.\d+\b(?! [\d.]+ [\d.]+ [01])", text)
    }
    assert len({number for number, _ in cited}) > 100
    assert sorted(each for each in cited if each[0] not in clauses) == []


@both_books
def test_the_opening_and_every_chapter_have_a_figure(game):
    chapters = [c for c in read_page(game).chapters if c.number or "two minutes" in c.title]
    assert len(chapters) == len(CHAPTERS[game]) + 1
    assert [chapter.title for chapter in chapters if not chapter.figures] == []


@every_book
def test_every_figure_is_a_shipped_position_with_a_caption(game):
    positions = [figure.position for figure in read_page(game).figures if figure.position]
    assert set(positions) <= set(shipped.names("" if game == "scenarios" else f"{game}/"))
    assert [name for name in positions if not load(name).notes] == []


@pytest.mark.parametrize("name", page_names())
def test_notebooks_are_stored_without_outputs_and_call_one_widget_a_cell(name):
    code = [cell for cell in cells(name) if cell["cell_type"] == "code"]
    assert [cell["id"] for cell in code if cell["outputs"] or cell["execution_count"] is not None] == []
    calls = [cell for cell in code if "setup" not in cell["metadata"].get("tags", ())]
    assert [cell["id"] for cell in calls if "\n" in "".join(cell["source"]).strip()] == []
