import subprocess
import sys
from dataclasses import fields

import pytest

from searoom.core.hooks import Screens
from searoom.core.lazy import LazyModule
from searoom.core.registry import games, parts_of, screens_of


@pytest.mark.parametrize("game", games())
def test_every_hook_that_a_game_supplies_loads(game):
    for hooks in (parts_of(game), screens_of(game)):
        for field in fields(hooks):
            load = getattr(hooks, field.name)
            assert load is None or load() is not None, field.name


def test_describing_the_games_imports_nothing_else():
    script = """
import sys
from searoom.core.registry import parts_of, screens_of
for game in ("amiraux", "galleys"):
    parts_of(game), screens_of(game)
print(*(name for name in sys.modules if name.startswith("searoom.") and not name.startswith("searoom.core")))
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    expected = {"games", "widgets", "amiraux", "galleys", "parts", "screens"}
    assert {name.rpartition(".")[2] for name in imported} == expected


def test_a_misnamed_hook_or_module_fails():
    with pytest.raises(TypeError, match="layer"):
        Screens(layer=dict)
    with pytest.raises(AttributeError, match="sylabus"):
        _ = LazyModule("searoom.games.amiraux").sylabus.SYLLABUS
