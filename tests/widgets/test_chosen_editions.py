import json

import pytest
from markupsafe import Markup

import searoom
from searoom.core.measures import length
from searoom.files.in_use import edition_for
from searoom.files.published import publish
from searoom.widgets.toolkit.panel import Panel
from tests.widgets.reader import Reader

REGATTA = "game: amiraux\nkind: edition\nname: Regatta\nunits: cm\nhouse_rules: {first_to_move: frigate}\n"
KEY = "edition-in-use/amiraux"


class Teller(Panel):
    def __init__(self):
        super().__init__("the book")

    def edition_changed(self, model):
        edition = edition_for("amiraux")
        return f"{edition.name}, {edition.state.rules.first_to_move}" if edition else "the book"

    def html(self, model):
        return Markup("{}: {}").format(model, length(10, "in"))


def chosen(text):
    return json.dumps({"format": 1, "id": text and "a", "text": text or ""})


def test_a_panel_follows_the_edition_that_is_chosen_in_another_tab():
    reader = Reader(Teller(), stored={KEY: chosen(REGATTA)})
    assert reader.text == "Regatta, frigate: 25.4 cm"
    reader.send(kind="stored", key=KEY, text=chosen(None))
    assert reader.text == "the book: 10″"


def test_bare_house_rules_stand_for_an_edition():
    stored = {"house/amiraux": json.dumps({"format": 1, "rules": {"first_to_move": "frigate"}})}
    assert Reader(Teller(), stored=stored).text == "My house rules, frigate: 10″"


def test_a_published_edition_serves_until_the_reader_chooses(monkeypatch, tmp_path):
    monkeypatch.setenv("SEAROOM_PUBLISHED", "")
    publish(tmp_path, [searoom.loads(REGATTA)])
    assert Reader(Teller()).text.startswith("Regatta")
    assert Reader(Teller(), stored={KEY: chosen(None)}).text.startswith("the book")


@pytest.mark.parametrize(
    "text", ["", "[]", "null", '{"id": 1}', chosen("game: chess"), chosen("game: galleys")]
)
def test_a_damaged_choice_is_the_book(text):
    assert (
        Reader(Teller(), stored={KEY: text, "house/amiraux": text, "house/x": text}).text == "the book: 10″"
    )
