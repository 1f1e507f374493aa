import json
import re
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from math import cos, sin, tau
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from searoom.core import palette, planar
from searoom.files.links import unpack
from searoom.files.reading import load, loads
from searoom.printing.qr import MOST_BYTES
from searoom.printing.render import link_to, render
from tests.files import oversized
from tests.printouts.measuring import all_text, pages, says, text

BOARD = """\
game: amiraux
kind: position
name: Skull Rock
notes: Mind the reef.
table: {width: 40, height: 30}
house_rules: {turns: 6}
terrain: [{kind: island, outline: [[2, 20], [12, 20], [12, 28], [2, 28]]}]
fleets:
  - {name: Red, ships: [{id: r, type: galleon, at: [10, 6], heading: 30}]}
  - {name: Blue, ships: [{id: b, type: frigate, at: [30, 22], heading: 270}]}
"""
AWKWARD = "<b>&amp;<img src='x'/> (Ἀθῆναι) Флот 海戦 אני 😀 \\ \x07"


def test_a_png_is_the_scene_with_smooth_edges():
    picture = Image.open(BytesIO(render(loads(BOARD), ".png")))
    counts = {colour: count for count, colour in picture.getcolors(1 << 20)}
    assert picture.width == 1600
    assert max(counts, key=counts.get) == ImageColor.getrgb(palette.SEA)
    assert ImageColor.getrgb(palette.LAND) in counts
    assert len(counts) > 200


def test_a_virtual_table_map_has_its_land_where_its_walls_are():
    vtt = json.loads(render(loads(BOARD), ".dd2vtt"))
    square = vtt["resolution"].pop("pixels_per_grid")
    assert (vtt["format"], vtt["portals"], vtt["lights"]) == (0.3, [], [])
    assert vtt["resolution"] == {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 40, "y": 30}}
    (wall,) = vtt["line_of_sight"]
    assert [(point["x"], point["y"]) for point in wall] == [(2, 10), (12, 10), (12, 2), (2, 2), (2, 10)]
    picture = Image.open(BytesIO(b64decode(vtt["image"], validate=True)))
    assert picture.size == (40 * square, 30 * square)
    assert picture.getpixel((2.3 * square, 9.7 * square)) == ImageColor.getrgb(palette.LAND)
    assert picture.getpixel((7 * square, 24 * square)) == ImageColor.getrgb(palette.SEA)


def test_the_sheet_measures_bow_and_stern_from_the_nearest_edges():
    sheet = " ".join(map(text, pages(render(loads(BOARD), ".pdf"))))
    assert all(says(words, sheet) for words in ("Skull Rock", "Mind the reef.", "6 turns", "40″ × 30″"))
    # Half a galleon is 2 in: at 30° that is 1 east and 1.73 north. Half a frigate is 2.5.
    # A tape is marked in eighths.
    assert "west 11, south 7 3/4 west 9, south 4 1/4" in sheet
    assert "east 12 1/2, north 8 east 7 1/2, north 8" in sheet
    assert says("The island (A) A1 2, 20 A2 12, 20 A3 12, 28 A4 2, 28", sheet)
    assert sheet.count("The island (A)") > 1 and sheet.count("A3") > 1  # The map has them too.
    assert "Open it in Searoom" not in sheet


def test_the_sheet_links_to_the_scenario_if_it_fits_a_qr_code():
    scenario = load("amiraux/two-fleets")
    first, _ = pages(render(scenario, ".pdf", link_to(scenario, "https://example.org/")))
    assert unpack(first["/Annots"][0].get_object()["/A"]["/URI"]) == scenario
    assert "too large for a QR code" in text(pages(render(scenario, ".pdf", "https://example.org/" * 200))[0])


def test_names_in_any_alphabet_stay_text():
    scenario = loads(BOARD)
    state = replace(
        scenario.state,
        fleets=tuple(replace(fleet, name=AWKWARD) for fleet in scenario.state.fleets),
        terrain=(replace(scenario.state.terrain[0], name=AWKWARD),),
    )
    scenario = replace(scenario, state=state, name=AWKWARD * 20, notes=f"{AWKWARD}\n{'long ' * 3000}")
    assert "<b>&amp;<img src='x'/>" in text(pages(render(scenario, ".pdf", "https://example.org/" * 30))[0])
    assert ElementTree.fromstring(render(scenario, ".svg"))[0].text.startswith("<b>&amp;")
    assert Image.open(BytesIO(render(scenario, ".png"))).format == "PNG"


@pytest.mark.parametrize("file", [oversized.ships(60), "game: galleys\ntable: {width: 1, height: 1000}"])
def test_odd_boards_still_make_a_sheet(file):
    assert pages(render(loads(file), ".pdf", paper="letter"))[0].mediabox.height == 792


