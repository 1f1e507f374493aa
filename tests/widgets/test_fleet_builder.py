"""Buying a galley fleet: the edits, and the panel that keeps them."""

import json

import pytest

from searoom.files.reading import load, loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.lists import LISTS
from searoom.widgets.galleys.fleet_builder import FleetBuilder, own_fleet
from searoom.widgets.galleys.fleet_edits import ready, with_another
from tests.widgets.reader import Reader

IDS = [ship.id for ship in load("galleys/fleets/carthage").state.ships]


def use(reader, edit):
    """A button's label, or a field's with its value."""
    reader.press(edit) if isinstance(edit, str) else reader.fill(*edit)


def building(*edits, stored=None):
    reader = Reader(FleetBuilder(), stored=stored)
    for edit in edits:
        use(reader, edit)
    return reader


def test_choosing_each_list_gives_its_legal_ready_fleet():
    reader = building()
    for key in LISTS:
        reader.fill("List", key)
        assert (reader.panel.model.state.fleets[0].list, "This fleet is legal" in reader.text) == (key, True)


def test_a_fleet_that_was_worked_on_keeps_its_ships_in_another_list():
    reader = building(f"Remove #{IDS[7][1:]}", ("List", "athens"))
    assert "has 4 × quinqueremis, and its list allows at most 0" in reader.text


@pytest.mark.parametrize(
    ("cause", "fault", "cure"),
    [
        ("+ Biremis", "the limit is 200", ("Points", "300")),
        (f"Flagship: #{IDS[6][1:]}", "cannot be the flagship", f"Flagship: #{IDS[1][1:]}"),
        (f"Remove #{IDS[1][1:]}", "needs at least 4", "+ Quinqueremis"),
        (("Mission", "escort"), "exactly 2 transports", ("Mission", "repression")),
    ],
)
def test_a_fault_comes_with_its_cause_and_clears_with_it(cause, fault, cure):
    reader = building(cause)
    assert fault in reader.text
    use(reader, cure)
    assert "This fleet is legal" in reader.text


def test_a_marine_too_many_is_taken_aboard_with_a_warning():
    reader = building(
        ("Points", "300"),
    )
    for _ in range(3):
        reader.act("set_marines", "+", id=IDS[7])
    assert "too many marines: 3, where the most is 2" in reader.text


def test_the_fleet_is_there_on_the_next_visit_and_can_be_undone():
    reader = building(("Fleet", "<b>Tyre</b>: {x}"), "Remove all ships", "+ Quadriremis")
    again = building(stored=reader.stored)
    assert again.panel.model.state == reader.panel.model.state
    assert "<b>Tyre" not in again.html
    reader.press("Undo")
    reader.press("Undo")
    assert len(own_fleet(Reader(FleetBuilder(), stored=reader.stored).panel.browser).ships) == 8


def test_free_command_takes_the_leader_and_the_structure_off_the_bill():
    house = {"house/galleys": json.dumps({"format": 1, "rules": {"pay_for_command": False}})}
    assert "22 of 200 points" in building("Remove all ships").text
    assert "0 of 200 points" in building("Remove all ships", stored=house).text


def test_a_download_opens_again_and_a_bad_file_changes_nothing():
    reader = building(("List", "pirates"), "Remove #1")
    reader.press("Download the fleet")
    reader.press("Download as text")
    (file, roster), other = reader.downloads.values(), building(stored={"fleet/galleys": "]["})
    assert b"of 200 points" in roster
    other.act("open", "fleet.yaml", upload=file)
    assert other.panel.model.state == reader.panel.model.state
    for bad in (b"game: [", dumps(load("amiraux/two-fleets")).encode()):
        other.act("open", "bad.yaml", upload=bad)
        assert other.refusal
        assert other.panel.model.state == reader.panel.model.state


def test_two_fleets_of_one_list_never_share_an_id():
    state = load("galleys/open-sea").state
    state = ready(ready(state, 0, "persia"), 1, "persia")
    state = with_another(with_another(state, 1, "moneris"), 0, "moneris")
    assert loads(dumps(Scenario(GAME, state))).state == state
