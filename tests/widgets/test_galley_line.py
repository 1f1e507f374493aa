"""A line of galleys advances with one order, which is recorded as each ship's own move (G3.1)."""

import pytest

from searoom import Match, loads
from searoom.files.links import pack
from searoom.files.writing import dumps
from searoom.widgets.play.page import Play
from tests.widgets.reader import Reader

LINE = """
format: 1
game: galleys
kind: position
fleets:
  - name: Red
    ships:
      - {id: r1, type: trireme, at: [40, 20], heading: 0}
      - {id: r2, type: trireme, at: [46, 20], heading: 0}
      - {id: r3, type: trireme, at: [52, 20], heading: 0}
      - {id: r4, type: trireme, at: [58, 20], heading: 0}
      - {id: apart, type: trireme, at: [10, 20], heading: 0}
      - {id: across, type: trireme, at: [32, 20], heading: 270}
  - name: Blue
    ships:
      - {id: b1, type: trireme, at: [60, 32], heading: 90}
"""


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("searoom.play.match.SystemRandom.getrandbits", lambda *_: 7)


@pytest.fixture
def reader():
    reader = Reader(Play(), f"s={pack(loads(LINE))}")
    reader.act("set_player", "person", fleet=1)
    reader.act("start")
    while reader.panel.model.match.to_act != 0:
        reader.act("order")
    reader.act("advance_line")
    return reader


def test_the_line_moves_once_each_and_leaves_out_a_ship_that_would_ram(reader):
    before = reader.panel.model.match.state
    far = reader.panel.model.ui.draft.order.distance
    reader.press("3 ships in line")
    match = reader.panel.model.match
    moved = {s.id: s.pose.y - 20 for s in match.state.afloat if s.pose != before.ship(s.id).pose}
    assert moved == dict.fromkeys(("r1", "r2", "r3"), pytest.approx(far))
    assert match.state.activated >= {"r1", "r2", "r3"} and "r4" not in match.state.activated
    assert Match(loads(dumps(match.record()))).state.ships == match.state.ships
    reader.act("undo")
    assert reader.panel.model.match.state == before


def test_a_shorter_drag_takes_the_whole_line_along(reader):
    reader.send(
        kind="nudge", handle=next(h for h in reader.panel._handles if "pick" not in h), by=[0, -40, 0]
    )
    assert "4 ships in line: ahead 1 cm" in reader.text


def test_the_ship_left_behind_by_a_shore_is_not_offered_to_run_aground():
    reader = Reader(Play(), "board=galleys/salamis")
    reader.act("set_player", "person", fleet=1)
    reader.act("start")
    while reader.panel.model.match.to_act != 0:
        reader.act("order")
    reader.act("advance_line")
    reader.press("7 ships in line")
    last = reader.panel.model.ui.draft.ship
    reader.act("order")
    assert reader.panel.model.match.state.ship(last).status == "afloat"
