import json
from base64 import b64decode
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

from searoom.core import palette
from searoom.files.links import unpack
from searoom.files.reading import load, loads
from searoom.printing.render import link_to, render
from tests.files import oversized
from tests.printouts.measuring import pages, text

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
    assert all(words in sheet for words in ("Skull Rock", "Mind the reef.", "6 turns", "40 × 30 in"))
    # Half a galleon is 2 in: at 30° that is 1 east and 1.73 north. Half a frigate is 2.5.
    # A tape is marked in eighths.
    assert "west 11, south 7 3/4 west 9, south 4 1/4" in sheet
    assert "east 12 1/2, north 8 east 7 1/2, north 8" in sheet
    assert "Island 1 2 to 12 20 to 28" in sheet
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
