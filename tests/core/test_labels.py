"""No label lies on another, on a hull or off the picture. Shapely and a real font are the judges."""

from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path
from random import Random

import pytest
import shapely
from reportlab.pdfbase.pdfmetrics import stringWidth

from searoom import load
from searoom.book.notebooks import page_names
from searoom.core.scene import Area, Label, Lines, Scene
from searoom.core.table import Table
from searoom.drawing.framing import action_frame
from searoom.drawing.viewport import Viewport, layers
from searoom.play.resolve import resolve
from searoom.printing.lettering import pdf_width
from searoom.widgets.learn.page import Learn
from searoom.widgets.toolkit.handles import Handle, under_controls
from tests.conformance.scenarios import with_scenario_rules
from tests.widgets.monkey import cells, moves
from tests.widgets.reader import Reader

SCENARIOS = Path(__file__).parents[2] / "scenarios"
FILES = sorted([*SCENARIOS.glob("*/*.yaml"), *SCENARIOS.glob("*/figures/*.yaml")])
LESSONS = sorted(SCENARIOS.glob("*/lessons/*.yaml"))
WIDTHS = (390, 1280)


def ink(label, view):
    x, y = view.pixel(label.at)
    on_screen = stringWidth(
        label.text, "Helvetica-Bold" if label.style == "bold" else "Helvetica", label.size
    )
    width = max(on_screen, pdf_width(label.text, label.size, label.style))
    x, y = x + label.nudge[0], y - label.nudge[1]
    x -= width * {"left": 0, "center": 0.5, "right": 1}[label.align]
    return shapely.box(x, y - label.size * 0.45, x + width, y + label.size * 0.5)


def labels(scene, view):
    return [shape for layer in layers(scene, view) for shape in layer if isinstance(shape, Label)]


def collisions(scene, view, hulls=()):
    """A figure's numbered tokens have no halo, and stay where they were put."""
    inks = [(label.text, ink(label, view)) for label in labels(scene, view) if label.halo]
    solids = [s.points for s in scene.shapes + scene.marks if isinstance(s, Area) and s.solid]
    things = [("a hull", shapely.Polygon(map(view.pixel, points))) for points in (*hulls, *solids)]
    pairs = [*combinations(inks, 2), *((a, b) for a in inks for b in things)]
    paper = shapely.box(0, 0, view.width, view.height)
    return [(a, b) for (a, one), (b, other) in pairs if one.intersects(other)] + [
        (text, "the edge") for text, box in inks if not paper.contains(box)
    ]


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_every_shipped_board_and_figure_file(file):
    scenario = load(file)
    game, state = scenario.game, scenario.state
    marks = [mark for step in scenario.steps[:1] for mark in game.order_marks(state, step.order)]
    for shown, over in ((state, marks), (resolve(scenario).state, [])):
        hulls = [game.hull(shown, s.id).points for s in shown.ships if s.pose and s.status == "afloat"]
        scene = game.scene(shown, zones=scenario.kind == "scenario").marked(*over)
        for each in (scene, replace(scene, measured=True), scene.framed(action_frame(game, shown, over))):
            for width in WIDTHS:
                assert collisions(each, Viewport.fitting(each, width), hulls) == []


@pytest.mark.parametrize("page", page_names())
def test_every_figures_own_picture_at_rest_and_in_use(page):
    for line, make in cells(page).items():
        panel = make()
        if not hasattr(panel, "picture"):
            continue
        reader = Reader(panel)
        for message in islice(moves(reader, line), 3):
            for width in WIDTHS if (picture := panel.picture(panel.model)) else ():
                assert collisions(picture.scene, Viewport.fitting(picture.scene, width)) == [], line
            reader.send(**message)


@pytest.mark.parametrize("file", LESSONS, ids=lambda file: f"{file.parts[-3]}/{file.stem}")
def test_every_lesson_as_it_opens(file):
    panel = Reader(Learn(file)).panel
    scene, game, state = panel.picture(panel.model).scene, panel.model.game, panel.model.screen.state
    hulls = [game.hull(state, s.id).points for s in state.ships if s.pose and s.status == "afloat"]
    for width in WIDTHS:
        view = Viewport.fitting(scene, width)
        assert labels(scene, view)
        assert collisions(scene, view, hulls) == []


