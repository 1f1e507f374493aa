"""Where the panel behind each public name is. Only the one that is wanted is imported."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from searoom.core.language import tr
from searoom.core.refusal import Refusal
from searoom.core.registry import about, screens_of
from searoom.files.reading import Source, scenario_from

_PANELS = {
    "Builder": "builder.page",
    "Check": "teach.check",
    "Classroom": "classroom.page",
    "Clause": "clause",
    "Collections": "collection.page",
    "Figure": "figures.figure",
    "FleetBuilder": "galleys.fleet_builder",
    "HouseRules": "edition.page",
    "Learn": "learn.page",
    "Play": "play.page",
    "Teach": "teach.page",
    "TournamentDesk": "amiraux.tournament.desk",
}


def panel_named(name: str) -> Any:
    """Its class; or for a figure that each game draws in its own way, what finds that game's."""
    if name in _PANELS:
        return resolve_name(f"searoom.widgets.{_PANELS[name]}:{name}")

    def of_its_game(source: Source, **style: object) -> object:
        return figure_panel(scenario_from(source).game.key, name)(source, **style)

    return of_its_game


def book_panel(name: str, position: Source) -> Any:
    """The figure that a cell of a rulebook names. Any other widget is shown as its position."""
    return panel_named("Figure" if name in _PANELS else name)(position)


def figure_panel(game: str, name: str) -> Any:
    """The class of one of a game's figures, or of one of the scenario rules'."""
    figures = screens_of(game).figures
    own = figures and getattr(figures(), name, None)
    if not (figure := own or getattr(import_module("searoom.widgets.figures.scenario_rules"), name, None)):
        raise Refusal(tr("{game} has no figure called {name}.", game=about(game).title, name=name))
    return figure


def public_figures(game: str, positions: Mapping[str, str]) -> Callable[[str], Any]:
    """A module's `__getattr__`, which has the host make each figure's widget class when it is first named."""

    @cache
    def find(name: str) -> Any:
        if name not in positions:
            raise AttributeError(f"module 'searoom.widgets.{game}.figures' has no attribute {name!r}")
        make = resolve_name("searoom.widgets.jupyter.public:book_figure")
        return make(game, name, f"{game}/figures/{positions[name]}")

    return find
