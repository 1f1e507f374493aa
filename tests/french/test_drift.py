"""The translations keep up with the English. docs/translating.md says what to do when they have not."""

import json
import re

import pytest
from babel.messages import Message

from searoom.book.notebooks import RULEBOOK
from searoom.core.language import languages
from translations import books, catalogues
from translations.extraction import strings

pytestmark = pytest.mark.parametrize("code", languages()[1:])


def test_every_string_is_translated_with_its_blanks(code):
    kept = catalogues.read(code)
    ids = {(message.context, message.id) for message in kept if message.id}
    assert {(found.context, found.id) for found in strings()} == ids, "Run `make messages`."
    assert [(m.id, fault) for m in kept if m.id for fault in catalogues.faults(m)] == []
    compiled = catalogues.po_path(code).with_suffix(".mo").read_bytes()
    assert catalogues.compiled(kept) == compiled, "Run `make messages`."


@pytest.mark.parametrize(
    "message",
    [
        Message("Go", ""),
        Message("Go", "Aller", flags=["fuzzy"]),
        Message("{ship} sinks.", "Il coule."),
        Message("{ship} sinks.", "{ship} coule {navire}."),
        Message(("{count} die", "{count} dice"), ("un dé", "des dés")),
    ],
)
def test_a_faulty_translation_is_noticed(code, message):
    assert list(catalogues.faults(message))


def test_the_books_have_the_same_clauses_marks_figures_and_anchors(code):
    assert [found for path in books.english_files() for found in books.differences(code, path)] == []


def test_each_part_of_the_books_has_been_looked_at_since_its_english_changed(code):
    assert books.unseen(code) == [], f"Mend these in rulebook/{code}/, and then run `make looked`."


def test_a_changed_number_or_word_is_noticed(code, tmp_path, monkeypatch):
    text = (RULEBOOK / "amiraux.questions.yaml").read_text(encoding="utf-8")
    changed = tmp_path / "amiraux.questions.yaml"
    changed.write_text(re.sub(r'(?<="structure_caravel">)10', "12", text, count=1), encoding="utf-8")
    monkeypatch.setattr(books, "english_files", lambda: [changed])
    assert "A1.3 lacks the number structure_caravel = 12" in json.dumps(
        list(books.differences(code, changed))
    )
    assert books.unseen(code) == ["amiraux.questions.yaml A1.3"]
