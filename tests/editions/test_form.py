"""The edition page, without a browser."""

import json
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import searoom
from searoom.core.language import speaking
from searoom.core.refusal import Refusal
from searoom.files.links import pack
from searoom.files.published import publish
from searoom.widgets.edition.page import HouseRules
from searoom.widgets.figures.figure import Figure
from tests.editions.random_editions import random_edition
from tests.widgets.reader import Reader

FROZEN = Path(__file__).parent / "format1"
IN_USE = "edition-in-use/amiraux"
REGATTA = searoom.load(FROZEN / "spring-regatta.yaml")


def page(fragment="", stored=None):
    return Reader(HouseRules(), fragment, {key: text for key, text in (stored or {}).items() if text})


def in_use(reader, game="amiraux"):
    return searoom.loads(json.loads(reader.stored[f"edition-in-use/{game}"])["text"])


def kept(reader):
    texts = (text for key, text in reader.stored.items() if key.startswith("edition/") and text)
    return sorted(searoom.loads(json.loads(text)["text"]).name for text in texts)


def adopting(edition, stored=None):
    reader = page(f"s={pack(edition)}", stored)
    reader.press("Play by this edition")
    return reader


@pytest.mark.parametrize(
    ("units", "typed", "inches"),
    [
        ("in", "12 1/2", 12.5),
        ("in", "7,5", 7.5),
        ("in", '11¼"', 11.25),
        ("in", "254 mm", 10),
        ("cm", "25,4", 10),
        ("cm", "1 ft", 12),
    ],
)
def test_a_length_is_typed_as_people_type_it(units, typed, inches):
    reader = page()
    reader.act("set_units", units)
    reader.fill("Length of a frigate", typed)
    assert in_use(reader).state.rules.length_frigate == inches


def test_a_length_typed_in_the_other_unit_is_not_rounded_to_the_tape():
    reader = page("galleys/measure")
    reader.act("set_units", "in")
    reader.fill("Width of a base", "1.6")
    reader.press("Share")
    assert "Width of a base 1.6″" in reader.text


def test_a_backup_adds_its_editions_and_leaves_the_one_in_use():
    other = adopting(REGATTA)
    other.press("Change or print it")
    other.press("Download a backup")
    reader = page()
    reader.fill("Length of a frigate", "7")
    reader.act("restore_backup", "backup.json", upload=other.downloads["searoom-backup.json"])
    assert kept(reader) == ["My edition", "Spring Regatta"] and in_use(reader).name == "My edition"


def test_a_contradiction_is_named_and_waits_through_a_reload_until_it_can_stand():
    reader = page("amiraux/rules")
    reader.fill("Short range", "20")
    reader.fill("Speed of a galleon", "fast")
    reader = page(reader.fragment, reader.stored)
    assert "Short range, 20″, cannot be beyond long range, 16″." in reader.text
    assert 'value="fast"' in reader.html and in_use(reader).edition.house_rules == {}
    reader.press("Measure")
    reader.act("set_units", "cm")
    assert "“Short range” is not in the edition yet" in reader.text
    reader.back()
    reader.fill("Long range", "76,2")
    assert in_use(reader).edition.house_rules == {"short_range": 20, "long_range": 30}


def test_a_table_too_small_for_the_models_is_refused_and_the_books_comes_back():
    reader = page()
    reader.fill("Length of a frigate", "11")
    reader.fill("Width of the table", "72")
    reader.fill("Depth of the table", "10")
    assert "A ship 11″ long does not fit a table 10″ across." in reader.text
    assert in_use(reader).edition.table == (72, 48)
    reader.press("Use the book's table")
    assert in_use(reader).edition.table is None and "does not fit" not in reader.text


