from random import Random

import pytest

from searoom.files.reading import loads
from tests.files.fuzzing import damaged, try_file, try_link
from tests.files.samples import AMIRAUX, GALLEYS

SAMPLES = {"amiraux": AMIRAUX, "galleys": GALLEYS}


@pytest.mark.parametrize("game", SAMPLES)
def test_a_damaged_file_is_refused_or_usable(game):
    random = Random(1)
    read = [try_file(damaged(SAMPLES[game], random).encode()) for _ in range(400)]
    assert 20 < sum(read) < 380


@pytest.mark.parametrize("game", SAMPLES)
def test_a_damaged_link_is_refused_or_the_same(game):
    random, scenario = Random(1), loads(SAMPLES[game])
    for _ in range(100):
        try_link(scenario, random)
