"""What holds on any table. Shapely is the independent judge of the geometry."""

from dataclasses import replace
from random import Random

import pytest
import shapely

from searoom.core.dice import Seeded
from searoom.core.geometry import Pose, rotated, swing
from searoom.files.reading import loads
from searoom.files.scenario import Scenario
from searoom.files.writing import dumps
from searoom.games.galleys.bases import base
from searoom.games.galleys.game import GAME
from searoom.games.galleys.marks import wheel_area
from searoom.games.galleys.moves import plan
from searoom.games.galleys.orders import Move, Wheel
from searoom.games.galleys.sweep import pivot
from tests.galleys.boards import SIZE, any_order, crowded


def outline(state, pose):
    return shapely.Polygon(base(state.rules, pose).points)


def land(state):
    return shapely.union_all([shapely.Polygon(piece.outline) for piece in state.terrain])


@pytest.mark.parametrize("seed", range(24))
def test_a_random_game_stays_possible_and_always_has_a_legal_order(seed):
    random, dice = Random(seed), Seeded(seed)
    state = crowded(random)
    while GAME.to_act(state) is not None:
        menu = GAME.options(state)
        assert all(GAME.faults(state, order) == [] for order in random.sample(menu, min(4, len(menu))))
        state, events = GAME.apply(state, any_order(state, random), dice)
        assert GAME.check(state, setup=False) == []
        assert all(GAME.say(state, event) for event in events) and GAME.prompt(state)
        assert all(state.ship(id).in_play for pair in state.locks for id in pair)
        if (state.activation and state.activation.pending) or random.random() < 0.02:
            assert loads(dumps(Scenario(GAME, state, "position"))).state == state
    assert GAME.outcome(state)


@pytest.mark.parametrize("seed", range(16))
def test_a_move_is_clear_all_the_way_and_stops_only_at_a_touch(seed):
    random = Random(seed)
    state = crowded(random)
    shore, rim = land(state), shapely.box(0, 0, SIZE, SIZE)
    for ship in state.ships:
        others = shapely.union_all([outline(state, s.pose) for s in state.ships if s is not ship])
        solid, water = others.union(shore).buffer(-0.002), rim.buffer(0.002)
        for order in Move(ship.id, random.uniform(-8, 10)), Wheel(ship.id, random.uniform(-90, 90)):
            move = plan(state, order)
            centre = pivot(state.rules, ship.pose, move.angle)
            path = [
                ship.pose.pivoted(centre, move.angle * i / 30).ahead(move.distance * i / 30)
                for i in range(31)
            ]
            hulls = shapely.polygons([base(state.rules, pose).points for pose in path])
            assert not shapely.intersects(hulls, solid).any() and shapely.contains(water, hulls).all()
            if move.stop:
                assert (
                    hulls[-1].distance({"ship": others, "land": shore, "edge": rim.exterior}[move.stop])
                    < 0.003
                )
            if abs(move.angle) > 1:
                drawn = shapely.make_valid(shapely.Polygon(wheel_area(state.rules, ship.pose, move.angle)))
                assert shapely.contains(drawn.buffer(0.02), hulls).all()


def turned(point):
    return rotated(point, (SIZE / 2, SIZE / 2), 90)


def mirrored(point):
    return SIZE - point[0], point[1]


@pytest.mark.parametrize(("shift", "sign", "turn"), [(turned, 1, 90), (mirrored, -1, 0)])
@pytest.mark.parametrize("seed", range(8))
def test_turning_or_mirroring_a_position_turns_or_mirrors_its_result(seed, shift, sign, turn):
    def image(state):
        ships = [
            replace(s, pose=Pose(*shift(s.pose.at), (s.pose.heading * sign + turn) % 360))
            for s in state.ships
        ]
        terrain = [replace(piece, outline=tuple(map(shift, piece.outline))) for piece in state.terrain]
        return replace(state, ships=tuple(ships), terrain=tuple(terrain))

    random = Random(seed)
    state = crowded(random)
    while GAME.to_act(state) is not None and state.turn < 3:
        order, throw = any_order(state, random), random.random()
        twin = image(state)
        if state.activation and isinstance(waiting := state.activation.pending, Wheel):
            pending = replace(waiting, angle=waiting.angle * sign)
            twin = replace(twin, activation=replace(state.activation, pending=pending))
        twin_order = replace(order, angle=order.angle * sign) if isinstance(order, Wheel) else order
        state, twin = (
            GAME.apply(state, order, Seeded(throw)).state,
            GAME.apply(twin, twin_order, Seeded(throw)).state,
        )
        assert (twin.locks, twin.activated) == (state.locks, state.activated)
        for found, wanted in zip(twin.ships, image(state).ships, strict=True):
            assert replace(found, pose=None) == replace(wanted, pose=None)
            offsets = found.pose.x - wanted.pose.x, found.pose.y - wanted.pose.y
            assert max(map(abs, (*offsets, swing(found.pose.heading, wanted.pose.heading)))) < 0.001
