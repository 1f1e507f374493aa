"""The one place where games are found. Nothing of a game is imported until it is asked for.

A game is a package whose `ABOUT` describes it: one under `searoom.games`, or any that an installed
distribution names in the entry-point group `searoom.games`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import NamedTuple

from searoom.core.game import AnyGame, State
from searoom.core.hooks import Parts, Screens
from searoom.core.scenario.parts import LETTER

_GROUP = "searoom.games"
SCENARIO_RULES = "scenarios"
"""The name of the book that serves every game."""


class ExtraPage(NamedTuple):
    """A notebook beside a game's rulebook. The static site tells of it as `link`, then `rest`."""

    name: str
    label: str
    link: str
    rest: str


@dataclass(frozen=True)
class About:
    key: str
    """Its name in files and addresses: one word in small letters."""
    title: str
    short_title: str
    letter: str
    """The capital that its clause numbers begin with, which no other game has."""
    blurb: str
    strength: str
    """What players call the number that damage comes off."""
    package: str
    """The package of its rules. Its `parts.py` has `PARTS`, a `hooks.Parts`."""
    screens: str
    """The package of its panels and stylesheets. Its `screens.py` has `SCREENS`, a `hooks.Screens`."""
    scenarios: str
    """The package of its boards, with any figures, fleets and lessons in folders beneath."""
    rulebook: str
    """The package that holds its rulebook, `KEY.ipynb`."""
    aliases: tuple[str, ...] = ()
    """What else a file may call it, in small letters and without spaces."""
    pages: tuple[ExtraPage, ...] = ()
    credit: str = ""
    """Whose game it is, as a sentence of HTML for the foot of every page."""
    pitch: str = ""
    """How the list of lessons puts it to a newcomer, if not by its blurb."""


@cache
def folder_of(package: str) -> Path:
    """Found without importing the package itself."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"There is no package {package}.")
    return Path(next(iter(spec.submodule_search_locations)))


@cache
def _included() -> dict[str, About]:
    modules = iter_modules(import_module(_GROUP).__path__, f"{_GROUP}.")
    return {found.key: found for found in (import_module(module.name).ABOUT for module in modules)}


@cache
def games() -> dict[str, About]:
    """Every game by its key, the shipped ones first."""
    from importlib.metadata import entry_points

    added = (point.load().ABOUT for point in entry_points(group=_GROUP))
    return _included() | {found.key: found for found in added if found.key not in _included()}


def about(key: str) -> About:
    """Reading every distribution's entry points is slow, so a shipped game is found without it."""
    return _included().get(key) or games()[key]


@cache
def parts_of(key: str) -> Parts[State, object]:
    parts: Parts[State, object] = import_module(f"{about(key).package}.parts").PARTS
    return parts


@cache
def screens_of(key: str) -> Screens[State, object]:
    screens: Screens[State, object] = import_module(f"{about(key).screens}.screens").SCREENS
    return screens


def game_for(key: str) -> AnyGame:
    return parts_of(key).game()


def find(test: Callable[[About], bool]) -> About | None:
    """The first game that passes. Entry points are read only if no shipped one does."""
    return next(filter(test, _included().values()), None) or next(filter(test, games().values()), None)


def clause_address(number: str) -> str:
    """Where a clause or a chapter is, from any page. Empty if no book has its letter."""
    if number[0] == LETTER:
        return f"{SCENARIO_RULES}.ipynb#{number}"
    game = find(lambda game: game.letter == number[0])
    return f"{game.key}.ipynb#{number}" if game else ""
