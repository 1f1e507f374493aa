import pytest

from searoom.core.geometry import Box
from searoom.core.measures import measuring_in
from searoom.core.scene import Label, Lines
from searoom.drawing.svg import to_svg
from searoom.drawing.viewport import Viewport, legible
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Move, RollOff, Wheel
from searoom.games.galleys.types import TYPES
from tests.galleys.tables import played, ship, table


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Label)]


@pytest.mark.parametrize(("width", "depth"), [(4, 8), (2, 3)])
@pytest.mark.parametrize("type", TYPES)
def test_a_galley_is_drawn_within_her_base_in_few_shapes(type, width, depth):
    figures = {
        "marines": TYPES[type].marines,
        "damage": TYPES[type].vbu - 1,
        "flagship": True,
        "disordered": True,
    }
    rules = {"base_width": width, "base_depth": depth}
    state = table(ship("r", 0, 0, type=type, **figures), red={"list": "rome-first-punic"}, rules=rules)
    shapes = GAME.ship_shapes(state, "r")
    assert len(shapes) <= 10
    for shape in shapes:
        if not isinstance(shape, Label):
            points = sum(shape.strands, ()) if isinstance(shape, Lines) else shape.points
            assert Box(-width / 2, -depth / 2, width / 2, depth / 2).holds(points)


def test_a_ships_condition_shows_without_her_labels():
    conditions = {}, {"marines": 1}, {"marines": 2}, {"damage": 1}, {"disordered": True}, {"flagship": True}
    drawings = [GAME.ship_shapes(table(ship("r", 9, 9, **keys)), "r") for keys in conditions]
    assert len({tuple(s for s in shapes if not isinstance(s, Label)) for shapes in drawings}) == len(
        conditions
    )


def test_an_order_is_drawn_with_its_measurements():
    state = table(ship("r", 40, 20), ship("b", 40, 29, 90))
    assert texts(GAME.order_marks(state, Move("r", 8))) == ["3 cm", "Periplous: 7 dice"]
    assert texts(GAME.order_marks(state, Wheel("r", 30))) == ["30° costs 2.1 cm"]


def test_the_players_names_stay_text():
    name = "{0} <b>{fleet}"
    state = table(ship("r{", 40, 20), ship("b", 40, 70), red={"name": name}, turn=0, phase="initiative")
    state, (event,) = played(state, RollOff(), 6, 6, 1, 1)
    assert GAME.say(state, event).count(name) == 2
    assert "<b>" not in to_svg(GAME.scene(state, zones=True))


@pytest.mark.parametrize(
    ("fleet", "ids", "name", "label"),
    [
        ("Red", ["r"], "Red's triremis", "Strength 3"),
        ("Red", ["r", "s"], "Red's triremis r", "r"),
        ("Athens", ["Nike"], "Athens' triremis Nike", "Nike"),
        ("Rome, First Punic War", ["r1"], "Rome's triremis #1", "#1"),
        ("Red", ["r1", "t1"], "Red's triremis r1", "r1"),
        ("Blue, the other", ["r12"], "Blue, the other's triremis #12", "#12"),
    ],
)
def test_a_ship_is_called_by_her_fleet_her_type_and_what_the_board_shows(fleet, ids, name, label):
    state = table(*(ship(id, 9 + 9 * i, 9) for i, id in enumerate(ids)), red={"name": fleet})
    assert GAME.ship_name(state, ids[0]) == name
    assert texts(GAME.scene(state).shapes)[0] == label


@pytest.mark.parametrize("width", [390, 1280])
def test_long_names_that_begin_alike_are_still_told_apart(width):
    names = "Glory of Pallas Athena", "Glory of Pallas Nike"
    scene = GAME.scene(table(*(ship(name, 30 + 30 * i, 30) for i, name in enumerate(names))))
    first, second = texts(legible(scene.shapes, Viewport.fitting(scene, width)))
    assert first.endswith("Athena")
    assert second.endswith("Nike")


def test_the_same_table_is_lettered_afresh_in_other_units():
    state = table(ship("r", 40, 20))
    assert "within 25 cm" in GAME.scene(state, zones=True).spoken
    with measuring_in("in"):
        assert "within 9.8″" in GAME.scene(state, zones=True).spoken
