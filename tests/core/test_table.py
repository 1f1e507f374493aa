from math import dist
from random import Random

import pytest
import shapely

from searoom.core.contact import Body
from searoom.core.geometry import Box
from searoom.core.shores import coast, island
from searoom.core.table import Land, Table

TABLE = Table(20, 10)
BAY = Land("island", ((0, 0), (9, 0), (9, 9), (6, 9), (6, 3), (3, 3), (3, 9), (0, 9)))


def square(x, y, size=1):
    return Body(Box(x, y, x + size, y + size).corners)


def test_a_hull_meets_the_edge_that_it_heads_for_and_slides_along_the_one_that_it_lies_on():
    hull = square(0, 2)
    assert [TABLE.first_contact(hull, course, 8) for course in ((0, 1), (0, -1), (-1, 0), (1, 0))] == [
        7,
        2,
        0,
        None,
    ]
    assert [TABLE.holds(square(x, 2)) for x in (19, 19.01)] == [True, False]


def test_a_bay_is_water_and_its_head_is_shore():
    assert not BAY.overlaps(square(4, 5))
    assert BAY.first_contact(square(4, 10), (0, -1), 9) == 7
    assert BAY.first_contact(square(3, 5), (0, 1), 9) is None
    assert [BAY.within(square(4, 5), reach) for reach in (0.9, 1)] == [False, True]


def test_a_hull_wholly_on_land_or_wholly_over_a_rock_overlaps_it():
    assert BAY.overlaps(square(1, 1))
    assert Land("island", ((1, 1), (1.2, 1), (1, 1.2))).overlaps(square(0, 0, 4))


@pytest.mark.parametrize("seed", range(10))
def test_made_shores_never_cross_themselves_and_have_the_size_asked_for(seed):
    isle, shore = island((10, 5), 6, Random(seed)), coast(TABLE, "east", 3, Random(seed))
    assert shapely.Polygon(isle.outline).is_valid
    assert shapely.Polygon(shore.outline).is_valid
    assert max(dist(a, b) for a in isle.outline for b in isle.outline) == pytest.approx(6, abs=0.02)
    assert Box(17, 0, 20, 10).holds(shore.outline)
