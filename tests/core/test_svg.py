from xml.etree import ElementTree

import pytest

from searoom.core.geometry import Box
from searoom.core.scene import Area, Label, Scene
from searoom.core.table import Table
from searoom.drawing.svg import to_svg
from searoom.drawing.viewport import Viewport

SVG = "{http://www.w3.org/2000/svg}"


def painted(*shapes, **keys):
    return ElementTree.fromstring(to_svg(Scene(Table(20, 10), "in", shapes), **keys))


def texts(picture):
    return {element.text for element in picture.iter(f"{SVG}text")}


def test_north_is_up_and_a_thumbnail_has_no_lettering():
    picture = painted(Area(((0, 0), (20, 0), (0, 10))), Label((5, 5), "x"), width=200, rulers=False)
    assert picture.find(f"{SVG}path").get("d") == "M0.0 100.0L200.0 100.0L0.0 0.0Z"
    assert not texts(picture)


def test_names_stay_text():
    picture = painted(Label((5, 5), '<script>"&\x00</script>'), title="</title><b>")
    assert '<script>"&</script>' in texts(picture)
    assert picture.find(f"{SVG}title").text == "</title><b>"


def test_a_label_too_small_to_read_is_left_out():
    label = Label((5, 5), "fine print", least_scale=20)
    assert ["fine print" in texts(painted(label, width=width)) for width in (300, 900)] == [False, True]


def test_a_viewport_shows_the_whole_frame_and_maps_both_ways():
    frame = Box(2, 2, 8, 6)
    view = Viewport.fitting(Scene(Table(20, 10), "in", (), frame=frame), 400, 500)
    assert view.box.holds(frame.corners)
    assert view.point(*view.pixel((3, 4))) == pytest.approx((3, 4))
