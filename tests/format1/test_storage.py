"""What the first release left in a browser, which every later one must open. Never edit `storage.json`."""

import json
from pathlib import Path

import pytest

from searoom.widgets.amiraux.tournament.copies import TOURNAMENTS
from searoom.widgets.builder.page import Builder
from searoom.widgets.figures.figure import Figure
from searoom.widgets.galleys.fleet_builder import FleetBuilder
from searoom.widgets.play.page import Play
from searoom.widgets.toolkit.storage.store import store_of
from tests.widgets.reader import Reader

STORED = json.loads((Path(__file__).parent / "storage.json").read_text(encoding="ascii"))


def test_a_board_comes_back_with_its_island_and_house_rule():
    state = Reader(Builder(), "mine=8f713de3", STORED).panel.scenario_now.state
    assert (len(state.ships), state.rules.turns, state.terrain[0].outline[0]) == (6, 6, (35.51, 31.35))


def test_a_fleet_comes_back_though_it_is_over_its_limit():
    # Ten triremes at 20, two marines at 5, a +1 leader at 10 and good command at 20.
    assert "240 of 200 points" in Reader(FleetBuilder(), stored=STORED).text


@pytest.mark.parametrize(
    ("board", "key", "value"), [("amiraux/two-fleets", "short_range", 3.5), ("galleys/mylae", "turns", 9)]
)
def test_house_rules_still_reach_a_figure(board, key, value):
    assert getattr(Reader(Figure(board), stored=STORED).panel.scenario_now.state.rules, key) == value


def test_a_game_goes_on_from_where_it_was_left():
    reader = Reader(Play(), "game/d9ba5700", STORED)
    assert reader.panel.model.match.at == 12
    assert "Red's galleon moves" in reader.text


def test_each_value_of_a_whole_browser_is_read_and_written_back_with_nothing_lost():
    backup = json.loads((Path(__file__).parent / "backup.json").read_text(encoding="utf-8"))["stored"]
    for key, text in backup.items():
        serializer = (TOURNAMENTS if key.startswith("tournament/") else store_of(key)).serializer
        again = serializer.dumps(serializer.loads(text))
        if key.startswith("fleet/"):
            assert again == text
        else:
            # An edition's "after" only told two tabs which of them had written first.
            fields = {name: value for name, value in json.loads(text).items() if name != "after"}
            assert json.loads(again) | fields == json.loads(again), key
