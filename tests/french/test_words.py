"""French grammar, and what is and is not translated."""

import json

import pytest

from searoom.cli import main
from searoom.core.language import speaking, tr
from searoom.core.measures import length
from searoom.files import links, shipped
from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps
from searoom.games.galleys.names import type_name

OWN = """
game: amiraux
name: Two fleets
terrain: [{kind: island, name: Skull Rock, outline: [[1, 1], [4, 1], [2, 4]]}]
fleets:
  - {name: Athens, ships: [{id: friend, type: caravel, at: [10, 10]}, {id: b, type: caravel, at: [20, 10]}]}
  - {name: Le Terrible, ships: [{id: c, type: galleon, at: [30, 30]}]}
"""


@pytest.fixture(autouse=True)
def french():
    with speaking("fr"):
        yield


@pytest.mark.parametrize(
    ("type", "words"),
    [
        ("triremis", "La trirème est coulée : de la trirème, à la trirème, d’une trirème"),
        ("hexeris", "L’hexère est coulée : de l’hexère, à l’hexère, d’une hexère"),
        ("transport", "Le transport est coulé : du transport, au transport, d’un transport"),
    ],
)
def test_a_name_agrees_elides_and_contracts(type, words):
    assert tr("{t:le} est {t:coulé|coulée} : {t:de le}, {t:à le}, {t:de un}", t=type_name(type)) == words


def test_a_length_has_a_comma_and_keeps_its_unit():
    assert [length(7.5, "in"), length(12, "cm")] == ["7,5\xa0po", "12\xa0cm"]


def test_a_users_own_text_is_never_translated():
    own = loads(OWN)
    assert (own.name, own.state.terrain[0].name) == ("Two fleets", "Skull Rock")
    assert [own.game.ship_name(own.state, id) for id in ("friend", "c")] == [
        "la caravelle friend d’Athens",
        "le galion du Terrible",
    ]


def test_a_fleet_named_by_its_colour_is_shown_in_french_and_stored_in_english():
    text = "game: amiraux\nfleets: [{name: Red, ships: []}, {name: Bleu, ships: []}]"
    assert [fleet.name for fleet in loads(text).state.fleets] == ["Rouge", "Bleu"]
    link = links.pack(loads(text))
    with speaking("en"):
        assert [fleet.name for fleet in links.unpack(link).state.fleets] == ["Red", "Bleu"]


@pytest.mark.parametrize("name", list(filter(shipped.is_board, shipped.names())))
def test_a_shipped_board_is_the_same_board_in_french(name):
    text = dumps(board := load(name))
    assert loads(text).state == board.state
    with speaking("en"):
        english, opened = load(name), loads(text)
        assert opened.notes != english.notes
        assert [ship.pose for ship in opened.state.ships] == [ship.pose for ship in english.state.ships]
        assert opened.game.check(opened.state, setup=True) == english.game.check(english.state, setup=True)


def test_json_keeps_its_names(capsys):
    with pytest.raises(SystemExit):
        main(["check", "galleys/fleets/athens", "--json", "--lang", "fr"])
    assert json.loads(capsys.readouterr().out)["fleets"][0]["name"] == "Athens"


def test_a_wrong_call_and_a_broken_file_are_refused_in_french(capsys):
    with speaking("en"), pytest.raises(SystemExit, match="2"):
        main(["play", "amiraux/two-fleets", "--sed", "1", "--lang", "fr"])
    assert "L’option --sed n’existe pas." in capsys.readouterr().err
    with pytest.raises(Unreadable, match=r"a\.yaml, ligne 1") as refused:
        loads("game: [amiraux", "a.yaml")
    assert "expected" not in str(refused.value)