SCENARIO = """\
game: galleys
free_setup: true
areas: [{name: Harbour, outline: [[0, 0], [30, 0], [30, 20], [0, 20]]}]
terrain: [{kind: shoal, clears: [moneris], outline: [[40, 40], [50, 40], [45, 48]]}]
ship_types: {liburna: {like: biremis, m: 12, i: 2}}
fleets:
  - name: Rome
    ships:
      - {id: Glory of Pallas Athena, type: liburna, at: [10, 50], grade: A}
      - {id: Glory of Pallas Nike, type: triremis, at: [20, 40], arrives: 3, marines: 2, flagship: true}
  - {name: Carthage, ships: [{id: c, type: quinqueremis, at: [50, 70]}]}
objectives:
  - {fleet: Rome, escape: Harbour, ships: 2, by_turn: 6, wins: true}
  - {fleet: Carthage, hold: Harbour, points: 4}
"""


def test_the_sheet_is_enough_to_play_from():
    sheet = all_text(render(loads(SCENARIO), ".pdf"))
    for words in (
        "Escape through Harbour with 2 ships by the end of turn 6. That wins the game.",
        "That is worth 4 points.",
        "1 Glory of Pallas Athena liburna (like a biremis) M 12 · VBU 2 · I 2 · S 0 · grade A · VD 1",
        "2 Glory of Pallas Nike triremis M 8 · VBU 3 · I 2 · S 2 · grade B · VD 4",
        "flagship · arrives in turn 3",
        "except: moneris. A1 40, 40 A2 50, 40 A3 45, 48",
        "Harbour (B) An area. It blocks nothing. B1 0, 0 B2 30, 0",
    ):
        assert says(words, sheet), words


def test_a_long_shore_is_a_few_points_that_follow_it_as_closely_as_the_sheet_says():
    shore = [
        [round(40 + reach * cos(angle), 3), round(40 + reach * sin(angle), 3)]
        for angle in (tau * i / 600 for i in range(600))
        for reach in [20 + 6 * sin(7 * angle)]
    ]
    sheet = all_text(render(loads(f"game: galleys\nterrain: [{{kind: island, outline: {shore}}}]"), ".pdf"))
    map_, _, table = sheet.partition("join them in order")
    points = re.findall(r"(A\d+) ([\d.]+), ([\d.]+)", table)
    within = float(re.search(r"within ([\d.]+) cm", table)[1])
    assert 14 <= len(points) <= 120 and within < 1
    assert (
        planar.ring([(float(x), float(y)) for _, x, y in points]).mismatch(planar.ring(shore)) < within + 0.15
    )
    assert {name for name, _, _ in points} <= set(re.findall(r"A\d+", map_))


def test_the_sheet_tells_of_faults():
    assert "fault" not in all_text(render(loads(BOARD), ".pdf"))
    assert "This set-up has 1 fault." in all_text(render(loads(BOARD.replace("[10, 6]", "[6, 24]")), ".pdf"))


def test_a_link_one_byte_too_long_for_a_code_is_told_of():
    link = "https://example.org/".ljust(MOST_BYTES, "x")
    assert "/Annots" in pages(render(loads(BOARD), ".pdf", link))[0]
    assert "too large for a QR code" in all_text(render(loads(BOARD), ".pdf", link + "x"))


def test_a_wide_table_has_larger_squares_and_a_shoal_is_no_wall():
    land = "[{kind: island, outline: [[10, 10], [30, 10], [30, 20]]}, "
    land += "{kind: shoal, outline: [[50, 5], [60, 5], [60, 9]]}]"
    vtt = json.loads(
        render(loads(f"game: galleys\ntable: {{width: 180, height: 20}}\nterrain: {land}"), ".dd2vtt")
    )
    assert vtt["resolution"]["pixels_per_grid"] >= 50
    assert vtt["resolution"]["map_size"] == {"x": 36, "y": 4}
    assert [[(p["x"], p["y"]) for p in wall] for wall in vtt["line_of_sight"]] == [
        [(2, 2), (6, 2), (6, 0), (2, 2)]
    ]


def test_pdfs_need_no_pillow():
    code = """
import sys
sys.modules["PIL"] = None
from searoom.files.reading import load, loads
from searoom.printing.kit import table_kit
from searoom.printing.render import render
board, edition = load("amiraux/skull-rock"), loads("game: galleys\\nkind: edition\\nname: Флот")
made = render(board, ".pdf"), render(edition, ".pdf", "https://example.org/"), table_kit(board.game)
assert all(pdf.startswith(b"%PDF") for pdf in made) and "PIL.Image" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_points_of_salamis_share_their_maps_page_in_french():
    from searoom.core.language import speaking

    with speaking("fr"):
        assert len(pages(render(load("galleys/salamis-480"), ".pdf"))) == 3


def test_the_sheet_calls_a_galley_by_its_number_as_the_objectives_do():
    sheet = " ".join(map(text, pages(render(load("galleys/salamis-480"), ".pdf"))))
    assert says("troopship #10", sheet) and says("#10 Troopship", sheet)
    assert not re.search(r"\b[gp]\d", sheet)
