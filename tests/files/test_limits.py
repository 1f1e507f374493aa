import pytest

from searoom.files.links import unpack
from searoom.files.reading import Unreadable, loads
from tests.files import oversized
from tests.files.samples import problems


@pytest.mark.parametrize("limit", oversized.BEYOND)
def test_each_limit_is_refused_by_name(limit):
    make, name = oversized.BEYOND[limit]
    ((_, cause),) = problems(make())
    assert name in cause


def test_a_file_may_reach_each_limit():
    assert len(loads(oversized.ships(200)).state.ships) == 200
    assert len(loads(oversized.lands(100)).state.terrain) == 100
    assert len(loads(oversized.points(2000)).state.terrain[0].outline) == 2000
    assert len(loads(oversized.steps(20_000)).steps) == 20_000
    assert loads((oversized.HEAD + oversized.SHIP).ljust(1_000_000, "#")).kind == "position"


def test_an_alias_inside_itself_is_refused():
    assert "&a" in problems("game: amiraux\nnotes: &a [*a]")[0][1]


def test_a_link_is_not_inflated_beyond_the_limit():
    with pytest.raises(Unreadable, match="1 MB"):
        unpack(oversized.link(b"#" * 5_000_000))
