import pytest

from searoom.core.geometry import Box, Pose, bearing, encloses, nearest_on, rotated, swing, towards
from searoom.core.language import listed, number


def test_headings_run_clockwise_from_north():
    assert [bearing((0, 0), at) for at in ((0, 1), (1, 0), (0, -1), (-1, 0))] == [0, 90, 180, 270]
    assert towards((1, 1), 90, 2) == pytest.approx((3, 1))
    assert rotated((0, 2), (0, 1), 90) == pytest.approx((1, 1))


def test_a_hair_to_port_of_north_is_north_and_never_360():
    north = Pose(0, 0, 0)
    assert north.turned(-1e-15).heading == north.pivoted((1, 1), -1e-15).heading == 0
    assert bearing((0, 0), (-1e-18, 1)) == 0


def test_a_swing_goes_the_short_way_and_is_positive_to_starboard():
    assert [swing(350, 10), swing(10, 350), swing(0, 170), swing(0, 190)] == [20, -20, 170, -170]


def test_a_ships_own_frame_has_x_to_starboard_and_y_forward():
    pose = Pose(5, 5, 90)
    assert pose.point(1, 2) == pytest.approx((7, 4))
    assert pose.local((7, 4)) == pytest.approx((1, 2))
    assert pose.pivoted((5, 4), 90) == pytest.approx((6, 4, 180))
    assert pose.turned(-120).heading == 330


def test_the_nearest_point_of_a_segment():
    assert [nearest_on(at, (0, 0), (4, 0)) for at in ((-1, 1), (2, 3), (9, 9))] == [(0, 0), (2, 0), (4, 0)]
    assert nearest_on((3, 3), (1, 1), (1, 1)) == (1, 1)


def test_a_concave_outline_does_not_enclose_its_bay():
    outline = (0, 0), (6, 0), (6, 6), (4, 6), (4, 2), (2, 2), (2, 6), (0, 6)
    assert [encloses(outline, at) for at in ((1, 4), (3, 4), (3, 1), (7, 2))] == [True, False, True, False]


def test_a_box_holds_what_is_within_the_tolerance():
    assert [Box(0, 0, 4, 4).holds([(x, 2)]) for x in (4.0009, 4.002)] == [True, False]


def test_numbers_and_lists_as_players_write_them():
    assert [number(8.0), number(22.186), number(-0.001), number(100, 0)] == ["8", "22.19", "0", "100"]
    assert [listed([]), listed("a"), listed("abc", either=True)] == ["", "a", "a, b or c"]
