"""The one place where games are found. Nothing of a game is imported until it is asked for.

A game is a package whose `ABOUT` describes it: one under `searoom.games`, or any that an installed
distribution names in the entry-point group `searoom.games`.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import iter_modules, resolve_name
from typing import Any

_GROUP = "searoom.games"


@dataclass(frozen=True)
class About:
    key: str
    """Its name in files and addresses."""
    title: str
    short_title: str
    letter: str
    """What its clause numbers begin with."""
    blurb: str
    strength: str
    """What players call the number that damage comes off."""
    package: str
    screens: str
    """The package of its panels."""
    aliases: tuple[str, ...] = ()

    def part(self, name: str) -> Any:
        """`MODULE:NAME` within its package. Each layer has one typed function that asks for its own part."""
        return resolve_name(f"{self.package}.{name}")

    def screen(self, name: str) -> Any:
        """`MODULE:NAME` within its screens."""
        return resolve_name(f"{self.screens}.{name}")


@cache
def _shipped() -> dict[str, About]:
    modules = iter_modules(import_module(_GROUP).__path__, f"{_GROUP}.")
    return {found.key: found for found in (import_module(module.name).ABOUT for module in modules)}


@cache
def games() -> dict[str, About]:
    """Every game by its key, the shipped ones first."""
    from importlib.metadata import entry_points

    added = (point.load().ABOUT for point in entry_points(group=_GROUP))
    return _shipped() | {found.key: found for found in added if found.key not in _shipped()}


def about(key: str) -> About:
    """Reading every distribution's entry points is slow, so a shipped game is found without it."""
    return _shipped().get(key) or games()[key]
