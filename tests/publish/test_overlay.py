"""An edition as the pages are given it."""

import json

from bs4 import BeautifulSoup

from searoom.book.notebooks import read_page
from searoom.book.overlay import overlay
from searoom.book.pages import APP
from searoom.files.published import publish
from searoom.files.reading import loads

REGATTA = """
game: amiraux
kind: edition
name: Spring </script> Regatta
table: {width: 96, height: 72}
units: cm
house_rules: {first_to_move: frigate, turns: 10, short_range: 8, speed: {caravel: 20}}
rulings:
  A4.1: A ship may drop <b>kedge</b> and wait.
  A3.3: {en: Admirals may point., fr: Les amiraux peuvent montrer du doigt.}
"""


def test_it_has_what_differs_from_the_book_in_the_editions_units():
    made = overlay(loads(REGATTA))
    # The ring grows with the shorter side: 16 inches × 72 / 48 is 24, or 61 cm to the millimetre.
    wanted = {"turns": "10", "speed_caravel": "50.8", "short_range": "20.3", "push": "2.5", "ring_2": "60.9"}
    assert wanted.items() <= made["values"].items() and "turn_angle" not in made["values"]
    assert {"turns", "speed_caravel", "ring_2"} == wanted.keys() & made["changed"]
    assert made["switches"] == {"first_to_move": "frigate", "own_table": "true"}
    assert made["rulings"]["A3.3"]["fr"] == "Les amiraux peuvent montrer du doigt."


def test_an_edition_that_changes_nothing_has_only_its_name():
    made = overlay(loads("{game: galleys, kind: edition, name: Plain, house_rules: {must_move: true}}"))
    assert made["name"] == "Plain"
    assert not any(made[part] for part in ("values", "changed", "switches", "rulings"))


def test_a_published_edition_comes_with_the_page_and_its_name_stays_text(monkeypatch, tmp_path):
    monkeypatch.setenv("SEAROOM_PUBLISHED", "")
    publish(tmp_path, [loads(REGATTA)])
    page = BeautifulSoup(APP.notebook(read_page("play")), "html.parser")
    embedded = json.loads(page.find(id="sr-editions").string)["published"]
    assert embedded == {"amiraux": overlay(loads(REGATTA))}
