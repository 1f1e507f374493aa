import pytest
import shapely

from searoom.core import palette
from searoom.core.measures import measuring_in
from searoom.core.scene import Area, Label, Lines
from searoom.drawing.svg import to_svg
from searoom.drawing.viewport import Viewport, legible
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.marks import arc_marks
from searoom.games.amiraux.orders import Fire, Move
from tests.amiraux.positions import caravel, frigate, galleon, position


def labels(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Label)]


@pytest.mark.parametrize("make", [caravel, galleon, frigate])
@pytest.mark.parametrize("structure", [1, 10])
def test_a1_5_what_is_drawn_is_what_collides(make, structure):
    state = position(make("r", 10, 10, 37, structure=structure, treasure=5))
    hull, shapes = GAME.hull(state, "r").points, GAME.ship_shapes(state, "r")
    assert shapes[0].points == hull
    points = [
        p for s in shapes for strand in (s.strands if isinstance(s, Lines) else [s.points]) for p in strand
    ]
    assert shapely.Polygon(hull).buffer(0.002).contains(shapely.MultiPoint(points))


def test_fleets_differ_by_pennant_as_well_as_by_colour():
    def outlines(name):
        return tuple(
            s.points for s in GAME.ship_shapes(position(caravel(name, 9, 9)), name) if isinstance(s, Area)
        )

    assert len({outlines(name) for name in "rbgp"}) == 4


def test_the_table_shows_structure_and_that_a_card_is_held_but_not_which():
    state = position(caravel("r", 9, 9, structure=7, power="keg"))
    assert labels(GAME.scene(state).shapes) == ["Caravel · 7"]
    assert GAME.scene(state) != GAME.scene(position(caravel("r", 9, 9, structure=7)))
    assert GAME.scene(state) == GAME.scene(position(caravel("r", 9, 9, structure=7, power="chain")))
    assert GAME.scene(state) == GAME.scene(GAME.view(state, None))


def test_twins_are_told_apart_by_id_and_a_small_picture_shows_structure_alone():
    scene = GAME.scene(position(caravel("r1", 9, 9, structure=7), caravel("r2", 19, 9, power="keg")))
    assert labels(legible(scene.shapes, Viewport.fitting(scene, 640))) == ["r1 · 7", "r2 · 10"]
    assert labels(legible(scene.shapes, Viewport.fitting(scene, 320))) == ["7", "10"]


def test_an_order_is_drawn_with_its_measurements_and_an_illegal_one_in_red():
    state = position(caravel("r", 24, 10), caravel("b", 24, 18, 90))
    assert labels(GAME.order_marks(state, Move("r", 10))) == ["6″", "half speed", "−2"]
    assert labels(GAME.order_marks(state, Fire("r", "bow", "b"))) == ["6″, short range"]
    assert GAME.order_marks(state, Move("r", 2))[0].stroke == palette.BAD


def test_measurements_are_in_the_readers_units():
    state = position(caravel("r", 24, 10))
    with measuring_in("cm"):
        assert labels(GAME.order_marks(state, Move("r", 10))) == ["25.4 cm"]


def test_an_arc_stops_at_the_tables_edge():
    state = position(caravel("r", 3, 10))
    areas = arc_marks(state, state.ship("r"), "port")
    assert min(x for area in areas for x, _ in area.points) == pytest.approx(0)


def test_a_screen_reader_is_told_each_ships_fleet_and_condition():
    scene = GAME.scene(position(caravel("r", 9, 9, structure=7, treasure=2)))
    assert "<desc>Red: caravel, structure 7 of 10, treasure 2</desc>" in to_svg(scene)
