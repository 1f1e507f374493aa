"""Files that the first release wrote, which every later one must open. Never edit or regenerate them.

`results.json` is how each record ended in that release.
"""

import json
from pathlib import Path

import pytest

from searoom.files.links import unpack
from searoom.files.reading import load
from searoom.play.match import Match
from searoom.play.resolve import check, resolve

HERE = Path(__file__).parent
GAMES = ("amiraux", "galleys")


def test_the_amiraux_file_means_what_it_meant():
    scenario = load(HERE / "amiraux.yaml")
    state = scenario.state
    assert (scenario.name, len(state.ships), state.treasure) == ("Skull Rock", 9, ((24, 32),))
    assert (state.rules.turns, state.rules.speed_caravel, state.rules.arc) == (7, 12, 15)
    assert state.terrain[0].outline == ((22, 22), (26, 21), (27, 25), (23, 26))
    assert check(scenario) == []


def test_the_galleys_file_means_what_it_meant():
    scenario = load(HERE / "galleys.yaml")
    state = scenario.state
    assert [(fleet.list, fleet.leader) for fleet in state.fleets] == [("athens", 2), ("rome-first-punic", 1)]
    assert (state.ships[0].pose, state.ships[0].marines, state.ships[1].pose) == ((40, 15, 10), 2, None)
    assert (state.table, state.rules.turns, state.roll_terrain) == ((80, 80), 8, True)
    assert check(scenario) == []


@pytest.mark.parametrize("game", GAMES)
def test_the_link_opens_the_file(game):
    assert unpack((HERE / f"{game}.link").read_text(encoding="ascii")) == load(HERE / f"{game}.yaml")


@pytest.mark.parametrize("game", GAMES)
def test_the_record_ends_as_it_did(game):
    then = json.loads((HERE / "results.json").read_text(encoding="ascii"))[game]
    now = resolve(load(HERE / f"{game}-record.yaml"))
    assert now.problems == ()
    assert (list(now.outcome.winners), now.outcome.rule) == (then["winners"], then["rule"])
    for ship in now.state.ships:
        assert [ship.status, ship.strength, *ship.pose] == pytest.approx(then["ships"][ship.id], abs=0.001)


@pytest.mark.parametrize("game", GAMES)
def test_the_saved_position_can_be_played_on(game):
    position = load(HERE / f"{game}-position.yaml")
    match = Match(position, 1)
    assert check(position) == []
    assert match.state.turn > 1
    assert match.game.options(match.state)
