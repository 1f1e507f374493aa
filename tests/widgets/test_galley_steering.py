"""From a drag or a key to a galley's order."""

from dataclasses import replace

import pytest

from searoom.core.geometry import Pose, rotated
from searoom.games.galleys.game import GAME
from searoom.games.galleys.house_rules import Rules
from searoom.games.galleys.orders import Move, Wheel
from searoom.games.galleys.state import Fleet, Ship, State
from searoom.widgets.galleys.steering import at_rest, in_column, steered, steering_handles
from searoom.widgets.toolkit.handles import brought, nudged

SHIP = Ship("r", 0, "triremis", Pose(40, 40, 0))
SEA = State((Fleet("Red"), Fleet("Blue")), (SHIP,), turn=1, phase="orders")


def handle(state, order, kind):
    return next(each for each in steering_handles(state, order) if each.id == f"{kind}:r")


def pulled(state, order, north):
    sail = handle(state, order, "sail")
    return sail.on_drag(order, brought(sail, (sail.at[0], sail.at[1] + north)))


def swung(state, order, side, angle):
    knob = handle(state, order, side)
    return knob.on_drag(order, brought(knob, rotated(knob.at, knob.pivot, angle)))


@pytest.mark.parametrize(("pull", "distance"), [(3.1, 3), (7.8, 8), (9, 8), (20, 8), (-4.6, 1), (0.1, 1)])
def test_a_drag_lands_on_round_lengths_and_on_the_full_rate(pull, distance):
    assert pulled(SEA, at_rest("r"), pull) == Move("r", distance)


@pytest.mark.parametrize(
    ("to", "order"), [((40.5, 45), Move("r", 5)), ((40, 70), Move("r", 8)), ((45, 45), Wheel("r", 45))]
)
def test_the_ship_herself_rows_or_wheels_to_where_she_is_dragged(to, order):
    assert steered(SEA, Move("r", 8), brought(handle(SEA, Move("r", 8), "steer"), to), "steer") == order


def test_a_ship_in_an_enemy_zone_is_not_wheeled():
    state = replace(SEA, ships=(SHIP, Ship("b", 1, "triremis", Pose(48, 40, 270))))
    assert swung(state, Move("r", 4), "port", -40) == Move("r", 4)


def test_a_long_pull_at_an_enemy_within_reach_is_a_full_move():
    state = replace(SEA, ships=(SHIP, Ship("b", 1, "triremis", Pose(40, 52, 180))))
    assert pulled(state, at_rest("r"), 15) == Move("r", 8)


@pytest.mark.parametrize(
    ("side", "turn", "angle"),
    [("starboard", 43, 45), ("port", -97, -90), ("port", -104, -90), ("port", 20, 20)],
)
def test_a_wheel_lands_on_round_angles_and_on_the_widest(side, turn, angle):
    assert swung(SEA, at_rest("r"), side, turn) == Wheel("r", angle)


def test_a_damaged_ship_finds_the_widest_wheel_that_she_can_pay_for():
    state = SEA.with_ships(replace(SHIP, damage=1))
    # 4 cm of arc at a radius of 4 cm is one radian.
    assert swung(state, at_rest("r"), "starboard", 62) == Wheel("r", 57.2)


def test_a_key_stops_at_the_limit():
    order, seen = Move("r", 7.7), []
    for _ in range(2):
        order = steered(SEA, order, nudged(handle(SEA, order, "sail"), 0, 1, 0, 0.5), "sail")
        seen.append(order.distance)
    assert seen == [8, 8]


def test_sailing_replaces_a_wheel_unless_the_house_rule_joins_them():
    assert pulled(SEA, Wheel("r", 30), 3) == Move("r", 3)
    state = replace(SEA, rules=Rules(wheel_and_advance=True))
    order = pulled(state, Wheel("r", 30), 7)
    # 30° costs 2.094 cm of her 8.
    assert (order, GAME.faults(state, order)) == (Wheel("r", 30, 5.9), [])


def test_a_column_is_steered_at_its_slowest_rate():
    state = replace(SEA, ships=(SHIP, Ship("r2", 0, "deceris", Pose(40, 30, 0))))
    assert pulled(state, in_column(state, at_rest("r")), 5.9) == Move("r", 5, ("r2",))
