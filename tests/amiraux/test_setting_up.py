from dataclasses import replace
from math import dist

import pytest

from searoom.core.geometry import bearing
from searoom.core.table import Table
from searoom.games.amiraux.game import GAME
from searoom.games.amiraux.house_rules import HouseRules
from searoom.games.amiraux.layouts import layout, layout_of, zone_of
from searoom.games.amiraux.ships import CLASSES
from tests.amiraux.positions import caravel, frigate, near, position, rock


def broken(state, setup=True):
    faults = GAME.check(state, setup=setup)
    assert all(GAME.say(state, fault) for fault in faults)
    return {fault.rule for fault in faults}


def test_a1_1_a_fleet_is_one_ship_of_each_type():
    state = layout(2)
    assert broken(state) == set()
    assert broken(state.with_ship("rc", type="galleon", structure=15)) == {"A1.1"}
    assert broken(replace(state, ships=state.ships[1:])) == {"A1.1"}


def test_a1_3_and_a1_4_the_ship_table():
    sides = ("port", "starboard", "bow", "stern")
    table = {
        k.type: (k.initiative, [k.dice(s) for s in sides], k.structure, k.trophy) for k in CLASSES.values()
    }
    assert table == {
        "caravel": (1, [2, 2, 1, 1], 10, 2),
        "galleon": (2, [2, 2, 1, 1], 15, 4),
        "frigate": (3, [3, 3, 2, 2], 20, 6),
    }
    assert broken(layout(2).with_ship("rc", structure=9)) == set(), "S1.4 allows a damaged start"


def test_a1_5_a_hull_is_a_pentagon_that_house_rules_resize():
    state = position(frigate("r", 10, 10), rules={"length_frigate": 8, "beam_frigate": 2})
    assert set(GAME.hull(state, "r").points) == {(10, 14), (11, 12), (11, 6), (9, 6), (9, 12)}
    assert [(k.speed, k.length, k.beam) for k in CLASSES.values()] == [(10, 3, 1), (8, 4, 1.25), (6, 5, 1.5)]


def test_a2_1_each_fleet_starts_in_a_quarter_of_its_own():
    assert [zone_of(layout(4), fleet) for fleet in range(4)] == [0, 1, 2, 3]
    state = layout(2)
    crowded = [replace(s, id=f"x{s.id}", fleet=1, pose=s.pose.ahead(-6)) for s in state.afloat(0)]
    assert broken(replace(state, ships=(*state.afloat(0), *crowded))) == {"A2.1"}
    astride = [replace(s, pose=s.pose.ahead(12)) if s.fleet == 0 else s for s in state.ships]
    assert broken(replace(state, ships=tuple(astride))) == {"A2.1"}
    assert broken(replace(state, fleets=state.fleets[:1], ships=state.ships[:3])) == {"A2.1"}


def test_a2_3_line_abreast_facing_the_centre():
    state = layout(4)
    flagship, galleon, escort = (state.ship(name).pose for name in ("rf", "rg", "rc"))
    assert flagship.local(galleon.at) == near(4, 0)
    assert flagship.local(escort.at) == near(-4, 0)
    assert flagship.local((24, 24)) == near(0, 20)
    assert broken(state.with_ship("rg", pose=escort).with_ship("rc", pose=galleon)) == {"A2.3"}
    assert broken(state.with_ship("rc", pose=escort.turned(180))) == {"A2.3"}


@pytest.mark.parametrize(
    ("count", "seats", "radius"),
    [(4, (315, 45, 135, 225), 20), (3, (345, 105, 225), 20), (2, (315, 135), 16)],
)
def test_a2_4_seats_lie_on_a_ring_that_scales_with_the_shorter_side(count, seats, radius):
    for table, scale in ((Table(48, 48), 1), (Table(96, 72), 1.5)):
        state = layout(count, table)
        places = [ship.pose.at for ship in state.ships if ship.type == "frigate"]
        assert [bearing(table.centre, at) for at in places] == near(*seats)
        assert [dist(table.centre, at) for at in places] == near(*[radius * scale] * count)
        assert broken(state) == set()
        assert layout_of(state) == count


def test_a2_4_a_layout_that_does_not_fit_is_a_fault():
    assert "A2.4" in broken(layout(4, Table(12, 12)))
    assert "A2.4" in broken(layout(4, rules=HouseRules(beam_frigate=8)))


def test_a6_5_short_range_lies_within_long_range():
    assert broken(layout(2, rules=HouseRules(long_range=7))) == {"A6.5"}


def test_a9_3_each_ship_of_a_layout_starts_with_one_treasure():
    assert {ship.treasure for ship in layout(3).ships} == {1}


def test_a_position_answers_only_for_what_is_physically_possible():
    assert broken(position(caravel("r", 5, 5), caravel("r2", 6, 5)), setup=False) == set()
    for impossible in (
        position(caravel("r", 5, 5), caravel("r2", 5.9, 5)),
        position(caravel("r", 0.4, 5)),
        position(caravel("r", 5, 5), terrain=(rock(1, 1, 9, 9),)),
        position(caravel("r", 5, 5), treasure=((49, 3),)),
    ):
        assert broken(impossible, setup=False) == {None}
