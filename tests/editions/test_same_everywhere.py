"""An oblong table keeps the layouts of A2.4, and every way to print a board gives the same numbers."""

from itertools import combinations
from math import dist

import pytest

from searoom import check, load, loads
from searoom.book.overlay import overlay
from searoom.cli.printing import print_kit, render
from searoom.core.geometry import Box, bearing
from searoom.editions.adapt import adapt_board
from searoom.files.in_use import following
from searoom.publish.site.gallery import GameGallery, galleries
from tests.design.test_builder import Page
from tests.printouts.measuring import all_text, says
from tests.widgets.test_figures import opened, storing

CM = 2.54
OBLONG = f"""
game: amiraux
kind: edition
name: Oblong
units: cm
table: {{width: {180 / CM}, height: {120 / CM}}}
"""
GALLEYS = "game: galleys\nkind: edition\nname: Oblong\ntable: "
# A2.4: 16″ or 20″, times the shorter side, over 48″.
RINGS = {2: 40, 3: 50, 4: 50}
SEATS = {2: [315, 135], 3: [345, 105, 225], 4: [315, 45, 135, 225]}


def frigates(state):
    return [ship.pose.at for ship in state.ships if ship.type == "frigate"]


def assert_seated(state):
    count, centre = len(state.fleets), state.table.centre
    assert [side * CM for side in state.table] == pytest.approx([180, 120], abs=0.01)
    radii = [dist(centre, at) * CM for at in frigates(state)]
    assert radii == pytest.approx([RINGS[count]] * count, abs=0.01)
    assert [bearing(centre, at) for at in frigates(state)] == pytest.approx(SEATS[count], abs=0.01)


@pytest.mark.parametrize(
    "name", ["two-fleets", "three-fleets", "four-fleets", "three-sisters", "the-atoll", "two-capes"]
)
def test_a_board_keeps_its_layout_on_an_oblong_table(name):
    board, fits = adapt_board(load(f"amiraux/{name}"), loads(OBLONG))
    assert fits and check(board) == []
    assert_seated(board.state)


def test_the_text_and_the_figure_have_the_same_ring():
    assert float(overlay(loads(OBLONG))["values"]["ring_3"]) == 50
    reader = opened("amiraux/figures/set-up-the-table", loads(OBLONG))
    for count in (4, 2, 3):
        assert_seated(reader.panel.model.state)
        reader.act("seat", count)
    assert reader.text.count("is 50 cm from the centre") == 3


def test_three_fleets_stay_even():
    board, fits = adapt_board(load("amiraux/three-sisters"), loads(OBLONG))
    places, islands = frigates(board.state), [land.outline[0] for land in board.state.terrain]
    apart = [dist(*pair) for pair in combinations(places, 2)]
    assert fits and apart == pytest.approx([apart[0]] * 3, abs=0.01)
    views = [sorted(dist(at, island) for island in islands) for at in places]
    assert views[1:] == [pytest.approx(views[0], abs=0.01)] * 2


def test_fleets_that_must_make_room_for_large_models_all_move_alike():
    board, fits = adapt_board(
        load("amiraux/four-fleets"), loads(OBLONG + "house_rules: {hull: {galleon: [22, 2]}}")
    )
    radii = [dist(board.state.table.centre, at) * CM for at in frigates(board.state)]
    assert fits and radii == pytest.approx([radii[0]] * 4, abs=0.01)
    assert abs(radii[0] - 50) > 0.5


@pytest.mark.parametrize("hull", ["[6, 2]", "[7, 2.5]", "[9, 2]", "[12, 3.5]"])
@pytest.mark.parametrize("table", [OBLONG, "game: amiraux\nkind: edition\n"])
def test_three_fleets_of_large_models_are_even_or_do_not_fit(table, hull):
    edition = loads(f"{table}house_rules: {{hull: {{galleon: {hull}, caravel: {hull}}}}}")
    board, fits = adapt_board(load("amiraux/three-fleets"), edition)
    apart = [dist(*pair) for pair in combinations(frigates(board.state), 2)]
    assert apart == pytest.approx([apart[0]] * 3, abs=0.01) and check(board) == []
    assert fits or hull != "[6, 2]"


def test_a_coast_still_lies_along_its_edge():
    state = adapt_board(load("amiraux/two-capes"), loads(OBLONG)).scenario.state
    widths = [Box.around(land.outline).width * CM for land in state.terrain]
    assert widths == pytest.approx([180] * 2, abs=0.01)


@pytest.mark.parametrize(
    ("name", "text", "fits"),
    [
        ("amiraux/three-sisters", OBLONG + "house_rules: {speed: {caravel: 13}}", True),
        pytest.param("galleys/mylae", GALLEYS + "{width: 180, height: 120}", True, marks=pytest.mark.slow),
        pytest.param("galleys/open-sea", GALLEYS + "{width: 12, height: 60}", False, marks=pytest.mark.slow),
    ],
)
def test_the_site_the_builder_and_the_command_print_the_same_sheet(name, text, fits, tmp_path):
    edition = loads(text)
    (file := tmp_path / "edition.yaml").write_text(text)
    render(name, tmp_path / "sheet.pdf", edition=[str(file)])
    sheet = all_text((tmp_path / "sheet.pdf").read_bytes())
    assert says("Edition: Oblong, but this board keeps its own numbers", sheet) != fits
    assert ("180 cm × 120 cm" in sheet) == fits
    with following({edition.game.key: edition}):
        (board,) = (board for gallery in galleries() for board in gallery.boards if board.name == name)
        files = GameGallery(edition.game, (board,), ()).files(None)
    assert all_text(files[f"scenarios/{name}-a4.pdf"]) == sheet
    page = Page(f"board={name}", storing(edition))
    assert page.design.state == board.scenario.state
    page.act("download", kind="pdf")
    assert list(map(all_text, page.downloads.values())) == [sheet]
    page.downloads.clear()
    page.act("download", kind="kit")
    print_kit(name, tmp_path / "kit.pdf", edition=[str(file)])
    assert list(map(all_text, page.downloads.values())) == [all_text((tmp_path / "kit.pdf").read_bytes())]
