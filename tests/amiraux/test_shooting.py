from math import hypot, radians, tan

import pytest

from searoom.core.dice import NeedRoll
from searoom.core.geometry import encloses
from searoom.games.amiraux.aiming import aim, arc_of
from searoom.games.amiraux.orders import Fire, FireAll, Move
from tests.amiraux.positions import after, caravel, frigate, galleon, position, refused, rock, steps, story

GUNNER = frigate("r", 10, 24)
TIP = 10.75
BROADSIDE = Fire("r", "starboard", "b")


def abeam(distance, name="b", y=24, **keys):
    """A caravel whose port side is so far from the gunner's starboard tip."""
    return caravel(name, TIP + distance + 0.5, y, **keys)


def sighting(state):
    return aim(state, state.ship("r"), "starboard", state.ship("b")).sighting


@pytest.mark.parametrize(
    ("side", "at", "dice"),
    [("port", (4, 24), 3), ("starboard", (16, 24), 3), ("bow", (10, 32), 2), ("stern", (10, 16), 2)],
)
def test_a1_4_and_a6_4_each_arc_lies_square_to_the_hull_with_its_own_dice(side, at, dice):
    state = position(GUNNER, caravel("b", *at))
    assert after(state, (Fire("r", side, "b"), *[3] * dice)).ship("b").structure == 10 - dice
    for other in {"port", "starboard", "bow", "stern"} - {side}:
        assert refused(state, Fire("r", other, "b")) == ["A6.3"]


@pytest.mark.parametrize("arc", [15, 40])
def test_a6_3_any_part_under_the_template_will_do(arc):
    # Her far stern corner is the last of her to leave the template.
    edge = 24 + 7 * tan(radians(arc / 2)) + 1.5
    assert refused(position(GUNNER, abeam(6, y=edge), rules={"arc": arc}), BROADSIDE) == []
    assert refused(position(GUNNER, abeam(6, y=edge + 0.01), rules={"arc": arc}), BROADSIDE) == ["A6.3"]


@pytest.mark.parametrize("screen", ["r2", "b2", "g"])
def test_a6_4_and_a6_7_any_hull_blocks_and_is_not_hit(screen):
    state = position(GUNNER, abeam(7), abeam(3, screen))
    assert refused(state, BROADSIDE) == ["A6.3"]
    assert aim(state, GUNNER, "starboard", state.ship("b")).fault.things[0].ship == screen


def test_a2_5_land_blocks_fire_but_one_clear_line_is_enough():
    assert refused(position(GUNNER, abeam(7), terrain=(rock(13, 20, 14, 28),)), BROADSIDE) == ["A6.3"]
    gap = rock(13, 20, 14, 23.99), rock(13, 24.01, 14, 28)
    assert refused(position(GUNNER, abeam(7), terrain=gap), BROADSIDE) == []


@pytest.mark.parametrize(("distance", "band"), [(0, "short"), (8, "short"), (8.01, "long"), (16, "long")])
def test_a6_5_ranges_are_inclusive_from_the_tip_to_the_hull(distance, band):
    seen = sighting(position(GUNNER, abeam(distance)))
    assert (seen.range, seen.band) == (pytest.approx(distance, abs=1e-6), band)


def test_a6_5_beyond_long_range_and_under_house_ranges():
    assert refused(position(GUNNER, abeam(16.01)), BROADSIDE) == ["A6.5"]
    assert sighting(position(GUNNER, abeam(17), rules={"short_range": 17, "long_range": 20})).band == "short"


def test_a6_5_range_is_to_the_nearest_point_that_is_visible():
    state = position(GUNNER, abeam(7.99), terrain=(rock(TIP + 3.995, 23.7, TIP + 4, 28),))
    assert (sighting(state).range, sighting(state).band) == (
        pytest.approx(hypot(7.99, 0.6), abs=0.002),
        "long",
    )


@pytest.mark.parametrize(("distance", "damage"), [(5, [0, 0, 1, 1, 1, 2]), (12, [0, 0, 0, 0, 1, 2])])
def test_a6_6_and_a6_7_what_each_face_does(distance, damage):
    state = position(GUNNER, abeam(distance))
    assert [10 - after(state, (BROADSIDE, face, 1, 1)).ship("b").structure for face in range(1, 7)] == damage
    with pytest.raises(NeedRoll):
        after(state, (BROADSIDE, 6, 6))


def test_a6_7_an_arc_fires_once_a_phase_and_never_at_an_ally():
    state = steps(position(GUNNER, abeam(5), caravel("r2", 4, 24)), (BROADSIDE, 1, 1, 1))
    assert refused(state, BROADSIDE) == ["A6.7"]
    assert refused(state, Fire("r", "port", "r2")) == ["A6.7"]
    assert refused(steps(state, Move("r2", 5)), BROADSIDE) == []


def test_a6_2_two_ships_sink_each_other():
    state = position(frigate("r", 10, 24, structure=2), abeam(5, structure=1))
    end = after(state, (BROADSIDE, 3, 1, 1), (Fire("b", "port", "r"), 6, 1))
    assert [ship.status for ship in end.ships] == ["sunk", "sunk"]
    assert [fleet.trophies for fleet in end.fleets] == [2, 6]


def test_a6_7_and_a10_4_a_sinking_ship_still_blocks_and_is_a_target_but_the_first_to_finish_her_scores():
    ships = GUNNER, abeam(5, structure=1), galleon("g", 22, 24)
    state = steps(position(*ships), (BROADSIDE, 3, 1, 1))
    assert refused(state, Fire("g", "port", "r")) == ["A6.3"]
    assert [fleet.trophies for fleet in after(state, (Fire("g", "port", "b"), 6, 6)).fleets] == [2, 0, 0]


def test_a9_2_treasure_goes_down_with_a_ship_that_gunfire_sinks():
    end = after(position(GUNNER, abeam(0, structure=1, treasure=2)), (BROADSIDE, 3, 1, 1))
    assert ([ship.treasure for ship in end.ships], end.treasure) == ([0, 0], ())


def test_firing_at_everything_fires_each_arc_once():
    end = after(position(GUNNER, abeam(5), caravel("g", 10, 32)), (FireAll(0), 3, 3, 3, 6, 6))
    assert [ship.structure for ship in end.ships] == [20, 7, 6]


def test_a_template_is_dark_behind_land():
    lit = arc_of(position(GUNNER, terrain=(rock(14, 24, 15, 28),)), GUNNER, "starboard")
    assert [encloses(lit.long, at) for at in ((13, 24.1), (22, 23.5), (22, 24.5), (28, 23.5))] == [
        True,
        True,
        False,
        False,
    ]
    assert not encloses(lit.short, (22, 23.5))


def test_a_salvo_is_told_with_its_range_and_its_sum():
    told = story(position(GUNNER, abeam(5)), (BROADSIDE, 2, 4, 6))
    assert (
        "3 damage. At 5″ it is short range, so 3 or more hits. The dice show 2, 4 and 6: 1 + 2 = 3." in told
    )
