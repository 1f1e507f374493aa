"""What must hold of any crowded position, judged by shapely and not by the engine's own geometry."""

from dataclasses import replace
from itertools import combinations
from math import dist, inf
from random import Random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from searoom.core.dice import Listed
from searoom.core.geometry import Pose, rotated, towards
from searoom.core.shores import island
from searoom.core.table import Table
from searoom.games.amiraux import menu
from searoom.games.amiraux.aiming import targets
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.moves import waters_of
from searoom.games.amiraux.orders import WHENS, Move, turning
from searoom.games.amiraux.ships import SIDES
from searoom.games.amiraux.sight import template
from tests.amiraux.positions import caravel, frigate, galleon, position

SIZE = 22
CENTRE = (SIZE / 2, SIZE / 2)
seeds = st.integers(0, 10**9)
quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)


def crowd(random):
    lands = (island((random.uniform(4, 18), random.uniform(4, 18)), 4, random),)
    state = replace(
        position(caravel("r", 0, 0), caravel("g", 0, 0), table=Table(SIZE, SIZE), terrain=lands), ships=()
    )
    while len(state.ships) < 9:
        make, name = random.choice((caravel, galleon, frigate)), f"{random.choice('rbg')}{len(state.ships)}"
        ship = make(name, random.uniform(0, SIZE), random.uniform(0, SIZE), random.uniform(0, 360))
        grown = replace(state, ships=(*state.ships, ship))
        state = state if GAME.check(grown, setup=False) else grown
    return state


def any_move(state, random):
    ship = random.choice(state.afloat())
    if random.random() < 0.3:
        return random.choice(menu.moves(state, ship)) if not state.held(ship) else Move(ship.id, 0)
    distance = random.uniform(0.5, 1) * state.kind(ship).speed
    order = turning(ship.id, distance, random.choice(WHENS), random.uniform(-30, 30))
    return replace(order, reorient=random.uniform(-30, 30))


def moved(state, order):
    return (
        None if GAME.faults(state, order, free=True) else GAME.apply(state, order, Listed(), free=True).state
    )


def polygon(state, ship, pose=None):
    return shapely.Polygon(state.hull(ship, pose).points)


@quick
@given(seeds)
def test_after_any_legal_move_no_hulls_overlap_and_none_is_on_land(seed):
    random = Random(seed)
    state = crowd(random)
    for _ in range(25):
        state = moved(state, any_move(state, random)) or state
        hulls = shapely.buffer([polygon(state, ship) for ship in state.afloat()], -0.0011, join_style="mitre")
        assert shapely.box(0, 0, SIZE, SIZE).contains(hulls).all()
        assert not shapely.Polygon(state.terrain[0].outline).intersects(hulls).any()
        assert not any(a.intersects(b) for a, b in combinations(hulls, 2))
    for ship in state.afloat():
        assert state.held(ship) or not GAME.faults(state, menu.moves(state, ship)[0], free=True)


def mirrored(state):
    return mapped(state, lambda at: (SIZE - at[0], at[1]), lambda heading: -heading)


def turned(state):
    return mapped(state, lambda at: rotated(at, CENTRE, 90), lambda heading: heading + 90)


def mapped(state, point, heading):
    ships = [replace(s, pose=Pose(*point(s.pose.at), heading(s.pose.heading) % 360)) for s in state.ships]
    lands = [replace(land, outline=tuple(map(point, land.outline))) for land in state.terrain]
    return replace(state, ships=tuple(ships), terrain=tuple(lands))


@pytest.mark.parametrize(("change", "way"), [(mirrored, -1), (turned, 1)])
@quick
@given(seeds)
def test_turning_or_mirroring_a_position_does_the_same_to_its_result(change, way, seed):
    random = Random(seed)
    state = crowd(random)
    for _ in range(6):
        order = any_move(state, random)
        twin = replace(order, **{key: way * getattr(order, key) for key in (*WHENS, "reorient")})
        result, other = moved(state, order), moved(change(state), twin)
        assert (result is None) == (other is None)
        for a, b in zip(change(result).ships, other.ships, strict=True) if result else ():
            assert (a.structure, a.pose.point(0, 1)) == (
                b.structure,
                pytest.approx(b.pose.point(0, 1), abs=1e-6),
            )
    for a, b in zip(state.ships, change(state).ships, strict=True):
        seen = [
            sorted((s.target, round(s.range, 5)) for s in targets(*pair))
            for pair in ((state, a), (change(state), b))
        ]
        assert seen[0] == seen[1]


@settings(quick, max_examples=12)
@given(seeds)
def test_a6_4_what_a_fan_of_straight_lines_reaches_is_seen_and_no_nearer(seed):
    state = crowd(Random(seed))
    ship, *others = state.ships
    things = [polygon(state, other) for other in others] + [shapely.Polygon(state.terrain[0].outline)]
    for side in SIDES:
        tip, reached = template(state, ship, side).tip, {}
        for step in range(-75, 76):
            ray = shapely.LineString([tip.at, towards(tip.at, tip.heading + step / 10, 16)])
            ranges = shapely.distance(shapely.Point(tip.at), shapely.intersection(ray, things))
            far, i = min(((far, i) for i, far in enumerate(ranges) if far >= 0), default=(inf, len(others)))
            if i < len(others) and others[i].fleet != ship.fleet:
                reached[others[i].id] = min(far, reached.get(others[i].id, inf))
        seen = {s.target: s.range for s in targets(state, ship) if s.side == side}
        assert seen == pytest.approx(reached, abs=0.3)
        assert all(seen[name] <= far + 0.002 for name, far in reached.items())


@quick
@given(seeds)
def test_a4_4_no_shorter_easing_would_have_cleared_without_crossing_something(seed):
    random = Random(seed)
    state = crowd(random)
    for ship in state.ships:
        waters, pose = waters_of(state, ship), ship.pose.turned(random.choice((-30, 30)))
        eased = waters.eased(pose)
        if eased and (length := dist(eased.at, pose.at)) > 0.02:
            start = polygon(state, ship, pose)
            things = [polygon(state, other) for other in state.ships if other is not ship]
            things.append(shapely.Polygon(state.terrain[0].outline))
            clear = shapely.union_all([thing for thing in things if not thing.intersects(start)])
            for shorter in (pose.shifted(way, length - 0.01) for way in range(0, 360, 10)):
                if not waters.in_the_way(shorter):
                    assert start.union(polygon(state, ship, shorter)).convex_hull.intersects(clear)