def test_any_clause_takes_a_ruling_in_each_language_after_its_switch():
    reader = page("A8.7")
    assert reader.html.index("A keg harms") < reader.html.index("Your wording of A8.7")
    assert "cannot follow words" in reader.text
    reader.fill("Your wording of A8.7", "Kegs <b>spare</b> friends.")
    reader.act("agree", True, clause="A8.6")
    reader.send(kind="linked", fragment="S1.1")
    reader.fill("Your wording of S1.1", "Ours.")
    reader.act("word", "Le nôtre.", clause="S1.1", code="fr")
    assert in_use(reader).edition.rulings == {
        "A8.7": "Kegs <b>spare</b> friends.",
        "S1.1": {"en": "Ours.", "fr": "Le nôtre."},
    }
    reader = page("A8.7", reader.stored)
    assert "<b>spare" not in reader.html and "You have settled 3 of" in reader.text
    reader.fill("Your wording of A8.7", " ")
    assert list(in_use(reader).edition.rulings) == ["S1.1"]


def test_a_clause_is_quoted_as_the_edition_has_it():
    reader = page("A6.5", adopting(REGATTA).stored)
    reader.press("Start from the book's wording")
    quoted = in_use(reader).edition.rulings["A6.5"]
    assert "25.4 cm" in quoted and "8″" not in quoted


def test_a_link_asks_first_and_is_kept_once():
    reader = page(f"s={pack(REGATTA)}")
    assert "First to move frigates The book: caravels" in reader.text and not reader.stored
    reader.press("Keep it for later")
    assert kept(reader) == ["Spring Regatta"] and IN_USE not in reader.stored
    reader = adopting(REGATTA, reader.stored)
    assert in_use(reader) == REGATTA and kept(reader) == ["Spring Regatta"]
    assert "You play by this edition" in page(reader.fragment, reader.stored).text


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (f"s={pack(REGATTA)[:60]}", "cut short"),
        (f"s={pack(searoom.load('galleys/mylae'))}", "not an edition"),
    ],
    ids=["cut", "board"],
)
def test_a_bad_link_says_why(fragment, cause):
    assert cause in page(fragment).text


def test_several_are_kept_switched_deleted_and_brought_back():
    reader = adopting(REGATTA)
    regatta = json.loads(reader.stored[IN_USE])["id"]
    reader.press("Change or print it")
    reader.press("New edition")
    assert kept(reader) == ["My edition", "Spring Regatta"] and in_use(reader).name == "My edition"
    reader.fill("You play by", "book")
    assert json.loads(reader.stored[IN_USE])["id"] is None
    reader.fill("You play by", regatta)
    reader.press("Delete")
    assert kept(reader) == ["My edition"] and reader.stored[IN_USE] is None
    reader.press("Bring back")
    assert in_use(reader) == REGATTA


def test_a_tab_that_has_not_heard_does_not_overwrite_another():
    stored = adopting(REGATTA).stored
    first, second = page("amiraux/rules", stored), page("amiraux/rules", stored)
    first.fill("Length of the game", "5")
    second.stored = first.stored
    second.fill("Width of the template", "30")
    assert in_use(second).state.rules.turns == 5 and "another tab" in second.told[-1]
    second.fill("Width of the template", "30")
    assert (in_use(second).state.rules.turns, in_use(second).state.rules.arc) == (5, 30)


def test_a_galley_list_from_a_file_is_kept_through_edits_and_can_be_changed():
    reader = page()
    reader.act("open_file", "league.yaml", upload=(FROZEN / "rhodian-league.yaml").read_bytes())
    reader.press("Play by this edition")
    reader.press("Change or print it")
    reader.press("Rules")
    reader.fill("Length of the game", "9")
    reader.fill("Points", "31")
    edition = in_use(reader, "galleys")
    assert edition.state.rules.turns == 9
    assert searoom.to_dict(edition)["fleet_lists"]["rhodes"]["ships"][0]["points"] == 31


def test_the_file_the_handout_and_the_kit_are_the_editions():
    reader = page("amiraux/share", adopting(REGATTA).stored)
    for label in ("Edition file", "Handout", "Table kit"):
        reader.press(label)
    assert searoom.loads(reader.downloads["spring-regatta.yaml"]) == REGATTA
    for name in ("handout", "kit"):
        sheet = PdfReader(BytesIO(reader.downloads[f"spring-regatta-{name}.pdf"])).pages[0]
        assert "Spring Regatta" in sheet.extract_text()


