import codecs

import pytest

from searoom.files.reading import loads
from tests.files.samples import AMIRAUX, GALLEYS, changed


def test_the_clean_file_says_what_it_says():
    scenario = loads(AMIRAUX)
    red, blue = scenario.state.ships
    assert (scenario.game.key, scenario.kind, scenario.name) == ("amiraux", "position", "Île au Crâne")
    assert (red.id, red.type, red.pose, blue.pose) == ("r", "caravel", (22.5, 10, 30), (40, 40, 330))
    assert (scenario.state.rules.arc, scenario.state.rules.speed_caravel) == (22.5, 12)
    assert scenario.state.terrain[0].outline == ((2, 2), (7, 2), (7, 6))


SAVED = {
    "BOM": codecs.BOM_UTF8 + AMIRAUX.encode(),
    "CRLF": AMIRAUX.replace("\n", "\r\n").encode(),
    "CR": AMIRAUX.replace("\n", "\r").encode(),
    "UTF-16": AMIRAUX.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + AMIRAUX.encode("utf-16-be"),
    "UTF-16 with no mark": AMIRAUX.encode("utf-16-le"),
    "Windows-1252": AMIRAUX.encode("cp1252"),
    "document markers": f"---\n{AMIRAUX}...\n---\n",
    "no-break indent": AMIRAUX.replace("\n  ", "\n\u00a0\u00a0"),
    "pasted from a chat": f"```yaml\n{AMIRAUX}```\n",
    "trailing spaces": AMIRAUX.replace("\n", "  \n"),
}


@pytest.mark.parametrize("how", SAVED)
def test_any_way_of_saving_reads_alike(how):
    assert loads(SAVED[how]) == loads(AMIRAUX)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("game: amiraux", "Game : ' AMIRAUX '"),
        ("game: amiraux", "game: Le Choc des Amiraux"),
        ("house_rules", "House Rules"),
        ("{caravel: 12}", "{Caravelle: '12'}"),
        ("arc: 22.5", "ARC: 22,5°"),
        ("kind: island", "kind: Île"),
        ("type: caravel", "type: Caravelle"),
        ("type: frigate", "type: frégate"),
        ("type: frigate", "type: fre\u0301gate"),
        ("at: [22.5, 10]", "at: [22,5, 10]"),
        ("at: [22.5, 10]", "at: ['22,5', \"10\"]"),
        ("at: [40, 40]", "at: [40,40]"),
        ("heading: 30", "heading: 030"),
        ("heading: 30", "heading: 30°"),
        ("heading: 30", "heading: 390"),
        ("heading: 330", "heading: -30"),
        ("heading: 330", "heading: −30"),
        ("distance: 7.5", "distance: 7,5"),
        ("middle: -30", "Middle: −30,0"),
        ("move: r", "MOVE: ' R '"),
        ("format: 1", "format: '1'\nnotes:\ntable: ~\ntreasure: null\nlocked: ''"),
        ("- id: b", "- id: b\n        structure:"),
        ("type: frigate", "<<: {type: frigate, heading: 1}"),
    ],
)
def test_what_is_typed_reads_as_the_clean_file(clean, typed):
    assert loads(changed(AMIRAUX, clean, typed)) == loads(AMIRAUX)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("type: triremis", "type: Trireme"),
        ("type: triremis", "type: trirème"),
        ("flagship: true", "flagship: Yes"),
        ("must_move: false", "must move: NON"),
        ("marines: 2", "marines: '2'"),
        ("base: [3, 6]", "base: [3,0, 6,0]"),
    ],
)
def test_galleys_are_read_as_kindly(clean, typed):
    assert loads(changed(GALLEYS, clean, typed)) == loads(GALLEYS)


@pytest.mark.parametrize("name", ["No", "11:00", "1.10", "030", "2024-05-01", "null", "1e3", "true"])
def test_a_name_is_the_text_that_was_typed(name):
    assert loads(changed(AMIRAUX, "Île au Crâne", name)).name == name


def test_unspaced_dice_are_not_a_decimal():
    text = changed(GALLEYS, "{wheel: r, angle: 45}", "{move: r, distance: 8, dice: [6,1, 5]}")
    assert loads(text).steps[0].dice == (6, 1, 5)
