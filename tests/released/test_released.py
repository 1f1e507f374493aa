"""What the user docs of 81b7de3 show still works. Only a step in CHANGELOG.md may take a name away."""

import json
from fractions import Fraction
from importlib import import_module
from inspect import signature
from pathlib import Path

import ipywidgets
import pytest

import searoom
import searoom.widgets

CALLS = {
    "load": "source",
    "loads": "content name",
    "dumps": "scenario",
    "save": "scenario path",
    "to_dict": "scenario",
    "from_dict": "data",
    "shapes": "scenario",
    "render": "scenario extension link paper",
    "check": "scenario",
    "resolve": "scenario",
    "odds": "scenario",
    "Match": "scenario seed",
    "play_game": "scenario seed captains",
    "playtest": "scenario games seed jobs cluster progress",
}
SHOT = """
game: amiraux
kind: position
fleets:
  - {name: Red, ships: [{id: r, type: frigate, at: [24, 24], heading: 0}]}
  - {name: Blue, ships: [{id: b, type: galleon, at: [30, 24], heading: 0}]}
steps: [{fire: r, side: starboard, target: b, dice: [2, 3, 6]}]
"""
FIGURES = ("Figure", "SetUp", "Moving", "Ramming", "FiringArcs")


def has(thing, names):
    assert not [name for name in names.split() if not hasattr(thing, name)]


@pytest.mark.parametrize("name", CALLS)
def test_each_call_takes_its_arguments(name):
    wanted = CALLS[name].split()
    assert list(signature(getattr(searoom, name)).parameters)[: len(wanted)] == wanted


def test_scenarios_and_their_results():
    shot = searoom.loads(SHOT)
    assert isinstance(shot, searoom.Scenario)
    has(shot, "name notes kind state")
    has(shot.state, "turn fleets ships")
    has(shot.state.ships[0], "id type fleet status strength pose")
    has(shot.state.ships[0].pose, "x y heading")
    has(searoom.shapes(shot), "table land hulls arcs")
    has(resolved := searoom.resolve(shot), "state events problems outcome")
    has(resolved.events[0], "rule")
    has(odds := searoom.odds(shot), "rows")
    has(odds["b"], "loss sunk captured")
    assert odds["b"].loss[0] == Fraction(1, 27)


def test_matches_and_playtests():
    duel = searoom.load("amiraux/two-fleets")
    match = searoom.play_game(duel, seed=1, captains=["easy", "random"])
    has(match, "state outcome to_act prompt options apply say undo redo log log_for view record position")
    has(match.outcome, "winners rule scores")
    report = searoom.playtest(duel, games=2, seed=1, jobs=1)
    has(report, "games draws mean_turns first_contact verdict endings objectives seats rows")
    has(report.seats[0], "name wins win_rate low high")


def test_errors():
    with pytest.raises(searoom.Unreadable) as unreadable:
        searoom.loads("game: chess")
    has(unreadable.value.problems[0], "file line cause")
    with pytest.raises(searoom.RuleBroken) as broken:
        searoom.odds(searoom.loads(SHOT.replace("starboard", "port")))
    has(broken.value.problems[0], "rule text step")
    match = searoom.Match(searoom.load("amiraux/two-fleets"), seed=1)
    for order in [{"begin": True}, {"pass": True}, {"pass": True}]:
        match.apply(order)
    with pytest.raises(searoom.DiceError):
        match.apply({"draw": True}, dice=[])
    match.apply({"draw": True}, dice=[1])
    with pytest.raises(searoom.Illegal) as illegal:
        match.apply({"move": "rc", "distance": 2})
    assert illegal.value.faults[0].rule == "A4.1"


@pytest.mark.parametrize(
    ("name", "given", "names"),
    [
        *((name, ["amiraux/figures/ram-past-half"], "scenario_now frame marks") for name in FIGURES),
        *((name, [], "scenario_now") for name in ("Builder", "FleetBuilder", "Play")),
        *((name, [], "") for name in ("Learn", "TournamentDesk")),
        ("HouseRules", ["galleys"], "scenario_now"),
    ],
)
def test_widgets(name, given, names):
    widget = getattr(searoom.widgets, name)(*given, layout={"width": "300px"})
    assert isinstance(widget, ipywidgets.DOMWidget)
    has(widget, f"value {names}")
    widget.close()


def test_the_configured_extension_is_there():
    config = json.loads(Path(__file__).with_name("jupyter_config.json").read_text(encoding="utf-8"))
    (name,) = config["ServerApp"]["jpserver_extensions"]
    (point,) = import_module(name)._jupyter_server_extension_points()
    assert callable(import_module(point["module"])._load_jupyter_server_extension)