def test_a_published_edition_is_in_use_and_a_change_makes_a_copy(monkeypatch, tmp_path):
    monkeypatch.setenv("SEAROOM_PUBLISHED", "")
    publish(tmp_path, [REGATTA])
    reader = page("amiraux/rules")
    assert 'value="published" selected' in reader.html
    reader.fill("Length of the game", "5")
    assert in_use(reader).edition.house_rules == {**REGATTA.edition.house_rules, "turns": 5}
    reader.fill("You play by", "published")
    assert reader.panel.scenario_now == REGATTA


def test_any_panel_makes_an_edition_of_bare_house_rules_even_contradictory_ones():
    rules = {"short_range": 20, "first_to_move": "frigate", "powers_return": True}
    old = {"house/amiraux": json.dumps({"format": 1, "rules": rules})}
    figure = Reader(Figure("amiraux/two-fleets"), stored=old)
    assert figure.stored["house/amiraux"] is None
    switches = json.loads(figure.stored[IN_USE])["overlay"]["switches"]
    assert switches == {"first_to_move": "frigate", "powers_return": "true"}
    reader = page("amiraux/rules", figure.stored)
    reader.fill("Long range", "24")
    assert in_use(reader).edition.house_rules == {**rules, "long_range": 24}


def test_what_was_stored_and_sent_opens_whole_and_its_overlay_is_remade():
    stored = json.loads((FROZEN / "storage.json").read_text(encoding="utf-8"))
    reader = page("amiraux/rules", stored)
    rules = reader.panel.scenario_now.state.rules
    assert (rules.length_frigate, rules.speed_caravel, rules.first_to_move) == (11, 5, "frigate")
    assert 'value="90"' in reader.html and reader.panel.model.selected.agreed == {"A8.6"}
    with speaking("fr"):
        assert reader.panel.scenario_now.edition.ruling("A3.3") == "Les amiraux peuvent montrer du doigt."
    assert page((FROZEN / "link.txt").read_text().strip().partition("#")[2]).panel.model.offered == REGATTA
    stored[IN_USE] = json.dumps(json.loads(stored[IN_USE]) | {"overlay": {"values": {}}})
    assert json.loads(page("", stored).stored[IN_USE])["overlay"]["values"]["length_frigate"] == "27.9"


def test_a_program_may_give_only_an_edition_of_the_panels_game():
    for source, cause in (("amiraux/two-fleets", "not an edition"), (REGATTA, "another game")):
        with pytest.raises(Refusal, match=cause):
            HouseRules("galleys").showing(source)


@pytest.mark.parametrize("game", ["amiraux", "galleys"])
@pytest.mark.parametrize("seed", range(3))
def test_a_random_edition_shows_on_every_step_and_is_not_changed_by_it(game, seed):
    edition = random_edition(game, seed)
    reader = adopting(edition)
    for step in ("measure", "rules", "readings", "share"):
        reader.send(kind="linked", fragment=f"{game}/{step}")
        assert "<i>" not in reader.html and not reader.refusal
    assert in_use(reader, game) == edition


def test_two_versions_of_one_edition_are_told_apart_by_what_differs():
    file = "game: amiraux\nkind: edition\nname: Club\nhouse_rules: {{turns: {}}}"
    first, second = (searoom.loads(file.format(turns)) for turns in (5, 6))
    reader = page(f"s={pack(second)}", adopting(first).stored)
    assert "differs from the “Club” that you have Length of the game: 6" in reader.text
    reader.press("Play by this edition")
    reader = page("", reader.stored)
    assert all(f"Club · Length of the game: {turns}" in reader.text for turns in (5, 6))
    reader.press("Delete")
    assert "Length of the game: 6" in reader.text.partition("Recently deleted")[2]
