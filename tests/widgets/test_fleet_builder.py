"""Buying a galley fleet: the edits, and the panel that keeps them."""

import json

import pytest

from searoom.files.reading import load, loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import LISTS
from searoom.widgets.galleys.fleet_builder import FLEET_KEY, FleetBuilder, kept_fleet
from searoom.widgets.galleys.fleet_edits import edited
from tests.widgets.reader import Reader


def building(*edits, stored=None):
    reader = Reader(FleetBuilder(), stored=stored)
    for edit in edits:
        reader.act("fleet", f"0:{edit}")
    return reader


def test_choosing_each_list_gives_its_legal_ready_fleet():
    reader = building()
    for key in LISTS:
        reader.act("fleet", f"0:list:{key}")
        assert (reader.panel.model.state.fleets[0].list, "This fleet is legal" in reader.text) == (key, True)


def test_a_fleet_that_was_worked_on_keeps_its_ships_in_another_list():
    reader = building("ship:7:remove", "list:athens")
    assert "has 4 × quinqueremis, and its list allows at most 0" in reader.text


@pytest.mark.parametrize(
    ("cause", "fault", "cure"),
    [
        ("add:biremis", "the limit is 200", "points:300"),
        ("ship:6:flagship", "cannot be the flagship", "ship:1:flagship"),
        ("ship:1:remove", "needs at least 4", "add:quinqueremis"),
        ("mission:escort", "exactly 2 transports", "mission:repression"),
    ],
)
def test_a_fault_comes_with_its_cause_and_clears_with_it(cause, fault, cure):
    reader = building(cause)
    assert fault in reader.text
    reader.act("fleet", f"0:{cure}")
    assert "This fleet is legal" in reader.text


def test_a_marine_too_many_is_taken_aboard_with_a_warning():
    reader = building("points:300", *(f"ship:7:marines:{count}" for count in (1, 2, 3)))
    assert "has 3 marines, and may carry at most 2" in reader.text


def test_the_fleet_is_there_on_the_next_visit_and_can_be_undone():
    reader = building("name:<b>Tyre</b>: {x}", "empty", "add:quadriremis")
    again = building(stored=reader.stored)
    assert again.panel.model.state == reader.panel.model.state
    assert "<b>Tyre" not in again.html
    reader.press("Undo")
    reader.press("Undo")
    assert len(kept_fleet(reader.stored[FLEET_KEY]).ships) == 8


def test_free_command_takes_the_leader_and_the_structure_off_the_bill():
    house = {"house/galleys": json.dumps({"format": 1, "rules": {"pay_for_command": False}})}
    assert "22 of 200 points" in building("empty").text
    assert "0 of 200 points" in building("empty", stored=house).text


def test_a_download_opens_again_and_a_bad_file_changes_nothing():
    reader = building("list:pirates", "ship:0:remove")
    reader.press("Download the fleet")
    reader.press("Download the roster")
    (file, roster), other = reader.downloads.values(), building(stored={FLEET_KEY: "]["})
    assert b"of 200 points" in roster
    other.act("open", "fleet.yaml", upload=file)
    assert other.panel.model.state == reader.panel.model.state
    for bad in (b"game: [", dumps(load("amiraux/two-fleets")).encode()):
        other.act("open", "bad.yaml", upload=bad)
        assert other.refusal
        assert other.panel.model.state == reader.panel.model.state


def test_two_fleets_of_one_list_never_share_an_id():
    state = load("galleys/open-sea").state
    for edit in ("0:ready:persia", "1:ready:persia", "1:add:moneris", "0:add:moneris"):
        state = edited(state, edit)
    assert loads(dumps(Scenario(GAME, state))).state == state