@pytest.mark.parametrize("board", ["amiraux/two-capes", "galleys/twin-islands"])
def test_a_scenarios_areas_and_reinforcements_are_named_and_an_escaped_ship_is_gone(board):
    scenario = with_scenario_rules(load(board), Random(2))
    game, state = scenario.game, scenario.state
    scene = game.scene(state, zones=True)
    arrivals = [ship.arrives for ship in state.ships if ship.status == "waiting"]
    for width in WIDTHS:
        view = Viewport.fitting(scene, width)
        texts = [label.text for label in labels(scene, view)]
        assert collisions(scene, view) == []
        assert {"The exit", "The roads", "The west"} <= set(texts)
        assert arrivals
        assert sorted(int(text.split()[-1]) for text in texts if "turn " in text.lower()) == sorted(arrivals)

    ship = next(ship for ship in state.ships if ship.status == "afloat")
    fled = replace(state, ships=tuple(replace(s, status="escaped") if s is ship else s for s in state.ships))
    drawn = set(game.ship_shapes(state, ship.id))
    assert drawn <= set(scene.shapes)
    assert drawn.isdisjoint(game.scene(fled).shapes)
    assert game.scene(fled).spoken.count(";") == game.scene(state).spoken.count(";") - 1


@pytest.mark.parametrize("file", sorted(SCENARIOS.glob("amiraux/*.yaml")), ids=lambda file: file.stem)
def test_on_a_phone_every_sailing_ship_keeps_her_label(file):
    scenario = load(file)
    scene = scenario.game.scene(scenario.state)
    figures = [label.text.split()[-1] for label in labels(scene, Viewport.fitting(scene, 390))]
    structures = [str(ship.structure) for ship in scenario.state.afloat()]
    structures += [str(ship.arrives) for ship in scenario.state.ships if ship.status == "waiting"]
    assert sorted(filter(str.isdigit, figures)) == sorted(structures)


def test_labels_that_want_one_place_on_a_hull_all_find_another_and_far_ones_are_led_to_it():
    hull = Area(((9, 3), (11, 3), (11, 7), (9, 7)), solid=True)
    scene = Scene(Table(20, 10), "in", (hull, *(Label((10, 5), f"label {i}") for i in range(12))))
    view = Viewport.fitting(scene, 390)
    assert len(labels(scene, view)) == 12
    assert collisions(scene, view) == []
    assert any(isinstance(shape, Lines) for shape in layers(scene, view)[2])


def test_the_judge_sees_a_collision_when_labels_are_not_moved(monkeypatch):
    hull = Area(((9, 3), (11, 3), (11, 7), (9, 7)), solid=True)
    words = Label((10, 5), "one"), Label((10, 5), "two"), Label((0, 9), "far too long")
    scene = Scene(Table(20, 10), "in", (hull, *words))
    monkeypatch.setattr("searoom.drawing.viewport.placed", lambda *_: (words, ()))
    assert collisions(scene, Viewport.fitting(scene, 390)) == [
        ("one", "two"),
        ("one", "a hull"),
        ("two", "a hull"),
        ("far too long", "the edge"),
    ]


def test_labels_come_out_from_under_a_knob_and_the_zoom_button():
    scene = Scene(Table(20, 10), "in", (Label((5, 5), "west"), Label((19, 9), "NE")))
    view = Viewport.fitting(scene, 390)
    controls = shapely.Point(view.pixel((5, 5))).buffer(11) | shapely.Point(390 - 22, 22).buffer(14)
    knowing = under_controls(scene, [Handle("turn", "Turn", (5, 5), pivot=(5, 2))], view, zoomed=False)
    assert [ink(label, view).intersects(controls) for label in labels(scene, view)] == [True, True]
    assert [ink(label, view).intersects(controls) for label in labels(knowing, view)] == [False, False]


def test_a_mark_moves_only_the_label_that_it_would_cover():
    scene = Scene(Table(20, 10), "in", (Label((5, 5), "west"), Label((15, 5), "east")))
    view = Viewport.fitting(scene, 390)
    marked = scene.marked(Area(((4, 4), (6, 4), (6, 6), (4, 6)), solid=True))
    assert collisions(marked, view) == []
    assert [label.text for label in labels(marked, view)] == ["west", "east"]
    assert layers(marked, view)[2] == (Label((15, 5), "east"),)
