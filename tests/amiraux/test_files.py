from dataclasses import replace

import pytest

from searoom.files.reading import Unreadable, load, loads
from searoom.files.writing import dumps
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.orders import Fire, Move, Play
from searoom.play.resolve import check

DUEL = """
game: amiraux
kind: position
fleets:
- {name: Red, ships: [{id: r, type: Frégate, at: [10, 24], power: Pacte des brumes}]}
- {name: Blue, ships: [{id: b, type: frigate, at: [15, 24]}, {id: c, type: caravelle, at: [30, 30]}]}
"""


def test_a_layout_is_written_as_a_layout_until_a_ship_is_moved():
    scenario = load("amiraux/three-fleets")
    assert "layout: 3" in dumps(scenario)
    state = scenario.state.with_ship("rc", pose=scenario.state.ship("rc").pose.ahead(0.1))
    text = dumps(replace(scenario, state=state))
    assert "layout:" not in text
    assert (loads(text).state, check(loads(text))) == (state, [])


def test_a_ship_left_alone_is_whole_and_the_hand_is_what_is_not_given_out():
    state = loads(DUEL).state
    assert (state.ship("c").structure, state.ship("c").treasure, state.ship("r").power) == (10, 0, "pact")
    assert [len(fleet.hand) for fleet in state.fleets] == [9, 10]


def test_house_rules_nest_speeds_and_hulls():
    scenario = loads(DUEL + "house_rules: {speed: {caravel: 12.5}, hull: {frigate: [6, 2]}, arc: 22.5}")
    rules = scenario.state.rules
    assert (rules.speed_caravel, rules.length_frigate, rules.beam_frigate, rules.arc) == (12.5, 6, 2, 22.5)
    assert loads(dumps(scenario)).state == scenario.state


def test_steps_read_as_their_orders():
    text = """steps:
- {play: r, with: blue}
- {move: c, distance: 8, turn: {middle: -30}, reorient: 20, play: [c], anchor: after}
- {fire: r, side: Tribord, target: b, dice: [3, 6]}
"""
    assert [step.order for step in loads(DUEL + text).steps] == [
        Play("r", fleet=1),
        Move("c", 8, middle=-30, reorient=20, play=("c",), anchor="after"),
        Fire("r", "starboard", "b"),
    ]


def test_a_phase_with_nobody_named_as_due_is_at_its_start():
    state = loads(DUEL + "turn: 3\nphase: movement").state
    assert (state.turn, state.ships_due, GAME.to_act(state)) == (3, ("c",), 1)


def test_fleets_with_the_same_name_can_still_be_told_apart():
    scenario = loads(DUEL)
    for name in ("Red", "red", "#1", "null"):
        state = replace(scenario.state.with_fleet(1, name=name), pacts=((1, 0),))
        assert loads(dumps(replace(scenario, state=state))).state == state


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game: amiraux", "no fleets"),
        (DUEL + "layout: 2", "not both"),
        ("game: amiraux\nlayout: 5", "4"),
        (DUEL + "locked: [[r, x]]", "No ship has the id"),
        (DUEL + "locked: [[r, r]]", "two different ships"),
        (DUEL + "pacts: [[Red, Bleu]]", "Blue"),
        (DUEL + "seats: [Red, Red]", "every fleet once"),
        (DUEL + "holed: [[b, Red]]", "no structure"),
        (DUEL + "due: {ships: [r]}", "No ships are due"),
        (DUEL.replace("at: [30, 30]", "at: [30, 30], structure: 11"), "at most 10"),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        loads(text)
