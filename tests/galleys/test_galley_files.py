import pytest

from searoom.files.reading import Unreadable, loads
from searoom.files.writing import dumps
from searoom.games.galleys.game import GAME
from searoom.games.galleys.orders import Deploy, DeployRest, EndTurn, Evade, Hold, Move, Rally, RollOff, Wheel
from searoom.games.galleys.state import Boarding

POSITION = """
game: galleys
kind: position
fleets:
  - ships: [{id: r, type: trireme, at: [40, 20]}, {id: r2, type: triremis, at: [9, 9]}]
  - ships: [{id: b, type: biremis, at: [40, 28], heading: 180}]
"""


@pytest.mark.parametrize(
    ("typed", "type"),
    [
        ("Trirème", "triremis"),
        ("trière", "triremis"),
        ("QUINQUEREME", "quinqueremis"),
        ("heptemis", "hepteris"),
    ],
)
def test_ship_types_in_french_and_english(typed, type):
    assert loads(POSITION.replace("trireme", typed)).state.ship("r").type == type


def test_what_a_scenario_leaves_out():
    fleets = "[{list: Athènes, ships: [{id: a, type: trireme, at: [9, 99]}]}, {edge: sud}]"
    state = loads(f"game: galleys\npoints: 300\nhouse_rules: {{base: [3, 6]}}\nfleets: {fleets}").state
    athens = state.fleets[0]
    assert (athens.name, athens.edge, athens.leader, athens.structure) == ("Athens", "north", 1, "good")
    assert (state.table, state.ship("a").pose.heading, state.rules.base_depth) == ((120, 120), 180, 6)
    assert (state.turn, GAME.options(state)) == (0, [RollOff()])


def test_a_boarding_holds_its_ships_without_being_listed_as_locked():
    state = loads(POSITION + "boardings: [[R, b]]").state
    assert (state.locks, state.boardings) == ((("r", "b"),), (Boarding("r", "b"),))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("{move: r, distance: 3, column: r2, evade: astern}", Move("r", 3, ("r2",), "astern")),
        ("{wheel: r, angle: -30°, distance: 2}", Wheel("r", -30, 2)),
        ("{deploy: b, at: [1, 2]}", Deploy("b", (1, 2, 180))),
        ("{deploy_rest: line, hold: [r]}", DeployRest(("r",))),
        ("{hold: r}", Hold("r")),
        ("{rally: r}", Rally("r")),
        ("{evade: stand}", Evade(None)),
        ("{roll: initiative}", RollOff()),
        ("{end: turn}", EndTurn()),
    ],
)
def test_each_kind_of_step(text, order):
    scenario = loads(f"{POSITION}steps: [{text}]")
    assert scenario.steps[0].order == order
    if not isinstance(order, Deploy):
        assert loads(dumps(scenario)).steps == scenario.steps


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (POSITION + "  - {name: Third}", "two fleets"),
        (POSITION.replace("heading: 180", "vbu: 3"), "from 1 to 2, not 3"),
        (POSITION.replace("heading: 180", "vbu: 0"), "from 1 to 2, not 0"),
        (POSITION + "locked: [[r, x]]", "No ship has the id 'x'"),
        (POSITION + "locked: [[r, r]]", "named twice"),
        (POSITION.replace("heading: 180", "status: sunk") + "locked: [[r, b]]", "not on the table"),
        (POSITION + "boardings: [[r, r2]]", "Friends never board"),
        (POSITION + "progress: {phase: over}", "not over"),
        (POSITION + "progress: {activation: {ships: b}}", "side giving orders"),
        (POSITION + "progress: {activation: {ships: r, moves: 2, failed: true}}", "nothing more"),
        (
            POSITION + "progress: {activation: {ships: r2, moves: 1, moving: {move: r2, distance: 3}}}",
            "could evade",
        ),
    ],
)
def test_a_moment_that_no_game_could_reach_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        loads(text)
