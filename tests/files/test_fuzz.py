from random import Random

import pytest

from searoom.files.reading import loads
from searoom.files.writing import dumps
from tests.editions.random_editions import random_edition
from tests.files.fuzzing import MAP, damaged, try_file, try_link, try_map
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


@pytest.mark.parametrize("game", SAMPLES)
def test_a_damaged_edition_is_refused_or_usable(game):
    random, text = Random(1), dumps(random_edition(game, 1))
    read = [try_file(damaged(text, random).encode()) for _ in range(60)]
    assert 0 < sum(read) < 60


def test_a_damaged_map_is_refused_or_gives_land():
    random = Random(1)
    read = [try_map(damaged(MAP, random).encode()) for _ in range(100)]
    assert 0 < sum(read) < 100
