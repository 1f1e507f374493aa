from random import Random

import pytest
import shapely

from searoom.core.contact import Body, first_contact, gap, overlaps, within
from searoom.core.geometry import Box, Pose, direction

HULL = (0, 2), (0.6, 1), (0.6, -2), (-0.6, -2), (-0.6, 1)


def hull(pose):
    return Body(pose.place(HULL))


def square(x, y):
    return Body(Box(x, y, x + 1, y + 1).corners)


def test_hulls_laid_side_by_side_at_any_angle_touch_slide_and_do_not_overlap():
    for heading in range(0, 360, 7):
        pose = Pose(20, 20, heading)
        a, b = hull(pose), hull(Pose(*pose.point(1.2, 1), heading))
        assert within(a, b)
        assert not overlaps(a, b)
        assert first_contact(a, direction(heading), 10, b) is None
        assert first_contact(a, direction(heading - 90), 10, b) is None
        assert first_contact(a, direction(heading + 20), 10, b) == pytest.approx(0, abs=1e-9)


def test_one_tolerance():
    assert [overlaps(square(0, 0), square(x, 0)) for x in (0.9991, 0.998)] == [False, True]
    assert [within(square(0, 0), square(x, 0), 1) for x in (2.0009, 2.002)] == [True, False]
    assert [first_contact(square(0, 0), (1, 0), limit, square(4, 0)) for limit in (9, 3, 2.99)] == [
        3,
        3,
        None,
    ]


def test_gaps_and_first_contact_agree_with_shapely():
    random, meetings = Random(1), 0
    for _ in range(400):
        a, b = (Pose(random.uniform(0, 9), random.uniform(0, 9), random.uniform(0, 360)) for _ in range(2))
        start, other = shapely.Polygon(hull(a).points), shapely.Polygon(hull(b).points)
        assert gap(hull(a), hull(b)) == pytest.approx(start.distance(other), abs=1e-9)
        if not start.intersects(other):
            met = first_contact(hull(a), direction(a.heading), 8, hull(b))
            end = shapely.Polygon(hull(a.ahead(8 if met is None else met)).points)
            assert not start.union(end).convex_hull.intersects(other.buffer(-0.002))
            assert met is None or end.distance(other) < 0.001
            meetings += met is not None
    assert meetings > 30
