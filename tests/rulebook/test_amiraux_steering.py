"""From a drag or a key to a move. The galleon lies at (16, 24), heads east, and sails 4 to 8."""

from dataclasses import replace
from random import Random

import pytest

from searoom.core.geometry import towards
from searoom.files.reading import load
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.moving import plan_move
from searoom.games.amiraux.orders import Move
from searoom.widgets.amiraux.steering import Steering, limit_words, steered, steering_handles
from searoom.widgets.amiraux.steering_controls import when_control
from searoom.widgets.toolkit.actions import recording
from searoom.widgets.toolkit.handles import brought, nudged

SEA = load("amiraux/figures/moving").state
AHEAD = Steering.ahead(SEA, "Red")


def dragged(to, steering=AHEAD, state=SEA, handle=0):
    return steered(state, steering, brought(steering_handles(state, steering, None)[handle], to))


def off(angle, distance):
    return towards((16, 24), 90 + angle, distance)


@pytest.mark.parametrize(
    ("angle", "distance", "order"),
    [
        (2, 6, Move("Red", 6)),
        (0, 3.5, Move("Red", 4)),
        (0, 8.5, Move("Red", 8)),
        (28, 7, Move("Red", 7, start=30)),
        (-34, 7, Move("Red", 7, start=-30)),
        (12, 5.5, Move("Red", 5.5, start=12)),
    ],
)
def test_a_drag_sticks_to_straight_ahead_and_to_each_limit(angle, distance, order):
    assert dragged(off(angle, distance)).order == order


@pytest.mark.parametrize("handle", [0, -1], ids=["ghost", "ship"])
@pytest.mark.parametrize(
    ("angle", "distance", "order", "limit"),
    [
        (0, 2, Move("Red", 4), "at least that far"),
        (0, 14, Move("Red", 8), "no further"),
        (90, 12, Move("Red", 6, start=30), "no more than 30°"),
        (180, 3, Move("Red", 4), "at least that far"),
    ],
)
def test_a_drag_past_a_limit_stops_there_and_names_it(handle, angle, distance, order, limit):
    steering = dragged(off(angle, distance), handle=handle)
    assert steering.order == order
    assert limit in limit_words(SEA, steering)


@pytest.mark.parametrize("name", ["moving", "trapped", "collision", "treasure"])
def test_every_drag_gives_a_legal_order(name):
    board, random = load(f"amiraux/figures/{name}"), Random(name)
    steering = Steering.of(board.steps[0].order)
    for _ in range(40):
        to = random.uniform(8, 34), random.uniform(14, 34)
        steering = dragged(to, steering, board.state, random.choice([0, 1, -1]))
        assert GAME.faults(board.state, steering.order, free=True) == []


def turning_at(when, steering, state=SEA):
    with recording() as controls:
        when_control(state, steering)
    return next(control for control in controls.values() if control.arguments[""] == when).run(steering, None)


def test_the_one_turn_moves_to_the_moment_chosen():
    steering = turning_at("middle", dragged(off(30, 6)))
    assert steering.order == Move("Red", 6, middle=30)
    assert dragged((16 + 4 + 4 * 0.866, 24 + 2), steering).order == Move("Red", 8, middle=-30)
    assert dragged((21, 30), turning_at("end", steering)).order == Move("Red", 5, end=30)


def test_with_three_turns_a_move_the_ghost_still_goes_where_it_is_put():
    nimble = replace(SEA, rules=replace(SEA.rules, turns_per_move=3))
    steering = turning_at("middle", dragged(off(20, 6), state=nimble), nimble)
    steering = dragged(off(30, 6), steering, nimble)
    assert (steering.order.start, steering.order.middle) == (20, 20)
    assert plan_move(nimble, steering.order).end.at == pytest.approx(off(30, 6), abs=0.1)


@pytest.mark.parametrize("heading", [0, 45, 90, 200, 315])
def test_arrow_keys_reach_both_distance_and_turn_on_any_heading(heading):
    state = SEA.with_ship("Red", pose=SEA.ship("Red").place._replace(heading=heading))
    ghost, _ = steering_handles(state, AHEAD, None)
    arrows = ((1, 0), (-1, 0), (0, 1), (0, -1))
    orders = {steered(state, AHEAD, nudged(ghost, *arrow, 0, 0.5)).order for arrow in arrows}
    assert orders == {Move("Red", 4.5), Move("Red", 4), Move("Red", 4, start=5), Move("Red", 4, start=-5)}


def test_key_presses_that_arrive_together_all_count():
    ghost, _ = steering_handles(SEA, AHEAD, None)
    assert steered(SEA, AHEAD, nudged(ghost, 2, 1, -1, 0.5)).order == Move("Red", 5, start=-10)
