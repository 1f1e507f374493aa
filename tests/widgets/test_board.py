import random

import pytest

from searoom import load, loads
from searoom.widgets.edition.page import HouseRules
from searoom.widgets.figures.figure import Figure
from searoom.widgets.play.page import Play
from searoom.widgets.toolkit.panel import FAULT
from tests.widgets.reader import Reader

BROADSIDE = """
format: 1
game: amiraux
kind: position
name: <b>Bold</b>
fleets:
  - {name: <i>Red</i>, ships: [{id: r, type: frigate, at: [24, 24], heading: 0}]}
  - {name: Blue, ships: [{id: b, type: galleon, at: [30, 24], heading: 0}]}
steps:
  - {fire: r, side: starboard, target: b}
"""


@pytest.fixture
def reader():
    return Reader(Figure(loads(BROADSIDE)))


def test_a_preview_changes_nothing_and_a_drop_does(reader):
    before = reader.panel.model
    reader.send(kind="preview", handle="ship:b", to=[24, 24])
    assert "overlap" in reader.text
    assert reader.panel.model is before
    reader.send(kind="cancel")
    assert "overlap" not in reader.text
    reader.send(kind="drop", handle="ship:b", to=[31, 25])
    assert reader.panel.scenario_now.state.ship("b").pose == (31, 25, 0)


def test_keys_move_and_turn_by_whole_steps(reader):
    reader.send(kind="nudge", handle="ship:b", by=[2, -1, 3])
    assert reader.panel.scenario_now.state.ship("b").pose == (31, 23.5, 15)


def test_real_dice_can_be_tapped_or_typed_and_wrong_ones_are_refused(reader):
    reader.press("A 3")
    for wrong, cause in (("7 1", "1 to 6"), ("1 2 3", "Too many"), ("six", "digit")):
        reader.act("type_faces", {"faces": wrong})
        assert cause in reader.refusal
    reader.act("type_faces", {"faces": "2, 6"})
    # A6.6: at short range the 3 does 1, the 2 misses and the 6 does 2.
    assert reader.panel.find(reader.panel.model).result.state.ship("b").structure == 12


def test_names_stay_text(reader):
    reader.act("roll")
    assert "<b>Bold" not in reader.html and "<i>Red" not in reader.html
    assert "<b>Bold</b>" in reader.text and "<i>Red</i>" in reader.text


def test_a_fault_shows_a_plain_message_and_keeps_the_work(reader, monkeypatch):
    reader.send(kind="drop", handle="ship:b", to=[31, 25])
    kept = reader.panel.model
    with monkeypatch.context() as broken:
        broken.setattr(Figure, "controls", lambda *_: 1 / 0)
        assert reader.panel.reply({"kind": "drop", "handle": "ship:b", "to": [35, 25]})[0]["refusal"] == FAULT
    assert reader.panel.model is kept
    reader.send(kind="drop", handle="ship:b", to=[32, 25])
    assert reader.panel.scenario_now.state.ship("b").pose.at == (32, 25)


def test_house_rules_follow_the_reader_into_a_figure():
    house = Reader(HouseRules("amiraux"))
    house.press("Rules")
    house.fill("Short range", "3,5")
    figure = Reader(Figure(loads(BROADSIDE)), stored=house.stored)
    figure.act("type_faces", {"faces": "3 4 5"})
    # At 4.6 in she is now at long range, where only the 5 hits.
    assert figure.panel.find(figure.panel.model).result.state.ship("b").structure == 14


JUNK = [
    None,
    True,
    -1,
    0,
    1e308,
    float("nan"),
    "",
    "0",
    "x:y",
    "-1:-1",
    "😀" * 50,
    [],
    [1],
    [1, 2],
    [9, 9, 9],
    {},
]
STORED = ["", "{", "[]", "null", '{"rules": 3}', '{"rules": {"arc": 1e999}}', '{"format": 1}', "[" * 5000]


@pytest.mark.parametrize(
    "make", [lambda: Figure(load("amiraux/two-fleets")), lambda: HouseRules("galleys"), Play]
)
def test_whatever_a_browser_sends_or_stored_gets_a_refusal_or_a_result(make):
    chance = random.Random(1)
    for text in STORED:
        reader = Reader(make(), stored=dict.fromkeys(["house/amiraux", "house/galleys", "game/x"], text))
        reader.send(kind="linked", fragment="game/x")
    if isinstance(reader.panel, Play):
        reader.act("open_board", name="amiraux/two-fleets")
        reader.act("start")
    kinds = ["look", "preview", "drop", "nudge", "tap", "key", "cancel", "linked", "stored", "tick", "x"]
    for _ in range(250):
        fields = {
            key: chance.choice(JUNK)
            for key in ("to", "by", "size", "zoom", "path", "key", "text", "fragment")
        }
        reader.send(kind=chance.choice(kinds), handle=chance.choice(["", "ship:rf", "helm", 3]), **fields)
        keys = [key for key, control in reader.panel.offered.items() if control.name != "leave"]
        reader.send(kind="act", control=chance.choice(keys), value=chance.choice(JUNK))


def test_a_second_press_on_the_same_drawing_does_nothing(reader):
    (link,), seen = reader.controls("link"), reader.render
    for _ in range(2):
        reader.send(kind="act", control=link, render=seen, value=None)
    assert "Copy" in reader.text


def test_each_quick_step_counts(reader):
    (three,), seen = reader.controls("add_faces", faces=(3,)), reader.render
    for _ in range(3):
        reader.send(kind="act", control=three, render=seen, value=None)
    assert reader.panel.model.faces == (3, 3, 3)


def test_a_control_that_is_no_longer_drawn_does_nothing(reader):
    (three,) = reader.controls("add_faces", faces=(3,))
    reader.act("type_faces", {"faces": "1 1 1"})
    reader.send(kind="act", control=three, value=None)
    assert reader.panel.model.faces == (1, 1, 1) and reader.refusal is None
